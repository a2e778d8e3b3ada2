"""Lay out the symbols of files, and the members of a type.

In text, a run of data is folded into a few lines, so that fields do not bury the methods, and the
keys of a constant's literal are only counted. JSON has a record for each symbol.
"""

from collections import Counter
from itertools import groupby
from typing import NamedTuple

from graphify.ask import rows
from graphify.ask.paging import Document, Row, Section
from graphify.ask.rows import count
from graphify.model.graph import DATA_KINDS, Symbol

_SHORTEST_RUN = 4
_WIDTH = 100


class _Entry(NamedTuple):
    symbol: Symbol
    row: Row
    indent: str = ""
    label: str = ""  # how it reads in a run; "" if it needs a line of its own


def outline(symbols: list[Symbol]) -> Document:
    files = [symbol for symbol in symbols if symbol.kind == "file"]
    filled = {symbol.path for symbol in symbols if symbol.kind != "file"}
    levels: dict[str, int] = {}
    data = {symbol.id for symbol in symbols if symbol.kind in DATA_KINDS}
    holds_code = {symbol.parent for symbol in symbols if symbol.id not in data}
    keys = {s.id: s.parent for s in symbols if s.id in data and s.parent in data}
    keys = {id: parent for id, parent in keys.items() if id not in holds_code}
    key_counts = Counter(keys.values())
    entries = []
    for symbol in symbols:
        record = rows.symbol_record(symbol, detailed=True) | {"parent": symbol.parent}
        if symbol.kind == "file":
            levels = {symbol.id: 0}
            entries += [] if symbol.path in filled else [_Entry(symbol, Row([symbol.path], record))]
            continue
        level = levels[symbol.id] = levels.get(symbol.parent, 0) + 1
        name = symbol.name if symbol.parent in levels else symbol.qualified_name
        indent, summary = "  " * level, rows.summary(symbol) if level == 1 else ""
        if symbol.id in key_counts:
            name += f" ({count(key_counts[symbol.id], 'key')})"
        line = f"{indent}{symbol.line} {rows.declaration(symbol, name)}{summary}"
        row = Row([] if symbol.id in keys else [line], record, under=symbol.path)
        label = "" if summary else f"{symbol.line} {name}"
        entries.append(_Entry(symbol, row, indent, label))
    noun = "symbol" if len(files) == 1 else "top-level symbol"
    heading = f"{count(len(symbols) - len(files), noun)} in {count(len(files), 'file')}"
    return Document([heading], {}, [_section("symbols", "", entries)])


def members(symbols: list[Symbol], path: str, most: int | None) -> Section:
    """Up to `most` of the code, and as many of the data. Those in `path` need no path."""
    entries, seen = [], Counter[bool]()
    for symbol in symbols:
        seen[is_data := symbol.kind in DATA_KINDS] += 1
        if most is None or seen[is_data] <= most:
            at = str(symbol.line) if symbol.path == path else rows.place(symbol)
            row = Row([f"{at} {rows.declaration(symbol, symbol.name)}"], rows.symbol_record(symbol))
            entries.append(_Entry(symbol, row, label=f"{at} {symbol.name}"))
    unlisted = len(symbols) - len(entries)
    title = f"Members, {len(entries)} of {len(symbols)}:" if unlisted else "Members:"
    return _section("members", title, entries, unlisted)


def _section(key: str, title: str, entries: list[_Entry], unlisted: int = 0) -> Section:
    def run_of(entry: _Entry) -> tuple[str, str] | None:
        symbol = entry.symbol
        return (symbol.parent, symbol.kind) if entry.label and symbol.kind in DATA_KINDS else None

    folded: list[Row] = []
    for run, group in groupby((entry for entry in entries if entry.row.lines), run_of):
        alike = list(group)
        folded += _fold(alike) if run and len(alike) >= _SHORTEST_RUN else [e.row for e in alike]
    return Section(key, title, [entry.row for entry in entries], unlisted, folded=folded)


def _fold(run: list[_Entry]) -> list[Row]:
    first = run[0]
    lines = [[first.label]]
    for entry in run[1:]:
        if len(", ".join([*lines[-1], entry.label])) > _WIDTH:
            lines.append([])
        lines[-1].append(entry.label)
    texts = (f"{', '.join(each)} [{first.symbol.kind}{'s' * (len(each) > 1)}]" for each in lines)
    return [Row([first.indent + text], None, first.row.under) for text in texts]
