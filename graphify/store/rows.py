"""Turn a resolved file into rows, and write or remove a file's rows."""

from array import array
from collections.abc import Collection, Iterable
from hashlib import blake2b
from typing import NamedTuple
from zlib import crc32

from graphify.model.flow import Constraints, Places, encode
from graphify.model.graph import ResolvedFile
from graphify.model.wiring import Wiring
from graphify.store import search
from graphify.store.database import Index

_Row = tuple[object, ...]
_TABLES = (
    "symbols", "edges", "unresolved", "unresolved_accesses", "imported", "external_imports",
    "reads", "consumed", "entry_points", "generated",
)  # fmt: skip


class FlowRow(NamedTuple):
    neighbours: str
    constraints: bytes
    places: bytes


class Rows(NamedTuple):
    """One file's rows. Workers make them, so that the one writer has only to insert them."""

    file: int
    symbols: list[_Row]
    edges: list[_Row]
    unresolved: list[_Row]
    unresolved_accesses: list[_Row]
    imported: list[_Row]
    external_imports: list[_Row]
    generated: list[_Row]
    calls: int
    reads: bytes
    problem: str | None
    flow: FlowRow | None  # for flows.py
    wiring: Wiring | None  # for wiring.py


class Keys(dict[str, int]):
    def __missing__(self, id: str) -> int:
        self[id] = key = symbol_key(id)
        return key


def symbol_key(id: str) -> int:
    return int.from_bytes(blake2b(id.encode(), digest_size=8).digest()) >> 1


def read_marks(keys: Iterable[str]) -> "array[int]":
    """Reads are kept as 32-bit hashes. A collision only resolves a file needlessly."""
    return array("I", map(crc32, map(str.encode, keys)))


def rows_of(file: int, resolved: ResolvedFile, problem: str | None = None) -> Rows:
    key = Keys({"": 0})
    symbols: list[_Row] = [
        (key[s.id], file, s.id, s.name, s.qualified_name, s.kind, s.line, s.end_line,
         key[s.parent] or None, s.signature, s.doc, int(s.public))
        for s in resolved.symbols
    ]  # fmt: skip
    edges: list[_Row] = [
        (file, e.line, key[e.source], key[e.target], e.relation, e.confidence, int(e.deferred),
         None if receiver is None else key[receiver], e.mechanism)
        for e, receiver in zip(resolved.edges, resolved.receivers, strict=True)
    ]  # fmt: skip
    return Rows(
        file,
        symbols,
        edges,
        [(file, line, key[source], name) for line, source, name in resolved.unresolved],
        [(file, line, key[source], *rest) for line, source, *rest in resolved.unresolved_accesses],
        [(file, line, key[target], is_export) for line, target, is_export in resolved.imported],
        [(file, line, package) for line, package in resolved.external_imports],
        [(file, line, name, key[target], how) for line, name, target, how in resolved.generated],
        resolved.calls,
        read_marks(resolved.reads).tobytes(),
        problem,
        _flow_row(*resolved.flow) if resolved.flow else None,
        resolved.wiring,
    )


def _flow_row(constraints: Constraints, places: Places) -> FlowRow:
    return FlowRow("\0".join(constraints.neighbours), encode(constraints), encode(places))


def insert(db: Index, rows: Rows) -> None:
    db.executemany("INSERT OR IGNORE INTO symbols VALUES (?,?,?,?,?,?,?,?,?,?,?,?)", rows.symbols)
    db.executemany("INSERT INTO edges VALUES (?,?,?,?,?,?,?,?,?,0)", rows.edges)
    db.executemany("INSERT INTO unresolved VALUES (?,?,?,?,0)", rows.unresolved)
    db.executemany("INSERT INTO unresolved_accesses VALUES (?,?,?,?,?,0)", rows.unresolved_accesses)
    db.executemany("INSERT INTO imported VALUES (?,?,?,?)", rows.imported)
    db.executemany("INSERT INTO external_imports VALUES (?,?,?)", rows.external_imports)
    db.executemany("INSERT INTO generated VALUES (?,?,?,?,?)", rows.generated)
    db.execute("INSERT INTO reads VALUES (?,?)", (rows.file, rows.reads))
    db.execute(
        "UPDATE files SET calls = ?, unresolved = ?, problem = ? WHERE id = ?",
        (rows.calls, len(rows.unresolved), rows.problem, rows.file),
    )


def delete(db: Index, files: Collection[int]) -> None:
    search.forget_files(db, files)
    for table in _TABLES:
        db.executemany(f"DELETE FROM {table} WHERE file = ?", [(file,) for file in files])


def readers(db: Index, shared: set[str], in_files: dict[str, set[str]]) -> set[int]:
    """The files that read a shared key, or read both a file and one of its given names."""
    if not shared and not in_files:
        return set()
    anywhere = set(read_marks(shared))
    names = dict(
        zip(read_marks(in_files), map(set, map(read_marks, in_files.values())), strict=True)
    )
    wanted = anywhere | names.keys()
    select, needles = "SELECT file, keys FROM reads", []
    if len(wanted) <= 8:  # a few searches through the bytes beat unpacking them all
        needles = [array("I", [mark]).tobytes() for mark in wanted]
        select += " WHERE " + " OR ".join("instr(keys, ?)" for _ in needles)
    found = set()
    for file, packed in db.execute(select, needles):
        marks = array("I", packed)
        if any(m in anywhere or not names[m].isdisjoint(marks) for m in wanted.intersection(marks)):
            found.add(file)
    return found
