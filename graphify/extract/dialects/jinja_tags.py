"""Jinja and Django: split a template into its tags, and each of those into tokens.

Invariant: the time is linear in the size of any text.
"""

import re
from typing import Final

_OPENER: Final = re.compile(rb"\{[{%#]")
_CLOSERS: Final = {b"{{": b"}}", b"{%": b"%}", b"{#": b"#}"}
_TOKEN: Final = re.compile(
    rb"""[A-Za-z_\x80-\xff][\w\x80-\xff]*+|\d++|"(?:[^"\\]|\\.)*+"?|'(?:[^'\\]|\\.)*+'?|[=!<>]=|\S"""
)
_UNREAD: Final = {
    name: re.compile(rb"\{%%[-+]?\s*+end%b\b" % name.encode())
    for name in ("comment", "raw", "verbatim")
}


class Tag:
    """`{% … %}` or `{{ … }}`."""

    def __init__(self, start: int, end: int, line: int, is_statement: bool) -> None:
        self.start, self.end, self.line, self.is_statement = start, end, line, is_statement
        self.tokens: list[str] = []
        self.lines: list[int] = []
        self.is_joined: list[bool] = []  # Django: `{% pair a (b) %}` is no call of `a`

    @property
    def name(self) -> str:
        return self.tokens[0] if self.is_statement and self.tokens else ""


def tags_in(text: bytes) -> list[Tag]:
    tags: list[Tag] = []
    unclosed: set[bytes] = set()
    at, counted, line = 0, 0, 1
    while (opener := _OPENER.search(text, at)) is not None:
        kind, start = opener[0], opener.start()
        end = -1 if kind in unclosed else text.find(_CLOSERS[kind], start + 2)
        if end < 0:
            unclosed.add(kind)
            at = start + 1
            continue
        at = end + 2
        if kind == b"{#":
            continue
        line, counted = line + text.count(b"\n", counted, start), start
        tag = _tag(text, start, at, line)
        tags.append(tag)
        if (closer := _UNREAD.get(tag.name)) is not None:
            closed = closer.search(text, at)
            at = closed.start() if closed else len(text)
    return tags


def _tag(text: bytes, start: int, end: int, line: int) -> Tag:
    tag = Tag(start, end, line, text[start + 1 : start + 2] == b"%")
    done = start + 2 + (text[start + 2 : start + 3] in (b"-", b"+"))
    counted = done
    for token in _TOKEN.finditer(text, done, end - 2):
        line, counted = line + text.count(b"\n", counted, token.start()), token.start()
        tag.tokens.append(token[0].decode(errors="replace"))
        tag.lines.append(line)
        tag.is_joined.append(token.start() == done)
        done = token.end()
    return tag


def macros_in(tags: list[Tag]) -> list[tuple[Tag, Tag]]:
    """The first and last tags of each that is in no other."""
    found: list[tuple[Tag, Tag]] = []
    opened: list[Tag] = []
    for tag in tags:
        if tag.name == "macro":
            opened.append(tag)
        elif tag.name == "endmacro" and opened:
            first = opened.pop()
            if not opened and "".join(first.tokens[1:2]).isidentifier():
                found.append((first, tag))
    return found
