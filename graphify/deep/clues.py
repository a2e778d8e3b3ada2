"""Find, without a model, small groups of symbols that may be tied in a way that syntax hides.

Two ends of an event or a route usually share a string, and two implementations of one idea share
the words of their names. The model then only has to judge a group, whatever the project's size.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from itertools import combinations
from typing import NamedTuple

from graphify.analyse.members import holders_of_data
from graphify.deep.credentials import Masker
from graphify.deep.words import MESSAGING, words_of
from graphify.discover.text import Unreadable, read_source
from graphify.model.graph import DATA_KINDS, Snapshot, Symbol

_MOST_BY_STRING, _MOST_BY_NAME = 75, 25
_LARGEST_GROUP = 6  # a word that more symbols share is just a common word

_STRING = re.compile(r"""(["'`])((?:(?!\1)[^\\\n]|\\.){0,120})\1""")
_NAME_LIKE = re.compile(r"[\w/*][\w/*.:-]{3,}")
_PARAMETER = re.compile(r"[$#]?\{[^{}]*\}|<[^<>]*>|(?<=/):\w+|%[sdv]")
_ORIGIN = re.compile(r"^(?:\w+://[^/]*|\*)(?=/)")
_ANNOTATION = ("@", "#[", "[")


class Place(NamedTuple):
    symbol: Symbol
    line: int  # where the clue is


class Group(NamedTuple):
    clue: str
    is_string: bool
    places: list[Place]


class Sources:
    """The lines of the project's own files, with their credentials masked."""

    def __init__(self, root: str) -> None:
        self._root = root
        self.masker = Masker()
        self._lines: dict[str, list[str]] = {}

    def lines(self, path: str) -> list[str]:
        if path not in self._lines:
            try:
                text = read_source(self._root, path).decode()
            except Unreadable:
                text = ""
            self._lines[path] = self.masker.mask(text).split("\n")
        return self._lines[path]

    def first_line(self, symbol: Symbol) -> int:
        """Routes and subscriptions are often in the annotations above a definition."""
        lines, line = self.lines(symbol.path), max(symbol.line, 1)
        while 1 < line <= len(lines) and lines[line - 2].lstrip().startswith(_ANNOTATION):
            line -= 1
        return line


def joined_pairs(snapshot: Snapshot) -> set[frozenset[str]]:
    """Pairs of symbols that syntax already ties."""
    holders = holders_of_data({symbol.id: symbol for symbol in snapshot.symbols})
    pairs = {frozenset((holders.get(e.source, e.source), e.target)) for e in snapshot.edges}
    return pairs | {frozenset((symbol.parent, symbol.id)) for symbol in snapshot.symbols}


def find_groups(snapshot: Snapshot, sources: Sources, joined: set[frozenset[str]]) -> list[Group]:
    """The most promising first. A string in a field's value counts as its type's or file's."""
    languages = {file.path: file.language for file in snapshot.files if file.role == "source"}
    own = [s for s in snapshot.symbols if s.path in languages and s.kind not in DATA_KINDS]
    chosen: dict[frozenset[str], Group] = {}
    for groups, most in (
        (_by_string(snapshot, own, sources), _MOST_BY_STRING),
        (_by_name(own), _MOST_BY_NAME),
    ):
        open_groups = [group for group in groups if _is_open(group, joined)]
        open_groups.sort(key=lambda group: (-_promise(group, sources, languages), group.clue))
        limit = len(chosen) + most
        for group in open_groups:
            if len(chosen) < limit:
                chosen.setdefault(frozenset(place.symbol.id for place in group.places), group)
    return list(chosen.values())


def _by_string(snapshot: Snapshot, own: list[Symbol], sources: Sources) -> Iterator[Group]:
    imports = {(edge.path, edge.line) for edge in snapshot.edges if edge.relation == "imports"}
    imports |= {(site.path, site.line) for site in snapshot.external_imports}
    by_file: defaultdict[str, list[Symbol]] = defaultdict(list)
    for symbol in own:
        by_file[symbol.path].append(symbol)
    found: defaultdict[str, dict[str, Place]] = defaultdict(dict)
    for path, symbols in by_file.items():
        owners: dict[int, Symbol] = {}
        for symbol in sorted(symbols, key=lambda s: (s.kind != "file", s.line - s.end_line)):
            owners |= dict.fromkeys(range(sources.first_line(symbol), symbol.end_line + 1), symbol)
        for number, line in enumerate(sources.lines(path), 1):
            if (owner := owners.get(number)) and (path, number) not in imports:
                for _, text in _STRING.findall(line):
                    if clue := _as_clue(text):
                        found[clue].setdefault(owner.id, Place(owner, number))
    clues = (clue for clue in found if not sources.masker.knows(clue))
    return (Group(clue, True, list(found[clue].values())) for clue in clues)


def _as_clue(text: str) -> str:
    """A name or a route, spelled so that `/users/<id>` and `${host}/users/${n}?x=1` agree."""
    if "/" in text:
        text = _ORIGIN.sub("", _PARAMETER.sub("*", text).partition("?")[0]).rstrip("/")
    return text if _NAME_LIKE.fullmatch(text) and re.search(r"[^\W\d_]{3}", text) else ""


def _by_name(own: list[Symbol]) -> Iterator[Group]:
    found: defaultdict[str, list[Place]] = defaultdict(list)
    for symbol in own:
        words = sorted(set(words_of(symbol.name)))
        if symbol.parent == symbol.path and len(words) > 1:
            found[" ".join(words)].append(Place(symbol, symbol.line))
    return (Group(clue, False, places) for clue, places in found.items())


def _is_open(group: Group, joined: set[frozenset[str]]) -> bool:
    return len(group.places) <= _LARGEST_GROUP and any(
        a.symbol.path != b.symbol.path and frozenset((a.symbol.id, b.symbol.id)) not in joined
        for a, b in combinations(group.places, 2)
    )


def _promise(group: Group, sources: Sources, languages: Mapping[str, str]) -> float:
    paths = [place.symbol.path for place in group.places]
    score = 2.0 * (len({languages[path] for path in paths}) > 1) - len(paths) / 4
    # Siblings of one name in parallel folders are a plug-in scheme, which the tree already shows.
    score += len({path.rpartition("/")[2] for path in paths}) == len(paths)
    if not group.is_string:
        return score + group.clue.count(" ") / 2
    lines = [sources.lines(place.symbol.path)[place.line - 1] for place in group.places]
    messaging = sum(not MESSAGING.isdisjoint(words_of(_STRING.sub("", line))) for line in lines)
    score += 2 * min(messaging, 2) + 2 * group.clue.startswith("/")
    return score + any(mark in group.clue.strip("_") for mark in "./:_-")
