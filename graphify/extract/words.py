"""Find the lines on which each word of a text stands, in code, in strings and in comments.

No grammar is used, so it serves any text file. A word is a run of letters, digits and underscores,
as for `grep -w`. store/words.py says how a name is looked up.
"""

import re
from functools import cache
from struct import pack
from typing import Final
from zlib import crc32

from graphify.discover.file_types import FileType
from graphify.model.words import BUCKETS, COMMENT, FOLDED, IN_CODE, LINE_STEP, STRING, SUFFIXES, Row

_MARKS: Final = b"-" + SUFFIXES.encode()
_KEPT: Final = bytes(
    c if c > 127 or chr(c).isalnum() or c in b"_\n" + _MARKS else 32 for c in range(256)
)
_OTHER_PUNCTUATION: Final = re.compile(r"[^\x00-\x7f\w]")
_PART: Final = re.compile(rb"([^%s]+)([%s]*)" % (re.escape(_MARKS), re.escape(_MARKS)))
_MARKED: Final = re.compile(rb" ([^ %s]*+[^ ]++)" % re.escape(_MARKS))


def places_of_words(text: bytes, type: FileType) -> dict[bytes, list[int]]:
    """Each word's places, in no order. model/words.py says what a place is."""
    if not text.isascii():
        text = _OTHER_PUNCTUATION.sub(" ", text.decode()).encode()
    pieces = _lexer(type).split(text) if type.comments else [text]
    quotes = tuple(quote.encode() for quote in type.quotes)
    places: dict[bytes, list[int]] = {}
    line, code = LINE_STEP, b""
    for at, piece in enumerate(pieces):
        context = IN_CODE
        if at % 2:
            is_string = piece.startswith(quotes) and not _is_docstring(code, piece)
            context = STRING if is_string else COMMENT
        elif piece.strip():
            code = piece
        place = line + context - LINE_STEP
        for part in piece.translate(_KEPT).split(b"\n"):
            place += LINE_STEP
            for word in part.split():
                if (known := places.get(word)) is None:
                    places[word] = [place]
                else:
                    known.append(place)
        line = place - context
    _split_at_marks(places)
    if type.ignores_case:
        _add_folded(places)
    return places


def rows_of(places: dict[bytes, list[int]]) -> list[Row]:
    """As store/words.py keeps them. This is here because this package is compiled."""
    buckets: list[list[bytes]] = [[] for _ in range(BUCKETS)]
    for word in places:
        if not word.isdigit():
            total = 0
            for at in range(len(word)):
                total += word[at]
            buckets[total % BUCKETS].append(word)
    return [_row(number, words, places) for number, words in enumerate(buckets) if words]


def _row(bucket: int, words: list[bytes], places: dict[bytes, list[int]]) -> Row:
    ends: list[int] = []
    joined: list[int] = []
    for word in words:
        joined.extend(places[word])
        ends.append(len(joined))
    form = "H" if max(len(joined), max(joined)) < 1 << 16 else "I"
    hashes = pack(f"<{len(words)}I", *map(crc32, words))
    return (
        bucket,
        hashes,
        pack(f"<{len(ends)}{form}", *ends),
        pack(f"<{len(joined)}{form}", *joined),
    )


@cache
def _lexer(type: FileType) -> re.Pattern[bytes]:
    """Captures a comment or a string. Closers are optional, so that no text is scanned twice."""
    forms = []
    for comment in type.comments:
        opener, _, closer = comment.partition(" ")
        if closer:
            forms.append(rf"{re.escape(opener)}.*?(?:{re.escape(closer)}|\Z)")
        else:
            # Only after a space, or `$#`, `a#b` and `http://` would open one.
            start = re.escape(comment)
            forms.append(rf"{start}(?<![^\s;]{start})[^\n]*+")
    for quote in type.quotes:
        mark = quote[0]
        if len(quote) == 3:
            forms.append(rf"{quote}(?:[^{mark}\\]++|\\.|{mark}(?!{mark}{mark}))*+(?:{quote})?")
        else:
            end = "" if quote == "`" else r"\n"
            forms.append(rf"{mark}(?:[^{mark}\\{end}]++|\\.)*+{mark}?")
    return re.compile(f"({'|'.join(forms)})".encode(), re.DOTALL)


def _is_docstring(before: bytes, string: bytes) -> bool:
    """Python: triple quotes that open a file or a block. Elixir: `@doc` and `@moduledoc`."""
    if not string.startswith((b'"""', b"'''")):
        return False
    code = before[-200:].rstrip(b"r").rstrip()
    return not code or code.endswith((b":", b"doc"))


def _split_at_marks(places: dict[bytes, list[int]]) -> None:
    """`Get-Item` also spells `Get` and `Item`, and `valid?` also `valid`.

    Of a longer chain such as `X-Api-Key`, each pair of neighbours is kept.
    """
    marked = _MARKED.findall(b" " + b" ".join(places))
    for token, found in [(each, places.pop(each)) for each in marked]:
        joined = b""
        for word, marks in _PART.findall(token):
            terms = [word]
            if joined:
                terms.append(joined + word)
            if marks and not marks.startswith(b"-"):
                terms.append(word + marks[:1])
            joined = word + marks if marks == b"-" else b""
            for term in terms:
                places.setdefault(term, []).extend(found)


def _add_folded(places: dict[bytes, list[int]]) -> None:
    for word, found in list(places.items()):
        folded = (word.decode().lower() + FOLDED).encode()
        places.setdefault(folded, []).extend(p for p in found if p % LINE_STEP != COMMENT)
