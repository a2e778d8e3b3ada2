"""The graph as a pyvis network, for the library's users to restyle and show."""

from typing import Any

import networkx
from pyvis.network import Network


def to_pyvis(graph: "networkx.MultiDiGraph[str]") -> Any:
    """Repository text goes only where it is drawn as text: pyvis would take a tooltip for HTML."""
    network = Network(directed=True, cdn_resources="in_line")
    # `add_node` and `add_edge` search a list of all the nodes every time, so they are not used.
    for id, data in graph.nodes(data=True):
        node = {"id": id, "label": data["label"], "group": data["community"] or 0, "shape": "dot"}
        network.nodes.append(node)
        network.node_ids.append(id)
        network.node_map[id] = node
    for source, target, data in graph.edges(data=True):
        edge = {"from": source, "to": target, "arrows": "to", "title": data["relation"]}
        network.edges.append(edge | {"dashes": data["confidence"] == "AMBIGUOUS"})
    return network
