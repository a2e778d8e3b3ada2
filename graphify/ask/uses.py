"""Every use of a name, and every other line that spells it.

Invariant: each line of the project's text files that spells the name is in some list of the answer:
as a definition, a use, a possible or unresolved one, another symbol's, or a mention. What could not
be searched is named.
"""

import posixpath
from collections.abc import Iterable

from msgspec import Struct

from graphify.ask import mentions, unparsed
from graphify.ask.answers import NotFound, Site, Unparsed, UnresolvedCall
from graphify.ask.dispatch import Dispatch, Hop
from graphify.ask.excerpts import Folder, described, keep_exact
from graphify.ask.mentions import Mention
from graphify.ask.naming import QUALIFIED, Namer
from graphify.discover.file_types import file_type
from graphify.model.graph import ACCESSES, AMBIGUOUS, FLOW, IMPLICIT, RELATIONS, Skipped, Symbol
from graphify.store import mentions as lines
from graphify.store import words
from graphify.store.lookup import Reader

MANY = 20  # definitions; beyond this a use is listed only under the one that it names

_MOST_NEAR = 8
_USES = tuple(sorted(RELATIONS - {"contains"}))


class Used(Struct, frozen=True):
    """One definition of a name, and its uses."""

    symbols: list[Symbol]  # one, or the overloads of a function
    sites: list[Site]  # of any relation, and also "imports" and "exports" of it by name
    possible: list[Site]
    overrides: list[Symbol]  # a use of one of these may reach it


class OtherUse(Struct, frozen=True, gc=False):
    """A line that spells the name, and defines or uses a symbol that was not asked about."""

    path: str
    line: int
    target: Symbol
    relation: str  # or "defines"


class Uses(Struct, frozen=True):
    """All that the project does with a name."""

    name: str  # what the text files were searched for; "" for an operator or a number
    definitions: list[Used]  # the most used first; none if the name is no symbol's
    unresolved: list[UnresolvedCall]  # calls, reads and writes
    mentions: list[Mention]  # those that a program may depend on first
    others: list[OtherUse]
    unsearched: list[Skipped]  # files and folders
    unparsed: list[Unparsed]
    near: list[Symbol]  # for a name that is no symbol's, those that are spelled much like it


def uses(reader: Reader, namer: Namer, text: str, folder: Folder) -> Uses:
    text = text.strip()
    try:
        groups = _meanings(reader, namer, text)
    except NotFound as error:
        if not text:
            raise
        return _of_no_symbol(reader, text.removesuffix("()"), folder, error)
    name, generated = namer.generated(text)
    groups = [each for each in groups if each[0] not in generated]
    name = _name_of(reader.symbol(groups[0][0])) if groups else name
    return _gather(reader, groups, name, folder, [], generated)


def _of_no_symbol(reader: Reader, text: str, folder: Folder, error: NotFound) -> Uses:
    # `Order.total` may be gone, while `order.total` is still written.
    qualified = QUALIFIED.fullmatch(text)
    for name in [text, qualified[1]] if qualified else [text]:
        answer = _gather(reader, [], name, folder, error.candidates, {})
        if answer.mentions or answer.others or answer.unresolved:
            return answer
    if not answer.name:
        searched = "text is not searched for an operator or a number"
    elif answer.unsearched:
        searched = f"no text file spells it (not searched: {mentions.gaps(answer.unsearched)})"
    else:
        searched = "no text file spells it"
    raise NotFound(f"{error}, and {searched}", error.candidates, error.unparsed)


def _meanings(reader: Reader, namer: Namer, text: str) -> list[list[int]]:
    """The definitions that a text means. `SECRET_KEY`, if it is spelled, is not `secret_key`."""
    groups = namer.meanings(text)
    first = reader.symbol(groups[0][0])
    typed = text.removesuffix("()")[-len(first.name) :]
    if typed != first.name and typed.lower() == first.name.lower():
        is_own_name = not file_type(first.path, b"").ignores_case
        if is_own_name and lines.spelled(reader.db, words.spelling_of(typed), most=1):
            near = reader.symbols(group[0] for group in groups[:_MOST_NEAR])
            raise NotFound(f"nothing is called {text}", near)
    return groups


def _name_of(symbol: Symbol) -> str:
    """A file goes by its name with no extension: `"shop.orders"`, `<BaseDialog>`."""
    return posixpath.splitext(symbol.name)[0] if symbol.kind == "file" else symbol.name


