"""Give the resolver facts straight from the index, so that an update loads only what it needs."""

from typing import Any

from graphify.model.facts import Declarations, Facts, decode_declarations, decode_facts
from graphify.store.database import Index
from graphify.store.errors import translating_errors


def facts_of(db: Index, path: str) -> Facts:
    with translating_errors():
        select = "SELECT data FROM facts JOIN files ON id = file WHERE path = ?"
        rows = db.execute(select, (path,)).fetchall()
    return decode_facts(rows[0][0])


class IndexReader:
    """It raises `DatabaseError` at once, to tell a damaged index from a fault in the resolver."""

    def __init__(self, db: Index) -> None:
        self._db = db
        indexed = "SELECT path, language FROM files WHERE language IS NOT NULL"
        self.languages: dict[str, str] = dict(db.execute(indexed))
        self.manifests: dict[str, str] = dict(db.execute("SELECT path, text FROM manifests"))

    def facts(self, path: str) -> Facts:
        return facts_of(self._db, path)

    def prelude(self, name: str) -> Facts:
        return decode_facts(self._prelude(name))

    def declarations(self, framework: str) -> Declarations:
        return decode_declarations(self._prelude(framework))

    def _prelude(self, name: str) -> bytes:
        data: bytes = self._values("SELECT data FROM preludes WHERE name = ?", name)[0]
        return data

    def exporters(self, key: str) -> tuple[str, ...]:
        select = "SELECT path FROM exports JOIN files ON id = file WHERE key = ?"
        return tuple(sorted(self._values(select, key)))

    def _values(self, select: str, parameter: str) -> list[Any]:
        with translating_errors():
            return [value for (value,) in self._db.execute(select, (parameter,))]

    def all_facts(self) -> dict[str, bytes]:
        return dict(self._db.execute("SELECT path, data FROM facts JOIN files ON id = file"))

    def all_preludes(self) -> dict[str, bytes]:
        return dict(self._db.execute("SELECT name, data FROM preludes"))

    def all_exports(self) -> dict[str, list[str]]:
        paths: dict[int, str] = dict(self._db.execute("SELECT id, path FROM files"))
        found: dict[str, list[str]] = {}
        for key, file in self._db.execute("SELECT key, file FROM exports"):
            found.setdefault(key, []).append(paths[file])
        return found
