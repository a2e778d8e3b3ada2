"""graph.json's nodes and links as flat records, with only what every format can hold."""

import hashlib
from collections.abc import Callable
from typing import NamedTuple

from graphify.analyse.network import Link, Node, fields_of, links_of, nodes_of
from graphify.model.analysis import Analysis
from graphify.model.graph import Snapshot
from graphify.model.semantic import Findings
from graphify.render.semantic_links import semantic_links
from graphify.system.terminal import printable

Record = dict[str, str | int]
_IDS = ("id", "source", "target")


class Records(NamedTuple):
    nodes: list[Record]
    links: list[Record]


def records_of(
    snapshot: Snapshot,
    analysis: Analysis,
    findings: Findings,
    spell: Callable[[str], str] = printable,
) -> Records:
    """`spell` writes out the characters that a format cannot hold. Nulls are left out."""

    def flatten(row: Node | Link) -> Record:
        record = {name: value for name, value in fields_of(row).items() if value is not None}
        for name, value in record.items():
            if isinstance(value, str) and (spelled := spell(value)) != value:
                # Another id may already be spelled that way.
                mark = f"#{hashlib.sha256(value.encode()).hexdigest()[:8]}" if name in _IDS else ""
                record[name] = spelled + mark
        return record

    names = {community.id: community.name for community in analysis.subsystems}
    return Records(
        [flatten(node) for node in nodes_of(snapshot, analysis.placements, names)],
        [flatten(link) for link in [*links_of(snapshot), *semantic_links(findings)]],
    )
