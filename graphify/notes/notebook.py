"""The working tree's notes, laid over one graph: what each is about there, and its state.

Invariant: a replaced or retired note has no symbol, so no answer about code can hold it.
"""

from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property
from hashlib import blake2b
from typing import NamedTuple

from graphify.ask.answers import NotFound
from graphify.model.graph import DATA_KINDS, FUNCTION_KINDS, SPARSE, Symbol
from graphify.model.notes import Note, address
from graphify.notes.cache import Cache
from graphify.notes.code import Code, FolderWith
from graphify.notes.folder import file_of, read_all
from graphify.notes.record import INLINE, Place, Record, place_name, place_of
from graphify.store import files, macros
from graphify.store.location import NOTED
from graphify.store.lookup import Reader
from graphify.store.snapshot import load_names
from graphify.system.errors import GraphifyError


class _Places(NamedTuple):
    notes: dict[int, list[str]]  # the ids of a symbol's notes, by its first overload's key
    doubtful: set[str]  # the ids of notes that were followed to what may be another symbol


class Notebook:
    """For the graph of another tree, such as a commit, `folder_with` supplies its files."""

    def __init__(
        self, root: str, out: str, reader: Reader, folder_with: FolderWith | None = None
    ) -> None:
        self.root, self.out, self.reader = root, out, reader
        self._is_own, self._cache = folder_with is None, Cache(out)
        folder_with = folder_with or (lambda _: root)
        self.code = Code(reader, folder_with, self._cache)
        self._old_code = Code(reader, folder_with, self._cache, is_version_1=True)
        self.records, self.unreadable, self._version = read_all(root, self._cache)
        self.successors: dict[str, list[str]] = {}
        for id, record in self.records.items():
            if record.replaces and record.replaces != id:
                self.successors.setdefault(record.replaces, []).append(id)
        self._names: dict[str, dict[str, int]] = {}

    def code_for(self, record: Record) -> Code:
        """Today's code, hashed as the note's was."""
        return self._old_code if record.is_version_1 else self.code

    def ending(self, id: str) -> str:
        """How a note has ended: "replaced", "retired", or "" if it still stands.

        It is replaced if its own file says so, or if another note's file says that it replaces it.
        """
        status = "replaced" if id in self.successors else self.records[id].status
        return "" if status == "active" else status

    def standing(self) -> list[str]:
        return [id for id in self.records if not self.ending(id)]

    def about(self, symbols: Iterable[Symbol], *, ended: bool = False) -> list[Note]:
        """The notes on these symbols, in their order, and then the newest first.

        An ended note is found by its recorded place or its successor; it follows no rename.
        """
        places = dict.fromkeys(map(place_of, symbols))
        keys = [self._key(place) for place in places] if self.placed else []
        ids = [id for key in keys if key is not None for id in self.placed.get(key, ())]
        if ended:
            ids += [older for id in ids for older in self.lineage(id) if older in self.records]
            ids += self._newest_first(id for id, r in self.records.items() if r.place in places)
        return self.notes(list(dict.fromkeys(ids)))

    def listed(self, *, ended: bool = False) -> list[Note]:
        """Every note, by place."""

        def place(note: Note) -> tuple[bool, str, int]:
            symbol = note.symbol
            return (False, symbol.path, symbol.line) if symbol else (True, note.written_on, 0)

        ids = self._newest_first(self.records if ended else self.standing())
        return sorted(self.notes(ids), key=place)

    def family(self, id: str) -> list[str]:
        """A note, all that it corrects and all that correct those: the newest first."""
        self.require(id)
        found = [id]
        for each in found:
            kin = [self.records[each].replaces, *self.successors.get(each, ())]
            found += [other for other in kin if other in self.records and other not in found]
        # Dates are to the second, and clocks differ, so a correction is first whatever they say.
        return sorted(self._newest_first(found), key=lambda each: -len(self.lineage(each)))

    def lineage(self, id: str) -> list[str]:
        """The note, what it replaces, and so on."""
        line = {id: None}
        while id in self.records and (id := self.records[id].replaces) and id not in line:
            line[id] = None
        return list(line)

    def require(self, id: str) -> None:
        if id not in self.records:
            for problem in self.unreadable:
                if problem.file == file_of(id):
                    raise GraphifyError(f"{problem.file}: {problem.message}")
            raise NotFound(f"no note has the id {id}")

    def notes(self, ids: list[str]) -> list[Note]:
        wanted = set(ids)
        keys = {id: key for key, held in self.placed.items() for id in held if id in wanted}
        symbols = {id: self.reader.symbol(key) for id, key in keys.items()}
        current = self._current({id: (self.records[id], each) for id, each in symbols.items()})
        return [self._note(id, symbols.get(id), id in current) for id in ids]

    def _current(self, notes: dict[str, tuple[Record, Symbol]]) -> set[str]:
        """The ids of those notes whose code is as it was when they were written or confirmed."""
        for code in self.code, self._old_code:
            code.load(s.path for record, s in notes.values() if self.code_for(record) is code)
        current = {
            id
            for id, (record, symbol) in notes.items()
            if (found := self.code_for(record).at(place_of(symbol)))
            and found.digest == record.fingerprint
        } - self._places.doubtful
        if old := {id: notes[id] for id in current if notes[id][0].is_version_1}:
            from graphify.notes.version_1.commits import outdated

            current -= outdated(self.root, old, self._version, self.code, self._cache)
        return current

    def _note(self, id: str, symbol: Symbol | None, is_current: bool) -> Note:
        record, state = self.records[id], self.ending(id) or "orphaned"
        if symbol is not None:
            state = "current" if is_current else "stale"
        elif state == "orphaned" and self._is_absent(record):
            state = "absent"
        return Note(
            id=id,
            text=record.text,
            state=state,
            symbol=symbol,
            written_on=address(record.path, record.symbol),
            file=file_of(id),
            author=record.author,
            date=record.date,
            commit=record.commit,
            confirmed=record.confirmed,
            retired=record.retired,
            replaces=record.replaces,
            replaced_by=self.successors.get(id, []),
        )

    @cached_property
    def outside_the_checkout(self) -> tuple[str, ...]:
        """The files and folders that a sparse checkout leaves out."""
        return tuple(files.left_out_for(self.reader.db, SPARSE))

    def _is_absent(self, record: Record) -> bool:
        return bool(self.outside_the_checkout) and self.reader.why_skipped(record.path) == SPARSE

    @property
    def placed(self) -> dict[int, list[str]]:
        return self._places.notes

    @cached_property
    def _places(self) -> _Places:
        db = self.reader.db
        code = repr([files.digests(db), macros.digests(db), self.outside_the_checkout]).encode()
        version = blake2b(self._version + code).digest()
        slot = "places" if self._is_own else "places in another graph"
        placed = self._cache.get(slot, version, _Places)
        if placed is None:
            placed = self._place_all()
            if self.code.is_complete and self._old_code.is_complete:
                self._cache.put(slot, version, placed)
            if self._is_own:
                keys = "".join(f" {key} " * len(ids) for key, ids in placed.notes.items())
                self._cache.folder.write(NOTED, keys.encode())
        return placed

    def _place_all(self) -> _Places:
        doubtful = set()
        keys = {id: self._recorded_key(self.records[id]) for id in self.standing()}
        unplaced = {id: self.records[id] for id, key in keys.items() if key is None}
        if lost := {id: record for id, record in unplaced.items() if not self._is_absent(record)}:
            from graphify.notes.following import Follower

            found = Follower(self.reader, self.code).follow(lost, self.code_for)
            keys |= {id: self._key(each.place) for id, each in found.items()}
            doubtful = {id for id, each in found.items() if each.is_doubtful}
        placed = defaultdict(list)
        for id in self._newest_first(keys):
            if (key := keys[id]) is not None:
                placed[key].append(id)
        return _Places(dict(placed), doubtful)

    def _recorded_key(self, record: Record) -> int | None:
        """A field that has become a property, or the reverse, is still the same member.

        So is a wrapped function, which is hashed as data whether or not it is known to be one.
        """
        key = self._key(record.place)
        if key is None and record.kind in ("property", ""):  # a note by hand may give no kind
            return self._key((record.path, place_name(record.symbol, "field")))
        if key is None and record.kind in DATA_KINDS:
            key = self._key((record.path, record.symbol))
            if key is None or self.reader.symbol(key).kind == "property":
                return key
            found = self.code.at((record.path, record.symbol))
            is_function = self.reader.symbol(key).kind in FUNCTION_KINDS
            return key if is_function and found and found.digest.startswith(INLINE) else None
        if key is None and record.kind in FUNCTION_KINDS and record.fingerprint.startswith(INLINE):
            return self._key((record.path, place_name(record.symbol, "field")))
        return key

    def _key(self, place: Place) -> int | None:
        path, name = place
        if path not in self._names:
            rows = load_names(self.reader.db, path)  # of overloads, the first is kept
            self._names[path] = {place_name(name, kind): key for name, kind, key in rows}
        return self._names[path].get(name)

    def _newest_first(self, ids: Iterable[str]) -> list[str]:
        return sorted(ids, key=lambda id: (self.records[id].date, id), reverse=True)
