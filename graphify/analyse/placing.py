"""Give communities ids that survive edits, and every file a place."""

import zlib
from collections import Counter

from graphify.analyse.merging import FolderPlaces
from graphify.analyse.usage import Usage
from graphify.model.analysis import Placement
from graphify.model.graph import SourceFile

_IDS = 99


def place_own_files(usage: Usage, subsystems: list[list[list[str]]]) -> dict[str, Placement]:
    placements: dict[str, Placement] = {}
    whole = [[path for feature in features for path in feature] for features in subsystems]
    for community, features in zip(_ids(usage, whole), subsystems, strict=True):
        for number, paths in zip(_ids(usage, features), features, strict=True):
            placements.update(dict.fromkeys(paths, Placement(community, 100 * community + number)))
    return placements


def _ids(usage: Usage, groups: list[list[str]]) -> list[int]:
    """Each id is a hash of the group's largest file, so no other group's change disturbs it."""
    anchors = [min((-usage.sizes[path], path) for path in group) for group in groups]
    taken: dict[int, int] = {}
    for index in sorted(range(len(groups)), key=anchors.__getitem__):
        slot = zlib.crc32(anchors[index][1].encode()) % _IDS
        while slot in taken:
            slot = (slot + 1) % _IDS
        taken[slot] = index
    return [slot + 1 for slot in sorted(taken, key=taken.__getitem__)]


def place_all_files(
    usage: Usage, files: list[SourceFile], own: dict[str, Placement]
) -> dict[str, Placement]:
    """A test goes with the code that it exercises; vendored and generated code with its users."""
    users = Counter(path for ties in usage.outside_ties.values() for path in ties)
    places = dict(own)
    for path, ties in usage.outside_ties.items():
        pulls: Counter[Placement] = Counter()
        for other in sorted(ties):
            pulls[own[other]] += 1_000_000 * ties[other] ** 2 // users[other]
        places[path] = pulls.most_common(1)[0][0]
    if len(places) < len(files):
        folders = FolderPlaces(places, dict.fromkeys(places, 1))
        return {file.path: places.get(file.path) or folders.nearest(file.path) for file in files}
    return {file.path: places[file.path] for file in files}