def _gather(
    reader: Reader, groups: list[list[int]], name: str, folder: Folder, near: list[Symbol],
    generated: dict[int, set[tuple[str, int]]],
) -> Uses:  # fmt: skip
    """`generated` has the symbols that a framework gives this name too, and where it is used."""
    dispatch = Dispatch(reader)
    definitions = _definitions(dispatch, groups)
    for key, places in generated.items():
        hops = [Hop(link, key) for link in reader.incoming(key) if link[:2] in places]
        definitions.append(_used(dispatch, [key], hops))
    spelling = words.spelling_of(name)
    files = lines.spelled(reader.db, spelling)
    if not words.is_exact(spelling):
        keep_exact(files, spelling, folder)
    rest = {file.path: file.lines for file in files}

    def take(path: str, line: int) -> bool:
        return path in rest and rest[path].pop(line, None) is not None

    for each in definitions:
        for symbol in each.symbols:
            if symbol.kind != "file":
                take(symbol.path, symbol.line)
        for site in *each.sites, *each.possible:
            take(site.path, site.line)
    unresolved = _unresolved(reader, spelling or name, definitions)
    for call in unresolved:
        take(call.path, call.line)
    others = []
    if any(rest.values()):
        paths = {file.file: file.path for file in files}
        asked = (reader.key_of(symbol) for each in definitions for symbol in each.symbols)
        for file, line, key, relation in sorted(lines.known(reader.db, spelling, but=asked)):
            if take(path := paths.get(file, ""), line):
                others.append(OtherUse(path, line, reader.symbol(key), relation))
    return Uses(
        spelling,
        definitions,
        unresolved,
        described(reader, mentions.listed(files), spelling, folder),
        sorted(others, key=lambda other: (other.path, other.line)),
        mentions.unsearched(reader),
        unparsed.into(reader, [group[0] for group in groups]),
        near,
    )


def _definitions(dispatch: Dispatch, groups: list[list[int]]) -> list[Used]:
    reader = dispatch.reader
    is_many = len(groups) > MANY
    if is_many:
        # A thousand overrides would each repeat their base's uses, so the base is added instead.
        groups, seen = list(groups), {key for group in groups for key in group}
        for group in groups:
            for base in {base for key in group for base in dispatch.overridden(key)} - seen:
                seen.add(base)
                groups.append([base])
    hops = [_hops(dispatch, group, is_direct=is_many) for group in groups]
    reader.load(hop.link.source for each in hops for hop in each)
    found = [_used(dispatch, *each) for each in zip(groups, hops, strict=True)]

    def order(each: Used) -> tuple[object, ...]:
        key = reader.key_of(each.symbols[0])
        return reader.role(key) != "source", -len(each.sites), reader.place(key)

    return sorted(found, key=order)


def _hops(dispatch: Dispatch, keys: list[int], *, is_direct: bool) -> list[Hop]:
    """A type is used by constructing it too, and a file by using what it holds from outside."""
    reader = dispatch.reader
    first = reader.symbol(keys[0])
    file = first.path if first.kind == "file" else None
    asked = reader.with_descendants(keys) if file else keys
    hops = [Hop(link, key) for key in asked for link in reader.imported(key)]
    for key in asked:
        if is_direct:
            hops += [Hop(link, key) for link in reader.incoming(key)]
        else:
            hops += dispatch.into(key, _USES)
    for key in () if file else keys:
        for constructor in dispatch.constructors(key):
            links = reader.incoming(constructor)
            hops += [Hop(link, constructor) for link in links if link.relation != "overrides"]
    return [hop for hop in hops if hop.link.path != file]


def _used(dispatch: Dispatch, keys: list[int], hops: list[Hop]) -> Used:
    reader, sites = dispatch.reader, _sites(dispatch, hops)
    certain = [site for site in sites if site.confidence != AMBIGUOUS]
    possible = [site for site in sites if site.confidence == AMBIGUOUS]
    bases = dict.fromkeys(base for key in keys for base in dispatch.overridden(key))
    return Used(reader.symbols(keys), certain, possible, reader.symbols(bases))


def _sites(dispatch: Dispatch, hops: list[Hop]) -> list[Site]:
    """Direct before dispatched, and source before tests. A line's use of overloads is one."""
    reader = dispatch.reader
    by_place: dict[tuple[bool, bool, str, int, str, str, int], Site] = {}
    for hop in hops:
        site = dispatch.site(hop)
        rank = site.via is not None, reader.role(hop.link.source) != "source"
        place = site.path, site.line, site.target.qualified_name, site.relation, hop.link.source
        by_place.setdefault(rank + place, site)
    # Reading a property also calls it, which is no second use.
    return [
        site
        for place, site in sorted(by_place.items())
        if not (site.mechanism == IMPLICIT and site.relation == "calls")
        or not any((*place[:5], access, place[6]) in by_place for access in ACCESSES)
    ]


def _unresolved(reader: Reader, name: str, definitions: Iterable[Used]) -> list[UnresolvedCall]:
    """In any language, since a field's name crosses into a client. Guesses are listed already."""
    guessed = {
        (site.path, site.line)
        for each in definitions
        for site in (*each.possible, *each.sites)
        if site.confidence == AMBIGUOUS or site.mechanism == FLOW
    }
    found = list(lines.unresolved(reader.db, name))
    reader.load(source for _, _, source, _, _ in found)
    return [
        UnresolvedCall(reader.symbol(source), called, path, line, relation)
        for path, line, source, relation, called in found
        if (path, line) not in guessed
    ]
