"""Lay out the uses of a name.

Invariant: the heading counts every list, and says what was not searched, so that no page of the
answer passes for all of it.
"""

from collections import Counter
from collections.abc import Iterable
from itertools import groupby
from operator import attrgetter

from graphify.ask import caveats, mentions, rows
from graphify.ask.answers import Site, UnresolvedCall
from graphify.ask.mentions import Mention
from graphify.ask.paging import Document, Json, LazyRows, Row, Section
from graphify.ask.rows import count
from graphify.ask.uses import OtherUse, Used, Uses
from graphify.model.graph import INHERITANCE, TYPE_KINDS, Symbol

# Each kind of use, in the order of listing: its title, and what one and several are called.
_KINDS = {
    "call": ("Calls", "call", ""),
    "read": ("Reads", "read", ""),
    "write": ("Writes", "write", ""),
    "type": ("Uses as a type", "as a type", "as a type"),
    "subtype": ("Subtypes", "subtype", ""),
    "override": ("Overrides", "override", ""),
    "import": ("Imports", "import", ""),
    "export": ("Exports", "export", ""),
    "value": ("Uses as a value", "as a value", "as a value"),
}
_BY_RELATION = {
    "calls": "call",
    "reads": "read",
    "writes": "write",
    "overrides": "override",
    "imports": "import",
    "exports": "export",
    **dict.fromkeys(INHERITANCE, "subtype"),
}
# Each has a section, and so a share of every page: a common local name cannot hide a template.
_PLACES = {
    "code": "code",
    "template": "templates",
    "configuration": "configuration",
    "string": "strings",
    "generated": "generated files",
}
_MOST_UNSEARCHED = 10


def kind_of(site: Site) -> str:
    return _BY_RELATION.get(site.relation) or (
        "type" if site.target.kind in TYPE_KINDS else "value"
    )


def document(text: str, answer: Uses) -> Document:
    is_one = len(answer.definitions) == 1
    possible = [site for each in answer.definitions for site in each.possible]
    mentioned: dict[str, list[Mention]] = {}
    for kind, group in groupby(answer.mentions, attrgetter("kind")):
        mentioned.setdefault(_PLACES.get(kind, "comments or documents"), []).extend(group)
    fields: Json = {
        "name": answer.name,
        "unsearched": [
            {"path": each.path, "reason": each.reason}
            for each in answer.unsearched[:_MOST_UNSEARCHED]
        ],
        "total_unsearched": len(answer.unsearched),
        "near": [symbol.id for symbol in answer.near],
        **caveats.fields(answer.unparsed),
    }
    sections = _of_one(answer.definitions[0]) if is_one else _of_several(answer.definitions)
    sections += [
        Section(
            "possible",
            "Possible (not certain):",
            LazyRows(possible, lambda site: _site_row(site, with_target=True)),
        ),
        Section(
            "unresolved",
            "Unresolved (target unknown):",
            LazyRows(answer.unresolved, _unresolved_row),
        ),
        Section("mentions", "", []),
        *(
            Section("mentions", f"Mentions in {place}:", LazyRows(each, mentions.row))
            for place, each in mentioned.items()
        ),
        Section("others", "", LazyRows(answer.others, _other_row), is_in_text=False),
    ]
    return Document(_heading(text, answer, len(possible), mentioned), fields, sections)


