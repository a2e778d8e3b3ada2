"""Zig: every file is a struct."""

from graphify.extract.dialects.base import Dialect
from graphify.extract.lowering.arena import Arena
from graphify.model import expressions as ex


class Zig(Dialect):
    def top_level_self_type(self, arena: Arena) -> int:
        """`const Self = @This();` at the top level names the file, whose scope is the first."""
        return arena.add(ex.Namespace(0))


DIALECT = Zig
