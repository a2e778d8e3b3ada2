"""Find files that import each other at load time, and the import that is cheapest to cut."""

from typing import TYPE_CHECKING

from graphify.analyse.paths import folder_of, is_index
from graphify.analyse.usage import Usage
from graphify.model.analysis import Cycle
from graphify.model.graph import AMBIGUOUS, Snapshot

if TYPE_CHECKING:
    import networkx

_KEPT = 20
_TRIED = 12  # cuts to try in each tangle, from the import that carries the fewest uses


def find_cycles(snapshot: Snapshot, usage: Usage) -> list[Cycle]:
    lines = _load_time_imports(snapshot, usage)
    if not lines:
        return []
    import networkx

    graph = networkx.DiGraph(list(lines))
    tangles = [sorted(t) for t in networkx.strongly_connected_components(graph) if len(t) > 1]
    cycles = []
    for files in sorted(tangles, key=lambda files: (-len(files), files))[:_KEPT]:
        inside = set(files)
        tangle = networkx.DiGraph([(a, b) for a in files for b in graph[a] if b in inside])
        source, target = _best_cut(tangle, usage)
        way_back = networkx.shortest_path(tangle, target, source)
        cycles.append(Cycle((source, *way_back[:-1]), lines[source, target], len(files)))
    return cycles


def _load_time_imports(snapshot: Snapshot, usage: Usage) -> dict[tuple[str, str], int]:
    lines: dict[tuple[str, str], int] = {}
    for edge in snapshot.edges:
        if edge.relation == "imports" and not edge.deferred and edge.confidence != AMBIGUOUS:
            target = usage.symbols[edge.target].path
            if edge.path != target and edge.path in usage.files and target in usage.files:
                lines.setdefault((edge.path, target), edge.line)
    return lines


def _best_cut(tangle: "networkx.DiGraph[str]", usage: Usage) -> tuple[str, str]:
    """Of the lightest imports, the one whose removal leaves the fewest files in cycles."""
    import networkx

    def files_left(cut: tuple[str, str]) -> int:
        rest = networkx.DiGraph([edge for edge in tangle.edges if edge != cut])
        return sum(len(t) for t in networkx.strongly_connected_components(rest) if len(t) > 1)

    # A file that gathers its folder's names cannot stop importing them.
    imports: list[tuple[str, str]] = [
        (a, b) for a, b in tangle.edges if not (is_index(a) and b.startswith(folder_of(a)))
    ] or list(tangle.edges)
    lightest = sorted(imports, key=lambda edge: (usage.ties[edge], edge))[:_TRIED]
    return min(lightest, key=files_left)
