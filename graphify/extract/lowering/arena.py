"""A file's expressions, interned in one list. An expression is known by its index there.

The constructors simplify as they go. `UNKNOWN` is 0 and `NULL` is 1, so `value > NULL` means that
something is known about a value.
"""

from collections.abc import Iterable
from typing import Final

from graphify.model import expressions as ex
from graphify.model.expressions import NULL, UNKNOWN, Expression

MOST_OPTIONS: Final = 12
# A variable that holds one of these is an alias of it, and needs no inference of its own.
_ALIASABLE: Final = frozenset(
    {
        ex.Name,
        ex.Member,
        ex.Module,
        ex.Defined,
        ex.This,
        ex.InstanceOf,
        ex.Inferred,
        ex.ContextualParameter,
    }
)


class Arena:
    def __init__(self, follows_values: bool) -> None:
        self.follows_values = follows_values
        self.expressions: list[Expression] = [ex.Unknown(), ex.Null()]
        self._indexes: dict[Expression, int] = {ex.Unknown(): UNKNOWN, ex.Null(): NULL}

    def add(self, expression: Expression) -> int:
        index = self._indexes.get(expression)
        if index is None:
            index = self._indexes[expression] = len(self.expressions)
            self.expressions.append(expression)
        return index

    def union(self, options: Iterable[int]) -> int:
        """Unknown and null options drop out, unless there is no other."""
        distinct = dict.fromkeys(options)
        if len(distinct) < 2:
            return next(iter(distinct), UNKNOWN)
        known = [option for option in distinct if option > NULL]
        if len(known) > 1:
            return self.add(ex.Either(tuple(known[:MOST_OPTIONS])))
        return known[0] if known else NULL if NULL in distinct else UNKNOWN

    def typed(self, type: int) -> int:
        """A value of a type: the inverse of `type_of`."""
        if type <= NULL:
            return type
        expression = self.expressions[type]
        if isinstance(expression, ex.TypeOf):
            return expression.value
        return self.add(ex.InstanceOf(type))

    def type_of(self, value: int) -> int:
        return self.add(ex.TypeOf(value)) if value > NULL else UNKNOWN

    def inferred(self, value: int) -> int:
        """The value of a variable with no declared type, marked so as to lower its confidence."""
        if value <= NULL or type(self.expressions[value]) in _ALIASABLE:
            return value
        return self.add(ex.Inferred(value))

    def may_flow(self, value: int) -> bool:
        """May it be, or contain, an object or function of the project?"""
        expression = self.expressions[value]
        if isinstance(expression, ex.Builtin):
            return bool(expression.entries) or any(map(self.may_flow, expression.contents))
        if isinstance(expression, ex.Either) and all(map(self.has_text, expression.options)):
            return any(type(self.expressions[each]) is ex.Tuple for each in expression.options)
        return value > NULL

    def has_text(self, value: int) -> bool:
        """Is it a string with a text, or a pair or tuple that begins with one?"""
        expression = self.expressions[value]
        if isinstance(expression, ex.Tuple) and expression.items:
            expression = self.expressions[expression.items[0]]
        return isinstance(expression, ex.Builtin) and bool(expression.text)

    def without_text(self, value: int) -> int:
        expression = self.expressions[value]
        if isinstance(expression, ex.Builtin) and expression.text:
            return self.builtin(expression.name)
        return value

    def holding(self, typed: int, value: int) -> int:
        """A value of a declared type, which remembers the value that it was given."""
        expression = self.expressions[typed]
        if typed <= NULL or not self.follows_values or not self.may_flow(value):
            return typed
        if isinstance(expression, ex.InstanceOf):
            return self.add(ex.InstanceOf(expression.type, value))
        if isinstance(expression, ex.Builtin) and expression.contents:
            return self.add(ex.InstanceOf(self.type_of(typed), value))
        return typed

    def item(self, value: int, position: int) -> int:
        """A part of a destructured value."""
        if value <= NULL:
            return UNKNOWN
        expression = self.expressions[value]
        if isinstance(expression, ex.Tuple) and position < len(expression.items):
            return expression.items[position]
        return self.add(ex.Item(value, position))

    def operation(self, operator: str, operand: int, arguments: tuple[int, ...] = ()) -> int:
        """Apply an operator such as "await". With "" for none, the operand stays as it is."""
        if operand <= NULL:
            return UNKNOWN
        return self.add(ex.Operation(operator, operand, arguments)) if operator else operand

    def builtin(self, name: str, *contents: int) -> int:
        """A value of a standard type, given a value of each of its type arguments."""
        return self.add(ex.Builtin(name, contents))
