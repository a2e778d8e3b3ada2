"""Analyse a snapshot: the one way in to this package's rankings.

Importing this loads NetworkX, which takes a tenth of a second. A command that may not need it
imports this only when it does.
"""

from collections import defaultdict
from collections.abc import Mapping

import networkx as nx
from msgspec import structs

from graphify.analyse.clustering import cluster
from graphify.analyse.cycles import find_cycles
from graphify.analyse.file_graph import FileGraph, file_graph
from graphify.analyse.folders import FolderTree, main_folders, worth_listing
from graphify.analyse.hubs import Hub, god_nodes, key_symbols, rank_hubs
from graphify.analyse.layers import community_graph, dependencies, layers
from graphify.analyse.naming import Namer, name_whole
from graphify.analyse.placing import place_all_files, place_own_files
from graphify.analyse.project import describe_project
from graphify.analyse.surprises import find_surprises
from graphify.model.analysis import Analysis, Community
from graphify.model.graph import Snapshot


def analyse(snapshot: Snapshot) -> Analysis:
    graph = file_graph(snapshot)
    return structs.replace(all_but_cycles(snapshot, graph), cycles=find_cycles(snapshot, graph))


def all_but_cycles(snapshot: Snapshot, graph: FileGraph) -> Analysis:
    """Cycles need nothing from the rest, so a build finds them meanwhile."""
    own = place_own_files(graph, cluster(graph))
    subsystem_of = {path: place.community for path, place in own.items()}
    hubs = rank_hubs(graph, subsystem_of)
    tree = FolderTree(nx.get_node_attributes(graph, "size"))
    top = _Level(graph, tree, hubs, subsystem_of)
    lower = _Level(graph, tree, hubs, {path: place.feature for path, place in own.items()})
    subsystems = top.describe(parent=None)
    central, utilities = god_nodes(hubs)
    packages, entry_points = describe_project(graph, snapshot.manifests)
    return Analysis(
        subsystems=subsystems,
        features=[feature for parent in subsystems for feature in lower.describe(parent)],
        placements=place_all_files(graph, snapshot.files, own),
        dependencies=dependencies(top.communities),
        feature_dependencies=dependencies(lower.communities),
        god_nodes=central,
        utilities=utilities,
        surprises=find_surprises(graph, subsystem_of),
        cycles=[],
        packages=packages,
        entry_points=entry_points,
    )


class _Level:
    """All the subsystems, or all the features."""

    def __init__(
        self, graph: FileGraph, tree: FolderTree, hubs: list[Hub], community_of: Mapping[str, int]
    ) -> None:
        self.communities = community_graph(graph, community_of)
        self._graph = graph
        self._tree = tree
        self._hubs: defaultdict[int, list[Hub]] = defaultdict(list)
        for hub in hubs:
            self._hubs[community_of[hub.symbol.path]].append(hub)

    def describe(self, parent: Community | None) -> list[Community]:
        """The subsystems, or the features of one of them, from the top layer down."""
        ids = sorted(id for id in self.communities if id // 100 == (parent.id if parent else 0))
        files = {id: self.communities.nodes[id]["files"] for id in ids}
        parts = {id: self._tree.cover(files[id]) for id in ids}
        paths = [path for id in ids for path in files[id]]
        names = Namer(self._graph, self._tree, paths).names(parts)
        if len(ids) == 1:
            names[ids[0]] = parent.name if parent else name_whole(paths) or names[ids[0]]
        nodes = self._graph.nodes
        return [
            Community(
                id=id,
                parent=parent.id if parent else None,
                name=names[id],
                layer=layer,
                files=len(files[id]),
                symbols=sum(len(nodes[path]["symbols"]) for path in files[id]),
                lines=sum(nodes[path]["file"].lines for path in files[id]),
                folders=worth_listing(parts[id]),
                key_symbols=key_symbols(self._hubs[id], main_folders(parts[id])),
            )
            for id, layer in layers(self.communities.subgraph(ids).copy()).items()
        ]
