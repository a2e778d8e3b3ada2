"""Choose the report's suggested questions.

Invariant: each is a command that has an answer, and that means the same in any shell: it names
exactly one symbol, in characters that need no quoting.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping

from graphify.model.analysis import Analysis
from graphify.model.graph import AMBIGUOUS, DATA_KINDS, Snapshot, Symbol
from graphify.render.report_text import short_name

_NEEDS_NO_QUOTES = re.compile(r"\w[\w./:-]{0,99}", re.ASCII)
_NO_START = DATA_KINDS | {"file", "property"}
_CHAIN = 4  # calls in the suggested path, at most


def suggest_questions(
    snapshot: Snapshot, analysis: Analysis, symbols: Mapping[str, Symbol]
) -> list[tuple[str, str]]:
    """Pairs of a command's arguments and what it tells."""
    if not analysis.subsystems:
        return []
    return list(_Questions(snapshot, analysis, symbols).ask())


class _Questions:
    def __init__(
        self, snapshot: Snapshot, analysis: Analysis, symbols: Mapping[str, Symbol]
    ) -> None:
        self.analysis = analysis
        self.symbols = symbols
        self.named = defaultdict(list)
        for symbol in snapshot.symbols:
            if symbol.kind not in DATA_KINDS:  # a name means code, if any code has it
                self.named[symbol.name].append(symbol)
        own = {file.path for file in snapshot.files if file.role == "source"}
        self.callers: defaultdict[str, dict[str, None]] = defaultdict(dict)
        for edge in snapshot.edges:
            if edge.relation == "calls" and edge.confidence != AMBIGUOUS and edge.path in own:
                self.callers[edge.target][edge.source] = None

    def ask(self) -> Iterator[tuple[str, str]]:
        gods = [self.symbols[node.id] for node in self.analysis.god_nodes[:10]]
        largest = max(self.analysis.subsystems, key=lambda community: community.symbols)
        yield f"community {largest.id}", "the features of the largest subsystem"
        if hub := self._first_named(gods):
            yield f"explain {hub[1]}", "its members, bases and users"
        busy = self._first_named(self._most_called(gods))
        if busy:
            yield f"callers {busy[1]}", "every call, with its place"
        if other := self._first_named(gods[1:]):
            yield f"affected {other[1]}", "what a change to it can reach, and which tests"
        if busy and (start := self._first_named(self._far_callers(busy[0]), keep_order=False)):
            yield f"path {start[1]} {busy[1]}", "how one comes to call the other"

    def _most_called(self, gods: list[Symbol]) -> list[Symbol]:
        """The god nodes' own functions, by the number of files that call them."""
        ids = {god.id for god in gods}
        counts = Counter(
            {
                target: len({self.symbols[caller].path for caller in callers})
                for target, callers in self.callers.items()
                if (symbol := self.symbols[target]).kind in ("function", "method")
                and (target in ids or symbol.parent in ids)
                and symbol.public
            }
        )
        return [self.symbols[target] for target, _ in counts.most_common(10)]

    def _far_callers(self, target: Symbol) -> list[Symbol]:
        """Functions that reach a target in several calls; notable ones elsewhere come first."""
        distances = {target.id: 0}
        frontier = [target.id]
        for distance in range(1, _CHAIN + 1):
            reached = (caller for callee in frontier for caller in self.callers.get(callee, ()))
            frontier = [caller for caller in dict.fromkeys(reached) if caller not in distances]
            distances.update(dict.fromkeys(frontier, distance))
        places = self.analysis.placements
        home = places[target.path].community
        notable = {id for community in self.analysis.subsystems for id in community.key_symbols[:3]}
        far = [self.symbols[caller] for caller, distance in distances.items() if distance > 1]
        return sorted(
            (symbol for symbol in far if symbol.public and symbol.kind not in _NO_START),
            key=lambda s: (
                places[s.path].community == home,
                notable.isdisjoint((s.id, s.parent)),
                -distances[s.id],
                len(s.id),
            ),
        )[:10]

    def _first_named(
        self, candidates: list[Symbol], *, keep_order: bool = True
    ) -> tuple[Symbol, str] | None:
        named = [(symbol, self._unique_name(symbol)) for symbol in candidates]
        if not keep_order:
            named.sort(key=lambda pair: ":" in pair[1])  # a bare name reads better than a place
        return next((pair for pair in named if _NEEDS_NO_QUOTES.fullmatch(pair[1])), None)

    def _unique_name(self, symbol: Symbol) -> str:
        name = short_name(symbol, self.symbols)
        if symbol.kind == "file":
            return symbol.path
        rivals = [
            other
            for other in self.named[symbol.name]
            if symbol.id not in (other.id, other.parent if other.kind == "constructor" else "")
            and f".{other.qualified_name}".endswith(f".{name}")
        ]
        if not rivals:
            return name
        if all(other.path != symbol.path for other in rivals):
            return f"{symbol.path}:{name}"
        return f"{symbol.path}:{symbol.line}"
