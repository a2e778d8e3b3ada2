"""Source that is being mended for a grammar. No edit moves a byte until `finished`."""

import re

_UNREAD = (
    rb"//(?:[^\n\\]|\\.)*|/\*.*?(?:\*/|\Z)"
    rb'|R"([^\s()\\"]{0,16})\(.*?(?:\)\1"|\Z)'
    rb"""|"(?:[^"\\\n]|\\.)*"|'(?<![0-9a-f]')(?:[^'\\\n]|\\.){1,10}'"""
    rb"|#(?:[^\n\\/\"]+|\\.|/\*.*?(?:\*/|\Z)|\"(?:[^\"\\\n]|\\.)*\"|[/\"])*"
)
_BLANKS = bytes(byte if byte == ord("\n") else ord(" ") for byte in range(256))


class Buffer:
    """The source, and beside it the same bytes with only the code left."""

    def __init__(self, source: bytes) -> None:
        self.source = bytearray(source)
        self._insertions: list[tuple[int, bytes]] = []
        self.directives: list[tuple[int, int]] = []
        self.code = bytearray(re.sub(_UNREAD, self._hide, source, flags=re.DOTALL))

    def _hide(self, match: re.Match[bytes]) -> bytes:
        text = match[0]
        if text.startswith(b"#"):
            self.directives.append(match.span())
        elif not text.startswith(b"/"):
            return b'"' + text[1:-1].translate(_BLANKS) + b'"'
        return text.translate(_BLANKS)

    def blank(self, start: int, end: int) -> None:
        self.source[start:end] = self.code[start:end] = self.source[start:end].translate(_BLANKS)

    def put(self, position: int, text: bytes) -> None:
        end = position + len(text)
        self.source[position:end] = self.code[position:end] = text

    def insert(self, position: int, text: bytes) -> None:
        self._insertions.append((position, text))

    def finished(self) -> bytes:
        pieces, done = [], 0
        for position, text in sorted(self._insertions, key=lambda each: each[0]):
            pieces += [bytes(self.source[done:position]), text]
            done = position
        return b"".join([*pieces, self.source[done:]])
