"""Say where a set of files is, in as few folders as tell the truth."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from itertools import takewhile
from typing import NamedTuple

from graphify.analyse.paths import folder_of, folders_above


class Part(NamedTuple):
    path: str  # a folder ("a/b/"), the files directly in one ("a/b/*"), or a file
    size: int
    files: list[str]  # for "a/b/*", which they are
    widest: str = ""  # for a folder, itself or the highest above it that is all theirs


class Territory:
    """The files that a set of communities divide between them."""

    def __init__(self, sizes: Mapping[str, int]) -> None:
        self._sizes = sizes
        self.totals = self.weigh(sizes)

    def weigh(self, paths: Iterable[str]) -> Counter[str]:
        """The size of each file, of those directly in each folder, and of all that is under it."""
        weights = Counter({path: self._sizes[path] for path in paths})
        direct: Counter[str] = Counter()
        for path, size in weights.items():
            direct[folder_of(path)] += size
        for folder, size in direct.items():
            weights[folder + "*"] = size
            for above in (folder, *folders_above(folder)):
                weights[above] += size
        return weights

    def parts(self, paths: list[str]) -> list[Part]:
        """The highest folders that are nearly all theirs, and any other files; largest first."""
        weights = self.weigh(paths)
        folders, files = defaultdict(list), defaultdict(list)
        for path in weights:
            if path.endswith("/"):
                folders[folder_of(path)].append(path)
        for path in paths:
            files[folder_of(path)].append(path)

        def is_theirs(path: str) -> bool:
            return 4 * weights[path] >= 3 * self.totals[path]

        def is_all_theirs(path: str) -> bool:
            return 20 * weights[path] >= 19 * self.totals[path]

        parts = []
        pending = [""]
        while pending:
            folder = pending.pop()
            here, below = files[folder], folders[folder]
            # A folder is not named when one subfolder would say nearly the same, more exactly.
            in_one = any(20 * weights[inner] >= 19 * weights[folder] for inner in below)
            if folder and not in_one and is_theirs(folder) and weights[folder] < self.totals[""]:
                *_, widest = folder, *takewhile(is_all_theirs, folders_above(folder))
                parts.append(Part(folder, weights[folder], [], widest))
                continue
            pending += below
            if len(here) > 3 and is_theirs(folder + "*"):
                parts.append(Part(folder + "*", weights[folder + "*"], here))
            else:
                parts += [Part(path, weights[path], []) for path in here]
        return sorted(parts, key=lambda part: (-part.size, part.path))


def main_places(parts: list[Part]) -> tuple[str, ...]:
    """The beginnings of the paths in all but the small outlying folders."""
    sizes: Counter[str] = Counter()
    for part in parts:
        sizes[part.path if part.widest else folder_of(part.path)] += part.size
    largest = max(sizes.values())
    return tuple(folder for folder, size in sizes.most_common() if 4 * size >= largest)


def worth_listing(parts: list[Part]) -> tuple[str, ...]:
    total = sum(part.size for part in parts)
    return tuple(part.path for part in parts[:8] if part is parts[0] or 50 * part.size >= total)