def _heading(
    text: str, answer: Uses, possible: int, mentioned: dict[str, list[Mention]]
) -> list[str]:
    definitions, subject = answer.definitions, rows.shorten(text.strip())
    parts = [_tally(site for each in definitions for site in each.sites)]
    if len(definitions) == 1:
        subject = rows.subject(definitions[0].symbols)
    elif definitions:
        subject += f" ({len(definitions)} definitions)"
    else:
        parts = ["no symbol has this name"]
        if answer.name != text.strip():
            parts[0] += f", so this is about {rows.shorten(answer.name)}"
    parts += [f"{possible} possible"] * bool(possible)
    parts += [f"{len(answer.unresolved)} unresolved"] * bool(answer.unresolved)
    if answer.name:
        told = count(len(answer.mentions), "mention") if mentioned else "no mentions"
        shares = ", ".join(f"{len(each)} in {place}" for place, each in mentioned.items())
        parts.append(
            f"{told} ({shares})" if len(mentioned) > 1 else " in ".join([told, *mentioned])
        )
    if others := len(answer.others):
        parts.append(f"{count(others, 'line means', 'lines mean')} another symbol")
    heading = [f"Uses of {subject}: {'; '.join(parts)}"]
    if not answer.name:
        heading.append("Not searched: text files, since an operator or a number is no word.")
    elif answer.unsearched:
        heading.append(f"Not searched: {mentions.gaps(answer.unsearched)}")
    if answer.near:
        heading.append(f"Near names: {', '.join(each.qualified_name for each in answer.near[:3])}")
    return heading + caveats.lines(answer.unparsed)


def _tally(sites: Iterable[Site]) -> str:
    counts = Counter(map(kind_of, sites))
    told = (count(counts[kind], *_KINDS[kind][1:]) for kind in _KINDS if kind in counts)
    return ", ".join(told) or "no known uses"


def _by_kind(used: Used) -> dict[str, list[Site]]:
    sites: dict[str, list[Site]] = {kind: [] for kind in _KINDS}
    for site in used.sites:
        sites[kind_of(site)].append(site)
    return sites


def _of_one(used: Used) -> list[Section]:
    is_file = used.symbols[0].kind == "file"

    def row(site: Site) -> Row:
        return _site_row(site, with_target=is_file)

    symbols = [Row([], _symbol_record(symbol, used)) for symbol in used.symbols]
    return [
        Section("symbols", "", symbols, is_in_text=False),
        *(
            Section("uses", f"{_KINDS[kind][0]}:", LazyRows(sites, row))
            for kind, sites in _by_kind(used).items()
        ),
    ]


def _of_several(definitions: list[Used]) -> list[Section]:
    """Each definition has a line with its counts, and then its uses stand under its name."""

    def summary(used: Used) -> Row:
        told = _tally(used.sites) + f"; {len(used.possible)} possible" * bool(used.possible)
        if used.overrides:
            told = told.replace("no known uses", "no direct uses")
            told += f"; may be reached through {used.overrides[0].qualified_name}"
        first = used.symbols[0]
        line = f"{rows.place(first)} {first.qualified_name} [{first.kind}]: {told}"
        return Row([line], _symbol_record(first, used))

    def row(pair: tuple[Used, Site]) -> Row:
        used, site = pair
        plain = _site_row(site, with_target=used.symbols[0].kind == "file")
        under = f"{_KINDS[kind_of(site)][0]} of {rows.subject(used.symbols)}:"
        return Row([f"  {plain.lines[0]}"], plain.record, under)

    overloads = [Row([], _symbol_record(s, each)) for each in definitions for s in each.symbols[1:]]
    sites = [
        (each, site)
        for each in definitions
        if each.sites
        for of_kind in _by_kind(each).values()
        for site in of_kind
    ]
    return [
        Section("symbols", "Definitions, the most used first:", LazyRows(definitions, summary)),
        Section("symbols", "", overloads, is_in_text=False),
        Section("uses", "Uses:", LazyRows(sites, row)),
    ]


def _symbol_record(symbol: Symbol, used: Used) -> Json:
    return rows.symbol_record(symbol) | {"overrides": [base.id for base in used.overrides]}


def _site_row(site: Site, *, with_target: bool) -> Row:
    row = rows.inward_row(site, with_target=with_target)
    return Row(row.lines, rows.site_record(site) | {"kind": kind_of(site)})


def _unresolved_row(call: UnresolvedCall) -> Row:
    place = {"path": call.path, "line": call.line, "source": call.source.id}
    line = f"{call.path}:{call.line} {rows.enclosing(call.source)} {call.relation} {call.name}"
    return Row([line], place | {"name": call.name, "relation": call.relation})


def _other_row(use: OtherUse) -> Row:
    record = {"path": use.path, "line": use.line, "target": use.target.id, "relation": use.relation}
    return Row([], record)
