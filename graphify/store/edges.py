"""Read edges in bulk, for what compares or walks whole graphs. lookup.py reads one symbol's."""

import json
from collections import Counter
from collections.abc import Iterable, Iterator

from graphify.model.graph import AMBIGUOUS, DATA_KINDS, FUNCTION_KINDS
from graphify.store.database import Index

# Each of these gives pairs of keys: one of those asked about, and a symbol that may run it.
_ASKED = "(SELECT value FROM json_each(?))"
_USERS = f"SELECT target, source FROM edges WHERE target IN {_ASKED} AND relation != 'overrides'"
_OVERRIDDEN = (
    f"SELECT source, target FROM edges WHERE source IN {_ASKED} AND relation = 'overrides'"
)
_UNRESOLVED_CALLERS, _UNRESOLVED_READERS = (
    f"""
    SELECT s.key, u.source FROM symbols s JOIN {table} u ON u.name = s.name
    JOIN files a ON a.id = s.file JOIN files b ON b.id = u.file
    WHERE s.key IN {_ASKED} AND s.kind != 'constructor' AND a.family = b.family
    """
    for table in ("unresolved", "unresolved_accesses")
)
_DATA = tuple(sorted(DATA_KINDS))
# An initialiser runs when its file or type is loaded, whether or not its variable is read.
_LOADERS = f"""
SELECT e.target, s.parent FROM edges e JOIN symbols s ON s.key = e.source
WHERE e.target IN {_ASKED} AND e.relation = 'calls' AND s.kind IN {_DATA}
"""
# A member may run whenever its owner is used, if it is a constructor, a closure, part of a test,
# or never used by name (an operator, a handler, a setting). A library may read any field.
_OWNERS = f"""
SELECT s.key, s.parent FROM symbols s JOIN symbols p ON p.key = s.parent
JOIN files f ON f.id = s.file
WHERE s.key IN {_ASKED} AND (p.kind != 'file' OR s.kind IN {_DATA}) AND (
    s.kind IN ('constructor', 'field') OR p.kind IN {tuple(sorted(FUNCTION_KINDS))}
    OR f.role = 'test' OR NOT EXISTS (
        SELECT 1 FROM edges WHERE target = s.key AND source != s.key AND relation != 'overrides'
    )
)
"""
_CONSTRUCTOR_CALLERS = f"""
SELECT s.parent, e.source FROM symbols s JOIN edges e ON e.target = s.key
WHERE s.parent IN {_ASKED} AND s.kind = 'constructor' AND e.relation = 'calls'
"""


def possible_users(db: Index, keys: Iterable[int]) -> Iterator[tuple[int, int]]:
    """Pairs of keys: one of these symbols, and one through which it may run, however unlikely."""
    asked = json.dumps(list(keys))
    by_name = _UNRESOLVED_CALLERS, _UNRESOLVED_READERS
    for select in _USERS, _OVERRIDDEN, *by_name, _LOADERS, _OWNERS, _CONSTRUCTOR_CALLERS:
        yield from sorted(db.execute(select, (asked,)))


def has_symbol(db: Index, key: int) -> bool:
    return db.execute("SELECT 1 FROM symbols WHERE key = ?", (key,)).fetchone() is not None


def importers_of(db: Index, key: int) -> list[str]:
    select = """
        SELECT DISTINCT path FROM edges JOIN files f ON f.id = file
        WHERE target = ? AND relation = 'imports' ORDER BY path
    """
    return [path for (path,) in db.execute(select, (key,))]


def used_by(db: Index, path: str) -> Counter[int]:
    """How often a file names each symbol, in its imports too."""
    select = """
        SELECT target, count(*) FROM (
            SELECT file, target FROM edges UNION ALL SELECT file, target FROM imported
        ) WHERE file = (SELECT id FROM files WHERE path = ?) GROUP BY target
    """
    return Counter(dict(db.execute(select, (path,)).fetchall()))


def certain_calls(db: Index) -> set[tuple[str, str]]:
    """The ids of each caller and its callee."""
    ids: dict[int, str] = dict(db.execute("SELECT key, id FROM symbols"))
    select = "SELECT source, target FROM edges WHERE relation = 'calls' AND confidence != ?"
    return {(ids[source], ids[target]) for source, target in db.execute(select, (AMBIGUOUS,))}


def between_files(db: Index, *, load_time_imports: bool = False) -> list[tuple[str, str, int]]:
    """Each file with another that it certainly uses, or only imports, and the first such line.

    Tests, vendored and generated files, and what a file is only handed, are left out.
    """
    only = "AND e.relation = 'imports' AND NOT e.deferred" if load_time_imports else ""
    select = f"""
        SELECT a.path, b.path, min(e.line) FROM edges e JOIN symbols t ON t.key = e.target
        JOIN files a ON a.id = e.file JOIN files b ON b.id = t.file
        WHERE a.role = 'source' AND b.role = 'source' AND a.id != b.id AND e.confidence != ?
            AND e.stage = 0 {only}
        GROUP BY a.path, b.path
    """
    return db.execute(select, (AMBIGUOUS,)).fetchall()
