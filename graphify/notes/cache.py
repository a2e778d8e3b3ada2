"""Keep what was worked out about notes, in the output folder.

Invariant: it is only a cache. What another version, another folder or a clone put there is never
used, and nothing fails for want of a place to write.
"""

import contextlib
from hashlib import blake2b
from typing import TypeVar

import msgspec

from graphify.pipeline.fingerprint import engine_fingerprint
from graphify.store.cache_folder import CacheFolder
from graphify.store.location import NOTE_CACHE

_T = TypeVar("_T")


class Cache:
    def __init__(self, out: str) -> None:
        self.folder = CacheFolder(out, NOTE_CACHE, make_out=False)
        self._salt = ascii((engine_fingerprint(), self.folder.identity)).encode()

    def get(self, key: str, version: bytes, kind: type[_T]) -> _T | None:
        """What was put under this key, if it was put with this version."""
        data, seal = self.folder.read(_name(key)), self._seal(version)
        if data is not None and data.startswith(seal):
            with contextlib.suppress(msgspec.DecodeError, UnicodeError):
                return msgspec.msgpack.decode(data[len(seal) :], type=kind)
        return None

    def put(self, key: str, version: bytes, value: object) -> None:
        self.folder.write(_name(key), self._seal(version) + msgspec.msgpack.encode(value))

    def _seal(self, version: bytes) -> bytes:
        """The first bytes of a file, which tell who wrote it and for which version."""
        return blake2b(self._salt + version, digest_size=16).digest()


def _name(key: str) -> str:
    return blake2b(key.encode(), digest_size=12).hexdigest()
