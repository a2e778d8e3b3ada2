"""Elixir: the fields of structs, and the variables that are known to hold one.

Variables are not bound as in other languages, since a block may also hold a module's functions.
Those that a field is taken from are matched with their patterns here.
"""

from collections.abc import Iterator
from typing import Final, NamedTuple

from tree_sitter import Node

from graphify.extract.dialects.base import Dialect
from graphify.extract.matches import Match, Matches, Parts, children_of

_STRUCT: Final = "<struct>"  # the name that the queries give to a whole `defstruct`
_BLOCKS: Final = ("body", "pair", "stab_clause", "source")  # and any `do_block` or the like


class _Variable(NamedTuple):
    """A name that a pattern binds."""

    start: int  # from here to `end` it is in scope
    end: int
    name: bytes | None
    form: str  # of `@expr`, with these parts, for what it holds
    parts: Parts


class Elixir(Dialect):
    def rewrite_matches(self, matches: Matches) -> None:
        _declare_fields(matches)
        variables: list[_Variable] = []
        matched: set[int] = set()  # the maps that are patterns
        for pattern in _patterns(matches):
            variables += _bound_by(pattern, matched)
        expressions = matches.by_node["expr"]
        for match in [each for each in expressions.values() if each.form == "member"]:
            if match.node.type == "keyword":
                _complete_key(matches, match, matched)
            elif match.node.type == "@" and _is_quoted(match.node):
                del expressions[match.node.id]
        _type_variables(expressions, variables)

    def data_name(self, key: str) -> str:
        return key.removeprefix("@")


def _declare_fields(matches: Matches) -> None:
    """Replace each `defstruct` with its keys, which may come from an attribute above it."""
    attributes: dict[bytes | None, Node] = {}
    bindings = []
    for match in sorted(matches.listed["binding"], key=lambda each: each.node.start_byte):
        value = match.parts["value"][0]
        if match.properties.get("name") != _STRUCT:
            attributes[match.parts["name"][0].text] = value
            bindings.append(match)
            continue
        for key in _keys_in(value, attributes):
            parts = {"name": [key.child_by_field_name("key") or key]}
            if (default := key.child_by_field_name("value")) is not None:
                parts["value"] = [default]
            bindings.append(Match("", key, parts, {"trim": ":"}, match.pattern))
    matches.listed["binding"] = bindings


def _keys_in(fields: Node, attributes: dict[bytes | None, Node]) -> Iterator[Node]:
    """The atoms and pairs of `@enforce_keys ++ [:door, size: 1]`."""
    pending = [fields]
    while pending:
        node = pending.pop()
        if node.type in ("atom", "pair"):
            yield node
        elif node.type in ("list", "keywords") or _operator(node) == "++":
            pending += reversed(children_of(node))
        elif _operator(node) == "@" and (name := node.children[-1].text) in attributes:
            pending.append(attributes.pop(name))


def _patterns(matches: Matches) -> Iterator[Node]:
    """The outermost ones. The left of a `cond`'s clause only looks like one."""
    marked = matches.listed["unevaluated"]
    evaluated = {each.node.id for each in marked if each.form == "not"}
    end = 0
    for node in sorted((m.node for m in marked), key=lambda n: (n.start_byte, -n.end_byte)):
        if node.start_byte >= end and node.id not in evaluated:
            end = node.end_byte
            yield node


def _bound_by(pattern: Node, matched: set[int]) -> list[_Variable]:
    (start, end), value = _scope_of(pattern), _matched_value(pattern)
    found: list[_Variable] = []
    if value is not None and value.type == "identifier" and (struct := _struct_of(pattern)):
        found.append(_Variable(start, end, value.text, "cast", {"type": [struct]}))
    pending = [pattern]
    while pending:
        node = pending.pop()
        operator = _operator(node)
        if node.type == "map":
            matched.add(node.id)
        if node.type != "identifier":
            is_leaf = operator == "^" or (operator == "@" and node != pattern)
            inner = [] if is_leaf or node.type == "struct" else children_of(node)
            # Neither a guard nor a default value is part of the pattern.
            pending += inner[:1] if operator in ("when", "\\\\") else inner
        elif (struct := _struct_beside(node)) is not None:
            found.append(_Variable(start, end, node.text, "cast", {"type": [struct]}))
        elif node == pattern and value is not None:
            found.append(_Variable(start, end, node.text, "inner", {"value": [value]}))
        else:
            found.append(_Variable(start, end, node.text, "unknown", {}))
    return found


