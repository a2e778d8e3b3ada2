"""Find a project's index and open it for reading.

The hook imports this on every search, so it uses nothing beyond `os` and `sqlite3`.
"""

import os
import sqlite3

from graphify.store.schema import VERSION
from graphify.system.errors import GraphifyError

INDEX = "index.db"
NOTES = "graphify-notes"  # a folder in the project's root
NOTE_CACHE = "note-cache"  # a folder beside the index
NOTED = "noted"  # in that, for the hook: a symbol's key between spaces, for each note on it


class UnusableIndex(GraphifyError):
    """The index is missing, damaged, unfinished or of another version. A build replaces it."""


def default_out(root: str) -> str:
    return os.path.join(root, os.environ.get("GRAPHIFY_OUT") or "graphify-out")


def find_out(start: str) -> str | None:
    """The output folder of the nearest indexed project at or above a folder."""
    folder = os.path.abspath(start)
    while not os.path.isfile(os.path.join(default_out(folder), INDEX)):
        folder, name = os.path.split(folder)
        if not name:
            return None
    return default_out(folder)


def open_index(out: str) -> sqlite3.Connection:
    """A read-only connection, inside one transaction: it sees one whole index until it closes."""
    path = os.path.join(out, INDEX)
    if os.path.islink(path) or not os.path.isfile(path):
        raise UnusableIndex(f"{path}: no index; make one with `graphify build`")
    db = None
    try:
        db = sqlite3.connect(path, timeout=1, isolation_level=None)
        db.execute("PRAGMA query_only = ON")
        db.execute("PRAGMA trusted_schema = OFF")
        db.execute("BEGIN")
        if db.execute("PRAGMA user_version").fetchone()[0] == VERSION and meta(db, "root"):
            return db
        cause = "unfinished, or written by another version"
    except sqlite3.Error as error:
        cause = str(error)
    if db is not None:
        db.close()
    raise UnusableIndex(f"{path}: {cause}; `graphify build` replaces it")


def meta(db: sqlite3.Connection, key: str) -> str:
    row = db.execute("SELECT value FROM meta WHERE key = ?", (key,)).fetchone()
    return str(row[0]) if row else ""


def root_of(db: sqlite3.Connection, out: str) -> str:
    """The indexed folder. An index in its usual place is not asked: it may have been planted."""
    out = os.path.abspath(out)
    parent = os.path.dirname(out)
    stored = os.path.normpath(os.path.join(out, meta(db, "root")))
    if os.path.normpath(default_out(parent)) == out and not was_built_here(db, out):
        return parent
    return stored


def was_built_here(db: sqlite3.Connection, out: str) -> bool:
    """False for an index that was copied, or that came with a clone."""
    return meta(db, "home") == _identity(out)


def _identity(out: str) -> str:
    status = os.stat(out)
    return f"{status.st_dev}:{status.st_ino}"


def location_meta(root: str, out: str) -> dict[str, str]:
    """What a build stores so that `root_of` can answer."""
    try:
        relative = os.path.relpath(root, out)
    except ValueError:  # another drive
        relative = root
    return {"root": relative, "home": _identity(out)}
