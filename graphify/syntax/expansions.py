"""What macros expand to: tokens, the bounds on making them, and the map back to written lines.

Invariant: no token holds a string's value, since definitions are stored, and may hold a password.
"""

import re
from collections.abc import Iterable
from typing import Final, NamedTuple

DEEPEST: Final = 128  # macros within macros, as in rustc
MOST_STEPS_A_USE: Final = 100_000  # a step is a token that is read, copied or compared
MOST_STEPS_A_FILE: Final = 1_000_000
MOST_TOKENS_A_FILE: Final = 200_000  # in all its expansions, which have to be parsed
PLACEHOLDER: Final = b"_0"  # in a macro's body, for a name that only a use can tell

_LONG_WORD: Final = 32  # bytes
_WORD: Final = re.compile(rb"[A-Za-z_\x80-\xff][\w#\x80-\xff]*")


class Token(NamedTuple):
    text: bytes
    line: int = 0  # 0 unless it is written in this file
    number: int = -1  # its place among the tokens that were read with it
    hidden: frozenset[bytes] = frozenset()  # C: the macros that it came out of


class Expansion(NamedTuple):
    """One use of a macro, and the tokens that take its place."""

    name: bytes
    start: int
    end: int
    line: int
    end_line: int
    tokens: list[Token]
    is_call: bool = True  # C: not so a macro with no parameters


class Origin(NamedTuple):
    """Where a line of an expanded text comes from."""

    line: int
    use: Expansion | None = None  # that gave it, as an argument or otherwise
    is_made: bool = False  # or is it written out, on that line?


class Stopped(Exception):
    """A use is left as it is. The message tells the user why."""


class OutOfBounds(Stopped):
    pass


class Budget:
    """The work that is left for one file, and for the use at hand."""

    def __init__(self) -> None:
        self._spent = self._limit = self._kept = 0

    def begin_use(self) -> None:
        self._limit = min(self._spent + MOST_STEPS_A_USE, MOST_STEPS_A_FILE)

    def spend(self, steps: int, depth: int = 0) -> None:
        self._spent += steps
        if depth > DEEPEST:
            raise OutOfBounds(f"it nests more than {DEEPEST} levels deep")
        if self._spent > self._limit:
            if self._limit == MOST_STEPS_A_FILE:
                raise OutOfBounds(f"the file's macros take more than {MOST_STEPS_A_FILE:,} steps")
            self._spent = self._limit
            raise OutOfBounds(f"it takes more than {MOST_STEPS_A_USE:,} steps")

    def keep(self, tokens: list[Token]) -> None:
        """A long name counts as several tokens."""
        size = sum(1 + len(each.text) // _LONG_WORD for each in tokens)
        if self._kept + size > MOST_TOKENS_A_FILE:
            raise OutOfBounds(f"the file's macros make more than {MOST_TOKENS_A_FILE:,} tokens")
        self._kept += size


def is_word(text: bytes) -> bool:
    return _WORD.fullmatch(text) is not None


def spliced(source: bytes, expansions: Iterable[Expansion]) -> tuple[bytes, list[Origin]]:
    """The text with these expansions, which are in order, and the origin of each of its lines.

    Arguments may be repeated or change places, so lines cannot keep their numbers as with edits.
    Instead, a new line starts wherever the origin changes. Lines count from 1.
    """
    writer, copied, line = _Writer(), 0, 1
    for use in expansions:
        writer.copy(source[copied : use.start], line)
        writer.write(use, b" " * (use.start > 0 and source[use.start - 1] != ord("\n")))
        copied, line = use.end, use.end_line
    writer.copy(source[copied:] + b"\n", line)
    return b"".join(writer.pieces), writer.origins


class _Writer:
    def __init__(self) -> None:
        self.pieces: list[bytes] = []
        self.origins = [Origin(0), Origin(1)]
        self._is_blank = True  # is the last line, so far?

    def copy(self, text: bytes, line: int) -> None:
        if self.origins[-1].use is not None:
            self._start_line(Origin(line), b" ")
        self.pieces.append(text)
        self.origins += [Origin(line + 1 + each) for each in range(text.count(b"\n"))]
        self._is_blank = not text.rpartition(b"\n")[2].strip()

    def write(self, use: Expansion, indent: bytes) -> None:
        tokens, depth, previous = use.tokens, 0, b";"
        made = origin = Origin(use.line, use, True)
        for at, token in enumerate(tokens):
            text = token.text
            if is_word(text):
                # In `CALL(open)`, the name is written, but not the call.
                is_written = at + 1 < len(tokens) and tokens[at + 1].number == token.number + 1
                origin = Origin(token.line, use, not is_written) if token.line else made
            elif text == b"}":  # it may end a definition
                origin = Origin(token.line, use) if token.line else made
            if previous in (b";", b"{", b"}"):
                self._start_line(origin, b" " if depth else indent)
            elif origin[::2] != self.origins[-1][::2]:
                self._start_line(origin, b" ")
            elif not _touches(previous, text):
                self.pieces.append(b" ")
            self.pieces.append(text)
            depth += (text == b"{") - (text == b"}")
            previous, self._is_blank = text, False
        if not tokens:
            self._start_line(made, indent)

    def _start_line(self, origin: Origin, indent: bytes) -> None:
        if self._is_blank:
            self.origins[-1] = origin
        else:
            self.pieces.append(b"\n" + indent)
            self.origins.append(origin)
        self._is_blank = True


def _touches(previous: bytes, text: bytes) -> bool:
    """A language's edits look for code as it is usually written, and signatures show it."""
    if previous == text == b">":
        return True
    if text in (b"!", b"::", b"<", b">", b":", b".", b"[", b"]"):
        return is_word(previous) and previous not in (b"mut", b"return", b"as", b"for", b"impl")
    if previous in (b"<", b"&", b".", b"[") and is_word(text):
        return True
    return text in (b"(", b")", b",", b";") or previous in (b"(", b"::")
