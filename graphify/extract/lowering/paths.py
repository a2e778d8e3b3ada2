"""Lower names, qualified names, member accesses, `self` and `super`."""

from tree_sitter import Node

from graphify.extract.drafts import arity_suffix
from graphify.extract.lowering.lowerer import Lowerer, Qualifier
from graphify.extract.matches import Match, children_of, unwrapped
from graphify.extract.source import LONGEST_PATH, segments
from graphify.model import expressions as ex
from graphify.model import facts
from graphify.model.expressions import AS_CALLEE, AS_TYPE, AS_VALUE, UNKNOWN


def lower_name(cx: Lowerer, match: Match, node: Node, want: int, qualifier: Qualifier) -> int:
    source, names, properties = cx.source, cx.names, match.properties
    if match.parts or properties:
        name = source.name_in(match) or source.spelling(node)
        if "as_type" in properties:
            want = AS_TYPE
        elif "as_callee" in properties:
            want = AS_CALLEE
        if want != AS_CALLEE:
            name += arity_suffix(match)
    else:
        name = source.spelling(node)
    if want == AS_TYPE and (special := _special_type(cx, name, node)) is not None:
        return special
    key = source.key(name)
    found, position = None, node.start_byte
    if qualifier is not None:
        value = cx.arena.add(ex.Member(qualifier, key, want))
    elif want == AS_VALUE and "calls_if_function" in properties:
        found = names.bindings(key, position, want)
        if found is None or cx.dialect.is_local_function(
            cx, value := names.meaning(found, key, position, want)
        ):
            callee = names.lookup(key, position, cx.dialect.bare_callee_want())
            return _call_if_function(cx, callee, node, node, name)
    else:
        found = names.bindings(key, position, want)
        value = names.meaning(found, key, position, want)
    if names.importing is None and "no_read" not in properties:
        cx.accesses.note(value, want, node, node, found)
    return cx.mention_type(value, node) if want == AS_TYPE else value


def _special_type(cx: Lowerer, name: str, node: Node) -> int | None:
    """A name that is really a keyword. Python: `Self` and `Any`."""
    operator = cx.names.type_operators.get(name)
    if operator == "self":
        return cx.names.self_type(node.start_byte)
    return UNKNOWN if operator == "unknown" else None


def _call_if_function(cx: Lowerer, callee: int, node: Node, site: Node, name: str) -> int:
    """Ruby: a bare `heat` is a call if the resolver finds a method."""
    call = cx.arena.add(ex.Call(callee, (), ex.MAYBE_CALL))
    cx.use(facts.CALLS, call, site, name)
    cx.accesses.note(callee, AS_CALLEE, node, site)
    return call


def lower_path(cx: Lowerer, match: Match, node: Node, want: int, qualifier: Qualifier) -> int:
    path = segments(cx.source.name_in(match) or cx.source.text(node)[:LONGEST_PATH])
    if "absolute" in match.properties and path[0] and qualifier is None:
        path.insert(0, "")
    if "as_type" in match.properties:
        want = AS_TYPE
    value = cx.names.path(path, node.start_byte, want, qualifier if path[0] else None)
    cx.accesses.exclude(node)
    if cx.names.importing is None:
        cx.accesses.note(value, want, node, node)
    return cx.mention_type(value, node) if want == AS_TYPE else value


def lower_chain(cx: Lowerer, match: Match, node: Node, want: int, qualifier: Qualifier) -> int:
    """Sibling nodes, each applied to those before it. Swift: the parts of `Box<Int>.Index`."""
    steps = [(each, cx.matches.of("expr", each)) for each in children_of(node)]
    names = [each for each, step in steps if step and step.form in ("name", "chain")]
    value = qualifier
    for each, step in steps:
        wanted = want if want == AS_TYPE or [each] == names[-1:] else AS_VALUE
        if value is None or each in names:
            value = cx.lower(each, wanted, value)
        elif step is not None and step.form == "operation":
            value = cx.arena.operation(step.properties.get("op") or "", value)
        elif isinstance(arguments := cx.arena.expressions[cx.type(each)], ex.Tuple):
            value = cx.arena.add(ex.Generic(value, arguments.items))
    return value or UNKNOWN


def lower_member(cx: Lowerer, match: Match, node: Node, want: int, qualifier: Qualifier) -> int:
    source, names, properties = cx.source, cx.names, match.properties
    name = source.name_in(match)
    if "as_type" in properties:
        want = AS_TYPE
    if want == AS_TYPE and (special := _special_type(cx, name, node)) is not None:
        return special
    if "as_callee" in properties:
        want = AS_CALLEE
    if want == AS_VALUE and "calls_if_function" in properties:
        callee = member_access(cx, match, node, name, cx.dialect.bare_callee_want(), qualifier)
        return _call_if_function(cx, callee, node, match.part("name") or node, name)
    value = member_access(cx, match, node, name, want, qualifier)
    if names.importing is None and "no_read" not in properties:
        spelled = cx.dialect.data_name(name) if cx.policy.names.ignores_case else ""
        cx.accesses.note(value, want, node, match.part("name") or node, None, spelled)
    if names.narrowed and source.key(name) in names.narrowed:
        return names.narrow(value, source.key(source.text(node)), node.start_byte)
    return cx.mention_type(value, node) if want == AS_TYPE else value


