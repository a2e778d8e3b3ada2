"""Swift: argument labels, the types that `.north` and `\\.size` leave out, and operators.

Argument labels are part of a function's name. The grammar ignores the precedence of operators, and
has no node for the pattern of `if case`, so queries cannot say what belongs together there.
"""

from collections.abc import Iterator
from typing import Final

from tree_sitter import Node

from graphify.extract.dialects.base import Dialect
from graphify.extract.lowering.calls import arguments_of
from graphify.extract.lowering.lowerer import Lowerer
from graphify.extract.matches import Match, Matches, children_of
from graphify.languages.swift.policy import KEY_PATH_ROOT
from graphify.model import expressions as ex
from graphify.model import facts

_LOGICAL: Final = ("conjunction_expression", "disjunction_expression")
_COMPARISONS: Final = ("equality_expression", "comparison_expression", "infix_expression")
_BINARY: Final = (
    *_COMPARISONS, "additive_expression", "multiplicative_expression", "bitwise_operation",
)  # fmt: skip
_INFIX: Final = (*_BINARY, "nil_coalescing_expression")
_POSTFIX: Final = ("navigation_expression", "call_expression", "postfix_expression")
_OF_ONE_TYPE: Final = (b"==", b"!=", b"===", b"!==", b"<", b">", b"<=", b">=")
_FURTHEST: Final = 40  # ancestors that are asked for an expected type, and levels of a pattern


class Swift(Dialect):
    def __init__(self) -> None:
        self._deferred: list[Match] = []

    def rewrite_matches(self, matches: Matches) -> None:
        uses = matches.listed["use"]
        self._deferred = [each for each in uses if each.form in ("operator", "cases")]
        uses[:] = [each for each in uses if each.form not in ("operator", "cases")]
        types = _ExpectedTypes(matches)
        for match in list(matches.by_node["expr"].values()):
            node = match.node
            if node.type == "prefix_expression" and node.children[0].type == ".":
                types.give_to_dot(node)
            elif node.type == "key_path_expression":
                types.give_to_key_path(node)
            elif "trim" in match.properties:
                _hide_wrapper(matches, node)

    def finish_lowering(self, lowerer: Lowerer) -> None:
        for match in list(lowerer.matches.by_node["expr"].values()):
            if match.form == "index":
                _call_subscript(lowerer, match)
        for match in self._deferred:
            if match.form == "operator":
                _call_operator(lowerer, match.node)
            else:
                for pattern, subject in _patterns_in(match.node):
                    _read_cases(lowerer, pattern, _matched(lowerer, match.node, subject), 0)

    def parameter_in_id(self, parameter: facts.Parameter) -> str:
        """`heat(to:Int)` and `heat(for:Int)` are two functions."""
        return f"{parameter.label}:{parameter.spelling}"


