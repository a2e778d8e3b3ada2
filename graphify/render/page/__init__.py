"""graph.html: the graph, and a program to explore it, in one file that opens from disk.

Invariant: the bytes depend on the snapshot and its analysis alone, not on the folder or the time.
"""

from graphify.model.analysis import Analysis
from graphify.model.graph import Snapshot
from graphify.render.page.data import page_data
from graphify.render.page.document import assemble

__all__ = ["render_page"]


def render_page(snapshot: Snapshot, analysis: Analysis) -> bytes:
    return assemble(page_data(snapshot, analysis))
