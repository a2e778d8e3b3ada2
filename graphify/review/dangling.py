"""Find the places that a change leaves broken.

Invariant: a place is certainly dangling only if it is written as one that reached the symbol
before, and now reaches nothing, or a function that cannot take its arguments. Whatever else could
explain that makes it a possible one, which fails no check.
"""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from graphify.model import expressions as ex
from graphify.model import facts
from graphify.model.graph import FUNCTION_KINDS
from graphify.past.changes import Change, Difference, Side
from graphify.resolve import Resolver, Use
from graphify.review.answers import Dangling
from graphify.store.rows import symbol_key

_RISKY = frozenset({"removed", "renamed", "moved", "signature"})


class _Earlier(NamedTuple):
    use: Use
    change: Change | None  # of its target
    is_certain: bool


def find_dangling(difference: Difference) -> tuple[list[Dangling], list[Dangling]]:
    """Those that are certain, and those that are possible."""
    found: dict[tuple[str, int, str], tuple[Dangling, bool]] = {}
    for each, is_certain in _Search(difference).run():
        key = each.path, each.line, each.target.id
        if is_certain or key not in found:
            found[key] = each, is_certain
    ordered = [found[key] for key in sorted(found, key=lambda key: (key[2], key))]
    return [d for d, sure in ordered if sure], [d for d, sure in ordered if not sure]


