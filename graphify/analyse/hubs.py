"""Rank types and functions by how much of the design turns on them.

A type is ranked together with its members. Being used everywhere is not enough: that is also true
of exceptions and helpers, which are ranked apart. PageRank and the other centralities measure only
use, so the score is our own.
"""

import math
import re
from collections.abc import Iterable, Iterator, Mapping

import networkx as nx
from msgspec import Struct

from graphify.analyse.file_graph import FileGraph
from graphify.analyse.paths import is_side_code, name_of
from graphify.model.analysis import GodNode, Placement
from graphify.model.graph import DATA_KINDS, FUNCTION_KINDS, INHERITANCE, TYPE_KINDS, Edge, Symbol

_EXCEPTION_ENDINGS = "Error", "Exception", "Warning", "Throwable", "_error"
_HELPER_ENDINGS = "Util", "Utils", "Utilities", "Helper", "Helpers"
_HELPER_PATH = re.compile(r"(^|/|_)(utils?|helpers?|compat|support)(/|\.)", re.IGNORECASE)
_KEPT = 100
_ENOUGH = 10  # if other files use fewer hubs than this, those used only in their own file count too
_KEY_SYMBOLS = 10


class Hub(Struct, eq=False):
    """What is ranked: a type with its members, an outermost function, or a component's file."""

    symbol: Symbol
    members: int = 0
    users: set[str] = set()  # other files
    inner_users: set[str] = set()  # hubs in its own file
    uses: set[str] = set()  # hubs
    subtypes: set["Hub"] = set()  # direct and indirect
    communities: int = 0  # that its users are in
    is_utility: bool = False
    score: int = 0


def find_hubs(graph: FileGraph) -> list[Hub]:
    """Every hub, with all but its `communities` and `score`."""
    links = [link for _, _, edge in graph.edges(data=True) for link in edge["links"]]
    hubs: dict[str, Hub] = {}
    hub_of: dict[str, Hub] = {}
    for id, owner in _owners(graph, links):
        if owner.id not in hubs:
            hubs[owner.id] = Hub(owner)
        hub_of[id] = hub = hubs[owner.id]
        hub.members += 1
    links += [link for _, node in graph.nodes(data=True) for link in node["inner_links"]]
    links += graph.graph["accesses"]
    hierarchy: nx.DiGraph[Hub] = nx.DiGraph()  # from each base to its direct subtypes
    for link in links:
        source, target = hub_of.get(link.source), hub_of.get(link.target)
        if target is None or source is target:
            continue
        if link.path == target.symbol.path:
            target.inner_users.add(source.symbol.id if source else link.path)
        else:
            target.users.add(link.path)
        if source is not None:
            source.uses.add(target.symbol.id)
            if link.relation in INHERITANCE:
                hierarchy.add_edge(target, source)
    for base, subtypes in hierarchy.adjacency():
        if subtypes:
            base.subtypes = nx.descendants(hierarchy, base)
    exceptions = _exceptions(hubs.values())
    helper_files = set(filter(_HELPER_PATH.search, graph))
    for hub in hubs.values():
        hub.is_utility = hub in exceptions or _is_helper(hub, hub.symbol.path in helper_files)
    return list(hubs.values())


def rank_hubs(hubs: list[Hub], placements: Mapping[str, Placement]) -> list[Hub]:
    """Score them, and put the most central first."""
    for hub in hubs:
        hub.communities = len({placements[path].community for path in hub.users})
        hub.score = _score(hub)
    return sorted(hubs, key=lambda hub: (-hub.score, hub.symbol.id))


