"""graph.html: the graph, and a program to explore it, in one file that opens from disk.

Invariant: the bytes depend on the arguments alone, not on the folder or the time.
"""

from typing import TYPE_CHECKING

from graphify.model.analysis import Analysis
from graphify.model.graph import Snapshot
from graphify.render.page.data import Table, page_data
from graphify.render.page.document import assemble

if TYPE_CHECKING:
    from graphify.model.semantic import Findings

__all__ = ["render_page"]


def render_page(
    snapshot: Snapshot, analysis: Analysis, findings: "Findings | None" = None
) -> bytes:
    return assemble(page_data(snapshot, analysis) | _deep_data(snapshot, findings))


def _deep_data(snapshot: Snapshot, findings: "Findings | None") -> Table:
    if findings is None or not (findings.summaries or findings.edges):
        return {}
    rows = {symbol.id: row for row, symbol in enumerate(snapshot.symbols)}
    return {
        "summaries": {str(id): summary for id, summary in sorted(findings.summaries.items())},
        "semantic": [
            {"ends": [rows[e.source.id], rows[e.target.id]], "kind": e.kind, "reason": e.reason}
            for e in findings.edges
        ],
    }
