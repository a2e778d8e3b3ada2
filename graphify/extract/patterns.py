"""Take a pattern apart into the names that it binds, each with its part of the value."""

from collections.abc import Iterator
from functools import partial

from tree_sitter import Node

from graphify.extract.drafts import inner, items
from graphify.extract.expressions import Builder
from graphify.extract.grammar import Match, Matches
from graphify.extract.scopes import Later, then
from graphify.extract.text import Source
from graphify.model import expressions as ex
from graphify.model.expressions import NULL, UNKNOWN
from graphify.model.language import Policy

_DEEPEST_PATTERN = 40


class Patterns:
    def __init__(self, matches: Matches, builder: Builder, source: Source, policy: Policy) -> None:
        self._matches, self._source, self._policy = matches, source, policy
        self._builder, self._arena = builder, builder.arena

    def destructure(self, match: Match, value: Later) -> Iterator[tuple[str, Later]]:
        if (target := match.part("target")) is not None:
            yield from self._pattern(target, value, 0)
        elif name := self._source.name_in(match):
            yield name, value

    def _pattern(self, node: Node | None, value: Later, depth: int) -> Iterator[tuple[str, Later]]:
        match = self._matches.meaning("pattern", node) if node else None
        if node is None or match is None or depth > _DEEPEST_PATTERN:
            return
        if match.form == "name":
            yield self._source.name_in(match) or self._source.spelling(node), value
            return
        for child, part in self._parts_of(match, node, value):
            yield from self._pattern(child, part, depth + 1)
        if match.form == "field" and "value" not in match.parts:
            name = self._source.name_in(match) or self._source.spelling(node)
            yield name, partial(self._field_of, value, name)

    def _parts_of(self, match: Match, node: Node, value: Later) -> list[tuple[Node | None, Later]]:
        arena, build = self._arena, self._builder.build
        if match.form == "inner":
            if operators := match.properties.get("op"):
                value = partial(then, value, partial(arena.operation, operators))
            elif "sequence" in match.properties:
                value = partial(then, value, partial(arena.builtin, self._policy.sequence))
            return [(inner(match, node), value)]
        if match.form == "field":
            name = self._source.name_in(match)
            return [(match.part("value"), partial(self._field_of, value, name))]
        if match.form == "typed":
            return [(match.part("value"), partial(self._typed_part, match, value))]
        case = match.part("type")
        children = match.parts.get("item") or items(match.part("items") or node)
        children = [child for child in children if child != case]
        if match.form == "each" or (len(children) == 1 and "single" in match.properties):
            return [(child, value) for child in children]
        if match.form not in ("tuple", "case"):
            return []

        def part(position: int) -> int:
            if match.form == "tuple":
                return arena.item(value(), position)
            return arena.add(ex.Payload(value(), build(case, ex.AS_CALLEE), position))

        positions = _after_commas(node) if "holes" in match.properties else range(len(children))
        return [(child, partial(part, at)) for child, at in zip(children, positions, strict=True)]

    def _typed_part(self, match: Match, value: Later) -> int:
        type = self._builder.type(match.part("type"))
        if "narrows" in match.properties and type and value() > NULL:
            return self._arena.add(ex.Narrowed(value(), type, passed=True))
        return self._arena.typed(type) or value()

    def _field_of(self, value: Later, name: str) -> int:
        owner, key = value(), self._source.key(name)
        whole = self._arena.expressions[owner]
        if isinstance(whole, ex.Payload) and not whole.name:  # a named part of a case
            return self._arena.add(ex.Payload(whole.value, whole.constructor, whole.position, key))
        return self._arena.add(ex.Member(owner, key, ex.AS_VALUE)) if owner > NULL else UNKNOWN


def _after_commas(node: Node) -> Iterator[int]:
    """The positions of a list's items, where some may be left out, as in `[, second]`."""
    commas = 0
    for child in node.children:
        if child.is_named and not child.is_extra:
            yield commas
        commas += child.type == ","
