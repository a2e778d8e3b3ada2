"""Keep what was worked out about commits, in the output folder's `past`.

Invariant: it is only a cache. What another version, another folder or a clone put there has other
keys and is never read, and nothing fails for want of a place to write.
"""

from hashlib import blake2b

from graphify.past.replica import Workshop
from graphify.pipeline.fingerprint import engine_fingerprint
from graphify.store.cache_folder import CacheFolder
from graphify.store.folder import PAST


class Cache:
    """It keeps the `most` newest files of one suffix."""

    def __init__(self, workshop: Workshop, suffix: str, most: int) -> None:
        self._suffix, self._most = suffix, most
        self._folder = CacheFolder(workshop.out, PAST, make_out=True)
        home = workshop.root, self._folder.identity
        self._salt = engine_fingerprint(), home, workshop.local_settings

    def get(self, key: str) -> bytes | None:
        return self._folder.read(self._name(key))

    def put(self, key: str, data: bytes) -> None:
        self._folder.write(self._name(key), data)
        self._folder.evict_oldest(self._suffix, self._most)

    def _name(self, key: str) -> str:
        return blake2b(ascii((self._salt, key)).encode(), digest_size=16).hexdigest() + self._suffix
