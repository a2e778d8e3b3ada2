"""Small facts about the snapshot's paths, which are relative and have forward slashes."""

import re
from collections.abc import Iterable
from functools import lru_cache

# Side code: examples, docs and tools, which come with the product but are no part of it.
_SIDE_FOLDERS = frozenset(
    {"example", "examples", "sample", "samples", "demo", "demos", "doc", "docs", "bench",
     "benches", "benchmark", "benchmarks", "scripts", "tools", "playground"}
)  # fmt: skip
_INDEX_NAME = re.compile(r"__init__\.pyi?|index\.(d\.)?[cm]?[jt]sx?|(mod|lib)\.rs|init\.lua")

# Analysis asks about the same few paths once for each edge.
_cached = lru_cache(maxsize=1 << 16)


@_cached
def folder_of(path: str) -> str:
    """With a final slash; "" for the root. A folder's is its parent."""
    return path[: path.rfind("/", 0, -1) + 1]


@_cached
def folders_above(path: str) -> tuple[str, ...]:
    """From the nearest to the root, which is included."""
    above = []
    while path:
        path = folder_of(path)
        above.append(path)
    return tuple(above)


@_cached
def places_of(folder: str) -> tuple[str, ...]:
    """The places that a folder's files are in, narrowest first: `a/b/*`, `a/b/`, `a/` and "".

    A *place* is all that is under a folder or, with a star, only the files directly in it.
    """
    return folder + "*", folder, *folders_above(folder)


@_cached
def name_of(path: str) -> str:
    return path[len(folder_of(path)) :].rstrip("/")


def stem_of(path: str) -> str:
    name = name_of(path)
    return name.partition(".")[0] or name


def common_folder(paths: Iterable[str]) -> str:
    ordered = sorted(paths)
    first, last = ordered[0], ordered[-1]
    return next(f for f in folders_above(first + "x") if last.startswith(f))


@_cached
def is_index(path: str) -> bool:
    """Whether a file stands for its folder, as `__init__.py` and `index.ts` do."""
    return _INDEX_NAME.fullmatch(name_of(path)) is not None


def gathers(index: str, path: str) -> bool:
    """Whether the first is the index file of a folder that the second is under."""
    return is_index(index) and path.startswith(folder_of(index))


@_cached
def in_side_folder(path: str) -> bool:
    top, slash, _ = path.partition("/")
    return bool(slash) and (top.lower() in _SIDE_FOLDERS or top.startswith("."))


def is_side_code(path: str) -> bool:
    return in_side_folder(path) or "/examples/" in path
