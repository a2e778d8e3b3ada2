"""Relate sets of files to the folder tree: how much lies where, and which folders describe it."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Mapping
from itertools import takewhile
from typing import Generic, NamedTuple, TypeVar

from graphify.analyse.paths import folder_of, folders_above, places_of

Label = TypeVar("Label", bound=Hashable)


def sizes_by_place(paths: Iterable[str], sizes: Mapping[str, int]) -> Counter[str]:
    """The total size of these files under each folder (`a/b/`), and directly in each (`a/b/*`)."""
    direct: defaultdict[str, int] = defaultdict(int)
    for path in paths:
        direct[folder_of(path)] += sizes[path]
    totals: defaultdict[str, int] = defaultdict(int)
    for folder, size in direct.items():
        for place in places_of(folder):
            totals[place] += size
    return Counter(totals)


class FolderVote(Generic[Label]):
    """Label a file as most of its neighbours are: in its folder, or under it, or further up."""

    def __init__(self, labels: Mapping[str, Label], sizes: Mapping[str, int]) -> None:
        self._votes: defaultdict[str, Counter[Label]] = defaultdict(Counter)
        direct: defaultdict[str, Counter[Label]] = defaultdict(Counter)
        for path in sorted(labels):
            direct[folder_of(path)][labels[path]] += sizes[path]
        for folder, votes in direct.items():
            for place in places_of(folder):
                self._votes[place].update(votes)

    def label(self, path: str) -> Label:
        folder = next(folder for folder in folders_above(path) if folder in self._votes)
        return (self._votes.get(folder + "*") or self._votes[folder]).most_common(1)[0][0]


class Part(NamedTuple):
    """One piece of the description of where a community's files are."""

    path: str  # a folder ("a/b/"), the files directly in one ("a/b/*"), or a file
    size: int
    files: list[str]  # for "a/b/*", which they are
    widest: str = ""  # for a folder, itself or the highest above it that the community fills


class FolderTree:
    """The sizes of all the project's files and folders."""

    def __init__(self, sizes: Mapping[str, int]) -> None:
        self.sizes = sizes
        self.totals = sizes_by_place(sizes, sizes)

    def cover(self, paths: list[str]) -> list[Part]:
        """The highest folders that these files dominate, and any files left over; largest first."""
        held = sizes_by_place(paths, self.sizes)
        subfolders, files = defaultdict(list), defaultdict(list)
        for place in held:
            if place.endswith("/"):
                subfolders[folder_of(place)].append(place)
        for path in paths:
            files[folder_of(path)].append(path)

        def dominates(place: str) -> bool:
            return 4 * held[place] >= 3 * self.totals[place]

        def fills(place: str) -> bool:
            return 20 * held[place] >= 19 * self.totals[place]

        parts = []
        pending = [""]
        while pending:
            folder = pending.pop()
            here, below = files[folder], subfolders[folder]
            # A folder is not named when one subfolder would say nearly the same, more exactly.
            in_one = any(20 * held[inner] >= 19 * held[folder] for inner in below)
            if folder and not in_one and dominates(folder) and held[folder] < self.totals[""]:
                *_, widest = folder, *takewhile(fills, folders_above(folder))
                parts.append(Part(folder, held[folder], [], widest))
                continue
            pending += below
            if len(here) > 3 and dominates(folder + "*"):
                parts.append(Part(folder + "*", held[folder + "*"], here))
            else:
                parts += [Part(path, self.sizes[path], []) for path in here]
        return sorted(parts, key=lambda part: (-part.size, part.path))


def main_folders(parts: list[Part]) -> tuple[str, ...]:
    """The parts' folders, largest first, leaving out any under a quarter of the largest."""
    sizes: Counter[str] = Counter()
    for part in parts:
        sizes[part.path if part.widest else folder_of(part.path)] += part.size
    largest = max(sizes.values())
    return tuple(folder for folder, size in sizes.most_common() if 4 * size >= largest)


def worth_listing(parts: list[Part]) -> tuple[str, ...]:
    total = sum(part.size for part in parts)
    return tuple(part.path for part in parts[:8] if part is parts[0] or 50 * part.size >= total)
