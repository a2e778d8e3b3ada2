"""The macros that a repository's files lend one another, and a record of what one file borrows."""

import zlib
from collections.abc import Callable, Collection, Hashable, Mapping, Sequence
from functools import cache
from hashlib import blake2b
from typing import Any, NamedTuple, TypeVar, cast

import msgspec

from graphify.languages.registry import languages
from graphify.model.language import Tree
from graphify.model.macros import Lookup, Macro, Macros, Outline

_Result = TypeVar("_Result")

encode_outline = msgspec.msgpack.Encoder().encode
_decode_outline = msgspec.msgpack.Decoder(Outline).decode


@cache
def macros_of(family: str) -> Macros:
    members = (each for each in languages().values() if each.family == family)
    return next(each.macros() for each in members if each.macros)


class Library:
    """One family's outlines, decoded on demand.

    It is also the `Tree` for module lookup. The resolver's is made of facts, which come later.
    """

    def __init__(
        self, family: str, encoded: Mapping[str, bytes], manifests: Mapping[str, str]
    ) -> None:
        self.family, self._encoded, self._manifests = family, encoded, manifests
        self._outlines: dict[str, Outline] = {}
        self._definitions: dict[bytes, list[tuple[str, Macro]]] = {}
        self._by_basename: dict[str, list[str]] = {}
        self._results: dict[Hashable, Any] = {}

    @property
    def tree(self) -> Tree:
        return self

    @property
    def paths(self) -> Collection[str]:
        return self._encoded.keys()

    def outline(self, path: str) -> Outline:
        if path not in self._outlines:
            data = self._encoded.get(path)
            self._outlines[path] = _decode_outline(data) if data else Outline()
            for macro in self._outlines[path].macros:
                self._definitions.setdefault(macro.name, []).append((path, macro))
        return self._outlines[path]

    def definitions(self, name: bytes) -> Sequence[tuple[str, Macro]]:
        return self._definitions.get(name, ())

    def has(self, path: str) -> bool:
        return path in self._encoded

    def has_folder(self, path: str) -> bool:
        return bool(self.below(path, self.family))

    def below(self, folder: str, language: str) -> list[str]:
        return sorted(each for each in self._encoded if each.startswith(folder and folder + "/"))

    def imports(self, path: str) -> list[tuple[str, str]]:
        return [(link, "") for link in self.outline(path).links]

    def declares(self, path: str, name: str) -> bool:
        return name in self.outline(path).links

    def named(self, name: str) -> tuple[str, ...]:
        if not self._by_basename:
            for path in sorted({*self._encoded, *self._manifests}):
                self._by_basename.setdefault(path.rpartition("/")[2], []).append(path)
        return tuple(self._by_basename.get(name, ()))

    def manifest(self, path: str) -> str | None:
        return self._manifests.get(path)

    def cached(self, compute: Callable[..., _Result], *arguments: Hashable) -> _Result:
        key = compute, *arguments
        if key not in self._results:
            self._results[key] = None  # for a manifest that leads back to itself
            self._results[key] = compute(self, *arguments)
        return cast(_Result, self._results[key])


class Borrowed(NamedTuple):
    """With its text, this is all that a file's facts depend on."""

    names: bytes = b""  # those that it looked up, misses included, packed
    digest: bytes = b""  # of what it found


class Borrower:
    """Looks up macros for one file, and records it."""

    def __init__(self, path: str, library: Library) -> None:
        self._path, self._library = path, library
        self._lookup: Lookup | None = None
        self._found: dict[bytes, tuple[bytes, ...]] = {}

    def __call__(self, name: bytes) -> tuple[bytes, ...]:
        found = self._found.get(name)
        if found is None:
            if self._lookup is None:
                self._lookup = macros_of(self._library.family).reach(self._path, self._library)
            found = self._found[name] = self._lookup(name)
        return found

    def borrowed(self) -> Borrowed:
        return Borrowed(zlib.compress(b" ".join(sorted(self._found))), self._digest())

    def finds_the_same(self, earlier: Borrowed) -> bool:
        for name in zlib.decompress(earlier.names).split() if earlier.names else ():
            self(name)
        return self._digest() == earlier.digest

    def _digest(self) -> bytes:
        found = sorted(each for each in self._found.items() if each[1])
        return blake2b(msgspec.msgpack.encode(found), digest_size=16).digest()
