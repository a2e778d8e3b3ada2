"""Lower literals, collections, conditionals, casts and operators."""

from functools import partial
from typing import Final

from tree_sitter import Node

from graphify.extract.lowering.arena import MOST_OPTIONS
from graphify.extract.lowering.lowerer import MOST_ITEMS, Lowerer, Qualifier
from graphify.extract.lowering.paths import last_name
from graphify.extract.lowering.strings import string_text
from graphify.extract.lowering.types import lower_generic
from graphify.extract.matches import Match, items_of, unwrapped
from graphify.model import expressions as ex
from graphify.model.expressions import AS_CALLEE, AS_TYPE, NULL, UNKNOWN

_MOST_ENTRIES: Final = 256  # of one literal, for value flow


def lower_inner(cx: Lowerer, match: Match, node: Node, want: int, qualifier: Qualifier) -> int:
    if "as_callee" in match.properties:
        want = AS_CALLEE
    return cx.lower(unwrapped(match, node), want, qualifier)


def lower_literal(cx: Lowerer, match: Match, node: Node, want: int, qualifier: Qualifier) -> int:
    if want == AS_TYPE and "forward_reference" in match.properties:  # Python: `x: "Oven"`
        text = cx.source.text(node).strip("\"'")
        return cx.type_from_text(text, node, node.start_byte, is_code=True)
    name = cx.source.name_in(match) or cx.source.spelling(node)
    if "has_text" in match.properties and want != AS_TYPE and cx.keeps_text:
        data, (start, end) = cx.source.data, (match.part("spelling") or node).byte_range
        if text := string_text(data, start, end) or cx.dialect.other_text(data, start, end):
            value = cx.arena.add(ex.Builtin(name, text=text))
            cx.strings.append((value, node.start_point[0] + 1))
            return value
    value = cx.arena.builtin(name)
    return cx.arena.type_of(value) if want == AS_TYPE else value


def lower_collection(cx: Lowerer, match: Match, node: Node, want: int, qualifier: Qualifier) -> int:
    if want == AS_TYPE:  # Python: the list in `Callable[[int, str], None]`
        return lower_tuple(cx, match, node, want, qualifier)
    arena = cx.arena
    nodes = items_of(match, node)
    kept, cx.keeps_text = cx.keeps_text, cx.keeps_text and len(nodes) <= _MOST_ENTRIES
    items = [cx.value(item) for item in nodes]
    cx.keeps_text = kept
    values = items[:MOST_ITEMS]
    name = cx.source.name_in(match) or cx.policy.types.sequence_type
    keyed = list(map(partial(_keyed, cx), nodes, items)) if len(nodes) <= _MOST_ENTRIES else []
    spelled = tuple(keyed) if any(map(arena.has_text, keyed)) else ()
    spelled = tuple(cx.dialect.spelled_items(cx, nodes, items)[:_MOST_ENTRIES]) or spelled
    if "pairs" in match.properties:
        keys = arena.union([arena.without_text(arena.item(pair, 0)) for pair in values])
        contents = keys, arena.union([arena.without_text(arena.item(pair, 1)) for pair in values])
        entries = [_entry(cx, *each) for each in zip(nodes[:_MOST_ENTRIES], items, strict=False)]
        flowing = tuple([each for each in entries if each])
        return arena.add(ex.Builtin(name, contents, flowing, items=spelled))
    listed = items[:_MOST_ENTRIES] if len(items) > MOST_OPTIONS else []
    flowing = tuple([each for each in dict.fromkeys(listed) if arena.may_flow(each)])
    element = arena.union([arena.without_text(each) for each in values])
    collection = arena.add(ex.Builtin(name, (element,), flowing, items=spelled))
    if "types_items" in match.properties and (open := list(filter(cx.takes_context, items))):
        cx.elements.setdefault(collection, []).extend(open)
    return collection


def _keyed(cx: Lowerer, node: Node, item: int) -> int:
    """Go: in `Table{"heat": heat}`, an item's value is only `heat`."""
    match = cx.matches.by_node["expr"].get(node.id)
    key = match.part("key") if match else None
    if key is None or not (text := string_text(cx.source.data, key.start_byte, key.end_byte)):
        return item
    return cx.arena.add(ex.Tuple((cx.arena.add(ex.Builtin("", text=text)), item)))


def _entry(cx: Lowerer, node: Node, item: int) -> int:
    """A pair with its key as `Lowerer.as_key` has it, if its value is of interest to value flow."""
    arena, pair = cx.arena, cx.arena.expressions[item]
    if not isinstance(pair, ex.Tuple):  # Python: `{**defaults}`
        return item if arena.may_flow(item) else UNKNOWN
    if len(pair.items) != 2 or not arena.may_flow(pair.items[1]):
        return UNKNOWN
    key, value = pair.items
    key = cx.as_key(node.named_children[0], key) if node.named_child_count else key
    return arena.add(ex.Tuple((key, value)))


def lower_tuple(cx: Lowerer, match: Match, node: Node, want: int, qualifier: Qualifier) -> int:
    items = items_of(match, node)
    if len(items) == 1 and "unwrap_single" in match.properties:
        return cx.lower(items[0], want, qualifier)
    return cx.arena.add(ex.Tuple(tuple([cx.value(item, want) for item in items][:MOST_ITEMS])))


def lower_union(cx: Lowerer, match: Match, node: Node, want: int, qualifier: Qualifier) -> int:
    return cx.arena.union([cx.value(item, want) for item in items_of(match, node)])


def lower_cast(cx: Lowerer, match: Match, node: Node, want: int, qualifier: Qualifier) -> int:
    typed = cx.arena.typed(cx.type(match.part("type")))
    value = cx.value(match.part("value"))
    cx.expect(value, typed)
    return cx.arena.holding(typed, value) or value


def lower_index(cx: Lowerer, match: Match, node: Node, want: int, qualifier: Qualifier) -> int:
    arena, written, keys = cx.arena, match.part("object"), match.parts.get("item", [])
    if want == AS_TYPE or (  # Python: `Maybe = Optional[Oven]` is a type, though it is assigned
        written
        and cx.policy.names.types_are_values
        and last_name(cx, written)[1] in cx.names.type_operators
    ):
        return lower_generic(cx, match, node, AS_TYPE, qualifier)
    owner = cx.lower(written)
    if len(keys) == 1 and (digit := cx.source.text(keys[0])) in tuple("0123456789"):
        if isinstance(arena.expressions[owner], ex.Tuple):
            return arena.item(owner, int(digit))
        return arena.add(ex.Item(owner, -1 - int(digit))) if owner > NULL else UNKNOWN
    element = arena.operation("index", owner, tuple([cx.as_key(k, cx.lower(k)) for k in keys]))
    if owner > NULL and keys and (name := cx.dialect.computed_member_name(cx.source, keys[0])):
        return arena.union([arena.add(ex.Member(owner, name, want)), element])
    return element


def lower_operation(cx: Lowerer, match: Match, node: Node, want: int, qualifier: Qualifier) -> int:
    operand = cx.value(unwrapped(match, node))
    keys = tuple([cx.as_key(key, cx.lower(key)) for key in match.parts.get("item", ())])
    return cx.arena.operation(match.properties.get("op") or "", operand, keys)


def lower_null(cx: Lowerer, match: Match, node: Node, want: int, qualifier: Qualifier) -> int:
    return NULL


def lower_unknown(cx: Lowerer, match: Match, node: Node, want: int, qualifier: Qualifier) -> int:
    return UNKNOWN
