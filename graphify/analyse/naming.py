"""Name communities after the folders that hold them, or else the words that set their files apart.

Invariant: sibling communities get different names, made only of pieces of their own paths.
"""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterator

from graphify.analyse.file_graph import FileGraph
from graphify.analyse.folders import FolderTree, Part, sizes_by_place
from graphify.analyse.paths import common_folder, folder_of, is_index, name_of, stem_of

# Folders that say how a project is built, and nothing of what is in them.
_SCAFFOLDING = frozenset(
    {"src", "source", "sources", "lib", "libs", "main", "java", "kotlin", "scala", "internal",
     "pkg", "packages", "crates", "ext", "include", "org", "com"}
)  # fmt: skip
_WORD = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[a-z][a-z\d]*")
_COMMON = 8  # a name that this many folders have cannot say which of them is meant
_MAX_LABELS = 3
_MAX_LENGTH = 44


class Namer:
    """Names the communities that divide one set of files."""

    def __init__(self, graph: FileGraph, tree: FolderTree, paths: list[str]) -> None:
        self._graph = graph
        self._sizes, self._totals = tree.sizes, tree.totals
        held = sizes_by_place(paths, tree.sizes)
        # A folder that holds most of the files tells nothing apart.
        self._shared = {place for place in held if 3 * held[place] > 2 * held[""]}
        folders = sorted((place for place in held if place.endswith("/")), key=held.__getitem__)
        self._namesakes = Counter(map(name_of, folders))
        self._largest_called = {self._tail(folder, 2): folder for folder in folders}
        self._words = {path: _words(path) for path in paths}
        self._files_with = Counter((folder_of(p), word) for p in paths for word in self._words[p])

    def names(self, parts: dict[int, list[Part]]) -> dict[int, str]:
        """By id. A name has two folders of each path, and more where that would not be unique."""
        names = {key: self._name(found, depth=2) for key, found in parts.items()}
        for depth in (3, 99):
            for key in _clashing(names):
                names[key] = self._name(parts[key], depth)
        for key in _clashing(names):
            names[key] += f" {key}"
        return names

    def _name(self, parts: list[Part], depth: int) -> str:
        labels = self._labels(parts, depth)
        total = labels.total()
        (name, first), *rest = labels.most_common()
        covered, previous = first, name
        for label, size in rest[: _MAX_LABELS - 1]:
            short = label.removeprefix(folder_of(previous))
            is_minor = 4 * size < first and 2 * covered > total
            if is_minor or len(name) + len(short) > _MAX_LENGTH:
                break
            name, covered, previous = f"{name}, {short}", covered + size, label
        is_mixed = 2 * covered < total and all(part.widest for part in parts[:3])
        return f"{name} and others" if is_mixed else name

    def _labels(self, parts: list[Part], depth: int) -> Counter[str]:
        """The candidates for a name, each with the size of the files that it would describe."""
        labels: Counter[str] = Counter()
        loose: defaultdict[str, list[str]] = defaultdict(list)
        for part in parts:
            folder = part.path
            if part.path.endswith("/"):
                label = self._folder_label(part.widest, depth) or self._folder_label(folder, depth)
                labels[label or name_of(folder)] += part.size
            else:
                loose[folder_of(part.path)] += part.files or [part.path]
        for folder, paths in loose.items():
            size = sum(self._sizes[path] for path in paths)
            if len(paths) > 3 and self._stands_for(size, folder):
                labels[self._folder_label(folder, depth)] += size
            else:
                for label, share in self._file_labels(folder, paths, depth):
                    labels[label] += share
        for label in sorted(labels, key=len, reverse=True):
            if (outer := label.rpartition("/")[0]) and labels[outer] >= labels[label]:
                labels[outer] += labels.pop(label)
        return labels

    def _stands_for(self, size: int, folder: str) -> bool:
        """Whether some of the files directly in a folder are enough of it to go by its name."""
        totals = self._totals
        is_enough = 3 * size > 2 * totals[folder + "*"] and 4 * size >= totals[folder]
        return is_enough and self._is_informative(folder)

    def _is_informative(self, folder: str) -> bool:
        return folder not in self._shared and name_of(folder).lower() not in _SCAFFOLDING

    def _folder_label(self, folder: str, depth: int) -> str:
        """The end of a folder's path; more of it if that would be taken for another folder."""
        label = self._tail(folder, depth)
        rival = self._largest_called.get(label, folder)
        return label if folder.startswith(rival) else self._tail(folder, depth + 1)

    def _tail(self, folder: str, depth: int) -> str:
        """The last `depth` informative names of a folder's path; beyond 3, any names."""
        names: list[str] = []
        while folder and folder not in self._shared:
            name = name_of(folder)
            qualifies = not names or (name not in names and self._namesakes[name] < _COMMON)
            if depth > 3 or (qualifies and self._is_informative(folder)):
                names.append(name)
            folder = folder_of(folder)
        return "/".join(reversed(names[:depth]))

    def _file_labels(self, folder: str, paths: list[str], depth: int) -> Iterator[tuple[str, int]]:
        """For some of a folder's files: a word that most of them share, or else their own names."""
        sizes, users = self._sizes, self._graph.in_degree
        total = sum(sizes[path] for path in paths)
        prefix = self._folder_label(folder, depth - 1)
        prefix += "/" * bool(prefix)
        if word := self._distinctive_word(folder, paths):
            yield prefix + word, total
            return
        if not self._is_informative(folder):
            paths = [path for path in paths if not is_index(path)] or paths
        # A group of files is known by its large and much used ones.
        prominence = {path: math.isqrt(100 * sizes[path] * (4 + users[path])) for path in paths}
        all_prominence = sum(prominence.values())
        for path in paths:
            label = prefix + stem_of(path)
            if is_index(path) and self._is_informative(folder):
                label = self._folder_label(folder, depth)
            yield label, 1 + total * prominence[path] // all_prominence

    def _distinctive_word(self, folder: str, paths: list[str]) -> str:
        counts = Counter(word for path in paths for word in self._words[path])
        total = sum(self._sizes[path] for path in paths)
        for word, count in counts.most_common(3):
            size = sum(self._sizes[path] for path in paths if word in self._words[path])
            is_rare_elsewhere = 3 * count >= 2 * self._files_with[folder, word]
            if count >= 3 and 2 * size > total and is_rare_elsewhere and word not in folder.lower():
                return word
        return ""


def name_whole(paths: list[str]) -> str:
    """A name for a community that is the whole project, if its folder gives one."""
    folder = common_folder(paths)
    return "" if len(paths) == 1 or name_of(folder).lower() in _SCAFFOLDING else name_of(folder)


def _words(path: str) -> list[str]:
    found = (word.lower() for word in _WORD.findall(stem_of(path)) if len(word) > 2)
    return [] if is_index(path) else list(dict.fromkeys(found))


def _clashing(names: dict[int, str]) -> list[int]:
    counts = Counter(name.casefold() for name in names.values())
    return [key for key, name in names.items() if counts[name.casefold()] > 1]
