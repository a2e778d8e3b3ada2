"""Leave no dust: stray files join their folder, and small groups join their nearest neighbour."""

import heapq
from collections import Counter, defaultdict
from collections.abc import Hashable, Mapping
from typing import Generic, TypeVar

from graphify.analyse.leiden import Weights
from graphify.analyse.paths import folder_of, folders_above

Place = TypeVar("Place", bound=Hashable)

_DUST = 100  # a group under this fraction of the whole is too small to stand alone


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


def merge_small(
    groups: list[list[str]], sizes: dict[str, int], weights: Weights, limit: int
) -> list[list[str]]:
    """At most `limit` groups, which between them hold every file of `sizes`."""
    grouped = {path for group in groups for path in group}
    strays = defaultdict(list)
    for path in sorted(sizes.keys() - grouped):
        strays[folder_of(path)].append(path)
    merger = _Merger(sorted(groups + list(strays.values())), sizes, weights)
    return merger.run(limit, sum(sizes.values()) // _DUST)


class _Merger:
    def __init__(self, groups: list[list[str]], sizes: dict[str, int], weights: Weights) -> None:
        self.members = dict(enumerate(groups))
        self.sizes = {key: sum(sizes[path] for path in group) for key, group in enumerate(groups)}
        self.ties: dict[int, Counter[int]] = {key: Counter() for key in self.members}
        group_of = {path: key for key, group in self.members.items() for path in group}
        for (a, b), weight in weights.items():
            if group_of[a] != group_of[b]:
                self.ties[group_of[a]][group_of[b]] += weight
                self.ties[group_of[b]][group_of[a]] += weight
        # How much of each group lies under each folder, looked up from either side.
        self.spread: dict[int, Counter[str]] = {key: Counter() for key in self.members}
        self.tenants: defaultdict[str, Counter[int]] = defaultdict(Counter)
        for path, key in group_of.items():
            for folder in folders_above(path):
                self.spread[key][folder] += sizes[path]
                self.tenants[folder][key] += sizes[path]

    def run(self, limit: int, dust: int) -> list[list[str]]:
        queue = [(size, key) for key, size in self.sizes.items()]
        heapq.heapify(queue)
        while len(self.members) > 1:
            size, key = heapq.heappop(queue)
            if self.sizes.get(key) != size:
                continue
            if len(self.members) <= limit and size > max(dust, len(self.members[key])):
                break
            host = self._nearest(key)
            self._absorb(host, key)
            heapq.heappush(queue, (self.sizes[host], host))
        return sorted(sorted(group) for group in self.members.values())

    def _nearest(self, key: int) -> int:
        """Of the groups that share its home folder, the one that it is most tied to."""
        spread, ties = self.spread[key], self.ties[key]
        home = max((f for f in spread if 2 * spread[f] > self.sizes[key]), key=len)
        folder = next(f for f in (home, *folders_above(home)) if len(self.tenants[f]) > 1)
        tenants = self.tenants[folder]
        return max(
            (other for other in tenants if other != key),
            key=lambda other: (
                ties[other] ** 2 * tenants[other] / self.sizes[other] ** 2,
                tenants[other],
                -other,
            ),
        )

    def _absorb(self, host: int, key: int) -> None:
        self.members[host] += self.members.pop(key)
        self.sizes[host] += self.sizes.pop(key)
        for other, weight in self.ties.pop(key).items():
            del self.ties[other][key]
            if other != host:
                self.ties[host][other] += weight
                self.ties[other][host] += weight
        for folder, size in self.spread.pop(key).items():
            self.spread[host][folder] += size
            self.tenants[folder][host] += size
            del self.tenants[folder][key]
