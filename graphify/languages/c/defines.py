"""Read a file's `#define`s, and tell which of them hold at a place. No `#if` is evaluated."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from functools import lru_cache
from typing import Final, NamedTuple

from graphify.languages.c.buffer import Buffer
from graphify.model.macros import Macro, Outline
from graphify.syntax.expansions import Token

UNDEFINED: Final = b"#undef"  # in place of a definition's text

_COMMENT: Final = rb"//(?:[^\n\\]|\\.)*+|/\*.*?(?:\*/|\Z)|\\\n"
_STRING: Final = rb"""R"(?P<tag>[^\s()\\"]{0,16})\(.*?(?:\)(?P=tag)"|\Z)|"(?:[^"\\\n]|\\.)*+"?"""
_CHARACTER: Final = rb"'(?:[^'\\\n]|\\.){1,10}'"
_NOT_CODE: Final = re.compile(rb"(?s)(?P<comment>%b)|%b|%b" % (_COMMENT, _STRING, _CHARACTER))
_TOKEN: Final = re.compile(
    rb"(?s)(?P<comment>%b)|(?:u8|[LuU@])?(?P<string>%b)|%b|\.?\d(?:[eEpP][+-]|[\w.'])*+"
    rb"|[\w$\x80-\xff]++|@\w*+|##|::|\.\.\.|->\*?|<=>|<<=?|>>=?|\+\+|--|&&|\|\||[-+*/%%&|^<>=!]=|\S"
    % (_COMMENT, _STRING, _CHARACTER)
)
_DIRECTIVE: Final = re.compile(rb"""#\s*+(\w*+)\s*+(\w++|"[^"\n]+"|<[^>\n]+>)?""")
_NEVER: Final = re.compile(rb"#\s*(?:el)?if[\s(]+(?:0|false)[\s)]*(?:$|/[/*]|&&)")
_DEEPEST: Final = 100  # conditionals; the branches of deeper ones are not told apart

# For each conditional around a place, where it starts and where its branch starts.
_Branch = tuple[tuple[int, int], ...]


class Define(NamedTuple):
    """Or an `#undef`."""

    start: int  # of what follows the name
    end: int
    branch: _Branch


class Defines:
    def __init__(self, source: bytes) -> None:
        buffer = Buffer(source)
        self.source, self.code = source, buffer.code  # which also lacks the branches of `#if 0`
        self.includes: list[str] = []
        self.by_name: dict[bytes, list[Define]] = {}
        self._starts: list[int] = [0]
        self._branches: list[_Branch] = [()]
        self._texts: dict[int, bytes] = {}
        self._read(buffer.directives)

    def _read(self, directives: list[tuple[int, int]]) -> None:
        around: list[tuple[int, int]] = []
        dead_from = dead_depth = 0
        for start, end in directives:
            found = _DIRECTIVE.match(self.source, start, end)
            assert found is not None
            word, name = found.groups()
            if word.startswith((b"el", b"endif")) and around:
                if dead_depth == len(around):
                    self.code[dead_from:start], dead_depth = b" " * (start - dead_from), 0
                around[-1:] = [] if word == b"endif" else [(around[-1][0], start)]
            elif word.startswith(b"if"):
                around.append((start, start))
            else:
                if name and not dead_depth:
                    self._note(word, name, Define(found.end(), end, self._branches[-1]))
                continue
            if not dead_depth and _NEVER.match(self.source, start, end):
                dead_from, dead_depth = end, len(around)
            self._starts.append(end)
            self._branches.append(tuple(around[:_DEEPEST]))

    def _note(self, word: bytes, name: bytes, define: Define) -> None:
        if word in (b"include", b"import") and name[0] in b'"<':
            self.includes.append(name.strip(b'"').decode(errors="replace"))
        elif word in (b"define", b"undef"):
            self.by_name.setdefault(name, []).append(define)
            if word == b"undef":
                self._texts[define.start] = UNDEFINED

    def text(self, define: Define) -> bytes:
        """It starts with `(` only if the macro has parameters."""
        if define.start not in self._texts:
            text = _NOT_CODE.sub(_masked, self.source[define.start : define.end])
            self._texts[define.start] = b" " * (text[:1] != b"(") + b" ".join(text.split())
        return self._texts[define.start]

    def reaching(self, name: bytes, position: int) -> tuple[set[bytes], bool, int]:
        """The texts that a name may have at a position, whether one of them is sure to hold, and
        how many directives it took to tell."""
        defines = self.by_name.get(name, [])
        here = self._branches[bisect_right(self._starts, position) - 1]
        taken, texts, later = dict(here), set(), set[_Branch]()
        count = bisect_left(defines, (position,))
        for index in reversed(range(count)):
            branch = defines[index].branch
            is_replaced = any(branch[:depth] in later for depth in range(len(branch) + 1))
            if not is_replaced and all(taken.get(each, own) == own for each, own in branch):
                texts.add(self.text(defines[index]))
                if here[: len(branch)] == branch:
                    return texts, True, count - index
                later.add(branch)
        return texts, False, count


@lru_cache(maxsize=1)
def defines_in(source: bytes) -> Defines:
    return Defines(source)


def outline(source: bytes) -> Outline:
    found = Defines(source)
    macros = [
        Macro(name, text)
        for name in sorted(found.by_name)
        for text in sorted(found.reaching(name, len(source) + 1)[0])
    ]
    return Outline(tuple(macros), tuple(sorted(set(found.includes))))


def _masked(found: re.Match[bytes]) -> bytes:
    if found["comment"]:
        return b"" if found[0] == b"\\\n" else b" "
    return found[0] if found[0][:1] == b"'" or found[0] == b'"C"' else b'""'


def tokens_of(source: bytes, start: int, end: int, line: int) -> Iterator[tuple[Token, int]]:
    """Each with its end. `line` is that of the start, or 0 for text from elsewhere."""
    code = (each for each in _TOKEN.finditer(source, start, end) if not each["comment"])
    for number, found in enumerate(code, 1):
        text = found[0]
        if found["string"] and text != b'"C"':
            text = b'@""' if text[:1] == b"@" else b'""'
        if line:
            line, start = line + source.count(b"\n", start, found.start()), found.start()
        yield Token(text, line, number if line else -1), found.end()
