"""The members that a type has from its ancestors."""

from graphify.ask.dispatch import Dispatch


def named(dispatch: Dispatch, heir: int, name: str) -> list[int]:
    """What `heir.name` means, if the type does not declare it. It may be both code and data."""
    reader = dispatch.reader
    ancestors = set(dispatch.ancestors(heir))
    declared: dict[int, list[int]] = {}
    for key in reader.named(name) if ancestors else ():
        if (owner := reader.parent(key)) in ancestors:
            declared.setdefault(owner, []).append(key)
    hidden = {above for owner in declared for above in dispatch.ancestors(owner)}
    owners = [owner for owner in declared if owner not in hidden]
    if len(owners) > 1:
        owners = _first_in_mro(dispatch, heir, owners)
    return [key for owner in owners for key in declared[owner]]


def _first_in_mro(dispatch: Dispatch, heir: int, owners: list[int]) -> list[int]:
    """Edges do not say which of two bases comes first, so the resolver is loaded and asked."""
    from graphify.resolve import Resolver
    from graphify.store.reader import IndexReader

    reader = dispatch.reader
    by_id = {reader.symbol(owner).id: owner for owner in owners}
    order = Resolver(IndexReader(reader.db)).ancestors(reader.symbol(heir))
    return [by_id[id] for id in order if id in by_id][:1] or owners
