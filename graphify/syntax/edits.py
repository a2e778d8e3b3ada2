"""Edits that make a source fit for its grammar, and the map back to what was written.

Invariant: only the parser sees edited text. Whatever is shown or hashed comes from the original.
"""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable, Iterator
from typing import Any, NamedTuple

from msgspec import Struct

Edit = tuple[int, int, bytes]  # start, end, and what takes the place of that stretch
Replacement = bytes | Callable[[re.Match[bytes]], bytes]  # as for `re.sub`
Parse = Callable[[str, bytes], Any]  # (grammar, source) -> the root tree_sitter.Node

_Run = tuple[int, int, int]  # bytes that no edit touched: start, start in the original, length


class Change(NamedTuple):
    """A stretch of the edited text, and the stretch of the original that it stands for."""

    start: int
    end: int
    original_start: int
    original_end: int


class Edited(Struct, frozen=True):
    """A text, what edits have made of it, and the source map. Every line keeps its number."""

    original: bytes
    source: bytes
    runs: tuple[_Run, ...]  # in order, in both texts
    variant: str = ""  # a key of `Language.variants`, to use in place of the language's own syntax

    @staticmethod
    def of(original: bytes) -> "Edited":
        return Edited(original, original, ((0, 0, len(original)),) if original else ())

    def apply(self, edits: Iterable[Edit]) -> "Edited":
        """Positions are in `source`. An edit that overlaps an earlier one is left out."""
        pieces: list[bytes] = []
        runs: list[_Run] = []
        copied = reached = length = 0
        for start, end, text in sorted(edits, key=lambda edit: edit[:2]):
            if start < reached:
                continue
            reached = end
            if text != self.source[start:end]:
                start, end, text = _narrowed(self.source, start, end, text)
                runs += self._runs_within(copied, start, length)
                pieces += [self.source[copied:start], text]
                length += start - copied + len(text)
                copied = end
        if not pieces:
            return self
        runs += self._runs_within(copied, len(self.source), length)
        source = b"".join([*pieces, self.source[copied:]])
        return Edited(self.original, source, tuple(runs), self.variant)

    def sub(self, pattern: bytes | re.Pattern[bytes], replacement: Replacement) -> "Edited":
        found = re.finditer(pattern, self.source)
        if callable(replacement):
            return self.apply((*each.span(), replacement(each)) for each in found)
        if b"\\" in replacement:
            return self.apply((*each.span(), each.expand(replacement)) for each in found)
        return self.apply((*each.span(), replacement) for each in found)

    def original_span(self, start: int, end: int) -> tuple[int, int]:
        """Where a stretch of `source` was written. Part of a replacement stands for all of it."""
        runs = self.runs
        before = bisect_right(runs, start, key=lambda run: run[0]) - 1
        first = 0 if before < 0 else runs[before][1] + min(start - runs[before][0], runs[before][2])
        after = bisect_left(runs, end, key=lambda run: run[0] + run[2])
        if after == len(runs):
            return first, len(self.original)
        return first, max(first, runs[after][1] + max(end - runs[after][0], 0))

    def changes(self) -> Iterator[Change]:
        """Every place where the two texts differ, in order."""
        at = written = 0
        for start, original, length in (*self.runs, (len(self.source), len(self.original), 0)):
            if (at, written) != (start, original):
                yield Change(at, start, written, original)
            at, written = start + length, original + length

    def _runs_within(self, start: int, end: int, moved_to: int) -> Iterator[_Run]:
        runs = self.runs
        for index in range(bisect_right(runs, start, key=lambda run: run[0] + run[2]), len(runs)):
            at, original, length = runs[index]
            first, last = max(at, start), min(at + length, end)
            if first >= last:
                break
            yield moved_to + first - start, original + first - at, last - first


def _narrowed(source: bytes, start: int, end: int, text: bytes) -> Edit:
    """Less what the old and the new text share at either end, but never part of a word."""
    old = source[start:end]
    head = _shared_start(old, text)
    while head and (_splits_word(old, head) or _splits_word(text, head)):
        head -= 1
    tail = _shared_start(old[head:][::-1], text[head:][::-1])
    while tail and (_splits_word(old, len(old) - tail) or _splits_word(text, len(text) - tail)):
        tail -= 1
    return start + head, end - tail, text[head : len(text) - tail]


def _shared_start(one: bytes, other: bytes) -> int:
    length = min(len(one), len(other))
    return next((at for at in range(length) if one[at] != other[at]), length)


def _splits_word(text: bytes, at: int) -> bool:
    return at > 0 and re.fullmatch(rb"[\w\x80-\xff]{2}", text[at - 1 : at + 1]) is not None
