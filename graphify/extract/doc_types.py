"""Bind what doc comments declare, as in JSDoc, PHPDoc, YARD and LuaLS annotations.

`Language.documented_types` parses a comment into keys such as "template T" and type expressions.
"""

from collections.abc import Mapping
from functools import partial

from tree_sitter import Node

from graphify.extract.binder import Binder
from graphify.extract.drafts import Draft
from graphify.extract.lowering.lowerer import Lowerer
from graphify.extract.scopes import Binding, Thunk, compose
from graphify.model import expressions as ex
from graphify.model import facts


def bind_definition_comment(lowerer: Lowerer, draft: Draft, types: Mapping[str, str]) -> None:
    """Type parameters, bases, members and aliases. PHP: `/** @property Oven $oven */ class A`."""
    scope, node, arena = draft.scope, draft.match.node, lowerer.arena
    for declared, text in types.items():
        what, _, name = declared.partition(" ")
        key = lowerer.source.key(name)
        type = partial(lowerer.type_from_text, text, node, scope.start)
        if what == "template":
            variable = Binding(partial(_type_variable, lowerer, name, type), facts.IS_TYPE)
            variable.set_cycle_value(arena.add(ex.TypeVariable(name, ex.UNKNOWN)))
            draft.type_parameters.append(variable.value)
            scope.locals.setdefault(key, []).insert(0, variable)
        elif what == "base" and draft.is_type:
            scope.bases.append(partial(_base, type, node))
        elif what == "member" and draft.is_type:
            field = Binding(partial(compose, type, arena.typed), facts.IS_VARIABLE | facts.DECLARED)
            scope.members.setdefault(key, []).append(field)
        elif what == "alias":
            alias = Binding(partial(arena.add, ex.Defined(draft.index)), facts.IS_TYPE)
            lowerer.scopes.file.members.setdefault(key, []).append(alias)


def bind_standalone_comment(binder: Binder, comment: Node) -> None:
    """JavaScript: `/** @typedef {Oven} Stove */`. PHP: `/** @var Oven $oven */`."""
    lowerer, scopes, position = binder.lowerer, binder.scopes, comment.start_byte
    for declared, text in scopes.source.comments.types_in(scopes.source.text(comment)).items():
        what, _, name = declared.partition(" ")
        type = partial(lowerer.type_from_text, text, comment, position)
        if what == "type" and name:
            alias = Binding(type, facts.IS_TYPE | facts.TYPE_ONLY)
            binder.bind(scopes.file, name, alias)
            binder.export(name, alias.value, alias.flags)
        elif what == "variable" and name:
            value = partial(compose, type, lowerer.arena.typed)
            flags, end = facts.IS_VARIABLE | facts.LOCAL, scopes.dominated_until(position)
            variable = Binding(value, flags, comment.end_byte, end)
            binder.bind(scopes.scope_at(position), name, variable)


def _type_variable(lowerer: Lowerer, name: str, bound: Thunk) -> int:
    return lowerer.arena.add(ex.TypeVariable(name, bound()))


def _base(type: Thunk, definition: Node) -> facts.Base:
    return facts.Base(type(), "", 0, definition.start_point[0] + 1)
