"""One symbol with its neighbours, and the outline of files."""

from collections.abc import Collection, Iterable

from graphify.ask import calls, overview, unparsed
from graphify.ask.answers import Explanation, Neighbors, Site
from graphify.ask.dispatch import Dispatch, Hop
from graphify.ask.finding import most_used_first
from graphify.model.graph import Symbol
from graphify.model.semantic import SemanticEdge
from graphify.store.lookup import Reader
from graphify.system.errors import GraphifyError


def explain(reader: Reader, keys: list[int], source: str | None) -> Explanation:
    dispatch = Dispatch(reader)
    first = reader.symbol(keys[0])
    inside = {symbol.id for symbol in reader.symbols(reader.with_descendants(keys))}
    into, out = calls.callers(reader, keys, 1), calls.callees(reader, keys, 1)
    uses = [hop for key in keys for hop in dispatch.into(key, ("references",))]
    callees = [site for site in out.sites if not site.via]
    if len(inside) > len(keys):  # calls among its own members say little about it
        callees = [site for site in callees if site.target.id not in inside]

    def each(groups: Iterable[Iterable[int]]) -> list[int]:
        return list(dict.fromkeys(key for group in groups for key in group))

    def ranked(groups: Iterable[Iterable[int]]) -> list[Symbol]:
        return reader.symbols(most_used_first(reader, each(groups)))

    imports = ("imports",)
    return Explanation(
        symbols=reader.symbols(keys),
        communities=overview.communities_of(reader, first.path),
        members=reader.symbols(each(map(reader.children, keys))),
        bases=reader.symbols(each(map(dispatch.bases, keys))),
        subtypes=ranked(map(dispatch.subtypes, keys)),
        overrides=reader.symbols(each(map(dispatch.overridden, keys))),
        overridden_by=ranked(map(dispatch.all_overriders, keys)),
        imports=ranked((link.target for link in reader.outgoing(key, imports)) for key in keys),
        imported_by=ranked((link.source for link in reader.incoming(key, imports)) for key in keys),
        callers=_main(reader, into.sites, "source"),
        callees=_main(reader, callees, "target"),
        references=_main(reader, calls.listed(dispatch, uses), "source"),
        possible=into.possible,
        unresolved=into.unresolved,
        source=source,
        semantic=_semantic(reader, inside),
        unparsed=list(dict.fromkeys(into.unparsed + out.unparsed)),
    )


def _semantic(reader: Reader, ids: set[str]) -> list[SemanticEdge]:
    from graphify.store.deep_cache import load_findings

    edges = load_findings(reader.db, {}).edges
    return [edge for edge in edges if edge.source.id in ids or edge.target.id in ids]


def _main(reader: Reader, sites: list[Site], end: str) -> list[Site]:
    """The first site of each neighbour: direct ones first, and then the most used."""
    firsts: dict[int, Site] = {}
    for site in sites:
        firsts.setdefault(reader.key_of(getattr(site, end)), site)
    return sorted(
        (firsts[key] for key in most_used_first(reader, firsts)), key=lambda site: bool(site.via)
    )


def neighbors(reader: Reader, keys: list[int], relations: Collection[str]) -> Neighbors:
    dispatch = Dispatch(reader)
    built = keys + [other for key in keys for other in dispatch.constructors(key)]
    links = [link for key in built for link in reader.incoming(key, relations)]
    incoming = calls.listed(dispatch, (Hop(link, link.target) for link in links))
    links = [link for key in keys for link in reader.outgoing(key, relations)]
    outgoing = calls.listed(dispatch, (Hop(link, link.target) for link in links))
    if "contains" in relations:
        for key in keys:
            if (parent := reader.parent(key)) is not None:
                incoming.append(dispatch.site(dispatch.containment(parent, key)))
            children = (dispatch.containment(key, child) for child in reader.children(key))
            outgoing += map(dispatch.site, children)
    lost = unparsed.into(reader, keys) + unparsed.out_of(reader, keys)
    return Neighbors(reader.symbols(keys), incoming, outgoing, list(dict.fromkeys(lost)))


def outline(reader: Reader, paths: list[str]) -> list[Symbol]:
    """Each file, followed by its symbols: all of one file's, or the top-level ones of several."""
    symbols = [symbol for path in paths for symbol in reader.symbols(reader.in_file(path))]
    if len(paths) == 1:
        return symbols
    return [symbol for symbol in symbols if symbol.parent in ("", symbol.path)]


def source_of(root: str, symbols: list[Symbol]) -> str:
    from graphify.discover.text import Unreadable, read_source

    bodies = []
    for symbol in symbols:
        try:
            lines = read_source(root, symbol.path).decode(errors="replace").split("\n")
        except Unreadable as error:
            raise GraphifyError(f"{symbol.path}: {error}") from None
        bodies += lines[max(symbol.line, 1) - 1 : symbol.end_line]
    return "\n".join(bodies)
