"""Paths within a repository: relative to its root, with `/` between their parts."""

import posixpath
from collections.abc import Iterator, Sequence
from itertools import takewhile
from operator import eq


def folder_of(path: str) -> str:
    return path.rpartition("/")[0]


def folders_above(path: str) -> Iterator[str]:
    """The folders that hold a path, nearest first. The root is ""."""
    while path:
        path = folder_of(path)
        yield path


def folders_from(folder: str) -> Iterator[str]:
    """A folder, and then those that hold it."""
    yield folder
    yield from folders_above(folder)


def nearest(paths: Sequence[str], origin: str) -> list[str]:
    """Those of the paths that share the most folders with the origin."""
    folders = origin.split("/")
    shared = [sum(takewhile(bool, map(eq, folders, path.split("/")))) for path in paths]
    most = max(shared, default=0)
    return [path for path, count in zip(paths, shared, strict=True) if count == most]


def joined(*parts: str) -> str:
    """A normal relative path. One that leaves the root starts with `..`, and names nothing."""
    path = posixpath.normpath("/".join(filter(None, parts)).replace("\\", "/"))
    return "" if path == "." else path
