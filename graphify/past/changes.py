"""The symbols that differ between two graphs."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from msgspec import Struct

from graphify.discover.text import read_source
from graphify.extract.fingerprints import Fingerprint, ParsedFile
from graphify.languages.registry import languages
from graphify.model import modifiers
from graphify.model.facts import KEYWORDS, OPTIONAL, VARIADIC, Facts
from graphify.model.graph import Symbol
from graphify.past.matching import match
from graphify.past.replica import Replica
from graphify.pipeline.reparsing import reparse, symbol_ids
from graphify.pipeline.survey import extension_of
from graphify.store import macros
from graphify.store.files import digests
from graphify.store.lookup import Reader
from graphify.store.reader import IndexReader

_LAYOUT = re.compile(r"""[\s,;"']+""")
_PASSING = OPTIONAL | VARIADIC | KEYWORDS | modifiers.PASSING
_PLAIN = "", "", 0


class Change(Struct, frozen=True):
    """`kinds` is "added", "removed", or some of "renamed", "moved", "signature" and "changed"."""

    kinds: list[str]
    before: Symbol | None
    after: Symbol | None

    @property
    def symbol(self) -> Symbol:
        latest = self.after or self.before
        assert latest is not None
        return latest


class Side:
    """One of the two graphs."""

    def __init__(self, replica: Replica) -> None:
        self.replica, self.db = replica, replica.db
        self.reader = Reader(replica.db)
        self.index = IndexReader(replica.db)


class Difference(NamedTuple):
    before: Side
    after: Side
    paths: set[str]  # source files that were added, edited or removed
    changes: list[Change]  # by place
    new_ids: dict[str, str]  # of the earlier symbols whose ids changed; "" for those that are gone


class _Task(NamedTuple):
    side: int
    folder: str
    path: str
    language: str
    ids: tuple[str, ...]
    places: tuple[
        tuple[str, int, int], ...
    ]  # each definition's name and lines, for those of macros


def compare(earlier: Replica, later: Replica) -> Difference:
    sides = Side(earlier), Side(later)
    paths = {path for path, _ in digests(earlier.db).items() ^ digests(later.db).items()}
    paths |= _remade(*sides)
    # A file that is now ignored or skipped has lost its symbols only in the graph.
    hidden = {path for path in paths - sides[1].index.languages.keys() if later.has(path)}
    paths -= hidden
    facts = [
        {path: side.index.facts(path) for path in sorted(paths) if path in side.index.languages}
        for side in sides
    ]
    old, new = _fingerprint_sides(sides, facts)
    pairs = match(old, new)
    new_ids = {s.id: pairs[s].id if s in pairs else "" for s in old}
    reader = sides[0].reader
    new_ids |= {s.id: "" for path in hidden for s in reader.symbols(reader.in_file(path))}
    parameters = _parameters(facts[0]), _parameters(facts[1])
    changes = [Change(["removed"], symbol, None) for symbol in old if symbol not in pairs]
    changes += [Change(["added"], None, symbol) for symbol in new.keys() - pairs.values()]
    for a, b in pairs.items():
        kinds = ["renamed"] if a.name != b.name else []
        is_carried = a.path == b.path and new_ids.get(a.parent, a.parent) == b.parent
        kinds += ["moved"] if not is_carried else []
        had, has = parameters[0].get(a.id, [_PLAIN]), parameters[1].get(b.id, [_PLAIN])
        if old[a].digest != new[b].digest or had[0] != has[0]:  # C++: now under `private:`
            is_same = had == has and _head(a) == _head(b)
            kinds.append("changed" if is_same or b.kind == "file" else "signature")
        elif old[a].guard != new[b].guard and a.path == b.path:
            kinds.append("changed")
        if kinds:
            changes.append(Change(kinds, a, b))
    changes.sort(key=lambda c: (c.symbol.path, c.symbol.kind != "file", c.symbol.line, c.symbol.id))
    return Difference(*sides, paths, changes, {a: b for a, b in new_ids.items() if a != b})


def _remade(before: Side, after: Side) -> set[str]:
    """The files in which other files' macros now make other symbols, or other signatures."""

    def symbols(side: Side, path: str) -> set[tuple[str, str]]:
        return {(s.id, s.signature) for s in side.reader.symbols(side.reader.in_file(path))}

    differing = macros.digests(before.db).items() ^ macros.digests(after.db).items()
    paths = {p for p, _ in differing if p in before.index.languages and p in after.index.languages}
    return {path for path in paths if symbols(before, path) != symbols(after, path)}


def _head(symbol: Symbol) -> str:
    """A signature without its name and layout."""
    return _LAYOUT.sub("", re.sub(rf"(?<!\w){re.escape(symbol.name)}(?!\w)", "", symbol.signature))


def _parameters(files: dict[str, Facts]) -> dict[str, list[tuple[str, str, int]]]:
    """Each symbol's visibility and parameters, by id, since its signature may not show them all.

    It leaves out string literals, is cut short, and for a type lacks what its constructor takes.
    """
    found: dict[str, list[tuple[str, str, int]]] = {}
    for path, facts in files.items():
        for definition in facts.definitions:
            own = found.setdefault(f"{path}:{definition.id}", [])
            own += [] if own else [("", "", definition.flags & modifiers.VISIBILITY)]
            own += [("", "", definition.masked)] if definition.masked else []
            own.extend(
                (each.name, each.label, each.flags & _PASSING) for each in definition.parameters
            )
    return found


def _fingerprint_sides(
    sides: Sequence[Side], files: list[dict[str, Facts]]
) -> list[dict[Symbol, Fingerprint]]:
    """For each side, the symbols of its `files` with their fingerprints."""
    tasks = []
    for number, side in enumerate(sides):
        folder = side.replica.folder_with(files[number])
        for path, facts in files[number].items():
            language = side.index.languages[path]
            placed = facts.definitions if languages()[language].macros else []
            places = tuple((each.name, each.line, each.end_line) for each in placed)
            tasks.append(_Task(number, folder, path, language, symbol_ids(facts), places))
    tasks.sort(key=lambda task: task.language)  # `match` breaks ties by this order
    results = reparse(_fingerprints, tasks)
    coded: list[dict[Symbol, Fingerprint]] = [{}, {}]
    for task in tasks:
        found, reader = results.get(task, {}), sides[task.side].reader
        unknown = Fingerprint(bytes([task.side]), frozenset({task.side}))  # so it counts as changed
        order = {f"{task.path}:{id}": at for at, id in enumerate(task.ids)}  # within a line too
        symbols = reader.symbols(reader.in_file(task.path))
        for symbol in sorted(symbols, key=lambda each: (each.line, order.get(each.id, -1))):
            coded[task.side][symbol] = found.get(symbol.id[len(task.path) + 1 :], unknown)
    return coded


def _fingerprints(task: _Task) -> dict[str, Fingerprint]:
    language = languages()[task.language]
    variant = language.extension_variants.get(extension_of(task.path), "")
    file = ParsedFile(read_source(task.folder, task.path), language, variant)
    found = file.fingerprints(task.ids)
    places = zip(task.ids, task.places, strict=False)
    return found | {id: file.of_lines(*place) for id, place in places if id not in found}
