"""Keep each file's outline of macros, and which of other files' macros its facts rest on."""

from collections.abc import Iterable

from graphify.store.database import Index


def families(db: Index) -> set[str]:
    return {family for (family,) in db.execute("SELECT DISTINCT family FROM macros")}


def outlines(db: Index, family: str) -> dict[str, bytes]:
    return dict(db.execute("SELECT path, outline FROM macros WHERE family = ?", (family,)))


def outline(db: Index, path: str) -> tuple[str, bytes] | None:
    """With its family."""
    row = db.execute("SELECT family, outline FROM macros WHERE path = ?", (path,)).fetchone()
    return (row[0], row[1]) if row else None


def save_outline(db: Index, path: str, family: str, data: bytes) -> None:
    db.execute("INSERT OR REPLACE INTO macros VALUES (?, ?, 0, ?, x'', x'')", (path, family, data))


def delete(db: Index, paths: Iterable[str]) -> None:
    db.executemany("DELETE FROM macros WHERE path = ?", [(path,) for path in paths])


def borrowed(db: Index, path: str) -> tuple[bytes, bytes]:
    """The names that a file looked up, packed, and the digest of what it found."""
    row = db.execute("SELECT names, digest FROM macros WHERE path = ?", (path,)).fetchone()
    return (row[0], row[1]) if row else (b"", b"")


def digests(db: Index) -> dict[str, bytes]:
    return dict(db.execute("SELECT path, digest FROM macros ORDER BY path"))


def save_borrowed(db: Index, path: str, names: bytes, digest: bytes, stopped: int) -> None:
    update = "UPDATE macros SET names = ?, digest = ?, stopped = ? WHERE path = ?"
    db.execute(update, (names, digest, stopped, path))


def stopped(db: Index) -> list[str]:
    """As `path:line`, the first place in each file where an expansion reached a bound."""
    select = "SELECT path, stopped FROM macros WHERE stopped ORDER BY path"
    return [f"{path}:{line}" for path, line in db.execute(select)]
