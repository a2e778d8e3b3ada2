"""The index of the words of every text file: on which lines a name is spelled.

Invariant: a word is stored only as its hash, so nothing here can be read as text. Two words may
share a hash, which adds a line to an answer and never loses one.

A file has a row for each bucket of hashes. So an edit replaces a few rows, and a lookup scans one
bucket, less the blocks of files that lack the hash.

The hook reads this too, so it imports nothing slow, not even `re`.
"""

import sqlite3
from collections.abc import Iterable, Iterator
from itertools import repeat
from struct import pack, unpack_from
from zlib import crc32

from graphify.model.words import BUCKETS, FOLDED, LINE_STEP, SUFFIXES, Row

_FILE_BITS = 32  # a row's id is its bucket, and then its file
_BLOCK = 64  # files

_HAVING = "id >= ? AND id < ? AND (instr(hashes, ?) OR instr(hashes, ?))"

Lines = dict[int, int]  # each line's context (see model/words.py)


def _pack(numbers: list[int]) -> bytes:
    return pack(f"<{len(numbers)}I", *numbers)


def insert(db: sqlite3.Connection, text: int, rows: Iterable[Row]) -> None:
    values = [(bucket << _FILE_BITS | text, *columns) for bucket, *columns in rows]
    db.executemany("INSERT INTO words VALUES (?,?,?,?)", values)


def delete(db: sqlite3.Connection, text: int) -> None:
    ids = [(bucket << _FILE_BITS | text,) for bucket in range(BUCKETS)]
    db.executemany("DELETE FROM words WHERE id = ?", ids)


def summarise(db: sqlite3.Connection, texts: Iterable[int]) -> None:
    """Renew the blocks of the files that were inserted or deleted."""
    starts = sorted({text - text % _BLOCK for text in texts})
    select = "SELECT hashes FROM words WHERE id >= ? AND id < ?"
    for id in (bucket << _FILE_BITS | start for bucket in range(BUCKETS) for start in starts):
        joined = b"".join([hashes for (hashes,) in db.execute(select, (id, id + _BLOCK))])
        distinct = list(set(unpack_from(f"<{len(joined) // 4}I", joined)))
        db.execute("REPLACE INTO word_blocks VALUES (?,?)", (id, _pack(distinct)))


def spelling_of(name: str) -> str:
    """What is searched for a symbol's name, or "" for an operator or a number.

    `@size` may be written `:size`, `name=` is called as `x.name = 1`, and the parts of the selector
    `save:force:` stand apart.
    """
    sign = name.removeprefix("operator")  # C++: `operator==`, `operator bool`
    if sign not in (name, "") and (sign[0] == " " or not any(map(_is_letter, sign))):
        return ""
    if name == "this[]" or name.startswith(("implicit operator ", "explicit operator ")):  # C#
        return ""
    word = (name.partition(":")[0] if name.endswith(":") else name).lstrip("#~$@").rstrip("='")
    return word if _terms(word) else ""


def is_exact(spelling: str) -> bool:
    """Does the index alone tell its lines? For `app.debug` it gives those with both words."""
    return _terms(spelling) == [spelling]


def lines_of(db: sqlite3.Connection, spelling: str, most: int = 0) -> dict[int, Lines]:
    """By the id in `texts`. With `most`, it may stop once it has that many lines."""
    terms = _terms(spelling)
    if not terms:
        return {}
    found = _lines_of_term(db, terms[0], most if len(terms) == 1 else 0)
    for term in terms[1:]:
        also = _lines_of_term(db, term, 0) if found else {}
        found = {
            text: common
            for text in found.keys() & also.keys()
            if (common := {n: context for n, context in found[text].items() if n in also[text]})
        }
    return found


def _terms(spelling: str) -> list[str]:
    """The stored words that a line must have: `Get-Item` and `valid?` are one each."""
    terms: list[str] = []
    for chunk in "".join(c if _is_letter(c) or c == "-" else f"{c} " for c in spelling).split():
        mark = "" if _is_letter(chunk[-1]) else chunk[-1]
        words = chunk.removesuffix(mark).split("-")
        pairs = [f"{a}-{b}" for a, b in zip(words, words[1:], strict=False) if a and b]  # noqa: RUF007
        if mark and mark in SUFFIXES and words[-1]:
            terms += [*pairs, words[-1] + mark]
        else:
            terms += pairs or [word for word in words if word and not word.encode().isdigit()]
    return list(dict.fromkeys(terms))


def _is_letter(char: str) -> bool:
    return char.isalnum() or char == "_"


def _lines_of_term(db: sqlite3.Connection, term: str, most: int) -> dict[int, Lines]:
    forms = term.encode(), (term.lower() + FOLDED).encode()
    needles = [_pack([crc32(form)]) for form in forms]
    found: dict[int, Lines] = {}
    total = 0
    for bucket in {sum(form) % BUCKETS for form in forms}:
        for id, *columns in _rows_having(db, bucket, needles):
            # Of two contexts on one line, the lower comes last, and stays.
            if places := sorted(_places(needles, *columns), reverse=True):
                lines = dict(map(divmod, places, repeat(LINE_STEP)))
                text = id - (bucket << _FILE_BITS)
                found[text] = found[text] | lines if text in found else lines
                total += len(lines)
            if 0 < most <= total:
                return found
    return found


def _rows_having(db: sqlite3.Connection, bucket: int, needles: list[bytes]) -> Iterator[Row]:
    """Each has its id in the bucket's place."""
    span = bucket << _FILE_BITS, (bucket + 1) << _FILE_BITS
    for (id,) in db.execute(f"SELECT id FROM word_blocks WHERE {_HAVING}", (*span, *needles)):
        yield from db.execute(f"SELECT * FROM words WHERE {_HAVING}", (id, id + _BLOCK, *needles))


def _places(needles: list[bytes], hashes: bytes, ends: bytes, places: bytes) -> list[int]:
    form, width = ("H", 2) if len(ends) < len(hashes) else ("I", 4)
    found: list[int] = []
    for needle in needles:
        at = -1
        while (at := hashes.find(needle, at + 1)) >= 0:
            if at % 4 == 0:
                start, end = unpack_from(f"<2{form}", bytes(width) + ends, at // 4 * width)
                found += unpack_from(f"<{end - start}{form}", places, start * width)
    return found
