"""Tracked views of the tree: its files, loaded on demand, its folders and its manifests."""

from collections.abc import Callable, Hashable, Iterable
from typing import TypeVar, cast

from graphify.languages.registry import family_members, languages
from graphify.model.language import Language
from graphify.resolve.db import keys
from graphify.resolve.db.frameworks import Frameworks
from graphify.resolve.db.memo import Memo
from graphify.resolve.db.reader import Reader
from graphify.resolve.db.views import PRELUDE, PROJECT, File, Loader

_Result = TypeVar("_Result")


class Project:
    """Also the `Tree` that a language's module lookup consults."""

    def __init__(self, reader: Reader, memo: Memo) -> None:
        self._reader, self._memo, self._reads = reader, memo, memo.reads
        self._files: dict[str, File] = {}
        self._preludes: dict[str, File] = {}
        self._folders: set[str] = set()  # these two are filled when first needed
        self._by_basename: dict[str, list[str]] = {}
        self.loader = Loader(memo.reads)
        self.frameworks = Frameworks(reader, memo.reads, self.loader)

    def file(self, path: str) -> File:
        self._reads.record(keys.file_key(path))
        file = self._files.get(path)
        if file is None:
            language = languages()[self._reader.languages[path]]
            file = self._files[path] = self.loader.load(
                PROJECT, path, language, self._reader.facts(path)
            )
            file.has_frameworks = bool(self.frameworks.loaded(file.family))
        return file

    def prelude(self, language: Language) -> File | None:
        name = language.prelude
        if name and name not in self._preludes:
            # Not the language that happens to ask first: JavaScript and TypeScript share one.
            owner = next(each for each in family_members(language.family) if each.prelude == name)
            self._preludes[name] = self.loader.load(PRELUDE, "", owner, self._reader.prelude(name))
        return self._preludes.get(name)

    def family_of(self, path: str) -> str:
        """That of a source file's language, or "" if there is no such file."""
        self._reads.record(keys.path_key(path))
        name = self._reader.languages.get(path)
        return languages()[name].family if name else ""

    def has(self, path: str) -> bool:
        return bool(self.family_of(path))

    def has_folder(self, path: str) -> bool:
        self._reads.record(keys.path_key(path + "/"))
        self._folders = self._folders or folders_of(self._reader.languages)
        return path in self._folders

    def below(self, folder: str, language: str) -> list[str]:
        self._reads.record(keys.contents_key(folder))
        prefix, files = folder and folder + "/", self._reader.languages.items()
        return sorted(path for path, name in files if name == language and path.startswith(prefix))

    def named(self, name: str) -> tuple[str, ...]:
        self._reads.record(keys.basename_key(name))
        if not self._by_basename:
            manifests = self._reader.manifests
            for path in sorted({*self._reader.languages, *manifests}):
                for each in basenames(path, is_manifest=path in manifests):
                    self._by_basename.setdefault(each, []).append(path)
        return tuple(self._by_basename.get(name, ()))

    def manifest(self, path: str) -> str | None:
        self._reads.record(keys.path_key(path))
        return self._reader.manifests.get(path)

    def imports(self, path: str) -> list[tuple[str, str]]:
        return self.file(path).imports()

    def declares(self, path: str, name: str) -> bool:
        return bool(self.file(path).top.entries(name))

    def cached(self, compute: Callable[..., _Result], *arguments: Hashable) -> _Result:
        none = cast(_Result, None)  # for a manifest that leads back to itself
        return self._memo.get((compute, *arguments), none, compute, self, *arguments)


def basenames(path: str, *, is_manifest: bool) -> tuple[str, ...]:
    """The names under which `Tree.named` gives a path."""
    name = path.rpartition("/")[2]
    return (name, "*." + name.rpartition(".")[2]) if is_manifest else (name,)


def folders_of(paths: Iterable[str]) -> set[str]:
    folders = {""}
    for path in paths:
        folder = path.rpartition("/")[0]
        while folder not in folders:
            folders.add(folder)
            folder = folder.rpartition("/")[0]
    return folders
