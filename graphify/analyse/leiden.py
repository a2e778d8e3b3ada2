"""Consensus clustering: run Leiden with several seeds, and recluster the edges that most keep.

Invariant: weights are integers and everything is sorted, so the result is the same everywhere.
"""

from collections import defaultdict
from collections.abc import Iterable
from operator import eq

import graspologic_native

_ROUNDS = 3


def consensus(
    directed: Iterable[tuple[str, str, int]], resolution: float, seeds: int
) -> list[list[str]]:
    """Groups of the edges' nodes. A node that the runs cannot agree about may be in none."""
    # `to_undirected` would keep one of two opposite edges' weights, where Leiden needs their sum.
    undirected: defaultdict[tuple[str, str], float] = defaultdict(float)
    for a, b, weight in directed:
        undirected[(a, b) if a < b else (b, a)] += weight
    edges = sorted((a, b, weight) for (a, b), weight in undirected.items())
    for _ in range(_ROUNDS):
        if not edges:
            return []
        runs = [_leiden(edges, resolution, seed) for seed in range(1, seeds + 1)]
        labels = {node: [run[node] for run in runs] for node in runs[0]}
        votes = [_agreement(labels[a], labels[b]) for a, b, _ in edges]
        if all(vote in (0, seeds) for vote in votes):
            return _groups(runs[0])
        edges = [
            (a, b, weight * vote / seeds)
            for (a, b, weight), vote in zip(edges, votes, strict=True)
            if 2 * vote > seeds
        ]
    return _groups(_leiden(edges, resolution, 1)) if edges else []


def _agreement(one: list[int], other: list[int]) -> int:
    """In how many runs two nodes were in the same group."""
    return len(one) if one == other else sum(map(eq, one, other))


def _leiden(edges: list[tuple[str, str, float]], resolution: float, seed: int) -> dict[str, int]:
    partition: dict[str, int]
    _, partition = graspologic_native.leiden(edges, resolution=resolution, iterations=2, seed=seed)
    return partition


def _groups(partition: dict[str, int]) -> list[list[str]]:
    groups = defaultdict(list)
    for node in sorted(partition):
        groups[partition[node]].append(node)
    return list(groups.values())
