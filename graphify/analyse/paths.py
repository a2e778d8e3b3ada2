"""Small facts about the snapshot's paths, which are relative and have forward slashes."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache

# Code that shows or serves the product, and is no part of it.
_SIDE_FOLDERS = frozenset(
    {"example", "examples", "sample", "samples", "demo", "demos", "doc", "docs", "bench",
     "benches", "benchmark", "benchmarks", "scripts", "tools", "playground"}
)  # fmt: skip
_INDEX_NAME = re.compile(r"__init__\.pyi?|index\.(d\.)?[cm]?[jt]sx?|(mod|lib)\.rs|init\.lua")


def folder_of(path: str) -> str:
    """With a final slash; "" for the root. A folder's is its parent."""
    return path[: path.rfind("/", 0, -1) + 1]


def folders_above(path: str) -> Iterator[str]:
    """From the nearest to the root, which is included."""
    while path:
        path = folder_of(path)
        yield path


def name_of(path: str) -> str:
    return path[len(folder_of(path)) :].rstrip("/")


def stem_of(path: str) -> str:
    name = name_of(path)
    return name.partition(".")[0] or name


def common_folder(paths: Iterable[str]) -> str:
    ordered = sorted(paths)
    first, last = ordered[0], ordered[-1]
    return next(f for f in folders_above(first + "x") if last.startswith(f))


@lru_cache(maxsize=1 << 16)
def is_index(path: str) -> bool:
    """Whether a file stands for its folder."""
    return _INDEX_NAME.fullmatch(name_of(path)) is not None


def gathers(index: str, path: str) -> bool:
    """Whether the first file stands for a folder that the second is in."""
    return is_index(index) and path.startswith(folder_of(index))


def in_side_folder(path: str) -> bool:
    top, slash, _ = path.partition("/")
    return bool(slash) and (top.lower() in _SIDE_FOLDERS or top.startswith("."))


def is_side_code(path: str) -> bool:
    return in_side_folder(path) or "/examples/" in path
