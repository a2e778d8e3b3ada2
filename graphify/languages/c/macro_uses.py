"""Find what may be a macro in C, C++ or Objective-C, and tell what stands around it.

No header is read: a macro is known by its capitals, and by standing where no name could.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property

from graphify.languages.c.buffer import Buffer
from graphify.syntax.repairs import Pass, Step, first_of

_MACRO = (
    rb"\b(?:_*[A-Z][A-Z0-9_]+|[A-Z][a-z]+_[A-Z_]{3,}|__[a-z]\w*|_[A-Z][a-z]\w*|alignas)\b"
    rb"(?!::)(?=\s*(?:[\w(){};=:,~@\[+-]|\Z))"
)
_TEMPLATE_ARGUMENTS = rb"(?:\s*<(?:[^<>;{}]|<(?:[^<>;{}]|<[^<>;{}]*>)*>)*>)?"
NAME = rb"(?:::\s*)?[A-Za-z_]\w*+%b(?:\s*::\s*~?\w++%b)*+" % ((_TEMPLATE_ARGUMENTS,) * 2)
_LONGEST_ARGUMENTS = 20_000

TAGS = frozenset(b"class struct union enum".split())
TYPES = frozenset(b"void char short int long float double signed unsigned bool auto".split())
QUALIFIERS = frozenset(b"const volatile noexcept override final mutable".split())
SPECIFIERS = TAGS | frozenset(
    b"static extern inline virtual explicit constexpr consteval friend typedef template typename "
    b"using namespace register thread_local public protected private".split()
)
STATEMENTS = frozenset(
    b"if else for while do switch case default return goto break continue new delete throw try "
    b"sizeof operator co_return co_await co_yield in and or not".split()
)
KEYWORDS = TYPES | QUALIFIERS | SPECIFIERS | STATEMENTS
_OPERATORS = frozenset(b"+ - / | ! ? . < [ ^ % ::".split())
BOUNDARIES = (b"", b";", b"{", b"}", b":", b"end")
_BUILT_IN = (b"__typeof", b"__asm", b"__try", b"__except", b"__finally", b"__int")


class Scanner:
    """Reads a file's code token by token, in either direction."""

    def __init__(self, text: Buffer, *, is_cpp: bool) -> None:
        self.text, self.code, self.is_cpp = text, text.code, is_cpp
        self._backwards = bytes(text.code[::-1])
        self._token = re.compile(rb"\s*(\w+|::|.?)").match
        self._brackets = re.compile(rb"[()]").finditer

    def uses(self) -> Iterator["Use"]:
        """From right to left, so that the macros after each one have been dealt with."""
        for start, end in reversed([each.span() for each in re.finditer(_MACRO, self.code)]):
            name = bytes(self.code[start:end])
            if not name.startswith(_BUILT_IN) and self.before(start)[0] not in _OPERATORS:
                if (use := Use(self, name, start, end)).end:
                    yield use

    def before(self, position: int) -> tuple[bytes, int]:
        """The token before a position, and where it starts."""
        size = len(self._backwards)
        match = self._token(self._backwards, size - position)
        assert match is not None
        return match[1][::-1], size - match.end()

    def after(self, position: int) -> tuple[bytes, int]:
        """The token after a position, and where it ends."""
        match = self._token(self.code, position)
        assert match is not None
        return bytes(match[1]), match.end()

    def closing_of(self, opening: int) -> int:
        """Just after the `)` that closes the `(` at a position, or 0."""
        return self._balanced(self.code, opening, b"(")

    def opening_of(self, closing: int) -> int:
        """Where the `(` is that the `)` at a position closes, or 0."""
        size = len(self._backwards)
        return size - (self._balanced(self._backwards, size - closing - 1, b")") or size)

    def ends_line(self, position: int) -> bool:
        return re.compile(rb"[ \t]*\n").match(self.code, position) is not None

    @cached_property
    def classes(self) -> set[bytes]:
        heads = re.findall(rb"(?:class|struct)\s+(?:[A-Z0-9_]+(?:\(\w*\))?\s+)*(\w+)", self.code)
        return set(heads)

    def _balanced(self, code: bytes | bytearray, start: int, opening: bytes) -> int:
        depth = 0
        for bracket in self._brackets(code, start, start + _LONGEST_ARGUMENTS):
            depth += 1 if bracket[0] == opening else -1
            if not depth:
                return bracket.end()
        return 0


class Use:
    """A name that may be a macro, with its arguments if it has any."""

    def __init__(self, scan: Scanner, name: bytes, start: int, end: int) -> None:
        self.scan, self.name, self.start = scan, name, start
        self.before, self.before_start = scan.before(start)  # a token
        self.opening = 0  # just after the `(` of its arguments
        self.end = end  # after its arguments; 0 if they are never closed
        self.after, self.after_end = scan.after(end)
        if self.after == b"(":
            self.opening, self.end = self.after_end, scan.closing_of(self.after_end - 1)
            self.after, self.after_end = scan.after(self.end)
        self.arguments = bytes(scan.code[self.opening : self.end][:-1]) if self.opening else b""

    def is_indented(self) -> bool:
        """Is it anywhere but at the very start of a line? If not, it is taken to be outermost."""
        return self.start > 0 and self.scan.code[self.start - 1] != ord("\n")

    def ends_line(self) -> bool:
        return self.scan.ends_line(self.end)

    def begins_statement(self) -> bool:
        """Or a declaration. With arguments, it may also be the body of an `if` or an `else`."""
        is_body = self.opening > 0 and self.before in (b")", b"else")
        return self.before in BOUNDARIES or is_body or is_attribute(self.before)

    def blank_if(self, is_macro: object) -> bool:
        """Always true, for a rule that settles this use either way."""
        if is_macro:
            self.scan.text.blank(self.start, self.end)
        return True

    def unwrap(self) -> None:
        """Leave only its arguments."""
        self.scan.text.blank(self.start, self.opening)
        self.scan.text.blank(self.end - 1, self.end)

    def end_statement(self) -> None:
        """Write a `;` after it, if there is a space to write it over."""
        if room := re.compile(rb"\n*[ \t]").match(self.scan.text.source, self.end):
            self.scan.text.put(room.end() - 1, b";")


Rule = Callable[[Use], bool]  # has it settled this use? If not, the next rule is asked


def where(applies: Callable[[Use], object], *steps: Step[Rule]) -> Pass[Rule]:
    """Rules that alone decide about the uses to which they apply."""

    def run(steps: Sequence[Step[Rule]], use: Use) -> bool:
        if not applies(use):
            return False
        first_of(steps, use)
        return True

    return Pass(run, steps)


def is_word(token: bytes) -> bool:
    return token[:1].isalpha() or token[:1] == b"_"


def is_attribute(token: bytes) -> bool:
    """Does it look more like a macro than like a type in capitals, such as `FILE`?"""
    return token.isupper() and (b"_" in token or token.endswith((b"API", b"EXPORT", b"CALL")))
