"""Find the constants that `#define` makes, and each `#if`, which the parser never sees."""

import re
from collections.abc import Iterator
from typing import Final, NamedTuple

_DIRECTIVE: Final = re.compile(
    rb"#[ \t]*+(?:define[ \t]++(?P<name>[A-Za-z_]\w{0,200}+)(?![\w(])|(?:el)?if(?:n?def)?\b)"
    rb"(?P<body>(?:[^\n\\]++|\\\r?\n?)*+)"
)
_NO_VALUE: Final = re.compile(
    rb";|\A[\s\\]*+(?:\Z|__attribute__|__declspec|\[\[|(?:extern|static|inline|do)\b)"
)
_OPENS_STRING: Final = re.compile(rb"""[\s\\]*+["']""")
# A member, a tag or a qualified name is matched with what precedes it, and so left out.
_NAME: Final = re.compile(rb"((?:\.|->|::|#|\b(?:struct|union|enum)\b)[ \t]*+)?\b([A-Za-z_]\w*+)")


class Directive(NamedTuple):
    name: str  # of the constant, or "" for a condition
    start: int
    end: int
    row: int
    body: bytes  # with its strings and comments blanked

    def names(self) -> Iterator[tuple[str, int]]:
        """Those that its body reads, each with its line."""
        line, counted = self.row + 1, 0
        for word in _NAME.finditer(self.body):
            line, counted = line + self.body.count(b"\n", counted, word.start()), word.start()
            if word[1] is None and word[2] != b"defined":
                yield word[2].decode(), line


def directives_in(text: bytes, code: bytes) -> Iterator[Directive]:
    """The conditions, and the macros with a value and no parameters.

    `code` is the text with its strings and comments blanked.
    """
    row = counted = 0
    for found in _DIRECTIVE.finditer(code):
        name, body, start = found["name"] or b"", found["body"], found.start()
        is_string = not body.strip(b" \t\r\n\\") and _OPENS_STRING.match(text, found.start("body"))
        if not name or is_string or not (_NO_VALUE.search(body) or body.strip() == name):
            row, counted = row + code.count(b"\n", counted, start), start
            yield Directive(name.decode(), start, found.end(), row, body)
