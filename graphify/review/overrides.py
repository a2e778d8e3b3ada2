"""Find the types that a change leaves at odds with their bases.

Invariant: only what held before and no longer holds is raised.
"""

from collections import defaultdict
from collections.abc import Iterator

from graphify.model.facts import OPTIONAL, STATIC, VARIADIC
from graphify.model.graph import FRAMEWORK, FUNCTION_KINDS, INHERITANCE, TYPE_KINDS, Symbol
from graphify.model.modifiers import CHAINED, MUST_OVERRIDE
from graphify.past.changes import Change
from graphify.resolve import Member, Omission
from graphify.review.answers import Dangling, Finding
from graphify.review.comparison import Comparison, Version
from graphify.review.stand_ins import StandIns
from graphify.store.rows import symbol_key

_OVERRIDES = ("overrides",)


def broken_overrides(both: Comparison, stand_ins: StandIns) -> Iterator[Finding]:
    for old in sorted({path for change in both.changes for path in _files_bound_by(both, change)}):
        path = both.later(old)
        if not both.before.has_file(old) or not both.after.has_file(path):
            continue
        had, has = both.before.resolver.contracts(old), both.after.resolver.contracts(path)
        yield from _stranded(both, path, had.members, has.members)
        yield from _unimplemented(both, stand_ins, path, had.omissions, has.omissions)
        for cls, interface in had.satisfied:
            ends = both.now(cls), both.now(interface)
            if ends[0] and ends[1] and (ends[0].id, ends[1].id) not in has.satisfied:
                yield from _unsatisfied(both, ends[0], ends[1])


def unchained(both: Comparison, stand_ins: StandIns) -> Iterator[Finding]:
    """Subclasses that call no constructor of their base, which now needs arguments."""
    after = both.after
    owners = {x.symbol.parent for x in both.changes if x.symbol.kind == "constructor"}
    for base in filter(None, map(after.find, sorted(owners))):
        was, key = both.before.find(both.earlier(base.id)), symbol_key(base.id)
        if was is None or _needs_arguments(both.before, was) or not _needs_arguments(after, base):
            continue
        own = after.dispatch.constructors(key)
        for cls in after.reader.symbols(after.dispatch.subtypes(key)):
            theirs = after.dispatch.constructors(symbol_key(cls.id))
            chain = {key, *own, *theirs}
            for each in after.reader.symbols(theirs) or [cls]:
                calls = after.reader.outgoing(symbol_key(each.id), ["calls"])
                if each.id not in both.by_later_id and chain.isdisjoint(x.target for x in calls):
                    now = after.reader.symbol(own[0]) if own else base
                    is_certain = not any(map(stand_ins.may_get_constructor, (base, cls)))
                    yield Finding(
                        Dangling(each, was, each.path, each.line, "arguments", now), is_certain
                    )


def _needs_arguments(version: Version, cls: Symbol) -> bool:
    """By the constructors in its body: C++ writes default arguments only there."""
    found = version.facts(cls.path).definitions
    own = [x for x in found if x.kind == "constructor" and x.container >= 0]
    own = [
        x for x in own if f"{cls.path}:{found[x.container].id}" == cls.id and not x.flags & STATIC
    ]
    return bool(own) and all(
        each.flags & CHAINED and any(not p.flags & (OPTIONAL | VARIADIC) for p in each.parameters)
        for each in own
    )


def _files_bound_by(both: Comparison, change: Change) -> Iterator[str]:
    """Earlier paths."""
    before, was, now = both.before, change.before, change.after
    if was is not None and was.kind in TYPE_KINDS and now is not None:
        yield was.path
        if "signature" in change.kinds:
            yield from _files_below(before, was)
    owner = before.find(was.parent if was else both.earlier(change.symbol.parent))
    if change.kinds == ["changed"] or owner is None or owner.kind == "file":
        return
    if was is not None:
        yield from (was.path, owner.path)
        yield from _files_overriding(before, was)
    is_required = now is not None and bool(both.after.flags(now) & MUST_OVERRIDE)
    was_override = was is not None and bool(before.dispatch.overridden(symbol_key(was.id)))
    if is_required or was_override or owner.kind in ("interface", "protocol"):
        yield from _files_below(before, owner)


def _files_below(version: Version, cls: Symbol) -> Iterator[str]:
    """Those of its subtypes. An anonymous one is known only by the members that it overrides."""
    for each in cls, *version.subtypes(cls):
        yield each.path
        yield from (link.path for link in version.reader.incoming(symbol_key(each.id), INHERITANCE))
    for member in version.children(cls):
        yield from _files_overriding(version, member)


def _files_overriding(version: Version, member: Symbol) -> Iterator[str]:
    """C++: `override` is written in the class, which may be in another file than the body."""
    for link in version.reader.incoming(symbol_key(member.id), _OVERRIDES):
        yield from (link.path, version.symbol(version.reader.symbol(link.source).parent).path)


