"""An indexed project as the hook sees it: the index, and whether it still describes each file."""

import os
import sqlite3
import time

from graphify.hook.update import Updates
from graphify.store.location import NOTE_CACHE, NOTED, NOTES, find_project, open_index, require_root
from graphify.system.paths import is_within

QUERY_SECONDS = 1.0  # for all of a hook's queries together
_MOST_NOTED = 4_000_000  # bytes


def refresh(folder: str, cwd: str = "") -> None:
    """Set off an update of the index that covers a folder, if there is one or should be.

    The index of `cwd` covers the repositories inside it too, though it is not found from them.
    """
    found = find_project(folder) or (find_project(cwd) if cwd else None)
    if found is None or os.environ.get("GRAPHIFY_SKIP_HOOK", "") not in ("", "0"):
        return
    root, out = os.path.realpath(found[0]), found[1]
    # A cloned link could send the writes anywhere.
    if is_within(os.path.realpath(folder), root) and not os.path.islink(out):
        Updates(out).request(root)


class Project:
    def __init__(self, out: str) -> None:
        self.out = out
        self.db = open_index(out)
        deadline = time.monotonic() + QUERY_SECONDS
        self.db.set_progress_handler(lambda: time.monotonic() > deadline, 20_000)
        self.db.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, 1_000_000)
        self.db.text_factory = lambda data: data.decode("utf-8", "replace")
        self.root = require_root(out)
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
