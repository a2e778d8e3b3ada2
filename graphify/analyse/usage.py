"""Boil a snapshot down to who uses what, once, for every ranking to read.

Invariant: tests, vendored and generated code, and ambiguous edges, are left out of everything here
except `outside_ties`. So they shape neither the communities nor the rankings.
"""

from collections import Counter, defaultdict

from graphify.model.graph import AMBIGUOUS, INHERITANCE, TYPE_KINDS, Edge, Snapshot, Symbol

_INHERITANCE_WEIGHT = 3


class Usage:
    def __init__(self, snapshot: Snapshot) -> None:
        self.symbols = {symbol.id: symbol for symbol in snapshot.symbols}
        # A tree of nothing but tests is still worth describing.
        own = [file for file in snapshot.files if file.role == "source"] or snapshot.files
        self.files = {file.path: file for file in own}
        self.symbols_in: dict[str, list[Symbol]] = {path: [] for path in self.files}
        for symbol in snapshot.symbols:
            if symbol.parent and symbol.path in self.files:
                self.symbols_in[symbol.path].append(symbol)
        # What a file weighs when communities are compared: little, unless it defines something.
        self.sizes = {path: 1 + 5 * len(symbols) for path, symbols in self.symbols_in.items()}

        self.links: list[Edge] = []  # the first site of each distinct edge between two files
        self.inner_links: list[Edge] = []  # likewise, within one file
        self.ties: Counter[tuple[str, str]] = Counter()  # (user, used file) -> weighted links
        self.outside_ties: defaultdict[str, Counter[str]] = defaultdict(Counter)
        self._read_edges(snapshot.edges)
        self.link_counts = Counter((e.path, self.symbols[e.target].path) for e in self.links)
        self.users = Counter(used for _, used in self.ties)  # file -> other files that use it

    def _read_edges(self, edges: list[Edge]) -> None:
        symbols, own = self.symbols, self.files
        seen: set[tuple[str, str, str]] = set()
        for edge in edges:
            key = edge.source, edge.target, edge.relation
            if edge.confidence == AMBIGUOUS or key in seen:
                continue
            seen.add(key)
            here, there = edge.path, symbols[edge.target].path
            if here not in own:
                if there in own:
                    self.outside_ties[here][there] += 1
            elif there not in own:
                self.outside_ties[there][here] += 1
            elif here == there:
                self.inner_links.append(edge)
            else:
                self.links.append(edge)
                self.ties[here, there] += _INHERITANCE_WEIGHT if edge.relation in INHERITANCE else 1

    def owners(self) -> dict[str, Symbol]:
        """For each own symbol, the type or outermost function that it is ranked as part of."""
        # A file that is used by name or has methods, such as a component, is much like a type.
        named = {link.target for link in self.links if link.relation != "imports"}
        owners: dict[str, Symbol] = {}
        for path, symbols in self.symbols_in.items():
            kinds = [symbol.kind for symbol in symbols if symbol.qualified_name == symbol.name]
            is_thing = path in named or 2 * kinds.count("method") > max(len(kinds), 4)
            if is_thing:
                owners[path] = self.symbols[path]
            for symbol in symbols:
                owner = self._owner_of(symbol)
                if is_thing and owner.kind not in TYPE_KINDS:
                    owner = self.symbols[path]
                if owner.path in self.files:
                    owners[symbol.id] = owner
        return owners

    def _owner_of(self, symbol: Symbol) -> Symbol:
        for _ in range(50):  # a bound, so that parents which form a loop cannot hang a build
            parent = self.symbols.get(symbol.parent)
            if parent is None or parent.kind == "file":
                break
            if symbol.kind in TYPE_KINDS and parent.kind in TYPE_KINDS:
                break
            symbol = parent
        return symbol
