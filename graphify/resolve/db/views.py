"""Tracked views of one file's facts: all that the evaluator may see of them.

Invariant: whatever a view hands out is covered by a recorded key, a miss too. A method records its
own key. An attribute is covered by the key that was recorded when its object was handed out: the
file's for a File and its Scopes, and the id for a Definition. An expression is covered by whatever
gave its index, since `changes.py` compares expressions whole.

No key covers a position. Lines are for `Subject` alone, and that goes for `Base.line` too.
"""

from enum import Enum
from typing import Final

from graphify.model import expressions as ex
from graphify.model import facts
from graphify.model.facts import Facts
from graphify.model.language import Language
from graphify.resolve.db import keys
from graphify.resolve.db.reads import Reads


class Origin(Enum):
    PROJECT = "project"
    PRELUDE = "prelude"  # our own declarations of a standard library, or of a framework


PROJECT: Final = Origin.PROJECT
PRELUDE: Final = Origin.PRELUDE


class File:
    def __init__(
        self, origin: Origin, path: str, language: Language, found: Facts, reads: Reads, serial: int
    ) -> None:
        self.origin = origin
        self.path = path
        self.language = language
        self.language_name = language.name
        self.family = language.family
        self.policy = language.policy
        self.home = home_of(path, language) if origin is PROJECT else ()
        self.serial = serial  # added to an expression's index, it is unique in the project
        self.has_frameworks = False  # is any loaded for its family? See `Frameworks.loaded`.
        self.framework = ""  # the id of the one that this file declares
        self.module = ""  # ... and the name by which the file is imported, if it is
        self._facts, self._reads = found, reads
        self._expressions = found.expressions
        self._definitions: dict[int, Definition] = {}
        self._by_name: dict[str, list[int]] = {}
        self._namespaces: dict[tuple[str, ...], list[Scope]] = {}
        self._attachments: dict[str, list[Scope]] = {}
        self._scopes = [Scope(self, index, each) for index, each in enumerate(found.scopes)]
        self.top = self._scopes[0]
        for scope, each in zip(self._scopes, found.scopes, strict=True):
            scope.parent = self._scopes[each.parent] if each.parent >= 0 else None
            if scope.is_container:
                self._namespaces.setdefault(scope.namespace, []).append(scope)
            elif scope.kind == facts.ATTACHMENT and scope.path:
                self._attachments.setdefault(self.folded(scope.path[-1]), []).append(scope)

    def folded(self, name: str) -> str:
        """A name as this language compares it."""
        return folded(self.language, name)

    def expression(self, index: int) -> ex.Expression:
        return self._expressions[index]

    def path_of(self, index: int) -> list[ex.Name | ex.Member]:
        """The names that lead to an expression, from left to right."""
        return ex.path_of(self._expressions, index)

    def scope(self, index: int) -> "Scope":
        return self._scopes[index]

    def containers(self) -> list["Scope"]:
        """The file's own scope and its namespaces."""
        return [scope for scopes in self._namespaces.values() for scope in scopes]

    def namespace_scopes(self, namespace: tuple[str, ...]) -> list["Scope"]:
        return self._namespaces.get(namespace, [])

    def attachments(self, type_name: str) -> list["Scope"]:
        return self._attachments.get(type_name, [])

    def scopes_with_globs(self) -> list["Scope"]:
        return [scope for scope in self._scopes if scope.globs]

    def scopes(self, *kinds: int) -> list["Scope"]:
        self._reads.record(keys.SCOPES)
        return [scope for scope in self._scopes if scope.kind in kinds]

    def definition(self, index: int) -> "Definition":
        definition = self._definitions.get(index)
        if definition is None:
            definition = self._definitions[index] = Definition(self, self._facts.definitions[index])
        self._reads.record(definition.id)
        return definition

    def defined_by(self, entry: facts.Entry) -> "Definition | None":
        """The type or function that an entry binds directly, if it does."""
        written = self._expressions[entry.value]
        return self.definition(written.definition) if isinstance(written, ex.Defined) else None

    def definitions_named(self, name: str) -> list["Definition"]:
        """Types and functions."""
        self._reads.record(name)
        if not self._by_name:
            for index, definition in enumerate(self._facts.definitions):
                if self._scopes[definition.scope].kind != facts.DATA:
                    self._by_name.setdefault(definition.name, []).append(index)
        return [self.definition(index) for index in self._by_name.get(name, ())]

    def calls_named(self, name: str) -> list[tuple[int, "Definition | None"]]:
        """Each with the symbol that it stands in. The name is one of `Framework.indexed_calls`."""
        self._reads.record(keys.calls_key(name))
        calls = [r for r in self._facts.references if r.role == facts.CALLS and r.name == name]
        found = dict.fromkeys([(each.expression, each.source) for each in calls])
        return [(call, self.definition(source) if source >= 0 else None) for call, source in found]

    def exported(self, name: str) -> tuple[facts.Entry, ...]:
        """What the file exports under a name, where that differs from its own names."""
        self._reads.record(name)
        return self._facts.exports.get(name, ())

    def imports(self) -> list[tuple[str, str]]:
        """See `Tree.imports`."""
        self._reads.record(keys.IMPORTS)
        return imports_of(self._facts)

    def modules(self) -> list[int]:
        """The expressions that name a module."""
        self._reads.record(keys.IMPORTS)
        return [at for at, each in enumerate(self._expressions) if isinstance(each, ex.Module)]


