"""Follow calls, reads and writes to what they may really reach.

A use points at its static declaration. It may reach an override of that, and the construction of a
type with no constructor of its own runs a base's. Only certain edges lead on.
"""

from collections.abc import Callable, Collection, Iterable, Iterator
from typing import NamedTuple

from graphify.ask.answers import Site, UnresolvedCall
from graphify.model.graph import ACCESSES, EXTRACTED, FLOW, IMPLICIT, INHERITANCE, TYPE_KINDS
from graphify.store.lookup import Gap, Link, Reader

CALLS = ("calls",)
CALLS_AND_ACCESSES = ("calls", *sorted(ACCESSES))
_DISPATCHED = (*CALLS_AND_ACCESSES, "references")
_OVERRIDES = ("overrides",)
_INHERITANCE = tuple(sorted(INHERITANCE))


class Hop(NamedTuple):
    """A site, and a symbol that it leads to: its own target, or one that it dispatches to."""

    link: Link
    target: int

    @property
    def is_direct(self) -> bool:
        return self.link.target == self.target


def without_twins(hops: Iterable[Hop]) -> list[Hop]:
    """A use of a property is both an access and an implicit call. This keeps the call.

    If only the access is certain, as for a cached property, it keeps that.
    """
    hops = list(hops)
    accesses = {(*x.link[:3], x.target): x for x in hops if x.link.relation in ACCESSES}
    dropped = set()
    for hop in hops:
        access = accesses.get((*hop.link[:3], hop.target))
        if access is not None and hop.link.mechanism == IMPLICIT:
            is_surer = access.link.is_certain and not hop.link.is_certain
            dropped.add((*hop.link[:3], hop.target, not is_surer))
    return [x for x in hops if (*x.link[:3], x.target, x.link.relation in ACCESSES) not in dropped]


