"""Copy expressions from the facts of one text into those of another."""

from collections.abc import Callable
from typing import Final

from msgspec.structs import astuple

from graphify.model import expressions as ex
from graphify.model import facts
from graphify.model.expressions import NULL, UNKNOWN

_DEEPEST: Final = 400


class Copier:
    """`scope` and `definition` translate an index, or give -1 for one that has no counterpart."""

    def __init__(
        self, source: facts.Facts, target: facts.Facts, scope: Callable[[int], int],
        definition: Callable[[int], int], unknown_names: frozenset[str] = frozenset(),
    ) -> None:  # fmt: skip
        self._source, self._target = source.expressions, target.expressions
        self._scope, self._definition, self._unknown_names = scope, definition, unknown_names
        self._copies = {UNKNOWN: UNKNOWN, NULL: NULL}
        self._depth = 0

    def copy(self, index: int) -> int:
        if index not in self._copies:
            self._depth += 1
            copied = self._translated(self._source[index]) if self._depth < _DEEPEST else None
            self._depth -= 1
            self._copies[index] = UNKNOWN if copied is None else add(self._target, copied)
        return self._copies[index]

    def copy_all(self, indexes: tuple[int, ...]) -> tuple[int, ...]:
        return tuple([self.copy(each) for each in indexes])

    def _translated(self, expression: ex.Expression) -> ex.Expression | None:
        if isinstance(expression, (ex.Name, ex.Member)) and expression.name in self._unknown_names:
            return None
        values = list(astuple(expression))
        for at, field in enumerate(expression.__struct_fields__):
            value = values[at]
            if field in ("scope", "definition"):
                values[at] = self._scope(value) if field == "scope" else self._definition(value)
                if values[at] < 0:
                    return None
            elif field in ex.OPERAND_FIELDS:
                values[at] = self.copy_all(value) if isinstance(value, tuple) else self.copy(value)
        return type(expression)(*values)


def add(expressions: list[ex.Expression], expression: ex.Expression) -> int:
    expressions.append(expression)
    return len(expressions) - 1


def is_unparsed(found: facts.Facts, reference: facts.Reference) -> bool:
    """Is it a call of which only the name was read? See extract/unparsed_calls.py."""
    call = found.expressions[reference.expression]
    return isinstance(call, ex.Call) and call.callee == UNKNOWN and call.labels == (reference.name,)
