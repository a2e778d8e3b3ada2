"""Elixir: the key of a map or a struct never names a function."""

from graphify.model import expressions as ex
from graphify.model import facts
from graphify.resolve.db.views import File
from graphify.resolve.infer.context import Context
from graphify.resolve.infer.dialect import Dialect
from graphify.resolve.infer.variables import variable_named, variables_in
from graphify.resolve.types.calls import Accessed


class Elixir(Dialect):
    def accessed(self, cx: Context, file: File, reference: facts.Reference) -> Accessed | None:
        """`oven.heat` is no missed use of a `def heat`, and `@size` none of another module's."""
        key = file.expression(reference.expression)
        is_access = reference.role == facts.READS or reference.role == facts.WRITES
        if not is_access or not isinstance(key, ex.Member) or key.name[:1].isupper():  # a module
            return None
        if not cx.exports.has_variable(file, key.name):
            return Accessed([], "", [])
        if key.name.startswith("@"):
            found = variable_named(cx, file, reference.expression)
            return Accessed(variables_in(cx, found), "reads", [])
        return None


DIALECT = Elixir
