"""Join what files consume to what files provide. The edges depend on nothing else."""

from collections.abc import Callable, Iterable
from typing import Final, NamedTuple

from graphify.discover.roles import role_of
from graphify.languages.paths import nearest
from graphify.model.graph import AMBIGUOUS, FRAMEWORK, Edge
from graphify.model.wiring import Consumed

MOST_PROVIDERS: Final = 64  # of one site; with more, so many are listed, and are only possible


class Provider(NamedTuple):
    path: str  # of the file that provides it
    symbol: str


def joined(
    path: str, consumed: Iterable[Consumed], providers: Callable[[str, str], list[Provider]]
) -> list[Edge]:
    """The edges of one file, sorted. `providers` gives those of a channel and a key."""
    edges: dict[tuple[int, str, str, str], Edge] = {}
    is_test = _is_test(path)
    for each in consumed:
        # What only a test registers is not there when the program runs.
        found = [x for x in providers(each.channel, each.key) if is_test or not _is_test(x.path)]
        if each.takes_nearest:
            closest = nearest([x.path for x in found], path)
            found = [x for x in found if x.path in closest]
        targets = sorted({x.symbol for x in found})
        is_sure = len(targets) <= (1 if each.takes_nearest else MOST_PROVIDERS)
        confidence = each.confidence if is_sure else AMBIGUOUS
        for target in targets[:MOST_PROVIDERS]:
            key = each.line, each.source, target, each.relation
            if target != each.source and (key not in edges or confidence != AMBIGUOUS):
                edges[key] = Edge(
                    each.source,
                    target,
                    each.relation,
                    confidence,
                    path,
                    each.line,
                    False,
                    FRAMEWORK,
                )
    return [edges[key] for key in sorted(edges)]


def _is_test(path: str) -> bool:
    return role_of(path, b"") == "test"
