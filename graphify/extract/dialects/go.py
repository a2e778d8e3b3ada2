"""Go: the key of a composite literal is a struct's field, or a value that indexes a map."""

from functools import partial

from graphify.extract.binder import Binder
from graphify.extract.dialects.base import Dialect
from graphify.extract.lowering.lowerer import Lowerer
from graphify.extract.matches import Match
from graphify.model import expressions as ex
from graphify.model import facts


class Go(Dialect):
    def finish_binding(self, binder: Binder) -> None:
        for match in binder.scopes.matches.listed["write"]:
            if match.form == "key":
                binder.lowerer.pending.append(partial(_note_key, binder.lowerer, match))


def _note_key(lowerer: Lowerer, match: Match) -> int:
    """Only the resolver knows what the `Sizes` of `Sizes{Small: 1}` is, so both uses are logged."""
    key, names, arena = match.node, lowerer.names, lowerer.arena
    literal, name = lowerer.lower(match.part("object")), lowerer.source.spelling(key)
    if literal > ex.NULL:
        lowerer.accesses.add(facts.SETS_BY_LITERAL, literal, key, name)
        if names.bindings(name, key.start_byte, ex.AS_VALUE) is None:
            value = names.meaning(None, name, key.start_byte, ex.AS_VALUE)
            lowerer.accesses.add(facts.READS, arena.operation("key", literal, (value,)), key)
    return literal


DIALECT = Go