def _owners(graph: FileGraph, links: list[Edge]) -> Iterator[tuple[str, Symbol]]:
    """The id of each of the graph's symbols, with the symbol that it is ranked as part of."""
    by_id = graph.graph["symbols"]
    used_by_name = {link.target for link in links if link.relation != "imports"}
    for path, symbols in nx.get_node_attributes(graph, "symbols").items():
        # A file that is used by name or has methods is much like a type: `<Button/>` in Svelte.
        kinds = [symbol.kind for symbol in symbols if symbol.qualified_name == symbol.name]
        is_component = path in used_by_name or 2 * kinds.count("method") > max(len(kinds), 4)
        if is_component:
            yield path, by_id[path]
        for symbol in symbols:
            owner = _outermost(symbol, by_id)
            if is_component and owner.kind not in TYPE_KINDS:
                yield symbol.id, by_id[path]
            elif owner.path in graph and owner.kind != "property":  # one outside a type is as data
                yield symbol.id, owner


def _outermost(symbol: Symbol, by_id: Mapping[str, Symbol]) -> Symbol:
    """The outermost definition around a symbol. A type in a type stands for itself."""
    outermost = symbol
    for _ in range(50):  # a bound, so that parents which form a loop cannot hang a build
        parent = by_id.get(symbol.parent)
        if parent is None or parent.kind == "file":
            break
        if outermost.kind in TYPE_KINDS and parent.kind in TYPE_KINDS:
            break
        symbol = parent
        if symbol.kind not in DATA_KINDS:  # Java: a method of an enum's constant is the enum's
            outermost = symbol
    return outermost


def _exceptions(hubs: Iterable[Hub]) -> set[Hub]:
    """The types that are named or filed as exceptions, and their subtypes."""
    return {
        hub
        for base in hubs
        if base.symbol.name.endswith(_EXCEPTION_ENDINGS) or "exception" in name_of(base.symbol.path)
        for hub in (base, *base.subtypes)
        if hub.symbol.kind in TYPE_KINDS
    }


def _is_helper(hub: Hub, is_in_helper_file: bool) -> bool:
    if hub.symbol.name.endswith(_HELPER_ENDINGS):
        return True
    is_function = hub.symbol.kind in FUNCTION_KINDS
    if is_in_helper_file:
        # Real abstractions are filed there too: large types with many subtypes or dependencies.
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
        if not hub.is_utility and not any(_are_alike(hub, other) for other in central):
            central.append(hub)
    utilities = sorted((hub for hub in used if hub.is_utility), key=lambda hub: -len(hub.users))
    return list(map(_describe, central)), list(map(_describe, utilities[:_KEPT]))


def _describe(hub: Hub) -> GodNode:
    return GodNode(hub.symbol.id, len(hub.users), hub.communities, len(hub.subtypes))


def _are_alike(one: Hub, other: Hub) -> bool:
    """Whether to list only one: a function's variants, or bases with nearly the same subtypes."""
    if one.symbol.qualified_name == other.symbol.qualified_name and one.users == other.users:
        return True
    if not (one.subtypes and other.subtypes):
        return False
    fewer, more = sorted((len(one.subtypes), len(other.subtypes)))
    if more < 3 or 2 * fewer < more:
        return False
    ours, theirs = one.subtypes | {one}, other.subtypes | {other}
    return 5 * len(ours & theirs) >= 3 * len(ours | theirs)


def key_symbols(hubs: list[Hub], main_folders: tuple[str, ...]) -> tuple[str, ...]:
    """The best of one community's hubs, which come ranked, with no two alike or of one name.

    Those in its main folders come first, so that an outlier does not represent it.
    """
    inside = [hub for hub in hubs if hub.symbol.path.startswith(main_folders)]
    if _HELPER_PATH.search(main_folders[0]):
        inside.sort(key=lambda hub: -len(hub.users))  # it is a community of utilities
    else:
        inside.sort(key=lambda hub: (hub.score == 0 or hub.symbol.name == "main", hub.is_utility))
    chosen: dict[str, Hub] = {}
    for hub in inside + hubs:
        if len(chosen) == _KEY_SYMBOLS:
            break
        if not any(_are_alike(hub, other) for other in chosen.values()):
            chosen.setdefault(hub.symbol.qualified_name, hub)
    return tuple(hub.symbol.id for hub in chosen.values())
