"""A file's nodes in the graph, which need no resolution but for their owners."""

from collections.abc import Mapping

from msgspec.structs import replace

from graphify.model.facts import GETTER, PRIVATE, SETTER, SYMBOL, Facts
from graphify.model.graph import Symbol


def symbols_of(path: str, found: Facts, owners: Mapping[int, str]) -> list[Symbol]:
    """`owners` gives the type of each definition that is written outside it."""
    name, lines = path.rpartition("/")[2], max(found.lines, 1)
    symbols = {path: Symbol(path, name, path, "file", path, 1, lines, "", "", found.doc, True)}
    for index, each in enumerate(found.definitions):
        if not each.flags & SYMBOL:
            continue
        id = f"{path}:{each.id}"
        if (first := symbols.get(id)) is not None:  # a further clause, or a property's setter
            symbols[id] = replace(first, end_line=max(first.end_line, each.end_line))
            continue
        around = f"{path}:{found.definitions[each.container].id}" if each.container >= 0 else path
        symbols[id] = Symbol(
            id=id,
            name=each.name,
            qualified_name=each.qualified_name,
            kind="property" if each.flags & (GETTER | SETTER) else each.kind,
            path=path,
            line=each.line,
            end_line=each.end_line,
            parent=owners.get(index, around),
            signature=each.signature,
            doc=each.doc,
            public=not each.flags & PRIVATE,
        )
    return list(symbols.values())
