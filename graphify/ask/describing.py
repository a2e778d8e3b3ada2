"""One symbol with its neighbours, and the outline of files."""

from collections.abc import Collection, Iterable

from graphify.ask import calls, overview, unparsed
from graphify.ask.answers import Explanation, Neighbors, Site
from graphify.ask.dispatch import Dispatch, Hop, without_twins
from graphify.ask.finding import most_used_first
from graphify.model.graph import ACCESSES, Symbol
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
    accesses = [
        Hop(link, link.target)
        for key in keys
        for link in reader.outgoing(key, ACCESSES)
        if link.is_certain and reader.is_data(link.target)
    ]
    if len(inside) > len(keys):  # what goes on among its own members says little about it
        callees = [site for site in callees if site.target.id not in inside]
        accesses = [hop for hop in accesses if reader.symbol(hop.target).id not in inside]

    def accessors(relation: str) -> list[Site]:
        hops = (hop for key in keys for hop in dispatch.into(key, (relation,)))
        return calls.listed(dispatch, (hop for hop in hops if hop.link.is_certain))

    reads, writes = accessors("reads"), accessors("writes")
    accessed = {(site.path, site.line) for site in reads + writes}
    callers = [site for site in into.sites if (site.path, site.line) not in accessed]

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
        imported_by=ranked(
            (link.source for link in reader.incoming(key, imports) + reader.imported(key))
            for key in keys
        ),
        callers=_main(reader, callers, "source"),
        callees=_main(reader, callees, "target"),
        references=_main(reader, calls.listed(dispatch, uses), "source"),
        possible=into.possible,
        unresolved=into.unresolved,
        source=source,
        semantic=_semantic(reader, inside),
        unparsed=list(dict.fromkeys(into.unparsed + out.unparsed)),
        readers=_main(reader, reads, "source"),
        writers=_main(reader, writes, "source"),
        accesses=_main(reader, _writes_first(calls.listed(dispatch, accesses)), "target"),
        other_uses=into.other_uses,
        runs_implicitly=into.runs_implicitly,
        entry_points=into.entry_points,
        decorators=_decorators(reader, reader.symbols(keys)),
    )


def _decorators(reader: Reader, symbols: list[Symbol]) -> list[str]:
    from graphify.store.reader import facts_of

    found = [
        decorator.spelling
        for path in dict.fromkeys(each.path for each in symbols if each.kind != "file")
        for definition in facts_of(reader.db, path).definitions
        if any(each.id == f"{path}:{definition.id}" for each in symbols)
        for decorator in definition.decorators
    ]
    return list(dict.fromkeys(found))


def _writes_first(sites: list[Site]) -> list[Site]:
    """So that what a function both reads and writes is listed as written."""
    return sorted(sites, key=lambda site: site.relation != "writes")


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
    incoming = calls.listed(dispatch, without_twins(Hop(link, link.target) for link in links))
    links = [link for key in keys for link in reader.outgoing(key, relations)]
    outgoing = calls.listed(dispatch, without_twins(Hop(link, link.target) for link in links))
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
    from graphify.syntax.soft_breaks import unfolded

    bodies = []
    for symbol in symbols:
        try:
            lines = read_source(root, symbol.path).decode(errors="replace").split("\n")
        except Unreadable as error:
            raise GraphifyError(f"{symbol.path}: {error}") from None
        bodies += lines[max(symbol.line, 1) - 1 : symbol.end_line]
    return unfolded("\n".join(bodies).encode()).decode()
