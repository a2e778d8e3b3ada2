"""A call of a delegated method also reaches the method that runs."""

from graphify.frameworks.ruby.rails.naming import symbols_named
from graphify.model import expressions as ex
from graphify.resolve.db.views import Definition, File
from graphify.resolve.frameworks.code import Call, Expr, decorators_of
from graphify.resolve.frameworks.names import type_of
from graphify.resolve.frameworks.rules import ANY, Lookup, Rules
from graphify.resolve.frameworks.search import calls_in_project
from graphify.resolve.infer.context import Context
from graphify.resolve.infer.hierarchy.ancestors import is_subtype
from graphify.resolve.types import values as v
from graphify.resolve.types.operations import functions_in, known, options, union
from graphify.resolve.types.values import Value

RULES = Rules()


@RULES.member(ANY)
def _delegated(lookup: Lookup) -> Value | None:
    cx = lookup.cx
    if known(lookup.found) is None:
        return _missing(lookup) if lookup.want == ex.AS_CALLEE else None
    for method in [each.definition for each in functions_in(lookup.found)[-1:]]:
        if any(_is_macro(each, "delegate") for each in decorators_of(cx, method)):
            call = Expr(cx, method.file, method.returned()).call()
            targets = symbols_named(cx, call.receiver(), call.name(), method.file) if call else []
            if len(targets) == 1 and targets[0].kind == "method":
                return v.Generated((method, targets[0]), cx.return_type(method), forwards=True)
    return None


def _is_macro(call: Call, name: str) -> bool:
    """It is not, if the project has a method of its own by that name."""
    return call.name() == name and not Expr(call.cx, call.file, call.written.callee).functions()


def _missing(lookup: Lookup) -> Value | None:
    """A library's base class may have any method, so only a class with none passes all on."""
    cx, file = lookup.cx, lookup.file
    if lookup.found is not None or type(lookup.owner) is not v.Instance:
        return None
    none: list[tuple[Definition, str]] = []
    for cls, target in cx.memo.get("missing delegated", none, _delegating, cx, file):
        if is_subtype(cx, lookup.owner, v.Instance(cls)) and target != lookup.name:
            want = ex.AS_VALUE if target.startswith("@") else ex.AS_CALLEE
            held = cx.member(lookup.owner, target, want, file)
            results = [cx.result(each, file) for each in functions_in(held)[-1:]]
            inner = union(results) if results else held
            found = [
                known(cx.own_member(e, lookup.name, lookup.want, file)) for e in options(inner)
            ]
            return next(iter(found), None) if len(found) == 1 else None
    return None


def _delegating(cx: Context, file: File) -> list[tuple[Definition, str]]:
    calls = [call for call, _ in calls_in_project(cx, file, "delegate_missing_to")]
    found = [(type_of(each.receiver()), each.argument(0).text()) for each in calls]
    return [(cls, target) for cls, target in found if cls is not None and target]
