"""Find the code of each field, constant and variable, for its fingerprint.

Invariant: what several names share, as `int` is in `int a = 1, b = 2`, is the code of each, and
what one of them has alone is no code of the others.
"""

import re
from collections import Counter
from typing import Final, NamedTuple

from tree_sitter import Node

from graphify.extract.data import Site
from graphify.extract.scope_tree import ScopeTree
from graphify.extract.tokens import TUPLES

# Nodes that add a keyword, a type or modifiers to the bindings in them.
_DECLARATION: Final = re.compile(
    r"declarat(ion|or)$|assignments?$|_spec$|^(export|expression|assignment)_statement$"
    r"|(identifier|variable|final_declaration)_list$|^list_of_"
)


class Extent(NamedTuple):
    definition: int
    name: Node
    own: list[Node]
    declaration: Node  # holds the name, and perhaps those of others
    start: int  # of the declaration. Dart: a file's `int a = 1` has its type in a node before it
    position: int  # among the names that take one value apart, as in `a, b = pair()`; or 0
    is_borrowed: bool  # is it a function's code too? Python: `self.size = 1`


def extents(sites: list[Site], scopes: ScopeTree) -> list[Extent]:
    sites = sorted(sites, key=lambda site: site.name.start_byte)
    bindings = [_binding(site) for site in sites]
    sharers = Counter(node.id for node, _ in bindings)
    takers = Counter(value.id for _, value in bindings if value)
    parameters = {match.node.id for match in scopes.matches.listed["parameter"]}
    taken: Counter[int] = Counter()
    declarations: dict[int, Node] = {}
    found = []
    for site, (node, value) in zip(sites, bindings, strict=True):
        is_chained, position = _is_chained(node), 0
        own = [node if sharers[node.id] == 1 and not is_chained else site.name]
        if value is not None and takers[value.id] > 1:
            taken[value.id] += 1
            position = taken[value.id]
        elif value is not None and not is_chained and value.end_byte > own[0].end_byte:
            declarator = value.parent  # Java: the `b = 2` of `int a = 1, b = 2`
            is_own = declarator is not None and declarator != node and declarator == own[0].parent
            own = [declarator] if declarator and is_own else [*own, value]
        if node.id not in declarations:
            declarations[node.id] = site.match.part("extent") or _declaration(node, scopes)
        is_borrowed = site.is_assigned or node.id in parameters
        whole, type = declarations[node.id], site.match.part("type")
        start = type.start_byte if type and type == whole.prev_sibling else whole.start_byte
        found.append(Extent(site.definition, site.name, own, whole, start, position, is_borrowed))
    return found


def _binding(site: Site) -> tuple[Node, Node | None]:
    """The node that binds a name, and the value that it is given or takes a part of."""
    node = site.match.node
    if node.parent is not None and node.parent.type in TUPLES:
        node = node.parent  # Python: `self.a, self.b = pair()`
    around = node.parent
    if around and around.type == "assignment" and around.child_by_field_name("left") == node:
        return around, around.child_by_field_name("right")
    return site.match.node, site.match.part("value")


def _is_chained(node: Node) -> bool:
    """Python and Ruby: in `A = B = 0`, the value is of both."""
    beside = node.parent, node.child_by_field_name("right")
    return node.type == "assignment" and any(each and each.type == node.type for each in beside)


def _declaration(node: Node, scopes: ScopeTree) -> Node:
    listed = node.parent
    if listed is not None and listed.type == "argument_list" and not node.child_count:
        return listed.parent or listed  # Ruby: `attr_reader :size`
    while (
        (around := node.parent) is not None
        and around.id not in scopes.drafts
        and _DECLARATION.search(around.type)
    ):
        node = around
    return node