class Loader:
    """Makes files, each with a serial of its own."""

    def __init__(self, reads: Reads) -> None:
        self._reads = reads
        self.expression_count = 0  # of all the files that are loaded

    def load(self, origin: Origin, path: str, language: Language, found: Facts) -> File:
        file = File(origin, path, language, found, self._reads, self.expression_count)
        self.expression_count += len(found.expressions)
        return file


class Scope:
    def __init__(self, file: File, index: int, data: facts.Scope) -> None:
        self.file = file
        self.index = index  # as expressions refer to it
        self.kind = data.kind
        self.parent: Scope | None = None
        self.is_container = self.kind == facts.FILE or self.kind == facts.NAMESPACE
        self.path = data.path
        self.namespace = namespace_of(file.language, file.home, data) if self.is_container else ()
        self.target = data.target
        self.globs = data.globs
        self.public = data.public
        self._data = data
        self._names = data.names

    def entries(self, name: str) -> tuple[facts.Entry, ...]:
        self.file._reads.record(name)
        return self._names.get(name, ())

    def names(self, flags: int = 0) -> list[str]:
        """Those that have an entry with all of these flags."""
        self.file._reads.record(keys.ALL_NAMES)
        return [
            name
            for name, entries in self._names.items()
            if any(each.flags & flags == flags for each in entries)
        ]

    def bases(self) -> tuple[facts.Base, ...]:
        if (index := self._data.definition) >= 0:
            self.file._reads.record(self.file._facts.definitions[index].id)
        return self._data.bases

    def definition(self) -> "Definition":
        """The type or function whose scope this is. Other kinds of scope have none."""
        assert self._data.definition >= 0
        return self.file.definition(self._data.definition)

    def outwards(self) -> list["Scope"]:
        """This scope and those around it."""
        scopes = [self]
        while (parent := scopes[-1].parent) is not None:
            scopes.append(parent)
        return scopes


class Definition:
    """A type, a function or data. There is one object for each, so identity is equality."""

    def __init__(self, file: File, data: facts.Definition) -> None:
        self.file = file
        self.origin = file.origin
        self.id = data.id
        self.name = data.name
        self.qualified_name = data.qualified_name
        self.kind = data.kind
        self.flags = data.flags
        self.scope = file.scope(data.scope)
        self.parent = self.scope.parent or file.top  # the scope around it
        self.type = data.type
        self.parameters = data.parameters
        self.type_parameters = data.type_parameters
        self.receiver = data.receiver
        self.context = data.context
        self.decorators = [each.expression for each in data.decorators]  # outermost first
        self._data = data

    def __repr__(self) -> str:
        return f"<{self.symbol_id}>"

    @property
    def symbol_id(self) -> str:
        path = self.file.path
        return path if self.flags & facts.WHOLE_FILE else f"{path}:{self.id}"

    @property
    def is_symbol(self) -> bool:
        """Is it a node of the graph?"""
        return self.origin is PROJECT and bool(self.flags & (facts.SYMBOL | facts.WHOLE_FILE))

    def returned(self) -> int:
        """The expression that its body returns."""
        self.file._reads.record(keys.body_key(self.id))
        return self._data.returns

    def initial(self) -> int:
        """The one expression that data is given or a function returns, whatever is declared."""
        self.file._reads.record(keys.body_key(self.id))
        if self.scope.kind != facts.DATA:
            return self._data.initial or self._data.returns
        if self.flags & facts.DECLARED:
            return self._data.initial
        values = {each.value for each in self.parent.entries(self.scope.path[0])} - {ex.NULL}
        return values.pop() if len(values) == 1 else ex.UNKNOWN


def folded(language: Language, name: str) -> str:
    return name.lower() if language.policy.names.ignores_case else name


def home_of(path: str, language: Language) -> tuple[str, ...]:
    return language.home(path) if language.home else ()


def namespace_of(language: Language, home: tuple[str, ...], scope: facts.Scope) -> tuple[str, ...]:
    return home + tuple([folded(language, name) for name in scope.path])


def imports_of(found: Facts) -> list[tuple[str, str]]:
    imports = set()
    for reference in found.references:
        if reference.role in (facts.IMPORTS, facts.IMPORTS_LATER):
            written, name = found.expressions[reference.expression], ""
            if isinstance(written, ex.Member):
                name, written = written.name, found.expressions[written.object]
            if isinstance(written, ex.Module):
                imports.add((written.specifier, name))
    return sorted(imports)
