"""Dart: nest the postfix chains that the grammar leaves flat, and find what they imply.

`oven.heat(3)` is parsed as three siblings: `oven`, `.heat` and `(3)`. A node with the property
`postfix` gets what precedes it as a part, and a capture of any link stands for the whole chain.
"""

from itertools import chain
from typing import Final

from tree_sitter import Node

from graphify.extract.binder import Binder
from graphify.extract.dialects.base import Dialect
from graphify.extract.lowering.lowerer import Lowerer
from graphify.extract.matches import Match, Matches, children_of
from graphify.model import expressions as ex
from graphify.model import facts

# The parts that hold a whole expression or type.
_EXPRESSION_PARTS: Final = frozenset(
    {"value", "type", "item", "bound", "receiver", "callee", "object"}
)
_DECLARATOR_LISTS: Final = ("initialized_identifier_list", "static_final_declaration_list")
_BEFORE_NAME: Final = (
    "late", "const_builtin", "final_builtin", "inferred_type", "type_identifier", ".",
    "type_arguments", "nullable_type", "function_type", "record_type",
)  # fmt: skip
_FORMALS: Final = ("constructor_param", "super_formal_parameter")


class Dart(Dialect):
    def rewrite_matches(self, matches: Matches) -> None:
        for match in matches.listed["binding"]:
            _widen_declarator(match)
        _nest_chains(matches)
        _associate_left(matches.listed["implicit"])
        _add_subscripts(matches)

    def finish_binding(self, binder: Binder) -> None:
        """`Oven(this.size) { print(size); }` reads the field: `this.size` declares no local."""
        scopes = binder.scopes
        for match in scopes.matches.listed["parameter"]:
            if (formal := match.part("type")) is not None and formal.type in _FORMALS:
                scopes.scope_at(formal.start_byte).locals.pop(scopes.source.name_in(match), None)

    def finish_lowering(self, lowerer: Lowerer) -> None:
        """`import 'a.dart' show Oven;` names a symbol, though it binds nothing by itself."""
        arena, source = lowerer.arena, lowerer.source
        for match in lowerer.matches.listed["import"]:
            role = facts.EXPORTS_NAME if "reexport" in match.properties else facts.IMPORTS_NAME
            for name in match.parts.get("only", ()):
                module = arena.add(ex.Module(source.specifier(match, match.parts["module"][0]), 0))
                member = arena.add(ex.Member(module, source.spelling(name), ex.AS_ANY))
                lowerer.accesses.add(role, member, name)


def _nest_chains(matches: Matches) -> None:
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


def _associate_left(operations: list[Match]) -> None:
    """The grammar reads `a + b - c` as `a + (b - c)`, though `b` is no receiver."""
    receivers: dict[int, list[Node]] = {}  # for each last operand, by `Node.id`
    for match in sorted(operations, key=lambda each: each.node.start_byte):
        node = match.node
        if node.id in receivers:
            match.parts["object"] = receivers[node.id]
        if (last := children_of(node)[-1]).type == node.type != "unary_expression":
            receivers[last.id] = match.parts["object"]


def _add_subscripts(matches: Matches) -> None:
    """`a[i]` runs `[]`, `a[i] = b` runs `[]=`, and `a[i] += b` runs both."""
    written = {each.node.id for each in matches.listed["write"]}
    for link in matches.by_node["expr"].values():
        if link.form != "index" or "object" not in link.parts:
            continue
        node, names = link.node, ["[]"]
        if node.id in written:
            following = node.next_sibling or (node.parent.next_sibling if node.parent else None)
            names = ["[]="] if following is not None and following.type == "=" else ["[]", "[]="]
        parts = {"object": link.parts["object"]}
        matches.listed["implicit"] += [Match("", node, parts, {"name": each}, 0) for each in names]


def _widen_declarator(match: Match) -> None:
    """The signature of `final int size = a.b` has its type, and no part of its value."""
    listed = match.node.parent
    if listed is None or listed.type not in _DECLARATOR_LISTS:
        return
    if "value" in match.parts:
        match.parts = match.parts | {"body": match.parts["value"]}
    if listed.named_child_count > 1 or listed.parent is None:
        return
    if listed.parent.type == "declaration":
        match.node = listed.parent
        return
    first = listed
    while (before := first.prev_sibling) is not None and before.type in _BEFORE_NAME:
        first = before
    match.parts = match.parts | {"extent": [first]}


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
