"""The words of the source files that the graph may hold only a part of, or nothing of.

Those are the files with syntax errors, and those that were too large, too deep or too slow to read.
A word may be part of a secret, so only its hash is stored.

The hook reads this too, so it imports nothing slow, not even `re`.
"""

import sqlite3
from collections.abc import Iterable
from zlib import adler32, crc32

WHOLE_FILE = 0  # stands for the line, in a file that was skipped
PARSED_IN_PART = "parsed in part"

_SPELLED = """
SELECT f.path, f.problem, w.lines FROM spellings w CROSS JOIN files f ON f.id = w.file
WHERE w.word IN (?1, ?2) AND (?3 IS NULL OR f.family = ?3) AND (f.has_errors OR f.problem NOT NULL)
"""
# A type is constructed at its constructor, which may have another name. A call that an error
# broke up leaves a loose name, which passes for a use of the function as a value.
_USED = """
SELECT f.path, u.line FROM (
    SELECT e.file, e.line FROM symbols s CROSS JOIN edges e ON e.target = s.key WHERE s.name = ?1
        AND (e.relation != 'references' OR s.kind NOT IN ('function', 'method', 'macro'))
    UNION ALL
    SELECT e.file, e.line FROM symbols s CROSS JOIN symbols c ON c.parent = s.key
        CROSS JOIN edges e ON e.target = c.key WHERE s.name = ?1 AND c.kind = 'constructor'
    UNION ALL
    SELECT file, line FROM unresolved WHERE name = ?1
) u CROSS JOIN files f ON f.id = u.file WHERE f.has_errors
"""
_WORDS = """
SELECT w.word, w.lines FROM files f CROSS JOIN spellings w ON w.file = f.id
WHERE f.path = ? AND f.has_errors
"""

Row = tuple[int, str]  # the columns `word` and `lines`


def row(word: str, lines: Iterable[int], *, ignores_case: bool) -> Row:
    return key_of(word, ignores_case), " ".join(map(str, lines))


def key_of(word: str, ignores_case: bool) -> int:
    """Negative in a language that ignores case."""
    data = (word.lower() if ignores_case else word).encode()
    key = crc32(data) << 31 ^ adler32(data)
    return ~key if ignores_case else key


def insert(db: sqlite3.Connection, file: int, rows: Iterable[Row]) -> None:
    db.executemany("INSERT OR IGNORE INTO spellings VALUES (?,?,?)", ((file, *row) for row in rows))


def has_any(db: sqlite3.Connection, file: int | None = None) -> bool:
    select = "SELECT 1 FROM spellings" + " WHERE file = :file" * (file is not None)
    return db.execute(f"{select} LIMIT 1", {"file": file}).fetchone() is not None


def word_of(name: str) -> str:
    """What is looked up for `valid?`, `#size`, `save:force:` or `Get-Item`; "" for an operator."""
    word = name.lstrip("#~$@").partition(":")[0].rstrip("?!='")
    return word if word.replace("-", "_").isidentifier() else ""


def places_of(db: sqlite3.Connection, name: str, family: str | None) -> list[tuple[str, int, str]]:
    """The path, line and reason of each place that spells a name, where the graph has no use."""
    word = word_of(name)
    spelled = db.execute(_SPELLED, (key_of(word, False), key_of(word, True), family)).fetchall()
    used = uses_of(db, name) if spelled else set()
    return sorted(
        (path, line, problem or PARSED_IN_PART)
        for path, problem, lines in spelled
        for line in map(int, lines.split())
        if (path, line) not in used
    )


def words_in(db: sqlite3.Connection, path: str) -> dict[int, set[int]]:
    """The lines of each word of a file that was parsed in part, by the word's key."""
    return {key: set(map(int, lines.split())) for key, lines in db.execute(_WORDS, (path,))}


def symbol_words(db: sqlite3.Connection, ignores_case: bool) -> dict[int, str]:
    """The word of each symbol's name, by its key."""
    names = db.execute("SELECT DISTINCT name FROM symbols")
    words = (name if name.isidentifier() else word_of(name) for (name,) in names)
    return {key_of(word, ignores_case): word for word in words}


def uses_of(db: sqlite3.Connection, name: str) -> set[tuple[str, int]]:
    """The paths and lines in files with errors where the graph has a use of this name."""
    return set(db.execute(_USED, (name,)))
