"""The file that is being resolved, with its references and lines.

Nothing here is tracked, and nothing needs to be: a file is resolved again whenever it is edited.
So only the door makes one of these, and only for that file.
"""

from collections.abc import Mapping

from graphify.model import expressions as ex
from graphify.model import facts
from graphify.model.graph import Symbol
from graphify.resolve.db.symbols import symbols_of
from graphify.resolve.db.views import Definition, File, Scope


class Subject:
    def __init__(self, file: File) -> None:
        self.file = file
        self.references: list[facts.Reference] = file._facts.references
        self.expressions: list[ex.Expression] = file._facts.expressions
        self.stores: list[facts.Store] = file._facts.stores
        self._ids = [f"{file.path}:{each.id}" for each in file._facts.definitions] + [file.path]

    def source_of(self, reference: facts.Reference) -> str:
        """The id of the symbol in which a reference stands."""
        return self._ids[reference.source]

    def attribute_as_data(self, index: int) -> None:
        """For data with `WRAPS` that is no function, and whose code is thus that around it."""
        definitions, at = self.file._facts.definitions, index
        while at >= 0 and _owns_no_code(self.file.definition(at)):
            at = definitions[at].container
        self._ids[index] = self._ids[at]

    def container_of(self, definition: Definition) -> str:
        """The id of the nearest symbol around one of the file's definitions."""
        return self._ids[definition._data.container]

    def is_defined_on(self, definition: Definition, line: int) -> bool:
        return definition.file is self.file and definition._data.line == line

    def line_of(self, definition: Definition) -> int:
        assert definition.file is self.file
        return definition._data.line

    def decorators_of(self, definition: Definition) -> tuple[facts.Decorator, ...]:
        assert definition.file is self.file
        return definition._data.decorators

    def string_lines(self) -> dict[int, list[int]]:
        """The lines of each literal that has a text."""
        found: dict[int, list[int]] = {}
        for expression, line in self.file._facts.strings:
            found.setdefault(expression, []).append(line)
        return found

    def definitions(self) -> list[Definition]:
        return [self.file.definition(at) for at in range(len(self.file._facts.definitions))]

    def symbol_definitions(self) -> list[tuple[int, Definition]]:
        """The definitions that are symbols, each with its index."""
        numbered = enumerate(self.file._facts.definitions)
        return [
            (at, self.file.definition(at)) for at, each in numbered if each.flags & facts.SYMBOL
        ]

    def scopes(self) -> list[Scope]:
        return self.file._scopes

    def names_in(self, scope: Scope) -> dict[str, tuple[facts.Entry, ...]]:
        assert scope.file is self.file
        return scope._names

    def scopes_with_bases(self) -> list[Scope]:
        return [scope for scope in self.file._scopes if scope._data.bases]

    def base_references(self) -> list[facts.Reference]:
        """Each base that is written down, as a use of that type."""
        found, definitions = [], self.file._facts.definitions
        for scope in self.file._facts.scopes:
            is_symbol = scope.definition >= 0 and definitions[scope.definition].flags & facts.SYMBOL
            source = scope.definition if is_symbol else -1
            for base in scope.bases:
                found.append(facts.Reference(facts.USES_TYPE, base.type, base.line, source, ""))
        return found

    def exported_names(self) -> list[str]:
        return list(self.file._facts.exports)

    def symbols(self, owners: Mapping[int, str]) -> list[Symbol]:
        return symbols_of(self.file.path, self.file._facts, owners)


def _owns_no_code(data: Definition) -> bool:
    """JavaScript: `size`, in `{ size: count() }` or in `Oven.size = count()`."""
    if data.kind != "field":
        return False
    is_key = data.parent.kind == facts.TYPE and data.parent.definition().kind == "object"
    return is_key or bool(data.flags & facts.ASSIGNED)
