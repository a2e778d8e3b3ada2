"""Zig: a method is a function whose first argument may be written before the dot."""

from graphify.model import expressions as ex
from graphify.model.facts import Parameter
from graphify.resolve.db.views import Definition
from graphify.resolve.infer.dialect import Dialect
from graphify.resolve.types import values as v
from graphify.resolve.types.values import Value


class Zig(Dialect):
    def this_type(self, instance: v.Instance) -> Value:
        """There are no subtypes, so `@This()` is exact."""
        return instance

    def parameters(self, function: Definition, call: ex.Call) -> list[Parameter]:
        """`list.append(x)` is one argument short, since it means `List.append(&list, x)`."""
        declared = list(function.parameters)
        return declared[1:] if len(declared) == len(call.arguments) + 1 else declared


DIALECT = Zig
