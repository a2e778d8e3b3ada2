"""Dart: nest the postfix chains that the grammar leaves flat.

`oven.heat(3)` is parsed as three siblings: `oven`, `.heat` and `(3)`. A node with the property
`postfix` gets what precedes it as a part, and a capture of any link stands for the whole chain.
"""

from itertools import chain
from typing import Final

from tree_sitter import Node

from graphify.extract.dialects.base import Dialect
from graphify.extract.matches import Match, Matches

# The parts that hold a whole expression or type.
_EXPRESSION_PARTS: Final = frozenset(
    {"value", "type", "item", "bound", "receiver", "callee", "object"}
)


class Dart(Dialect):
    def rewrite_matches(self, matches: Matches) -> None:
        links = [each for each in matches.by_node["expr"].values() if "postfix" in each.properties]
        if not links:
            return
        chain_end: dict[int, Node] = {}  # for each link, by `Node.id`
        link_in: dict[int, Node] = {}  # for each `selector` node that only wraps one
        operands: list[tuple[Match, Node]] = []
        for match in sorted(links, key=lambda each: -each.node.start_byte):
            wrapper, operand = _with_operand(match.node)
            if operand is None:
                continue
            operands.append((match, operand))
            if wrapper.start_byte == match.node.start_byte:
                link_in[wrapper.id] = match.node
                chain_end[operand.id] = chain_end.setdefault(wrapper.id, match.node)
        tables = (table.values() for table in matches.by_node.values())
        for match in chain(*tables, *matches.listed.values()):
            match.parts = {
                name: _whole_chains(nodes, chain_end) if name in _EXPRESSION_PARTS else nodes
                for name, nodes in match.parts.items()
            }
        for match, operand in operands:
            match.parts[match.properties["postfix"] or ""] = [link_in.get(operand.id, operand)]


def _whole_chains(nodes: list[Node], chain_end: dict[int, Node]) -> list[Node]:
    ends = (chain_end.get(node.id, node) for node in nodes)
    return list({node.id: node for node in ends}.values())


def _with_operand(node: Node) -> tuple[Node, Node | None]:
    """The node or its nearest ancestor that has a previous sibling, and that sibling."""
    while True:
        previous = node.prev_named_sibling
        while previous is not None and previous.is_extra:
            previous = previous.prev_named_sibling
        if previous is not None or (parent := node.parent) is None:
            return node, previous
        node = parent


DIALECT = Dart
