"""Find the code in a Blade template. The time is linear in its length."""

import re
from bisect import bisect_left
from collections.abc import Generator, Iterator
from typing import NamedTuple

Span = tuple[int, int]

_OPENING = re.compile(
    rb"\{\{--|@?(?:\{\{\{?|\{!!)|<\?(?:php\b|=)|(?<![\w@])@(@?\w++(?:::\w++)?)|<x[-:]([\w:.-]++)"
)
_CLOSING = {
    b"{{--": b"--}}",
    b"{{": b"}}",
    b"{{{": b"}}}",
    b"{!!": b"!!}",
    b"<?php": b"?>",
    b"<?=": b"?>",
    b"@php": b"@endphp",
    b"@verbatim": b"@endverbatim",
}
_KINDS = {b"{{--": "comment", b"@verbatim": "comment", b"<?php": "php", b"@php": "php"}
_PARENTHESIS = re.compile(rb"[ \t]*+\(")
_IN_ARGUMENTS = re.compile(
    rb"""[()]|"(?:[^"\\]|\\.)*+"?|'(?:[^'\\]|\\.)*+'?|/\*.*?(?:\*/|\Z)|//[^\n)]*+""", re.DOTALL
)
_ATTRIBUTE = re.compile(
    rb"""\s++(?:\{\{[^{}]*+\}\}|([\w:@.$%-]++)(?:=(?:"([^"]*+)"|'([^']*+)'|[^\s>]*+))?)"""
)
_MOST_UNCLOSED = 16  # each costs a scan to the end of the file


class Piece(NamedTuple):
    kind: str  # "echo", "php", "directive", "tag", "attribute" or "end of tag"
    start: int
    code: Span | None = None
    name: bytes = b""


class Scanner:
    def __init__(self, source: bytes) -> None:
        self._source, self._unclosed = source, 0
        self._closings: dict[bytes, list[int]] = {}

    def pieces(self, at: int = 0, end: int | None = None) -> Iterator[Piece]:
        """With an `end`, the text is an attribute's, and holds no tags."""
        source, limit = self._source, len(self._source) if end is None else end
        while found := _OPENING.search(source, at, limit):
            start, at = found.span()
            if found[2]:
                if end is None:
                    at = yield from self._tag(found)
                continue
            if found[1] and (code := self._arguments(at, limit)):
                if not found[1].startswith(b"@"):
                    yield Piece("directive", start, code, found[1])
                at = code[1] + 1
            elif closing := _CLOSING.get(found[0] if found[1] else found[0].removeprefix(b"@")):
                close = self._next(closing, at)
                if close > limit and found[0] != b"<?php":
                    continue
                kind, close = _KINDS.get(found[0], "echo"), min(close, limit)
                if kind != "comment" and not found[0].startswith(b"@{"):
                    yield Piece(kind, start, (at, close))
                at = close + len(closing)
            elif not found[1].startswith(b"@"):
                yield Piece("directive", start, None, found[1])

    def _next(self, closing: bytes, at: int) -> int:
        """Past the end if there is none."""
        if closing not in self._closings:
            found = re.finditer(b"(?=%b)" % re.escape(closing), self._source)
            self._closings[closing] = [*(x.start() for x in found), len(self._source) + 1]
        return self._closings[closing][bisect_left(self._closings[closing], at)]

    def _arguments(self, at: int, limit: int) -> Span | None:
        opening = _PARENTHESIS.match(self._source, at, limit)
        if opening is None or self._unclosed >= _MOST_UNCLOSED:
            return None
        depth = 1
        for mark in _IN_ARGUMENTS.finditer(self._source, opening.end(), limit):
            depth += (mark[0] == b"(") - (mark[0] == b")")
            if not depth:
                return opening.end(), mark.start()
        self._unclosed += 1
        return None

    def _tag(self, opening: re.Match[bytes]) -> Generator[Piece, None, int]:
        """Its bound attributes are code. Gives where it stopped."""
        at = opening.end()
        yield Piece("tag", opening.start(), None, opening[2])
        while found := _ATTRIBUTE.match(self._source, at):
            name, at = found[1] or b"", found.end()
            value = found.span(found.lastindex) if found.lastindex in (2, 3) else None
            if name.startswith(b":$"):  # `:$boat` is `:boat="$boat"`
                yield Piece("attribute", found.start(1), (found.start(1) + 1, at), name[2:])
            elif value and name.startswith(b":") and not name.startswith(b"::"):
                yield Piece("attribute", found.start(1), value, name[1:])
            elif name.startswith(b"@") and (code := self._arguments(at, len(self._source))):
                yield Piece("attribute", found.start(1), code)  # `@class([…])`
                at = code[1] + 1
            else:
                for each in self.pieces(*found.span()):
                    if each.kind == "echo":
                        yield Piece("attribute", each.start, each.code)
        yield Piece("end of tag", at)
        return at
