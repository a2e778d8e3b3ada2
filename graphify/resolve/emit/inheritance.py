"""Edges between types, and from a member to the one that it overrides."""

from graphify.model import facts
from graphify.model.expressions import AS_CALLEE
from graphify.model.facts import ATTACHMENT, DATA, STATIC, SYMBOL, TYPE
from graphify.resolve.db.views import PRELUDE, Definition, File, Scope
from graphify.resolve.emit.edges import Edges
from graphify.resolve.infer.calls.overloads import bodies_of, overload_key
from graphify.resolve.infer.context import AS_VARIABLE, Context
from graphify.resolve.infer.hierarchy.ancestors import INTERFACE_KINDS
from graphify.resolve.infer.hierarchy.generics import instance_of, written_bases
from graphify.resolve.infer.hierarchy.module_values import through_modules
from graphify.resolve.infer.hierarchy.owners import member_scopes, owner_of
from graphify.resolve.infer.variables import is_property, key_of, variables_in
from graphify.resolve.types import values as v
from graphify.resolve.types.operations import functions_in, options, type_variables
from graphify.resolve.types.values import Value


def type_of_scope(cx: Context, scope: Scope) -> Definition | None:
    """The type that a scope defines or extends."""
    owner = owner_of(cx, scope) if scope.kind == TYPE or scope.kind == ATTACHMENT else None
    return owner.type if isinstance(owner, v.Instance) else None


def emit_bases(edges: Edges, scope: Scope) -> None:
    cx = edges.cx
    cls = type_of_scope(cx, scope)
    if cls is not None and cls.origin is PRELUDE:  # Ruby: `class Array; include Sortable; end`
        cls = scope.definition() if scope.kind == TYPE else None
    if cls is None:
        return
    for base in scope.bases():
        for value in _named_by(cx, scope.file, base) if base.relation else ():
            if not isinstance(value, v.Instance) or value.type is cls:
                continue
            if cls.flags & (SYMBOL | facts.WHOLE_FILE):
                relation = _relation(base, cls, value.type)
                edges.link(cls.symbol_id, [value.type], relation, base.line, cx.provenance)
            elif cls.file is edges.file:  # an anonymous class
                around = edges.subject.container_of(cls)
                edges.link(around, [value.type], "references", base.line, cx.provenance)


def _relation(base: facts.Base, cls: Definition, ancestor: Definition) -> str:
    """C#: `class Store : IStore` does not say whether it inherits or implements."""
    implements = ancestor.kind in INTERFACE_KINDS and cls.kind not in INTERFACE_KINDS
    return "implements" if implements and base.relation == "inherits" else base.relation


def _named_by(cx: Context, file: File, base: facts.Base) -> tuple[Value, ...]:
    """What an alias stands for, if that is a symbol, and otherwise the name itself."""
    named = options(through_modules(cx, cx.evaluate(file, base.type)))[0]
    expanded = instance_of(cx, named)
    if isinstance(expanded, v.Union) and base.flags & facts.VARIADIC:
        return expanded.options
    if isinstance(expanded, v.Instance) and expanded.type.flags & SYMBOL:
        return (expanded,)
    return (named.of if isinstance(named, v.ClassObject) else expanded,)


def emit_conformance(edges: Edges, definition: Definition) -> None:
    """What a method overrides, or the interfaces that a type satisfies without naming them."""
    cx = edges.cx
    if definition.scope.kind == TYPE:
        targets = list(cx.dialect(edges.file).implicit_interfaces(cx, definition) or ())
        relation = "implements"
    else:
        targets, relation = overridden_by(cx, definition), "overrides"
    line = edges.subject.line_of(definition)
    edges.link(definition.symbol_id, targets, relation, line, cx.provenance)


