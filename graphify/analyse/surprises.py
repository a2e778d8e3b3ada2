"""Find the few certain edges that go against the way the code is laid out.

An edge is odd only if it leaves its subsystem and the folders agree that it is rare. The reason is
given in folders and counts of files, so that a reader can check it.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from functools import cache
from itertools import chain
from typing import NamedTuple

import networkx as nx

from graphify.analyse.file_graph import FileGraph
from graphify.analyse.paths import folder_of, gathers, is_side_code, places_of
from graphify.model.analysis import Surprise
from graphify.model.graph import EXTRACTED, Edge

_RARE = 2  # at most this many files go the odd way
_LOPSIDED = 6  # and at least this many times more go the usual way
_INSIDERS = 4  # a file with this many users, all near it, is internal to their folder
_COMMON = 10  # a file with more users than this outside its subsystem is there for all to use
_KEPT = 10

_Pair = tuple[str, str]


class _Finding(NamedTuple):
    strength: float
    places: _Pair  # one finding is kept for each
    files: _Pair
    reason: str


def find_surprises(graph: FileGraph, community_of: Mapping[str, int]) -> list[Surprise]:
    candidates = dict(_candidates(graph, community_of))
    users = _FolderUsers(graph)
    findings = [
        *sorted(_backward(candidates, users), key=_strongest),
        *sorted(_distant(candidates, users, graph, community_of), key=_strongest),
    ]
    surprises = []
    reported: set[_Pair | str] = set()
    for finding in findings:
        if reported.isdisjoint((finding.places, finding.files[0])):
            link = candidates[finding.files]
            surprises.append(
                Surprise(link.source, link.target, link.relation, link.path, link.line,
                         finding.reason)
            )  # fmt: skip
            reported.add(finding.files[0])
        reported.add(finding.places)
    return surprises[:_KEPT]


def _strongest(finding: _Finding) -> tuple[float, _Pair]:
    return -finding.strength, finding.files


def _candidates(graph: FileGraph, community_of: Mapping[str, int]) -> Iterator[tuple[_Pair, Edge]]:
    """The edges between subsystems that could be a surprise, each with the link to show for it."""
    crossing = {
        (user, used): uses
        for user, used, edge in graph.edges(data=True)
        if community_of[user] != community_of[used]
        if (uses := [e for e in edge["links"] if e.relation not in ("imports", "overrides")])
    }
    outside_users = Counter(used for _, used in crossing)

    @cache
    def imports(user: str) -> list[str]:
        links = (link for edge in graph[user].values() for link in edge["links"])
        return [link.target for link in links if link.relation == "imports"]

    for (user, used), uses in crossing.items():
        if outside_users[used] > _COMMON or _is_expected(graph, user, used):
            continue
        certain = [link for link in uses if link.confidence == EXTRACTED]
        # With no import it rests on a forward declaration, as C's `struct pool;`: no dependency.
        if certain and any(
            folder_of(p) == folder_of(used) or gathers(p, used) for p in imports(user)
        ):
            # A call or a base class says more than a mention.
            yield (user, used), min(certain, key=lambda link: link.relation == "references")


def _is_expected(graph: FileGraph, user: str, used: str) -> bool:
    """Nobody is surprised by what a program or an example uses, or a folder its subfolders."""
    return (
        graph.nodes[user]["file"].is_entry
        or is_side_code(user)
        or is_side_code(used)
        or used.startswith(folder_of(user))
    )


class _FolderUsers:
    """Counts the files of one place that use another.

    Places nest, so `nx.node_boundary` for each pair would go over the same edges many times.
    """

    def __init__(self, graph: FileGraph) -> None:
        direct: defaultdict[str, set[str]] = defaultdict(set)
        for used in graph:
            # An index file exports its folder's names, which is not to depend on them.
            direct[folder_of(used)] |= {u for u in graph.predecessors(used) if not gathers(u, used)}
        self._users: defaultdict[str, set[str]] = defaultdict(set)
        for folder, users in direct.items():
            for place in places_of(folder):
                self._users[place] |= users
        self._counts: dict[str, Counter[str]] = {}

    def count(self, here: str, there: str) -> int:
        if there not in self._counts:
            folders = map(folder_of, self._users[there])
            self._counts[there] = Counter(chain.from_iterable(map(places_of, folders)))
        return self._counts[there][here]


def _separating(user: str, used: str) -> list[_Pair]:
    """Each pair of disjoint places with one of the files in each, the narrowest first."""
    ours, theirs = places_of(folder_of(user)), places_of(folder_of(used))
    return [(a, b) for a in ours if a not in theirs for b in theirs if b not in ours]


def _backward(candidates: Mapping[_Pair, Edge], users: _FolderUsers) -> Iterator[_Finding]:
    """One of very few uses of a place that makes much use of the user's own."""
    for files in candidates:
        best = None
        for here, there in _separating(*files):
            odd, usual = users.count(here, there), users.count(there, here)
            if 0 < odd <= _RARE and usual >= _LOPSIDED * odd:
                # `a/` reads better than `a/*`, so it wins a tie.
                rank = usual / odd, -(here + there).count("*")
                if best is None or rank > best[0]:
                    best = rank, here, there, odd, usual
        if best:
            (strength, _), here, there, odd, usual = best
            others = "only this one goes" if odd == 1 else f"only {odd} go"
            reason = f"{usual} files in {_say(there)} use {_say(here)}; {others} the other way"
            yield _Finding(strength, (here, there), files, reason)


def _distant(
    candidates: Mapping[_Pair, Edge],
    users: _FolderUsers,
    graph: FileGraph,
    community_of: Mapping[str, int],
) -> Iterator[_Finding]:
    """The one outside use of an internal file, from a subsystem that has no other edge to it."""
    members = defaultdict(list)
    for path, community in community_of.items():
        members[community].append(path)

    @cache
    def edges_between(one: int, other: int) -> float:
        return nx.cut_size(graph, members[one], members[other])

    for user, used in candidates:
        insiders = graph.in_degree(used) - 1
        if insiders < _INSIDERS:
            continue
        here, there = _separating(user, used)[-1]
        if (
            users.count(here, there) + users.count(there, here) == 1
            and sum(path.startswith(there) for path in graph.predecessors(used)) == insiders
            and edges_between(community_of[user], community_of[used]) == 1
        ):
            reason = (
                f"the only tie between {_say(here)} and {there},"
                f" to a file whose {insiders} other users are all inside the latter"
            )
            yield _Finding(insiders, (here, there), (user, used), reason)


def _say(place: str) -> str:
    return "the top folder" if place == "*" else place
