"""Lower calls, constructions and their arguments."""

import re
from typing import Final

from tree_sitter import Node

from graphify.extract.lowering.lowerer import Lowerer, Qualifier
from graphify.extract.lowering.paths import last_name, lower_self, lower_super, member_access
from graphify.extract.matches import Match, children_of, unwrapped
from graphify.model import expressions as ex
from graphify.model import facts
from graphify.model.expressions import AS_CALLEE, AS_TYPE, AS_VALUE, UNKNOWN

_MOST_EXPECTED: Final = 64  # arguments: finding the expected type of each is quadratic
_STEP_SEPARATOR: Final = re.compile(r"\.(?!\w+\])")  # not in JavaScript's `[Symbol.iterator]`


def lower_call(cx: Lowerer, match: Match, node: Node, want: int, qualifier: Qualifier) -> int:
    if (known := cx.calls.get(node.id)) is not None:
        return known
    parts, properties, arena, names = match.parts, match.properties, cx.arena, cx.names
    if "unless_variable" in properties:
        local = names.local(cx.source.text(node), node.start_byte, AS_VALUE)
        if local is not None:
            return local
    cx.calls[node.id] = UNKNOWN  # in case one of its arguments leads back to it
    if "implicit" in properties and match.form == "call":
        result = cx.calls[node.id] = lower_implicit(cx, match)
        return result
    importing, names.importing = names.importing, None
    style = _style(match)
    callee, site, name = _callee(cx, match, node, style)
    nodes, labels = arguments_of(cx, match)
    values = tuple([cx.value(argument) for argument in nodes])
    if nodes and cx.policy.flow.methods.get(name) in ("get", "set"):
        values = (cx.as_key(nodes[0], values[0]), *values[1:])
    type_arguments = parts.get("item", [])
    if "type_arguments" in parts:
        type_arguments = children_of(parts["type_arguments"][0])
    types = tuple([cx.type(each) for each in type_arguments])
    called = arena.expressions[callee]
    if type(called) is ex.Generic and style != ex.CONSTRUCT:
        callee, types = called.base, called.arguments
    style = ex.IMPLICIT if "implicit" in properties else style
    call = cx.calls[node.id] = arena.add(ex.Call(callee, values, style, labels, types))
    if "no_edge" not in properties:
        cx.use(facts.CALLS, call, site, name)
    elif style == ex.CONSTRUCT:  # Go: `new(Oven)` runs no code, but uses the type
        cx.use(facts.USES_TYPE, callee, site, "")
    for argument, label in zip(nodes, labels, strict=False):
        if label.isidentifier():
            labelled = argument.prev_named_sibling or argument
            cx.accesses.add(facts.SETS_BY_ARGUMENT, call, labelled, label)
    for position, value in enumerate(values):
        if cx.takes_context(value):
            cx.expect(value, arena.add(ex.Expected(call, position)))
    names.importing = importing
    if "result" in parts:  # Zig: `allocator.create(Oven)` is an `Oven`
        call = cx.calls[node.id] = arena.typed(cx.lower(parts["result"][0]))
    return call


def _style(match: Match) -> int:
    if "maybe_call" in match.properties:
        return ex.MAYBE_CALL
    if "initialises" in match.properties:
        return ex.INITIALISE
    return ex.CONSTRUCT if match.form == "new" else ex.CALL


def _callee(cx: Lowerer, match: Match, node: Node, style: int) -> tuple[int, Node, str]:
    """What is called, the node whose line is the call's, and the name as written."""
    properties = match.properties
    want = AS_TYPE if style == ex.CONSTRUCT and not cx.policy.names.types_are_values else AS_CALLEE
    if (written := match.part("callee")) is not None:
        if "of_variable" in properties:  # SystemVerilog: `oven = new;`
            return cx.arena.type_of(cx.lower(written)), node, ""
        before = len(cx.uses)
        callee = cx.lower(written, want)
        is_written = style == ex.CONSTRUCT and "implicit" not in properties
        if is_written and len(cx.uses) > before and cx.uses[-1][1] == callee:
            cx.uses.pop()  # the call of a type replaces the mention of it
        site, name = last_name(cx, written)
        return callee, site, name
    name = cx.source.name_in(match)
    site = match.part("name") or match.part("piece") or node
    if "enclosing_name" in properties:  # Ruby: `super` calls the method of the same name
        scopes = cx.scopes.scope_at(node.start_byte).ancestors()
        name = next((s.draft.name for s in scopes if s.draft and s.draft.name), "")
    if style == ex.INITIALISE:  # C++: in `Oven(int size) : size(size)`, skip the parameter
        scope = cx.names.lookup_scope(node.start_byte)
        return cx.arena.add(ex.Name(cx.source.key(name), scope, ex.AS_ANY)), site, name
    if not name:  # another constructor of this type, or of its base
        lower = lower_super if "of_super" in properties else lower_self
        return lower(cx, match, node, AS_VALUE, None), site, ""
    if "object" in match.parts or "of_self" in properties or "of_super" in properties:
        callee, found = member_access(cx, match, node, name, want, None), None
    else:
        found = cx.names.bindings(key := cx.source.key(name), node.start_byte, want)
        callee = cx.names.meaning(found, key, node.start_byte, want)
    cx.accesses.note(callee, want, node, site, found)
    return callee, site, name


