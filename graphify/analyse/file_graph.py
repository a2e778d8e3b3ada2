"""Reduce a snapshot to the file graph, the one NetworkX graph that all analysis reads.

A node is the path of one of the project's own files. An edge leads from a file to one that it
uses. A *link* is a distinct edge of the snapshot between two symbols, kept as its first site.
Data is no end of a link: its type or file stands for it (`members.py`).

Node attributes:
    file         its `SourceFile`
    symbols      the types and functions that it defines
    size         what it weighs when communities are compared: little, unless it defines something
    inner_links  the links that stay within it
    outside      for each test, vendored or generated file that it is linked with, how many links

Edge attributes:
    links        the links from the one file to the other, in source order
    weight       their number, with inheritance counting thrice
    load_import  the first import that runs at load time, or None

The graph's own attribute `symbols` has every symbol of the snapshot, by id. Its `accesses` are
the reads and writes in its files, which are no links: they count only in rankings.

Invariants: nodes are in path order. Tests, vendored and generated files are no nodes, and an
ambiguous edge is no link, so they shape neither the communities nor the rankings.
"""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Mapping
from typing import Any, TypeAlias, TypeVar

import networkx as nx

from graphify.analyse.members import fold, holders_of_data
from graphify.model.graph import AMBIGUOUS, INHERITANCE, Edge, Snapshot

FileGraph: TypeAlias = "nx.DiGraph[str]"
Block = TypeVar("Block", bound=Hashable)

_INHERITANCE_WEIGHT = 3


def file_graph(snapshot: Snapshot) -> FileGraph:
    symbols = {symbol.id: symbol for symbol in snapshot.symbols}
    holders = holders_of_data(symbols)
    # A tree of nothing but tests is still worth describing.
    own = [file for file in snapshot.files if file.role == "source"] or snapshot.files
    nodes: dict[str, dict[str, Any]] = {
        file.path: {"file": file, "symbols": [], "inner_links": [], "outside": defaultdict(int)}
        for file in own
    }
    for symbol in snapshot.symbols:
        if symbol.parent and symbol.path in nodes and symbol.id not in holders:
            nodes[symbol.path]["symbols"].append(symbol)
    for node in nodes.values():
        node["size"] = 1 + 5 * len(node["symbols"])

    plain, accesses = fold(snapshot.edges, symbols, holders)
    links: defaultdict[tuple[str, str], list[Edge]] = defaultdict(list)
    for link in plain:
        user, used = link.path, symbols[link.target].path
        if user not in nodes:
            if used in nodes:
                nodes[used]["outside"][user] += 1
        elif used not in nodes:
            nodes[user]["outside"][used] += 1
        elif user == used:
            nodes[user]["inner_links"].append(link)
        else:
            links[user, used].append(link)
    load_imports = {
        (site.path, symbols[site.target].path): site
        for site in reversed(snapshot.edges)  # so that the first wins
        if site.relation == "imports" and not site.deferred and site.confidence != AMBIGUOUS
    }

    accesses = [each for each in accesses if each.path in nodes]
    graph: FileGraph = nx.DiGraph(symbols=symbols, accesses=accesses)
    graph.add_nodes_from(nodes.items())
    for pair, found in links.items():
        weight = sum([_INHERITANCE_WEIGHT if e.relation in INHERITANCE else 1 for e in found])
        graph.add_edge(*pair, links=found, weight=weight, load_import=load_imports.get(pair))
    return graph


def quotient(
    edges: Iterable[tuple[str, str, int]], block_of: Mapping[str, Block]
) -> "nx.DiGraph[Block]":
    """A node for each block of files, with the edges' `weight` summed. Those within one are a loop.

    Files in no block are left out. `nx.quotient_graph` tries every pair of blocks: it is quadratic.
    """
    weights: defaultdict[tuple[Block, Block], int] = defaultdict(int)
    for user, used, weight in edges:
        if user in block_of and used in block_of:
            weights[block_of[user], block_of[used]] += weight
    graph: nx.DiGraph[Block] = nx.DiGraph()
    graph.add_nodes_from(dict.fromkeys(block_of.values()))
    graph.add_weighted_edges_from((*pair, weight) for pair, weight in weights.items())
    return graph


def weight_of(graph: "nx.DiGraph[Block]", user: Block, used: Block) -> int:
    """0 if there is no such edge."""
    return graph.get_edge_data(user, used)["weight"] if graph.has_edge(user, used) else 0
