"""Divide the file graph into subsystems, and each of those into features."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator

import networkx as nx

from graphify.analyse.file_graph import FileGraph, quotient
from graphify.analyse.leiden import consensus
from graphify.analyse.merging import merge_groups
from graphify.analyse.paths import folder_of, in_side_folder

_MAX_SUBSYSTEMS = 20
_MAX_FEATURES = 24
_SEEDS = 8
_MIN_RESOLUTION = 1.5
_MAX_RESOLUTION = 6.0
_UNIT = 1000  # weights are whole numbers, so no platform's rounding can change a sum


def cluster(graph: FileGraph) -> list[list[list[str]]]:
    """Subsystems, each a list of features, each a sorted list of paths."""
    representative_of = _representatives(graph)
    represented = defaultdict(list)
    for path, representative in representative_of.items():
        represented[representative].append(path)
    contracted = _contract(graph, representative_of)
    _discount_shared_targets(contracted)
    return [
        [
            sorted(path for node in feature for path in represented[node])
            for feature in _divide(contracted.subgraph(nodes).copy(), _MAX_FEATURES, _SEEDS // 2)
        ]
        for nodes in _divide(contracted, _MAX_SUBSYSTEMS, _SEEDS)
    ]


def _representatives(graph: FileGraph) -> dict[str, str]:
    """The file that stands for each one in clustering, so that a type stays with its members.

    Files that differ only in their extension go together: `a.h` and `a.cc`. A file that mostly
    adds members to the types of another, as Go's methods or Swift's extensions do, goes with that.
    """
    first_called: dict[str, str] = {}
    namesake = {p: first_called.setdefault(p.rpartition(".")[0] or p, p) for p in graph}
    by_id = graph.graph["symbols"]
    extends = {}
    for path, symbols in nx.get_node_attributes(graph, "symbols").items():
        hosts = [by_id[symbol.parent].path for symbol in symbols if symbol.parent in by_id]
        if 2 * hosts.count(path) < len(symbols):
            for host, count in Counter(hosts).most_common(1):
                if host in graph and namesake[host] != namesake[path] and 2 * count > len(symbols):
                    extends[namesake[path]] = namesake[host]
    # One step, not connected components: a chain of such files would join unrelated types.
    return {
        path: extends[first] if first in extends and extends[first] not in extends else first
        for path, first in namesake.items()
    }


def _contract(graph: FileGraph, representative_of: dict[str, str]) -> FileGraph:
    """The quotient on the representatives, with no loops, and with the sum of their `size`s."""
    side = set(filter(in_side_folder, graph))
    # An example is no part of what it shows.
    edges = (
        (user, used, edge["weight"])
        for user, used, edge in graph.edges(data=True)
        if (user in side) == (used in side)
    )
    contracted = quotient(edges, representative_of)
    contracted.remove_edges_from(list(nx.selfloop_edges(contracted)))
    sizes: Counter[str] = Counter()
    for path, size in nx.get_node_attributes(graph, "size").items():
        # Examples and tools give way to the product when there are not places for all.
        sizes[representative_of[path]] += math.ceil(size / 4) if path in side else size
    nx.set_node_attributes(contracted, sizes, "size")
    return contracted


def _discount_shared_targets(graph: FileGraph) -> None:
    """An edge counts for less the more files and folders use its target, so hubs join nothing."""
    users = dict(graph.in_degree)
    using_folders = {path: len(set(map(folder_of, graph.predecessors(path)))) for path in graph}
    for user, used, edge in graph.edges(data=True):
        sharing = users[used] * (1 if folder_of(user) == folder_of(used) else using_folders[used])
        edge["weight"] = max(1, round(_UNIT * math.log2(1 + edge["weight"]) / math.sqrt(sharing)))


def _divide(graph: FileGraph, limit: int, seeds: int) -> list[list[str]]:
    # Finer groups keep small folders apart. A flat folder has none, and would only be fragmented.
    folders = len(set(map(folder_of, graph)))
    resolution = min(_MAX_RESOLUTION, max(_MIN_RESOLUTION, math.isqrt(folders) / 2))
    found = consensus([*graph.edges(data="weight"), *_folder_edges(graph)], resolution, seeds)
    groups = [files for nodes in found if (files := [node for node in nodes if node in graph])]
    return merge_groups(graph, groups, min(limit, math.isqrt(len(graph)) + 2))


def _folder_edges(graph: FileGraph) -> Iterator[tuple[str, str, int]]:
    """From an extra node for each folder to its files, each as heavy as all that file's edges."""
    for path, strength in graph.degree(weight="weight"):
        if strength:
            yield "/" + folder_of(path), path, strength
