"""Merge Leiden's groups, by agglomerative clustering, into a number that a person can read.

Modularity has one scale: it splits a large package as readily as it swallows a small one. So Leiden
is asked for fine groups, and they are merged here by their *affinity*, which has no scale: how
strongly two groups are coupled, times how close they are in the folder tree.
"""

import heapq
import math
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from typing import NamedTuple

import networkx as nx

from graphify.analyse.file_graph import FileGraph, quotient, weight_of
from graphify.analyse.folders import FolderVote, sizes_by_place
from graphify.analyse.paths import folder_of, folders_above, in_side_folder

_TINY = 150  # a group under one part in this many is too small to stand alone
_FRAGMENT = 30  # likewise, for a group that has no folders of its own
_LARGE = 4  # a merge is penalised if it makes more than one part in this many
_FEW_USERS = 6  # damps the penalty for false dependencies, if a small group has few users
_BASE_COUPLING = 0.04  # any two groups are taken to have this much, so that folders can decide
_ALWAYS_MERGE = 0.4  # groups with this much affinity are merged, however few there are


def merge_groups(graph: FileGraph, groups: list[list[str]], limit: int) -> list[list[str]]:
    """At most `limit` groups, which between them hold every file of the graph."""
    sizes = nx.get_node_attributes(graph, "size")
    grouped = {path for group in groups for path in group}
    grouped_folders = set(map(folder_of, grouped))
    # Files in no group make one of their folder, unless it already has one.
    by_folder = defaultdict(list)
    for path in sorted(sizes.keys() - grouped):
        if folder_of(path) not in grouped_folders and sizes[path] > 1:
            by_folder[folder_of(path)].append(path)
    groups = sorted(groups + list(by_folder.values()))
    if not groups:
        return [sorted(graph)] if graph else []
    merger = _Merger(graph, groups, sizes)
    merger.absorb_small_groups()
    merger.merge_closest(limit)
    groups = [group.files for group in merger.graph]
    index_of = {path: index for index, group in enumerate(groups) for path in group}
    if left_over := sizes.keys() - index_of.keys():
        vote = FolderVote(index_of, sizes)
        for path in left_over:
            groups[vote.label(path)].append(path)
    return sorted(map(sorted, groups))


def _folder_scores(graph: FileGraph, totals: Counter[str]) -> dict[str, float]:
    """How much it means for two groups to share each place: 1 for the root, more for a small one.

    It means still more if the folder is cohesive: its subfolders use each other rather than the
    code outside. That tells a package from a folder of unrelated packages.
    """
    folders = quotient(graph.edges(data="weight"), {path: folder_of(path) for path in graph})
    # One pass finds every folder's cut. `nx.cut_size` would go over the edges again for each.
    internal: defaultdict[str, int] = defaultdict(int)
    cut: defaultdict[str, int] = defaultdict(int)
    for a, b, edge in folders.edges(data=True):
        if a != b:
            above_a, above_b = {a, *folders_above(a)}, {b, *folders_above(b)}
            internal[max(above_a & above_b, key=len)] += edge["weight"]
            for folder in above_a ^ above_b:
                cut[folder] += edge["weight"]
    scores = {}
    for place, size in totals.items():
        cohesion = internal[place] / (1 + internal[place] + cut[place])
        scores[place] = 1 + (math.sqrt(totals[""] / size) - 1) * (1 + 3 * cohesion)
    return scores


@dataclass(eq=False, slots=True)
class _Group:
    number: int  # breaks ties
    files: list[str]
    size_in: Counter[str]  # by place: how much of the group lies there
    size: int = field(init=False)
    places: tuple[str, ...] = field(init=False)  # the narrowest that holds most of it, and upwards
    volume: int = 0  # the sum of its files' weighted degrees
    affinities: dict["_Group", float] = field(default_factory=dict)  # a cache

    def __post_init__(self) -> None:
        self._measure()

    def absorb(self, other: "_Group") -> None:
        self.files += other.files
        self.size_in.update(other.size_in)
        self.volume += other.volume
        self.affinities.clear()
        self._measure()

    def _measure(self) -> None:
        self.size = self.size_in[""]
        home = max((p for p, size in self.size_in.items() if 2 * size > self.size), key=len)
        self.places = home, *folders_above(home)


class _Merge(NamedTuple):
    group: _Group
    host: _Group  # which takes the group in
    affinity: float
    place: str  # the narrowest that holds most of the group and also part of another


