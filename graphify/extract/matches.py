"""What the queries found in one syntax tree.

A pattern's main capture is `@role` or `@role.form`, as in `@expr.call`. Its other captures are
parts (`@callee`), and `#set!` gives it properties. `graphify.syntax.schema` defines them all.
"""

from typing import Final

from tree_sitter import Node

from graphify.syntax.schema import EXCLUSIVE_ROLES, LISTED_ROLES

Parts = dict[str, list[Node]]
Properties = dict[str, str | None]

NAMING_FORMS: Final = frozenset({"name", "member", "path", "qualified", "chain"})  # of `@expr`

# When two matches merge, these parts accumulate. For any other, the later pattern wins.
_REPEATED_PARTS: Final = frozenset(
    {"item", "operand", "piece", "only", "hidden", "bound", "dimensions"}
)


class Match:
    """One node with a main capture, and the parts and properties of its pattern."""

    __slots__ = ("form", "node", "parts", "pattern", "properties")

    def __init__(
        self, form: str, node: Node, parts: Parts, properties: Properties, pattern: int
    ) -> None:
        self.form = form  # "call" for `@expr.call`, and "" for a bare `@expr`
        self.node = node
        self.parts = parts
        self.properties = properties
        self.pattern = pattern  # its index in the query

    def part(self, name: str) -> Node | None:
        return self.parts[name][0] if name in self.parts else None


def merged(matches: list[Match]) -> Match:
    """Several matches of one node as one, given in the order of their patterns."""
    form = ""
    parts: Parts = {}
    properties: Properties = {}
    repeated: dict[str, list[list[Node]]] = {}
    for match in matches:
        form = match.form or form
        parts |= match.parts
        properties |= match.properties
        for name in match.parts.keys() & _REPEATED_PARTS:
            repeated.setdefault(name, []).append(match.parts[name])
    for name, lists in repeated.items():
        if len(lists) > 1:
            nodes = {node.id: node for each in lists for node in each}
            code = [node for node in nodes.values() if not node.is_extra]  # `(_)` matches comments
            parts[name] = sorted(code or nodes.values(), key=lambda node: node.start_byte)
    return Match(form, matches[0].node, parts, properties, matches[-1].pattern)


class Matches:
    """All the matches of one tree, by role."""

    def __init__(self, by_type: dict[str, dict[int, Match]]) -> None:
        self.by_type = by_type  # of patterns that name only node types, by `Node.kind_id`
        self.by_node: dict[str, dict[int, Match]] = {role: {} for role in EXCLUSIVE_ROLES}
        self.listed: dict[str, list[Match]] = {role: [] for role in LISTED_ROLES}
        self.names: list[Node] = []  # the nodes whose type alone gives them a naming form

    def of(self, role: str, node: Node) -> Match | None:
        """A node's one match for an exclusive role."""
        return self.by_node[role].get(node.id) or self.by_type[role].get(node.kind_id)

    def clear(self) -> None:
        for table in self.by_node.values():
            table.clear()
        self.listed.clear()
        self.names.clear()


def in_source_order(matches: list[Match]) -> list[Match]:
    return sorted(matches, key=lambda match: (match.part("name") or match.node).start_byte)


def children_of(node: Node) -> list[Node]:
    """Its named children, without comments."""
    return [child for child in node.named_children if not child.is_extra]


def items_of(match: Match, node: Node) -> list[Node]:
    """Its `@item`s, or the children of its `@items`, or else, with no `@object`, its own."""
    if "item" in match.parts:
        return match.parts["item"]
    if "items" in match.parts:
        return children_of(match.parts["items"][0])
    return [] if "object" in match.parts else children_of(node)


def unwrapped(match: Match, node: Node) -> Node | None:
    """What a wrapper such as `(x)` stands for: its `@value`, or else its first or last child."""
    if nodes := match.parts.get("value"):
        return nodes[0]
    children = children_of(node)
    return children[-1 if "last" in match.properties else 0] if children else None
