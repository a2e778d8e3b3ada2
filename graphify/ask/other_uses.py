"""Count what `uses` lists about a symbol beside its calls, for the headings of other answers."""

import posixpath
from collections import Counter
from collections.abc import Iterable

from graphify.ask import mentions
from graphify.ask.answers import Site, UnresolvedCall, UseCounts
from graphify.ask.dispatch import Dispatch, Hop
from graphify.model.graph import INHERITANCE, RELATIONS, TYPE_KINDS
from graphify.store.lookup import Reader

_NOT_CALLS = tuple(sorted(RELATIONS - {"calls", "contains"}))
_COUNTED_AS = {"exports": "imports", **dict.fromkeys(INHERITANCE, "subtypes")}


def count(dispatch: Dispatch, keys: list[int], shown: Iterable[Site | UnresolvedCall]) -> UseCounts:
    """`shown` has the possible and unresolved uses that the answer lists and counts by itself."""
    reader = dispatch.reader
    first = reader.symbol(keys[0])
    file = first.path if first.kind == "file" else None
    asked = reader.with_descendants(keys) if file else keys
    hops = [hop for key in asked for hop in dispatch.into(key, _NOT_CALLS)]
    hops += [Hop(link, key) for key in asked for link in reader.imported(key)]
    hops = [hop for hop in hops if hop.link.path != file]

    def kind(hop: Hop) -> str:
        if hop.link.relation != "references":
            return _COUNTED_AS.get(hop.link.relation, hop.link.relation)
        return "types" if reader.symbol(hop.target).kind in TYPE_KINDS else "values"

    certain = {
        (kind(hop), *hop.link[:3], reader.symbol(hop.target).qualified_name)  # overloads are one
        for hop in hops
        if hop.link.is_certain
    }
    name = _spelled_as(reader, keys[0])
    known = {(each.path, each.line) for each in shown}
    possible = {hop.link[:2] for hop in hops if not hop.link.is_certain} - known
    # In any language: a field's name crosses into a client.
    gaps = {gap[:2] for gap in reader.access_gaps_named(name) + reader.gaps_named(name)}
    if file:  # the graph accounts for no line by a file's name
        hops += [hop for key in asked for hop in dispatch.into(key)]
        used = {hop.link[:2] for hop in hops}
        mentioned = sum((each.path, each.line) not in used for each in mentions.find(reader, name))
    else:
        mentioned = mentions.count(reader, name)
    return UseCounts(
        **Counter(each[0] for each in certain),
        possible=len(possible),
        unresolved=len(gaps - known - possible),
        mentions=mentioned,
    )


def _spelled_as(reader: Reader, key: int) -> str:
    """A constructor goes by its type's name, and a file by its own without the extension."""
    symbol, parent = reader.symbol(key), reader.parent(key)
    if symbol.kind == "constructor" and parent is not None:
        return reader.symbol(parent).name
    return posixpath.splitext(symbol.name)[0] if symbol.kind == "file" else symbol.name
