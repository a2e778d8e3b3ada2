"""Destructure a pattern into the names that it binds, each with its part of the value."""

from collections.abc import Iterator
from functools import partial
from itertools import accumulate
from typing import Final

from tree_sitter import Node

from graphify.extract.lowering.lowerer import Lowerer
from graphify.extract.matches import Match, children_of, unwrapped
from graphify.extract.scopes import Binding, Thunk, compose
from graphify.model import expressions as ex
from graphify.model import facts
from graphify.model.expressions import NULL, UNKNOWN

_DEEPEST_PATTERN: Final = 40


Bound = tuple[str, Node, Thunk]  # a name, the node that spells it, and its value


def destructure(lowerer: Lowerer, match: Match, value: Thunk) -> Iterator[Bound]:
    """The names of a binding, assignment or parameter: those in its `@target`, or its own."""
    if (target := match.part("target")) is not None:
        yield from _names_in(lowerer, target, value, 0)
    elif name := lowerer.source.name_in(match):
        yield name, match.part("name") or match.node, value


def _names_in(lowerer: Lowerer, node: Node | None, value: Thunk, depth: int) -> Iterator[Bound]:
    source = lowerer.source
    match = lowerer.matches.of("pattern", node) if node else None
    if node is None or match is None or depth > _DEEPEST_PATTERN:
        return
    if match.form == "name":
        yield source.name_in(match) or source.spelling(node), match.part("name") or node, value
        return
    for child, part in _subpatterns(lowerer, match, node, value):
        yield from _names_in(lowerer, child, part, depth + 1)
    if match.form == "field" and "value" not in match.parts:  # shorthand. JavaScript: `{ size }`
        name = source.name_in(match) or source.spelling(node)
        yield name, match.part("name") or node, _field_of(lowerer, value, name, node)


def _subpatterns(
    lowerer: Lowerer, match: Match, node: Node, value: Thunk
) -> list[tuple[Node | None, Thunk]]:
    arena = lowerer.arena
    if match.form == "inner":
        if "sequence" in match.properties:
            value = partial(
                compose, value, partial(arena.builtin, lowerer.policy.types.sequence_type)
            )
        return [(unwrapped(match, node), value)]
    if match.form == "field":
        name = lowerer.source.name_in(match)
        return [(match.part("value"), _field_of(lowerer, value, name, node))]
    if match.form == "typed":
        return [(match.part("value"), partial(_typed, lowerer, match, value))]
    constructor = match.part("type")
    children = match.parts.get("item") or children_of(match.part("items") or node)
    children = [child for child in children if child != constructor]
    if match.form == "each" or (len(children) == 1 and "unwrap_single" in match.properties):
        return [(child, value) for child in children]
    if match.form not in ("tuple", "constructor"):
        return []

    def part(position: int) -> int:
        if match.form == "tuple":
            return arena.item(value(), position)
        return arena.add(ex.Payload(value(), lowerer.lower(constructor, ex.AS_CALLEE), position))

    positions = list(range(len(children)))
    if "elisions" in match.properties:  # JavaScript: `[, second]`
        commas = accumulate([int(each.type == ",") for each in node.children])
        counted = zip(node.children, commas, strict=True)
        positions = [count for each, count in counted if each.is_named and not each.is_extra]
    return [(child, partial(part, at)) for child, at in zip(children, positions, strict=True)]


def _typed(lowerer: Lowerer, match: Match, value: Thunk) -> int:
    type = lowerer.type(match.part("type"))
    if "narrows" in match.properties and type and value() > NULL:
        return lowerer.arena.add(ex.Narrowed(value(), type, passed=True))
    return lowerer.arena.typed(type) or value()


def _field_of(lowerer: Lowerer, value: Thunk, name: str, node: Node) -> Thunk:
    """The field is read even if nothing is bound to it. Rust: `Point { x: 0, .. }`."""
    field = Binding(partial(_read_field, lowerer, value, name, node), 0).value
    lowerer.pending.append(field)
    return field


def _read_field(lowerer: Lowerer, value: Thunk, name: str, node: Node) -> int:
    arena, owner, key = lowerer.arena, value(), lowerer.source.key(name)
    whole = arena.expressions[owner]
    if isinstance(whole, ex.Payload) and not whole.name:  # Rust: the `x` of `Point { x }`
        field = arena.add(ex.Payload(whole.value, whole.constructor, whole.position, key))
    else:
        field = arena.add(ex.Member(owner, key, ex.AS_VALUE))
    lowerer.accesses.add(lowerer.accesses.roles.get(node.id, facts.READS), field, node)
    return field if owner > NULL else UNKNOWN
