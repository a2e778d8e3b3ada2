"""Say where a set of files is, in as few folders as tell the truth."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping

from graphify.analyse.paths import folder_of, folders_above


class Territory:
    """The files that a set of communities divide between them."""

    def __init__(self, sizes: Mapping[str, int]) -> None:
        self._sizes = sizes
        self._totals = self._weigh(sizes)

    def _weigh(self, paths: Iterable[str]) -> Counter[str]:
        """The weight of each file, and of all that is under each folder."""
        weights = Counter({path: self._sizes[path] for path in paths})
        direct: Counter[str] = Counter()
        for path, size in weights.items():
            direct[folder_of(path)] += size
        for folder, size in direct.items():
            for above in (folder, *folders_above(folder)):
                weights[above] += size
        return weights

    def parts(self, paths: list[str]) -> list[tuple[str, int]]:
        """The highest folders that are nearly all theirs, and any other files; largest first."""
        weights = self._weigh(paths)
        children = defaultdict(list)
        for path in weights:
            if path:
                children[folder_of(path)].append(path)
        parts = []
        pending = list(children[""])
        while pending:
            path = pending.pop()
            inside = children.get(path, [])
            passes_through = len(inside) == 1 and inside[0].endswith("/")
            if passes_through or 5 * weights[path] < 4 * self._totals[path]:
                pending += inside
            else:
                parts.append((path, weights[path]))
        return sorted(parts, key=lambda part: (-part[1], part[0]))
