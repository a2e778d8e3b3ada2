"""Keep what was worked out about notes, in the output folder.

Invariant: it is only a cache. What another version, another folder or a clone put there is never
used, and nothing fails for want of a place to write.
"""

import contextlib
import os
from hashlib import blake2b
from typing import TypeVar

import msgspec

from graphify.pipeline.fingerprint import engine_fingerprint
from graphify.store.location import NOTE_CACHE
from graphify.system.files import replace_file

_T = TypeVar("_T")


class Cache:
    def __init__(self, out: str) -> None:
        self._folder = os.path.join(out, NOTE_CACHE)
        self._salt: tuple[str, int] | None = None
        with contextlib.suppress(OSError):
            if os.path.isdir(out) and not any(map(os.path.islink, (out, self._folder))):
                os.makedirs(self._folder, exist_ok=True)
                self._salt = engine_fingerprint(), os.stat(self._folder).st_ino
                self.write(".gitignore", b"*\n")

    def get(self, key: str, version: bytes, kind: type[_T]) -> _T | None:
        """What was put under this key, if it was put with this version."""
        path, seal = self._path(key), self._seal(version)
        with contextlib.suppress(OSError, msgspec.DecodeError, UnicodeError):
            if self._salt and os.path.isfile(path) and not os.path.islink(path):
                with open(path, "rb") as file:
                    if file.read(len(seal)) == seal:
                        return msgspec.msgpack.decode(file.read(), type=kind)
        return None

    def put(self, key: str, version: bytes, value: object) -> None:
        name = os.path.basename(self._path(key))
        self.write(name, self._seal(version) + msgspec.msgpack.encode(value))

    def write(self, name: str, data: bytes) -> None:
        with contextlib.suppress(OSError):
            if self._salt:
                replace_file(os.path.join(self._folder, name), data)

    def _path(self, key: str) -> str:
        return os.path.join(self._folder, blake2b(key.encode(), digest_size=12).hexdigest())

    def _seal(self, version: bytes) -> bytes:
        return blake2b(ascii(self._salt).encode() + version, digest_size=16).digest()
