"""What the index records about each text file whose words it holds."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from graphify.model.words import Row
from graphify.store import words
from graphify.store.database import Index
from graphify.store.files import LeftOut, Stamp


class Text(NamedTuple):
    """What reading a file found out. But for the last, these are columns of `texts`."""

    blob: str = ""
    kind: str = ""
    role: str = ""
    problem: str | None = None
    rows: Iterable[Row] = ()


def replace(db: Index, outdated: Iterable[str], new: Iterable[tuple[str, Stamp, Text]]) -> None:
    """Forget these paths, where they are known, and then add these files."""
    ids = []
    for path in outdated:
        for (id,) in db.execute("SELECT id FROM texts WHERE path = ?", (path,)).fetchall():
            db.execute("DELETE FROM texts WHERE id = ?", (id,))
            words.delete(db, id)
            ids.append(id)
    for path, stamp, text in new:
        values = path, *stamp, *text[:-1]
        id = db.execute("INSERT INTO texts VALUES (NULL,?,?,?,?,?,?,?,?)", values).lastrowid
        assert id is not None
        words.insert(db, id, text.rows)
        ids.append(id)
    words.summarise(db, ids)


def stamps(db: Index) -> dict[str, Stamp]:
    rows = db.execute("SELECT path, size, mtime_ns, ctime_ns FROM texts")
    return {row[0]: row[1:] for row in rows}


def save_stamps(db: Index, stamps: Mapping[str, Stamp]) -> None:
    db.executemany(
        "UPDATE texts SET size = ?, mtime_ns = ?, ctime_ns = ? WHERE path = ?",
        [(*stamp, path) for path, stamp in stamps.items()],
    )


def known(db: Index, path: str) -> tuple[str, str | None]:
    """A file's `blob` and `problem`."""
    blob, problem = db.execute("SELECT blob, problem FROM texts WHERE path = ?", (path,)).fetchone()
    return blob, problem


def blobs(db: Index) -> dict[str, str]:
    return dict(db.execute("SELECT path, blob FROM texts"))


def unsearched(db: Index) -> list[LeftOut]:
    select = "SELECT path, problem FROM texts WHERE problem NOT NULL ORDER BY path"
    return db.execute(select).fetchall()
