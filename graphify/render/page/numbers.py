"""Write a column of integers as one string, which scripts/model/numbers.js reads.

It is about half the size of a JSON array, and a browser reads it several times as fast. A number's
sign goes into its lowest bit. Its digits follow in base 32, the lowest first: the last is a
character from `]` on, and the others count from `#`, skipping `<`. JSON escapes none of them.
"""

import itertools
import operator
from collections.abc import Iterable

_MORE = "".join(chr(code) for code in range(ord("#"), ord("#") + 33) if chr(code) != "<")
_LAST = "".join(chr(ord("]") + digit) for digit in range(32))


class _Spellings(dict[int, str]):
    def __missing__(self, number: int) -> str:
        rest = number * 2 if number >= 0 else -number * 2 - 1
        text = ""
        while rest >= 32:
            text += _MORE[rest & 31]
            rest >>= 5
        text = self[number] = text + _LAST[rest]
        return text


class NumberWriter:
    def __init__(self) -> None:
        self._spell = _Spellings().__getitem__

    def plain(self, numbers: Iterable[int]) -> str:
        return "".join(map(self._spell, numbers))

    def steps(self, numbers: list[int]) -> str:
        """Each number's difference from the one before, which is short if they lie close."""
        return self.plain(map(operator.sub, numbers, itertools.chain([0], numbers)))
