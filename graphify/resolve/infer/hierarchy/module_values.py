"""Modules that stand for one value, as after JavaScript's `module.exports = Store`."""

from typing import Final

from graphify.model import facts
from graphify.resolve.infer.context import Context
from graphify.resolve.types import values as v
from graphify.resolve.types.operations import options, union
from graphify.resolve.types.values import UNKNOWN, Value

_LONGEST_CHAIN: Final = 8


def module_value(cx: Context, module: v.Module) -> Value | None:
    """What a file puts in place of itself, if anything."""
    scope = module.scope
    entries = scope.file.exported(facts.WHOLE_MODULE) if scope.kind == facts.FILE else ()
    if not entries:
        return None
    value = union([cx.evaluate(scope.file, entry.value) for entry in entries])
    return UNKNOWN if module in options(value) else value


def through_modules(cx: Context, value: Value) -> Value:
    for _ in range(_LONGEST_CHAIN):
        if type(value) is not v.Module or (whole := module_value(cx, value)) is None:
            break
        value = whole
    return value
