"""What a change to a symbol or a file can reach."""

from collections.abc import Collection, Iterable

from graphify.ask import unparsed
from graphify.ask.answers import Impact, Site
from graphify.ask.calls import listed
from graphify.ask.dispatch import Dispatch, Hop
from graphify.model.graph import RELATIONS
from graphify.store.lookup import Reader

FOLLOWED = tuple(sorted(RELATIONS - {"contains"}))


def affected(reader: Reader, keys: list[int], depth: int, relations: Collection[str]) -> Impact:
    """Walk edges backwards from a symbol and all that it holds."""
    dispatch = Dispatch(reader)
    changed = reader.with_descendants(keys)
    seen = set(changed)

    def users(frontier: Iterable[int]) -> list[Hop]:
        hops = (hop for key in frontier for hop in dispatch.into(key, relations))
        return [hop for hop in hops if hop.link.source not in seen]

    hops, followed = users(changed), list(changed)
    possible = [hop for hop in hops if not hop.link.is_certain]
    reached: list[Site] = []
    tests: list[Site] = []
    for distance in range(1, depth + 1):
        firsts = _first_sites(reader, hops)
        if not firsts:
            break
        seen.update(firsts)
        for into, wanted in (reached, False), (tests, True):
            chosen = (hop for key, hop in firsts.items() if (reader.role(key) == "test") == wanted)
            into += listed(dispatch, chosen, distance)
        hops = users(firsts)
        followed += firsts if distance < depth else ()

    inside = {reader.symbol(key).id for key in changed}
    unresolved = dispatch.unresolved_into(changed) if "calls" in relations else []
    subject = reader.symbol(keys[0])
    file = subject.path if subject.kind == "file" else None
    return Impact(
        reader.symbols(keys),
        reached,
        tests,
        listed(dispatch, possible),
        [call for call in unresolved if call.source.id not in inside],
        depth,
        goes_further=any(hop.link.is_certain for hop in hops),
        unparsed=[place for place in unparsed.into(reader, followed) if place.path != file],
    )


def _first_sites(reader: Reader, hops: list[Hop]) -> dict[int, Hop]:
    """For each symbol that certainly uses something reached, its plainest site."""
    firsts: dict[int, Hop] = {}
    for hop in sorted(hops, key=lambda h: (not h.is_direct, h.link[:6], reader.place(h.target))):
        if hop.link.is_certain:
            firsts.setdefault(hop.link.source, hop)
    return firsts
