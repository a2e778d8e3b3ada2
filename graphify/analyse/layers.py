"""Order communities from the top layer, which uses the rest, down to the foundations."""

from collections import Counter, defaultdict
from collections.abc import Mapping

from graphify.analyse.paths import folder_of
from graphify.analyse.usage import Usage
from graphify.model.analysis import Dependency


def dependencies(usage: Usage, community_of: Mapping[str, int]) -> list[Dependency]:
    reached: defaultdict[tuple[int, int], Counter[str]] = defaultdict(Counter)
    for (user, used), count in usage.link_counts.items():
        if community_of[user] != community_of[used]:
            reached[community_of[user], community_of[used]][used] += count
    found = []
    for (source, target), files in reached.items():
        folders: Counter[str] = Counter()
        for path, count in files.items():
            folders[folder_of(path)] += count
        found.append(Dependency(source, target, files.total(), _most(folders), _most(files)))
    return sorted(found, key=lambda link: (-link.weight, link.source, link.target))


def _most(counts: Counter[str]) -> str | None:
    total = counts.total()
    return next((key for key, count in counts.items() if 2 * count > total), None)


def layers(ids: list[int], links: list[Dependency]) -> dict[int, int]:
    """Each community's layer, top first. Few dependencies lead upwards, and those are light."""
    wanted = set(ids)
    weights = Counter(
        {(d.source, d.target): d.weight for d in links if {d.source, d.target} <= wanted}
    )
    order = _order(ids, weights)
    # Counted from the bottom, so that what everything rests on is all in the last layer.
    heights: dict[int, int] = {}
    for node in reversed(order):
        slight = sum(weights[node, other] for other in ids) // 10
        below = [heights[o] for o in heights if weights[node, o] > max(slight, weights[o, node])]
        heights[node] = max(below, default=-1) + 1
    used = {target for _, target in weights}
    top = max(heights.values(), default=0)
    layer = {node: top - heights[node] if node in used or heights[node] else 0 for node in order}
    return {node: layer[node] for node in sorted(order, key=layer.__getitem__)}


def _order(ids: list[int], weights: Counter[tuple[int, int]]) -> list[int]:
    """Sort by the share of edges that lead out, then move each to its best place until none can."""

    def inward_share(node: int) -> float:
        inward = sum(weights[other, node] for other in ids)
        return inward / (1 + inward + sum(weights[node, other] for other in ids))

    order = sorted(ids, key=lambda node: (inward_share(node), node))
    improved = True
    while improved:
        improved = False
        for node in list(order):
            start = order.index(node)
            order.remove(node)
            costs = [0]  # of each position, relative to the first
            for other in order:
                costs.append(costs[-1] + weights[node, other] - weights[other, node])
            best = min(range(len(costs)), key=lambda at: (costs[at], abs(at - start)))
            order.insert(best, node)
            improved |= best != start
    return order
