"""Read edges in bulk, for what compares or walks whole graphs. lookup.py reads one symbol's."""

import json
from collections.abc import Iterable, Iterator

from graphify.model.graph import AMBIGUOUS, FUNCTION_KINDS
from graphify.store.database import Index

# Each of these gives pairs of keys: one of those asked about, and a symbol that may run it.
_ASKED = "(SELECT value FROM json_each(?))"
_USERS = f"SELECT target, source FROM edges WHERE target IN {_ASKED} AND relation != 'overrides'"
_OVERRIDDEN = (
    f"SELECT source, target FROM edges WHERE source IN {_ASKED} AND relation = 'overrides'"
)
_UNRESOLVED_CALLERS = f"""
SELECT s.key, u.source FROM symbols s JOIN unresolved u ON u.name = s.name
JOIN files a ON a.id = s.file JOIN files b ON b.id = u.file
WHERE s.key IN {_ASKED} AND s.kind != 'constructor' AND a.family = b.family
"""
# A member may run whenever its owner is used, if it is a constructor, a closure, part of a test,
# or never called by name (an operator, a property, a handler).
_OWNERS = f"""
SELECT s.key, s.parent FROM symbols s JOIN symbols p ON p.key = s.parent
JOIN files f ON f.id = s.file
WHERE s.key IN {_ASKED} AND p.kind != 'file' AND (
    s.kind = 'constructor' OR p.kind IN {tuple(sorted(FUNCTION_KINDS))} OR f.role = 'test'
    OR NOT EXISTS (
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
    for select in _USERS, _OVERRIDDEN, _UNRESOLVED_CALLERS, _OWNERS, _CONSTRUCTOR_CALLERS:
        yield from sorted(db.execute(select, (asked,)))


def certain_calls(db: Index) -> set[tuple[str, str]]:
    """The ids of each caller and its callee."""
    ids: dict[int, str] = dict(db.execute("SELECT key, id FROM symbols"))
    select = "SELECT source, target FROM edges WHERE relation = 'calls' AND confidence != ?"
    return {(ids[source], ids[target]) for source, target in db.execute(select, (AMBIGUOUS,))}


def between_files(db: Index, *, load_time_imports: bool = False) -> list[tuple[str, str, int]]:
    """Each file with another that it certainly uses, or only imports, and the first such line.

    Tests, and vendored and generated files, are left out.
    """
    only = "AND e.relation = 'imports' AND NOT e.deferred" if load_time_imports else ""
    select = f"""
        SELECT a.path, b.path, min(e.line) FROM edges e JOIN symbols t ON t.key = e.target
        JOIN files a ON a.id = e.file JOIN files b ON b.id = t.file
        WHERE a.role = 'source' AND b.role = 'source' AND a.id != b.id AND e.confidence != ? {only}
        GROUP BY a.path, b.path
    """
    return db.execute(select, (AMBIGUOUS,)).fetchall()
