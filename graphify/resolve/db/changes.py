"""Tell which of a file's local keys an edit changed, as far as any other file could notice.

Lines, references and the order of expressions play no part, so moving code, or editing a body
from which nothing is inferred, changes nothing.
"""

from collections import defaultdict
from collections.abc import Container
from typing import Final

from msgspec.structs import astuple

from graphify.model import expressions as ex
from graphify.model import facts
from graphify.model.facts import Facts
from graphify.resolve.db.keys import ALL_NAMES, IMPORTS, SCOPES, body_key, calls_key
from graphify.resolve.db.views import imports_of

_SKELETON: Final = "<skeleton>"


def changed_names(old: Facts, new: Facts, calls: Container[str] = ()) -> set[str] | None:
    """The local keys that differ, or None if the skeleton does, which affects every reader.

    `calls` has the names of those that other files may look at.
    """
    numbers: dict[object, int] = {}
    before, after = _Interface(old, numbers, calls).parts, _Interface(new, numbers, calls).parts
    changed = {key for key in before.keys() | after.keys() if before.get(key) != after.get(key)}
    return None if _SKELETON in changed else changed


class _Interface:
    """A file's facts by the key under which they are read. Equal things get equal numbers."""

    def __init__(self, found: Facts, numbers: dict[object, int], calls: Container[str]) -> None:
        self._facts, self._numbers = found, numbers
        self._scopes: list[int] = []
        self._expressions: list[int] = []
        self.parts: dict[str, list[object]] = defaultdict(list)
        siblings: dict[object, int] = defaultdict(int)
        for scope in found.scopes:
            owner = self._id_of(scope.definition)
            parent = self._scopes[scope.parent] if scope.parent >= 0 else -1
            identity = scope.kind, parent, owner, scope.path
            siblings[identity] += 1
            self._scopes.append(self._number((identity, siblings[identity])))
        for expression in found.expressions:  # each refers only to earlier ones
            self._expressions.append(self._number(self._shape(expression)))
            if isinstance(expression, ex.Module):
                self.parts[IMPORTS].append(self._expressions[-1])
        for index, scope in enumerate(found.scopes):
            self._add_scope(self._scopes[index], scope)
        self._add_names(-1, found.exports)
        self.parts[SCOPES].append(self._scopes)
        self.parts[IMPORTS].append(imports_of(found))
        for definition in found.definitions:
            self._add_definition(definition)
        for each in found.references:
            if each.role == facts.CALLS and each.name in calls:
                call = self._expressions[each.expression], self._id_of(each.source)
                self.parts[calls_key(each.name)].append(call)

    def _number(self, shape: object) -> int:
        return self._numbers.setdefault(shape, len(self._numbers))

    def _shape(self, expression: ex.Expression) -> tuple[object, ...]:
        shape: list[object] = [type(expression)]
        for field, value in zip(expression.__struct_fields__, astuple(expression), strict=True):
            if field in ex.FOR_FLOW and not (field == "holds" and self._is_parameter(value)):
                continue
            if field == "scope":
                shape.append(self._scopes[value])
            elif field == "definition":
                shape.append(self._scopes[self._facts.definitions[value].scope])
            elif field not in ex.OPERAND_FIELDS:
                shape.append(value)
            elif isinstance(value, tuple):
                shape.append(tuple(self._expressions[each] for each in value))
            else:
                shape.append(self._expressions[value])
        return tuple(shape)

    def _is_parameter(self, index: int) -> bool:
        """Its context may give a raw type its arguments: see `infer/hierarchy/raw_types.py`."""
        return type(self._facts.expressions[index]) is ex.ContextualParameter

    def _add_scope(self, identity: int, scope: facts.Scope) -> None:
        of = self._expressions
        self._add_names(identity, scope.names)
        globs = [(of[each.source], *astuple(each)[1:]) for each in scope.globs]
        bases = [(of[base.type], base.relation, base.flags) for base in scope.bases]
        if scope.definition >= 0:
            self.parts[self._facts.definitions[scope.definition].id].append(bases)
        if scope.definition < 0 or globs or scope.public is not None:
            self.parts[_SKELETON].append((identity, globs, bases, of[scope.target], scope.public))

    def _add_names(self, identity: int, names: dict[str, tuple[facts.Entry, ...]]) -> None:
        for name, entries in names.items():
            meanings = [
                (self._expressions[each.value], each.flags, self._id_of(each.symbol))
                for each in entries
            ]
            self.parts[name].append((identity, meanings))
            self.parts[ALL_NAMES].append((identity, name, [each.flags for each in entries]))

    def _id_of(self, definition: int) -> str:
        return self._facts.definitions[definition].id if definition >= 0 else ""

    def _add_definition(self, definition: facts.Definition) -> None:
        of = self._expressions
        header = (
            self._scopes[definition.scope],
            definition.qualified_name,
            definition.kind,
            definition.flags,
            [(each.name, of[each.type], *astuple(each)[2:-1]) for each in definition.parameters],
            [[of[x] for x in each.decorators] for each in definition.parameters],
            [of[each] for each in definition.type_parameters],
            [of[each] for each in (definition.type, definition.receiver, definition.context)],
            [of[each.expression] for each in definition.decorators],
        )
        self.parts[definition.id].append(header)
        self.parts[definition.name].append((definition.id, definition.flags, definition.kind))
        self.parts[definition.qualified_name].append(definition.id)
        self.parts[body_key(definition.id)].append((of[definition.returns], of[definition.initial]))
