"""The type arguments that a class gives to one of a framework's types."""

from graphify.resolve.frameworks.names import declared_name
from graphify.resolve.infer.context import Context
from graphify.resolve.infer.hierarchy.ancestors import mro
from graphify.resolve.infer.hierarchy.generics import bindings_of
from graphify.resolve.types import values as v
from graphify.resolve.types.operations import substitute
from graphify.resolve.types.values import Value


def supertypes(cx: Context, instance: v.Instance) -> list[Value]:
    """Itself, then its ancestors, with its own arguments filled in."""
    bindings = bindings_of(cx, instance)
    return [substitute(each.instance, bindings) for each in mro(cx, instance.type)]


def type_arguments_as(cx: Context, value: Value, name: str) -> tuple[Value, ...]:
    """`Ship` and `Long`, for a `Ships extends Repository<Ship, Long>`."""
    for each in supertypes(cx, value) if isinstance(value, v.Instance) else ():
        if isinstance(each, v.Instance) and declared_name(each.type) == name:
            return each.arguments
    return ()
