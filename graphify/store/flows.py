"""Keep each file's constraints for value flow, its answers, and the rows that those give."""

from typing import NamedTuple

from graphify.model.graph import Edge
from graphify.store.database import Index
from graphify.store.rows import FlowRow, Keys

_NO_ANSWERS = b"\x90"  # an empty list, in MessagePack


class Stored(NamedTuple):
    file: int
    path: str
    constraints: bytes
    answers: bytes


def replace(db: Index, file: int, new: FlowRow | None) -> list[tuple[str, list[str]]]:
    """Returns the families whose constraints have changed, each with the paths that it touches."""
    select = "SELECT family, path, neighbours, constraints FROM flows WHERE file = ?"
    old = db.execute(select, (file,)).fetchone()
    own = db.execute("SELECT family, path FROM files WHERE id = ?", (file,)).fetchone()
    if new is not None and old == (*own, new.neighbours, new.constraints):
        db.execute("UPDATE flows SET places = ? WHERE file = ?", (new.places, file))
        return []
    changed = []
    if old is not None:
        db.execute("DELETE FROM flows WHERE file = ?", (file,))
        changed.append((old[0], [old[1], *_paths(old[2])]))
    if new is not None:
        row = file, *own, new.neighbours, _NO_ANSWERS, new.places, new.constraints
        db.execute("INSERT INTO flows VALUES (?, ?, ?, ?, ?, ?, ?)", row)
        changed.append((own[0], [own[1]]))
    return changed


def _paths(joined: str) -> list[str]:
    return joined.split("\0") if joined else []


def neighbours(db: Index, family: str) -> dict[str, list[str]]:
    select = "SELECT path, neighbours FROM flows WHERE family = ?"
    return {path: _paths(joined) for path, joined in db.execute(select, (family,))}


def stored(db: Index, paths: list[str]) -> list[Stored]:
    select = """
        SELECT file, path, constraints, answers FROM flows
        WHERE file = (SELECT id FROM files WHERE path = ?)
    """
    return [Stored(*db.execute(select, (path,)).fetchone()) for path in paths]


def places_of(db: Index, path: str) -> tuple[str, bytes] | None:
    """A file's family and its places."""
    select = "SELECT family, places FROM flows WHERE file = (SELECT id FROM files WHERE path = ?)"
    row: tuple[str, bytes] | None = db.execute(select, (path,)).fetchone()
    return row


def placed(db: Index, file: int) -> tuple[str, bytes, bytes] | None:
    """A file's path, places and answers."""
    select = "SELECT path, places, answers FROM flows WHERE file = ?"
    row: tuple[str, bytes, bytes] | None = db.execute(select, (file,)).fetchone()
    return row


def save_answers(db: Index, file: int, answers: bytes) -> None:
    db.execute("UPDATE flows SET answers = ? WHERE file = ?", (answers, file))


def delete_rows(db: Index, file: int) -> None:
    db.execute("DELETE FROM edges WHERE file = ? AND stage = 1", (file,))
    for table in "unresolved", "unresolved_accesses":
        count = db.execute(f"DELETE FROM {table} WHERE file = ? AND by_flow", (file,)).rowcount
        if table == "unresolved":
            db.execute("UPDATE files SET unresolved = unresolved - ? WHERE id = ?", (count, file))


def write_rows(
    db: Index,
    file: int,
    edges: list[Edge],
    unresolved: list[tuple[int, str, str]],
    accesses: list[tuple[int, str, str, str]],
) -> None:
    key = Keys()
    db.executemany(
        "INSERT INTO edges VALUES (?, ?, ?, ?, ?, ?, 0, NULL, ?, 1)",
        [
            (file, e.line, key[e.source], key[e.target], e.relation, e.confidence, e.mechanism)
            for e in edges
        ],
    )
    db.executemany(
        "INSERT INTO unresolved VALUES (?, ?, ?, ?, 1)",
        [(file, line, key[source], name) for line, source, name in unresolved],
    )
    db.executemany(
        "INSERT INTO unresolved_accesses VALUES (?, ?, ?, ?, ?, 1)",
        [(file, line, key[source], *rest) for line, source, *rest in accesses],
    )
    db.execute("UPDATE files SET unresolved = unresolved + ? WHERE id = ?", (len(unresolved), file))
