"""The graph as nodes and links: what graph.json holds, and what NetworkX is given.

Invariant: the order depends on the snapshot alone, and every link's two ends are nodes.
"""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from msgspec import Struct, structs

from graphify.model.analysis import Placement
from graphify.model.graph import AMBIGUOUS, EXTRACTED, FLOW, Snapshot

if TYPE_CHECKING:
    import networkx

FORMAT_VERSION = 1

_EXTERNAL = "external://"  # no path holds two slashes together, so no symbol's id starts like this


class Node(Struct, gc=False):
    id: str
    label: str
    name: str
    qualified_name: str
    kind: str
    language: str
    file_type: str
    role: str
    source_file: str
    line: int
    end_line: int
    source_location: str
    community: int | None
    community_name: str
    feature: int | None


class Link(Struct, gc=False, omit_defaults=True):
    source: str
    target: str
    relation: str
    confidence: str
    weight: int
    source_file: str
    line: int
    source_location: str
    mechanism: str = ""  # of its plainest site; left out if that is plainly written


def fields_of(row: Node | Link) -> dict[str, Any]:
    """As graph.json has them."""
    fields = structs.asdict(row)
    if fields.get("mechanism") == "":
        del fields["mechanism"]
    return fields


def nodes_of(
    snapshot: Snapshot, placements: Mapping[str, Placement], names: Mapping[int, str]
) -> list[Node]:
    files = {file.path: file for file in snapshot.files}
    nodes = []
    for s in snapshot.symbols:
        file, place = files[s.path], placements.get(s.path)
        community, feature = (place.community, place.feature) if place else (None, None)
        label = s.path.rpartition("/")[2] if s.kind == "file" else s.qualified_name
        nodes.append(
            Node(s.id, label, s.name, s.qualified_name, s.kind, file.language, "code", file.role,
                 s.path, s.line, s.end_line, f"L{s.line}", community,
                 names.get(community or 0, ""), feature)
        )  # fmt: skip
    nodes += [
        Node(_EXTERNAL + name, name, name, name, "package", "", "code", "external",
             "", 0, 0, "", None, "", None)
        for name in sorted({site.package for site in snapshot.external_imports})
    ]  # fmt: skip
    return nodes


def links_of(snapshot: Snapshot) -> list[Link]:
    """One link for each source, target and relation: containment, then uses, then packages."""
    known = {symbol.id for symbol in snapshot.symbols}
    contains = [
        Link(s.parent, s.id, "contains", EXTRACTED, 1, s.path, s.line, f"L{s.line}")
        for s in snapshot.symbols
        if s.parent in known
    ]
    links: dict[tuple[str, str, str], Link] = {}
    for edge in snapshot.edges:
        key = edge.source, edge.target, edge.relation
        link = links.get(key)
        # A possible site neither adds to the weight of a certain link nor is shown as its place.
        if link is None or (link.confidence == AMBIGUOUS and edge.confidence != AMBIGUOUS):
            links[key] = Link(*key, edge.confidence, 1, edge.path, edge.line, f"L{edge.line}",
                              edge.mechanism)  # fmt: skip
        elif edge.confidence != AMBIGUOUS or link.confidence == AMBIGUOUS:
            link.weight += 1
            if link.mechanism and edge.mechanism in ("", FLOW):  # both are written out
                link.mechanism = edge.mechanism
            if edge.confidence == EXTRACTED:
                link.confidence = EXTRACTED
    for site in snapshot.external_imports:
        key = site.path, _EXTERNAL + site.package, "imports"
        if key in links:
            links[key].weight += 1
        else:
            links[key] = Link(*key, EXTRACTED, 1, site.path, site.line, f"L{site.line}")
    return contains + list(links.values())


def to_networkx(
    snapshot: Snapshot, placements: Mapping[str, Placement], names: Mapping[int, str]
) -> "networkx.MultiDiGraph[str]":
    """The graph that `networkx.node_link_graph` would read from graph.json."""
    import networkx

    graph: networkx.MultiDiGraph[str] = networkx.MultiDiGraph(format_version=FORMAT_VERSION)
    nodes = map(fields_of, nodes_of(snapshot, placements, names))
    graph.add_nodes_from((node.pop("id"), node) for node in nodes)
    for link in map(fields_of, links_of(snapshot)):
        graph.add_edge(link.pop("source"), link.pop("target"), **link)
    return graph
