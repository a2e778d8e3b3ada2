"""The shortest way from one symbol to another: by calls if there is one, else by any relation."""

import heapq
import re
from collections.abc import Callable, Iterator
from functools import partial

from graphify.ask import unparsed
from graphify.ask.answers import Chain, Site
from graphify.ask.dispatch import Dispatch, Hop
from graphify.model.graph import ACCESSES, RELATIONS
from graphify.store.lookup import Reader

_ALL = tuple(sorted(RELATIONS))
# Among chains of other relations, those that say most about how control flows are the shortest.
_LENGTHS = {"calls": 1, "references": 2, "reads": 2, "overrides": 2, "contains": 3, "imports": 6}
_OTHER_LENGTH = 3
_DOUBT = 5  # the least length of a call that is only possible

_Steps = Callable[[int], Iterator[tuple[int, Hop]]]


def chain(
    reader: Reader, sources: list[int], targets: list[int], undirected: bool, max_hops: int | None
) -> Chain:
    """A type or a file stands for everything in it."""
    walker = _Walker(reader)
    starts, ends = reader.with_descendants(sources), reader.with_descendants(targets)
    if sources != targets and set(starts) & set(ends):  # one holds the other
        starts = [key for key in starts if key not in ends] or sources
        ends = [key for key in ends if key not in starts]
    ways: list[tuple[str, _Steps]] = [("calls", walker.calls), ("other", walker.forwards)]
    if reader.is_data(targets[0]):
        ways.insert(1, ("other", partial(walker.calls_then_access, targets)))
    owner = reader.parent(sources[0])
    if owner is not None and walker.dispatch.constructors(owner):
        ways.append(("other", partial(walker.through_constructor, sources, owner)))
    if undirected:
        ways.append(("undirected", walker.either_way))
    asked = reader.symbols(sources), reader.symbols(targets)
    for kind, steps in ways:
        if found := _search(starts, set(ends), steps, max_hops):
            stops, hops = found
            sites: list[Site] = [walker.dispatch.site(hop, n) for n, hop in enumerate(hops, 1)]
            lost = [] if kind == "calls" else unparsed.into(reader, walker.leading_to(ends))
            return Chain(*asked, kind, sites, reader.symbols(stops), lost)
    lost = unparsed.into(reader, walker.leading_to(ends))
    cost = partial(_doubt, reader, _words(asked[1][0].qualified_name))
    found = _search(starts, set(ends), walker.possible_calls, max_hops, cost)
    sites = [walker.dispatch.site(hop, n) for n, hop in enumerate(found[1] if found else (), 1)]
    return Chain(*asked, "none", [], [], lost, possible=sites)


def _length(hop: Hop) -> int | None:
    return _LENGTHS.get(hop.link.relation, _OTHER_LENGTH) if hop.link.is_certain else None


def _doubt(reader: Reader, sought: set[str], hop: Hop) -> int:
    """Where names are the only evidence, one that shares a word with the end is the likelier."""
    if hop.link.is_certain:
        return 1
    names = [reader.symbol(key).name for key in (hop.link.source, hop.target)]
    return _DOUBT * (3 - sum(not sought.isdisjoint(_words(name)) for name in names))


def _words(name: str) -> set[str]:
    return {word.lower() for word in re.findall(r"[A-Z]?[a-z]{3,}", name)}


class _Walker:
    def __init__(self, reader: Reader) -> None:
        self.reader, self.dispatch = reader, Dispatch(reader)

    def calls(self, key: int) -> Iterator[tuple[int, Hop]]:
        return ((hop.target, hop) for hop in self.dispatch.out_of(key))

    def possible_calls(self, key: int) -> Iterator[tuple[int, Hop]]:
        return ((hop.target, hop) for hop in self.dispatch.out_of(key, if_possible=True))

    def calls_then_access(self, data: list[int], key: int) -> Iterator[tuple[int, Hop]]:
        yield from self.calls(key)
        hops = self.dispatch.out_of(key, ACCESSES)
        yield from ((hop.target, hop) for hop in hops if hop.target in data)

    def leading_to(self, ends: list[int]) -> Iterator[int]:
        """The ends and all that calls them, nearest first.

        If a parse error hides a chain, the last hidden call is of one of these.
        """
        queue, seen = list(ends), set(ends)
        for key in queue:
            yield key
            sources = {hop.link.source for hop in self.dispatch.into(key) if hop.link.is_certain}
            queue += sorted(sources - seen, key=self.reader.place)
            seen |= sources

    def forwards(self, key: int) -> Iterator[tuple[int, Hop]]:
        yield from ((hop.target, hop) for hop in self.dispatch.out_of(key, _ALL))
        for child in self.reader.children(key):
            yield child, self.dispatch.containment(key, child)

    def through_constructor(
        self, methods: list[int], owner: int, key: int
    ) -> Iterator[tuple[int, Hop]]:
        """A method may run whatever its object's constructor set up, such as a stored callback."""
        if key in methods:
            yield owner, self.dispatch.containment(owner, key)
        elif key == owner:
            for constructor in self.dispatch.constructors(key):
                yield constructor, self.dispatch.containment(key, constructor)
        else:
            yield from self.forwards(key)

    def either_way(self, key: int) -> Iterator[tuple[int, Hop]]:
        yield from self.forwards(key)
        yield from ((link.source, Hop(link, key)) for link in self.reader.incoming(key))
        if (parent := self.reader.parent(key)) is not None:
            yield parent, self.dispatch.containment(parent, key)


def _search(
    starts: list[int], ends: set[int], steps: _Steps, max_hops: int | None,
    cost: Callable[[Hop], int | None] = _length,
) -> tuple[list[int], list[Hop]] | None:  # fmt: skip
    """Dijkstra's search. Of equally short chains, the one with the fewest dispatches wins."""
    # Each entry: length, dispatches, order of arrival, the stops so far, and the hops between them.
    queue: list[tuple[int, int, int, list[int], list[Hop]]]
    queue = [(0, 0, n, [key], []) for n, key in enumerate(starts)]
    arrivals = len(queue)
    fewest_hops: dict[int, int] = {}

    def is_beaten(key: int, count: int) -> bool:
        # Under a limit, a longer way with fewer hops may be the only one that gets there.
        return key in fewest_hops and (max_hops is None or fewest_hops[key] <= count)

    while queue:
        length, dispatches, _, stops, hops = heapq.heappop(queue)
        if stops[-1] in ends:
            return stops, hops
        if is_beaten(stops[-1], len(hops)):
            continue
        fewest_hops[stops[-1]] = len(hops)
        if len(hops) == max_hops:
            continue
        for key, hop in steps(stops[-1]):
            if not is_beaten(key, len(hops) + 1) and (step := cost(hop)) is not None:
                arrivals += 1
                costs = length + step, dispatches + (not hop.is_direct), arrivals
                heapq.heappush(queue, (*costs, [*stops, key], [*hops, hop]))
    return None
