"""The resolver's only door."""

from graphify.resolve.db.invalidation import Invalidation
from graphify.resolve.keys import exported_keys
from graphify.resolve.symbols import symbols_of

__all__ = ["Invalidation", "exported_keys", "symbols_of"]
