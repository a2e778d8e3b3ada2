"""A difference between two graphs, with a resolver for each, and ways to cross between them."""

from functools import cache, cached_property

from graphify.ask.dispatch import Dispatch
from graphify.model.facts import Definition
from graphify.model.graph import Symbol
from graphify.past.changes import Change, Difference, Side
from graphify.resolve import Resolver
from graphify.store.edges import has_symbol
from graphify.store.rows import symbol_key


class Version:
    """One of the two graphs."""

    def __init__(self, side: Side) -> None:
        self.db, self.reader, self.replica = side.db, side.reader, side.replica
        self.index, self.resolver = side.index, Resolver(side.index)
        self.dispatch = Dispatch(side.reader)
        self.facts = cache(self.index.facts)
        self._definitions: dict[str, dict[str, Definition]] = {}

    def has_file(self, path: str) -> bool:
        return path in self.index.languages

    def find(self, id: str) -> Symbol | None:
        """Python: a field that `self.size = 1` makes comes and goes with edits to other files."""
        key = symbol_key(id)
        return self.reader.symbol(key) if has_symbol(self.db, key) else None

    def symbol(self, id: str) -> Symbol:
        return self.reader.symbol(symbol_key(id))

    def children(self, symbol: Symbol) -> list[Symbol]:
        return self.reader.symbols(self.reader.children(symbol_key(symbol.id)))

    def definitions(self, path: str) -> dict[str, Definition]:
        if path not in self._definitions:
            found = self.facts(path).definitions
            self._definitions[path] = {f"{path}:{each.id}": each for each in found}
        return self._definitions[path]

    def flags(self, symbol: Symbol) -> int:
        definition = self.definitions(symbol.path).get(symbol.id)
        return definition.flags if definition else 0

    def subtypes(self, symbol: Symbol) -> list[Symbol]:
        """At any depth."""
        keys = dict.fromkeys([symbol_key(symbol.id)])
        queue = list(keys)
        for key in queue:
            fresh = dict.fromkeys(each for each in self.dispatch.subtypes(key) if each not in keys)
            keys |= fresh
            queue += fresh
        return self.reader.symbols(queue[1:])


class Comparison:
    def __init__(self, difference: Difference) -> None:
        self.before, self.after = Version(difference.before), Version(difference.after)
        self.paths, self.changes = difference.paths, difference.changes
        self._new_ids = difference.new_ids

    def later(self, id: str) -> str:
        """What became of an earlier id or path: "" if it is gone."""
        return self._new_ids.get(id, id)

    def now(self, id: str) -> Symbol | None:
        later = self.later(id)
        return self.after.find(later) if later else None

    def earlier(self, id: str) -> str:
        """What a later id or path was: "" if it is new."""
        change = self.by_later_id.get(id)
        if change is not None and change.before is None:
            return ""
        return self._old_ids.get(id, id)

    def kinds(self, id: str) -> list[str]:
        """How an earlier symbol changed."""
        return self._by_earlier_id[id].kinds if id in self._by_earlier_id else []

    @cached_property
    def by_later_id(self) -> dict[str, Change]:
        return {each.after.id: each for each in self.changes if each.after}

    @cached_property
    def _by_earlier_id(self) -> dict[str, Change]:
        return {each.before.id: each for each in self.changes if each.before}

    @cached_property
    def _old_ids(self) -> dict[str, str]:
        return {new: old for old, new in self._new_ids.items() if new}

    def edited_files(self) -> list[tuple[str, str]]:
        """The earlier and the later path of each file that differs, and that both graphs have."""
        pairs = [(path, self.later(path)) for path in sorted(self.paths)]
        return [(a, b) for a, b in pairs if self.before.has_file(a) and self.after.has_file(b)]
