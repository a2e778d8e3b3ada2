"""The code that notes are about, fingerprinted once for each version of its file."""

import os
import struct
from collections.abc import Callable, Iterable
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from graphify.model.graph import Symbol
from graphify.notes.cache import Cache
from graphify.notes.record import Place
from graphify.store import files, macros
from graphify.store.lookup import Reader
from graphify.store.snapshot import load_names

if TYPE_CHECKING:
    from graphify.store.reader import IndexReader

FolderWith = Callable[[Iterable[str]], str]  # a folder in which these files have the graph's text


class PackedFingerprint(NamedTuple):
    """A symbol's `Fingerprint`, over all its overloads and members, in the form that is cached."""

    digest: str
    shingles: bytes  # packed, the smallest first
    words: bytes  # a few hashes of the names and values in its body, packed
    former_name: str = ""  # its qualified name under version 1 of fingerprints, if that differs


FileFingerprints = dict[str, PackedFingerprint]  # by `place_name`


class Task(NamedTuple):
    """One file, for a worker to fingerprint."""

    folder: str
    path: str
    digest: bytes  # of the indexed text; empty for an earlier text from git
    language: str
    ids: tuple[str, ...]
    symbols: tuple[Symbol, ...]
    is_version_1: bool


def pack(numbers: Iterable[int]) -> bytes:
    ordered = sorted(numbers)
    return struct.pack(f">{len(ordered)}I", *ordered)


def unpack(data: bytes) -> tuple[int, ...]:
    return struct.unpack_from(f">{len(data) // 4}I", data)


class Code:
    """The fingerprints of one graph's symbols, worked out on demand, a file at a time."""

    def __init__(
        self, reader: Reader, folder_with: FolderWith, cache: Cache, *, is_version_1: bool = False
    ) -> None:
        self._reader, self._folder_with, self._cache = reader, folder_with, cache
        self._is_version_1, self._slot = is_version_1, "old code" if is_version_1 else "code"
        self._files: dict[str, FileFingerprints] = {}

    @property
    def is_complete(self) -> bool:
        """Could every file that was asked for be read?"""
        return all(self._files.values())

    def at(self, place: Place) -> PackedFingerprint | None:
        """None if the file is not as it was indexed, or cannot be parsed."""
        return self.in_file(place[0]).get(place[1])

    def in_file(self, path: str) -> FileFingerprints:
        self.load([path])
        return self._files[path]

    def location(self, path: str) -> str:
        return os.path.join(self._folder_with([path]), path)

    def load(self, paths: Iterable[str]) -> None:
        """Fingerprint these files ahead of their use, which is far quicker than one at a time."""
        missing = []
        for path in sorted({path for path in paths if path not in self._files}):
            found = self._cache.get(f"{self._slot} {path}", self._version(path), FileFingerprints)
            self._files[path] = found or {}
            if found is None:
                missing.append(path)
        if missing:
            folder = self._folder_with(missing)
            for task, found in _run([self._task(folder, path) for path in missing]).items():
                self._files[task.path] = found
                self._cache.put(f"{self._slot} {task.path}", self._version(task.path), found)

    def of_texts(
        self, scratch: str, texts: list[tuple[str, str, bytes]]
    ) -> list[tuple[FileFingerprints, FileFingerprints]]:
        """The fingerprints of earlier texts of files, by version 1 and by the current version.

        Each of `texts` is the file's path then, its path now, and the text.
        """
        pairs = []
        for number, (then, now, text) in enumerate(texts):
            name = f"{number}{os.path.splitext(now)[1]}"
            with open(os.path.join(scratch, name), "wb") as file:
                file.write(text)
            task = self._task(scratch, now)._replace(path=name, digest=b"")
            pairs.append((then, [task._replace(is_version_1=each) for each in (True, False)]))
        found = _run([task for _, tasks in pairs for task in tasks])

        def named(task: Task, path: str) -> FileFingerprints:
            return {path if k == task.path else k: v for k, v in found.get(task, {}).items()}

        return [(named(old, path), named(new, path)) for path, (old, new) in pairs]

    def _version(self, path: str) -> bytes:
        """Beside its text, other files count: their macros, and their calls of its data."""
        db = self._reader.db
        kinds = " ".join(kind for _, kind, _ in load_names(db, path))
        return files.source(db, path).digest + macros.borrowed(db, path)[1] + kinds.encode()

    def _task(self, folder: str, path: str) -> Task:
        from graphify.pipeline.reparsing import symbol_ids

        digest, language = files.source(self._reader.db, path)
        ids = symbol_ids(self._index.facts(path))
        symbols = tuple(self._reader.symbols(self._reader.in_file(path)))
        return Task(folder, path, digest, language, ids, symbols, self._is_version_1)

    @cached_property
    def _index(self) -> "IndexReader":
        from graphify.store.reader import IndexReader

        return IndexReader(self._reader.db)


def _run(tasks: list[Task]) -> dict[Task, FileFingerprints]:
    """The fingerprints of each file that could be read. Only this loads a parser."""
    from graphify.notes.fingerprinting import fingerprint_file
    from graphify.pipeline.reparsing import reparse

    return {task: found for task, found in reparse(fingerprint_file, tasks).items() if found}
