"""Find the places that a change leaves broken, each once."""

from collections import Counter
from itertools import chain

from graphify.ask import mentions
from graphify.past.changes import Difference
from graphify.review.answers import UNRESOLVED, Dangling, Finding
from graphify.review.comparison import Comparison
from graphify.review.derived import broken_queries
from graphify.review.exports import Withdrawals
from graphify.review.leftovers import leftovers
from graphify.review.overrides import broken_overrides, unchained
from graphify.review.stand_ins import StandIns
from graphify.review.suspects import find_suspects
from graphify.review.uses import broken_uses

_MENTIONS = UNRESOLVED, *mentions.KINDS


def find_dangling(difference: Difference) -> tuple[list[Dangling], list[Dangling]]:
    """Those that are certain, and those that are possible, the likeliest first."""
    both = Comparison(difference)
    withdrawals, stand_ins = Withdrawals(both), StandIns(both)
    suspects = find_suspects(both, withdrawals)
    found: dict[tuple[str, str, int], Finding] = {}
    for finding in chain(
        broken_uses(both, suspects, stand_ins),
        broken_overrides(both, stand_ins),
        unchained(both, stand_ins),
        broken_queries(both, suspects.values()),
    ):
        key = finding.place.target.id, finding.place.path, finding.place.line
        if finding.is_certain or key not in found:
            found[key] = finding
    lines = {(path, line) for _, path, line in found}
    for each in withdrawals.refused():
        if (each.path, each.line) not in lines:
            found[f"{each.target.id}:{each.name}", each.path, each.line] = Finding(each, True)
    ordered = [found[key] for key in sorted(found)]
    named = {(each.path, each.line, each.target.name) for each, _ in ordered}
    left = leftovers(both, suspects.values(), stand_ins)
    left = [each for each in left if (each.path, each.line, each.target.name) not in named]
    possible = [each for each, is_certain in ordered if not is_certain] + _likeliest_first(left)
    return [each for each, is_certain in ordered if is_certain], possible


def _likeliest_first(left: list[Dangling]) -> list[Dangling]:
    """Comments and documents last. A rare name comes first, since a common one would bury it."""
    counts = Counter(each.target.id for each in left)

    def rank(each: Dangling) -> tuple[bool, int, str, int]:
        id = each.target.id
        return each.is_prose, counts[id], id, _MENTIONS.index(each.mention)

    return sorted(left, key=rank)
