"""A folder beside the index, for results that can be worked out again.

Invariant: no link is followed, and nothing fails for want of a place to write.
"""

import contextlib
import os

from graphify.system.files import replace_file


class CacheFolder:
    """`identity` belongs in every key, so that a copied or cloned folder's files are never used.

    It is None if the folder cannot be used. Nothing is then read or written.
    """

    def __init__(self, out: str, name: str, *, make_out: bool) -> None:
        self._path = os.path.join(out, name)
        self.identity: int | None = None
        is_linked = os.path.islink(out) or os.path.islink(self._path)
        if not is_linked and (make_out or os.path.isdir(out)):
            with contextlib.suppress(OSError):
                os.makedirs(self._path, exist_ok=True)
                self.identity = os.stat(self._path).st_ino
                if not os.path.lexists(os.path.join(self._path, ".gitignore")):
                    self.write(".gitignore", b"*\n")

    def read(self, name: str) -> bytes | None:
        path = os.path.join(self._path, name)
        if self.identity is not None and os.path.isfile(path) and not os.path.islink(path):
            with contextlib.suppress(OSError), open(path, "rb") as file:
                return file.read()
        return None

    def write(self, name: str, data: bytes) -> None:
        if self.identity is not None:
            with contextlib.suppress(OSError):
                replace_file(os.path.join(self._path, name), data)

    def evict_oldest(self, suffix: str, most: int) -> None:
        """Delete the oldest file whose name ends so, if there are more than `most`."""
        if self.identity is not None:
            with contextlib.suppress(OSError):
                kept = [entry for entry in os.scandir(self._path) if entry.name.endswith(suffix)]
                if len(kept) > most:
                    os.unlink(min(kept, key=lambda entry: entry.stat().st_mtime_ns))
