"""Translate a template into the body of one closure, so that its variables are no globals."""

import re

from graphify.languages.blade import directives
from graphify.languages.blade.directives import DIRECTIVE, GATE
from graphify.languages.blade.scanner import Piece, Scanner, Span
from graphify.syntax.edits import Edit, Edited, Parse
from graphify.syntax.repairs import Rewrite

_DEEPEST = 64  # blocks
_MOST_LOCALS = 32  # that are passed on to an included view
_ASSIGNED = re.compile(rb"\$(\w++)\s*+(?:\?\?)?=(?![=>])")
_QUOTED = re.compile(rb"""\s*+['"]?([\w\\. -]*+)['"]?\s*+(?:,\s*+['"]?([\w\\.-]++))?""")
_STRING_OR_COMMENT = re.compile(
    rb""""(?:[^"\\]|\\.)*+"?|'(?:[^'\\]|\\.)*+'?|/\*.*?(?:\*/|\Z)|((?://|\#(?!\[))[^\n]*+)""",
    re.DOTALL,
)


class _Translation:
    def __init__(self, source: bytes, parse: Parse) -> None:
        self._source, self._parse = source, parse
        self._edits: list[Edit] = []
        self._done = 0  # all before this is translated
        self._pending = [b"<?php function(){"]  # takes the place of the markup since
        self._reached = 0  # the line ends before this are among `_pending`
        self._blocks: list[tuple[str, list[bytes]]] = []  # each "if", "else" or "loop", with names
        self._assigned: list[bytes] = []

    def run(self) -> list[Edit]:
        for piece in Scanner(self._source).pieces():
            self._reach(piece.start)
            self._piece(piece)
        self._reach(len(self._source.rstrip(b"\n")))
        self._write(b"}" * len(self._blocks), b"};")
        self._keep((len(self._source), len(self._source)))
        return self._edits

    def _write(self, *parts: bytes | Span | None) -> None:
        for part in parts:
            if isinstance(part, bytes):
                self._pending.append(part)
            elif part is not None:
                self._keep(self._without_last_comment(part))

    def _reach(self, position: int) -> None:
        self._pending.append(b"\n" * self._source.count(b"\n", self._reached, position))
        self._reached = max(self._reached, position)

    def _keep(self, code: Span) -> None:
        self._reach(code[0])
        self._edits.append((self._done, code[0], b"".join(self._pending)))
        self._pending, self._done, self._reached = [], code[1], code[1]

    def _without_last_comment(self, code: Span) -> Span:
        """`<?php // moored ?>` would hide the rest of its line."""
        for found in _STRING_OR_COMMENT.finditer(self._source, *code):
            if found[1] and found.end() == code[1]:
                return code[0], found.start()
        return code

    def _text(self, code: Span | None) -> bytes:
        return self._source[code[0] : code[1]] if code else b""

    def _piece(self, piece: Piece) -> None:
        kind, code = piece.kind, piece.code
        if kind == "directive":
            self._directive(piece.name, code)
        elif kind == "tag":
            self._write(DIRECTIVE, b"includeTag('%b',[" % piece.name)
        elif kind == "end of tag":
            self._write(b"]);")
        elif kind == "php":
            self._statements(code)
        elif not self._text(code).strip():
            return
        elif kind == "attribute":
            key = b"'%b'=>" % re.sub(rb"\W", b"", piece.name) if piece.name else b""
            self._write(key, code, b",")
        else:
            self._write(b"echo ", code, b";")

    def _statements(self, code: Span | None) -> None:
        self._assigned += _ASSIGNED.findall(self._text(code))
        self._write(code, b";")

    def _directive(self, written: bytes, code: Span | None) -> None:
        name = written.lower()
        if name.startswith(b"end"):
            self._close(name[3:])
        elif name.startswith(b"else") or (name == b"empty" and code is None):
            self._otherwise(name, code)
        elif name in directives.CONDITIONS:
            self._open("if", [], b"if(", *self._test(name, code), b")")
        elif name in directives.BARE or (code is None and name in directives.PLAIN):
            return
        elif code is None or not self._is_known(name):
            self._custom(written, code)
        elif name in directives.LOOPS:
            names = re.findall(rb"\$(\w+)", self._text(code).rpartition(b" as ")[2])
            self._open("loop", names, directives.LOOPS[name], b"(", code, b")")
        elif name in directives.INCLUDES:
            self._write(DIRECTIVE, directives.INCLUDES[name], b"(", self._locals(), code, b");")
        elif name in directives.CALLS:
            self._write(directives.CALLS[name], code, b");")
        elif name == b"php":
            self._statements(code)
        elif name in (b"inject", b"use"):
            self._name(name, code)
        else:
            self._write(b"[", code, b"];")

    def _is_known(self, name: bytes) -> bool:
        tables = directives.LOOPS, directives.INCLUDES, directives.CALLS, directives.PLAIN
        return name in (b"inject", b"php", b"use") or any(name in each for each in tables)

    def _test(self, name: bytes, code: Span | None) -> tuple[bytes | Span | None, ...]:
        if not self._text(code).strip():
            return (b"0",)
        if name in directives.CHECKS:
            return GATE, code, b")"
        if name in (b"if", b"unless"):
            return b"(" if name == b"if" else b"!(", code, b")"
        return b"%b(" % name if name in (b"empty", b"isset") else b"array(", code, b")"

    def _open(self, kind: str, names: list[bytes], *head: bytes | Span | None) -> None:
        is_nested = len(self._blocks) < _DEEPEST
        self._write(*head, b"{" if is_nested else b";")
        self._blocks += [(kind, names)] * is_nested

    def _close(self, name: bytes) -> None:
        """Only what matches, so that the braces balance whatever is written."""
        innermost = self._blocks[-1][0] if self._blocks else ""
        is_loop = innermost == "loop"
        if innermost and name in (directives.LOOPS if is_loop else directives.CONDITIONS):
            self._blocks.pop()
            self._write(b"}")

    def _otherwise(self, name: bytes, code: Span | None) -> None:
        innermost = self._blocks[-1][0] if self._blocks else ""
        test = self._test(name[4:], code)
        if name == b"empty":
            self._write(b"}{" if innermost == "loop" else b"")
        elif innermost != "if":  # of a custom condition
            self._write(*test, b";")
        elif name == b"else":
            self._blocks[-1] = "else", []
            self._write(b"}else{")
        else:
            self._write(b"}elseif(", *test, b"){")

    def _locals(self) -> bytes:
        names = self._assigned[-_MOST_LOCALS:] + [x for _, each in self._blocks for x in each[:4]]
        return b"compact(%b)," % b",".join(
            b"'%b'" % x for x in dict.fromkeys(names[-_MOST_LOCALS:])
        )

    def _name(self, directive: bytes, code: Span) -> None:
        """`@inject('tides', 'App\\Tides')`, and `@use('App\\Boat', 'Craft')`."""
        text = self._text(code)
        found = _QUOTED.match(text)
        assert found is not None
        first, second = (x.replace(b"\\\\", b"\\").strip(b"\\ ") for x in found.groups(b""))
        if directive == b"use":
            if re.fullmatch(rb"(?:function |const )?\w+(?:\\\w+)*", first) and b"{" not in text:
                self._write(b"use ", first, b" as " * bool(second), second, b";")
        elif re.fullmatch(rb"\w+", first):
            self._assigned.append(first)
            if b"\\" in second and b"::" not in text:
                self._write(b"$%b=\\app(\\%b::class);" % (first, second))
            elif b"," in text:
                self._write(b"$%b=\\app(" % first, (code[0] + text.index(b",") + 1, code[1]), b");")

    def _custom(self, name: bytes, code: Span | None) -> None:
        """It may be no directive at all, as `@media (min-width: 40em)` is not."""
        text = self._text(code)
        is_code = bool(text) and not self._parse("php", b"<?php f(0,%b);" % text).has_error
        self._write(DIRECTIVE, b"customDirective('%b'," % name, code if is_code else None, b");")


def _translate(text: Edited, parse: Parse) -> Edited:
    return text.apply(_Translation(text.source, parse).run())


PREPARE = (
    Rewrite("a template", example=b"<p>{{ pennant() }}</p>", rule=_translate, is_silent=True),
)