class _ExpectedTypes:
    """Find a node that lowers to a value of the type that a place expects.

    Where the source spells no such value, a token nearby is given a form and stands for it.
    """

    def __init__(self, matches: Matches) -> None:
        self._matches, self._forms = matches, matches.by_node["expr"]

    def give_to_dot(self, prefix: Node) -> None:
        """The dot of `.north` stands for the type."""
        first, is_misread = prefix.children[-1], False
        while first.type in _INFIX or first.type in _POSTFIX:
            first, is_misread = first.children[0], is_misread or first.type in _INFIX
        if is_misread:  # `.gap + 4` is parsed as `.(gap + 4)`
            self._give(prefix, "inner", "value", prefix.children[-1])
            self._give(first, "member", "object", prefix.children[0])
            self._forms[first.id].parts["name"] = [first]
        if (value := self._of(_with_postfixes(prefix), 0)) is not None:
            self._give(prefix.children[0], "typeof", "value", value)

    def give_to_key_path(self, root: Node) -> None:
        """The `\\` of `\\.size` stands for a value of the type that the key path starts from."""
        path = _with_postfixes(root)
        if children_of(root):
            if path.parent is not None and path.parent.type == "value_argument":
                _leave_untyped(self._matches, path.parent)
        elif (value := self._of(path, 0)) is not None:
            self._give(root, "member", "object", value, name=KEY_PATH_ROOT, no_read="")

    def _give(self, token: Node, form: str, part: str, node: Node, **properties: str) -> Node:
        self._forms[token.id] = Match(form, token, {part: [node]}, dict(properties), 0)
        return token

    def _of(self, node: Node, depth: int) -> Node | None:
        parent = node.parent
        if parent is None or depth > _FURTHEST:
            return None
        kind, before = parent.type, _previous(node)
        if kind == "value_argument":
            return self._of_argument(parent)
        if kind == "attribute" and before is not None and before.type == "(":
            return self._of_attribute(parent, before)
        if kind in _COMPARISONS and _operator(parent).text in _OF_ONE_TYPE:
            return _left_operand(parent) if before is not None else None
        if kind in _LOGICAL or (kind == "ternary_expression" and before is None):
            # `a != .b && c` is parsed as `a != (.b && c)`.
            is_operand = before is None and parent.parent and parent.parent.type in _COMPARISONS
            return self._of(parent, depth + 1) if is_operand else None
        if kind == "nil_coalescing_expression" and before is not None:
            return children_of(parent)[0]
        if kind == "assignment" and before is not None and before.type == "=":
            return children_of(parent.children[0])[0]
        if before is not None and before.type == "=":
            return self._of_initialiser(before)
        if kind in ("array_literal", "dictionary_literal"):
            return self._of_element(parent, before, depth)
        if kind == "control_transfer_statement" and parent.children[0].type == "return":
            return self._of_result(parent)
        if kind == "statements":
            is_alone = before is None and len(children_of(parent)) == 1
            return self._of_body(parent, depth) if is_alone else None
        is_wrapper = kind in ("ternary_expression", "try_expression", "await_expression")
        if is_wrapper or (kind == "tuple_expression" and parent.named_child_count == 1):
            return self._of(parent, depth + 1)
        return None

    def _of_argument(self, argument: Node) -> Node | None:
        _leave_untyped(self._matches, argument)
        return self._in_call(_call_around(argument), argument.prev_sibling)

    def _of_attribute(self, attribute: Node, opener: Node) -> Node | None:
        """`@Wrapper(\\.size)` makes a wrapper. The `)` stands in for its argument."""
        parts = {"callee": children_of(attribute)[:1], "operand": attribute.children[-1:]}
        self._forms[attribute.id] = Match("new", attribute, parts, {"no_edge": ""}, 0)
        return self._in_call(attribute, opener)

    def _in_call(self, call: Node | None, token: Node | None) -> Node | None:
        """`token` is at the start of the argument."""
        match = self._forms.get(call.id) if call is not None else None
        if call is None or match is None or token is None:
            return None
        if match.form == "unknown":  # the first half of `f(x) { … }`
            call = call.parent or call
        return self._give(token, "expected", "of", call)

    def _of_initialiser(self, equals: Node) -> Node | None:
        """`let heat: Heat = .low`, or a parameter's default."""
        declared = _previous(equals)
        if declared is not None and declared.type == "parameter":
            return self._give(equals, "cast", "type", children_of(declared)[-1])
        if declared is not None and declared.type == "type_annotation":
            return self._give(equals, "cast", "type", declared)
        return None

    def _of_element(self, literal: Node, before: Node | None, depth: int) -> Node | None:
        whole = self._of(literal, depth + 1)
        if whole is None or before is None:
            return None
        if literal.type == "array_literal":
            return self._give(before, "operation", "value", whole, op="member")
        operator = "index" if before.type == ":" else "key"
        return self._give(before, "operation", "value", whole, op=operator)

    def _of_body(self, body: Node, depth: int) -> Node | None:
        """The only expression of a function, or of a branch of `if` or `switch`, is its value."""
        owner = body.parent
        if owner is not None and owner.type == "switch_entry":
            owner = owner.parent
        if owner is None or owner.type not in ("if_statement", "switch_statement"):
            return self._of_result(body)
        while owner.parent is not None and owner.parent.type == "if_statement":
            owner = owner.parent  # `else if`
        return self._of(owner, depth + 1)

    def _of_result(self, inside: Node) -> Node | None:
        definitions = self._matches.by_node["definition"]
        around = inside.parent
        while around is not None and around.id not in definitions:
            around = around.parent
        if around is None:
            return None
        opener, closer = around.children[0], around.children[-1]
        if (declared := definitions[around.id].part("type")) is not None:
            body = definitions[around.id].part("body") or around
            return self._give(body.children[-1], "cast", "type", declared)
        holder = around.parent
        if holder is None or around.type != "lambda_literal":
            return None
        if holder.type == "call_suffix":
            function = self._in_call(holder.parent, opener)
        elif holder.type == "value_argument":
            function = self._in_call(_call_around(holder), opener)
        else:
            return None
        return function and self._give(closer, "call", "callee", function, no_edge="")


