"""The code that a note is about, fingerprinted once for each version of its file.

Invariant: a digest covers a symbol's overloads and all that it holds, but not its name or place.
"""

import struct
from collections import defaultdict
from collections.abc import Callable, Iterable
from hashlib import blake2b
from typing import NamedTuple

from graphify.model.graph import Symbol
from graphify.notes.cache import Cache
from graphify.notes.record import Place
from graphify.store.lookup import Reader

_FILES_A_WORKER = 20  # each worker has to compile the queries first
_FILE = "SELECT digest, language FROM files WHERE path = ?"

FolderWith = Callable[[Iterable[str]], str]  # a folder in which these files have the graph's text


class Print(NamedTuple):
    digest: str
    shingles: bytes  # packed, the smallest first


_Prints = dict[str, Print]  # by qualified name


class _Task(NamedTuple):
    folder: str
    path: str
    digest: bytes
    language: str
    ids: tuple[str, ...]
    symbols: tuple[Symbol, ...]


def pack(numbers: Iterable[int]) -> bytes:
    ordered = sorted(numbers)
    return struct.pack(f">{len(ordered)}I", *ordered)


def unpack(data: bytes) -> tuple[int, ...]:
    return struct.unpack_from(f">{len(data) // 4}I", data)


class Code:
    def __init__(self, reader: Reader, folder_with: FolderWith, cache: Cache) -> None:
        self._reader, self._folder_with, self._cache = reader, folder_with, cache
        self._files: dict[str, _Prints] = {}

    @property
    def is_complete(self) -> bool:
        """Could every file that was asked for be read?"""
        return all(self._files.values())

    def at(self, place: Place) -> Print | None:
        """None if the file is not as it was indexed, or cannot be parsed."""
        self.load([place[0]])
        return self._files[place[0]].get(place[1])

    def load(self, paths: Iterable[str]) -> None:
        """Many files at once are far quicker than one at a time."""
        missing = {}
        for path in sorted({path for path in paths if path not in self._files}):
            digest, language = self._reader.db.execute(_FILE, (path,)).fetchone()
            found = self._cache.get(f"code {path}", digest, _Prints)
            self._files[path] = found or {}
            if found is None:
                missing[path] = digest, language
        if missing:
            self._parse(missing)

    def _parse(self, files: dict[str, tuple[bytes, str]]) -> None:
        from graphify.model.facts import NODE
        from graphify.pipeline.resolving import raise_if_debugging
        from graphify.pipeline.update import DEADLINE
        from graphify.store.reader import IndexReader
        from graphify.workers import Failure, default_jobs, run_tasks

        reader, folder = self._reader, self._folder_with(files)
        index, tasks = IndexReader(reader.db, ""), []
        for path, (digest, language) in files.items():
            ids = tuple(d.id if d.flags & NODE else "" for d in index.facts(path).definitions)
            symbols = tuple(reader.symbols(reader.in_file(path)))
            tasks.append(_Task(folder, path, digest, language, ids, symbols))
        tasks.sort(key=lambda task: task.language)
        jobs = min(default_jobs(), 1 + len(tasks) // _FILES_A_WORKER)
        for task, found in run_tasks(_prints, tasks, jobs=jobs, deadline=DEADLINE):
            if isinstance(found, Failure):
                raise_if_debugging(task.path, found)
            elif found:
                self._files[task.path] = found
                self._cache.put(f"code {task.path}", task.digest, found)


def _prints(task: _Task) -> _Prints:
    from graphify.discover.text import Unreadable, read_source
    from graphify.extract.fingerprints import fingerprints
    from graphify.languages.registry import languages
    from graphify.pipeline.survey import extension_of, text_digest

    try:
        source = read_source(task.folder, task.path)
    except Unreadable:
        return {}
    if text_digest(source) != task.digest:
        return {}
    language = languages()[task.language]
    dialect = language.extension_dialects.get(extension_of(task.path), "")
    found = fingerprints(source, language, dialect, task.ids)
    own = {symbol.id: found[symbol.id[len(task.path) + 1 :]] for symbol in task.symbols}
    digests = _with_members(task.symbols, {id: each.digest for id, each in own.items()})
    overloads = defaultdict(list)
    for symbol in task.symbols:
        overloads[symbol.qualified_name].append(symbol.id)
    return {
        name: Print(
            _digest(digests[id] for id in ids).hex(),
            pack({shingle for id in ids for shingle in own[id].shingles}),
        )
        for name, ids in overloads.items()
    }


def _with_members(symbols: tuple[Symbol, ...], own: dict[str, bytes]) -> dict[str, bytes]:
    """The order of members is no part of it, and nor is a constructor's name: its type's."""
    by_id = {symbol.id: symbol for symbol in symbols}
    parts = {id: [digest] for id, digest in own.items()}
    for symbol in symbols:
        label = b"" if symbol.kind == "constructor" else symbol.name.encode()
        around, seen = symbol, {symbol.id}
        while around.parent:
            around = by_id.get(around.parent, symbols[0])  # its type may be in another file
            if around.id in seen:
                break
            seen.add(around.id)
            parts[around.id].append(label + b" " + own[symbol.id])
    return {id: _digest(each) for id, each in parts.items()}


def _digest(parts: Iterable[bytes]) -> bytes:
    return blake2b(b"\0".join(sorted(parts)), digest_size=12).digest()
