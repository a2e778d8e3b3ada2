"""An indexed project as the hook sees it: the index, and whether it still describes each file."""

import os
import sqlite3
import time

from graphify.hook.update import Updates
from graphify.store.location import (
    NOTE_CACHE,
    NOTED,
    NOTES,
    UnusableIndex,
    default_out,
    find_out,
    open_index,
    root_of,
)

QUERY_SECONDS = 1.0  # for all of a hook's queries together
_MOST_NOTED = 4_000_000  # bytes


def refresh(folder: str) -> None:
    """Set off an update of the index that covers a folder, if there is one."""
    out = find_out(folder)
    if out is None or os.environ.get("GRAPHIFY_SKIP_HOOK", "") not in ("", "0"):
        return
    try:
        project = Project(out)
    except UnusableIndex:  # the update replaces it
        root = os.path.dirname(out)
        if default_out(root) == out and not os.path.isabs(os.environ.get("GRAPHIFY_OUT", "")):
            _request(root, out)
        return
    project.db.close()
    if is_within(os.path.realpath(folder), project.root):
        _request(project.root, out)


def _request(root: str, out: str) -> None:
    if not os.path.islink(out):  # a cloned link could send the writes anywhere
        Updates(out).request(root)


def is_within(path: str, folder: str) -> bool:
    return os.path.join(os.path.normcase(path), "").startswith(
        os.path.join(os.path.normcase(folder), "")
    )


class Project:
    def __init__(self, out: str) -> None:
        self.out = out
        self.db = open_index(out)
        deadline = time.monotonic() + QUERY_SECONDS
        self.db.set_progress_handler(lambda: time.monotonic() > deadline, 20_000)
        self.db.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, 1_000_000)
        self.db.text_factory = lambda data: data.decode("utf-8", "replace")
        self.root = os.path.realpath(root_of(self.db, out))
        self._inside = os.path.join(self.root, "")
        self._verdicts: dict[object, bool] = {}
        self._noted: bytes | None = None

    def count_notes(self, keys: list[int]) -> int:
        """As of the last build or question. No note is opened, so none can reach the reply."""
        if self._noted is None:
            self._noted, path = b"", os.path.join(self.out, NOTE_CACHE, NOTED)
            has_notes = os.path.isdir(os.path.join(self.root, NOTES))
            if has_notes and os.path.isfile(path) and os.access(path, os.R_OK):
                with open(path, "rb") as file:
                    self._noted = file.read(_MOST_NOTED)
        return sum(self._noted.count(b" %d " % key) for key in keys)

    @property
    def met_changes(self) -> bool:
        return not all(self._verdicts.values())

    def is_unchanged(self, path: object, size: object, mtime_ns: object) -> bool:
        if path not in self._verdicts:
            self._verdicts[path] = isinstance(path, str) and self._matches(path, size, mtime_ns)
        return self._verdicts[path]

    def _matches(self, path: str, size: object, mtime_ns: object) -> bool:
        full = os.path.normpath(self._inside + path)
        try:
            status = os.stat(full) if full.startswith(self._inside) else None
        except (OSError, ValueError):
            return False
        return status is not None and (status.st_size, status.st_mtime_ns) == (size, mtime_ns)
