"""Decide which pages there are, and which page each symbol and edge belongs to."""

import posixpath
from collections import Counter, defaultdict
from collections.abc import Iterable

from graphify.analyse.members import is_accessor_call
from graphify.model.analysis import Analysis, Community
from graphify.model.graph import AMBIGUOUS, DATA_KINDS, TYPE_KINDS, Snapshot, Symbol
from graphify.model.notes import Note
from graphify.model.semantic import Findings, SemanticEdge
from graphify.render.vault.names import Wish

FOLDERS = ("communities/", "files/", "types/")
# A page's key is its symbol's id, or else starts with a slash, as no id does.
INDEX = "/index"

_FOLDER_MODULES = ("__init__", "index", "init", "mod")  # these stand for their folders

Ties = defaultdict[str, defaultdict[str, Counter[str]]]  # page -> relation -> other page -> sites


class Contents:
    def __init__(
        self, snapshot: Snapshot, analysis: Analysis, findings: Findings, notes: Iterable[Note] = ()
    ) -> None:
        self.analysis, self.summaries = analysis, findings.summaries
        self.files = {file.path: file for file in snapshot.files}
        self.symbols = {symbol.id: symbol for symbol in snapshot.symbols}
        self.communities = {each.id: each for each in analysis.subsystems + analysis.features}
        self.children: defaultdict[str, list[Symbol]] = defaultdict(list)
        for symbol in snapshot.symbols:
            self.children[symbol.parent].append(symbol)
        self.features: defaultdict[int | None, list[Community]] = defaultdict(list)
        for feature in analysis.features:
            self.features[feature.parent].append(feature)
        self.types = self._main_types(snapshot)
        self.page_of = {symbol.id: self._page_of(symbol) for symbol in snapshot.symbols}
        self.data: defaultdict[str, list[Symbol]] = defaultdict(list)  # by page
        for symbol in snapshot.symbols:
            if symbol.kind in DATA_KINDS:
                self.data[self.page_of[symbol.id]].append(symbol)
        self.files_in: defaultdict[int, list[str]] = defaultdict(list)
        for path in self.files:
            self.files_in[self.home_of(path).id].append(path)
        self.packages: defaultdict[str, set[str]] = defaultdict(set)
        for site in snapshot.external_imports:
            self.packages[site.path].add(site.package)
        self.outgoing: Ties = defaultdict(lambda: defaultdict(Counter))
        self.incoming: Ties = defaultdict(lambda: defaultdict(Counter))
        self.semantic: defaultdict[str, list[SemanticEdge]] = defaultdict(list)
        self._tie_pages(snapshot, findings)
        self.notes: defaultdict[str, list[Note]] = defaultdict(list)
        for note in notes:
            if note.symbol and note.symbol.id in self.page_of:
                self.notes[self.page_of[note.symbol.id]].append(note)

    def home_of(self, path: str) -> Community:
        """A file's feature, or its subsystem if that has only one."""
        place = self.analysis.placements[path]
        is_divided = len(self.features[place.community]) > 1
        return self.communities[place.feature if is_divided else place.community]

    def paged_communities(self) -> list[Community]:
        divisions = [each for each in self.analysis.features if len(self.features[each.parent]) > 1]
        return self.analysis.subsystems + divisions

    def key_of(self, community: Community) -> str:
        """By name, as notes on a community are about its subject and its number may be reused."""
        parent = self.communities[community.parent].name if community.parent else ""
        return f"/community/{parent}\n{community.name}"

    def wishes(self) -> dict[str, Wish]:
        communities, files, types = FOLDERS
        wishes = {INDEX: Wish("", "index", "graphify")}
        for each in self.paged_communities():
            parent = self.communities[each.parent].name if each.parent else ""
            wishes[self.key_of(each)] = Wish(communities, each.name.replace("/", "."), parent)
        for path in self.files:
            wishes[path] = Wish(files, posixpath.basename(path), posixpath.dirname(path))
        for id, symbol in self.types.items():
            wishes[id] = Wish(types, symbol.name, _module_of(symbol.path))
        return wishes

    def _main_types(self, snapshot: Snapshot) -> dict[str, Symbol]:
        """The project's own types that another file uses, or that are public and have members."""
        shared = {e.target for e in snapshot.edges if e.path != self.symbols[e.target].path}
        own = {path for path, file in self.files.items() if file.role == "source"} or self.files
        return {
            symbol.id: symbol
            for symbol in snapshot.symbols
            if symbol.kind in TYPE_KINDS and symbol.path in own
            if symbol.id in shared or (symbol.public and self.children.get(symbol.id))
        }

    def _page_of(self, symbol: Symbol) -> str:
        around, seen = symbol, set()
        while around.id not in self.types:
            seen.add(around.id)
            if around.parent not in self.symbols or around.parent in seen:
                return symbol.path
            around = self.symbols[around.parent]
        return around.id

    def _tie_pages(self, snapshot: Snapshot, findings: Findings) -> None:
        for edge in snapshot.edges:
            source, target = self.page_of[edge.source], self.page_of[edge.target]
            if source == target or edge.confidence == AMBIGUOUS:
                continue
            if not is_accessor_call(edge, self.symbols[edge.target]):
                self.outgoing[source][edge.relation][target] += 1
                self.incoming[target][edge.relation][source] += 1
        for guess in findings.edges:
            for page in {self.page_of[guess.source.id], self.page_of[guess.target.id]}:
                self.semantic[page].append(guess)


def _module_of(path: str) -> str:
    module = posixpath.splitext(path)[0]
    folder, name = posixpath.split(module)
    return folder if folder and name in _FOLDER_MODULES else module
