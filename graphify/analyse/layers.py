"""Order communities from the top layer, which uses the rest, down to the foundations."""

from collections import defaultdict
from collections.abc import Mapping

import networkx as nx

from graphify.analyse.file_graph import FileGraph, weight_of
from graphify.analyse.paths import folder_of
from graphify.model.analysis import Dependency


def community_graph(graph: FileGraph, community_of: Mapping[str, int]) -> "nx.DiGraph[int]":
    """The quotient on the communities, with no loops.

    A node has its `files`. An edge has `targets`, its number of links to each file, and their sum
    as its `weight`.
    """
    files = defaultdict(list)
    for path in graph:
        files[community_of[path]].append(path)
    targets: defaultdict[tuple[int, int], dict[str, int]] = defaultdict(lambda: defaultdict(int))
    for user, used, edge in graph.edges(data=True):
        if community_of[user] != community_of[used]:
            targets[community_of[user], community_of[used]][used] += len(edge["links"])
    communities: nx.DiGraph[int] = nx.DiGraph()
    communities.add_nodes_from((id, {"files": paths}) for id, paths in files.items())
    for pair, counts in targets.items():
        communities.add_edge(*pair, targets=counts, weight=sum(counts.values()))
    return communities


def dependencies(communities: "nx.DiGraph[int]") -> list[Dependency]:
    found = []
    for source, target, edge in communities.edges(data=True):
        weight, files = edge["weight"], edge["targets"]
        folders: defaultdict[str, int] = defaultdict(int)
        for path, count in files.items():
            folders[folder_of(path)] += count
        folder, file = _majority(folders, weight), _majority(files, weight)
        found.append(Dependency(source, target, weight, folder, file))
    return sorted(found, key=lambda each: (-each.weight, each.source, each.target))


def _majority(counts: Mapping[str, int], total: int) -> str | None:
    key = max(counts, key=counts.__getitem__)
    return key if 2 * counts[key] > total else None


def layers(siblings: "nx.DiGraph[int]") -> dict[int, int]:
    """Each community's layer, top first. Few dependencies lead upwards, and those are light."""
    order = _linear_order(siblings)
    # The edges that decide the layers lead down that order, so they have no cycle.
    rests_on: nx.DiGraph[int] = nx.DiGraph()
    rests_on.add_nodes_from(order)
    for index, node in enumerate(order):
        negligible = siblings.out_degree(node, weight="weight") // 10
        for other in order[index + 1 :]:
            if weight_of(siblings, node, other) > max(negligible, weight_of(siblings, other, node)):
                rests_on.add_edge(node, other)
    # Counted from the bottom, so that what everything rests on is all in the last layer.
    generations = list(nx.topological_generations(rests_on.reverse(copy=False)))
    layer = {node: index for index, nodes in enumerate(reversed(generations)) for node in nodes}
    for node in nx.isolates(rests_on):
        if not siblings.in_degree(node):
            layer[node] = 0  # what nothing uses is no foundation
    return {node: layer[node] for node in sorted(order, key=layer.__getitem__)}


def _linear_order(graph: "nx.DiGraph[int]") -> list[int]:
    """An order in which little weight leads backwards: a small feedback arc set, by local search.

    Communities use each other in cycles, so there is no topological order, and NetworkX has no
    such heuristic. Sort by the share of weight that leads in, then move each node to its best
    position until none moves.
    """
    inward, total = graph.in_degree(weight="weight"), graph.degree(weight="weight")
    order = sorted(graph, key=lambda node: (inward[node] / (1 + total[node]), node))
    improved = True
    while improved:
        improved = False
        for node in list(order):
            start = order.index(node)
            order.remove(node)
            costs = [0]  # of each position, relative to the first
            for other in order:
                costs.append(
                    costs[-1] + weight_of(graph, node, other) - weight_of(graph, other, node)
                )
            best = min(range(len(costs)), key=lambda at: (costs[at], abs(at - start)))
            order.insert(best, node)
            improved |= best != start
    return order
