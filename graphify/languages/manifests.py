"""Read manifests, and walk the folders that may hold them. A broken one reads as empty."""

import posixpath
import re
from collections.abc import Iterator, Sequence
from itertools import accumulate, takewhile
from operator import eq
from typing import Any

import msgspec

from graphify.model.language import Tree

Table = dict[str, Any]

_DEEPEST = 100
_BRACKET = r'"(?:[^"\\\n]|\\.)*+"?|([\[{])|([\]}])'


def folder_of(path: str) -> str:
    return path.rpartition("/")[0]


def folders_above(path: str) -> Iterator[str]:
    """The folders that hold a path, nearest first. The root is ""."""
    while path:
        path = folder_of(path)
        yield path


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


def load(tree: Tree, path: str) -> Table:
    """A JSON or TOML manifest."""
    return tree.cached(_load, path)


def table(holder: object, *keys: str) -> Table:
    """The table at some keys, or an empty one if anything else is there."""
    for key in keys:
        holder = holder.get(key) if isinstance(holder, dict) else None
    return holder if isinstance(holder, dict) else {}


def strings(value: object) -> list[str]:
    """A string or a list of them, as a list."""
    values = value if isinstance(value, list) else [value]
    return [each for each in values if isinstance(each, str)]


def manifest_problem(path: str, text: str) -> str | None:
    try:
        parse_manifest(path, text)
    except (ValueError, RecursionError) as error:
        cause = (
            str(error).removeprefix("<string>:") if isinstance(error, ValueError) else "too deep"
        )
        return f"not a valid manifest: {cause}"
    return None


def _load(tree: Tree, path: str) -> Table:
    text = tree.manifest(path)
    try:
        return table(parse_manifest(path, text)) if text else {}
    except (ValueError, RecursionError):
        return {}


def parse_manifest(path: str, text: str) -> object:
    """JSON or TOML, by its name. Raises ValueError or RecursionError."""
    if path.endswith(".toml"):
        import tomllib

        return tomllib.loads(text)
    if not path.endswith(".json") or not text.strip():
        return None
    # The resolver raises Python's recursion limit, so a decoder in C could overrun the stack.
    steps = (len(opens) - len(closes) for opens, closes in re.findall(_BRACKET, text))
    if max(accumulate(steps), default=0) > _DEEPEST:
        raise ValueError(f"nested more than {_DEEPEST} levels deep")
    try:
        return msgspec.json.decode(text)
    except ValueError:
        import json5  # slow, but it takes the comments and trailing commas of a tsconfig

        value = json5.loads(text)
        msgspec.json.encode(value)  # refuses half a surrogate pair, which no path can hold
        return value
