"""Divide the project's own files into subsystems, and each of those into features."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable

from graphify.analyse.leiden import Weights, consensus
from graphify.analyse.merging import merge_groups
from graphify.analyse.paths import folder_of, folders_above
from graphify.analyse.usage import Usage

MAX_SUBSYSTEMS = 20
MAX_FEATURES = 24

_SEEDS = 12
_MAX_RESOLUTION = 6
_SUBFOLDER_PULL = 0.3
_UNIT = 1000  # weights are whole numbers, so no platform's rounding can change a sum


def cluster(usage: Usage) -> list[list[list[str]]]:
    """Subsystems, each a list of features, each a sorted list of paths."""
    homes = _homes(usage)
    housed = defaultdict(list)
    sizes: Counter[str] = Counter()
    for path, home in homes.items():
        housed[home].append(path)
        sizes[home] += usage.sizes[path]
    weights = _weights(usage, homes)
    subsystems = _divide(sizes, weights, MAX_SUBSYSTEMS, seeds=_SEEDS)
    return [
        [
            sorted(path for home in feature for path in housed[home])
            for feature in _divide(
                {home: sizes[home] for home in members}, inner, MAX_FEATURES, seeds=_SEEDS // 3
            )
        ]
        for members, inner in zip(subsystems, _split(weights, subsystems), strict=True)
    ]


def _homes(usage: Usage) -> dict[str, str]:
    """The file that stands for each one, so that a type stays with its members.

    A file that mostly adds members to the types of another goes with it, and so do files that
    differ only in their extension.
    """
    namesakes: dict[str, str] = {}
    leads: dict[str, str] = {}
    for path in usage.files:
        leads[path] = namesakes.setdefault(path.rpartition(".")[0] or path, path)
    follows = {}
    for path, symbols in usage.symbols_in.items():
        hosts = Counter(usage.symbols[s.parent].path for s in symbols if s.parent in usage.symbols)
        for host, count in hosts.most_common(1):
            if host in leads and leads[host] != leads[path] and 2 * count > len(symbols):
                follows[leads[path]] = leads[host]
    # One step only: a chain of such files would glue unrelated types together.
    return {
        path: follows[lead] if lead in follows and follows[lead] not in follows else lead
        for path, lead in leads.items()
    }


def _weights(usage: Usage, homes: dict[str, str]) -> Weights:
    """A tie counts for less the more files share its target, so hubs glue nothing together."""
    ties: Counter[tuple[str, str]] = Counter()
    for (user, used), count in usage.ties.items():
        if homes[user] != homes[used]:
            ties[homes[user], homes[used]] += count
    users = Counter(used for _, used in ties)
    weights: Counter[tuple[str, str]] = Counter()
    for (user, used), count in ties.items():
        weight = round(_UNIT * math.log2(1 + count) / math.sqrt(users[used]))
        weights[min(user, used), max(user, used)] += max(1, weight)
    return weights


def _split(weights: Weights, groups: list[list[str]]) -> list[Weights]:
    group_of = {node: index for index, group in enumerate(groups) for node in group}
    parts: list[Weights] = [{} for _ in groups]
    for (a, b), weight in weights.items():
        if group_of[a] == group_of[b]:
            parts[group_of[a]][a, b] = weight
    return parts


def _divide(sizes: dict[str, int], weights: Weights, limit: int, seeds: int) -> list[list[str]]:
    # Finer groups keep small folders apart. A flat folder has none, and would only be shredded.
    resolution = min(_MAX_RESOLUTION, max(1, math.isqrt(len(set(map(folder_of, sizes)))) / 2))
    limit = min(limit, math.isqrt(len(sizes)) + 2)
    groups = consensus(weights | _folder_ties(weights), resolution, seeds)
    return merge_groups(_files_only(groups, sizes), sizes, weights, limit)


def _folder_ties(weights: Weights) -> Weights:
    """A node for each folder, which pulls on each of its files as hard as all its edges do.

    It pulls on its subfolders too, as far as they use each other rather than the world outside.
    So a package holds together, and a folder of unrelated packages does not.
    """
    between: Counter[tuple[str, str]] = Counter()
    strengths: Counter[str] = Counter()
    for (a, b), weight in weights.items():
        strengths[a] += weight
        strengths[b] += weight
        between[folder_of(a), folder_of(b)] += weight
    volumes: Counter[str] = Counter()
    joining: Counter[str] = Counter()
    leaving: Counter[str] = Counter()
    for (a, b), weight in between.items():
        above_a, above_b = {a, *folders_above(a)}, {b, *folders_above(b)}
        joining[max(above_a & above_b, key=len)] += weight * (a != b)
        for folder in above_a ^ above_b:
            leaving[folder] += weight
        for folder in (*above_a, *above_b):
            volumes[folder] += weight
    ties = {("/" + folder_of(path), path): strength for path, strength in strengths.items()}
    for folder, volume in volumes.items():
        # A folder with only one subfolder adds nothing, so the tie goes past it.
        parent = next((f for f in folders_above(folder) if volumes[f] > volume), "")
        if 2 * volumes[parent] <= volumes[""] and joining[parent]:
            cohesion = joining[parent] / (joining[parent] + leaving[parent])
            ties["/" + parent, "/" + folder] = 1 + int(_SUBFOLDER_PULL * cohesion * volume)
    return ties


def _files_only(groups: Iterable[list[str]], files: dict[str, int]) -> list[list[str]]:
    return [kept for group in groups if (kept := [node for node in group if node in files])]
