"""What a change does to the shape of the program: new import cycles and new dependencies."""

from collections import defaultdict
from collections.abc import Iterator, Mapping

from graphify.analyse.paths import gathers
from graphify.ask.dispatch import Dispatch, Hop
from graphify.past.changes import Difference, Side
from graphify.review.answers import Dependency, ImportCycle
from graphify.store.analysis import load_community_names, load_placements
from graphify.store.edges import between_files

_Imports = Mapping[str, Mapping[str, int]]  # importer, imported, line


def new_cycles(difference: Difference) -> list[ImportCycle]:
    """One for each new import that ties together files which did not all reach each other."""
    before = _imports(difference.before, difference.new_ids)
    after = _imports(difference.after, {})
    cycles: dict[frozenset[str], ImportCycle] = {}
    for source, targets in after.items():
        for target, line in targets.items():
            if target in before.get(source, ()) or not (
                back := _shortest_path(after, target, source)
            ):
                continue
            if not (
                _shortest_path(before, source, target) and _shortest_path(before, target, source)
            ):
                cycles.setdefault(frozenset(back), ImportCycle([source, *back[:-1]], line))
    return list(cycles.values())


def _imports(side: Side, new_paths: Mapping[str, str]) -> _Imports:
    """The imports that run at load time. A file that imports its own package makes no cycle."""
    found: dict[str, dict[str, int]] = defaultdict(dict)
    for source, target, line in between_files(side.db, load_time_imports=True):
        if not gathers(target, source):
            found[new_paths.get(source) or source][new_paths.get(target) or target] = line
    return dict(found)


def _shortest_path(imports: _Imports, start: str, goal: str) -> list[str]:
    ways, queue = {start: [start]}, [start]
    for path in queue:
        if path == goal:
            return ways[path]
        for other in imports.get(path, ()):
            if other not in ways:
                ways[other] = [*ways[path], other]
                queue.append(other)
    return []


def new_dependencies(difference: Difference) -> Iterator[Dependency]:
    """Both graphs keep the index's subsystems: clustering again would move unrelated files."""
    before, after = difference.before, difference.after
    places = load_placements(before.db) | load_placements(after.db)
    names, dispatch = load_community_names(after.db), Dispatch(after.reader)
    community = {path: place.community for path, place in places.items()}
    earlier = community | {a: community[b] for a, b in difference.new_ids.items() if b in community}
    rows = between_files(before.db)
    known = {(earlier.get(source), earlier.get(target)) for source, target, _ in rows}
    for path in sorted(difference.paths):
        keys = after.reader.in_file(path)
        for link in sorted(
            (x for k in keys for x in after.reader.outgoing(k)), key=lambda x: x[:6]
        ):
            ends = community.get(path), community.get(after.reader.symbol(link.target).path)
            roles = {after.reader.role(link.source), after.reader.role(link.target)}
            if ends in known or ends[0] == ends[1] or roles != {"source"} or not link.is_certain:
                continue
            if link.path == path and ends[0] in names and ends[1] in names:
                known.add(ends)
                site = dispatch.site(Hop(link, link.target))
                yield Dependency(names[ends[0]], names[ends[1]], site)
