"""Rank types and functions by how much of the design turns on them.

A type is ranked together with its members. Being used everywhere is not enough: that is also true
of exceptions and helpers, which are ranked apart.
"""

import math
import re
from collections import defaultdict
from collections.abc import Mapping

from graphify.analyse.paths import is_side_code
from graphify.analyse.usage import Usage
from graphify.model.analysis import GodNode
from graphify.model.graph import INHERITANCE, TYPE_KINDS, Symbol

_EXCEPTION = re.compile(r"(Error|Exception|Warning|Throwable|_error)$")
_HELPER_PATH = re.compile(r"(^|/|_)(utils?|helpers?|compat|support)(/|\.)", re.IGNORECASE)
_KEPT = 100


class Hub:
    __slots__ = ("bases", "inner_users", "is_utility", "members", "score", "subtypes", "symbol",
                 "users", "uses")  # fmt: skip

    def __init__(self, symbol: Symbol) -> None:
        self.symbol = symbol
        self.members = 0
        self.users: set[str] = set()  # other files
        self.inner_users: set[str] = set()  # the rest of its own file
        self.uses: set[str] = set()  # hubs
        self.bases: list[Hub] = []
        self.subtypes: set[Hub] = set()  # direct and indirect
        self.is_utility = False
        self.score = 0


def rank_hubs(usage: Usage) -> list[Hub]:
    """Every type and outermost function, the most central first."""
    owners = usage.owners()
    hubs = {owner.id: Hub(owner) for owner in owners.values()}
    for owner in owners.values():
        hubs[owner.id].members += 1
    for link in usage.links + usage.inner_links:
        source, target = owners.get(link.source), owners.get(link.target)
        if target is None or source is target:
            continue
        hub = hubs[target.id]
        if link.path == target.path:
            hub.inner_users.add(source.id if source else link.path)
        else:
            hub.users.add(link.path)
        if source is not None:
            hubs[source.id].uses.add(target.id)
            if link.relation in INHERITANCE:
                hubs[source.id].bases.append(hub)
    ancestors = {key: _ancestors(hub) for key, hub in hubs.items() if hub.bases}
    for key, found in ancestors.items():
        for base in found:
            base.subtypes.add(hubs[key])
    for key, hub in hubs.items():
        hub.is_utility = _is_exception([hub, *ancestors.get(key, ())]) or _is_helper(hub)
        hub.score = _score(hub)
    return sorted(hubs.values(), key=lambda hub: (-hub.score, hub.symbol.id))


def _ancestors(hub: Hub) -> list[Hub]:
    found = {hub: None}
    pending = [hub]
    while pending:
        for base in pending.pop().bases:
            if base not in found:
                found[base] = None
                pending.append(base)
    return list(found)[1:]


def _is_exception(lineage: list[Hub]) -> bool:
    symbol = lineage[0].symbol
    return symbol.kind in TYPE_KINDS and any(
        _EXCEPTION.search(hub.symbol.name) or "exception" in hub.symbol.path.rpartition("/")[2]
        for hub in lineage
    )


def _is_helper(hub: Hub) -> bool:
    if _HELPER_PATH.search(hub.symbol.path):
        return len(hub.subtypes) < 5 or hub.members < 10
    return hub.symbol.kind not in TYPE_KINDS and len(hub.uses) < 3


def _score(hub: Hub) -> int:
    """Reach times the square root of substance."""
    reach = len(hub.users) + math.sqrt(len(hub.inner_users)) + 2 * math.sqrt(len(hub.subtypes))
    substance = hub.members + len(hub.uses)
    return round(1000 * math.sqrt(reach) * math.sqrt(substance))


def god_nodes(
    hubs: list[Hub], community_of: Mapping[str, int]
) -> tuple[list[GodNode], list[GodNode]]:
    """The central abstractions, and the most used utilities."""
    used = [hub for hub in hubs if hub.users or hub.inner_users]
    used = [hub for hub in used if not is_side_code(hub.symbol.path)] or used
    central: list[Hub] = []
    for hub in used:
        if len(central) == _KEPT:
            break
        if not hub.is_utility and not any(_are_twins(hub, other) for other in central):
            central.append(hub)
    utilities = sorted((hub for hub in used if hub.is_utility), key=lambda hub: -len(hub.users))

    def describe(hub: Hub) -> GodNode:
        communities = {community_of[path] for path in hub.users}
        return GodNode(hub.symbol.id, len(hub.users), len(communities), len(hub.subtypes))

    return list(map(describe, central)), list(map(describe, utilities[:_KEPT]))


def _are_twins(one: Hub, other: Hub) -> bool:
    """Whether two types head nearly the same family, and so stand for one idea."""
    if not one.subtypes or not other.subtypes:
        return False
    ours, theirs = one.subtypes | {one}, other.subtypes | {other}
    return 4 * len(ours & theirs) >= 3 * len(ours | theirs)


def key_symbols(hubs: list[Hub], community_of: Mapping[str, int]) -> dict[int, tuple[str, ...]]:
    """Up to ten for each community, with different names."""
    chosen: defaultdict[int, dict[str, str]] = defaultdict(dict)
    for hub in sorted(hubs, key=lambda hub: hub.is_utility):
        names = chosen[community_of[hub.symbol.path]]
        if len(names) < 10:
            names.setdefault(hub.symbol.qualified_name, hub.symbol.id)
    return {community: tuple(names.values()) for community, names in chosen.items()}
