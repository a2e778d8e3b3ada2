"""Find a project's index and open it for reading.

Invariant: an index belongs to one root, and is never found from another repository or work tree.
The hook imports this on every search, so it uses nothing beyond `os` and `sqlite3`.
"""

import os
import sqlite3

from graphify.store.schema import VERSION
from graphify.system.errors import GraphifyError
from graphify.system.paths import is_within
from graphify.system.work_trees import find_work_tree, is_submodule, other_work_trees

OUT = "graphify-out"
INDEX = "index.db"
DEEP_CACHE = "deep-cache.jsonl"  # beside the index
NOTES = "graphify-notes"  # a folder in the project's root
NOTE_CACHE = "note-cache"  # a folder beside the index
NOTED = "noted"  # in that, for the hook: a symbol's key between spaces, for each note on it

_REPOSITORY_MARKS = ".git", ".hg", ".jj", ".svn"
_MOST_LOOKED_AT, _MOST_NAMED = 2000, 20  # folders below one that has no index


class UnusableIndex(GraphifyError):
    """The index is missing, damaged, unfinished or of another version. A build replaces it."""


def default_out(root: str) -> str:
    """A root's output folder. If work trees share GRAPHIFY_OUT, later ones get a subfolder."""
    out = _configured_out(root)
    if _is_shared() and (owner := recorded_root(out)) and owner in _counterparts(root):
        from zlib import crc32

        return os.path.join(out, f"work-tree-{crc32(os.fsencode(os.path.realpath(root))):08x}", OUT)
    return out


def _configured_out(root: str) -> str:
    return os.path.normpath(os.path.join(root, os.environ.get("GRAPHIFY_OUT") or OUT))


def _is_shared() -> bool:
    """Does GRAPHIFY_OUT lead out of the root, so that other projects may name the same folder?"""
    out = _configured_out("")
    return os.path.isabs(out) or out.split(os.sep)[0] == os.pardir


def find_project(start: str) -> tuple[str, str] | None:
    """The root and the output folder of the nearest indexed project at or above a folder.

    A work tree is indexed if another of its repository is, though its own index is yet to be made.
    """
    folders = _up_to_the_top(os.path.abspath(start))
    for folder in folders:
        out = default_out(folder)
        if has_index(out) and (root := root_of(out)):
            # A link may lead to any project's index, so what it says of its root is not heeded.
            if root == os.path.realpath(folder) or (os.path.islink(out) and not _is_shared()):
                return folder, out
            # `graphify extract ROOT --out DIR` is asked from DIR, but not from ROOT's neighbours.
            is_meant = folder == folders[0] or is_within(os.path.realpath(start), root)
            if is_meant and not _is_shared():
                return root, out
    for folder in folders:
        if sibling_outs(folder):
            return folder, default_out(folder)
    return None


def require_project(start: str) -> tuple[str, str]:
    """`find_project`, or an error that says where there are indexes."""
    if found := find_project(start):
        return found
    folders = _up_to_the_top(os.path.abspath(start))
    reach = f"up to its repository's top, {folders[-1]}" if _is_top(folders[-1]) else "above"
    message = f"no index in {folders[0]}" + f" or {reach}" * (len(folders) > 1)
    if _is_shared() and (owner := recorded_root(_configured_out(folders[-1]))):
        message += f" (GRAPHIFY_OUT holds that of {owner})"
    message += "; make one with `graphify build` in the project's root"
    if below := _projects_below(folders[0]):
        more = f" and {len(below) - _MOST_NAMED} more" * (len(below) > _MOST_NAMED)
        message += f". Indexed projects below it: {', '.join(below[:_MOST_NAMED])}{more}"
    raise UnusableIndex(message)


def _projects_below(start: str) -> list[str]:
    """Indexed projects below a folder, the nearest first. Only so many folders are searched."""
    found, folders = [], [start]
    for folder in folders:
        if has_own_index(folder, default_out(folder)):
            found.append(folder)
        elif len(folders) < _MOST_LOOKED_AT:
            names = next(os.walk(folder), ("", [], []))[1]
            inside = (
                os.path.join(folder, n)
                for n in sorted(names)
                if n[0] != "." and n != "node_modules"
            )
            folders += [each for each in inside if not os.path.islink(each)]
    return found


def has_own_index(root: str, out: str) -> bool:
    """False for a new work tree, even one whose output folder is a link to a sibling's."""
    return has_index(out) and root_of(out) == os.path.realpath(root)


def has_index(out: str) -> bool:
    return os.path.isfile(os.path.join(out, INDEX))


