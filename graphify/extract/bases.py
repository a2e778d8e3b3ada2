"""Give each type its bases, and each attachment the type that it extends."""

from functools import partial

from tree_sitter import Node

from graphify.extract.drafts import flags_in
from graphify.extract.lowering.lowerer import Lowerer
from graphify.extract.matches import Match
from graphify.extract.scope_tree import ScopeTree
from graphify.extract.scopes import LexicalScope
from graphify.model import expressions as ex
from graphify.model import facts


def bind_bases(lowerer: Lowerer) -> None:
    scopes = lowerer.scopes
    for match in sorted(scopes.matches.listed["base"], key=_order_of_effect):
        if (scope := _derived_type(scopes, match)) is not None:
            scope.bases.append(partial(_base, lowerer, match, scope))
    for scope, owner, position in scopes.attachments:
        scope.target = partial(_extended_type, lowerer, scope, owner, position)


def _order_of_effect(match: Match) -> tuple[int, int]:
    node = match.node
    if "right_to_left" in match.properties and node.parent is not None:  # Ruby: `include A, B`
        return node.parent.start_byte, -node.start_byte
    return node.start_byte, 0


def _derived_type(scopes: ScopeTree, match: Match) -> LexicalScope | None:
    if (owner := match.part("owner")) is not None:
        return scopes.attachment(scopes.scope_at(owner.start_byte), owner, owner.start_byte)
    if (definition := match.part("of")) is not None and definition.id in scopes.drafts:
        return scopes.drafts[definition.id].scope
    return scopes.enclosing(match.node, facts.TYPE, facts.ATTACHMENT)


def _base(lowerer: Lowerer, match: Match, scope: LexicalScope) -> facts.Base:
    lowerer.names.header_of = None if "lookup_inside" in match.properties else scope
    before = len(lowerer.uses)
    type = lowerer.type(match.part("type") or match.node)
    lowerer.names.header_of = None
    # `Box<Item>` as a base mentions only `Item`: `Box` gets an inheritance edge instead.
    written = lowerer.arena.expressions[type]
    inherited = written.base if isinstance(written, ex.Generic) else type
    lowerer.uses[before:] = [use for use in lowerer.uses[before:] if use[1] != inherited]
    relation = match.properties.get("relation", "inherits") or ""
    return facts.Base(type, relation, flags_in(match), match.node.start_point[0] + 1)


def _extended_type(
    lowerer: Lowerer, scope: LexicalScope, owner: Node | list[str], position: int
) -> int:
    names, before = lowerer.names, len(lowerer.uses)
    names.header_of = scope
    if isinstance(owner, list):
        target = names.path(owner, position, ex.AS_TYPE)
    else:
        target = lowerer.type(owner)
    names.header_of = None
    del lowerer.uses[before:]  # a type's own members do not count as its users
    return target
