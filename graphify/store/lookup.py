"""Look up single symbols and their edges, without loading the graph.

Symbols are handled by their keys, and become `Symbol` records only when they are shown.
"""

from collections.abc import Collection, Iterable
from typing import Any, NamedTuple

from msgspec import Struct

from graphify.model.graph import AMBIGUOUS, DATA_KINDS, EXTRACTED, Symbol
from graphify.store.database import Index
from graphify.store.errors import DatabaseError

IS_DATA = f"kind IN {tuple(sorted(DATA_KINDS))}"  # of a row of `symbols`

_LAST = "\U0010ffff"
_SYMBOLS = """
SELECT s.key, s.id, s.name, s.qualified_name, s.kind, f.path, s.line, s.end_line,
    coalesce(p.id, ''), s.signature, s.doc, s.public, s.parent, f.role, f.family
FROM symbols s JOIN files f ON f.id = s.file LEFT JOIN symbols p ON p.key = s.parent
"""
_LINKS = """
SELECT f.path, e.line, e.source, e.target, e.relation, e.confidence, e.receiver, e.mechanism
FROM edges e JOIN files f ON f.id = e.file
"""
_GAPS = """
SELECT DISTINCT f.path, u.line, u.name, u.source, f.family
FROM unresolved u JOIN files f ON f.id = u.file
"""
_ACCESS_GAPS = """
SELECT DISTINCT f.path, u.line, u.name, u.source, f.family, u.relation
FROM unresolved_accesses u JOIN files f ON f.id = u.file
"""
_USERS = f"""
SELECT count(DISTINCT iif(s.{IS_DATA}, s.parent, s.key))
FROM edges e CROSS JOIN symbols s ON s.key = e.source
WHERE e.confidence != ?1 AND e.target IN
    (SELECT ?2 UNION SELECT key FROM symbols WHERE parent = ?2 AND kind = 'constructor')
"""
_IMPORTED = """
SELECT DISTINCT f.path, i.line, s.key, i.target, iif(i.is_export, 'exports', 'imports'), ?, NULL, ''
FROM imported i JOIN files f ON f.id = i.file
    JOIN symbols s ON s.file = i.file AND s.kind = 'file' AND s.line <= 1
"""


class Link(NamedTuple):
    """One site of an edge. Links sort by their place in the source."""

    path: str
    line: int
    source: int
    target: int
    relation: str
    confidence: str
    receiver: int | None  # see the schema
    mechanism: str = ""

    @property
    def is_certain(self) -> bool:
        return self.confidence != AMBIGUOUS


class Gap(NamedTuple):
    """A call, read or write whose target is not known."""

    path: str
    line: int
    name: str
    source: int
    family: str
    relation: str = "calls"


class _Entry(Struct, gc=False):
    symbol: Symbol
    parent: int | None
    role: str
    family: str