class _Merger:
    """The quotient graph of the groups, in which nodes are contracted one pair at a time."""

    def __init__(self, files: FileGraph, groups: list[list[str]], sizes: dict[str, int]) -> None:
        nodes = [_Group(n, paths, sizes_by_place(paths, sizes)) for n, paths in enumerate(groups)]
        group_of = {path: group for group in nodes for path in group.files}
        self.graph = quotient(files.edges(data="weight"), group_of)
        for group, volume in self.graph.degree(weight="weight"):
            group.volume = volume
        self.graph.remove_edges_from(list(nx.selfloop_edges(self.graph)))
        self._groups_in: defaultdict[str, set[_Group]] = defaultdict(set)
        for group in nodes:
            for place in group.size_in:
                self._groups_in[place].add(group)
        self._totals = sizes_by_place(group_of, sizes)
        self._folder_scores = _folder_scores(files, self._totals)
        self._catch_all: dict[str, _Group] = {}  # by place: the host of its unrelated groups

    def absorb_small_groups(self) -> None:
        """Smallest first. A host that is still too small afterwards has its own turn."""
        queue = sorted((group.size, group.number, group) for group in self.graph)
        while queue and len(self.graph) > 1:
            size, _, group = heapq.heappop(queue)
            if group in self.graph and group.size == size and self._is_too_small(group):
                merge = self._best_merge(group, is_too_small=True)
                self._contract(merge)
                heapq.heappush(queue, (merge.host.size, merge.host.number, merge.host))

    def _is_too_small(self, group: _Group) -> bool:
        whole = self._totals[""]
        if len(group.files) == 1 and not group.volume:
            return group.size * _LARGE < whole  # one file with no edges is no subsystem
        direct = {place: size for place, size in group.size_in.items() if place.endswith("*")}
        owned = sum(size for place, size in direct.items() if 2 * size > self._totals[place])
        if 2 * owned > group.size:
            return group.size * _TINY < whole
        # It is a fragment of a folder, and only a folder with most of the code is worth dividing.
        largest = max(direct, key=direct.__getitem__)
        return group.size * _FRAGMENT < whole or 2 * self._totals[largest] < whole

    def merge_closest(self, limit: int) -> None:
        """Merge the best pair, over and over. A small group gives way before a large one."""
        while len(self.graph) > 1:
            merges = [self._best_merge(group) for group in self.graph]
            if len(merges) <= limit:
                merges = [merge for merge in merges if merge.affinity >= _ALWAYS_MERGE]
            if not merges:
                break
            self._contract(max(merges, key=_priority))

    def _best_merge(self, group: _Group, is_too_small: bool = False) -> _Merge:
        """The candidates are its neighbours in the graph, and its nearest in the folder tree."""
        shared = next(place for place in group.places if len(self._groups_in[place]) > 1)
        candidates = self._groups_in[shared].union(nx.all_neighbors(self.graph, group)) - {group}
        for other in candidates.difference(group.affinities):
            group.affinities[other] = self._affinity(group, other)
        affinities = group.affinities
        if is_too_small:
            users = set(self.graph.predecessors(group))
            affinities = {g: affinities[g] * self._fit(users, g) for g in candidates}
        # Unrelated groups go into one catch-all, rather than each spoiling a group of its own.
        catch_all = self._catch_all.get(shared)
        host = max(candidates, key=lambda g: (affinities[g], g is catch_all, -g.size, -g.number))
        room = min(1, self._totals[""] / (_LARGE * (group.size + host.size)))
        return _Merge(group, host, affinities[host] * room * room, shared)

    def _affinity(self, group: _Group, other: _Group) -> float:
        """Rounded, so that groups which are equally close do tie."""
        cut = weight_of(self.graph, group, other) + weight_of(self.graph, other, group)
        coupling = cut / math.sqrt(group.volume * other.volume) if cut else 0.0
        affinity = (coupling + _BASE_COUPLING) * self._closeness(group, other)
        if in_side_folder(group.files[0]) != in_side_folder(other.files[0]):
            affinity /= 4  # tools and examples are a last resort for the product, and it for them
        return round(affinity, 6)

    def _closeness(self, group: _Group, other: _Group) -> float:
        """1 if the other shares only the root with the group; more if it shares a small folder."""
        counted, closeness = 0, 0.0
        for place in group.places:
            size = other.size_in.get(place, 0)
            closeness += (size - counted) / other.size * self._folder_scores[place]
            counted = size
        return closeness

    def _fit(self, users: set[_Group], host: _Group) -> float:
        """Low if a group's users would falsely seem to depend on the host that takes it in."""
        misled = len(users) - len(users & {host, *self.graph.predecessors(host)})
        return 1 - misled / (len(users) + _FEW_USERS)

    def _contract(self, merge: _Merge) -> None:
        graph, group, host = self.graph, merge.group, merge.host
        is_unrelated = not (graph.has_edge(group, host) or graph.has_edge(host, group))
        if is_unrelated or self._catch_all.get(merge.place) is group:
            self._catch_all[merge.place] = host
        # `nx.contracted_nodes` would not add up the weights of the edges that become parallel.
        for edge in [*graph.in_edges(group), *graph.out_edges(group)]:
            user, used = (host if end is group else end for end in edge)
            if user is not used:
                weight = weight_of(graph, user, used) + weight_of(graph, *edge)
                graph.add_edge(user, used, weight=weight)
        graph.remove_node(group)
        host.absorb(group)
        for place in group.size_in:
            self._groups_in[place].remove(group)
            self._groups_in[place].add(host)
        for other in graph:
            other.affinities.pop(host, None)


def _priority(merge: _Merge) -> float:
    size = merge.group.size
    # The size to the power 3/4, by square roots because those are exact on every platform.
    return merge.affinity / math.sqrt(size * math.sqrt(size))
