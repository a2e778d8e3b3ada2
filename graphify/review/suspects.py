"""The symbols whose uses a change may have broken. Naming one that is fine costs only time."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from graphify.model import facts
from graphify.model.graph import DATA_KINDS, TYPE_KINDS, Symbol
from graphify.model.modifiers import PRIVATE_CONSTRUCTOR, PRIVATE_SETTER, VISIBILITY
from graphify.past.changes import Change
from graphify.review.comparison import Comparison, Version
from graphify.review.exports import Withdrawals
from graphify.store.rows import symbol_key

_GONE = ("removed", "renamed", "moved")
_RESTRICTIONS = VISIBILITY | PRIVATE_CONSTRUCTOR | PRIVATE_SETTER | facts.INTERNAL | facts.LOCAL


class Suspect(NamedTuple):
    was: Symbol
    now: Symbol | None  # for a type that must be constructed in a new way, that constructor
    cause: str  # of a use that no longer reaches it; "" if the change would not explain that
    is_resigned: bool = False
    paths: frozenset[str] | None = None  # the only files to look in


def find_suspects(both: Comparison, withdrawals: Withdrawals) -> dict[str, Suspect]:
    """By their earlier ids."""
    found = {each.was.id: each for change in both.changes if (each := _changed(both, change))}
    for each in (*_declared_apart(both), *_constructed_anew(both)):
        known = found.get(each.was.id)
        found[each.was.id] = known if known and known.cause else each
    found |= {each.was.id: each for each in _displaced(both)}
    for each in _annotated_anew(both):
        found.setdefault(each.was.id, each)
    for was, paths in withdrawals.lost_symbols().items():
        known = found.get(was.id)
        if known is None:
            found[was.id] = Suspect(was, both.now(was.id), "unexported", paths=frozenset(paths))
        elif not known.cause:
            found[was.id] = known._replace(cause="unexported")
    return found


def _changed(both: Comparison, change: Change) -> Suspect | None:
    was, now = change.before, change.after
    if was is None:
        return None
    cause, is_resigned = change.kinds[0] * (change.kinds[0] in _GONE), "signature" in change.kinds
    if now is not None and not cause and was.kind != "file":
        if both.after.flags(now) & ~both.before.flags(was) & _RESTRICTIONS:
            cause = "hidden"
    return Suspect(was, now, cause, is_resigned) if cause or is_resigned else None


def _declared_apart(both: Comparison) -> Iterator[Suspect]:
    """C++: a header may make a method private, while its body's file stays as it was."""
    for old, new in both.edited_files():
        had, has = _prototypes(both.before, old), _prototypes(both.after, new)
        for name, qualified in sorted(key for key in had if has.get(key, had[key]) != had[key]):
            for was in both.before.reader.symbols(both.before.reader.named(name)):
                # The body may leave its namespace to a `using`.
                if f".{qualified}".endswith(f".{was.qualified_name}"):
                    yield Suspect(was, both.now(was.id), "hidden")


def _prototypes(version: Version, path: str) -> dict[tuple[str, str], list[int]]:
    found = defaultdict(list)
    for each in version.facts(path).definitions:
        if each.flags & (facts.PROTOTYPE | facts.SYMBOL) == facts.PROTOTYPE:
            found[each.name, each.qualified_name].append(each.flags & _RESTRICTIONS)
    return found


def _constructed_anew(both: Comparison) -> Iterator[Suspect]:
    """Types that have a first constructor, or inherit one that is new or has a new signature."""
    after = both.after
    for change in both.changes:
        now = change.after
        if (
            now is None
            or now.kind != "constructor"
            or {"added", "signature"}.isdisjoint(change.kinds)
        ):
            continue
        heirs = [
            hop.link.target for hop in after.dispatch.into(symbol_key(now.id)) if not hop.is_direct
        ]
        ids = [each.id for each in after.reader.symbols(dict.fromkeys(heirs))]
        for id in ids + [now.parent] * (change.before is None):
            was = both.before.find(both.earlier(id))
            if was is not None and not both.before.dispatch.constructors(symbol_key(was.id)):
                yield Suspect(was, now, "", is_resigned=True)


def _annotated_anew(both: Comparison) -> Iterator[Suspect]:
    """Java: without its class's `@Setter`, a field has no `setSize`."""
    for change in both.changes:
        was, now = change.before, change.after
        if was is None or now is None or was.kind not in TYPE_KINDS:
            continue
        if _decorators(both.before, was) - _decorators(both.after, now):
            for field in both.before.children(was):
                if field.kind == "field":
                    yield Suspect(field, both.now(field.id), "")


def _decorators(version: Version, symbol: Symbol) -> set[str]:
    definition = version.definitions(symbol.path).get(symbol.id)
    return {each.spelling for each in definition.decorators} if definition else set()


def _displaced(both: Comparison) -> Iterator[Suspect]:
    """Data that was renamed where it was first set, and lives on where it is set again.

    Python: `self.size = 0` becomes `self.length = 0` in `__init__`, but not in `reset`.
    """
    added: dict[tuple[str, str], list[Symbol]] = defaultdict(list)
    for change in both.changes:
        if change.before is None and change.symbol.kind in DATA_KINDS:
            added[change.symbol.parent, _setters(both.after, change.symbol)[0]].append(
                change.symbol
            )
    owners = {each for parent, _ in added if (each := both.before.find(both.earlier(parent)))}
    for was in (each for owner in owners for each in both.before.children(owner)):
        now = both.now(was.id) if was.kind in DATA_KINDS else None
        if now is None or now.kind not in DATA_KINDS or now.name != was.name:
            continue
        setters = _setters(both.before, was)
        first = both.later(setters[0])
        rivals = added.get((now.parent, first))
        if rivals and _setters(both.after, now).count(first) < setters.count(setters[0]):
            yield Suspect(was, _nearest(rivals, was.line), "renamed")


def _nearest(symbols: list[Symbol], line: int) -> Symbol:
    return min(symbols, key=lambda each: abs(each.line - line))


def _setters(version: Version, data: Symbol) -> list[str]:
    """The id of the code at each place that sets it. Its own place comes first."""
    links = version.reader.incoming(symbol_key(data.id), ["writes"])
    own = [each for each in links if each[:2] == (data.path, data.line)]
    others = [each for each in links if each[:2] != (data.path, data.line)]
    ids = [version.reader.symbol(each.source).id for each in own + others]
    return ids if own else [data.parent, *ids]
