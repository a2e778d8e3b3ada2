"""Lower the syntax that only types have: type arguments, arrays, function types and `typeof`."""

from tree_sitter import Node

from graphify.extract.lowering.lowerer import MOST_ITEMS, Lowerer, Qualifier
from graphify.extract.lowering.paths import last_name
from graphify.extract.lowering.type_text import apply_type_operator
from graphify.extract.matches import Match, children_of, items_of, unwrapped
from graphify.model import expressions as ex
from graphify.model.expressions import AS_VALUE, UNKNOWN


def lower_generic(cx: Lowerer, match: Match, node: Node, want: int, qualifier: Qualifier) -> int:
    arena, written = cx.arena, match.part("object")
    arguments = tuple([cx.type(item) for item in items_of(match, node)[:MOST_ITEMS]])
    if written and (operator := cx.names.type_operators.get(last_name(cx, written)[1])):
        return apply_type_operator(arena, operator, arguments)
    base = cx.lower(written, want, qualifier)
    call = arena.expressions[base]
    if isinstance(call, ex.Call) and call.style == ex.MAYBE_CALL:  # Scala: `empty[Oven]`
        return arena.add(ex.Call(call.callee, (), call.style, (), arguments))
    return arena.add(ex.Generic(base, arguments)) if arguments else base


def lower_container(cx: Lowerer, match: Match, node: Node, want: int, qualifier: Qualifier) -> int:
    """A standard container that has syntax of its own. Java: `Oven[][]`."""
    arena = cx.arena
    contents = [arena.typed(cx.type(item)) for item in items_of(match, node)]
    name = cx.source.name_in(match) or cx.policy.types.sequence_type
    value = arena.builtin(name, *contents)
    tokens = [token for each in match.parts.get("dimensions", ()) for token in each.children]
    for _ in range(min(sum(token.type == "[" for token in tokens), MOST_ITEMS) - 1):
        value = arena.builtin(name, value)
    return value if "instance" in match.properties else arena.type_of(value)


def lower_function_type(
    cx: Lowerer, match: Match, node: Node, want: int, qualifier: Qualifier
) -> int:
    listed = match.part("items")
    written = children_of(listed) if listed else match.parts.get("item", [])
    parameters = tuple([cx.type(each) for each in written])
    result, receiver = cx.type(match.part("type")), cx.type(match.part("receiver"))
    return cx.arena.add(ex.FunctionType(parameters, result, receiver))


def lower_typeof(cx: Lowerer, match: Match, node: Node, want: int, qualifier: Qualifier) -> int:
    return cx.arena.type_of(cx.lower(unwrapped(match, node)))


def lower_projection(cx: Lowerer, match: Match, node: Node, want: int, qualifier: Qualifier) -> int:
    """The type of a type's member. TypeScript: `Oven["door"]`."""
    owner = cx.arena.typed(cx.type(match.part("object")))
    member = cx.arena.add(ex.Member(owner, cx.source.name_in(match), AS_VALUE))
    if (name := match.part("name")) is not None:
        cx.accesses.note(member, AS_VALUE, node, name)
    return cx.arena.type_of(member)


def lower_doc_comment(
    cx: Lowerer, match: Match, node: Node, want: int, qualifier: Qualifier
) -> int:
    """JavaScript: the comment in `/** @type {Oven} */ (value)`."""
    text = cx.source.comments.types_in(cx.source.text(node)).get("")
    return cx.type_from_text(text, node, node.start_byte) if text else UNKNOWN
