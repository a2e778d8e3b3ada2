"""Turn what a user typed into full-text expressions, forgiving typos and word boundaries.

Invariant: only letters and digits reach FTS5, and always inside quotes.
"""

from functools import cached_property

from graphify.store import search
from graphify.store.database import Index

_MOST_WORDS = 24
_SHORTEST_PREFIX = 3
_SHORTEST_TYPO = 4
_LONGEST_ENDING = 5  # that the stemmer takes off a word


class Speller:
    def __init__(self, db: Index) -> None:
        self._db = db

    def terms(self, words: list[str], *, prefixes: bool) -> list[str]:
        """For each word, an expression that matches it however the code spells it."""
        words = words[:_MOST_WORDS]
        terms = []
        for at, word in enumerate(words):
            ways = [f'"{word}"']
            if prefixes and len(word) >= _SHORTEST_PREFIX:
                ways.append(f'"{word}"*')
            pairs = words[max(at - 1, 0) : at + 1], words[at : at + 2]
            ways += self._known([f'"{"".join(pair)}"' for pair in pairs if len(pair) == 2])
            ways += self._known([f'"{word[:n]} {word[n:]}"' for n in range(2, len(word[:24]) - 1)])
            if not self._known(ways):
                ways += [f'"{near}"*' for near in self._near(word)]
            terms.append(f"({' OR '.join(ways)})")
        return list(dict.fromkeys(terms))

    def _known(self, ways: list[str]) -> list[str]:
        return [way for way in ways if search.has_match(self._db, way)]

    @cached_property
    def _stems(self) -> dict[str, int]:
        return search.name_terms(self._db, longest=40)

    def _near(self, word: str) -> list[str]:
        """The stems that are fewest edits away. A stem may lack the word's ending."""
        if len(word) < _SHORTEST_TYPO:
            return []
        allowed = 1 if len(word) < 8 else 2
        letters = set(word)
        ranked = []
        for stem, count in self._stems.items():
            lost = len(word) - len(stem)
            if not -allowed <= lost <= _LONGEST_ENDING or len(stem) < _SHORTEST_TYPO - 1:
                continue
            if len(set(stem) - letters) > allowed:
                continue
            costs = _distances_to_prefixes(stem, word)
            # A dropped ending is no edit, but each of its letters weakens the match.
            best = min(
                (
                    edits + (len(word) - kept) / 3
                    for kept, edits in enumerate(costs)
                    if edits <= allowed and kept >= max(len(word) * 0.55, _SHORTEST_TYPO)
                ),
                default=None,
            )
            if best is not None:
                ranked.append((best, -count, stem))
        ranked.sort()
        return [stem for cost, _, stem in ranked[:4] if cost <= ranked[0][0] + 0.7]


def edit_distance(a: str, b: str) -> int:
    """Letters added, dropped, changed or swapped, to turn one text into the other."""
    return _distances_to_prefixes(a, b)[-1]


def _distances_to_prefixes(a: str, b: str) -> list[int]:
    """The optimal string alignment distance from `a` to each prefix of `b`."""
    before: list[int] = []
    above = list(range(len(b) + 1))
    for i, x in enumerate(a):
        row = [i + 1]
        for j, y in enumerate(b):
            cost = min(above[j] + (x != y), above[j + 1] + 1, row[j] + 1)
            if i and j and x == b[j - 1] and y == a[i - 1]:
                cost = min(cost, before[j - 1] + 1)
            row.append(cost)
        before, above = above, row
    return above
