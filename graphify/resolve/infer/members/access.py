"""`owner.name`, for every kind of value."""

from typing import Final

from graphify.model.expressions import AS_CALLEE, AS_TYPE, AS_VALUE
from graphify.model.records import fields_of
from graphify.resolve.db.views import Definition, File
from graphify.resolve.infer.context import AS_VARIABLE, Context
from graphify.resolve.infer.hierarchy.generics import instance_of, written_bases
from graphify.resolve.infer.hierarchy.owners import attachments_to, value_of
from graphify.resolve.infer.members.declared import member_in
from graphify.resolve.infer.members.inherited import inherited_member
from graphify.resolve.infer.members.operators import apply_operator, item
from graphify.resolve.infer.names.declared import declared_submodule, is_library_namespace
from graphify.resolve.infer.names.entries import outside, sequence_of
from graphify.resolve.infer.names.modules import module_member, submodule
from graphify.resolve.types import values as v
from graphify.resolve.types.operations import concrete, known, substitute, union
from graphify.resolve.types.provenance import Reason
from graphify.resolve.types.values import EXTERNAL, SELF, UNKNOWN, Value

_MOST_DELEGATIONS: Final = 4


def member(cx: Context, owner: Value, name: str, want: int, file: File, scope: int) -> Value:
    """See `Context.member`."""
    if type(owner) is v.Union:
        return union([member(cx, each, name, want, file, scope) for each in owner.options])
    if type(owner) is v.External and owner.is_module:
        if (module := declared_submodule(cx, owner.name, name, file)) is not None:
            return module
    dialect = cx.dialect(file)
    want = dialect.member_want(cx, owner, name, want, file)
    found = own_member(cx, owner, name, want, file)
    if found is not None and found is not EXTERNAL:
        return found
    operators = file.policy.types.operators
    if "any_member" in operators and want != AS_TYPE and (not found or type(owner) is v.Instance):
        if (value := apply_operator(cx, "any_member", owner, file)) is not UNKNOWN:
            return value
    other = _delegated(cx, owner, name, want, file) if "delegate" in operators else None
    if other is None and file.policy.members.extensions and may_be_extended(owner, want):
        other = cx.extension(owner, name, want, file, scope)
    other = other or dialect.missing_member(cx, owner, name, want, file, scope, found)
    if other is not None:
        return other
    if isinstance(owner, v.Namespace):
        return outside(cx, file, name, want, assumed=not is_library_namespace(cx, owner.path, file))
    is_declared = isinstance(owner, v.Module) and bool(owner.scope.file.module)
    if is_declared or (isinstance(owner, v.External) and owner is not EXTERNAL):
        return outside(cx, file, name, want)
    return found or UNKNOWN


def may_be_extended(owner: Value, want: int) -> bool:
    return want in (AS_VALUE, AS_CALLEE, AS_VARIABLE) and type(owner) is not v.Namespace


def _delegated(cx: Context, owner: Value, name: str, want: int, file: File) -> Value | None:
    """A member of what a smart pointer or wrapper holds."""
    for _ in range(_MOST_DELEGATIONS):
        inner = apply_operator(cx, "delegate", owner, file)
        if inner is UNKNOWN or inner == owner:
            break
        if (found := known(own_member(cx, inner, name, want, file))) is not None:
            return found
        owner = inner
    return None


def own_member(cx: Context, owner: Value, name: str, want: int, file: File) -> Value | None:
    """See `Context.own_member`."""
    target = concrete(owner)
    if type(owner) is v.TypeVar and owner.name != SELF:  # Java: `T extends Builder<T>`
        target = substitute(target, {owner.name: owner})
    if type(target) is v.Instance:
        found = inherited_member(cx, target, owner, name, want, static=False)
    elif type(target) is v.ClassObject:
        found = _on_class(cx, target, name, want, file)
    elif type(target) is v.Module:
        found = module_member(cx, target, name, want, file)
    else:
        found = _on_other(cx, target, name, want, file)
    found = cx.dialect(file).refine_member(cx, target, name, want, file, found)
    if file.has_frameworks and want != AS_TYPE:
        return cx.overlay.member(cx, target, name, want, file, found) or found
    return found


