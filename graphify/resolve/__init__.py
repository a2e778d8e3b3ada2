"""Facts to edges. This is the only door: no other package imports from the rooms behind it."""

from graphify.resolve.db.invalidation import Invalidation
from graphify.resolve.db.reader import MemoryReader, Reader
from graphify.resolve.db.symbols import symbols_of
from graphify.resolve.emit.contracts import Contracts, Member, Omission
from graphify.resolve.emit.offers import Offer, Refusal
from graphify.resolve.emit.uses import Use
from graphify.resolve.explain.flow import with_flow
from graphify.resolve.flow.edges import solved
from graphify.resolve.flow.solve.components import components
from graphify.resolve.flow.solve.solver import solve
from graphify.resolve.frameworks.join import Provider, joined
from graphify.resolve.resolver import Resolver, exported_keys

__all__ = [
    "Contracts",
    "Invalidation",
    "Member",
    "MemoryReader",
    "Offer",
    "Omission",
    "Provider",
    "Reader",
    "Refusal",
    "Resolver",
    "Use",
    "components",
    "exported_keys",
    "joined",
    "solve",
    "solved",
    "symbols_of",
    "with_flow",
]
