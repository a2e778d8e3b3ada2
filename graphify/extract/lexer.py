"""Tell strings and comments from code where there is no tree, as in text that an edit removed."""

import re
from collections.abc import Iterator
from functools import cache
from typing import Final

from graphify.extract.matches import Matches
from graphify.model.language import Language

_DOUBLE_QUOTED: Final = r'(?P<fence>"{3,}).*?(?:(?P=fence)"*|\Z)|"(?:[^"\\]|\\.?)*+"?'
# An apostrophe that touches a word opens no string: `don't`, C++'s `1'000`, Rust's `<'a, 'b>`.
_SINGLE_QUOTED: Final = (
    r"'''.*?(?:'''|\Z)|(?:(?<![\w')\]\\])|(?<=\b[bfrLuU]))'(?:[^'\\\n]|\\.)*+'(?!\w)"
)
_COMMENTS: Final = {
    "//": r"//[^\n]*|/\*.*?(?:\*/|\Z)",
    "<#": r"<#.*?(?:#>|\Z)",
    "#": r"#[^\n]*",
    "--": r"--[^\n]*",
}


class Lexer:
    """Its settings are the properties of a language's `@lexer` pattern."""

    def __init__(self, matches: Matches, language: Language) -> None:
        settings: dict[str, str | None] = {}
        for match in matches.listed["lexer"]:
            settings |= match.properties
        self.settings = settings
        quotes = [settings.get("strings"), _DOUBLE_QUOTED]
        quotes += [] if "no_single_quotes" in settings else [_SINGLE_QUOTED]
        self._strings = "|".join(each for each in quotes if each)
        markers = {marker[:2] for marker in language.comments}
        ignored = [settings.get("ignored"), *(v for k, v in _COMMENTS.items() if k in markers)]
        self._not_code = "|".join(each for each in [*ignored, self._strings] if each)

    def strings(self, text: bytes, start: int, end: int) -> Iterator[re.Match[bytes]]:
        return compiled(self._strings).finditer(text, start, end)

    def code(self, text: bytes) -> bytes:
        """The text with its strings and comments blanked. Every offset stays the same."""
        return compiled(self._not_code).sub(_blanked, text)


@cache
def compiled(pattern: str) -> re.Pattern[bytes]:
    return re.compile(pattern.encode(), re.DOTALL)


def _blanked(found: re.Match[bytes]) -> bytes:
    return b"\n".join(b" " * len(line) for line in found[0].split(b"\n"))
