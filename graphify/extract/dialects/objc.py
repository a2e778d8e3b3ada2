"""Objective-C: message sends in code that was not parsed, such as a macro's body."""

import re
from typing import Final

from graphify.extract.dialects.base import Dialect

_TOKEN: Final = re.compile(rb"[\[\](){}?:,]|\w+:?|[^\s\w]")
_WORD: Final = re.compile(rb"\w")
_END_OF_OPERAND: Final = re.compile(rb"[\w\])]\Z")


class _Bracket:
    def __init__(self, opener: bytes) -> None:
        self.opener = opener
        self.words: list[tuple[int, bytes]] = []  # that may be parts of a selector, with offsets
        self.open_ternaries = 0  # each `?` whose `:` is yet to come


class ObjectiveC(Dialect):
    def unparsed_calls(self, code: bytes) -> list[tuple[int, bytes]]:
        """`[oven heat:food for:minutes]` calls `heat:for:`."""
        calls, stack, previous = [], [_Bracket(b"")], b""
        for found in _TOKEN.finditer(code) if b"[" in code else ():
            token, bracket = found[0], stack[-1]
            if token in (b"[", b"(", b"{"):
                stack.append(_Bracket(token))
            elif token in (b"]", b")", b"}") and bracket.opener:
                if stack.pop().opener == b"[" and bracket.words:
                    calls.append(_selector(bracket.words))
            elif token == b"?":
                bracket.open_ternaries += 1
            elif token.endswith(b":") and bracket.open_ternaries:
                bracket.open_ternaries -= 1
            elif _WORD.match(token) and (token.endswith(b":") or _END_OF_OPERAND.search(previous)):
                bracket.words.append((found.start(), token))
            previous = token
        return calls


def _selector(words: list[tuple[int, bytes]]) -> tuple[int, bytes]:
    """The words that end in a colon, or else the last one, as in `[oven heat]`."""
    parts = [each for each in words if each[1].endswith(b":")] or words[-1:]
    return parts[0][0], b"".join(part for _, part in parts)


DIALECT = ObjectiveC
