"""Keep what was worked out about commits, in the output folder's `past`.

Invariant: it is only a cache. What another version, another folder or a clone put there has other
keys and is never read, and nothing fails for want of a place to write.
"""

import contextlib
import os
from hashlib import blake2b

from graphify.past.replica import Workshop
from graphify.pipeline.fingerprint import engine_fingerprint
from graphify.system.files import replace_file

_VERSION = 1


class Cache:
    def __init__(self, workshop: Workshop, suffix: str, most: int) -> None:
        self._suffix, self._most = suffix, most
        self._folder = os.path.join(workshop.out, "past")
        self._salt = None
        with contextlib.suppress(OSError):
            if not os.path.islink(self._folder) and not os.path.islink(workshop.out):
                os.makedirs(self._folder, exist_ok=True)
                if not os.path.lexists(ignore := os.path.join(self._folder, ".gitignore")):
                    replace_file(ignore, b"*\n")
                home = workshop.root, os.stat(self._folder).st_ino
                self._salt = _VERSION, engine_fingerprint(), home, workshop.local_settings

    def get(self, key: str) -> bytes | None:
        with contextlib.suppress(OSError):
            if self._salt and not os.path.islink(path := self._path(key)):
                with open(path, "rb") as file:
                    return file.read()
        return None

    def put(self, key: str, data: bytes) -> None:
        with contextlib.suppress(OSError):
            if self._salt:
                replace_file(self._path(key), data)
                kept = [e for e in os.scandir(self._folder) if e.name.endswith(self._suffix)]
                if len(kept) > self._most:
                    os.unlink(min(kept, key=lambda entry: entry.stat().st_mtime_ns))

    def _path(self, key: str) -> str:
        name = blake2b(ascii((self._salt, key)).encode(), digest_size=16).hexdigest()
        return os.path.join(self._folder, name + self._suffix)
