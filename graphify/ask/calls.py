"""Who calls a symbol, and what it calls.

Invariant: what is not certain is listed apart, and is never dropped or followed further.
"""

from collections.abc import Iterable, Iterator
from functools import partial

from graphify.ask import other_uses, unparsed
from graphify.ask.answers import Calls, EntryPoint, Site, UnresolvedCall
from graphify.ask.dispatch import CALLS, CALLS_AND_ACCESSES, Dispatch, Hop
from graphify.ask.protocols import is_protocol_method
from graphify.model.graph import DATA_KINDS, FUNCTION_KINDS
from graphify.store.lookup import Reader

ACCESSED_KINDS = DATA_KINDS | {"property"}  # what is read and written
_REFERENCES = ("references",)


def callers(reader: Reader, keys: list[int], depth: int) -> Calls:
    """A type's callers construct it, and those of data read or write it.

    A file's callers call anything in it from outside, or render it.
    """
    dispatch = Dispatch(reader)
    file = reader.symbol(keys[0]).path if reader.symbol(keys[0]).kind == "file" else None
    if file:
        asked = reader.with_descendants(keys)
    else:
        asked = keys + [other for key in keys for other in dispatch.constructors(key)]

    into = dispatch.into if file else partial(_into, dispatch)
    hops = [hop for key in asked for hop in into(key) if hop.link.path != file]
    hops += dispatch.into(keys[0], _REFERENCES) if file else ()
    # `Child()` may run the constructor of `Base`, but it is no caller of the type `Base`.
    hops = [h for h in hops if h.is_direct or file or h.target in keys]
    possible = [hop for hop in hops if not hop.link.is_certain]
    sites, followed = _follow(dispatch, asked, hops, depth, towards_callers=True)

    functions = [key for key in asked if reader.symbol(key).kind in FUNCTION_KINDS]
    values = [hop for key in functions for hop in dispatch.into(key, _REFERENCES)]
    values = [hop for hop in values if hop.link.path != file]
    possible += [hop for hop in values if not hop.link.is_certain]
    guesses = listed(dispatch, possible)
    unresolved = [call for call in unresolved_uses(dispatch, keys, asked) if call.path != file]
    return Calls(
        reader.symbols(keys),
        sites,
        guesses,
        unresolved,
        listed(dispatch, (hop for hop in values if hop.link.is_certain)),
        [place for place in unparsed.into(reader, followed) if place.path != file],
        other_uses.count(dispatch, keys, [*guesses, *unresolved]),
        is_protocol_method(reader.symbol(keys[0]), reader.family(keys[0])),
        entry_points=entry_points(reader, keys),
    )


def entry_points(reader: Reader, keys: list[int]) -> list[EntryPoint]:
    found = {each for key in keys for each in reader.entry_points(key)}
    return [EntryPoint(*each) for each in sorted(found)]


def _into(dispatch: Dispatch, key: int) -> Iterator[Hop]:
    return dispatch.into(key, CALLS_AND_ACCESSES if dispatch.reader.is_data(key) else CALLS)


def unresolved_uses(dispatch: Dispatch, keys: list[int], held: list[int]) -> list[UnresolvedCall]:
    """The unresolved calls of the code in `held`, or any unresolved use of data or a property."""
    reader = dispatch.reader
    if reader.symbol(keys[0]).kind in ACCESSED_KINDS:
        found = dispatch.unresolved_into(held) + dispatch.unresolved_accesses(keys)
        return sorted(found, key=lambda use: (use.path, use.line))
    return dispatch.unresolved_into([key for key in held if not reader.is_data(key)])


def callees(reader: Reader, keys: list[int], depth: int) -> Calls:
    """The calls anywhere inside a symbol: in a type's methods, or a function's inner ones."""
    dispatch = Dispatch(reader)
    asked = reader.with_descendants(keys)
    hops = [hop for key in asked for hop in dispatch.out_of(key)]
    named = [hop for key in asked for hop in dispatch.out_of(key, _REFERENCES)]
    hops += [hop for hop in named if reader.symbol(hop.target).kind == "file"]  # templates
    possible = [hop for hop in hops if not hop.link.is_certain]
    sites, followed = _follow(dispatch, asked, hops, depth, towards_callers=False)

    values = [hop for hop in named if reader.symbol(hop.target).kind in FUNCTION_KINDS]
    gaps = dispatch.unguessed((gap for key in asked for gap in reader.gaps_in(key)), possible)
    possible += [hop for hop in values if not hop.link.is_certain]
    return Calls(
        reader.symbols(keys),
        sites,
        listed(dispatch, possible),
        dispatch.unresolved(gaps),
        listed(dispatch, (hop for hop in values if hop.link.is_certain)),
        unparsed.out_of(reader, followed),
    )


def _follow(
    dispatch: Dispatch, asked: list[int], hops: list[Hop], depth: int, *, towards_callers: bool
) -> tuple[list[Site], list[int]]:
    """Search breadth first. Returns the certain sites, and the symbols that were expanded."""
    expand = partial(_into, dispatch) if towards_callers else dispatch.out_of
    sites: list[Site] = []
    followed, seen = list(asked), set(asked)
    for distance in range(1, depth + 1):
        hops = [hop for hop in hops if hop.link.is_certain]
        sites += listed(dispatch, hops, distance)
        frontier = {hop.link.source if towards_callers else hop.target for hop in hops} - seen
        seen |= frontier
        if distance == depth or not frontier:
            break
        followed += sorted(frontier, key=dispatch.reader.place)
        hops = [hop for key in frontier for hop in expand(key)]
    return sites, followed


def listed(dispatch: Dispatch, hops: Iterable[Hop], distance: int = 1) -> list[Site]:
    """Sites in reading order: direct before dispatched, source before tests, and each once."""
    reader = dispatch.reader

    def order(hop: Hop) -> tuple[object, ...]:
        link = hop.link
        outside = reader.role(link.source) != "source" or reader.role(hop.target) != "source"
        return not hop.is_direct, outside, link.path, link.line, reader.place(hop.target), link[2:6]

    sites: dict[object, Site] = {}
    for hop in sorted(hops, key=order):
        link, target = hop.link, reader.symbol(hop.target)
        # Overloads that one line may call are one call to whoever reads the list.
        same = link.path, link.line, link.source, link.relation, target.path, target.qualified_name
        if same not in sites:
            sites[same] = dispatch.site(hop, distance)
    return list(sites.values())
