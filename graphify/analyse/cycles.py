"""Find files that import each other at load time, and the import that is cheapest to cut."""

from typing import TYPE_CHECKING

from msgspec import structs

from graphify.analyse.paths import gathers
from graphify.analyse.usage import Usage
from graphify.model.analysis import Cycle
from graphify.model.graph import AMBIGUOUS, Snapshot

if TYPE_CHECKING:
    import networkx

_Import = tuple[str, str]

_KEPT = 20
_TRIED = 12  # cuts to try in each tangle, from the import that carries the fewest uses


def find_cycles(snapshot: Snapshot, usage: Usage) -> list[Cycle]:
    """Cycles between ordinary files come first; then packages that their own files import."""
    lines = _load_time_imports(snapshot, usage)
    direct = [(a, b) for a, b in lines if not gathers(b, a)]
    cycles = [_cycle(t, list(t.edges), usage, lines) for t in _tangles(direct)[:_KEPT]]
    for tangle in _tangles(list(lines))[:_KEPT]:
        if inward := [(a, b) for a, b in tangle.edges if gathers(b, a)]:
            cycle = _cycle(tangle, inward, usage, lines)
            cycles.append(structs.replace(cycle, alike=len(inward) - 1))
    return cycles[:_KEPT]


def _load_time_imports(snapshot: Snapshot, usage: Usage) -> dict[_Import, int]:
    lines: dict[_Import, int] = {}
    for edge in snapshot.edges:
        if edge.relation == "imports" and not edge.deferred and edge.confidence != AMBIGUOUS:
            target = usage.symbols[edge.target].path
            if edge.path != target and edge.path in usage.files and target in usage.files:
                lines.setdefault((edge.path, target), edge.line)
    return lines


def _tangles(imports: list[_Import]) -> list["networkx.DiGraph[str]"]:
    """The sets of files that all reach each other, largest first."""
    if not imports:
        return []
    import networkx

    graph = networkx.DiGraph(imports)
    found = [files for files in networkx.strongly_connected_components(graph) if len(files) > 1]
    return [
        networkx.DiGraph([(a, b) for a in sorted(files) for b in graph[a] if b in files])
        for files in sorted(found, key=lambda files: (-len(files), min(files)))
    ]


def _cycle(
    tangle: "networkx.DiGraph[str]", cuts: list[_Import], usage: Usage, lines: dict[_Import, int]
) -> Cycle:
    """Of the lightest cuts, take the one that frees the most files."""
    import networkx

    def files_left(cut: _Import) -> int:
        rest = tangle.copy()
        rest.remove_edge(*cut)
        return sum(len(t) for t in networkx.strongly_connected_components(rest) if len(t) > 1)

    # A file that gathers its folder's names cannot stop importing them.
    cuts = [cut for cut in cuts if not gathers(*cut)] or cuts
    lightest = sorted(cuts, key=lambda cut: (usage.ties[cut], cut))[:_TRIED]
    source, target = min(lightest, key=files_left)
    way_back = networkx.shortest_path(tangle, target, source)
    return Cycle((source, *way_back[:-1]), lines[source, target], len(tangle))
