"""Lua: the data behind an imported name, and behind a field that only a local table is given."""

from graphify.model import expressions as ex
from graphify.resolve.db.views import Definition, File
from graphify.resolve.infer.context import Context
from graphify.resolve.infer.dialect import Dialect
from graphify.resolve.infer.hierarchy.ancestors import mro
from graphify.resolve.infer.variables import variable_named
from graphify.resolve.types import values as v
from graphify.resolve.types.values import Value


class Lua(Dialect):
    def variable_named(self, cx: Context, file: File, written: ex.Expression) -> Value | None:
        """After `local size = oven.size` at the top of a file, `size` stands for that field."""
        return variable_named(cx, file, written.value) if isinstance(written, ex.Inferred) else None

    def refine_inherited(
        self, cx: Context, cls: Definition, ancestor: Value, name: str, want: int, static: bool,
        found: Value | None,
    ) -> Value | None:  # fmt: skip
        """After `setmetatable(o, Oven)`, `o.size = 1` sets the field of `Oven`."""
        is_no_symbol = isinstance(found, v.Variable) and found.definition is None
        return None if is_no_symbol and not cls.is_symbol and mro(cx, cls)[1:] else found


DIALECT = Lua
