"""How one symbol, site or community reads: as a line of text, and as a JSON record."""

from graphify.ask.answers import Community, Site, UnresolvedCall
from graphify.ask.paging import Json, Row
from graphify.model.graph import DATA_KINDS, Symbol

_LONGEST = 140  # of a signature or a summary, in a list


def count(number: int, noun: str, plural: str = "") -> str:
    return f"{number} {noun if number == 1 else plural or noun + 's'}"


def place(symbol: Symbol) -> str:
    return symbol.path if symbol.kind == "file" else f"{symbol.path}:{symbol.line}"


def address(symbol: Symbol) -> str:
    """A spelling that can be given back as a name. Only its id tells data from code of its name."""
    if symbol.kind == "file" or (symbol.kind in DATA_KINDS and f"#{symbol.kind}" in symbol.id):
        return symbol.id
    return f"{symbol.path}:{symbol.qualified_name}"


def subject(symbols: list[Symbol]) -> str:
    """What was asked about."""
    first = symbols[0]
    if first.kind == "file":
        return first.path
    others = f", {len(symbols)} definitions" if len(symbols) > 1 else ""
    return f"{first.qualified_name} ({place(first)}{others})"


def enclosing(symbol: Symbol) -> str:
    return "(top level)" if symbol.kind == "file" else symbol.qualified_name


def declaration(symbol: Symbol, name: str) -> str:
    """A name with what follows it in the signature, or else with its kind."""
    head, found, rest = symbol.signature.partition(f"{symbol.name}(")
    if found and len(head) < _LONGEST and symbol.kind not in DATA_KINDS:
        return shorten(f"{name}({rest}".rstrip(":{ "))
    return f"{name} [{symbol.kind}]"


def shorten(text: str) -> str:
    return text if len(text) <= _LONGEST else text[: _LONGEST - 3] + "..."


def summary(symbol: Symbol) -> str:
    return f" - {shorten(symbol.doc)}" if symbol.doc else ""


def symbol_record(symbol: Symbol, *, detailed: bool = False) -> Json:
    record: Json = {
        "id": symbol.id,
        "name": symbol.name,
        "qualified_name": symbol.qualified_name,
        "kind": symbol.kind,
        "path": symbol.path,
        "line": symbol.line,
    }
    if detailed:
        record |= {"end_line": symbol.end_line, "signature": symbol.signature, "doc": symbol.doc}
    return record


def symbol_records(symbols: list[Symbol]) -> list[Json]:
    return [symbol_record(symbol) for symbol in symbols]


def symbol_row(symbol: Symbol) -> Row:
    name = "" if symbol.kind == "file" else f" {symbol.qualified_name}"
    return Row([f"{place(symbol)}{name}"], symbol_record(symbol))


def detailed_row(symbol: Symbol) -> Row:
    what = "[file]" if symbol.kind == "file" else declaration(symbol, symbol.qualified_name)
    return Row([f"{place(symbol)} {what}{summary(symbol)}"], symbol_record(symbol, detailed=True))


def site_record(site: Site) -> Json:
    record: Json = {
        "path": site.path,
        "line": site.line,
        "source": site.source.id,
        "target": site.target.id,
        "relation": site.relation,
        "confidence": site.confidence,
        "distance": site.distance,
    }
    record |= {"via": site.via.id} if site.via else {}
    return record | {"mechanism": site.mechanism} if site.mechanism else record


def via(site: Site) -> str:
    """How a site leads to its target, unless it plainly names it."""
    through = f" via {site.via.qualified_name}" if site.via else ""
    return through + (f" ({site.mechanism})" if site.mechanism else "")


def inward_row(site: Site, *, with_target: bool = False, with_verb: bool = False) -> Row:
    """A site seen from its target: where it is, and in what."""
    target = f" {site.relation} {site.target.qualified_name}" if with_target else ""
    target = target or f" {site.relation}" * with_verb
    line = f"{site.path}:{site.line} {enclosing(site.source)}{target}{via(site)}"
    return Row([line], site_record(site))


def outward_row(site: Site, *, with_source: bool = False, verb: str = "->") -> Row:
    """A site seen from its source: where it is, and where it leads."""
    source = f" {enclosing(site.source)}" if with_source else ""
    line = f"{site.path}:{site.line}{source} {verb} {subject([site.target])}{via(site)}"
    return Row([line], site_record(site))


def unresolved_row(call: UnresolvedCall, *, with_name: bool) -> Row:
    name = f" {call.relation} {call.name}" if with_name else ""
    record = {"path": call.path, "line": call.line, "source": call.source.id, "name": call.name}
    record |= {"relation": call.relation} if call.relation != "calls" else {}
    return Row([f"{call.path}:{call.line} {enclosing(call.source)}{name}"], record)


def community_record(community: Community) -> Json:
    return {field: getattr(community, field) for field in community.__struct_fields__}


def community_line(community: Community) -> str:
    sizes = f"{count(community.files, 'file')}, {count(community.symbols, 'symbol')}"
    return f"{community.id} {community.name} ({sizes})"


def community_row(community: Community) -> Row:
    return Row([community_line(community)], community_record(community))
