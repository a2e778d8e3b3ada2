"""Which of the lines that spell a name the graph accounts for. The others are its mentions.

Invariant: this depends on the name alone, not on which of its symbols is meant.
The hook reads this too, so it imports nothing slow, not even `re`.
"""

import sqlite3
from collections.abc import Iterable, Iterator

from graphify.store import words

DEFINES = "defines"  # stands for the relation, on a symbol's own line

# The names that one spelling finds: `size` is also in `@size`, `size=` and `size:unit:`.
_NAMES = """(
    ?1, ?1 || '?', ?1 || '!', ?1 || '=', ?1 || '$', ?1 || '''',
    '#' || ?1, '$' || ?1, '@' || ?1, '@@' || ?1, '~' || ?1
)"""
_NAMED = f"(name IN {_NAMES} OR name BETWEEN ?1 || ':' AND ?1 || ';')"
# A type is constructed at its constructor, which may have another name.
_KNOWN = f"""
WITH named AS (
    SELECT key, file, line FROM symbols WHERE {_NAMED} AND kind != 'file' AND key NOT IN ({{}})
)
SELECT file, line, key, '{DEFINES}' FROM named
UNION ALL
SELECT e.file, e.line, e.target, e.relation FROM named s CROSS JOIN edges e ON e.target = s.key
UNION ALL
SELECT e.file, e.line, s.key, e.relation
FROM named s CROSS JOIN symbols c ON c.parent = s.key CROSS JOIN edges e ON e.target = c.key
WHERE c.kind = 'constructor'
UNION ALL
SELECT i.file, i.line, i.target, iif(i.is_export, 'exports', 'imports')
FROM named s CROSS JOIN imported i ON i.target = s.key
UNION ALL
SELECT file, line, target, relation FROM generated WHERE {_NAMED}
"""
_UNRESOLVED = f"""
SELECT file, line, source, 'calls' AS relation, name FROM unresolved WHERE {_NAMED}
UNION ALL
SELECT file, line, source, relation, name FROM unresolved_accesses WHERE {_NAMED}
"""
_UNRESOLVED_IN_ORDER = f"""
SELECT path, line, source, relation, name FROM (
    SELECT DISTINCT * FROM ({_UNRESOLVED})
) CROSS JOIN files f ON f.id = file ORDER BY role != 'source', path, line, relation, name, source
"""
_ENCLOSING = """
SELECT qualified_name FROM symbols
WHERE file = (SELECT id FROM files WHERE path = ?1) AND line <= ?2 AND end_line >= ?2
    AND kind != 'file'
ORDER BY line DESC, end_line, id LIMIT 1
"""
_FILES = """
SELECT t.id, t.path, t.kind, t.role, f.id
FROM texts t LEFT JOIN files f ON f.path = t.path WHERE t.id IN ({})
"""


class Spelled:
    """A text file, and the lines on which it spells a name."""

    __slots__ = "file", "kind", "lines", "path", "role"

    def __init__(
        self, path: str, kind: str, role: str, file: int | None, lines: words.Lines
    ) -> None:
        self.path, self.kind, self.role = path, kind, role
        self.file = file  # its id in `files`, if it has one
        self.lines = lines


def spelled(db: sqlite3.Connection, spelling: str, most: int = 0) -> list[Spelled]:
    lines = words.lines_of(db, spelling, most)
    rows = db.execute(_FILES.format(",".join(map(str, lines)))) if lines else ()
    return [Spelled(path, kind, role, file, lines[id]) for id, path, kind, role, file in rows]


def known(
    db: sqlite3.Connection, spelling: str, but: Iterable[int]
) -> Iterator[tuple[int, int, int, str]]:
    """The file, line, symbol and relation of each definition and use of a symbol so spelled."""
    return db.execute(_KNOWN.format(",".join(map(str, but))), (spelling,))


def unresolved(db: sqlite3.Connection, spelling: str) -> Iterator[tuple[str, int, int, str, str]]:
    """The path, line, source, relation and name of each unresolved call or access so spelled."""
    return db.execute(_UNRESOLVED_IN_ORDER, (spelling,))


def enclosing(db: sqlite3.Connection, path: str, line: int) -> str:
    """The qualified name of the innermost symbol around a line, or ""."""
    row = db.execute(_ENCLOSING, (path, line)).fetchone()
    return row[0] if row else ""


def drop_accounted(db: sqlite3.Connection, spelling: str, files: list[Spelled]) -> None:
    """Leave only the mentions among the lines."""
    lines = {each.file: each.lines for each in files}
    for select in _KNOWN.format(""), _UNRESOLVED:
        for file, line in db.execute(f"SELECT file, line FROM ({select})", (spelling,)):
            if file in lines:
                lines[file].pop(line, None)


def count(db: sqlite3.Connection, name: str) -> int:
    spelling = words.spelling_of(name)
    return count_among(db, spelling, spelled(db, spelling))


def count_among(db: sqlite3.Connection, spelling: str, files: list[Spelled]) -> int:
    if files:
        drop_accounted(db, spelling, files)
    return sum(len(each.lines) for each in files)
