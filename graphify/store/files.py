"""What the index records about each file that was looked at, and about what was left out.

Every question first compares the tree with these records, so this imports nothing slow.
"""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from graphify.store.database import Index

Stamp = tuple[int, int, int]  # size, mtime and ctime
LeftOut = tuple[str, str]  # a path that the listing left out, and why

_KNOWN = "id, digest, language, problem"


class Known(NamedTuple):
    """A file as it was last read. The schema describes the fields."""

    id: int
    digest: bytes | None
    language: str | None
    problem: str | None


class Source(NamedTuple):
    """An indexed source file."""

    digest: bytes
    language: str


class Description(NamedTuple):
    """What reading a file found out. These too are columns of the schema's `files`."""

    digest: bytes | None
    language: str | None
    family: str | None
    problem: str | None
    role: str
    lines: int
    is_entry: bool
    has_errors: bool


def insert(db: Index, file: int, path: str, stamp: Stamp, description: Description) -> None:
    """Its calls are counted once it is resolved."""
    values = file, path, *stamp, *description
    db.execute("INSERT INTO files VALUES (?,?,?,?,?,?,?,?,?,?,?,?,?,0,0)", values)


def delete(db: Index, file: int) -> None:
    """Remove a file's record, and what holds only for the text that it had."""
    db.execute("DELETE FROM files WHERE id = ?", (file,))
    for table in "spellings", "old_stamps":
        db.execute(f"DELETE FROM {table} WHERE file = ?", (file,))


def set_family(db: Index, file: int, family: str) -> None:
    db.execute("UPDATE files SET family = ? WHERE id = ?", (family, file))


def unused_id(db: Index) -> int:
    """No file has this id, or a higher one."""
    return int(db.execute("SELECT coalesce(max(id), 0) + 1 FROM files").fetchone()[0])


def sources_among(db: Index, files: Iterable[int]) -> dict[str, int]:
    """Those of these ids that belong to indexed source files, by path."""
    select = "SELECT path, id FROM files WHERE id = ? AND language IS NOT NULL"
    return dict(row for file in files for row in db.execute(select, (file,)))


def failed_sources(db: Index) -> set[int]:
    """The ids of the source files that were read, but could not be resolved."""
    select = "SELECT id FROM files WHERE language IS NOT NULL AND problem IS NOT NULL"
    return {id for (id,) in db.execute(select)}


def known(db: Index, path: str) -> Known:
    return Known(*db.execute(f"SELECT {_KNOWN} FROM files WHERE path = ?", (path,)).fetchone())


def all_known(db: Index) -> dict[str, Known]:
    return {path: Known(*row) for path, *row in db.execute(f"SELECT path, {_KNOWN} FROM files")}


def source(db: Index, path: str) -> Source:
    select = "SELECT digest, language FROM files WHERE path = ?"
    return Source(*db.execute(select, (path,)).fetchone())


def digests(db: Index) -> dict[str, bytes]:
    """The digest of each indexed source file, in the order of their paths."""
    select = "SELECT path, digest FROM files WHERE language IS NOT NULL ORDER BY path"
    return dict(db.execute(select))


def incomplete(db: Index) -> set[str]:
    """The paths of the files that have syntax errors or were skipped."""
    select = "SELECT path FROM files WHERE has_errors OR problem IS NOT NULL"
    return {path for (path,) in db.execute(select)}


def stamps(db: Index) -> dict[str, Stamp]:
    rows = db.execute("SELECT path, size, mtime_ns, ctime_ns FROM files")
    return {row[0]: row[1:] for row in rows}


def save_stamps(db: Index, stamps: Mapping[str, Stamp]) -> None:
    db.executemany(
        "UPDATE files SET size = ?, mtime_ns = ?, ctime_ns = ? WHERE path = ?",
        [(*stamp, path) for path, stamp in stamps.items()],
    )


def left_out(db: Index) -> list[LeftOut]:
    """The files and folders that the listing left out, in the order of their paths."""
    return db.execute("SELECT path, problem FROM skipped_folders ORDER BY path").fetchall()


def left_out_for(db: Index, reason: str) -> list[str]:
    select = "SELECT path FROM skipped_folders WHERE problem = ? ORDER BY path"
    return [path for (path,) in db.execute(select, (reason,))]


def save_left_out(db: Index, paths: Iterable[LeftOut]) -> None:
    db.execute("DELETE FROM skipped_folders")
    db.executemany("INSERT INTO skipped_folders VALUES (?, ?)", paths)