def member_access(
    cx: Lowerer, match: Match, node: Node, name: str, want: int, qualifier: Qualifier
) -> int:
    """The member that a `@expr.member` reads, or that a `@expr.call` with a receiver calls."""
    properties, usage = match.properties, None
    if "object" in match.parts:
        is_path = want in (AS_TYPE, ex.AS_ANY) or "static" in properties
        wanted = cx.dialect.qualifier_want() if is_path else AS_VALUE
        owner = cx.lower(match.parts["object"][0], wanted, qualifier)
        if isinstance(typed := cx.arena.expressions[owner], ex.InstanceOf) and typed.holds:
            if cx.policy.flow.carries != "objects":  # so that equal members are still shared
                owner = cx.arena.add(ex.InstanceOf(typed.type))
        usage = cx.dialect.receiver_usage(cx, match, name) if want == AS_CALLEE else None
    elif "of_self" in properties:
        owner = lower_self(cx, match, node, AS_VALUE, None)
    elif "of_super" in properties:
        owner = lower_super(cx, match, node, AS_VALUE, None)
    else:
        owner = cx.arena.add(ex.Root()) if qualifier is None else qualifier
    if properties and (operator := properties.get("op")):
        owner = cx.arena.operation(operator, owner)
    needs_scope = cx.policy.members.extensions or "or_bare" in properties
    scope = cx.names.lookup_scope(node.start_byte) if needs_scope else 0
    return cx.arena.add(ex.Member(owner, cx.source.key(name), want, scope, usage))


def lower_qualified(cx: Lowerer, match: Match, node: Node, want: int, qualifier: Qualifier) -> int:
    """C++: the grammar nests `a::b::c` to the right, as `a::(b::c)`."""
    owner = match.part("object")
    prefix = cx.lower(owner, AS_TYPE, qualifier) if owner else cx.arena.add(ex.Root())
    return cx.lower(match.part("value"), want, prefix)


def lower_self(cx: Lowerer, match: Match, node: Node, want: int, qualifier: Qualifier) -> int:
    names, position = cx.names, node.start_byte
    if want == AS_TYPE or "as_type" in match.properties:
        return names.self_type(position)
    if (label := match.part("label")) is not None:
        found = names.labelled_self_scope(position, cx.source.spelling(label))
    else:
        found = names.self_scope(position)
    value = cx.arena.add(ex.This(*found)) if found else UNKNOWN
    if (written := cx.source.text(node)) in names.narrowed:
        return names.narrow(value, written, position)
    return value


def lower_super(cx: Lowerer, match: Match, node: Node, want: int, qualifier: Qualifier) -> int:
    found = cx.names.self_scope(node.start_byte)
    is_type = "as_type" in match.properties
    return cx.arena.add(ex.Super(found[0], found[1] or is_type)) if found else UNKNOWN


def lower_arguments(cx: Lowerer, match: Match, node: Node, want: int, qualifier: Qualifier) -> int:
    for scope in cx.scopes.scope_at(node.start_byte).ancestors():
        if scope.draft is not None and "rebinds_self" in scope.draft.match.properties:
            return cx.arena.add(ex.ContextualParameter(scope.draft.index, ex.ALL_ARGUMENTS))
    return UNKNOWN


def lower_root(cx: Lowerer, match: Match, node: Node, want: int, qualifier: Qualifier) -> int:
    return cx.arena.add(ex.Root()) if qualifier is None else qualifier


def lower_module(cx: Lowerer, match: Match, node: Node, want: int, qualifier: Qualifier) -> int:
    """JavaScript: `require("oven")`."""
    specifier = cx.source.specifier(match, match.part("module") or node)
    scope = cx.scopes.scope_at(node.start_byte)
    namespace = scope.nearest(facts.NAMESPACE) or cx.scopes.file
    module = cx.arena.add(ex.Module(specifier, namespace.index))
    if "no_edge" not in match.properties:
        is_deferred = "deferred" in match.properties or scope.nearest(facts.FUNCTION)
        cx.use(facts.IMPORTS_LATER if is_deferred else facts.IMPORTS, module, node, specifier)
    container = match.properties.get("container")
    return cx.arena.builtin(container, module) if container and want != AS_TYPE else module


def last_name(cx: Lowerer, node: Node) -> tuple[Node, str]:
    """The `c` of `a.b.c<T>`, with its node, or "" if the expression does not end in a name."""
    while (match := cx.matches.of("expr", node)) is not None:
        if match.form in ("name", "member", "path"):
            name = cx.source.name_in(match) or cx.source.spelling(node)
            return match.part("name") or node, segments(name)[-1] if match.form == "path" else name
        inside = None
        if match.form == "generic":
            inside = match.part("object")
        elif match.form == "chain":
            inside = next(reversed(children_of(node)), None)
        elif match.form in ("inner", "qualified"):
            inside = unwrapped(match, node)
        if inside is None:
            break
        node = inside
    return node, ""
