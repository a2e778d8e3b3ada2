"""Which frameworks a repository shows a sign of, and the files that declare them."""

from collections.abc import Sequence

from graphify.frameworks.registry import (
    declarations_file,
    declaring_language,
    frameworks_of,
    indexed_calls,
)
from graphify.model import facts
from graphify.model.facts import Facts
from graphify.resolve.db import keys
from graphify.resolve.db.reader import Reader
from graphify.resolve.db.reads import Reads
from graphify.resolve.db.views import PRELUDE, File, Loader


class Declared:
    """The declarations of one family's frameworks."""

    def __init__(self) -> None:
        self.modules: dict[str, File] = {}
        self.packages: set[str] = set()  # Python: `django` and `django.db`, for `django.db.models`
        self.namespaces: dict[tuple[str, ...], list[File]] = {}  # those around them too
        self.extensions: set[str] = set()  # their names

    def add(self, file: File, modules: list[str]) -> None:
        for name in modules:
            self.modules[name] = file
            while name := name.rpartition(".")[0]:
                self.packages.add(name)
        for scope in [] if modules else file.containers():
            for end in range(len(scope.namespace)):
                self.namespaces.setdefault(scope.namespace[:end], [])
            if file not in (files := self.namespaces.setdefault(scope.namespace, [])):
                files.append(file)


class Frameworks:
    """Every answer depends on which are loaded, so `record` tracks that once for a whole file."""

    def __init__(self, reader: Reader, reads: Reads, loader: Loader) -> None:
        self._reader, self._reads, self._loader = reader, reads, loader
        self._loaded: dict[str, list[str]] = {}
        self._declared: dict[str, Declared] = {}

    def record(self, family: str) -> None:
        for id in frameworks_of(family):
            self._reads.record(keys.framework_key(id))

    def loaded(self, family: str) -> list[str]:
        """Their ids."""
        if family not in self._loaded:
            signed = self._reader.exporters
            ids = [id for id in frameworks_of(family) if signed(keys.framework_key(id))]
            self._loaded[family] = ids
        return self._loaded[family]

    def declared(self, family: str) -> Declared:
        if family not in self._declared:
            found = self._declared[family] = Declared()
            for id in filter(declarations_file, self.loaded(family)):
                language = declaring_language(id)
                for modules, section in self._reader.declarations(id):
                    file = self._loader.load(PRELUDE, "", language, section)
                    file.has_frameworks, file.framework = True, id
                    file.module = modules[0] if modules else ""
                    found.add(file, modules)
                    extensions = [d.name for d in section.definitions if d.flags & facts.EXTENSION]
                    found.extensions.update(extensions)
        return self._declared[family]


def framework_keys(family: str, signed: Sequence[str], found: Facts) -> set[str]:
    """What a file exports for frameworks, given those of which it shows a sign."""
    exported = set(map(keys.framework_key, signed))
    if calls := indexed_calls(family):
        names = {each.name for each in found.references if each.role == facts.CALLS} & calls
        exported.update([keys.indexed_call_key(family, name) for name in names])
    if fields := {name for id in signed for name in frameworks_of(family)[id].indexed_fields}:
        fields &= {each.name for each in found.definitions if each.kind == "field"}
        exported.update([keys.indexed_field_key(family, name) for name in fields])
    if any(frameworks_of(family)[id].indexes_types for id in signed):
        types = [each for each in found.definitions if found.scopes[each.scope].kind == facts.TYPE]
        exported.update([keys.indexed_type_key(family, each.name) for each in types if each.name])
    return exported
