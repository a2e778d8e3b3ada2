"""Iteration, indexing and awaiting, as the members that a language's policy lists for them."""

from graphify.model.expressions import AS_CALLEE, AS_VALUE
from graphify.model.facts import DECLARED, STATIC
from graphify.resolve.db.views import File
from graphify.resolve.infer.context import Context
from graphify.resolve.infer.hierarchy.generics import bindings_of
from graphify.resolve.types import values as v
from graphify.resolve.types.operations import concrete, known, options, substitute, union
from graphify.resolve.types.values import NULL, UNKNOWN, Value


def apply_operator(cx: Context, operator: str, operand: Value, file: File) -> Value:
    if operand is UNKNOWN or operand is NULL:
        return UNKNOWN
    if isinstance(operand, v.Union):
        return union([apply_operator(cx, operator, each, file) for each in operand.options])
    if isinstance(operand, v.Tuple) and operator in ("element", "index"):
        return union(operand.items)
    found = _through_members(cx, operator, operand, file)
    if found is None and operator != "delegate":
        inner = _through_members(cx, "delegate", operand, file)
        found = _through_members(cx, operator, inner, file) if inner is not None else None
    if found is None:
        return operand if operator in file.policy.types.transparent_operators else UNKNOWN
    return found


def _through_members(cx: Context, operator: str, operand: Value, file: File) -> Value | None:
    for chain in file.policy.types.operators.get(operator, ()):
        value: Value | None = operand
        for name in chain:
            value = _step(cx, value, name, file) if value is not None else None
        if value is not None:
            return value
    return None


def _step(cx: Context, value: Value, name: str, file: File) -> Value | None:
    """A member's value, or its result if it is a method. `@x` applies the operator x."""
    if name.startswith("@"):
        key = "operator", name, value, file
        return cx.memo.get(key, UNKNOWN, apply_operator, cx, name[1:], value, file)
    found = known(cx.own_member(value, name, AS_CALLEE, file))
    if found is None and file.policy.names.separate_callees:
        found = known(cx.own_member(value, name, AS_VALUE, file))
    if found is None:
        return None
    return union(
        [
            cx.result(each.functions[0], file) if isinstance(each, v.Overloads) else each
            for each in options(found)
        ]
    )


def call_operator(cx: Context, value: Value, file: File) -> Value | None:
    """The method that runs when an object is called, such as Python's `__call__`."""
    for chain in file.policy.types.operators.get("call", ()):
        if (found := known(cx.own_member(value, chain[0], AS_CALLEE, file))) is not None:
            return found
    return None


def item(cx: Context, value: Value, position: int, file: File) -> Value:
    """One part of a destructured value. Position -1 - n stands for the index `[n]`."""
    if isinstance(value, v.Union):
        return union([item(cx, each, position, file) for each in value.options])
    target = concrete(value)
    if isinstance(target, v.Tuple):
        at = position if position >= 0 else -1 - position
        return target.items[at] if at < len(target.items) else UNKNOWN
    if position < 0:
        return apply_operator(cx, "index", value, file)
    if (found := _through_members(cx, f"item{position}", value, file)) is not None:
        return found
    if file.policy.calls.multiple_results:
        return value if position == 0 else UNKNOWN
    element = apply_operator(cx, "element", value, file)
    if element is UNKNOWN and isinstance(target, v.Instance):
        return field_at(cx, target, position, file)
    return element


def field_at(cx: Context, record: v.Instance, position: int, file: File) -> Value:
    """A record's field, by its place in the primary constructor or else in the body."""
    cls = record.type
    if position < len(cls.parameters):
        declared = cx.typed(cls.file, cls.parameters[position].type)
        return substitute(declared, bindings_of(cx, record))
    fields = [
        name
        for name in cls.scope.names(DECLARED)
        if cls.scope.entries(name)[0].flags & (DECLARED | STATIC) == DECLARED
    ]
    if cls.parameters or position >= len(fields):
        return UNKNOWN
    return cx.member(record, fields[position], AS_VALUE, file)
