"""Facts to edges. This is the only door: no other package imports from the rooms behind it."""

from graphify.resolve.db.invalidation import Invalidation
from graphify.resolve.db.reader import MemoryReader, Reader
from graphify.resolve.db.symbols import symbols_of
from graphify.resolve.emit.uses import Offer, Use
from graphify.resolve.resolver import Resolver, exported_keys

__all__ = [
    "Invalidation",
    "MemoryReader",
    "Offer",
    "Reader",
    "Resolver",
    "Use",
    "exported_keys",
    "symbols_of",
]
