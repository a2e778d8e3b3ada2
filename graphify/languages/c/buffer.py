"""Source that is being mended for a grammar. No edit moves a byte until `edits`."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from itertools import pairwise

from graphify.syntax.edits import Edit

_UNREAD = (
    rb"//(?:[^\n\\]|\\.)*|/\*.*?(?:\*/|\Z)"
    rb'|R"([^\s()\\"]{0,16})\(.*?(?:\)\1"|\Z)'
    rb"""|"(?:[^"\\\n]|\\.)*"|'(?<![0-9a-f]')(?:[^'\\\n]|\\.){1,10}'"""
    rb"|#(?:[^\n\\/\"]+|\\.|/\*.*?(?:\*/|\Z)|\"(?:[^\"\\\n]|\\.)*\"|[/\"])*"
)
_BLANKS = bytes(byte if byte == ord("\n") else ord(" ") for byte in range(256))


class Buffer:
    """The source, and beside it the same bytes with only the code left."""

    def __init__(self, source: bytes) -> None:
        self._original = source
        self.source = bytearray(source)
        self._touched: list[tuple[int, int]] = []
        self._insertions: list[tuple[int, bytes]] = []
        self.directives: list[tuple[int, int]] = []
        self.code = bytearray(re.sub(_UNREAD, self._hide, source, flags=re.DOTALL))

    def _hide(self, match: re.Match[bytes]) -> bytes:
        text = match[0]
        if text.startswith(b"#"):
            self.directives.append(match.span())
        elif not text.startswith(b"/"):
            return b'"' + text[1:-1].translate(_BLANKS) + b'"'
        return text.translate(_BLANKS)

    def blank(self, start: int, end: int) -> None:
        self.put(start, self.source[start:end].translate(_BLANKS))

    def put(self, position: int, text: bytes | bytearray) -> None:
        self.put_unread(position, text)
        self.code[position : position + len(text)] = text

    def put_unread(self, position: int, text: bytes | bytearray) -> None:
        """Write what is no code, such as part of a directive."""
        if text:
            self.source[position : position + len(text)] = text
            self._touched.append((position, position + len(text)))

    def insert(self, position: int, text: bytes) -> None:
        self._insertions.append((position, text))

    def edits(self) -> Iterator[Edit]:
        yield from ((position, position, text) for position, text in self._insertions)
        cuts = sorted(position for position, _ in self._insertions)
        for first, last in self._stretches():
            inner = cuts[bisect_right(cuts, first) : bisect_left(cuts, last)]
            for start, end in pairwise([first, *inner, last]):
                text = bytes(self.source[start:end])
                kept = text.lstrip(b" ")
                if kept.startswith(b"#") and self._original.startswith(kept, start):
                    yield start, start, text[: -len(kept)]  # an include, moved to its line's end
                    yield start + len(kept), end, b""
                else:
                    yield start, end, text

    def _stretches(self) -> Iterator[tuple[int, int]]:
        """What was written over, with overlaps joined."""
        first = last = 0
        for start, end in sorted(self._touched):
            if start >= last:
                yield first, last
                first = start
            last = max(last, end)
        yield first, last
