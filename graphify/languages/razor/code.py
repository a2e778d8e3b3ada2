"""Scan the C# of a Razor template: what follows an `@`, up to where markup resumes.

Invariant: the position only moves forwards, so any input takes linear time.
"""

import re
from abc import ABC, abstractmethod

from graphify.languages.razor import names
from graphify.languages.razor.output import Output

_DEEPEST = 100  # code inside markup inside code
NAME = rb"[A-Za-z_\x80-\xff][\w\x80-\xff]*+"
_COMMENT = rb"//[^\n]*+|/\*.*?(?:\*/|\Z)"
RAZOR_COMMENT = rb"@\*.*?(?:\*@|\Z)"
_STRING = (
    rb'(?P<fence>"{3,}+).*?(?:(?P=fence)|\Z)|@\$?"(?:[^"]|"")*+"?|"(?:[^"\\\n]|\\.)*+"?'
    rb"|'(?:[^'\\\n]|\\.){1,8}'"
)
_TOKEN = re.compile(
    rb"(?P<comment>%b|#(?:region|endregion|pragma|if|else|endif|nullable)\b[^\n]*+)"
    rb"|(?P<string>%b)|(?P<hidden>%b)|(?P<tag><(?=[/!]?[A-Za-z]|!--))|[][(){};:@]"
    % (_COMMENT, _STRING, RAZOR_COMMENT),
    re.DOTALL,
)
CONTROL = re.compile(
    rb"(?:if|for|(?:await )?foreach|while|switch|lock|using)\s*+\(|(?:do|try)\s*+\{"
)
_CONTINUATION = re.compile(
    rb"(?:\s|%b|%b)*+(else|catch|finally|while)\b" % (_COMMENT, RAZOR_COMMENT), re.DOTALL
)
_IMPLICIT = re.compile(rb"(?:await[ \t]++)?%b" % NAME)
_EXPRESSION = re.compile(rb"[A-Za-z_\x80-\xff]|\((?!\s*+\))")
_SUFFIX = re.compile(rb"[?!]?\.%b|[?!]?(?=\[)|(?=\()" % NAME)
_BEFORE_BLOCK = re.compile(rb"(?:[){};:]|=>|\b(?:else|try|catch|finally|do)|//.*|\*[/@])\s*+\Z")
# In `new { @class = "wide" }` and `@event.Id`, the `@` makes a name of a keyword.
_ESCAPED = re.compile(
    rb"(?:as|base|case|checked|class|default|delegate|enum|event|fixed|for|in|interface|is|lock"
    rb"|namespace|new|object|operator|out|params|readonly|ref|return|string|switch|virtual)\b"
)
_ASSIGNED = re.compile(rb"%b\s*+=(?!=)" % NAME)
_THIS = re.compile(rb"\bthis\b")
LOOK_BACK = 200  # bytes
_LOOK_AHEAD = 2000


class CodeScanner(ABC):
    def __init__(self, source: bytes) -> None:
        self.source, self.out = source, Output(source)
        self.at = 0
        self.depth = 0  # of code around the position
        self.is_in_class = False

    @abstractmethod
    def element(self) -> None:
        """Scan the markup at the position, up to the end of its first element."""

    @abstractmethod
    def line(self) -> None:
        """Scan the markup after `@:`."""

    @abstractmethod
    def directive(self) -> bool:
        """Scan the directive that the `@` at the position begins, if it does."""

    def write(self, text: bytes) -> None:
        self.out.write(text, self.at)

    def keep(self, end: int) -> None:
        for this in () if self.is_in_class else _THIS.finditer(self.source, self.at, end):
            self.out.keep(self.at, this.start())
            self.out.write(names.THIS.encode(), this.start())
            self.at = this.end()
        self.out.keep(self.at, end)
        self.at = end

    def starts(self, text: bytes) -> bool:
        return self.source.startswith(text, self.at)

    def expression(self) -> None:
        """After the `@` of `@(a + b)` or `@boat.Crew[0].Name`. The result is in parentheses."""
        if self.starts(b"("):
            self.group()
        elif first := _IMPLICIT.match(self.source, self.at):
            self.write(b"(")
            self.keep(first.end())
            while suffix := _SUFFIX.match(self.source, self.at):
                self.keep(suffix.end())
                if b"." not in suffix[0]:
                    self.group()
            self.write(b")")

    def rendered(self) -> None:
        """An expression, as a statement."""
        if _EXPRESSION.match(self.source, self.at):
            self.write(b"_=")
            self.expression()
            self.write(b";")

    def statement(self) -> None:
        """After the `@` of `@if (…) { … } else { … }` and the like."""
        is_do = self.starts(b"do")
        self._code(is_statement=True)
        while more := _CONTINUATION.match(self.source, self.at, self.at + _LOOK_AHEAD):
            if more[1] == b"while" and not is_do:
                break
            self.at, is_do = more.start(1), False
            self._code(is_statement=True)

    def group(self, *, keeps_brackets: bool = True) -> None:
        """From an opening bracket to its match."""
        is_block = self.starts(b"{")
        self._bracket(keeps_brackets)
        if self._code(is_block=is_block):
            self._bracket(keeps_brackets)

    def _bracket(self, is_kept: bool) -> None:
        if is_kept:
            self.keep(self.at + 1)
        else:
            self.at += 1

    def _code(self, *, is_block: bool = False, is_statement: bool = False) -> bool:
        """Up to a bracket that closes, or through one statement. False if the text ends first."""
        if self.depth > _DEEPEST:
            self.at = len(self.source)
            return False
        self.depth += 1
        blocks = [is_block]  # for each open bracket: does it hold statements?
        is_fresh = is_block  # may a statement start here?
        while token := _TOKEN.search(self.source, self.at):
            kind, text = token.lastgroup, token[0]
            is_fresh = is_fresh and not self.source[self.at : token.start()].strip()
            self.keep(token.start())
            if kind == "hidden":
                self.at = token.end()
            elif kind == "tag" and is_fresh:
                self.write(b";")  # `case 1: <p>…</p>` needs a statement
                self.element()
            elif text == b"@":
                if is_fresh and self.depth == 1 and blocks == [True] and self.directive():
                    continue  # `@{ @model Boat }`
                is_fresh = self._at_sign(is_fresh and blocks[-1])
            elif kind is None and text in b")]}" and len(blocks) == 1:
                break
            else:
                if kind is None and text in b"([{":
                    blocks.append(text == b"{" and self._opens_block())
                elif kind is None and text in b")]}":
                    blocks.pop()
                self.keep(token.end())
                is_fresh = is_fresh if kind == "comment" else text in b"{};:"
                if is_statement and len(blocks) == 1 and text in b"};":
                    break
        else:
            self.keep(len(self.source))
        self.depth -= 1
        return token is not None

    def _opens_block(self) -> bool:
        return bool(_BEFORE_BLOCK.search(self.source, max(0, self.at - LOOK_BACK), self.at))

    def _at_sign(self, is_fresh: bool) -> bool:
        """An `@` inside code. May a statement start after what it begins?"""
        source, after = self.source, self.at + 1
        if _ESCAPED.match(source, after) and not CONTROL.match(source, after):
            self.keep(after)
            return False
        self.at = after
        if self.starts(b":"):
            self.line()
            return True
        if self.starts(b"<"):  # a template as a value, whose parameter is `item`
            self.write(b"item=>{")
            self.element()
            self.write(b"}")
            return False
        if not is_fresh or CONTROL.match(source, after) or _ASSIGNED.match(source, after):
            return False
        self.rendered()
        return True
