"""Keep what files provide and consume, their entry points, and the edges of the join."""

import msgspec

from graphify.model.graph import Edge
from graphify.model.wiring import Consumed, Provided, Wiring
from graphify.store.database import Index
from graphify.store.rows import Keys

_decode_sites = msgspec.msgpack.Decoder(list[Consumed]).decode


def replace(db: Index, file: int, new: Wiring | None, *, is_first: bool) -> set[Provided]:
    """Returns what the file provided or now provides, but not both.

    Its other rows were deleted with its edges.
    """
    provided, consumed, entry_points = new or ([], [], [])
    key, old = Keys(), set()
    if not is_first:
        select = "SELECT channel, key, symbol FROM provided WHERE file = ?"
        old = {Provided(*row) for row in db.execute(select, (file,))}
        db.execute("DELETE FROM provided WHERE file = ?", (file,))
    if consumed:
        db.execute("INSERT INTO consumed VALUES (?, ?)", (file, msgspec.msgpack.encode(consumed)))
    if provided:
        db.executemany("INSERT INTO provided VALUES (?,?,?,?)", [(file, *x) for x in provided])
    if entry_points:
        rows = [(file, key[each.symbol], each.framework, each.kind) for each in entry_points]
        db.executemany("INSERT INTO entry_points VALUES (?,?,?,?)", rows)
    return old ^ set(provided)


def consumers(db: Index) -> list[int]:
    return [file for (file,) in db.execute("SELECT file FROM consumed")]


def consumed(db: Index, file: int) -> tuple[str, list[Consumed]]:
    """One of the `consumers`: its path, and its sites."""
    select = "SELECT path, sites FROM consumed JOIN files ON id = file WHERE file = ?"
    path, sites = db.execute(select, (file,)).fetchone()
    return path, _decode_sites(sites)


def provided(db: Index) -> list[tuple[str, str, str, str]]:
    """Each channel and key, with the path of a file and the symbol that it provides."""
    select = "SELECT channel, key, path, symbol FROM provided JOIN files ON id = file"
    return db.execute(select).fetchall()


def delete_edges(db: Index, file: int) -> None:
    db.execute("DELETE FROM edges WHERE file = ? AND stage = 2", (file,))


def write_edges(db: Index, file: int, edges: list[Edge]) -> None:
    key = Keys()
    rows = [
        (e.line, key[e.source], key[e.target], e.relation, e.confidence, e.mechanism) for e in edges
    ]
    db.executemany(
        "INSERT INTO edges VALUES (?, ?, ?, ?, ?, ?, 0, NULL, ?, 2)", [(file, *row) for row in rows]
    )
