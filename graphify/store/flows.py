"""Keep each file's constraints for value flow, its answers, and the rows that those give."""

from typing import NamedTuple

from graphify.model.graph import Edge
from graphify.store.database import Index
from graphify.store.rows import Keys

_NO_ANSWERS = b"\x90"  # an empty list, in MessagePack
_SOLVED_TABLES = "edges", "unresolved", "unresolved_accesses"


class Stored(NamedTuple):
    file: int
    path: str
    constraints: bytes
    answers: bytes
    places: bytes


def replace(db: Index, file: int, constraints: bytes, places: bytes) -> set[str]:
    """Returns the families whose constraints have changed by this. Empty ones are not kept."""
    old = db.execute("SELECT family, constraints FROM flows WHERE file = ?", (file,)).fetchone()
    new = db.execute("SELECT family FROM files WHERE id = ?", (file,)).fetchone()
    if constraints and old == (*new, constraints):
        db.execute("UPDATE flows SET places = ? WHERE file = ?", (places, file))
        return set()
    db.execute("DELETE FROM flows WHERE file = ?", (file,))
    if constraints:
        row = file, new[0], _NO_ANSWERS, places, constraints
        db.execute("INSERT INTO flows VALUES (?, ?, ?, ?, ?)", row)
    return {each[0] for each in (old, constraints and new) if each}


def of_family(db: Index, family: str) -> list[Stored]:
    select = """
        SELECT file, path, constraints, answers, places FROM flows JOIN files f ON f.id = file
        WHERE flows.family = ?
    """
    return [Stored(*row) for row in db.execute(select, (family,))]


def family_of(db: Index, path: str) -> tuple[str, bytes] | None:
    """A file's family and its places."""
    select = "SELECT flows.family, places FROM flows JOIN files f ON f.id = file WHERE path = ?"
    row: tuple[str, bytes] | None = db.execute(select, (path,)).fetchone()
    return row


def placed(db: Index, file: int) -> tuple[str, bytes, bytes] | None:
    """A file's path, places and answers."""
    select = "SELECT path, places, answers FROM flows JOIN files f ON f.id = file WHERE file = ?"
    row: tuple[str, bytes, bytes] | None = db.execute(select, (file,)).fetchone()
    return row


def save_answers(db: Index, file: int, answers: bytes) -> None:
    db.execute("UPDATE flows SET answers = ? WHERE file = ?", (answers, file))


def delete_rows(db: Index, file: int) -> None:
    for table in _SOLVED_TABLES:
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
