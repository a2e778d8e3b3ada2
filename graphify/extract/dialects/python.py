"""Python: assignment narrowing. After `oven: Appliance = Oven()`, a local `oven` is an `Oven`."""

from functools import partial

from graphify.extract.dialects.base import Dialect
from graphify.extract.lowering.arena import Arena
from graphify.extract.scopes import BLOCK, Binding, LexicalScope, Thunk
from graphify.model import expressions as ex
from graphify.model import facts


class Python(Dialect):
    def initialised(self, arena: Arena, scope: LexicalScope, declared: int, value: int) -> int:
        """A global or an attribute keeps its declared type, since other code may assign to it."""
        if scope.kind in (facts.FUNCTION, BLOCK) and value > ex.NULL:
            return arena.add(ex.Assigned(declared, value))
        return declared

    def reassigned(self, arena: Arena, declaration: Binding, value: Thunk) -> Thunk | None:
        return partial(_narrowed_anew, arena, declaration, value)


def _narrowed_anew(arena: Arena, declaration: Binding, value: Thunk) -> int:
    declared = declaration.value()
    if isinstance(initial := arena.expressions[declared], ex.Assigned):
        declared = initial.declared
    return arena.add(ex.Assigned(declared, value())) if value() > ex.NULL else declared


DIALECT = Python
