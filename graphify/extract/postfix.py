"""Nest the runs that some grammars leave flat, such as `a`, `.b` and `(c)` side by side.

A `postfix` node gets what stands before it as a part. Any other capture of a node in a run then
stands for the whole run.
"""

from itertools import chain
from typing import Final

from tree_sitter import Node

from graphify.extract.grammar import Match, Matches

_WHOLE_PARTS: Final = frozenset({"value", "type", "item", "bound", "receiver", "callee", "object"})


def nest_runs(matches: Matches) -> None:
    found = [each for each in matches.by_node["expr"].values() if "postfix" in each.properties]
    if not found:
        return
    last: dict[int, Node] = {}  # of the run that each node is in
    wrapped: dict[int, Node] = {}  # postfix nodes, by the id of what adds nothing to them
    operands: list[tuple[Match, Node]] = []
    for match in sorted(found, key=lambda each: -each.node.start_byte):
        outer, before = _place(match.node)
        if before is None:
            continue
        operands.append((match, before))
        if outer.start_byte == match.node.start_byte:
            wrapped[outer.id] = match.node
            last[before.id] = last.setdefault(outer.id, match.node)
    tables = (table.values() for table in matches.by_node.values())
    for match in chain(*tables, *matches.listed.values()):
        match.parts = {
            name: _ends(nodes, last) if name in _WHOLE_PARTS else nodes
            for name, nodes in match.parts.items()
        }
    for match, before in operands:
        match.parts[match.properties["postfix"] or "object"] = [wrapped.get(before.id, before)]


def _ends(nodes: list[Node], last: dict[int, Node]) -> list[Node]:
    ends = (last.get(node.id, node) for node in nodes)
    return list({node.id: node for node in ends}.values())


def _place(node: Node) -> tuple[Node, Node | None]:
    """The node or its nearest ancestor that has something before it, and what that is."""
    while True:
        before = node.prev_named_sibling
        while before is not None and before.is_extra:
            before = before.prev_named_sibling
        if before is not None or (parent := node.parent) is None:
            return node, before
        node = parent
