"""GraphML, for Gephi, yEd, Cytoscape and NetworkX."""

import io

import networkx

from graphify.analyse.network import FORMAT_VERSION
from graphify.model.analysis import Analysis
from graphify.model.graph import Snapshot
from graphify.model.semantic import Findings
from graphify.render.exports.records import records_of


def render_graphml(snapshot: Snapshot, analysis: Analysis, findings: Findings) -> bytes:
    nodes, links = records_of(snapshot, analysis, findings)
    graph: networkx.MultiDiGraph[str] = networkx.MultiDiGraph(format_version=FORMAT_VERSION)
    graph.add_nodes_from((str(node.pop("id")), node) for node in nodes)
    for number, link in enumerate(links):
        # The key becomes the edge's id, which GraphML wants unique in the whole file.
        graph.add_edge(str(link.pop("source")), str(link.pop("target")), f"e{number}", **link)
    file = io.BytesIO()
    networkx.write_graphml_xml(graph, file)  # the same bytes with or without lxml
    return file.getvalue()