class Dispatch:
    def __init__(self, reader: Reader) -> None:
        self.reader = reader
        self._subtypes: dict[int, set[int]] = {}
        self._overridden: dict[int, list[int]] = {}
        self._overriders: dict[int, list[int]] = {}
        self._reads: dict[int, dict[tuple[object, ...], Link]] = {}
        self._inherited: dict[int, list[int]] = {}

    def into(self, key: int, relations: Collection[str] = CALLS) -> Iterator[Hop]:
        """The sites that lead to a symbol."""
        for link in self._surest(self.reader.incoming(key, relations), relations):
            yield Hop(link, key)
        uses = [relation for relation in _DISPATCHED if relation in relations]
        if self.reader.symbol(key).kind != "constructor":
            for declared in self._closure(key, self.overridden) if uses else ():
                links = self._surest(self.reader.incoming(declared, uses), uses)
                yield from (Hop(link, key) for link in links if self._may_run(link, key))
        elif "calls" in relations:
            for heir in self._heirs(key):
                yield from (Hop(link, key) for link in self.reader.incoming(heir, CALLS))

    def out_of(
        self, key: int, relations: Collection[str] = CALLS, *, if_possible: bool = False
    ) -> Iterator[Hop]:
        """A symbol's sites, each followed by what else it may run: if it is certain, or anyway."""
        for link in self._surest(self.reader.outgoing(key, relations), relations):
            yield Hop(link, link.target)
            if link.relation not in CALLS_AND_ACCESSES or not (link.is_certain or if_possible):
                continue
            kind = self.reader.symbol(link.target).kind
            if kind in TYPE_KINDS:
                yield from (Hop(link, other) for other in self._inherited_constructors(link.target))
            elif kind != "constructor":
                others = self.all_overriders(link.target)
                yield from (Hop(link, other) for other in others if self._may_run(link, other))

    def _surest(self, links: Iterable[Link], relations: Collection[str]) -> Iterator[Link]:
        """The call of a cached property is only possible, so the certain read stands for it."""
        for link in links:
            read = None
            if link.mechanism == IMPLICIT and not link.is_certain:
                read = self._reads_of(link.target).get(link[:3])
            if read is None or "reads" not in relations:
                yield read or link

    def _reads_of(self, key: int) -> dict[tuple[object, ...], Link]:
        if key not in self._reads:
            links = self.reader.incoming(key, ("reads",))
            self._reads[key] = {link[:3]: link for link in links if link.is_certain}
        return self._reads[key]

    def overridden(self, key: int) -> list[int]:
        if key not in self._overridden:
            links = self.reader.outgoing(key, _OVERRIDES)
            self._overridden[key] = [link.target for link in links if link.is_certain]
        return self._overridden[key]

    def overriders(self, key: int) -> list[int]:
        return [link.source for link in self.reader.incoming(key, _OVERRIDES) if link.is_certain]

    def all_overriders(self, key: int) -> list[int]:
        if key not in self._overriders:
            self._overriders[key] = self._closure(key, self.overriders)
        return self._overriders[key]

    def bases(self, key: int) -> list[int]:
        return [link.target for link in self.reader.outgoing(key, _INHERITANCE) if link.is_certain]

    def ancestors(self, key: int) -> list[int]:
        return self._closure(key, self.bases)

    def subtypes(self, key: int) -> list[int]:
        return [link.source for link in self.reader.incoming(key, _INHERITANCE) if link.is_certain]

    def constructors(self, key: int) -> list[int]:
        return self.reader.constructors(key) if self.reader.symbol(key).kind in TYPE_KINDS else []

    def containment(self, parent: int, child: int) -> Hop:
        """The index stores a symbol's parent, and no `contains` edge, so this makes one."""
        symbol = self.reader.symbol(child)
        link = Link(symbol.path, symbol.line, parent, child, "contains", EXTRACTED, None)
        return Hop(link, child)

    def site(self, hop: Hop, distance: int = 1) -> Site:
        link, symbol = hop.link, self.reader.symbol
        via = None if hop.is_direct else symbol(link.target)
        ends = symbol(link.source), symbol(hop.target)
        place = link.path, link.line
        return Site(*ends, link.relation, link.confidence, *place, via, distance, link.mechanism)

    def unresolved_into(self, keys: list[int]) -> list[UnresolvedCall]:
        """The unresolved calls that bear these symbols' names, in languages that can call them."""
        gaps: set[Gap] = set()
        for key in keys:
            symbol, parent = self.reader.symbol(key), self.reader.parent(key)
            names = set() if symbol.kind == "file" else {symbol.name}
            if symbol.kind == "constructor" and parent is not None:
                # For a type, a name that every constructor has (`__init__`) is no clue.
                if parent in keys and self._is_common(symbol.name, parent):
                    continue
                names.add(self.reader.symbol(parent).name)
            named = (gap for name in names for gap in self.reader.gaps_named(name))
            gaps.update(gap for gap in named if gap.family == self.reader.family(key))
        hops = (hop for key in keys for hop in self.into(key, CALLS_AND_ACCESSES)) if gaps else ()
        return self.unresolved(self.unguessed(gaps, hops))

    def unresolved_accesses(self, keys: list[int]) -> list[UnresolvedCall]:
        """The unresolved `x.name` that bear these symbols' names, in languages that see them."""
        reader = self.reader
        names = {(reader.symbol(key).name, reader.family(key)) for key in keys}
        gaps = [
            gap
            for name, family in names
            for gap in reader.access_gaps_named(name)
            if gap.family == family
        ]
        hops = (hop for key in keys for hop in self.into(key, _DISPATCHED)) if gaps else ()
        return self.unresolved(self.unguessed(gaps, hops))

    def unguessed(self, gaps: Iterable[Gap], hops: Iterable[Hop]) -> list[Gap]:
        """The unresolved calls that are not already listed as guesses, or as found by flow.

        Such a one among namesakes is also stored as unresolved, as it may be a call of another.
        """
        guessed = {
            (hop.link.path, hop.link.line, self.reader.symbol(hop.target).name)
            for hop in hops
            if not hop.link.is_certain or hop.link.mechanism == FLOW
        }
        return [gap for gap in gaps if (gap.path, gap.line, gap.name) not in guessed]

    def unresolved(self, gaps: Iterable[Gap]) -> list[UnresolvedCall]:
        symbol = self.reader.symbol
        return [
            UnresolvedCall(symbol(gap.source), gap.name, gap.path, gap.line, gap.relation)
            for gap in sorted(gaps)
        ]

    def _is_common(self, name: str, owner: int) -> bool:
        """Does anything outside the owner have this name?"""
        return any(self.reader.parent(key) != owner for key in self.reader.named(name))

    def _may_run(self, link: Link, override: int) -> bool:
        """Can the site's receiver be of a type that has this override?"""
        owner = self.reader.parent(override)
        if link.receiver is None or owner is None:
            return True
        return link.receiver != 0 and not self._with_subtypes(owner).isdisjoint(
            self._with_subtypes(link.receiver)
        )

    def _with_subtypes(self, key: int) -> set[int]:
        if key not in self._subtypes:
            self._subtypes[key] = {key, *self._closure(key, self.subtypes)}
        return self._subtypes[key]

    def _heirs(self, constructor: int) -> list[int]:
        """The subtypes that have no constructor but this one."""
        owner = self.reader.parent(constructor)
        below = self._closure(owner, self.subtypes) if owner is not None else []
        return [key for key in below if constructor in self._inherited_constructors(key)]

    def _inherited_constructors(self, key: int) -> list[int]:
        """Those of the nearest base that has any, for a type that has none."""
        if key not in self._inherited:
            bases = [] if self.constructors(key) else self.ancestors(key)
            self._inherited[key] = next(filter(None, map(self.constructors, bases)), [])
        return self._inherited[key]

    @staticmethod
    def _closure(start: int, step: Callable[[int], list[int]]) -> list[int]:
        """Everything that steps lead to, nearest first."""
        queue, seen = [start], {start}
        for key in queue:
            for other in step(key):
                if other not in seen:
                    seen.add(other)
                    queue.append(other)
        return queue[1:]
