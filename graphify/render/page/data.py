"""Pack the graph for the page, which unpacks it in scripts/model/graph.js.

Tables are columns of numbers. A text is its place in `texts`, and a symbol or file is its row.
"""

from collections.abc import Hashable, Iterable
from typing import Any, Generic, TypeVar

from graphify.analyse.members import is_accessor_call
from graphify.analyse.naming import name_whole
from graphify.model.analysis import Analysis, Community, GodNode
from graphify.model.graph import Snapshot
from graphify.render.page.numbers import NumberWriter

Table = dict[str, Any]
Rows = dict[str, int]
T = TypeVar("T", bound=Hashable)


class _Pool(Generic[T]):
    """Numbers values in order of first appearance, so that each is written once."""

    def __init__(self) -> None:
        self.places: dict[T, int] = {}

    def column(self, values: Iterable[T]) -> list[int]:
        places = self.places
        return [places.setdefault(value, len(places)) for value in values]


def page_data(snapshot: Snapshot, analysis: Analysis) -> Table:
    symbol_rows = {symbol.id: row for row, symbol in enumerate(snapshot.symbols)}
    file_rows = {file.path: row for row, file in enumerate(snapshot.files)}
    texts: _Pool[str] = _Pool()
    return {
        "symbols": _symbols(snapshot, symbol_rows, file_rows, texts),
        "files": _files(snapshot, analysis, symbol_rows, texts),
        "edges": _edges(snapshot, symbol_rows, file_rows),
        "subsystems": [_community(each, symbol_rows) for each in analysis.subsystems],
        "features": [_community(each, symbol_rows) for each in analysis.features],
        "gods": [_god(each, symbol_rows) for each in analysis.god_nodes],
        "utilities": [_god(each, symbol_rows) for each in analysis.utilities],
        "surprises": _surprises(analysis, symbol_rows, file_rows),
        "cycles": [
            {"files": [file_rows[path] for path in c.files], "line": c.line, "tangle": c.tangle}
            for c in analysis.cycles
        ],
        "entries": sorted(
            {file_rows[each.path] for each in analysis.entry_points if each.path in file_rows}
        ),
        "name": _project_name(snapshot, analysis),
        "skipped": len(snapshot.skipped),
        "texts": list(texts.places),
    }


def _project_name(snapshot: Snapshot, analysis: Analysis) -> str:
    """With neither a package nor a folder to name it, the page goes by where it lies."""
    declared = next((p.name for p in analysis.packages if "/" not in p.manifest), "")
    own = [file.path for file in snapshot.files if file.role == "source"]
    return declared or (name_whole(own) if own else "")


def _symbols(snapshot: Snapshot, rows: Rows, file_rows: Rows, texts: _Pool[str]) -> Table:
    symbols, write = snapshot.symbols, NumberWriter()
    return {
        "kind": write.plain(texts.column(s.kind for s in symbols)),
        "name": write.steps(texts.column(s.name for s in symbols)),
        # A qualified name is its prefix, which many share, and then nearly always the name.
        "prefix": write.steps(texts.column(s.qualified_name.removesuffix(s.name) for s in symbols)),
        "whole": [row for row, s in enumerate(symbols) if not s.qualified_name.endswith(s.name)],
        "signature": write.steps(texts.column(s.signature for s in symbols)),
        "doc": write.steps(texts.column(s.doc for s in symbols)),
        "file": write.steps([file_rows[s.path] for s in symbols]),
        "line": write.steps([max(s.line, 1) for s in symbols]),
        "lines": write.plain(s.end_line - s.line + 1 for s in symbols),
        "parent": write.steps([rows.get(s.parent, -1) for s in symbols]),
    }


def _files(snapshot: Snapshot, analysis: Analysis, rows: Rows, texts: _Pool[str]) -> Table:
    files = snapshot.files
    packages: dict[str, set[str]] = {file.path: set() for file in files}
    for external in snapshot.external_imports:
        packages[external.path].add(external.package)
    return {
        "symbol": [rows[f.path] for f in files],
        "language": texts.column(f.language for f in files),
        "role": texts.column(f.role for f in files),
        "feature": [analysis.placements[f.path].feature for f in files],
        "lines": [f.lines for f in files],
        "calls": [f.calls for f in files],
        "unresolved": [f.unresolved for f in files],
        "broken": [int(f.has_errors) for f in files],
        "packages": [texts.column(sorted(packages[f.path])) for f in files],
    }


def _edges(snapshot: Snapshot, rows: Rows, file_rows: Rows) -> Table:
    edges = [
        edge
        for edge in snapshot.edges
        if edge.source in rows and edge.target in rows
        if not (edge.mechanism and is_accessor_call(edge, snapshot.symbols[rows[edge.target]]))
    ]
    kinds: _Pool[tuple[str, str, str]] = _Pool()
    write = NumberWriter()
    return {
        "source": write.steps([rows[e.source] for e in edges]),
        "target": write.steps([rows[e.target] for e in edges]),
        "kind": write.plain(kinds.column((e.relation, e.confidence, e.mechanism) for e in edges)),
        "file": write.steps([file_rows[e.path] for e in edges]),
        "line": write.steps([e.line for e in edges]),
        "kinds": list(kinds.places),
    }


def _community(community: Community, rows: Rows) -> Table:
    return {
        "id": community.id,
        "parent": community.parent,
        "name": community.name,
        "folders": community.folders,
        "keys": [rows[key] for key in community.key_symbols],
    }


def _god(god: GodNode, rows: Rows) -> Table:
    return {
        "symbol": rows[god.id],
        "files": god.files,
        "subsystems": god.communities,
        "subtypes": god.subtypes,
    }


def _surprises(analysis: Analysis, rows: Rows, file_rows: Rows) -> list[Table]:
    return [
        {
            "source": rows[surprise.source],
            "target": rows[surprise.target],
            "relation": surprise.relation,
            "file": file_rows[surprise.path],
            "line": surprise.line,
            "reason": surprise.reason,
        }
        for surprise in analysis.surprises
    ]
