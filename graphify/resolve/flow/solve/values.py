"""Number the values that flow, so that a node's values are a set of integers."""

from typing import Final

from graphify.model import flow

MANY: Final = 0  # stands for the values that a node had no room for
_DEEPEST: Final = 3  # containers within containers
_MOST_SHIFTED: Final = 8


class Value:
    def __init__(self, kind: int, name: str, number: int, depth: int, is_test: bool) -> None:
        self.kind = kind
        self.name = name  # a type's or function's id, or a container's selector
        self.number = number  # the arguments that a function was given, or the contained value
        self.depth = depth
        self.is_test = is_test


class Values:
    def __init__(self) -> None:
        self.all: list[Value] = [Value(-1, "", 0, 0, False)]
        self._numbers: dict[tuple[int, str, int], int] = {}

    def of(self, kind: int, id: str, is_test: bool, shift: int = 0) -> int:
        key = kind, id, shift
        number = self._numbers.get(key, MANY)
        if number == MANY and shift <= _MOST_SHIFTED:
            number = self._numbers[key] = len(self.all)
            self.all.append(Value(kind, id, shift, 0, is_test))
        return number

    def wrapped(self, inner: int, selector: str) -> int:
        """-1 if it would lie too deep."""
        key, value = (flow.CONTAINER, selector, inner), self.all[inner]
        number = self._numbers.get(key, -1)
        if number < 0 and value.depth < _DEEPEST:
            number = self._numbers[key] = len(self.all)
            self.all.append(Value(flow.CONTAINER, selector, inner, value.depth + 1, value.is_test))
        return number


def selects(wanted: str, selector: str) -> bool:
    """Does taking by one selector give what a container holds under another?"""
    if wanted == selector or wanted == flow.ANY:
        return True
    if wanted == flow.ELEMENT:
        return selector.isdigit()
    return selector == flow.ENTRY or (selector == flow.ELEMENT and wanted.isdigit())
