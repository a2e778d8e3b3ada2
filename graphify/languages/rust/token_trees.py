"""Rust as a macro sees it: tokens, grouped by their brackets."""

import re
from collections.abc import Iterable, Iterator
from typing import Final, NamedTuple
from zlib import crc32

from graphify.syntax.expansions import DEEPEST, OutOfBounds, Token

CLOSERS: Final = {b"(": b")", b"[": b"]", b"{": b"}"}

_NOT_CODE: Final = re.compile(
    rb"""(?s)//[^\n]*+|/\*|r(?<![^\Wbc]r)(?P<tag>#*+)".*?(?:"(?P=tag)|\Z)|"(?:[^"\\]|\\.)*+"?"""
    rb"|'(?:[^'\\\n][\x80-\xbf]*+|\\[^\n][^'\n]{0,8})'"
)
_COMMENT_MARK: Final = re.compile(rb"/\*|\*/")
# `>>` is two tokens, since each may close a list of types.
_TOKEN: Final = re.compile(
    rb"""[bc]?(?P<literal>"[^"]*+"?|'(?: ++)')|\d\w*+(?:\.\d\w*+)?(?:(?<=[eE])[+-]\d++)?"""
    rb"|(?:'|r#)?[\w\x80-\xff]++|::|[-=]>|\.\.[.=]?|<<=?|>>=|&&|\|\||[-+*/%&|^<>=!]=|\S"
)
_BLANKS: Final = bytes(byte if byte == ord("\n") else ord(" ") for byte in range(256))
_MASKED: Final = re.compile(rb'"(?:C|#[0-9a-f]{8})"')


class Group(NamedTuple):
    """Tokens in brackets, or a fragment that a macro has matched, which stays in one piece."""

    opening: Token
    trees: list["Token | Group"]
    closing: Token
    fragment: bytes = b""  # its kind, such as `expr`; it then has no brackets

    @property
    def text(self) -> bytes:
        return self.opening.text


Tree = Token | Group

# To a macro, `/// Heats.` is `#[doc = "Heats."]`.
_DOC: Final = re.compile(rb"(?<!/)///(?!/)")
_DOC_ATTRIBUTE: Final = Token(b"#"), Group(Token(b"["), [Token(b"doc")], Token(b"]"))


def code_of(source: bytes) -> bytes:
    """The text with its comments blanked, and all but the quotes of its literals."""
    pieces, position = [], 0
    while found := _NOT_CODE.search(source, position):
        start, end = found.span()
        if found[0] == b"/*":
            end = _end_of_comment(source, start)
        blank = source[start:end].translate(_BLANKS)
        if found[0][:1] != b"/" and len(blank) > 1:
            quote = b"'" if found[0][:1] == b"'" else b'"'
            blank = quote + blank[1:-1] + quote
        pieces += [source[position:start], blank]
        position = end
    return b"".join([*pieces, source[position:]])


def _end_of_comment(source: bytes, start: int) -> int:
    depth = 0
    for mark in _COMMENT_MARK.finditer(source, start):
        depth += 1 if mark[0] == b"/*" else -1
        if not depth:
            return mark.end()
    return len(source)


def read_group(
    source: bytes, code: bytes, start: int, line: int, most: int, *, keeps_docs: bool = False
) -> tuple[Group | None, int, int]:
    """The group that opens at a position, its end, and how many tokens were read.

    There is none if it is not closed within `most` tokens. `line` is 0 for text from elsewhere.
    """
    around: list[tuple[Token, list[Tree]]] = []
    number, end = 0, start
    for number, found in zip(range(1, most + 1), _TOKEN.finditer(code, start), strict=False):
        text = found[0]
        if found["literal"]:
            text = _masked(source[found.start("literal") : found.end()])
        if keeps_docs and _DOC.search(source, end, found.start()):
            around[-1][1].extend(_DOC_ATTRIBUTE)
        end = found.end()
        if line:
            line, start = line + code.count(b"\n", start, found.start()), found.start()
        token = Token(text, line, number if line else -1)
        if text in CLOSERS:
            around.append((token, []))
            if len(around) > DEEPEST:
                raise OutOfBounds(f"its brackets nest more than {DEEPEST} levels deep")
        elif text in (b")", b"]", b"}"):
            group = Group(*around.pop(), token)
            if not around:
                return group, end, number
            around[-1][1].append(group)
        else:
            around[-1][1].append(token)
    return None, start, number


def _masked(literal: bytes) -> bytes:
    """A rule may ask for one string, so a checksum stands for its value."""
    is_kept = literal[:1] == b"'" or _MASKED.fullmatch(literal)
    return literal if is_kept else b'"#%08x"' % crc32(literal)


def flattened(trees: Iterable[Tree]) -> Iterator[Token]:
    pending = list(trees)[::-1]
    while pending:
        tree = pending.pop()
        if isinstance(tree, Group):
            pending += [tree.closing, *tree.trees[::-1], tree.opening]
        elif tree.text:
            yield tree
