"""Rank types and functions by how much of the design turns on them.

A type is ranked together with its members. Being used everywhere is not enough: that is also true
of exceptions and helpers, which are ranked apart.
"""

import math
import re
from collections.abc import Mapping

from msgspec import Struct

from graphify.analyse.paths import is_side_code
from graphify.analyse.usage import Usage
from graphify.model.analysis import GodNode
from graphify.model.graph import FUNCTION_KINDS, INHERITANCE, TYPE_KINDS, Symbol

_EXCEPTION = re.compile(r"(Error|Exception|Warning|Throwable|_error)$")
_HELPER_NAME = re.compile(r"(Utils?|Utilities|Helpers?)$")
_HELPER_PATH = re.compile(r"(^|/|_)(utils?|helpers?|compat|support)(/|\.)", re.IGNORECASE)
_KEPT = 100
_ENOUGH = 10  # with fewer that other files use, those that only their own file uses count too
_KEY_SYMBOLS = 10


class Hub(Struct, eq=False):
    symbol: Symbol
    members: int = 0
    users: set[str] = set()  # other files
    inner_users: set[str] = set()  # hubs in its own file
    uses: set[str] = set()  # hubs
    bases: list["Hub"] = []
    subtypes: set["Hub"] = set()  # direct and indirect
    communities: int = 0  # that its users are in
    is_utility: bool = False
    score: int = 0


def rank_hubs(usage: Usage, community_of: Mapping[str, int]) -> list[Hub]:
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
        hub.communities = len({community_of[path] for path in hub.users})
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
    if _HELPER_NAME.search(hub.symbol.name):
        return True
    is_function = hub.symbol.kind in FUNCTION_KINDS
    if _HELPER_PATH.search(hub.symbol.path):
        # Real abstractions are filed there too: large types with a family, or with much to do.
        return is_function or hub.members < 10 or max(len(hub.subtypes), len(hub.uses)) < 5
    return is_function and len(hub.uses) < 3


def _score(hub: Hub) -> int:
    """Reach times substance: neither a small thing used everywhere nor a large one used once."""
    users = len(hub.users) + math.sqrt(len(hub.inner_users)) + math.sqrt(len(hub.subtypes))
    reach = users * math.sqrt(max(1, hub.communities))
    substance = hub.members + len(hub.uses) + (hub.symbol.end_line - hub.symbol.line) // 10
    return round(100 * reach * substance)


def god_nodes(hubs: list[Hub]) -> tuple[list[GodNode], list[GodNode]]:
    """The central abstractions, and the most used utilities."""
    used = [hub for hub in hubs if hub.users or hub.inner_users]
    used = [hub for hub in used if not is_side_code(hub.symbol.path)] or used
    shared = [hub for hub in used if hub.users]
    used = shared if len(shared) >= _ENOUGH else used
    central: list[Hub] = []
    for hub in used:
        if len(central) == _KEPT:
            break
        if not hub.is_utility and not any(_are_twins(hub, other) for other in central):
            central.append(hub)
    utilities = sorted((hub for hub in used if hub.is_utility), key=lambda hub: -len(hub.users))
    return list(map(_describe, central)), list(map(_describe, utilities[:_KEPT]))


def _describe(hub: Hub) -> GodNode:
    return GodNode(hub.symbol.id, len(hub.users), hub.communities, len(hub.subtypes))


def _are_twins(one: Hub, other: Hub) -> bool:
    """Whether they stand for one idea: a function's variants, or the heads of one family."""
    if one.symbol.qualified_name == other.symbol.qualified_name and one.users == other.users:
        return True
    fewer, more = sorted((len(one.subtypes), len(other.subtypes)))
    if more < 3 or 2 * fewer < more:
        return False
    ours, theirs = one.subtypes | {one}, other.subtypes | {other}
    return 5 * len(ours & theirs) >= 3 * len(ours | theirs)


def key_symbols(hubs: list[Hub], main_places: tuple[str, ...]) -> tuple[str, ...]:
    """The best of one community's hubs, which come ranked, with no two for one name or idea.

    Those in the places that make up most of it come first, so that a stray is not its emblem.
    """
    at_home = [hub for hub in hubs if hub.symbol.path.startswith(main_places)]
    if _HELPER_PATH.search(main_places[0]):
        at_home.sort(key=lambda hub: -len(hub.users))  # utilities are what it is there for
    else:
        at_home.sort(key=lambda hub: (hub.score == 0 or hub.symbol.name == "main", hub.is_utility))
    chosen: dict[str, Hub] = {}
    for hub in at_home + hubs:
        if len(chosen) == _KEY_SYMBOLS:
            break
        if not any(_are_twins(hub, other) for other in chosen.values()):
            chosen.setdefault(hub.symbol.qualified_name, hub)
    return tuple(hub.symbol.id for hub in chosen.values())
