"""Analyse a snapshot: the one way in to this package's rankings.

Importing this loads NetworkX, which takes a tenth of a second. A command that may not need it
imports this only when it does.
"""

from collections import defaultdict
from collections.abc import Callable

from msgspec import structs

from graphify.analyse.communities import find_communities
from graphify.analyse.cycles import find_cycles
from graphify.analyse.file_graph import file_graph
from graphify.analyse.hubs import Hub, find_hubs, god_nodes, key_symbols, rank_hubs
from graphify.analyse.project import describe_project
from graphify.model.analysis import Analysis, Community
from graphify.model.graph import Snapshot
from graphify.workers import beside


def analyse(
    snapshot: Snapshot, *, jobs: int = 1, meanwhile: Callable[[], None] = lambda: None
) -> Analysis:
    """With more than one job, a worker finds the communities, and the rest is done meanwhile."""
    graph = file_graph(snapshot)
    with beside(lambda: find_communities(graph, snapshot.files), jobs=jobs) as communities:
        meanwhile()
        cycles = find_cycles(graph)
        hubs = find_hubs(graph)
        packages, entry_points = describe_project(graph, snapshot.manifests)
        found = communities()
    hubs = rank_hubs(hubs, found.placements)
    central, utilities = god_nodes(hubs)
    hubs_in: defaultdict[int, list[Hub]] = defaultdict(list)
    for hub in hubs:
        place = found.placements[hub.symbol.path]
        hubs_in[place.community].append(hub)
        hubs_in[place.feature].append(hub)

    def with_key_symbols(community: Community) -> Community:
        keys = key_symbols(hubs_in[community.id], found.main_folders[community.id])
        return structs.replace(community, key_symbols=keys)

    return Analysis(
        subsystems=list(map(with_key_symbols, found.subsystems)),
        features=list(map(with_key_symbols, found.features)),
        placements=found.placements,
        dependencies=found.dependencies,
        feature_dependencies=found.feature_dependencies,
        god_nodes=central,
        utilities=utilities,
        surprises=found.surprises,
        cycles=cycles,
        packages=packages,
        entry_points=entry_points,
    )
