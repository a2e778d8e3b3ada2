"""Deep mode's replies, in a file beside the index, one JSON record a line.

Invariant: a reply was paid for, so it outlives the index and no build removes it. A line that
cannot be read (torn, or of another version) is passed over and kept.
"""

import hashlib
import os
from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Literal

import msgspec

from graphify.model.analysis import Placement
from graphify.model.graph import Symbol
from graphify.model.semantic import Findings, Kind, SemanticEdge
from graphify.store.database import Index, folder_of
from graphify.store.location import DEEP_CACHE
from graphify.store.rows import symbol_key
from graphify.system.errors import GraphifyError
from graphify.system.files import replace_file

Topic = Literal["summary", "links"]


class Link(msgspec.Struct, frozen=True):
    source: str  # symbol ids
    target: str
    kind: Kind
    reason: str


class Entry(msgspec.Struct, frozen=True):
    format_version: Literal[1]
    key: str  # a hash of the model's name and of all that was sent
    model: str
    topic: Topic
    stamps: dict[str, str]  # each symbol that was shown, by id, and the state of its code
    summary: str
    links: list[Link]


class Code:
    """The indexed code as it is now, to tell which replies still hold."""

    def __init__(self, db: Index, ids: set[str]) -> None:
        self.symbols: dict[str, Symbol] = {}
        self.old_stamps: set[tuple[str, str]] = set(db.execute("SELECT id, stamp FROM old_stamps"))
        self._digests: dict[str, bytes] = {}
        bare = {id: id.rpartition("#")[0] for id in ids}
        rows = db.execute(
            "SELECT s.id, s.name, s.qualified_name, s.kind, f.path, s.line, s.end_line,"
            " coalesce(p.id, ''), s.signature, s.doc, s.public, f.digest"
            " FROM symbols s JOIN files f ON f.id = s.file LEFT JOIN symbols p ON p.key = s.parent"
            " WHERE s.id IN (SELECT value FROM json_each(?))",
            (msgspec.json.encode(sorted(ids | set(bare.values()))).decode(),),
        )
        for *fields, digest in rows:
            fields[-1] = bool(fields[-1])
            self.symbols[fields[0]] = Symbol(*fields)
            self._digests[fields[0]] = digest
        # A stored reply may name a setter, as `size#2`, that is now part of the property `size`.
        self._accessors = {
            id
            for id in ids - self.symbols.keys()
            if bare[id] in self.symbols and self.symbols[bare[id]].kind == "property"
        }
        for id in self._accessors:
            self.symbols[id], self._digests[id] = self.symbols[bare[id]], self._digests[bare[id]]

    def stamp(self, topic: Topic, id: str) -> str | None:
        """A hash of what a reply rests on: the declaration for a summary, the file for a link."""
        if (symbol := self.symbols.get(id)) is None:
            return None
        if topic == "summary":
            return declaration_stamp(symbol.signature, symbol.doc)
        return _short_hash(self._digests[id])

    def holds(self, entry: Entry, *ids: str) -> bool:
        """Are these symbols still as they were when the entry's reply was given?"""
        stamps = ((id, entry.stamps.get(id, "")) for id in ids)
        return all(
            self.stamp(entry.topic, id) == stamp
            or (id in self.symbols and (id, stamp) in self.old_stamps)
            or (id in self._accessors and entry.topic == "summary")  # the index lacks its signature
            for id, stamp in stamps
        )


def add_old_stamps(db: Index, stamps: Iterable[tuple[str, str]]) -> None:
    """Record that these stamps, each after its symbol's id, hold until its file changes."""
    db.executemany(
        "INSERT INTO old_stamps SELECT file, id, ? FROM symbols WHERE key = ?",
        [(stamp, symbol_key(id)) for id, stamp in sorted(stamps)],
    )


def declaration_stamp(signature: str, doc: str) -> str:
    return _short_hash(f"{signature}\n{doc}".encode())


def _short_hash(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:12]


def read_entries(out: str) -> list[Entry]:
    """Every entry that can be read, the oldest first."""
    return [entry for line in _lines(out) if (entry := _decode(line))]


def check_writable(out: str) -> None:
    path = os.path.join(out, DEEP_CACHE)
    if os.path.islink(path) or (os.path.exists(path) and not os.path.isfile(path)):
        raise GraphifyError(f"{path}: not a plain file, so replies cannot be kept; remove it")


def append_entry(out: str, entry: Entry) -> None:
    """The caller holds the writer's lock."""
    check_writable(out)
    with open(os.path.join(out, DEEP_CACHE), "a+b") as file:
        file.seek(max(file.seek(0, os.SEEK_END) - 1, 0))
        is_torn = file.read(1) not in (b"", b"\n")
        file.write(b"\n" * is_torn + msgspec.json.encode(entry) + b"\n")
        file.flush()
        os.fsync(file.fileno())


def drop_repeats(out: str) -> None:
    """Keep the last record of each reply. The caller holds the writer's lock."""
    lines = _lines(out)
    keys = [entry.key if (entry := _decode(line)) else line for line in lines]
    last = {key: number for number, key in enumerate(keys)}
    if len(last) < len(lines):
        kept = (lines[number] + b"\n" for number in sorted(last.values()))
        replace_file(os.path.join(out, DEEP_CACHE), b"".join(kept))


def newest(entries: list[Entry]) -> list[Entry]:
    """The latest entry for each topic and set of symbols, the oldest first."""
    last = {(entry.topic, *sorted(entry.stamps)): number for number, entry in enumerate(entries)}
    return [entries[number] for number in sorted(last.values())]


def load_findings(db: Index, placements: Mapping[str, Placement]) -> Findings:
    """What the cache beside an index says about the code that has not changed since."""
    out = folder_of(db)
    if not (entries := newest(read_entries(out))):
        return Findings()
    code = Code(db, {id for entry in entries for id in entry.stamps})
    summaries: dict[int, str] = {}
    edges: dict[frozenset[str], SemanticEdge] = {}
    for entry in entries:
        if entry.summary and entry.stamps and code.holds(entry, *entry.stamps):
            paths = [code.symbols[id].path for id in entry.stamps]
            homes = Counter(placements[path].community for path in paths if path in placements)
            # Communities are redrawn by every build, so a summary follows its symbols.
            summaries |= {home: entry.summary for home, n in homes.items() if 2 * n > len(paths)}
        for link in entry.links:
            if link.source != link.target and code.holds(entry, link.source, link.target):
                source, target = code.symbols[link.source], code.symbols[link.target]
                edge = SemanticEdge(source, target, link.kind, link.reason, entry.model)
                edges[frozenset((source.id, target.id))] = edge
    return Findings(summaries, sorted(edges.values(), key=lambda e: (e.source.id, e.target.id)))


def _lines(out: str) -> list[bytes]:
    path = os.path.join(out, DEEP_CACHE)
    if os.path.islink(path) or not os.path.isfile(path):
        return []
    try:
        with open(path, "rb") as file:
            return [line for line in file.read().splitlines() if line]
    except OSError as error:
        raise GraphifyError(f"{path}: {error.strerror}") from None


def _decode(line: bytes) -> Entry | None:
    try:
        return msgspec.json.decode(line, type=Entry)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError):
        return None
