"""Fold data into what holds it, for all that clusters, ranks or summarises code.

Invariant: a field, constant or variant counts for its type, or else for its file. However many of
them a function touches, that is one use of their holder.
"""

from collections.abc import Mapping
from typing import NamedTuple

from msgspec.structs import replace

from graphify.model.graph import ACCESSES, AMBIGUOUS, DATA_KINDS, FLOW, IMPLICIT, Edge, Symbol

_DEEPEST = 50  # data in data, as a Rust variant's field; a bound, in case parents form a loop


def is_accessor_call(site: Edge, target: Symbol) -> bool:
    """Is it the call that goes with a read or write of a property? A picture needs only one."""
    return site.mechanism == IMPLICIT and site.relation == "calls" and target.kind == "property"


def holders_of_data(symbols: Mapping[str, Symbol]) -> dict[str, str]:
    """By the id of each data symbol, that of the nearest type, function or file around it."""
    holders = {}
    for id, symbol in symbols.items():
        if symbol.kind in DATA_KINDS:
            holder = symbols.get(symbol.parent)
            for _ in range(_DEEPEST):
                if holder is None or holder.kind not in DATA_KINDS:
                    break
                holder = symbols.get(holder.parent)
            is_code = holder is not None and holder.kind not in DATA_KINDS
            holders[id] = holder.id if holder is not None and is_code else symbol.path
    return holders


class Links(NamedTuple):
    """The first certain site of each source, target and relation, with no data at either end."""

    plain: list[Edge]
    accesses: list[Edge]  # one for all that a symbol reads or writes of a holder, or of a property


def fold(sites: list[Edge], symbols: Mapping[str, Symbol], holders: Mapping[str, str]) -> Links:
    plain: dict[tuple[str, str, str], Edge] = {}
    accesses: dict[tuple[str, str], Edge] = {}
    for site in sites:
        # Code that is handed a callback does not depend on it, so flow would turn layers around.
        if site.confidence == AMBIGUOUS or site.mechanism == FLOW:
            continue
        source, target = holders.get(site.source, site.source), site.target
        # Rust: `Heat::Low(3)` constructs the enum. Any other use of data is an access.
        if site.relation in ACCESSES or (target in holders and symbols[target].kind != "variant"):
            ends = source, holders.get(target, target)
            if ends not in accesses:
                accesses[ends] = replace(site, source=source, target=ends[1], relation="reads")
        elif not (site.mechanism and is_accessor_call(site, symbols[target])):
            key = source, holders.get(target, target), site.relation
            if key not in plain:
                is_folded = source is not site.source or key[1] is not target
                plain[key] = replace(site, source=source, target=key[1]) if is_folded else site
    return Links(list(plain.values()), list(accesses.values()))
