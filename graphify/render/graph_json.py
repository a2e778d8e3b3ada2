"""graph.json: NetworkX's node-link format, one node or link a line so that it diffs well."""

from collections.abc import Mapping, Sequence

from msgspec import json

from graphify.analyse.network import FORMAT_VERSION, Link, links_of, nodes_of
from graphify.model.analysis import Analysis
from graphify.model.graph import Snapshot


def render_graph_json(
    snapshot: Snapshot,
    analysis: Analysis,
    semantic_links: Sequence[Link] = (),
    summaries: Mapping[int, str] = {},
) -> bytes:
    names = {community.id: community.name for community in analysis.subsystems}
    communities = [
        {"id": community.id, "parent": community.parent, "name": community.name}
        | ({"summary": summaries[community.id]} if community.id in summaries else {})
        for community in analysis.subsystems + analysis.features
    ]
    return b"".join(
        [
            b'{"format_version":%d,"directed":true,"multigraph":true,' % FORMAT_VERSION,
            b'"graph":{"format_version":%d},\n"communities":[\n' % FORMAT_VERSION,
            _rows(communities),
            b'\n],\n"nodes":[\n',
            _rows(nodes_of(snapshot, analysis.placements, names)),
            b'\n],\n"links":[\n',
            _rows([*links_of(snapshot), *semantic_links]),
            b"\n]}\n",
        ]
    )


def _rows(records: Sequence[object]) -> memoryview:
    # JSON escapes every line break inside a string, so those that remain end records.
    return memoryview(json.Encoder().encode_lines(records).replace(b"\n", b",\n"))[:-2]