def _scope_of(pattern: Node) -> tuple[int, int]:
    """The code that sees a pattern's variables."""
    around = pattern.parent
    if around is None or "@" in (_operator(pattern), _operator(around)) or _operator(around) == "&":
        return pattern.byte_range  # a typespec, or `&heat/1`
    is_match = _operator(around) in ("=", "<-")
    start = around.end_byte if is_match else pattern.start_byte
    while not around.type.endswith("_block") and around.type not in _BLOCKS and around.parent:
        if around.type == "call" and (not is_match or _called(around) in (b"with", b"for")):
            break
        around = around.parent
    return start, around.end_byte


def _matched_value(pattern: Node) -> Node | None:
    around = pattern.parent
    is_left = around is not None and _operator(around) == "=" and around.children[0] == pattern
    return around.children[-1] if around is not None and is_left else None


def _struct_beside(variable: Node) -> Node | None:
    """The module in `%Oven{} = oven`, `oven = %Oven{}` or `rescue error in Burnt`."""
    around = variable.parent
    if around is not None and _operator(around) == "in" and around.children[-1].type == "alias":
        return around.children[-1]
    while around is not None and _operator(around) == "=":
        if struct := _struct_of(around.children[0]) or _struct_of(around.children[-1]):
            return struct
        around = around.parent
    return None


def _struct_of(literal: Node) -> Node | None:
    first = literal.named_children[0] if literal.type == "map" and literal.named_children else None
    return first.named_children[0] if first and first.type == "struct" else None


def _complete_key(matches: Matches, key: Match, matched: set[int]) -> None:
    """A pattern's key is read and any other is written, but that of a new plain map is no field."""
    literal = key.node
    while literal.type != "map" and literal.parent is not None:
        literal = literal.parent
    owner = literal
    if literal.id not in matched:
        if literal.id not in matches.by_node["expr"]:
            del matches.by_node["expr"][key.node.id]
            return
        matches.listed["write"].append(key)
    elif _struct_of(literal) is None:
        owner = _matched_value(literal) or literal
    key.parts = key.parts | {"object": [owner]}


def _is_quoted(node: Node) -> bool:
    """In `quote do @size end`, the attribute is that of the module which the code is put into."""
    while node.parent is not None:
        node = node.parent
        if node.type == "call" and (name := _called(node)) is not None:
            if name == b"quote" or name.startswith(b"unquote"):
                return name == b"quote"
    return False


def _type_variables(expressions: dict[int, Match], variables: list[_Variable]) -> None:
    """Give each variable that a field is taken from the form of the binding that reaches it."""
    used = [each.part("object") or each.part("value") for each in expressions.values()]
    used += [each.parts["value"][0] for each in variables if each.form == "inner"]
    names = [each for each in used if each is not None and each.type == "identifier"]
    waiting = sorted(variables, key=lambda each: (-each.start, each.end))
    in_scope: dict[bytes | None, list[_Variable]] = {}
    for name in sorted(names, key=lambda each: each.start_byte):
        while waiting and waiting[-1].start <= name.start_byte:
            in_scope.setdefault(waiting[-1].name, []).append(waiting.pop())
        bindings = in_scope.get(name.text, [])
        while bindings and bindings[-1].end <= name.start_byte:
            bindings.pop()
        if bindings and name.id not in expressions:
            expressions[name.id] = Match(bindings[-1].form, name, bindings[-1].parts, {}, 0)


def _operator(node: Node) -> str:
    operator = node.child_by_field_name("operator") if node.type.endswith("operator") else None
    return operator.type if operator is not None else ""


def _called(call: Node) -> bytes | None:
    return call.children[0].text if call.children[0].type == "identifier" else None


DIALECT = Elixir
