"""What may make up for a change, so that a use which seems broken still works."""

import re

from graphify.languages.registry import languages
from graphify.model import expressions as ex
from graphify.model import facts
from graphify.model.graph import DATA_KINDS, TYPE_KINDS, Symbol
from graphify.review.comparison import Comparison, Version
from graphify.store.rows import symbol_key

_VALUES = DATA_KINDS | {"property"}
_ACCESSOR = re.compile(r"(?:get|set|is)([A-Z]\w*)")
_ANNOTATION = re.compile(r"@(\w+)")


class StandIns:
    def __init__(self, both: Comparison) -> None:
        self._both = both
        self._rebound: dict[str, bool] = {}
        self._generated: dict[str, bool] = {}
        self._wrappers: dict[tuple[Version, str], set[str]] = {}

    def is_rebound(self, was: Symbol) -> bool:
        """Has a variable or an import taken the name over, where the symbol was?"""
        if was.id not in self._rebound:
            both = self._both
            # Python: after `size = 0` goes, `global size; size = 1` is no stand-in for it.
            flags = facts.IS_IMPORT | (facts.ALIAS if was.kind in DATA_KINDS else facts.IS_VARIABLE)
            had = _bindings(both.before, was.parent, was.name, flags)
            has = _bindings(both.after, both.later(was.parent), was.name, flags)
            self._rebound[was.id] = has > had
        return self._rebound[was.id]

    def is_replaced(self, was: Symbol) -> bool:
        """Does its file or type still have the name, perhaps from a base?"""
        after, owner = self._both.after, self._both.now(was.parent)
        if owner is None:
            return False
        holders = [symbol_key(owner.id)]
        for key in holders:
            holders += [each for each in after.dispatch.bases(key) if each not in holders]
        keys = [key for key in after.reader.named(was.name) if after.reader.parent(key) in holders]
        if languages()[after.index.languages[owner.path]].policy.names.separate_callees:
            # Java: the method `size()` is no stand-in for the field `size`.
            sides = {each.kind in _VALUES for each in after.reader.symbols(keys)}
            return (was.kind in _VALUES) in sides or self.is_rebound(was)
        if was.kind in DATA_KINDS:
            return bool(keys) or self.is_rebound(was)
        entries = _entries(after, owner.id, was.name)  # C: a prototype may be left behind
        return bool(keys) or any(not each.flags & facts.PROTOTYPE for each, _ in entries)

    def may_be_generated(self, was: Symbol) -> bool:
        """May something that is not read supply a removed symbol?"""
        if was.id not in self._generated:
            self._generated[was.id] = self._may_be_generated(was)
        return self._generated[was.id]

    def _may_be_generated(self, was: Symbol) -> bool:
        both, owner = self._both, self._both.now(was.parent)
        if was.parent == was.path:
            resolvers = both.before.resolver, both.after.resolver
            return owner is not None and bool(
                resolvers[1].offer(owner.path).outside_globs
                - resolvers[0].offer(was.path).outside_globs
            )
        if owner is None:  # Java: the class is now written in Kotlin
            earlier = both.before.find(was.parent)
            keys = both.after.reader.named(earlier.name) if earlier else []
            return any(self._fields_for(each, was.name) for each in both.after.reader.symbols(keys))
        if owner.kind not in TYPE_KINDS:
            return False
        if self.is_newly_wrapped(both.before.symbol(was.parent), owner):
            return True
        # Ruby: `delegate :name, to: :user` becomes `delegate :name, :size, to: :user`.
        is_edited = "changed" in both.kinds(was.parent) and was.kind not in DATA_KINDS
        if is_edited and both.after.resolver.decorators(owner):
            return True
        is_ported = both.before.index.languages[was.path] != both.after.index.languages[owner.path]
        return self.has_accessor(owner, was.name) or (
            is_ported and bool(self._fields_for(owner, was.name))
        )

    def has_accessor(self, owner: Symbol, name: str) -> bool:
        """Java: Lombok's `@Getter`, on a class or on its field `size`, makes `getSize`."""
        fields = self._fields_for(owner, name)
        return bool(fields) and any(self.wrappers(self._both.after, x) for x in (owner, *fields))

    def accessors_of(self, was: Symbol) -> list[str]:
        """The names of those that an annotation may have made for a field."""
        before = self._both.before
        policy = languages()[before.index.languages[was.path]].policy
        if was.kind != "field" or not policy.names.separate_callees:
            return []
        if not self.wrappers(before, was) | self.wrappers(before, before.symbol(was.parent)):
            return []
        return [verb + was.name[:1].upper() + was.name[1:] for verb in ("get", "set", "is")]

    def may_get_constructor(self, cls: Symbol) -> bool:
        """Java: Lombok's `@NoArgsConstructor`."""
        return any(each.endswith("Constructor") for each in self.wrappers(self._both.after, cls))

    def _fields_for(self, owner: Symbol, accessor: str) -> list[Symbol]:
        if not (found := _ACCESSOR.fullmatch(accessor)):
            return []
        names = found[1].lower(), accessor.lower()
        members = self._both.after.children(owner)
        return [x for x in members if x.kind in _VALUES and x.name.lower() in names]

    def is_newly_wrapped(self, was: Symbol, now: Symbol) -> bool:
        """A decorator may supply arguments or members itself."""
        return bool(self.wrappers(self._both.after, now) - self.wrappers(self._both.before, was))

    def wrappers(self, version: Version, symbol: Symbol) -> set[str]:
        """Its decorators. A type's annotations count too, and a field's."""
        if (key := (version, symbol.id)) not in self._wrappers:
            found = version.resolver.decorators(symbol)
            if symbol.kind in TYPE_KINDS | DATA_KINDS:
                found |= set(_ANNOTATION.findall(symbol.signature)) - {symbol.name}
            self._wrappers[key] = found
        return self._wrappers[key]


def _entries(version: Version, owner: str, name: str) -> list[tuple[facts.Entry, ex.Expression]]:
    """What a file or a type binds to a name. One that is only exported binds nothing."""
    symbol = version.find(owner) if owner else None
    if symbol is None:
        return []
    found, own = version.facts(symbol.path), version.definitions(symbol.path).get(owner)
    entries = list(found.scopes[own.scope if own else 0].names.get(name, ()))
    entries += found.exports.get(name, ()) if not own else ()
    values = [(entry, found.expressions[entry.value]) for entry in entries]
    return [(e, x) for e, x in values if not (isinstance(x, ex.Name) and x.name == name)]


def _bindings(version: Version, owner: str, name: str, flags: int) -> int:
    """How many of those have one of the flags, and are no definition."""
    entries = _entries(version, owner, name)
    return sum(bool(entry.flags & flags) and not isinstance(x, ex.Defined) for entry, x in entries)
