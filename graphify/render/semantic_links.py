"""Semantic edges in the form of graph.json's links."""

from graphify.analyse.network import Link
from graphify.model.graph import AMBIGUOUS
from graphify.model.semantic import SEMANTIC, Findings


class SemanticLink(Link, gc=False, kw_only=True):
    kind: str
    reason: str
    model: str


def semantic_links(findings: Findings) -> list[SemanticLink]:
    """They are ambiguous, so that a reader who keeps only certain links leaves them out."""
    return [
        SemanticLink(e.source.id, e.target.id, SEMANTIC, AMBIGUOUS, 1, e.source.path,
                     e.source.line, f"L{e.source.line}", kind=e.kind, reason=e.reason,
                     model=e.model)
        for e in findings.edges
    ]  # fmt: skip
