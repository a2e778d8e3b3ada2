"""The working tree's notes, laid over one graph: what each is about there, and its state.

Invariant: a replaced or retired note has no symbol, so no answer about code can hold it.
"""

from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property
from hashlib import blake2b

from graphify.ask.answers import NotFound
from graphify.model.graph import Symbol
from graphify.model.notes import Note, address
from graphify.notes.cache import Cache
from graphify.notes.code import Code, FolderWith
from graphify.notes.folder import file_of, read_all
from graphify.notes.record import Place
from graphify.store.location import NOTED
from graphify.store.lookup import Reader
from graphify.system.errors import GraphifyError

_FILES = "SELECT path, digest FROM files WHERE language IS NOT NULL ORDER BY path"
_NAMES = """
SELECT qualified_name, key FROM symbols WHERE file = (SELECT id FROM files WHERE path = ?)
ORDER BY line DESC, id DESC
"""


class Notebook:
    """`folder_with` is given for a graph that is not the project's own index."""

    def __init__(
        self, root: str, out: str, reader: Reader, folder_with: FolderWith | None = None
    ) -> None:
        self.root, self.out, self.reader = root, out, reader
        self._is_own, self._cache = folder_with is None, Cache(out)
        self.code = Code(reader, folder_with or (lambda _: root), self._cache)
        self.records, self.unreadable, self._version = read_all(root, self._cache)
        self.successors: dict[str, list[str]] = {}
        for id, record in self.records.items():
            if record.replaces and record.replaces != id:
                self.successors.setdefault(record.replaces, []).append(id)
        self._names: dict[str, dict[str, int]] = {}

    def ending(self, id: str) -> str:
        """One of "replaced", "retired" and "". Either file of a correction suffices."""
        status = "replaced" if id in self.successors else self.records[id].status
        return "" if status == "active" else status

    def standing(self) -> list[str]:
        return [id for id in self.records if not self.ending(id)]

    def about(self, symbols: Iterable[Symbol], *, ended: bool = False) -> list[Note]:
        """In the symbols' order, and the newest first. Ended notes are not followed."""
        places = dict.fromkeys((symbol.path, symbol.qualified_name) for symbol in symbols)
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
        self.code.load(symbol.path for symbol in symbols.values())
        return [self._note(id, symbols.get(id)) for id in ids]

    def _note(self, id: str, symbol: Symbol | None) -> Note:
        record, state = self.records[id], self.ending(id) or "orphaned"
        if symbol is not None:
            code = self.code.at((symbol.path, symbol.qualified_name))
            state = "current" if code and code.digest == record.fingerprint else "stale"
        return Note(
            id=id,
            text=record.text,
            state=state,
            symbol=symbol,
            written_on=address(*record.place),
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
    def placed(self) -> dict[int, list[str]]:
        """The standing notes of each symbol, by the key of its first overload."""
        files = repr(self.reader.db.execute(_FILES).fetchall()).encode()
        version = blake2b(self._version + files).digest()
        slot = "places" if self._is_own else "places in another graph"
        placed = self._cache.get(slot, version, dict[int, list[str]])
        if placed is None:
            placed = self._place_all()
            if self.code.is_complete:
                self._cache.put(slot, version, placed)
            if self._is_own:
                keys = "".join(f" {key} " * len(ids) for key, ids in placed.items())
                self._cache.write(NOTED, keys.encode())
        return placed

    def _place_all(self) -> dict[int, list[str]]:
        keys = {id: self._key(self.records[id].place) for id in self.standing()}
        if lost := {id: self.records[id] for id, key in keys.items() if key is None}:
            from graphify.notes.following import Follower

            found = Follower(self.reader, self.code).follow(lost)
            keys |= {id: self._key(place) for id, place in found.items()}
        placed = defaultdict(list)
        for id in self._newest_first(keys):
            if (key := keys[id]) is not None:
                placed[key].append(id)
        return dict(placed)

    def _key(self, place: Place) -> int | None:
        path, name = place
        if path not in self._names:
            self._names[path] = dict(self.reader.db.execute(_NAMES, (path,)))
        return self._names[path].get(name)

    def _newest_first(self, ids: Iterable[str]) -> list[str]:
        return sorted(ids, key=lambda id: (self.records[id].date, id), reverse=True)
