"""Give communities ids that survive edits, and put every file in one."""

import zlib
from collections import Counter, defaultdict

import networkx as nx

from graphify.analyse.file_graph import FileGraph
from graphify.analyse.folders import FolderVote
from graphify.model.analysis import Placement
from graphify.model.graph import SourceFile

_IDS = 99


def place_own_files(graph: FileGraph, subsystems: list[list[list[str]]]) -> dict[str, Placement]:
    placements: dict[str, Placement] = {}
    whole = [[path for feature in features for path in feature] for features in subsystems]
    for community, features in zip(_ids(graph, whole), subsystems, strict=True):
        for number, paths in zip(_ids(graph, features), features, strict=True):
            placements.update(dict.fromkeys(paths, Placement(community, 100 * community + number)))
    return placements


def _ids(graph: FileGraph, groups: list[list[str]]) -> list[int]:
    """Each id is a hash of the group's largest file, so no other group's change disturbs it."""
    largest = [min((-graph.nodes[path]["size"], path) for path in group) for group in groups]
    taken: dict[int, int] = {}
    for index in sorted(range(len(groups)), key=largest.__getitem__):
        slot = zlib.crc32(largest[index][1].encode()) % _IDS
        while slot in taken:
            slot = (slot + 1) % _IDS
        taken[slot] = index
    return [slot + 1 for slot in sorted(taken, key=taken.__getitem__)]


def place_all_files(
    graph: FileGraph, files: list[SourceFile], own: dict[str, Placement]
) -> dict[str, Placement]:
    """A test goes with the code that it exercises; vendored and generated code with its users.

    A file that many of them are linked with says less about each. One with no links goes with its
    folder.
    """
    votes: defaultdict[str, Counter[Placement]] = defaultdict(Counter)
    for path, outside in nx.get_node_attributes(graph, "outside").items():
        for other, links in outside.items():
            votes[other][own[path]] += 1_000_000 * links**2 // len(outside)
    places = own | {path: counts.most_common(1)[0][0] for path, counts in votes.items()}
    if len(places) < len(files):
        vote = FolderVote(places, dict.fromkeys(places, 1))
        return {file.path: places.get(file.path) or vote.label(file.path) for file in files}
    return {file.path: places[file.path] for file in files}
