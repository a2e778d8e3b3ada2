"""Match an element against a directive's selector.

Both are words: `a`, `[href]`, `[type=text]` and `.wide`. An element's, joined by spaces, are its
*description*.
"""

import re
from collections.abc import Iterable
from typing import NamedTuple

_NEGATED = r":not\(([^()]*+)\)"
_SIMPLE = r"\[[^\[\]]++\]|\.?[\w-]++"
_VALUE = r"[\w-]{1,24}"
# Only these values are kept, since facts are stored and any other may be a secret.
_SELECTED_BY_VALUE = frozenset({"type", "role", "method", "target"})


class Selector(NamedTuple):
    """One of those that commas separate."""

    words: list[str]
    negated: list[list[str]]

    def matches(self, element: frozenset[str]) -> bool:
        return element.issuperset(self.words) and not any(map(element.issuperset, self.negated))

    def key(self) -> str:
        """Its rarest word: for `button[confirm]`, the attribute."""
        return next((each for each in self.words if each[0] == "["), self.words[0])


def selectors_in(text: str) -> list[Selector]:
    found = [
        Selector(_words(re.sub(_NEGATED, "", each)), list(map(_words, re.findall(_NEGATED, each))))
        for each in text.split(",")
    ]
    return [each for each in found if each.words]


def _words(text: str) -> list[str]:
    return [re.sub(r"""["'\s\\]""", "", each) for each in re.findall(_SIMPLE, text)]


def description(tag: str, attributes: Iterable[tuple[str, str]]) -> str:
    """`attributes` has each one's name, and its value if that is not bound."""
    words = [tag]
    for name, value in attributes:
        words.append(f"[{name}]")
        if name == "class":
            words += [f".{each}" for each in value.split() if re.fullmatch(_VALUE, each)]
        elif name in _SELECTED_BY_VALUE and re.fullmatch(_VALUE, value):
            words.append(f"[{name}={value}]")
    return " ".join(dict.fromkeys(words))
