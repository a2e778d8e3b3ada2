"""The project as a whole: its communities, its hubs and its size."""

from graphify.ask.answers import Community, CommunityDetail, GodNode, NotFound, Stats
from graphify.store import overview
from graphify.store.lookup import Reader
from graphify.system.errors import GraphifyError


def subsystems(reader: Reader) -> list[Community]:
    return [each for each in _analysed(reader).values() if each.parent is None]


def community(reader: Reader, id: int) -> CommunityDetail:
    known = _analysed(reader)
    if id not in known:
        numbers = ", ".join(str(n) for n in sorted(known) if known[n].parent is None)
        raise NotFound(f"no community {id}; the subsystems are {numbers or 'none'}")
    pairs = overview.dependencies(reader.db, id)
    return CommunityDetail(
        known[id],
        reader.symbols(overview.key_symbols(reader.db, id)),
        [each for each in known.values() if each.parent == id],
        [known[target] for source, target in pairs if source == id],
        [known[source] for source, target in pairs if target == id],
        overview.paths_in(reader.db, id),
        _summary(reader, id),
    )


def _summary(reader: Reader, id: int) -> str:
    from graphify.store.analysis import load_placements
    from graphify.store.deep_cache import load_findings

    return load_findings(reader.db, load_placements(reader.db)).summaries.get(id, "")


def communities_of(reader: Reader, path: str) -> list[Community]:
    known = _communities(reader)
    return [known[id] for id in overview.placement(reader.db, path) if id in known]


def god_nodes(reader: Reader, top: int) -> list[GodNode]:
    _analysed(reader)
    rows = overview.god_nodes(reader.db)[:top]
    return [GodNode(reader.symbol(key), *figures) for key, *figures in rows]


def stats(reader: Reader) -> Stats:
    db = reader.db
    return Stats(
        overview.files_by_language(db),
        overview.count_symbols(db),
        overview.sites_by_relation(db),
        overview.sites_by_confidence(db),
        overview.count_unresolved(db),
        [each for each in _communities(reader).values() if each.parent is None],
        overview.symbols_by_kind(db),
        overview.count_unresolved_accesses(db),
    )


def _communities(reader: Reader) -> dict[int, Community]:
    return {row[0]: Community(*row) for row in overview.communities(reader.db)}


def _analysed(reader: Reader) -> dict[int, Community]:
    known = _communities(reader)
    if not known and overview.files_by_language(reader.db):
        raise GraphifyError("this index has not been analysed yet; run `graphify build`")
    return known
