"""Jinja and Django: a template uses Python's values, and is given its variables by name."""

from graphify.model import expressions as ex
from graphify.resolve.db.views import File
from graphify.resolve.dialects.python import Python
from graphify.resolve.infer.context import Context
from graphify.resolve.infer.variables import variable_named
from graphify.resolve.types import values as v
from graphify.resolve.types.calls import Callee
from graphify.resolve.types.values import EXTERNAL, UNKNOWN, Value


class Jinja(Python):
    def callees(
        self, cx: Context, value: Value, file: File, call: ex.Call, depth: int
    ) -> list[Callee] | None:
        """`boat.size` is no unresolved call if it is a field, though of no known type."""
        if value is UNKNOWN and call.style == ex.MAYBE_CALL:
            if isinstance(variable_named(cx, file, call.callee), (v.Variable, v.Generated)):
                return [Callee(EXTERNAL, [])]
        return None


DIALECT = Jinja