def _stranded(
    both: Comparison, path: str, had: list[Member], has: list[Member]
) -> Iterator[Finding]:
    """Members that no longer override what they did, or no longer take its arguments."""
    earlier: dict[tuple[str, str], list[Member]] = defaultdict(list)
    for each in had:
        now = both.now(each.source)
        is_own = now is not None and now.kind not in TYPE_KINDS and now.kind != "file"
        name = now.name if now and is_own and "renamed" in both.kinds(each.source) else each.name
        earlier[both.later(each.source), name].append(each)
    for member in has:
        olds = earlier.get((member.source, member.name), [])
        if (member.bases and member.fits) or not olds or not all(x.bases and x.fits for x in olds):
            continue
        base, source = both.before.find(olds[0].bases[0]), both.after.find(member.source)
        if base is None or source is None:
            continue
        is_certain = _is_broken(both, member, olds[0], base)
        if is_certain is not None:
            dangling = Dangling(source, base, path, member.line, "override", both.now(base.id))
            yield Finding(dangling, is_certain)


def _is_broken(both: Comparison, member: Member, old: Member, base: Symbol) -> bool | None:
    """True if it certainly is, False if it may be, and None if nothing suggests so."""
    if member.bases:
        return member.is_marked or member.is_required
    theirs, ours = set(both.kinds(base.id)) - {"changed"}, set(both.kinds(old.source)) - {"changed"}
    if not member.is_marked:
        return False if theirs and both.now(base.parent) else None
    if member.has_lookalike:  # the types of its parameters may only be spelled differently
        return ("signature" in theirs) != ("signature" in ours)
    is_edited = not {"renamed", "signature"}.isdisjoint(theirs | ours)
    return is_edited or not member.may_be_supplied


def _unimplemented(
    both: Comparison, stand_ins: StandIns, path: str, had: list[Omission], has: list[Omission]
) -> Iterator[Finding]:
    after = both.after
    known = {(both.later(each.source), both.later(each.missing)) for each in had}
    were_abstract = {source for source, _ in known}
    for each in has:
        cls, wanted = after.find(each.source), after.find(each.missing)
        if (
            cls is None
            or wanted is None
            or (cls.id, wanted.id) in known
            or not both.earlier(cls.id)
        ):
            continue
        overriders = after.reader.incoming(symbol_key(wanted.id), _OVERRIDES)
        members = after.reader.symbols([x.source for x in overriders if x.mechanism == FRAMEWORK])
        if any(member.parent == cls.id for member in members):
            continue  # Java: a field does so through its generated getter
        is_certain = each.is_certain and not stand_ins.has_accessor(cls, wanted.name)
        if each.needs_instance and not _is_constructed(after, cls):
            if cls.id in were_abstract or after.subtypes(cls):
                continue
            is_certain = False
        was = both.before.find(both.earlier(wanted.id)) or wanted
        yield Finding(Dangling(cls, was, path, each.line, "unimplemented", wanted), is_certain)


def _is_constructed(version: Version, cls: Symbol) -> bool:
    """Not by a subtype's `super().__init__()`."""
    key, below = symbol_key(cls.id), {each.id for each in version.subtypes(cls)}
    return any(
        link.is_certain and version.reader.symbol(link.source).parent not in below
        for each in (key, *version.dispatch.constructors(key))
        for link in version.reader.incoming(each, ["calls"])
    )


def _unsatisfied(both: Comparison, cls: Symbol, interface: Symbol) -> Iterator[Finding]:
    """Go: a type may fit an interface by chance, so it matters only where the two meet."""
    after = both.after
    implemented = {
        key
        for each in after.children(cls)
        for key in after.dispatch.overridden(symbol_key(each.id))
    }
    edited = {
        symbol.name
        for change in both.changes
        for symbol in (change.before, change.after)
        if symbol and change.kinds != ["changed"] and symbol.kind in FUNCTION_KINDS
    }
    methods = [x for x in after.children(interface) if symbol_key(x.id) not in implemented]
    wanted = next((each for each in methods if each.name in edited), interface)
    was = both.before.find(both.earlier(wanted.id)) or wanted
    is_certain = not _handlers(after, cls).isdisjoint(_handlers(after, interface))
    yield Finding(Dangling(cls, was, cls.path, cls.line, "unimplemented", wanted), is_certain)


def _handlers(version: Version, cls: Symbol) -> set[int]:
    """The code that names a type, or uses a function or field that names it."""
    reader, key = version.reader, symbol_key(cls.id)
    links = reader.incoming(key, ["references", "calls"])
    naming = {each.source for each in links if reader.parent(each.source) != key}
    uses = ["calls", "reads", "writes"]
    return naming | {link.source for each in naming for link in reader.incoming(each, uses)}
