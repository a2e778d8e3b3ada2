"""The text of a string literal, for the frameworks that take names as strings.

Invariant: facts are stored, so a text is kept only if it reads like a name or a path, and is not
given to something that is named like a secret.
"""

import re
from functools import lru_cache
from typing import Final

_LONGEST: Final = 124  # bytes, with the quotes
# One with `$` or `#{` is interpolated. Ruby's `:name` and `name:` have no quotes.
_LITERAL: Final = re.compile(
    rb"""[rRuU@:]?(["'`])([\w ./:@*,#<>{}\[\]?!=+~-]+)\1|:?(@?\w+[?!=]?)"""
)
_PROSE_OR_ADDRESS: Final = re.compile(rb"[^,] .*[^,] |://|#\{")
_WORDS: Final = rb"(?:[A-Z]?[a-z]++|[A-Z]+(?=[A-Z][a-z]{2}|[^A-Za-z]|\Z))*+"
_NAME_LIKE: Final = re.compile(rb"(?:%s(?:\d{1,4}+%s)?+(?:[\W_]++|\Z))*+" % (_WORDS, _WORDS))
_GIVEN_TO_SECRET: Final = re.compile(
    rb"""(?:(?i:pass(?:word|wd|phrase)?|pwd|secret|token|credentials?|salt"""
    rb"""|(?:api|secret|private|access)_?key)|[A-Z]_KEY)"""
    rb"""(?:["'\]]*\s*(?::\s*\w+\s*)?(?:[=:!]+>?|\|\||\?\?|or\b|\()|(?<=[A-Z])["']\s*,)\s*\Z"""
)
_SECRET_WORD: Final = re.compile(rb"pass|pwd|secret|token|credential|salt|key")  # a quick test
_QUOTES: Final = b"\"'`"
_LONGEST_LEAD: Final = 40


def string_text(data: bytes, start: int, end: int) -> str:
    """Of the literal between two positions, or "" if it is not to be kept."""
    text = _name_in(data[start:end]) if end - start <= _LONGEST else ""
    if text and data[end - 1] in _QUOTES:
        lead = data[max(0, start - _LONGEST_LEAD) : start]
        if _SECRET_WORD.search(lead.lower()) and _GIVEN_TO_SECRET.search(lead):
            return ""
    return text


@lru_cache(maxsize=4096)
def _name_in(literal: bytes) -> str:
    found = _LITERAL.fullmatch(literal)
    if found is None:
        return ""
    if found[3]:
        return found[3].decode()
    is_name = not _PROSE_OR_ADDRESS.search(found[2]) and _NAME_LIKE.fullmatch(found[2])
    return found[2].decode() if is_name else ""
