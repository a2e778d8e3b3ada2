"""Bring Leiden's groups down to a number that a person can read, and leave no dust.

Modularity has one scale: it splits a large package as readily as it swallows a small one. So Leiden
is asked for fine groups, and they are joined here by a measure that has no scale.
"""

import heapq
import math
from collections import Counter, defaultdict
from collections.abc import Hashable, Mapping
from typing import Generic, NamedTuple, TypeVar

from graphify.analyse.leiden import Weights
from graphify.analyse.paths import folder_of, folders_above, in_side_folder

Place = TypeVar("Place", bound=Hashable)

_DUST = 150  # a group under one part in this many is too small to stand alone
_FRAGMENT = 30  # likewise, for a group that has no folders of its own
_FEW_USERS = 6  # dust with fewer users than this misleads too few to be kept from its best tie
_LARGE = 4  # a group is reluctant to grow beyond one part in this many
_KINSHIP = 0.04  # the coupling that any two groups are taken to have, so that folders can decide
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


def _bonds(totals: dict[str, int], weights: Weights) -> dict[str, float]:
    """How much it means to share each folder: 1 for the root, and more for a small one.

    It means still more if the folder's parts use each other rather than the world outside: that
    tells a package from a folder of unrelated packages.
    """
    between: Counter[tuple[str, str]] = Counter()
    for (a, b), weight in weights.items():
        between[folder_of(a), folder_of(b)] += weight
    joining: Counter[str] = Counter()
    leaving: Counter[str] = Counter()
    for (a, b), weight in between.items():
        above_a, above_b = {a, *folders_above(a)}, {b, *folders_above(b)}
        joining[max(above_a & above_b, key=len)] += weight * (a != b)
        for folder in above_a ^ above_b:
            leaving[folder] += weight
    bonds = {}
    for folder, size in totals.items():
        cohesion = joining[folder] / (1 + joining[folder] + leaving[folder])
        bonds[folder] = 1 + (math.sqrt(totals[""] / size) - 1) * (1 + 3 * cohesion)
    return bonds


class _Join(NamedTuple):
    key: int
    host: int
    affinity: float
    folder: str  # the nearest in which the group has a neighbour


