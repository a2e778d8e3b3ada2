"""The repository as the resolver sees it: files loaded on demand, with every read recorded."""

from collections.abc import Callable, Hashable, Iterable, Mapping
from typing import Protocol, TypeVar, cast

from graphify.languages.registry import languages
from graphify.model import facts
from graphify.model.facts import Facts
from graphify.model.language import Language
from graphify.resolve import keys
from graphify.resolve.memo import Memo

_Result = TypeVar("_Result")


class Reader(Protocol):
    """Where facts come from: an index, or memory."""

    @property
    def languages(self) -> Mapping[str, str]:
        """The language of each indexed file."""

    @property
    def manifests(self) -> Mapping[str, str]: ...

    def facts(self, path: str) -> Facts: ...

    def prelude(self, name: str) -> Facts: ...

    def exporters(self, key: str) -> tuple[str, ...]:
        """The files that `keys.exported_keys` gave this key, sorted."""


class File:
    def __init__(self, path: str, language: Language, found: Facts, first_key: int) -> None:
        self.path = path  # "" for a prelude
        self.key = keys.file_key(path)
        self.language = language
        self.policy = language.policy
        self.facts = found
        self.scopes = found.scopes
        self.expressions = found.expressions
        self.home = language.home(path) if language.home and path else ()
        self.first_key = first_key  # in the memo, of its expressions
        self.definitions: dict[int, Definition] = {}
        self.namespaces: dict[tuple[str, ...], list[int]] = {}
        self.attachments: dict[str, list[int]] = {}
        for index, scope in enumerate(self.scopes):
            if scope.kind in (facts.FILE, facts.NAMESPACE):
                self.namespaces.setdefault(self.namespace(scope), []).append(index)
            elif scope.kind == facts.ATTACHMENT and scope.path:
                self.attachments.setdefault(keys.folded(language, scope.path[-1]), []).append(index)
        self._by_name: dict[str, list[int]] = {}

    @property
    def by_name(self) -> dict[str, list[int]]:
        if not self._by_name:
            for index, definition in enumerate(self.facts.definitions):
                self._by_name.setdefault(definition.name, []).append(index)
        return self._by_name

    def namespace(self, scope: facts.Scope) -> tuple[str, ...]:
        return keys.namespace_of(self.language, self.home, scope)


class Definition:
    """A definition and its file. There is one object for each, so identity is equality."""

    __slots__ = ("data", "file", "index", "scope")

    def __init__(self, file: File, index: int) -> None:
        self.file = file
        self.index = index
        self.data = file.facts.definitions[index]
        self.scope = file.scopes[self.data.scope]

    def __repr__(self) -> str:
        return f"<{self.file.path}:{self.data.id}>"


class Project:
    """Also the `Tree` that languages consult."""

    def __init__(self, reader: Reader, memo: Memo) -> None:
        self._reader, self._memo = reader, memo
        self._files: dict[str, File] = {}
        self._preludes: dict[str, File] = {}
        self._exporters: dict[str, tuple[str, ...]] = {}
        self._folders: set[str] = set()  # these two are filled when first needed
        self._by_basename: dict[str, list[str]] = {}
        self.expression_count = 0

    def file(self, path: str) -> File:
        file = self._files.get(path)
        if file is None:
            language = languages()[self._reader.languages[path]]
            file = self._files[path] = self._load(path, language, self._reader.facts(path))
        self._memo.reads.add(file.key)
        return file

    def prelude(self, language: Language) -> File | None:
        name = language.prelude
        if name and name not in self._preludes:
            self._preludes[name] = self._load("", language, self._reader.prelude(name))
        return self._preludes.get(name)

    def _load(self, path: str, language: Language, found: Facts) -> File:
        file = File(path, language, found, self.expression_count)
        self.expression_count += len(found.expressions)
        return file

    def definition(self, file: File, index: int) -> Definition:
        definition = file.definitions.get(index)
        if definition is None:
            definition = file.definitions[index] = Definition(file, index)
        self._memo.reads.add(definition.data.id)
        return definition

    def entries(self, file: File, scope: facts.Scope, name: str) -> tuple[facts.Entry, ...]:
        reads = self._memo.reads
        reads.add(file.key)
        reads.add(name)
        return scope.names.get(name, ())

    def exporters(self, key: str) -> tuple[str, ...]:
        self._memo.reads.add(key)
        found = self._exporters.get(key)
        if found is None:
            found = self._exporters[key] = self._reader.exporters(key)
        return found

    def family_of(self, path: str) -> str:
        self._memo.reads.add(keys.path_key(path))
        name = self._reader.languages.get(path)
        return languages()[name].family if name else ""

    def has(self, path: str) -> bool:
        self._memo.reads.add(keys.path_key(path))
        return path in self._reader.languages

    def has_folder(self, path: str) -> bool:
        self._memo.reads.add(keys.path_key(path + "/"))
        self._folders = self._folders or folders_of(self._reader.languages)
        return path in self._folders

    def below(self, folder: str, language: str) -> list[str]:
        self._memo.reads.add(keys.contents_key(folder))
        prefix, files = folder and folder + "/", self._reader.languages.items()
        return sorted(path for path, name in files if name == language and path.startswith(prefix))

    def imports(self, path: str) -> list[tuple[str, str]]:
        self._memo.reads.add(keys.IMPORTS)
        return keys.imports_of(self.file(path).facts)

    def declares(self, path: str, name: str) -> bool:
        file = self.file(path)
        return bool(self.entries(file, file.scopes[0], name))

    def named(self, name: str) -> tuple[str, ...]:
        self._memo.reads.add(keys.basename_key(name))
        if not self._by_basename:
            manifests = self._reader.manifests
            for path in sorted({*self._reader.languages, *manifests}):
                for each in basenames(path, is_manifest=path in manifests):
                    self._by_basename.setdefault(each, []).append(path)
        return tuple(self._by_basename.get(name, ()))

    def manifest(self, path: str) -> str | None:
        self._memo.reads.add(keys.path_key(path))
        return self._reader.manifests.get(path)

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
