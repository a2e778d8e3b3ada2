"""Zig: every file is a struct, and `.name` is a member of the type that its place expects."""

from typing import Final

from tree_sitter import Node

from graphify.extract.binder import Binder
from graphify.extract.dialects.base import Dialect
from graphify.extract.lowering.arena import Arena
from graphify.extract.lowering.lowerer import Lowerer
from graphify.extract.matches import Match, Matches, Parts, children_of
from graphify.model import expressions as ex
from graphify.model import facts

# These pass what is expected of them on to their branches.
_TRANSPARENT: Final = frozenset(
    {
        "anonymous_struct_initializer",
        "catch_expression",
        "comptime_expression",
        "if_expression",
        "initializer_list",
        "parenthesized_expression",
        "switch_expression",
        "try_expression",
    }
)
_FURTHEST: Final = 20  # ancestors that are asked for an expected type


class Zig(Dialect):
    def __init__(self) -> None:
        self._in_arguments: list[Node] = []

    def rewrite_matches(self, matches: Matches) -> None:
        table = matches.by_node["expr"]
        for match in list(table.values()):
            dot = match.part("object") if match.form == "member" else None
            if dot is None or dot.type != ".":
                continue
            expected = _expected_of(match.node)
            if isinstance(expected, Node):
                match.parts = match.parts | {"object": [expected]}
            elif expected is not None:
                table[dot.id] = Match("expected", dot, expected, {}, match.pattern)
                self._in_arguments += [match.node] if expected else []

    def finish_binding(self, binder: Binder) -> None:
        """`const Token = lex.Token;` and `const Self = @This();` are no constants of their own."""
        matches, source = binder.scopes.matches, binder.scopes.source
        for scope in binder.scopes.emitted:
            for name, bindings in scope.members.items():
                site = bindings[0].site
                value = site[0].part("value") if site and "type" not in site[0].parts else None
                if value is not None and (written := matches.of("expr", value)) is not None:
                    is_same = written.form == "member" and source.name_in(written) == name
                    if is_same or written.form == "self":
                        bindings[0].flags |= facts.ALIAS

    def top_level_self_type(self, arena: Arena) -> int:
        """`const Self = @This();` at the top level names the file, whose scope is the first."""
        return arena.add(ex.Namespace(0))

    def finish_lowering(self, lowerer: Lowerer) -> None:
        """The `.low` of `heat(.low)` was first lowered before the call that it depends on."""
        names = {each.end_byte: each for each in self._in_arguments}
        starts = {children_of(each)[-1].start_byte for each in names.values()}
        accesses = lowerer.accesses
        accesses.uses = [each for each in accesses.uses if each[3] not in starts]
        for node in names.values():
            parent = node.parent
            is_called = parent is not None and parent.child_by_field_name("function") == node
            lowerer.lower(node, ex.AS_CALLEE if is_called else ex.AS_VALUE)


def _expected_of(node: Node) -> Node | Parts | None:
    """A type or a value of it, or else the parts of an `@expr.expected`, if either is known."""
    is_key = False
    for _ in range(_FURTHEST):
        if (parent := node.parent) is None:
            break
        kind, first = parent.type, children_of(parent)[0]
        if kind == "call_expression" and node != first:
            return {"of": [parent]}
        if kind == "return_expression":
            return {}
        if kind in ("variable_declaration", "container_field"):
            is_assignment = kind == "variable_declaration" and parent.children[0] == first
            return first if is_assignment and node != first else parent.child_by_field_name("type")
        if kind == "struct_initializer":
            return first
        if kind == "binary_expression" or (kind == "assignment_expression" and node != first):
            return _beside(node, parent)
        if kind == "switch_case" and node != children_of(parent)[-1] and parent.parent:
            return children_of(parent.parent)[0]
        if kind == "initializer_list" and not is_key:
            break  # an element of an array or a tuple
        is_key = kind == "assignment_expression"
        is_subject = kind in ("if_expression", "switch_expression") and node == first
        passes = is_key or kind in _TRANSPARENT or kind in ("call_expression", "switch_case")
        if is_subject or not passes:
            break
        node = parent
    return None


def _beside(node: Node, parent: Node) -> Node | None:
    """`heat == .low`, `heat orelse .low` and `oven.heat = .low`."""
    left, right = parent.child_by_field_name("left"), parent.child_by_field_name("right")
    operator = parent.child_by_field_name("operator")
    if operator is None or operator.type not in ("=", "==", "!=", "orelse"):
        return None
    return left if node == right else right


DIALECT = Zig
