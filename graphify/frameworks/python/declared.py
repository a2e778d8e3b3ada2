"""Reach a framework's declarations from its rules."""

from graphify.model.expressions import AS_TYPE
from graphify.resolve.db.views import File
from graphify.resolve.infer.context import Context
from graphify.resolve.infer.hierarchy.generics import applied, instance_of
from graphify.resolve.infer.names.declared import declared_module
from graphify.resolve.types.values import UNKNOWN, Value


def declared_instance(cx: Context, file: File, name: str, *arguments: Value) -> Value:
    """Of the type with a declared name."""
    module, _, own = name.rpartition(".")
    cls = cx.member(declared_module(cx, module, file) or UNKNOWN, own, AS_TYPE, file)
    return instance_of(cx, applied(cx, cls, arguments))
