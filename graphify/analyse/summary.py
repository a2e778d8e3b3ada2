"""Analyse a snapshot: the one way in to this package's rankings."""

from collections import defaultdict

from msgspec import structs

from graphify.analyse.clustering import cluster
from graphify.analyse.cycles import find_cycles
from graphify.analyse.hubs import Hub, god_nodes, key_symbols, rank_hubs
from graphify.analyse.layers import dependencies, layers
from graphify.analyse.naming import Namer, name_whole
from graphify.analyse.placing import place_all_files, place_own_files
from graphify.analyse.project import describe_project
from graphify.analyse.surprises import find_surprises
from graphify.analyse.territory import Territory, main_places, worth_listing
from graphify.analyse.usage import Usage
from graphify.model.analysis import Analysis, Community
from graphify.model.graph import Snapshot


def analyse(snapshot: Snapshot) -> Analysis:
    usage = Usage(snapshot)
    return structs.replace(all_but_cycles(snapshot, usage), cycles=find_cycles(snapshot, usage))


def all_but_cycles(snapshot: Snapshot, usage: Usage) -> Analysis:
    """Cycles need nothing from the rest, so a build finds them meanwhile."""
    own = place_own_files(usage, cluster(usage))
    subsystem_of = {path: place.community for path, place in own.items()}
    hubs = rank_hubs(usage, subsystem_of)
    territory = Territory(usage.sizes)
    top = _Level(usage, hubs, territory, subsystem_of)
    lower = _Level(usage, hubs, territory, {path: place.feature for path, place in own.items()})
    subsystems = top.describe(parent=None)
    central, utilities = god_nodes(hubs)
    packages, entry_points = describe_project(snapshot, usage)
    return Analysis(
        subsystems=subsystems,
        features=[feature for parent in subsystems for feature in lower.describe(parent)],
        placements=place_all_files(usage, snapshot.files, own),
        dependencies=top.dependencies,
        feature_dependencies=lower.dependencies,
        god_nodes=central,
        utilities=utilities,
        surprises=find_surprises(usage, subsystem_of),
        cycles=[],
        packages=packages,
        entry_points=entry_points,
    )


class _Level:
    """All the subsystems, or all the features."""

    def __init__(
        self, usage: Usage, hubs: list[Hub], territory: Territory, community_of: dict[str, int]
    ) -> None:
        self.dependencies = dependencies(usage, community_of)
        self._usage = usage
        self._territory = territory
        self._hubs: defaultdict[int, list[Hub]] = defaultdict(list)
        for hub in hubs:
            self._hubs[community_of[hub.symbol.path]].append(hub)
        self._members: defaultdict[int, list[str]] = defaultdict(list)
        for path in usage.files:
            self._members[community_of[path]].append(path)

    def describe(self, parent: Community | None) -> list[Community]:
        ids = sorted(key for key in self._members if key // 100 == (parent.id if parent else 0))
        parts = {key: self._territory.parts(self._members[key]) for key in ids}
        paths = [path for key in ids for path in self._members[key]]
        names = Namer(self._usage, self._territory, paths).names(parts)
        if len(ids) == 1:
            names[ids[0]] = parent.name if parent else name_whole(paths) or names[ids[0]]
        return [
            Community(
                id=key,
                parent=parent.id if parent else None,
                name=names[key],
                layer=layer,
                files=len(self._members[key]),
                symbols=sum(len(self._usage.symbols_in[path]) for path in self._members[key]),
                lines=sum(self._usage.files[path].lines for path in self._members[key]),
                folders=worth_listing(parts[key]),
                key_symbols=key_symbols(self._hubs[key], main_places(parts[key])),
            )
            for key, layer in layers(ids, self.dependencies).items()
        ]
