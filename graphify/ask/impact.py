"""What a change to a symbol or a file can reach."""

from collections.abc import Collection, Iterable

from graphify.ask import other_uses, unparsed
from graphify.ask.answers import Impact, Site
from graphify.ask.calls import ACCESSED_KINDS, entry_points, listed, unresolved_uses
from graphify.ask.dispatch import Dispatch, Hop, without_twins
from graphify.ask.protocols import is_protocol_method
from graphify.model.graph import RELATIONS
from graphify.store.lookup import Reader

FOLLOWED = tuple(sorted(RELATIONS - {"contains"}))


def affected(reader: Reader, keys: list[int], depth: int, relations: Collection[str]) -> Impact:
    """Walk edges backwards from a symbol and all that it holds."""
    dispatch = Dispatch(reader)
    changed = reader.with_descendants(keys)
    seen = set(changed)

    def users(frontier: Iterable[int], built: Iterable[int] = ()) -> list[Hop]:
        hops = [hop for key in frontier for hop in dispatch.into(key, relations)]
        hops += [hop for key in built for hop in dispatch.into(key)]
        return [hop for hop in hops if hop.link.source not in seen]

    hops, followed = users(changed), list(changed)
    possible = listed(dispatch, without_twins(hop for hop in hops if not hop.link.is_certain))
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
        hops = users([*firsts, *_holders(reader, firsts)], _initialised(dispatch, firsts))
        followed += firsts if distance < depth else ()

    inside = {reader.symbol(key).id for key in changed}
    unresolved = unresolved_uses(dispatch, keys, changed)
    if len(changed) > len(keys):
        members = [key for key in changed if reader.symbol(key).kind in ACCESSED_KINDS]
        unresolved += dispatch.unresolved_accesses([key for key in members if key not in keys])
    unresolved = [use for use in unresolved if use.relation in relations]
    unresolved = [use for use in unresolved if use.source.id not in inside]
    subject = reader.symbol(keys[0])
    file = subject.path if subject.kind == "file" else None
    return Impact(
        reader.symbols(keys),
        reached,
        tests,
        possible,
        unresolved,
        depth,
        goes_further=any(hop.link.is_certain for hop in hops),
        unparsed=[place for place in unparsed.into(reader, followed) if place.path != file],
        other_uses=other_uses.count(dispatch, keys, [*possible, *unresolved]),
        runs_implicitly=is_protocol_method(subject, reader.family(keys[0])),
        entry_points=entry_points(reader, keys),
    )


def _holders(reader: Reader, reached: Iterable[int]) -> set[int]:
    """The data that has some of this as a key. JavaScript: `const limits = { rows: load() }`."""
    found: set[int] = set()
    for key in filter(reader.is_data, reached):
        while (owner := reader.parent(key)) is not None and reader.is_data(owner):
            found.add(key := owner)
    return found


def _initialised(dispatch: Dispatch, reached: dict[int, Hop]) -> set[int]:
    """The types and constructors that run a call which was reached in a field's initialiser."""
    reader = dispatch.reader
    owners = {
        owner
        for key, hop in reached.items()
        if hop.link.relation == "calls" and reader.symbol(key).kind == "field"
        if (owner := reader.parent(key)) is not None
    }
    return owners.union(*map(dispatch.constructors, owners))


def _first_sites(reader: Reader, hops: list[Hop]) -> dict[int, Hop]:
    """For each symbol that certainly uses something reached, its plainest site."""
    firsts: dict[int, Hop] = {}
    for hop in sorted(hops, key=lambda h: (not h.is_direct, h.link[:6], reader.place(h.target))):
        if hop.link.is_certain:
            firsts.setdefault(hop.link.source, hop)
    return firsts
