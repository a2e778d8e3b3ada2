"""Data that turns out to be a wrapped function: the kind of its symbol, and the edges to it."""

from msgspec.structs import replace

from graphify.model import expressions as ex
from graphify.model import facts
from graphify.model.graph import Symbol
from graphify.resolve.db.memo import TooDeep
from graphify.resolve.db.subject import Subject
from graphify.resolve.db.views import Definition, File
from graphify.resolve.infer.context import Context
from graphify.resolve.infer.variables import declaration_of
from graphify.resolve.infer.wrappers import is_wrapped_function


def settle_functions(cx: Context, subject: Subject) -> set[str]:
    """The ids of the file's wrapped functions. Ask before any edge is emitted."""
    found = set()
    for index, definition in subject.symbol_definitions():
        if definition.flags & facts.WRAPS:
            cx.memo.begin()
            if is_function(cx, definition):
                found.add(definition.symbol_id)
            else:
                subject.attribute_as_data(index)
    return found


def is_function(cx: Context, data: Definition) -> bool:
    try:
        return is_wrapped_function(cx, data) and declaration_of(cx, data) is data
    except TooDeep:
        return False


def with_kind(symbol: Symbol, functions: set[str]) -> Symbol:
    if symbol.id not in functions:
        return symbol
    return replace(symbol, kind="method" if symbol.kind == "field" else "function")


def is_called(file: File, reference: facts.Reference) -> bool:
    """Is a read that of a callee, which has its `calls` edge?"""
    written = file.expression(reference.expression)
    return isinstance(written, (ex.Name, ex.Member)) and written.want == ex.AS_CALLEE
