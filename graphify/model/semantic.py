"""What a language model said about the code. It is never mixed into a snapshot or an analysis."""

from typing import Final, Literal

from msgspec import Struct

from graphify.model.graph import Symbol

SEMANTIC: Final = "semantic"  # the relation of every such edge

Kind = Literal["event", "route", "data", "same_idea"]


class SemanticEdge(Struct, frozen=True, gc=False):
    source: Symbol
    target: Symbol
    kind: Kind
    reason: str
    model: str


class Findings(Struct, frozen=True, gc=False):
    summaries: dict[int, str] = {}  # by subsystem
    edges: list[SemanticEdge] = []  # by source, then target
