"""The words of names, and those that speak of sending or receiving."""

import re

MESSAGING = frozenset(
    "emit on once publish subscribe dispatch listen listener trigger fire notify send receive"
    " fetch route request handle handler register enqueue consume event topic".split()
)

_WORD = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+")


def words_of(text: str) -> list[str]:
    return [word.lower() for word in _WORD.findall(text)]
