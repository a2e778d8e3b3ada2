"""C#: fields' declarations, initialisers, and the places that change what a name means."""

from bisect import bisect_right
from typing import Final

from tree_sitter import Node

from graphify.extract.binder import Binder
from graphify.extract.dialects.base import Dialect
from graphify.extract.lowering.lowerer import Lowerer
from graphify.extract.matches import Match, Matches, children_of
from graphify.model import facts

_FIELDS: Final = ("field_declaration", "event_field_declaration")


class CSharp(Dialect):
    def rewrite_matches(self, matches: Matches) -> None:
        listed, definitions = matches.listed, matches.by_node["definition"]
        getters = {key for key, each in definitions.items() if "getter" in each.properties}
        listed["binding"] = [each for each in listed["binding"] if each.node.id not in getters]
        for match in listed["binding"]:
            match.node = _declaration(match.node)
        listed["write"] = [each for each in listed["write"] if not _is_filled(each.node)]
        listed["implicit"] = [each for each in listed["implicit"] if _complete_add(each)]

    def finish_binding(self, binder: Binder) -> None:
        """The variables of top-level statements are locals, and so no symbols."""
        for bindings in binder.scopes.file.members.values():
            for each in bindings:
                each.site = None

    def finish_lowering(self, lowerer: Lowerer) -> None:
        """Give a read the name of its place, where that may make it something else."""
        places, uses = _places(lowerer), lowerer.accesses.uses
        spans = sorted(each.node.byte_range for each in lowerer.matches.listed["unevaluated"])
        for at, (role, expression, line, position, _) in enumerate(uses):
            if role != facts.READS:
                continue
            place, count = places.get(position, ""), bisect_right(spans, (position, 0))
            if not place and count and position < spans[count - 1][1]:
                place = facts.UNEVALUATED
            uses[at] = role, expression, line, position, place


def _places(lowerer: Lowerer) -> dict[int, str]:
    """By position, the names that may be a type's though a property has them too.

    With `Color Color { get; }` in scope, `Color.Red` and `x is Color` still mean the type.
    """
    places, source = {}, lowerer.source
    for match in lowerer.matches.by_node["expr"].values():
        owner = match.part("object") if match.node.type == "member_access_expression" else None
        if owner is not None and owner.type == "identifier" and source.text(owner)[:1].isupper():
            places[owner.start_byte] = source.name_in(match)
    for match in lowerer.matches.listed["use"]:
        node, before = match.node, match.node.prev_sibling
        if node.type == "constant_pattern" or (before is not None and before.type == "is"):
            places[node.start_byte] = facts.PATTERN
    return places


def _declaration(node: Node) -> Node:
    """A field's signature and comment start at its modifiers, not at its declarator."""
    inner = node.parent if node.type == "variable_declarator" else None
    outer = inner.parent if inner is not None else None
    return outer if outer is not None and outer.type in _FIELDS else node


def _is_filled(target: Node) -> bool:
    """`new Oven { Trays = { tray } }` adds to the trays that it reads."""
    value = target.next_named_sibling
    return value is not None and value.type == "initializer_expression"


def _complete_add(match: Match) -> bool:
    """Give the `Add` of an initialiser's element its arguments. `Size = 1` is no element."""
    if match.properties.get("name") != "Add":
        return True
    element = match.node
    is_list = element.type == "initializer_expression"
    match.parts = match.parts | {"operand": children_of(element) if is_list else [element]}
    return element.type != "assignment_expression" and not element.is_extra


DIALECT = CSharp
