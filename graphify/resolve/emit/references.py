"""`references` edges: to a type that is named, or a function that is used as a value."""

from graphify.model import expressions as ex
from graphify.model.facts import Reference
from graphify.resolve.db.views import Definition
from graphify.resolve.emit.edges import Edges
from graphify.resolve.infer.calls.overloads import bodies_of
from graphify.resolve.infer.calls.resolution import MOST_TARGETS, is_defined
from graphify.resolve.infer.context import Context
from graphify.resolve.types import values as v
from graphify.resolve.types.provenance import Provenance, Reason
from graphify.resolve.types.values import Value


def emit_type_use(edges: Edges, reference: Reference) -> None:
    value = edges.cx.evaluate(edges.file, reference.expression)
    if type(value) is v.ClassObject and type(value.of) is v.Instance:
        _link_type(edges, value.of.type, reference, reference.expression, edges.cx.provenance)


def emit_value_use(edges: Edges, reference: Reference, index: int) -> None:
    cx, file, line = edges.cx, edges.file, reference.line
    dialect, source = cx.dialect(file), edges.subject.source_of(reference)
    written = file.expression(index)
    name = written.name if isinstance(written, (ex.Name, ex.Member)) else None
    if name is not None and not file.policy.names.has_aliases and not is_defined(cx, file, name):
        return  # a field or a constant, as most are
    value = cx.evaluate(file, index)
    if value is v.UNKNOWN and isinstance(written, ex.Member) and dialect.guesses():
        if is_defined(cx, file, written.name):
            cx.memo.begin(guessing=True)
            value = cx.evaluate(file, index)
    if not (targets := named_by_value(cx, value)):
        return
    provenance = cx.provenance
    if isinstance(written, ex.Defined):  # `const f = () => {}` names the function, but is no use
        targets = [each for each in targets if not edges.subject.is_defined_on(each, line)]
    elif provenance and name is not None:  # a variable that holds it is no use either
        targets = [each for each in targets if each.name == name]
    if cx.memo.guessing:
        provenance = provenance | {Reason.GUESS}
    if type(value) is v.Overloads:
        edges.link(source, targets, "references", line, provenance)
    elif targets:
        _link_type(edges, targets[0], reference, index, provenance)


def named_by_value(cx: Context, value: Value) -> list[Definition]:
    """The functions, or the type, that a value is."""
    if type(value) is v.Overloads:
        return bodies_of(cx, value.functions[0], value.functions)[:MOST_TARGETS]
    if type(value) is v.ClassObject and type(value.of) is v.Instance:
        return [value.of.type]
    return []


def _link_type(
    edges: Edges, cls: Definition, reference: Reference, index: int, provenance: Provenance
) -> None:
    cx, subject = edges.cx, edges.subject
    if not cx.dialect(cls.file).is_external_use(cx, cls, subject, index):
        edges.link(subject.source_of(reference), [cls], "references", reference.line, provenance)