def _up_to_the_top(folder: str) -> list[str]:
    """A folder and those above it, as far as its repository's top. A submodule's is passed."""
    folders = [folder]
    while is_submodule(folder) if _is_top(folder) else os.path.dirname(folder) != folder:
        folders.append(folder := os.path.dirname(folder))
    return folders


def _is_top(folder: str) -> bool:
    return any(os.path.lexists(os.path.join(folder, mark)) for mark in _REPOSITORY_MARKS)


def sibling_outs(root: str) -> list[str]:
    """The output folders of the same project in its repository's other work trees."""
    outs = {other: default_out(other) for other in _counterparts(root)}
    return [out for other, out in outs.items() if has_own_index(other, out)]


def _counterparts(root: str) -> list[str]:
    """The same folder in each of the repository's other work trees."""
    root = os.path.realpath(root)
    if (top := find_work_tree(root)) is None:
        return []
    inside = os.path.relpath(root, top)
    return [os.path.normpath(os.path.join(other, inside)) for other in other_work_trees(top)]


def open_index(out: str) -> sqlite3.Connection:
    """A read-only connection, inside one transaction: it sees one whole index until it closes."""
    path = os.path.join(out, INDEX)
    if os.path.islink(path) or not os.path.isfile(path):
        raise UnusableIndex(f"{path}: no index; make one with `graphify build`")
    db = None
    try:
        db = connect(path)
        if db.execute("PRAGMA user_version").fetchone()[0] == VERSION and meta(db, "root"):
            return db
        cause = "unfinished, or written by another version"
    except sqlite3.Error as error:
        cause = str(error)
    if db is not None:
        db.close()
    raise UnusableIndex(f"{path}: {cause}; `graphify build` replaces it")


def connect(path: str) -> sqlite3.Connection:
    """Start reading a database of any version."""
    try:
        return _begin(sqlite3.connect(path, timeout=1, isolation_level=None))
    except sqlite3.OperationalError as error:
        if not error.sqlite_errorname.startswith(("SQLITE_READONLY", "SQLITE_CANTOPEN")):
            raise
    from pathlib import Path

    # Even a reader makes the write-ahead log's files, which a read-only folder forbids.
    address = f"{Path(path).absolute().as_uri()}?immutable=1"
    return _begin(sqlite3.connect(address, uri=True, isolation_level=None))


def _begin(db: sqlite3.Connection) -> sqlite3.Connection:
    try:
        db.execute("PRAGMA query_only = ON")
        db.execute("PRAGMA trusted_schema = OFF")
        db.execute("BEGIN")
        db.execute("PRAGMA user_version").fetchone()
    except sqlite3.Error:
        db.close()
        raise
    return db


def meta(db: sqlite3.Connection, key: str) -> str:
    row = db.execute("SELECT value FROM meta WHERE key = ?", (key,)).fetchone()
    return str(row[0]) if row else ""


def all_meta(db: sqlite3.Connection) -> dict[str, str]:
    return dict(db.execute("SELECT key, value FROM meta"))


def save_meta(db: sqlite3.Connection, values: dict[str, str]) -> None:
    db.executemany("INSERT OR REPLACE INTO meta VALUES (?, ?)", values.items())


def root_of(out: str) -> str | None:
    """The folder that an index belongs to, whichever version made it.

    An index in the usual place that was not built there may have been planted, so the root that
    it records is ignored: it belongs to the folder around it.
    """
    out, configured = os.path.abspath(out), _configured_out("")
    usual = os.sep + (OUT if _is_shared() else configured)
    if out.endswith(usual) and not (_is_shared() and is_within(out, os.path.abspath(configured))):
        around = os.path.realpath(out.removesuffix(usual) or os.sep)
        return recorded_root(out, only_if_built_here=True) or around
    return recorded_root(out)


def require_root(out: str) -> str:
    if (root := root_of(out)) is None:
        cause = "it does not say which folder it is of; `graphify build` replaces it"
        raise UnusableIndex(f"{os.path.join(out, INDEX)}: {cause}")
    return root


def recorded_root(out: str, *, only_if_built_here: bool = False) -> str | None:
    path = os.path.join(out, INDEX)
    if os.path.islink(path) or not os.path.isfile(path):
        return None
    try:
        db = connect(path)
        try:
            db.set_progress_handler(lambda: True, 20_000)  # a planted view may never end
            root = meta(db, "root") if was_built_here(db, out) or not only_if_built_here else ""
        finally:
            db.close()
        return os.path.realpath(os.path.join(out, root)) if root else None
    except (sqlite3.Error, ValueError):
        return None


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