class _Search:
    def __init__(self, difference: Difference) -> None:
        self._difference, self._before, self._after = difference, *difference[:2]
        self._old, self._new = Resolver(self._before.index), Resolver(self._after.index)
        self._risky = {
            each.before.id: each
            for each in difference.changes
            if each.before and _RISKY.intersection(each.kinds)
        }
        self._importers: dict[str, set[str]] = {}  # to look in, by a withdrawn symbol's id
        self._add_withdrawn()
        self._resigned = {
            each.after.id: each
            for each in self._risky.values()
            if each.after and "signature" in each.kinds
        }
        self._names = {s.name for c in self._risky.values() for s in (c.before, c.after) if s}
        # Earlier uses, by their later file and their spelling.
        self._earlier: dict[str, dict[str, list[_Earlier]]] = defaultdict(lambda: defaultdict(list))
        self._anywhere: dict[str, _Earlier] = {}
        self._rebound: dict[str, bool] = {}
        self._misfits: set[str] = set()  # ids of functions whose calls never seemed to fit

    def run(self) -> Iterator[tuple[Dangling, bool]]:
        if not self._risky:
            return
        self._read_earlier()
        for path in sorted(self._earlier.keys() | self._difference.paths):
            if path in self._after.index.languages:
                for use in self._new.uses(path, self._names):
                    yield from self._judge(path, use)
        yield from self._by_name_alone()

    def _add_withdrawn(self) -> None:
        """Symbols that are still there, but that some file no longer exports or passes on."""
        before, after = self._before, self._after
        both = before.index.languages.keys() & after.index.languages.keys()
        for path in sorted(self._difference.paths & both):
            had, has = self._old.offer(path), self._new.offer(path)
            if has.has_any_name or self._gains_glob(path):
                continue
            importers = {link.path for link in before.reader.incoming(symbol_key(path))}
            for name in (
                sorted(had.names - has.names | had.exports - has.exports) if importers else ()
            ):
                for was in before.reader.symbols(before.reader.named(name)):
                    if was.id not in self._risky and (id := self._later(was.id)):
                        now = after.reader.symbol(symbol_key(id))
                        self._risky[was.id] = Change(["unexported"], was, now)
                        self._importers[was.id] = set()
                    if was.id in self._importers:
                        self._importers[was.id] |= importers

    def _read_earlier(self) -> None:
        reader = self._before.reader
        lines: dict[str, set[int]] = {path: set() for path in self._difference.paths}
        doubtful = set()
        changed = (each for id, each in self._risky.items() if id not in self._importers)
        homes = {each.before.path for each in changed if each.before}
        for id in self._risky.keys() | homes:
            for link in reader.incoming(symbol_key(id)):
                if id in self._importers and link.path not in self._importers[id]:
                    continue
                lines.setdefault(link.path, set()).update([link.line] * (id in self._risky))
                if not link.is_certain:
                    doubtful.add((link.path, link.line, id))
        for path in set().union(*self._importers.values()):
            lines.setdefault(path, set())
        names = frozenset(self._names)
        for path in sorted(lines.keys() & self._before.index.languages.keys()):
            for use in self._old.uses(path, names, lines[path]):
                hit = sorted(use.targets & self._risky.keys())
                is_certain = bool(hit) and (path, use.line, hit[0]) not in doubtful
                self._note(path, _Earlier(use, self._risky[hit[0]] if hit else None, is_certain))

    def _note(self, path: str, earlier: _Earlier) -> None:
        use = earlier.use
        self._earlier[self._later(path)][use.spelling].append(earlier)
        if earlier.change and earlier.change.before:
            self._names.add(use.name)  # perhaps an alias
            if not use.fits:
                self._misfits.add(earlier.change.before.id)
            if use.spelling.startswith("<") or use.spelling == use.name:  # means the same anywhere
                self._anywhere[use.spelling] = earlier

    def _later(self, id: str) -> str:
        return self._difference.new_ids.get(id, id)

    def _judge(self, path: str, use: Use) -> Iterator[tuple[Dangling, bool]]:
        alike = self._earlier[path].get(use.spelling, [])
        alike = [each for each in alike if self._later(each.use.source) == use.source] or alike
        earlier = next((each for each in alike if each.change), None)
        is_certain = earlier is not None and all(each.is_certain for each in alike)
        if not alike and (earlier := self._anywhere.get(use.spelling)):
            is_certain = use.spelling != use.name  # a bare name may be bound to anything
        change = earlier.change if earlier else None
        if not use.fits:
            resigned = (self._resigned[id] for id in sorted(use.targets) if id in self._resigned)
            if (change := next(resigned, change)) and change.before:
                if change.before.id not in self._misfits:
                    is_certain = (is_certain or not alike) and not (use.is_lenient or use.is_guess)
                    is_certain = is_certain and not self._is_newly_wrapped(change)
                    yield self._dangling(path, use, change, "arguments"), is_certain
        elif change and _has_lost(use, change) and change.kinds != ["signature"]:
            if not self._is_rebound(change):
                is_certain = is_certain and not use.may_be_inherited
                is_certain = is_certain and not self._may_be_imported(change)
                yield self._dangling(path, use, change, change.kinds[0]), is_certain
        elif change and earlier and earlier.use.is_guess and _has_lost(use, change):
            # A function is not guessed for a call that it cannot take.
            yield self._dangling(path, use, change, "arguments"), False

    def _dangling(self, path: str, use: Use, change: Change, cause: str) -> Dangling:
        assert change.before is not None
        source = self._after.reader.symbol(symbol_key(use.source))
        return Dangling(source, change.before, path, use.line, cause, change.after)

    def _is_newly_wrapped(self, change: Change) -> bool:
        """A decorator may supply arguments itself."""
        was, now = change.before, change.after
        return bool(was and now and self._new.decorators(now) - self._old.decorators(was))

    def _may_be_imported(self, change: Change) -> bool:
        was = change.before
        if was is None or change.after or was.parent != was.path:
            return False
        return self._gains_glob(was.path)

    def _gains_glob(self, path: str) -> bool:
        """It may bring any name from a library."""
        later = self._later(path)
        return bool(later and self._new.offer(later).globs - self._old.offer(path).globs)

    def _is_rebound(self, change: Change) -> bool:
        """Has a variable or an import taken the name over, where the symbol was?"""
        was = change.before
        assert was is not None
        if was.id not in self._rebound:
            now = _bindings(self._after, self._later(was.parent), was.name)
            self._rebound[was.id] = now > _bindings(self._before, was.parent, was.name)
        return self._rebound[was.id]

    def _by_name_alone(self) -> Iterator[tuple[Dangling, bool]]:
        """Calls that were never resolved, of a name that only this function had."""
        before, after = self._before.reader, self._after.reader
        for change in self._risky.values():
            was = change.before
            if was is None or was.kind not in FUNCTION_KINDS or after.named(was.name):
                continue
            if self._is_rebound(change):
                continue
            family = before.family(symbol_key(was.id))
            gaps = [gap for gap in before.gaps_named(was.name) if gap.family == family]
            paths = {self._later(gap.path) for gap in gaps}
            unknown = {self._later(before.symbol(gap.source).id) for gap in gaps}
            for path in sorted(paths & self._after.index.languages.keys()):
                for use in self._new.uses(path, [was.name]):
                    if use.source in unknown and not use.targets and not use.is_supplied:
                        yield self._dangling(path, use, change, change.kinds[0]), False


def _has_lost(use: Use, change: Change) -> bool:
    """A guess at some namesake is no sign that the use still works."""
    if use.is_guess:
        return change.after is None or change.after.id not in use.targets
    return not use.targets and not use.is_supplied


def _bindings(side: Side, owner: str, name: str) -> int:
    """How many variables and imports of a name a file or a type has."""
    if not owner:
        return 0
    symbol = side.reader.symbol(symbol_key(owner))
    found = side.index.facts(symbol.path)
    own = [each.scope for each in found.definitions if f"{symbol.path}:{each.id}" == owner]
    entries = [entry for at in own or [0] for entry in found.scopes[at].names.get(name, ())]
    entries += found.exports.get(name, ()) if not own else ()
    # A name that is only exported, and not defined, binds nothing.
    values = [(entry, found.expressions[entry.value]) for entry in entries]
    return sum(
        bool(entry.flags & (facts.IS_VARIABLE | facts.IS_IMPORT))
        and not isinstance(value, ex.Defined)
        and not (isinstance(value, ex.Name) and value.name == name)
        for entry, value in values
    )
