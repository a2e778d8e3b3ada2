"""A member of an instance or a class, along the method resolution order."""

from graphify.model.expressions import AS_TYPE
from graphify.resolve.db.views import PRELUDE, PROJECT, Definition
from graphify.resolve.infer.context import AS_VARIABLE, Context
from graphify.resolve.infer.hierarchy.ancestors import Ancestor, mro, refined
from graphify.resolve.infer.hierarchy.generics import bindings_of
from graphify.resolve.infer.members.declared import declared_member, declared_or_assigned
from graphify.resolve.infer.names.entries import builtin
from graphify.resolve.types import values as v
from graphify.resolve.types.operations import bounded, is_project_instance, substitute
from graphify.resolve.types.values import EXTERNAL, NULL, SELF, UNKNOWN, Value


def inherited_member(
    cx: Context,
    instance: v.Instance,
    receiver: Value,
    name: str,
    want: int,
    *,
    static: bool,
    is_super: bool = False,
) -> Value | None:
    """The member with the instance's type arguments filled in, and `receiver` as its `Self`."""
    cls = instance.type
    key = cls, name, want, static, is_super
    found = cx.memo.get(key, None, _search, cx, cls, name, want, static, is_super)
    if found is None or found is UNKNOWN or found is EXTERNAL:
        return found
    bindings = bindings_of(cx, instance)
    bindings[SELF] = receiver
    if want != AS_TYPE:
        bindings.update(cx.dialect(cls.file).dependent_types(cx, found, bindings, cls.file))
    found = substitute(found, bindings)
    return bounded(found) if instance.arguments else found


def _search(
    cx: Context, cls: Definition, name: str, want: int, static: bool, is_super: bool
) -> Value | None:
    """The member in terms of the type's own variables."""
    file, dialect = cls.file, cx.dialect(cls.file)
    policy, inherits_overloads = file.policy.members, file.policy.calls.inherits_overloads
    skips_interfaces = not policy.inherits_from_interfaces and cls.kind != "interface"
    ancestors = mro(cx, cls)
    if is_super:
        ancestors = ancestors[[each.distance for each in ancestors].index(0) + 1 :]
    result: Value | None = None
    has_library_base = cls.origin is PRELUDE
    for ancestor in ancestors:
        if ancestor.is_interface and is_super and has_library_base:
            break  # `super` means the library's class, not an interface beside it
        if ancestor.is_interface and skips_interfaces and is_project_instance(ancestor.instance):
            continue
        if ancestor.static and not static and policy.separate_statics:
            continue
        side = static and not ancestor.static
        found, is_declared = declared_or_assigned(cx, ancestor.instance, name, want, side, file)
        found = dialect.refine_inherited(cx, cls, ancestor.instance, name, want, static, found)
        if found is None:
            has_library_base = has_library_base or _is_library(cx, ancestor)
        elif want == AS_VARIABLE:
            return found
        elif isinstance(result, v.Overloads) and inherits_overloads:
            if isinstance(found, v.Overloads):
                result = v.Overloads(result.functions + found.functions)
        elif isinstance(found, v.Overloads) and inherits_overloads and result is None:
            result = found
        elif result is None or result is UNKNOWN or result is NULL:
            if result is UNKNOWN and isinstance(found, v.Overloads):
                found = dialect.overriding_value(cx, found.functions[0], file) or found
            result = found
            if is_declared:
                break
        elif is_declared and not isinstance(found, v.Overloads):
            # An inherited declaration outranks what a subclass happens to assign.
            return refined(cx, found, result)
    if result is None and not is_super:
        result = dialect.missing_inherited(cx, cls, name, want)
    return result or _on_root(cx, cls, name, want) or (EXTERNAL if has_library_base else None)


def _is_library(cx: Context, ancestor: Ancestor) -> bool:
    """May it have members that are not known?"""
    cls = ancestor.cls
    if cls is None or cls.origin is not PROJECT:
        return True
    return cx.dialect(cls.file).is_library_type(cx, cls)


def _on_root(cx: Context, cls: Definition, name: str, want: int) -> Value | None:
    """A member of the type that all others derive from, such as `Object`."""
    root_name = cls.file.policy.types.root_type
    if not root_name or (cls.origin is PRELUDE and cls.name == root_name):
        return None
    root = builtin(cx, cls.file, root_name, ())
    above = mro(cx, root.type)[1:] if isinstance(root, v.Instance) else ()
    for owner in [root] + [each.instance for each in above]:
        if (found := declared_member(cx, owner, name, want, False, cls.file)) is not None:
            return found
    return None
