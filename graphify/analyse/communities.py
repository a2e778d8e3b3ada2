"""Find the communities and describe them: their names, sizes, layers and the edges between them."""

from typing import NamedTuple

import networkx as nx

from graphify.analyse.clustering import cluster
from graphify.analyse.file_graph import FileGraph
from graphify.analyse.folders import FolderTree, main_folders, worth_listing
from graphify.analyse.layers import community_graph, dependencies, layers
from graphify.analyse.naming import Namer, name_whole
from graphify.analyse.placing import place_all_files, place_own_files
from graphify.analyse.surprises import find_surprises
from graphify.model.analysis import Community, Dependency, Placement, Surprise
from graphify.model.graph import SourceFile


class Communities(NamedTuple):
    """As in `Analysis`, but with no key symbols yet."""

    subsystems: list[Community]
    features: list[Community]
    placements: dict[str, Placement]
    dependencies: list[Dependency]
    feature_dependencies: list[Dependency]
    surprises: list[Surprise]
    main_folders: dict[int, tuple[str, ...]]  # by id: where to look for its key symbols


def find_communities(graph: FileGraph, files: list[SourceFile]) -> Communities:
    own = place_own_files(graph, cluster(graph))
    subsystem_of = {path: place.community for path, place in own.items()}
    upper = community_graph(graph, subsystem_of)
    lower = community_graph(graph, {path: place.feature for path, place in own.items()})
    tree = FolderTree(nx.get_node_attributes(graph, "size"))
    members = nx.get_node_attributes(upper, "files") | nx.get_node_attributes(lower, "files")
    parts = {id: tree.cover(paths) for id, paths in members.items()}

    def describe(siblings: "nx.DiGraph[int]", parent: Community | None) -> list[Community]:
        """The subsystems, or the features of one of them, from the top layer down."""
        ids = sorted(siblings)
        paths = [path for id in ids for path in members[id]]
        names = Namer(graph, tree, paths).names({id: parts[id] for id in ids})
        if len(ids) == 1:
            names[ids[0]] = parent.name if parent else name_whole(paths) or names[ids[0]]
        return [
            Community(
                id=id,
                parent=parent.id if parent else None,
                name=names[id],
                layer=layer,
                files=len(members[id]),
                symbols=sum(len(graph.nodes[path]["symbols"]) for path in members[id]),
                lines=sum(graph.nodes[path]["file"].lines for path in members[id]),
                folders=worth_listing(parts[id]),
                key_symbols=(),
            )
            for id, layer in layers(siblings).items()
        ]

    subsystems = describe(upper, None)
    features = []
    for parent in subsystems:
        siblings = lower.subgraph(id for id in lower if id // 100 == parent.id)
        features += describe(siblings.copy(), parent)
    return Communities(
        subsystems=subsystems,
        features=features,
        placements=place_all_files(graph, files, own),
        dependencies=dependencies(upper),
        feature_dependencies=dependencies(lower),
        surprises=find_surprises(graph, subsystem_of),
        main_folders={id: main_folders(found) for id, found in parts.items()},
    )