def _on_other(cx: Context, owner: Value, name: str, want: int, file: File) -> Value | None:
    if isinstance(owner, v.Union):
        results = [own_member(cx, each, name, want, file) for each in owner.options]
        found = [each for each in results if each is not None and each is not EXTERNAL]
        return union(found) if found else EXTERNAL if EXTERNAL in results else None
    if isinstance(owner, v.Super):
        this, static = v.TypeVar(SELF, owner.type), owner.static
        return inherited_member(cx, owner.type, this, name, want, static=static, is_super=True)
    if isinstance(owner, v.Namespace):
        return cx.namespace_member(owner.path, name, want, file)
    if isinstance(owner, v.Folder):
        return submodule(cx, owner, name, file)
    if isinstance(owner, v.ExternalInstance):
        if fields := fields_of(owner.name):
            return dict(zip(fields, owner.arguments, strict=False)).get(name)
        return _on_external(cx, owner, name, want, file, static=False)
    if isinstance(owner, v.External):
        return _on_external(cx, v.ExternalInstance(owner.name), name, want, file, static=True)
    if isinstance(owner, (v.Overloads, v.Signature)):
        return _on_function(cx, owner, name, want, file)
    if isinstance(owner, v.Tuple):
        if name.isdecimal():  # Rust: `pair.0`
            return item(cx, owner, int(name[:9]), file)
        if not file.policy.types.sequence_type:
            return EXTERNAL
        return own_member(cx, sequence_of(cx, file, union(owner.items)), name, want, file)
    return None


def _on_class(cx: Context, owner: v.ClassObject, name: str, want: int, file: File) -> Value | None:
    instance = instance_of(cx, owner)
    target = concrete(instance)
    if isinstance(target, v.Union):
        classes = v.Union(tuple([v.ClassObject(each) for each in target.options]))
        return own_member(cx, classes, name, want, file)
    if isinstance(target, v.ExternalInstance):
        return _on_external(cx, target, name, want, file, static=True)
    if not isinstance(target, v.Instance):
        return own_member(cx, target, name, want, file)
    if (shared := companion_member(cx, target.type, name, want)) is not None:
        return shared
    found = inherited_member(cx, target, instance, name, want, static=True)
    if type(found) is v.Overloads:
        unbound = [v.Function(each.definition, each.bindings, True) for each in found.functions]
        return v.Overloads(tuple(unbound))
    if known(found) is None and file.policy.modules.types_are_namespaces:
        path = tuple(file.folded(target.type.qualified_name).split("."))
        return cx.namespace_member(path, name, want, file) or found
    return found


def companion_member(cx: Context, cls: Definition, name: str, want: int) -> Value | None:
    companion = cx.dialect(cls.file).companion(cls)
    if companion is None:
        return None
    return known(own_member(cx, value_of(cx, companion), name, want, cls.file))


def _on_function(
    cx: Context, owner: v.Overloads | v.Signature, name: str, want: int, file: File
) -> Value:
    if isinstance(owner, v.Overloads):  # JavaScript: `parse.strict = () => {}`
        function = v.Instance(owner.functions[-1].definition)
        if found := known(inherited_member(cx, function, function, name, want, static=True)):
            return found
    effect = file.policy.calls.function_members.get(name)
    if effect is None:
        return EXTERNAL
    cx.note(Reason.FUNCTION_MEMBER)
    return owner if effect == "call" else v.Signature((), owner, UNKNOWN)


def _on_external(
    cx: Context, owner: v.ExternalInstance, name: str, want: int, file: File, *, static: bool
) -> Value:
    """What the project adds to a library's type, or else EXTERNAL."""
    if (special := cx.dialect(file).external_member(cx, owner.name, name, want, file)) is not None:
        return special
    scopes = attachments_to(cx, owner, file) if owner.name else ()
    if (found := member_in(cx, scopes, name, want, static, file)) is not None:
        return substitute(found, {SELF: owner})
    for scope in scopes:
        for _, base in written_bases(cx, scope):
            if isinstance(base, v.Instance):
                if found := known(inherited_member(cx, base, owner, name, want, static=static)):
                    return found
    return EXTERNAL
