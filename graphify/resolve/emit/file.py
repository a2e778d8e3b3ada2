"""Resolve one file: its symbols, the edges that start in it, and everything that this read."""

from collections.abc import Callable
from typing import Final

from graphify.model import facts
from graphify.model.graph import FRAMEWORK, ResolvedFile
from graphify.model.wiring import Wiring
from graphify.resolve.db.memo import TooDeep
from graphify.resolve.db.subject import Subject
from graphify.resolve.db.views import Definition
from graphify.resolve.emit.accesses import Accesses
from graphify.resolve.emit.calls import Calls
from graphify.resolve.emit.edges import Edges
from graphify.resolve.emit.imports import Imports
from graphify.resolve.emit.inheritance import emit_bases, emit_conformance, type_of_scope
from graphify.resolve.emit.references import emit_type_use, emit_value_use
from graphify.resolve.emit.sites import Sites
from graphify.resolve.emit.wrappers import settle_functions, with_kind
from graphify.resolve.frameworks.wiring import wire
from graphify.resolve.infer.context import Context
from graphify.resolve.infer.variables import declaration_of

_NAMING_FUNCTIONS: Final = (facts.CALLS, facts.USES_VALUE)


def resolve_file(cx: Context, subject: Subject) -> ResolvedFile:
    cx.project.frameworks.record(subject.file.family)
    edges, functions = Edges(cx, subject), settle_functions(cx, subject)
    calls, imports, accesses = Calls(edges), Imports(edges), Accesses(edges)
    for reference in subject.references:
        cx.memo.begin()
        edges.is_made = reference.is_made
        try:
            _emit(reference, edges, calls, imports, accesses)
        except TooDeep:
            if reference.role == facts.CALLS:
                calls.give_up(reference)
    edges.is_made = False
    for scope in subject.scopes_with_bases():
        _attempt(cx, emit_bases, edges, scope)
    owners: dict[int, str] = {}
    merged: set[str] = set()
    for index, definition in subject.symbol_definitions():
        _attempt(cx, _emit_member, edges, definition, index, owners, merged)
    _attempt(cx, imports.emit_namespaces)
    wiring = _emit_wiring(edges, calls) if subject.file.has_frameworks else None
    has_flow = subject.file.policy.flow.carries != "nothing"
    flow = Sites(edges, calls, accesses).gather() if has_flow else None
    found, receivers = edges.in_order()
    return ResolvedFile(
        symbols=[with_kind(s, functions) for s in subject.symbols(owners) if s.id not in merged],
        edges=found,
        receivers=receivers,
        unresolved=sorted(+calls.unresolved),
        external_imports=sorted(imports.packages),
        calls=calls.count,
        reads=cx.memo.reads.take(),
        unresolved_accesses=sorted(+accesses.unresolved),
        imported=sorted(accesses.imported),
        flow=flow,
        wiring=wiring,
        generated=sorted(edges.generated),
    )


def _emit_wiring(edges: Edges, calls: Calls) -> Wiring | None:
    found = wire(edges.cx, edges.subject, calls.resolved)
    for line, source, target, relation, confidence in found.links:
        edges.add(source, target, relation, confidence, line, FRAMEWORK)
    return found.wiring()


def _emit(
    reference: facts.Reference, edges: Edges, calls: Calls, imports: Imports, accesses: Accesses
) -> None:
    role = reference.role
    if role == facts.CALLS:
        calls.emit(reference)
    elif role == facts.USES_TYPE:
        emit_type_use(edges, reference)
    elif role == facts.USES_VALUE:
        emit_value_use(edges, reference, reference.expression)
    elif role in (facts.IMPORTS, facts.IMPORTS_LATER):
        imports.emit(reference)
    else:
        accesses.emit(reference)
    if role in _NAMING_FUNCTIONS and edges.file.policy.names.separate_callees:
        edges.cx.memo.begin()
        accesses.emit(reference)  # Java: `point.x()` and `Point::x` read a record's `x`


def _emit_member(
    edges: Edges, definition: Definition, index: int, owners: dict[int, str], merged: set[str]
) -> None:
    """A definition in an attachment is contained by its type, which may be in another file."""
    if declaration_of(edges.cx, definition) is not definition:
        merged.add(definition.symbol_id)
        return
    if definition.parent.kind == facts.ATTACHMENT:
        owner = type_of_scope(edges.cx, definition.parent)
        if owner is not None and owner is not definition and owner.is_symbol:
            owners[index] = owner.symbol_id
    emit_conformance(edges, definition)


def _attempt(cx: Context, step: Callable[..., None], *arguments: object) -> None:
    """One outermost question. If it is too deep to answer, it gives no edges."""
    cx.memo.begin()
    try:
        step(*arguments)
    except TooDeep:
        return