def _call_around(argument: Node) -> Node | None:
    suffix = argument.parent and argument.parent.parent
    return suffix and suffix.parent


def _leave_untyped(matches: Matches, argument: Node) -> None:
    """Its type depends on the call, so the call is lowered without it."""
    if (match := matches.of("argument", argument)) is not None:
        colon = next((each for each in argument.children if each.type == ":"), argument)
        parts = match.parts | {"value": [colon]}
        matches.by_node["argument"][argument.id] = Match("", argument, parts, {}, match.pattern)


def _hide_wrapper(matches: Matches, name: Node) -> None:
    """`$oven.size` reads `oven` and `size`, but is a wrapper, with methods of its own."""
    path = name
    while (parent := path.parent) is not None and parent.type == "navigation_expression":
        call = parent.parent
        if call is not None and call.type == "call_expression" and call.children[0] == parent:
            member = matches.by_node["expr"].get(parent.id)
            if member is not None and member.form == "member":
                member.parts = member.parts | {"object": [parent.children[-1]]}
            return
        path = parent
    if parent is not None and parent.type == "value_argument":
        _leave_untyped(matches, parent)


def _previous(node: Node) -> Node | None:
    before = node.prev_sibling
    while before is not None and before.is_extra:
        before = before.prev_sibling
    return before


def _with_postfixes(node: Node) -> Node:
    """The whole of `.make(1).door`, given its start."""
    while (parent := node.parent) is not None and parent.type in _POSTFIX:
        if parent.children[0] != node:
            break
        node = parent
    return node


# Operators and subscripts.


def _operator(operation: Node) -> Node:
    found = operation.child_by_field_name("op") or operation.child_by_field_name("operator")
    return found or operation.child_by_field_name("operation") or operation


def _left_operand(operation: Node) -> Node:
    """`a && b == c` may be parsed as `(a && b) == c`."""
    operand = children_of(operation)[0]
    while operand.type in _LOGICAL:
        operand = children_of(operand)[-1]
    return children_of(operand)[0] if operand.type == "directly_assignable_expression" else operand


def _right_operand(operation: Node) -> Node:
    """`a + b.f()` is parsed as `(a + b.f)()`, and `a != b && c` as `a != (b && c)`."""
    top = operation
    while (parent := top.parent) is not None and parent.type in _BINARY:
        if parent.children[-1] != top:
            break
        top = parent
    if (whole := _with_postfixes(top)) != top:
        return whole
    operand = children_of(operation)[-1]
    while operand.type in _LOGICAL or operand.type == "ternary_expression":
        operand = children_of(operand)[0]
    return operand


