"""Rust: macros' scope, associated types, and which `impl` a call or an operator runs."""

from typing import Final

from graphify.model import expressions as ex
from graphify.model import facts
from graphify.model.expressions import AS_CALLEE, AS_TYPE, AS_VALUE
from graphify.resolve.db.exports import Index
from graphify.resolve.db.views import PRELUDE, File, Scope
from graphify.resolve.infer.calls.arguments import match_arguments
from graphify.resolve.infer.calls.fit import POSSIBLE, fit
from graphify.resolve.infer.calls.overloads import bodies_of
from graphify.resolve.infer.context import Context
from graphify.resolve.infer.dialect import Dialect
from graphify.resolve.infer.hierarchy.ancestors import is_subtype
from graphify.resolve.infer.hierarchy.generics import (
    bindings_of,
    instance_of,
    is_alias,
    written_bases,
)
from graphify.resolve.infer.hierarchy.owners import attachments_to, member_scopes, owner_of
from graphify.resolve.infer.members.declared import member_in
from graphify.resolve.infer.members.operators import apply_operator
from graphify.resolve.infer.names.clashes import nearest_entries
from graphify.resolve.infer.names.entries import meaning, outside
from graphify.resolve.infer.names.includes import MOST_FILES, shared_entries
from graphify.resolve.infer.names.lookup import lookup
from graphify.resolve.infer.names.modules import locate, module_member
from graphify.resolve.types import values as v
from graphify.resolve.types.operations import (
    bound_receiver,
    concrete,
    functions_in,
    is_project_instance,
    known,
    library_name,
    options,
    substitute,
)
from graphify.resolve.types.provenance import Reason
from graphify.resolve.types.values import UNKNOWN, Value

# The other operators' traits are spelled like their methods: `AddAssign` has `add_assign`.
_TRAIT_OF: Final = {
    **dict.fromkeys(("eq", "ne"), "partialeq"),
    **dict.fromkeys(("lt", "le", "gt", "ge", "partial_cmp"), "partialord"),
    "into_iter": "intoiterator",
    "next": "iterator",
}


class Rust(Dialect):
    def indexes(self) -> tuple[Index, ...]:
        return (Index.MACROS,)

    def rank(self, rank: int, flags: int, want: int, is_member: bool) -> int:
        """`x.len()` never calls a field `len`: that is written `(x.len)()`."""
        is_field = is_member and not flags & (facts.IS_FUNCTION | facts.IS_TYPE)
        return 0 if want == AS_CALLEE and is_field else rank

    def refine_name(
        self, cx: Context, file: File, name: ex.Name, found: Value | None
    ) -> Value | None:
        if found is None and name.name.startswith("!"):
            found = _macro(cx, file, name)
        if found is None and name.importing is not None:
            root = locate(cx, "::", file.top)  # in the 2015 edition, `use a::b` starts from there
            if isinstance(root, v.Module) and (root.scope.file is not file or name.scope):
                return module_member(cx, root, name.name, name.want, file)
        return found

    def missing_module_member(self, module: Scope, name: str, want: int) -> Value | None:
        """`impl Flags {}` with no `struct Flags` shows that a macro such as `bitflags!` made it."""
        for block in module.file.attachments(name) if want != AS_CALLEE else []:
            if block.parent is module and block.path == (name,) and not block.bases():
                return v.External(name, True)
        return None

    def refine_declared(self, cx: Context, member: Value, want: int) -> Value:
        """`type Item = T;` as what it is set to, so that the owner's T can be filled in."""
        if want == AS_TYPE and isinstance(member, v.ClassObject):
            of = member.of
            if isinstance(of, v.Instance) and is_alias(of.type) and not of.type.type_parameters:
                return member if _is_unset(member) else v.ClassObject(instance_of(cx, member))
        return member

    def refine_member(
        self, cx: Context, owner: Value, name: str, want: int, file: File, found: Value | None
    ) -> Value | None:
        """`T::Item` stays a variable of its own until T is known."""
        if want != AS_TYPE or type(owner) is not v.ClassObject or type(owner.of) is not v.TypeVar:
            return found
        if known(found) is not None and not _is_unset(found):
            return found
        bound = instance_of(cx, found or UNKNOWN)
        return v.ClassObject(v.TypeVar(f"{owner.of.name}::{name}", bound))

    def refine_callee(self, cx: Context, file: File, call: ex.Call, callee: Value) -> Value:
        if call.style == ex.IMPLICIT:
            return _operator_methods(cx, file, call)
        implementations, provenance = cx.memo.probe(_through_trait, cx, file, call)
        if implementations:
            cx.memo.rest_on(provenance)
        methods = [each for each in implementations if each.definition.flags & facts.RECEIVER]
        return v.Overloads(tuple(methods)) if methods else _for_type_arguments(cx, callee, file)

    def refine_overload(
        self, cx: Context, chosen: v.Function, functions: tuple[v.Function, ...], file: File,
        call: ex.Call,
    ) -> v.Function | None:  # fmt: skip
        """`String::from(x)` runs the project's `impl From<Id> for String` only if x is an Id."""
        method = chosen.definition
        if call.style == ex.IMPLICIT:
            return _operator_overload(cx, chosen, functions, file, call)
        if method.origin is PRELUDE or method.parent.kind != facts.ATTACHMENT:
            return chosen
        owner, traits = owner_of(cx, method.parent), written_bases(cx, method.parent)
        is_generic = any(isinstance(t, v.ExternalInstance) and t.arguments for _, t in traits)
        if not library_name(owner) or not is_generic:
            return chosen
        for position, parameter in match_arguments(cx, chosen, call)[0]:
            argument = cx.evaluate(file, call.arguments[position])
            if fit(cx, argument, cx.typed(method.file, parameter.type), file) <= POSSIBLE:
                return None
        return chosen

    def call_result(self, cx: Context, callee: Value, file: File, call: ex.Call) -> Value | None:
        """A library's `a + b` is taken to have the type of `a`, and any iterator is its own."""
        member = file.expression(call.callee)
        if call.style != ex.IMPLICIT or not isinstance(member, ex.Member):
            return None
        return cx.evaluate(file, member.object)


