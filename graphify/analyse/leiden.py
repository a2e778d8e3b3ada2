"""Leiden, made to hold still: many seeded runs vote, and the agreed edges are clustered again.

Invariant: weights are integers and everything is sorted, so the result is the same everywhere.
"""

from collections import Counter, defaultdict

import graspologic_native

Weights = dict[tuple[str, str], int]  # (user, used) -> weight

_ROUNDS = 3


def consensus(weights: Weights, resolution: float, seeds: int) -> list[list[str]]:
    """Groups of nodes. A node that the runs cannot agree about may be in none."""
    undirected: Counter[tuple[str, str]] = Counter()
    for (a, b), weight in weights.items():
        undirected[(a, b) if a < b else (b, a)] += weight
    edges = [(a, b, float(weight)) for (a, b), weight in sorted(undirected.items())]
    for _ in range(_ROUNDS):
        if not edges:
            return []
        runs = [_run(edges, resolution, seed) for seed in range(1, seeds + 1)]
        ballots = {node: [run[node] for run in runs] for node in runs[0]}
        votes = [_agreement(ballots[a], ballots[b]) for a, b, _ in edges]
        if all(vote in (0, seeds) for vote in votes):
            return _groups(runs[0])
        edges = [
            (a, b, weight * vote / seeds)
            for (a, b, weight), vote in zip(edges, votes, strict=True)
            if 2 * vote > seeds
        ]
    return _groups(_run(edges, resolution, 1)) if edges else []


def _agreement(one: list[int], other: list[int]) -> int:
    return len(one) if one == other else sum(map(int.__eq__, one, other))


def _run(edges: list[tuple[str, str, float]], resolution: float, seed: int) -> dict[str, int]:
    partition: dict[str, int]
    _, partition = graspologic_native.leiden(edges, resolution=resolution, iterations=2, seed=seed)
    return partition


def _groups(partition: dict[str, int]) -> list[list[str]]:
    groups = defaultdict(list)
    for node in sorted(partition):
        groups[partition[node]].append(node)
    return list(groups.values())
