"""The list of a file's expressions, in which equal ones are stored once."""

from collections.abc import Iterable

from graphify.model import expressions as ex
from graphify.model.expressions import NULL, UNKNOWN, Expression

_MOST_OPTIONS = 12
_PATHS = {ex.Name, ex.Member, ex.Module, ex.Defined, ex.Own, ex.Typed, ex.Inferred, ex.Received}


class Arena:
    def __init__(self) -> None:
        self.expressions: list[Expression] = [ex.Unknown(), ex.Null()]
        self._indexes: dict[Expression, int] = {ex.Unknown(): UNKNOWN, ex.Null(): NULL}

    def add(self, expression: Expression) -> int:
        index = self._indexes.get(expression)
        if index is None:
            index = self._indexes[expression] = len(self.expressions)
            self.expressions.append(expression)
        return index

    def either(self, options: Iterable[int]) -> int:
        distinct = dict.fromkeys(options)
        if len(distinct) < 2:
            return next(iter(distinct), UNKNOWN)
        known = [option for option in distinct if option > NULL]
        if len(known) > 1:
            return self.add(ex.Either(tuple(known[:_MOST_OPTIONS])))
        return known[0] if known else NULL if NULL in distinct else UNKNOWN

    def typed(self, type: int) -> int:
        if type <= NULL:
            return type
        expression = self.expressions[type]
        if isinstance(expression, ex.TypeOf):
            return expression.value
        return self.add(ex.Typed(type))

    def type_of(self, value: int) -> int:
        return self.add(ex.TypeOf(value)) if value > NULL else UNKNOWN

    def inferred(self, value: int) -> int:
        """A variable's value. A mere alias is as certain as what it names."""
        if value <= NULL or type(self.expressions[value]) in _PATHS:
            return value
        return self.add(ex.Inferred(value))

    def item(self, value: int, position: int) -> int:
        if value <= NULL:
            return UNKNOWN
        expression = self.expressions[value]
        if isinstance(expression, ex.Tuple) and position < len(expression.items):
            return expression.items[position]
        return self.add(ex.Item(value, position))

    def operation(self, operators: str, operand: int, arguments: tuple[int, ...] = ()) -> int:
        """Apply operators, named with spaces between them, in turn."""
        for operator in operators.split() if operand > NULL else ():
            operand = self.add(ex.Operation(operator, operand, arguments))
        return operand if operand > NULL else UNKNOWN

    def builtin(self, name: str, *contents: int) -> int:
        return self.add(ex.Builtin(name, contents))
