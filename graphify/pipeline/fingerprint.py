"""Identify the code and grammars that made an index, so that any other version rebuilds it."""

import importlib.util
import os
from functools import cache
from zlib import crc32

import graphify
from graphify.system.resources import resource
from graphify.version import __version__


@cache
def engine_fingerprint() -> str:
    package = os.path.dirname(os.path.abspath(graphify.__file__))
    queries = resource("queries")
    is_checkout = not queries.startswith(package + os.sep)
    marks = _grammars()
    pending = [package, queries] if is_checkout else [package]
    while pending:
        for entry in os.scandir(pending.pop()):
            if not entry.is_dir():
                status = entry.stat()
                # Two installs of one release differ in their times, and may share an index.
                marks.append(f"{entry.name} {status.st_size} {status.st_mtime_ns * is_checkout}")
            elif entry.name != "__pycache__":
                pending.append(entry.path)
    return f"{__version__} {crc32(' '.join(sorted(marks)).encode()):08x}"


def _grammars() -> list[str]:
    """The grammars' `.dist-info` folders, whose names hold their versions. Metadata is slower."""
    spec = importlib.util.find_spec("tree_sitter")
    if spec is None or spec.origin is None:
        return []
    installed = os.listdir(os.path.dirname(os.path.dirname(spec.origin)))
    return [name for name in installed if name.startswith("tree_sitter") and "-" in name]
