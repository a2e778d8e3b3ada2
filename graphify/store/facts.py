"""Keep what resolution starts from: facts, preludes, exported keys and manifests.

An update compares these with their new values, to tell what has changed. The resolver itself
reads them through reader.py.
"""

from collections.abc import Iterable

from graphify.store.database import Index


def encoded_facts(db: Index, file: int) -> bytes:
    data: bytes = db.execute("SELECT data FROM facts WHERE file = ?", (file,)).fetchone()[0]
    return data


def add_facts(db: Index, file: int, data: bytes) -> None:
    db.execute("INSERT INTO facts VALUES (?, ?)", (file, data))


def delete_facts(db: Index, file: int) -> None:
    db.execute("DELETE FROM facts WHERE file = ?", (file,))


def prelude_names(db: Index) -> set[str]:
    return {name for (name,) in db.execute("SELECT name FROM preludes")}


def add_prelude(db: Index, name: str, data: bytes) -> None:
    """Each worker may bring the same one, and the first is kept."""
    db.execute("INSERT OR IGNORE INTO preludes VALUES (?, ?)", (name, data))


def exports(db: Index, file: int) -> set[str]:
    return {key for (key,) in db.execute("SELECT key FROM exports WHERE file = ?", (file,))}


def add_exports(db: Index, file: int, keys: Iterable[str]) -> None:
    db.executemany("INSERT INTO exports VALUES (?, ?)", [(key, file) for key in keys])


def delete_exports(db: Index, file: int, keys: Iterable[str]) -> None:
    db.executemany("DELETE FROM exports WHERE key = ? AND file = ?", [(key, file) for key in keys])


def count_exporters(db: Index, key: str, limit: int) -> int:
    """How many files export a key, counting no further than `limit`."""
    select = "SELECT count(*) FROM (SELECT 1 FROM exports WHERE key = ? LIMIT ?)"
    return int(db.execute(select, (key, limit)).fetchone()[0])


def manifest(db: Index, path: str) -> str | None:
    row = db.execute("SELECT text FROM manifests WHERE path = ?", (path,)).fetchone()
    return row[0] if row else None


def all_manifests(db: Index) -> dict[str, str]:
    return dict(db.execute("SELECT path, text FROM manifests"))


def save_manifest(db: Index, path: str, text: str) -> None:
    db.execute("INSERT OR REPLACE INTO manifests VALUES (?, ?)", (path, text))


def delete_manifest(db: Index, path: str) -> None:
    db.execute("DELETE FROM manifests WHERE path = ?", (path,))
