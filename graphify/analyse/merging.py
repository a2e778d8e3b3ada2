"""Bring Leiden's groups down to a number that a person can read, and leave no dust.

Modularity has one scale: it splits a large package as readily as it swallows a small one. So Leiden
is asked for fine groups, and they are joined here by a measure that has no scale.
"""

import heapq
import math
from collections import Counter, defaultdict
from collections.abc import Hashable, Mapping
from typing import Generic, TypeVar

from graphify.analyse.leiden import Weights
from graphify.analyse.paths import folder_of, folders_above

Place = TypeVar("Place", bound=Hashable)

_DUST = 150  # a group under one part in this many is too small to stand alone
_FRAGMENT = 30  # likewise, for a group that is not most of any folder
_MAX_PIECES = 60  # while there are more groups than this, the smallest counts as dust
_KINSHIP = 0.02  # the coupling that any two groups are taken to have, so that folders can decide
_ONE_THING = 0.4  # groups with this much affinity are joined, however few there are


class FolderPlaces(Generic[Place]):
    """The usual place of the files in a folder, or else under it, or else further up."""

    def __init__(self, places: Mapping[str, Place], sizes: Mapping[str, int]) -> None:
        self._beside: defaultdict[str, Counter[Place]] = defaultdict(Counter)
        self._under: defaultdict[str, Counter[Place]] = defaultdict(Counter)
        for path in sorted(places):
            self._beside[folder_of(path)][places[path]] += sizes[path]
        for folder, counts in self._beside.items():
            for above in (folder, *folders_above(folder)):
                self._under[above].update(counts)

    def nearest(self, path: str) -> Place:
        folder = next(folder for folder in folders_above(path) if folder in self._under)
        return (self._beside.get(folder) or self._under[folder]).most_common(1)[0][0]


def merge_groups(
    groups: list[list[str]], sizes: dict[str, int], weights: Weights, limit: int
) -> list[list[str]]:
    """At most `limit` groups, which between them hold every file of `sizes`."""
    grouped = {path for group in groups for path in group}
    settled = set(map(folder_of, grouped))
    # Files with no edges make a group of their folder, unless there is already one for it.
    islands = defaultdict(list)
    for path in sorted(sizes.keys() - grouped):
        if folder_of(path) not in settled and sizes[path] > 1:
            islands[folder_of(path)].append(path)
    groups = sorted(groups + list(islands.values()))
    if not groups:
        return [sorted(sizes)] if sizes else []
    merger = _Merger(groups, sizes, weights)
    merger.sweep_dust()
    merger.join_closest(limit)
    groups = list(merger.members.values())
    group_of = {path: index for index, group in enumerate(groups) for path in group}
    folders = FolderPlaces(group_of, sizes)
    for path in sorted(sizes.keys() - group_of.keys()):
        groups[folders.nearest(path)].append(path)
    return sorted(map(sorted, groups))


class _Merger:
    def __init__(self, groups: list[list[str]], sizes: dict[str, int], weights: Weights) -> None:
        self.members = dict(enumerate(groups))
        self.sizes = {key: sum(sizes[path] for path in group) for key, group in enumerate(groups)}
        group_of = {path: key for key, group in self.members.items() for path in group}
        self.ties: dict[int, Counter[int]] = {key: Counter() for key in self.members}
        self.volumes: Counter[int] = Counter()
        for pair, weight in weights.items():
            a, b = map(group_of.get, pair)
            if a is not None and b is not None:
                self.volumes[a] += weight
                self.volumes[b] += weight
                if a != b:
                    self.ties[a][b] += weight
                    self.ties[b][a] += weight
        # How much of each group lies under each folder, looked up from either side.
        self.spread: dict[int, Counter[str]] = {key: Counter() for key in self.members}
        self.tenants: defaultdict[str, Counter[int]] = defaultdict(Counter)
        for key, group in self.members.items():
            direct: Counter[str] = Counter()
            for path in group:
                direct[folder_of(path)] += sizes[path]
            for inner, size in direct.items():
                for folder in (inner + "*", inner, *folders_above(inner)):
                    self.spread[key][folder] += size
                    self.tenants[folder][key] += size
        self.totals = {folder: tenants.total() for folder, tenants in self.tenants.items()}
        self.medleys: set[int] = set()  # groups that have taken in one with no tie to them

    def sweep_dust(self) -> None:
        queue = [(size, key) for key, size in self.sizes.items()]
        heapq.heapify(queue)
        while queue and len(self.members) > 1:
            size, key = heapq.heappop(queue)
            if self.sizes.get(key) != size:
                continue
            if len(self.members) <= _MAX_PIECES and not self._is_dust(key):
                continue
            _, host = self._nearest(key)
            self._absorb(host, key)
            heapq.heappush(queue, (self.sizes[host], host))

    def _is_dust(self, key: int) -> bool:
        has_folder = any(
            2 * size > self.totals[folder] and 2 * size > self.sizes[key]
            for folder, size in self.spread[key].items()
        )
        return self.sizes[key] * (_DUST if has_folder else _FRAGMENT) < self.totals[""]

    def join_closest(self, limit: int) -> None:
        """Join the best pair, over and over. A small group gives way before a large one."""
        while len(self.members) > 1:
            pairs = [(*self._nearest(key), key) for key in self.members]
            if len(self.members) <= limit:
                pairs = [pair for pair in pairs if pair[0] >= _ONE_THING]
            if not pairs:
                break
            _, host, key = max(pairs, key=lambda pair: pair[0] / math.sqrt(self.sizes[pair[2]]))
            self._absorb(host, key)

    def _nearest(self, key: int) -> tuple[float, int]:
        """The best host for a group, and their affinity: coupling times closeness."""
        spread = self.spread[key]
        home = max((f for f in spread if 2 * spread[f] > self.sizes[key]), key=len)
        folders = [home, *folders_above(home)]
        shared = next(folder for folder in folders if len(self.tenants[folder]) > 1)
        affinities = {
            other: (self._coupling(key, other) + _KINSHIP) * self._closeness(folders, other)
            for other in self.tenants[shared].keys() | self.ties[key].keys()
            if other != key
        }
        # Unrelated groups go into one medley, rather than each spoiling a group of its own.
        host = max(affinities, key=lambda k: (affinities[k], k in self.medleys, -self.sizes[k], -k))
        return affinities[host], host

    def _coupling(self, key: int, other: int) -> float:
        tie = self.ties[key][other]
        return tie / math.sqrt(self.volumes[key] * self.volumes[other]) if tie else 0.0

    def _closeness(self, folders: list[str], other: int) -> float:
        """1 if a group shares only the root with these folders; more, if it shares a small one."""
        spread, counted, closeness = self.spread[other], 0, 0.0
        for folder in folders:
            share = (spread[folder] - counted) / self.sizes[other]
            closeness += share * math.sqrt(self.totals[""] / self.totals[folder])
            counted = spread[folder]
        return closeness

    def _absorb(self, host: int, key: int) -> None:
        if not self.ties[key][host]:
            self.medleys.add(host)
        self.members[host] += self.members.pop(key)
        self.sizes[host] += self.sizes.pop(key)
        self.volumes[host] += self.volumes[key]
        for other, weight in self.ties.pop(key).items():
            del self.ties[other][key]
            if other != host:
                self.ties[host][other] += weight
                self.ties[other][host] += weight
        for folder, size in self.spread.pop(key).items():
            self.spread[host][folder] += size
            self.tenants[folder][host] += size
            del self.tenants[folder][key]
