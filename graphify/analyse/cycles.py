"""Find files that import each other at load time, and the import that is cheapest to cut.

A *tangle* is a strongly connected component, of more than one file, in the graph of such imports.
"""

from collections.abc import Iterable

import networkx as nx
from msgspec import structs

from graphify.analyse.file_graph import FileGraph
from graphify.analyse.paths import gathers
from graphify.model.analysis import Cycle

_Import = tuple[str, str]

_KEPT = 20
_TRIED = 12  # cuts to try in each tangle, from the import that carries the fewest uses


def find_cycles(graph: FileGraph) -> list[Cycle]:
    """Cycles between ordinary files come first; then packages that their own files import."""
    imports = _load_time_imports(graph)
    direct = [(a, b) for a, b in imports if not gathers(b, a)]
    cycles = [_cycle(graph, tangle, list(tangle.edges)) for tangle in _largest_tangles(direct)]
    for tangle in _largest_tangles(imports):
        if inward := [(a, b) for a, b in tangle.edges if gathers(b, a)]:
            cycles.append(structs.replace(_cycle(graph, tangle, inward), alike=len(inward) - 1))
    return cycles[:_KEPT]


def _load_time_imports(graph: FileGraph) -> list[_Import]:
    """In source order, which picks the cycle to show when several are equally short."""
    sites = sorted(
        (user, site.line, site.source, site.target, used)
        for user, used, edge in graph.edges(data=True)
        if (site := edge["load_import"])
    )
    return [(user, used) for user, *_, used in sites]


def _largest_tangles(imports: list[_Import]) -> list["nx.DiGraph[str]"]:
    graph = nx.DiGraph(imports)
    tangles = sorted(_tangles(graph), key=lambda files: (-len(files), min(files)))[:_KEPT]
    # `subgraph` would order the files by their hashes, which differ from run to run.
    return [
        nx.DiGraph([(a, b) for a, b in graph.edges(sorted(files)) if b in files])
        for files in tangles
    ]


def _tangles(graph: "nx.DiGraph[str]") -> Iterable[set[str]]:
    return (files for files in nx.strongly_connected_components(graph) if len(files) > 1)


def _cycle(graph: FileGraph, tangle: "nx.DiGraph[str]", cuts: list[_Import]) -> Cycle:
    """Of the lightest cuts, take the one that frees the most files."""
    rest = tangle.copy()

    def files_left(cut: _Import) -> int:
        rest.remove_edge(*cut)
        left = sum(len(files) for files in _tangles(rest))
        rest.add_edge(*cut)
        return left

    # A folder's index file cannot stop importing the names that it exports.
    cuts = [cut for cut in cuts if not gathers(*cut)] or cuts
    lightest = sorted(cuts, key=lambda cut: (graph.edges[cut]["weight"], cut))[:_TRIED]
    source, target = min(lightest, key=files_left)
    way_back = nx.shortest_path(tangle, target, source)
    line = graph.edges[source, target]["load_import"].line
    return Cycle((source, *way_back[:-1]), line, len(tangle))