def _operator_methods(cx: Context, file: File, call: ex.Call) -> Value:
    """`a + b` runs the `add` of an `impl Add`, and no other method of that name."""
    member = file.expression(call.callee)
    if not isinstance(member, ex.Member) or not cx.exports.is_defined(file, member.name):
        return v.EXTERNAL
    receiver = cx.evaluate(file, member.object)
    own = concrete(receiver)
    if isinstance(own, v.Instance):
        scopes, bindings = member_scopes(cx, own.type), tuple(bindings_of(cx, own).items())
    elif isinstance(own, v.ExternalInstance):  # `impl Mul<Matrix> for f32`
        scopes, bindings = attachments_to(cx, own, file), ()
    else:
        return v.EXTERNAL
    trait = _TRAIT_OF.get(member.name) or member.name.replace("_", "")
    blocks = [
        scope
        for scope in scopes
        if scope.kind == facts.ATTACHMENT and scope.entries(member.name)
        if any(library_name(base).lower() == trait for _, base in written_bases(cx, scope))
    ]
    found = functions_in(member_in(cx, tuple(blocks), member.name, AS_CALLEE, None, file))
    methods = [v.Function(each.definition, (*bindings, (v.SELF, receiver))) for each in found]
    kept = tuple([each for each in methods if _is_for_receiver(cx, each)])
    return v.Overloads(kept) if kept else v.EXTERNAL


def _operator_overload(
    cx: Context, chosen: v.Function, functions: tuple[v.Function, ...], file: File, call: ex.Call
) -> v.Function | None:
    """Beside `impl PartialEq<str> for Id`, a derived or a library's `==` may be what runs."""
    method, bindings = chosen.definition, dict(chosen.bindings)
    may_be_another = method.name in _TRAIT_OF or bool(library_name(bindings[v.SELF]))
    for position, parameter in match_arguments(cx, chosen, call)[0]:
        wanted = concrete(substitute(cx.typed(method.file, parameter.type), bindings))
        is_own = _identity(wanted) == _identity(concrete(bindings[v.SELF]))
        argument = cx.memo.probe(cx.evaluate, file, call.arguments[position])[0]
        if may_be_another and not is_own and fit(cx, argument, wanted, file) <= POSSIBLE:
            return None
    # References are ignored, so `impl Add for A` and `impl Add for &A` look alike.
    if Reason.OVERLOAD_TIE in cx.provenance or len(bodies_of(cx, chosen, functions)) > 1:
        cx.note(Reason.MANY_TARGETS)
    return chosen


