"""The keys that the question in hand has read.

Files hold this, and not the memo. Values are hidden from the garbage collector, so a cycle from the
memo through a value to a file and back would never be freed.
"""

from typing import Final

_LOOSE: Final = 24  # more keys than this are replayed as one bundle


class _Bundle:
    __slots__ = ("bundles", "keys")

    def __init__(self, reads: set[object]) -> None:
        self.keys = [each for each in reads if type(each) is str]
        self.bundles = [each for each in reads if type(each) is _Bundle]


class Reads:
    def __init__(self) -> None:
        self._current: set[object] = set()

    def record(self, key: str) -> None:
        self._current.add(key)

    def replay(self, reads: tuple[object, ...]) -> None:
        self._current.update(reads)

    def enter(self) -> set[object]:
        """Start on an inner question. `leave` wants the result."""
        outer, self._current = self._current, set()
        return outer

    def leave(self, outer: set[object]) -> tuple[object, ...]:
        """The inner question's reads, which are the outer one's too."""
        own = self._current
        reads = tuple(own) if len(own) <= _LOOSE else (_Bundle(own),)
        outer.update(reads)
        self._current = outer
        return reads

    def take(self) -> set[str]:
        """Everything that was read since the last call."""
        keys: set[str] = set()
        seen: set[_Bundle] = set()
        pending = [_Bundle(self._current)]
        while pending:
            bundle = pending.pop()
            if bundle not in seen:
                seen.add(bundle)
                keys.update(bundle.keys)
                pending += bundle.bundles
        self._current = set()
        return keys