def _call_operator(cx: Lowerer, operation: Node) -> None:
    """An operator is a static or free function, so all its operands are arguments."""
    operator, nodes = _operator(operation), [_right_operand(operation)]
    if operation.type == "postfix_expression":
        nodes = [_left_operand(operation)]
    elif operation.type == "prefix_expression":
        while nodes[0].type in _INFIX:  # `-a + b` is parsed as `-(a + b)`
            nodes = nodes[0].children[:1]
    else:
        nodes.insert(0, _left_operand(operation))
    values, arena = tuple([cx.lower(each) for each in nodes]), cx.arena
    typed = [v for v in values if v > ex.NULL and type(arena.expressions[v]) is not ex.Builtin]
    if ex.NULL in values or not typed:  # `a == nil` runs Optional's operator
        return
    name, scope = cx.source.text(operator), cx.names.lookup_scope(operator.start_byte)
    callee = arena.add(ex.Member(typed[0], name, ex.AS_CALLEE, scope))
    for fallback in cx.policy.calls.implicit_methods.get(name, ()):
        callee = arena.add(
            ex.Shadowed(arena.add(ex.Member(typed[0], fallback, ex.AS_CALLEE, scope)), callee)
        )
    cx.use(facts.CALLS, arena.add(ex.Call(callee, values, ex.IMPLICIT)), operator, name)


def _call_subscript(cx: Lowerer, index: Match) -> None:
    """Labels choose among subscripts, as among methods."""
    nodes, labels = arguments_of(cx, index)
    if (owner := cx.lower(index.part("object"))) > ex.NULL:
        callee = cx.arena.add(ex.Member(owner, "subscript", ex.AS_CALLEE))
        call = ex.Call(callee, tuple([cx.lower(each) for each in nodes]), ex.IMPLICIT, labels)
        cx.use(facts.CALLS, cx.arena.add(call), index.node.children[-1], "subscript")


# Enum cases in patterns.


def _patterns_in(statement: Node) -> Iterator[tuple[list[Node], Node | None]]:
    """The children of each pattern, and what it is matched against."""
    if statement.type == "switch_statement":
        subject = statement.child_by_field_name("expr")
        for entry in statement.named_children:
            for each in entry.named_children if entry.type == "switch_entry" else ():
                if each.type == "switch_pattern":
                    yield [*each.children], subject
        return
    start, children = -1, [each for each in statement.children if not each.is_extra]
    for at, child in enumerate(children):
        if child.type == "pattern" and start < 0:  # of `for` or `catch`
            yield [child], statement.child_by_field_name("collection")
        elif child.type == "case":
            start = at + 1
        elif child.type == "=" and 0 <= start < at < len(children) - 1:
            yield children[start:at], children[at + 1]
            start = -1


def _matched(cx: Lowerer, statement: Node, subject: Node | None) -> int:
    operator = "element" if statement.type == "for_statement" else ""
    return cx.arena.operation(operator, cx.lower(subject))


def _read_cases(cx: Lowerer, pattern: list[Node], value: int, depth: int) -> None:
    """`case .door(.open)` reads a case of the value's type, and one of its payload's."""
    arena, case, owner = cx.arena, ex.UNKNOWN, cx.arena.type_of(value)
    for at, node in enumerate(pattern[:-1]):
        if node.type == "." and (name := pattern[at + 1]).type == "simple_identifier":
            if at and pattern[at - 1].type == "user_type":
                owner = cx.type(pattern[at - 1])
            case = arena.add(ex.Member(owner, cx.source.spelling(name), ex.AS_VALUE))
            cx.accesses.add(facts.READS, case, name)
    inner = [each for each in pattern if each.type == "pattern" and depth < _FURTHEST]
    for position, each in enumerate(inner):
        if case:
            part = arena.add(ex.Payload(arena.typed(owner), case, position))
        else:
            part = arena.item(value, position) if len(inner) > 1 else value
        _read_cases(cx, [*each.children], part, depth + 1)


DIALECT = Swift