def _macro(cx: Context, file: File, name: ex.Name) -> Value | None:
    """`log!` is keyed "!log". It needs no import in its crate, nor anywhere if it is exported."""
    paths = cx.exports.with_macro(file, name.name)
    if not paths or isinstance(outside(cx, file, name.name, name.want), v.Overloads):
        return None  # a standard macro is only replaced where its replacement is in scope
    if isinstance(lookup(cx, file, ex.Name(name.name[1:], name.scope, AS_VALUE)), v.External):
        return None  # `use log::log;`
    crate = locate(cx, "crate", file.top)
    found = [
        (other, entry)
        for other in [cx.project.file(path) for path in paths[:MOST_FILES]]
        for namespace in dict.fromkeys([scope.namespace for scope in other.containers()])
        for _, entry in shared_entries(other, namespace, name.name)
        if entry.flags & facts.EVERYWHERE or locate(cx, "crate", other.top) == crate
    ]
    cx.note(Reason.NO_IMPORT)
    return meaning(cx, nearest_entries(found, file), name.want, file)


def _is_unset(member: Value | None) -> bool:
    """Is this a trait's `type Item;`, which each implementer sets?"""
    of = member.of if isinstance(member, v.ClassObject) else None
    return isinstance(of, v.Instance) and bool(of.type.flags & facts.PROTOTYPE)


def _through_trait(cx: Context, file: File, call: ex.Call) -> list[v.Function]:
    """`Display::fmt(x, f)` runs the `fmt` that x's type has for that trait."""
    member = file.expression(call.callee)
    if not isinstance(member, ex.Member) or not call.arguments:
        return []
    named = cx.evaluate(file, member.object)
    if not isinstance(named, (v.ClassObject, v.External)):
        return []
    trait = instance_of(cx, named)
    if not isinstance(trait, v.ExternalInstance) and not _is_trait(trait):
        return []
    receiver = cx.evaluate(file, call.arguments[0])
    own = concrete(receiver)
    if not isinstance(own, v.Instance):
        return []
    blocks = [
        scope
        for scope in member_scopes(cx, own.type)
        if any(_identity(base) == _identity(trait) for _, base in written_bases(cx, scope))
    ]
    found = functions_in(member_in(cx, tuple(blocks), member.name, member.want, None, file))
    if not found:
        return []
    bindings = (*bindings_of(cx, own).items(), (v.SELF, receiver))
    return [v.Function(each.definition, bindings, True) for each in found]


def _identity(trait: Value) -> object:
    """Without its type arguments."""
    if isinstance(trait, v.Instance):
        return trait.type
    return trait.name if isinstance(trait, v.ExternalInstance) else None


def _for_type_arguments(cx: Context, callee: Value, file: File) -> Value:
    """A `Wrapper<A>` lacks the methods of `impl Wrapper<B>`, and may have them through Deref."""
    if not isinstance(callee, v.Overloads):
        return callee
    kept = tuple([each for each in callee.functions if _is_for_receiver(cx, each)])
    if kept:
        return callee if len(kept) == len(callee.functions) else v.Overloads(kept)
    first = callee.functions[0]
    inner = apply_operator(cx, "delegate", bound_receiver(first), file)
    return cx.member(inner, first.definition.name, AS_CALLEE, file)


def _is_for_receiver(cx: Context, method: v.Function) -> bool:
    receiver = concrete(bound_receiver(method))
    if method.definition.origin is PRELUDE or not isinstance(receiver, v.Instance):
        return True
    if not receiver.arguments:
        return True
    owner = owner_of(cx, method.definition.parent)
    if not isinstance(owner, v.Instance) or owner.type is not receiver.type:
        return True
    pairs = zip(receiver.arguments, owner.arguments, strict=False)
    return all(_may_be(cx, given, wanted) for given, wanted in pairs)


def _may_be(cx: Context, given: Value, wanted: Value) -> bool:
    """Only the project's types are told apart, and a `dyn Trait` has no other traits."""
    if not is_project_instance(given):
        return True
    if isinstance(wanted, v.TypeVar):
        bounds = [b for b in options(wanted.bound) if _is_trait(b) and is_project_instance(b)]
        return not _is_trait(given) or all(is_subtype(cx, given, each) for each in bounds)
    if not is_project_instance(wanted):
        return True
    return _identity(given) is _identity(wanted) or _is_trait(given) or _is_trait(wanted)


def _is_trait(value: Value) -> bool:
    return isinstance(value, v.Instance) and value.type.kind == "trait"


DIALECT = Rust
