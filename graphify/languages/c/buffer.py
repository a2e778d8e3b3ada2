"""A source that is edited in place, so that positions hold from one step to the next."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise

from graphify.syntax.edits import Edit, Edited, Parse
from graphify.syntax.repairs import Step

_NOT_CODE = (
    rb"//(?:[^\n\\]|\\.)*|/\*.*?(?:\*/|\Z)"
    rb'|R"([^\s()\\"]{0,16})\(.*?(?:\)\1"|\Z)'
    rb"""|"(?:[^"\\\n]|\\.)*"|'(?<![0-9a-f]')(?:[^'\\\n]|\\.){1,10}'"""
    rb"|#(?:[^\n\\/\"]+|\\.|/\*.*?(?:\*/|\Z)|\"(?:[^\"\\\n]|\\.)*\"|[/\"])*"
)
_BLANKS = bytes(byte if byte == ord("\n") else ord(" ") for byte in range(256))


class Buffer:
    """`source` is the text. `code` is the same with comments, strings and directives blanked."""

    def __init__(self, source: bytes) -> None:
        self._original = source
        self.source = bytearray(source)
        self._touched: list[tuple[int, int]] = []
        self._insertions: list[tuple[int, bytes]] = []
        self.directives: list[tuple[int, int]] = []
        self.code = bytearray(re.sub(_NOT_CODE, self._hide, source, flags=re.DOTALL))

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
        self.put_directive(position, text)
        self.code[position : position + len(text)] = text

    def put_directive(self, position: int, text: bytes | bytearray) -> None:
        """Write part of a directive, which stays hidden in `code`."""
        if text:
            self.source[position : position + len(text)] = text
            self._touched.append((position, position + len(text)))

    def insert(self, position: int, text: bytes) -> None:
        self._insertions.append((position, text))

    def edits(self) -> Iterator[Edit]:
        """All that was written and inserted, as edits to the original."""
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


BufferRule = Callable[[Buffer], None]


def in_place(steps: Sequence[Step[BufferRule]], text: Edited, parse: Parse) -> Edited:
    buffer = Buffer(text.source)
    for step in steps:
        step.rule(buffer)
    return text.apply(buffer.edits())


def blanking(pattern: bytes, replacement: bytes = b"") -> BufferRule:
    """Blank the groups of each match in the code, and write the replacement over the first."""

    def rule(text: Buffer) -> None:
        for match in list(re.finditer(pattern, text.code)):
            for group in range(1, len(match.groups()) + 1):
                text.blank(*match.span(group))
            text.put(match.start(1), replacement)

    return rule