class _Merger:
    def __init__(self, groups: list[list[str]], sizes: dict[str, int], weights: Weights) -> None:
        self.members = dict(enumerate(groups))
        self.sizes = {key: sum(sizes[path] for path in group) for key, group in enumerate(groups)}
        group_of = {path: key for key, group in self.members.items() for path in group}
        self.ties: dict[int, Counter[int]] = {key: Counter() for key in self.members}
        self.users: dict[int, set[int]] = {key: set() for key in self.members}
        self.volumes: Counter[int] = Counter()
        for pair, weight in weights.items():
            a, b = map(group_of.get, pair)
            if a is not None and b is not None:
                self.volumes[a] += weight
                self.volumes[b] += weight
                if a != b:
                    self.users[b].add(a)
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
        self.bonds = _bonds(self.totals, weights)
        self.affinities: defaultdict[int, dict[int, float]] = defaultdict(dict)  # by host, then key
        self.medleys: dict[str, int] = {}  # folder -> the group that takes in its odds and ends

    def sweep_dust(self) -> None:
        queue = [(size, key) for key, size in self.sizes.items()]
        heapq.heapify(queue)
        while queue and len(self.members) > 1:
            size, key = heapq.heappop(queue)
            if self.sizes.get(key) == size and self._is_dust(key):
                join = self._best_join(key, is_dust=True)
                self._make(join)
                heapq.heappush(queue, (self.sizes[join.host], join.host))

    def _is_dust(self, key: int) -> bool:
        size, whole = self.sizes[key], self.totals[""]
        if len(self.members[key]) == 1 and not self.volumes[key]:
            return size * _LARGE < whole  # one file with no edges is no subsystem
        shares = {f: inside for f, inside in self.spread[key].items() if f.endswith("*")}
        owned = sum(inside for f, inside in shares.items() if 2 * inside > self.totals[f])
        if 2 * owned > size:
            return size * _DUST < whole
        # It is a fragment, and only a folder with most of the code is worth dividing.
        largest = max(shares, key=shares.__getitem__)
        return size * _FRAGMENT < whole or 2 * self.totals[largest] < whole

    def join_closest(self, limit: int) -> None:
        """Join the best pair, over and over. A small group gives way before a large one."""
        joins = {key: self._best_join(key) for key in self.members if len(self.members) > 1}
        while joins:
            crowded = len(self.members) > limit
            wanted = [join for join in joins.values() if crowded or join.affinity >= _ONE_THING]
            if not wanted:
                break
            best = max(wanted, key=self._urgency)
            self._make(best)
            joins = {key: self._best_join(key) for key in self.members if len(self.members) > 1}

    def _urgency(self, join: _Join) -> float:
        size = self.sizes[join.key]
        # The size to the power 3/4, by square roots because those are exact on every platform.
        return join.affinity / math.sqrt(size * math.sqrt(size))

    def _best_join(self, key: int, is_dust: bool = False) -> _Join:
        spread = self.spread[key]
        home = max((f for f in spread if 2 * spread[f] > self.sizes[key]), key=len)
        folders = [home, *folders_above(home)]
        shared = next(folder for folder in folders if len(self.tenants[folder]) > 1)
        affinities = {
            other: self._affinity(key, other, folders) * (self._fit(key, other) if is_dust else 1)
            for other in self.tenants[shared].keys() | self.ties[key].keys()
            if other != key
        }
        # Unrelated groups go into one medley, rather than each spoiling a group of its own.
        medley = self.medleys.get(shared)
        host = max(affinities, key=lambda k: (affinities[k], k == medley, -self.sizes[k], -k))
        room = min(1, self.totals[""] / (_LARGE * (self.sizes[key] + self.sizes[host])))
        return _Join(key, host, affinities[host] * room * room, shared)

    def _affinity(self, key: int, other: int, folders: list[str]) -> float:
        """Rounded, so that groups which are equally close do tie."""
        if (known := self.affinities[other].get(key)) is not None:
            return known
        affinity = (self._coupling(key, other) + _KINSHIP) * self._closeness(folders, other)
        if in_side_folder(self.members[key][0]) != in_side_folder(self.members[other][0]):
            affinity /= 4  # tools and examples are a last resort for the product, and it for them
        self.affinities[other][key] = affinity = round(affinity, 6)
        return affinity

    def _fit(self, key: int, other: int) -> float:
        """Low if the group's users would falsely seem to depend on the other once they are one."""
        users = self.users[key]
        misled = len(users - self.users[other]) - (other in users)
        return 1 - misled / (len(users) + _FEW_USERS)

    def _coupling(self, key: int, other: int) -> float:
        tie = self.ties[key][other]
        return tie / math.sqrt(self.volumes[key] * self.volumes[other]) if tie else 0.0

    def _closeness(self, folders: list[str], other: int) -> float:
        """1 if a group shares only the root with these folders; more, if it shares a small one."""
        spread, counted, closeness = self.spread[other], 0, 0.0
        for folder in folders:
            share = (spread[folder] - counted) / self.sizes[other]
            closeness += share * self.bonds[folder]
            counted = spread[folder]
        return closeness

    def _make(self, join: _Join) -> None:
        key, host = join.key, join.host
        if not self.ties[key][host] or self.medleys.get(join.folder) == key:
            self.medleys[join.folder] = host
        self.affinities.pop(key, None)
        self.affinities.pop(host, None)
        for known in self.affinities.values():
            known.pop(host, None)
        self.members[host] += self.members.pop(key)
        self.sizes[host] += self.sizes.pop(key)
        self.volumes[host] += self.volumes[key]
        for other, weight in self.ties.pop(key).items():
            del self.ties[other][key]
            if key in self.users[other]:
                self.users[other] = self.users[other] - {key} | {host}
            if other != host:
                self.ties[host][other] += weight
                self.ties[other][host] += weight
        self.users[host] = (self.users[host] | self.users.pop(key)) - {host}
        for folder, size in self.spread.pop(key).items():
            self.spread[host][folder] += size
            self.tenants[folder][host] += size
            del self.tenants[folder][key]