def overridden_by(cx: Context, member: Definition) -> list[Definition]:
    policy = member.file.policy.members
    if is_property(member) or (member.scope.kind == DATA and policy.overrides_fields):
        return _overridden_variables(cx, member)
    dispatches = policy.separate_statics or policy.overrides_statics
    if member.flags & STATIC and (member.flags & facts.NONVIRTUAL or not dispatches):
        return []
    return _overridden(cx, member) if member.kind == "method" else []


def _overridden(cx: Context, method: Definition) -> list[Definition]:
    """The nearest method of the same signature along each line of bases."""
    file, found = method.file, []
    bases = _direct_bases(cx, method)
    if method.flags & STATIC:
        bases = [v.ClassObject(base) for base in bases]
    for base in bases:
        if isinstance(base, (v.Instance, v.ClassObject)):
            inherited = cx.own_member(base, file.folded(method.name), AS_CALLEE, file)
            found += _matching(cx, functions_in(inherited), method)
    return [each for each in dict.fromkeys(found) if each is not method]


def _overridden_variables(cx: Context, member: Definition) -> list[Definition]:
    if member.parent.kind not in (TYPE, ATTACHMENT) or member.flags & facts.NONVIRTUAL:
        return []
    file, found = member.file, []
    for base in _direct_bases(cx, member):
        if isinstance(base, v.Instance):
            owner = v.ClassObject(base) if member.flags & STATIC else base
            inherited = cx.own_member(owner, key_of(member), AS_VARIABLE, file)
            found += [d for d in variables_in(cx, inherited) if not d.flags & facts.NONVIRTUAL]
            # Scala: `val size = 1` overrides `def size: Int`.
            methods = [each.definition for each in functions_in(inherited)]
            found += [each for each in methods if each.kind == "method" and not each.parameters][:1]
    return [each for each in dict.fromkeys(found) if each is not member]


def _direct_bases(cx: Context, method: Definition) -> list[Value]:
    owner, around = owner_of(cx, method.parent), method.parent
    cls = owner.type if isinstance(owner, v.Instance) else None
    scopes: tuple[Scope, ...] = (around,)
    if cls is not None:
        if (interfaces := cx.dialect(method.file).implicit_interfaces(cx, cls)) is not None:
            return [v.Instance(each) for each in interfaces]
        # Rust: a method of `impl Shape for Box` can only be Shape's.
        if not (around.kind == ATTACHMENT and around.bases()):
            scopes = member_scopes(cx, cls)
    bases = [
        value
        for scope in scopes
        for base, value in written_bases(cx, scope)
        if not base.flags & STATIC
        and (not base.flags & facts.NOMINAL or _requires(cx, value, method))
    ]
    if cls is not None and cls.context:  # TypeScript: `const store: Store = { save() {} }`
        bases += options(cx.evaluate(cls.file, cls.context))
    return bases


def _requires(cx: Context, base: Value, method: Definition) -> bool:
    """Elixir: of a `@behaviour`, only the `@callback`s are overridden."""
    found = functions_in(cx.own_member(base, method.name, AS_CALLEE, method.file))
    return any(each.definition.flags & facts.PROTOTYPE for each in found)


def _matching(
    cx: Context, inherited: tuple[v.Function, ...], method: Definition
) -> list[Definition]:
    same = list(inherited)
    if method.file.policy.calls.overloads:
        same = [each for each in same if _has_same_parameters(cx, each.definition, method)]
    if not same or same[0].definition.kind != "method":
        return []
    symbol = cx.dialect(method.file).overridden_symbol(same[0])
    return bodies_of(cx, same[0], inherited)[:1] if symbol is None else [symbol]


def _has_same_parameters(cx: Context, base: Definition, method: Definition) -> bool:
    if len(base.parameters) != len(method.parameters):
        return False
    their_key, our_key = overload_key(cx, base), overload_key(cx, method)
    for at, (theirs, ours) in enumerate(zip(base.parameters, method.parameters, strict=True)):
        if their_key[at] != our_key[at]:
            declared = cx.typed(base.file, theirs.type)
            if not type_variables(declared) and declared != cx.typed(method.file, ours.type):
                return False
    return True