def arguments_of(cx: Lowerer, match: Match) -> tuple[list[Node], tuple[str, ...]]:
    """A call's arguments, and a label for each of them, or no labels at all."""
    parts = match.parts
    nodes = children_of(parts["arguments"][0]) if "arguments" in parts else []
    if "first_argument" in parts or "operand" in parts:
        nodes = [*parts.get("first_argument", ()), *nodes, *parts.get("operand", ())]
    labels: list[str] = []
    by_node, by_type = cx.matches.by_node["argument"], cx.matches.by_type["argument"]
    for position, node in enumerate(nodes):
        if (argument := by_node.get(node.id) or by_type.get(node.kind_id)) is not None:
            nodes[position] = unwrapped(argument, node) or node
            is_spread = "spread" in argument.properties
            if label := ex.SPREAD if is_spread else cx.source.name_in(argument):
                labels = labels or [""] * len(nodes)
                labels[position] = cx.source.key(label)
    if "trailing" in parts:
        labels = [*(labels or [""] * len(nodes)), ex.TRAILING]
        nodes.append(parts["trailing"][0])
    return nodes, tuple(labels)


def lower_implicit(cx: Lowerer, match: Match) -> int:
    """Record the calls behind an operator, `with` or a loop, and give the last one's value."""
    arena, name = cx.arena, cx.source.name_in(match)
    value = receiver = cx.lower(match.part("object"))
    if receiver <= ex.NULL:
        return UNKNOWN
    operands = tuple([cx.lower(each) for each in match.parts.get("operand", ())])
    # C++: `2 * size` may run a free function, but `2 * 3` runs none.
    takers = (receiver, *operands) if cx.policy.calls.free_operators else (receiver,)
    if all(each <= ex.NULL or type(arena.expressions[each]) is ex.Builtin for each in takers):
        return receiver
    site = match.part("name") or match.node
    is_found_by_scope = cx.policy.members.extensions or cx.policy.calls.free_operators
    scope = cx.names.lookup_scope(site.start_byte) if is_found_by_scope else 0
    for chain in cx.policy.calls.implicit_methods.get(name, (name,)):
        value = receiver
        for step in _STEP_SEPARATOR.split(chain):
            *preferred, last = step.split(" or ")
            callee = arena.add(ex.Member(value, cx.source.key(last), AS_CALLEE, scope))
            for method in reversed(preferred):
                nearer = arena.add(ex.Member(value, cx.source.key(method), AS_CALLEE, scope))
                callee = arena.add(ex.Shadowed(callee, nearer))
            value = arena.add(ex.Call(callee, operands, ex.IMPLICIT))
            cx.use(facts.CALLS, value, site, last)
    return value


def lower_decorator(cx: Lowerer, match: Match) -> int:
    arena = cx.arena
    if "callee" in match.parts:  # Java: `@Table(name = "ovens")` is no expression
        callee = arena.union([cx.type(each) for each in match.parts["callee"]])
        nodes, labels = arguments_of(cx, match)
        values = tuple([cx.lower(each) for each in nodes])
        return arena.add(ex.Call(callee, values, ex.CONSTRUCT, labels))
    decorator = cx.lower(match.part("value"))
    draft = cx.scopes.drafts.get(match.parts["of"][0].id)
    if "applied" in match.properties and draft is not None and decorator > ex.NULL:
        call = ex.Call(decorator, (arena.add(ex.Defined(draft.index)),), ex.IMPLICIT)
        cx.use(facts.CALLS, arena.add(call), *last_name(cx, match.parts["value"][0]))
    return decorator


def lower_expected(cx: Lowerer, match: Match, node: Node, want: int, qualifier: Qualifier) -> int:
    """Target typing. C#: `new()` has the type of the parameter, or of the function's result."""
    arena = cx.arena
    if (call_node := match.part("of")) is not None:
        written, call = cx.matches.by_node["expr"].get(call_node.id), cx.lower(call_node)
        lowered = arena.expressions[call]
        if not isinstance(lowered, ex.Call) or len(lowered.arguments) > _MOST_EXPECTED:
            return UNKNOWN
        nodes = arguments_of(cx, written)[0] if written else []
        position = sum(each.end_byte <= node.start_byte for each in nodes)
        value = arena.add(ex.Expected(call, position))
    else:
        scope = cx.scopes.scope_at(node.start_byte).nearest(facts.FUNCTION)
        if scope is None or scope.draft is None:
            return UNKNOWN
        value = arena.typed(cx.type(scope.draft.match.part("type")))
        if scope.draft.flags & facts.ASYNC:
            value = arena.operation("await", value)
    value = arena.operation(match.properties.get("op") or "", value)
    return arena.type_of(value) if want == AS_TYPE else value