class Reader:
    """Reads one unchanging view of the index, and remembers the symbols that it has read."""

    def __init__(self, db: Index) -> None:
        self.db = db
        self._entries: dict[int, _Entry] = {}
        self._keys_by_id: dict[str, int] = {}
        self._users: dict[int, int] = {}

    def key_of(self, symbol: Symbol) -> int:
        """The key of a symbol that came from this reader."""
        return self._keys_by_id[symbol.id]

    def symbol(self, key: int) -> Symbol:
        return self._entry(key).symbol

    def symbols(self, keys: Iterable[int]) -> list[Symbol]:
        return [self.symbol(key) for key in keys]

    def parent(self, key: int) -> int | None:
        return self._entry(key).parent

    def is_data(self, key: int) -> bool:
        return self._entry(key).symbol.kind in DATA_KINDS

    def role(self, key: int) -> str:
        return self._entry(key).role

    def family(self, key: int) -> str:
        return self._entry(key).family

    def place(self, key: int) -> tuple[str, int, str]:
        """Sorts symbols as they stand in the source."""
        symbol = self.symbol(key)
        return symbol.path, symbol.line, symbol.id

    def generated(self, name: str) -> dict[int, set[tuple[str, int]]]:
        """The symbols that a generated member of some name reaches, each with the places."""
        select = "SELECT target, path, line FROM generated JOIN files ON id = file WHERE name = ?"
        found: dict[int, set[tuple[str, int]]] = {}
        for target, path, line in self.db.execute(select, (name,)):
            found.setdefault(target, set()).add((path, line))
        return found

    def entry_points(self, key: int) -> list[tuple[str, str]]:
        """The frameworks that call a symbol, each with what it is to them."""
        select = "SELECT framework, kind FROM entry_points WHERE symbol = ?"
        return self.db.execute(select, (key,)).fetchall()

    def load(self, keys: Iterable[int]) -> None:
        """Read symbols that are about to be needed, which is quicker than one at a time."""
        if missing := ",".join(map(str, set(keys).difference(self._entries))):
            self._remember(self.db.execute(f"{_SYMBOLS} WHERE s.key IN ({missing})"))

    def _entry(self, key: int) -> _Entry:
        if key not in self._entries:
            self._remember(self.db.execute(f"{_SYMBOLS} WHERE s.key = ?", (key,)))
            if key not in self._entries:
                raise DatabaseError("an edge leads to a symbol that is not there")
        return self._entries[key]

    def _remember(self, rows: Iterable[tuple[Any, ...]]) -> None:
        for row in rows:
            key, id, name, full, kind, path, line, end, parent, signature, doc, public = row[:12]
            symbol = Symbol(
                id, name, full, kind, path, line, end, parent, signature, doc, public > 0
            )
            self._entries[key] = _Entry(symbol, *row[12:])
            self._keys_by_id[id] = key

    def named(self, name: str, *, ignore_case: bool = False) -> list[int]:
        collation = "COLLATE NOCASE" if ignore_case else ""
        return self._keys(f"name = ? {collation} AND kind != 'file'", name)

    def name_spelled(self, word: str, family: str, *, ignore_case: bool) -> str:
        """A name in a family of languages that begins with a word: `save`, `save!`, `save:to:`."""
        exact = "s.name IN (?1, ?1 || '?', ?1 || '!') OR s.name BETWEEN ?1 || ':' AND ?1 || ';'"
        row = self.db.execute(
            "SELECT s.name FROM symbols s CROSS JOIN files f ON f.id = s.file"
            f" WHERE ({'s.name = ?1 COLLATE NOCASE' if ignore_case else exact})"
            " AND s.kind != 'file' AND f.family = ?2 ORDER BY s.name LIMIT 1",
            (word, family),
        ).fetchone()
        return row[0] if row else ""

    def with_id(self, id: str) -> list[int]:
        return self._keys("id = ?", id)

    def children(self, key: int) -> list[int]:
        return sorted(self._keys("parent = ?", key), key=self.place)

    def constructors(self, key: int) -> list[int]:
        return sorted(self._keys("parent = ? AND kind = 'constructor'", key), key=self.place)

    def with_descendants(self, keys: Iterable[int]) -> list[int]:
        """Symbols and all that they hold. A file also holds methods of other files' types."""
        found = dict.fromkeys(keys)
        queue = list(found)
        for key in queue:
            symbol = self.symbol(key)
            inside = self.in_file(symbol.path) if symbol.kind == "file" else self.children(key)
            queue += [child for child in inside if child not in found]
            found.update(dict.fromkeys(inside))
        return list(found)

    def in_file(self, path: str) -> list[int]:
        """A file's symbols in order, the file's own first."""
        return self._keys(
            "file = (SELECT id FROM files WHERE path = ?)"
            " ORDER BY kind != 'file', line, end_line DESC, id",
            path,
        )

    def in_tests(self) -> dict[int, str]:
        """The key of every symbol in a test file, with that file's path."""
        select = "SELECT key, path FROM symbols JOIN files f ON f.id = file WHERE role = 'test'"
        return dict(self.db.execute(select))

    def _keys(self, condition: str, value: object) -> list[int]:
        select = f"SELECT key FROM symbols WHERE {condition}"
        return [key for (key,) in self.db.execute(select, (value,))]

    def paths(self, prefix: str = "") -> list[str]:
        """The indexed source files whose paths begin so."""
        rows = self.db.execute(
            "SELECT path FROM files WHERE path >= ? AND path < ? AND language IS NOT NULL"
            " ORDER BY path",
            (prefix, prefix + _LAST),
        )
        return [path for (path,) in rows]

    def has_file(self, path: str) -> bool:
        select = "SELECT 1 FROM files WHERE path = ? AND language IS NOT NULL"
        return self.db.execute(select, (path,)).fetchone() is not None

    def why_skipped(self, path: str) -> str:
        """The reason that was noted for the file, or for a folder that holds it."""
        row = self.db.execute(
            "SELECT problem FROM files WHERE path = :path AND problem NOT NULL UNION ALL"
            " SELECT problem FROM skipped_folders WHERE path IN (:path, :path || '/')"
            " OR (path LIKE '%/' AND path = substr(:path, 1, length(path)))",
            {"path": path},
        ).fetchone()
        return row[0] if row else ""

    def names(self, prefix: str = "", most: int = -1) -> list[str]:
        rows = self.db.execute(
            "SELECT DISTINCT name FROM symbols WHERE name >= ? AND name < ? AND kind != 'file'"
            " ORDER BY name LIMIT ?",
            (prefix, prefix + _LAST, most),
        )
        return [name for (name,) in rows]

    def incoming(self, key: int, relations: Collection[str] | None = None) -> list[Link]:
        return self._links("e.target", key, relations)

    def outgoing(self, key: int, relations: Collection[str] | None = None) -> list[Link]:
        return self._links("e.source", key, relations)

    def _links(self, end: str, key: int, relations: Collection[str] | None) -> list[Link]:
        select = f"{_LINKS} WHERE {end} = ?"
        if relations is not None:
            select += f" AND e.relation IN ({','.join('?' * len(relations))})"
        links = map(Link._make, self.db.execute(select, (key, *(relations or ()))))
        return sorted(links, key=lambda link: link[:6])

    def imported(self, key: int) -> list[Link]:
        """The lines on which a file "imports" or "exports" a symbol by name. They are no edges."""
        rows = self.db.execute(f"{_IMPORTED} WHERE i.target = ?", (EXTRACTED, key))
        return sorted(map(Link._make, rows))

    def users(self, key: int) -> int:
        """How many symbols certainly use this one or, for a type, construct it.

        Data counts for its owner, so a model with thirty fields of one type is one user of that.
        """
        if key not in self._users:
            self._users[key] = self.db.execute(_USERS, (AMBIGUOUS, key)).fetchone()[0]
        return self._users[key]

    def gaps_named(self, name: str) -> list[Gap]:
        return sorted(Gap(*row) for row in self.db.execute(f"{_GAPS} WHERE u.name = ?", (name,)))

    def access_gaps_named(self, name: str) -> list[Gap]:
        rows = self.db.execute(f"{_ACCESS_GAPS} WHERE u.name = ?", (name,))
        return sorted(map(Gap._make, rows))

    def gaps_in(self, key: int) -> list[Gap]:
        select = (
            f"{_GAPS} WHERE u.source = ?1 AND u.file = (SELECT file FROM symbols WHERE key = ?1)"
        )
        return sorted(Gap(*row) for row in self.db.execute(select, (key,)))
