"""Collect what a file stores into fields, containers and results, for value flow.

This runs after the references are emitted, so lowering a node once more adds none.
"""

from graphify.extract.lowering.lowerer import Lowerer
from graphify.extract.matches import Match, children_of
from graphify.model import expressions as ex
from graphify.model.facts import Definition, Store


def stores_in(lowerer: Lowerer, definitions: list[Definition]) -> list[Store]:
    if lowerer.policy.flow.carries == "nothing":
        return []
    arena, found = lowerer.arena, lowerer.stores
    for match in lowerer.matches.listed["store"]:
        if arena.may_flow(value := _value(lowerer, match)):
            found.append(Store(_target(lowerer, match), value, match.node.start_point[0] + 1))
    for draft in lowerer.scopes.definitions:
        if definitions[draft.index].type:  # otherwise its facts say what it returns
            for node in draft.returns:
                if arena.may_flow(value := lowerer.lower(node)):
                    result = arena.add(ex.Call(arena.add(ex.Defined(draft.index)), ()))
                    found.append(Store(result, value, node.start_point[0] + 1))
    return [each for each in dict.fromkeys(found) if each.target > ex.NULL]


def _value(lowerer: Lowerer, match: Match) -> int:
    if "object" not in match.parts:
        return lowerer.lower(match.part("value"))
    owner = lowerer.lower(match.part("object"))
    name = lowerer.source.name_in(match).replace("%s", "")
    return lowerer.arena.add(ex.Member(owner, name, ex.AS_VALUE)) if owner > ex.NULL else owner


def _target(lowerer: Lowerer, match: Match) -> int:
    arena, target = lowerer.arena, lowerer.lower(match.node)
    if target <= ex.NULL or "object" in match.parts:
        return target
    if name := lowerer.source.name_in(match):
        return arena.add(ex.Member(target, lowerer.source.key(name), ex.AS_VALUE))
    value = match.parts["value"][0]
    if "by_position" in match.properties and value.parent is not None:
        return arena.add(ex.Item(target, children_of(value.parent).index(value)))
    return target
