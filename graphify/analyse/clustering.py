"""Divide the project's own files into subsystems, and each of those into features."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable

from graphify.analyse.leiden import Weights, consensus
from graphify.analyse.merging import merge_groups
from graphify.analyse.paths import folder_of, in_side_folder
from graphify.analyse.usage import Usage

MAX_SUBSYSTEMS = 20
MAX_FEATURES = 24

_SEEDS = 8
_MIN_RESOLUTION = 1.5
_MAX_RESOLUTION = 6.0
_UNIT = 1000  # weights are whole numbers, so no platform's rounding can change a sum


def cluster(usage: Usage) -> list[list[list[str]]]:
    """Subsystems, each a list of features, each a sorted list of paths."""
    homes = _homes(usage)
    housed = defaultdict(list)
    sizes: Counter[str] = Counter()
    for path, home in homes.items():
        housed[home].append(path)
        # Examples and tools give way to the product when there are not places for all.
        sizes[home] += -(-usage.sizes[path] // 4) if in_side_folder(path) else usage.sizes[path]
    weights = _weights(usage, homes)
    subsystems = _divide(sizes, weights, MAX_SUBSYSTEMS, seeds=_SEEDS)
    return [
        [
            sorted(path for home in feature for path in housed[home])
            for feature in _divide(
                {home: sizes[home] for home in members}, inner, MAX_FEATURES, seeds=_SEEDS // 2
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
    """A tie counts for less the more files and folders share its target: hubs glue nothing."""
    side = set(filter(in_side_folder, homes))  # an example is no part of what it shows
    ties: Counter[tuple[str, str]] = Counter()
    for (user, used), count in usage.ties.items():
        if homes[user] != homes[used] and (user in side) == (used in side):
            ties[homes[user], homes[used]] += count
    users = Counter(used for _, used in ties)
    folders = {path: folder_of(path) for path in homes}
    using_folders = Counter(used for _, used in {(folders[user], used) for user, used in ties})
    weights: Weights = {}
    for (user, used), count in ties.items():
        sharing = users[used] * (1 if folders[user] == folders[used] else using_folders[used])
        weight = round(_UNIT * math.log2(1 + count) / math.sqrt(sharing))
        weights[user, used] = max(1, weight)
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
    folders = len(set(map(folder_of, sizes)))
    resolution = min(_MAX_RESOLUTION, max(_MIN_RESOLUTION, math.isqrt(folders) / 2))
    limit = min(limit, math.isqrt(len(sizes)) + 2)
    groups = consensus(weights | _folder_ties(weights), resolution, seeds)
    return merge_groups(_files_only(groups, sizes), sizes, weights, limit)


def _folder_ties(weights: Weights) -> Weights:
    """A node for each folder, which pulls on each of its files as hard as all its edges do."""
    strengths: Counter[str] = Counter()
    for (a, b), weight in weights.items():
        strengths[a] += weight
        strengths[b] += weight
    return {("/" + folder_of(path), path): strength for path, strength in strengths.items()}


def _files_only(groups: Iterable[list[str]], files: dict[str, int]) -> list[list[str]]:
    return [kept for group in groups if (kept := [node for node in group if node in files])]
