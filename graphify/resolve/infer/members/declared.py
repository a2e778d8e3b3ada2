"""The members that one type declares itself, in its body or its attachments."""

from graphify.model import facts
from graphify.model.facts import DECLARED, IS_FUNCTION, IS_IMPORT, IS_TYPE, IS_VARIABLE, PROTOTYPE
from graphify.resolve.db.views import PRELUDE, File, Scope
from graphify.resolve.infer.context import Context
from graphify.resolve.infer.dialect import Entries
from graphify.resolve.infer.hierarchy.generics import bindings_of, expand_alias
from graphify.resolve.infer.hierarchy.owners import (
    attachment_bindings,
    attachments_to,
    member_scopes,
)
from graphify.resolve.infer.names.entries import entries_in, meaning
from graphify.resolve.infer.names.includes import included_entries
from graphify.resolve.infer.names.modules import module_member, through_globs
from graphify.resolve.types import values as v
from graphify.resolve.types.operations import substitute
from graphify.resolve.types.values import SELF, Value

_Holders = list[tuple[Scope, Entries]]


def declared_member(
    cx: Context, owner: Value, name: str, want: int, static: bool | None, file: File
) -> Value | None:
    """`static` picks the members of the type or of its instances, and None picks both."""
    return declared_or_assigned(cx, owner, name, want, static, file)[0]


def declared_or_assigned(
    cx: Context, owner: Value, name: str, want: int, static: bool | None, file: File
) -> tuple[Value | None, bool]:
    """The member, and whether it is declared: Python's `self.x = 1` is only assigned."""
    if isinstance(owner, v.ExternalInstance):
        scopes = attachments_to(cx, owner, file) if owner.name else ()
        return member_in(cx, scopes, name, want, static, file), True
    if isinstance(owner, v.Module):  # JavaScript: `{ ...require("./api") }`
        return module_member(cx, owner, name, want, file), True
    if not isinstance(owner, v.Instance):
        return None, False
    cls = owner.type
    is_unmarked = cls.origin is PRELUDE and not cls.file.policy.types.prelude_marks_statics
    side = None if cls.kind == "object" or is_unmarked else static
    holders = _holders(cx, member_scopes(cx, cls), name, side)
    entries = [each for _, found in holders for each in found]
    value = meaning(cx, entries, want, file, is_member=True)
    if value is None:
        return through_globs(cx, cls.scope, name, want, facts.REEXPORT | facts.INCLUDE), True
    value = cx.dialect(file).refine_declared(cx, value, want)
    bindings = bindings_of(cx, owner)
    for scope, _ in holders:
        for own_name, parameter in attachment_bindings(cx, scope, cls).items():
            bindings.setdefault(own_name, substitute(parameter, bindings_of(cx, owner)))
    if bindings:
        bindings[SELF] = v.TypeVar(SELF, owner)
        value = substitute(expand_alias(cx, value), bindings)
    return value, any(e.flags & DECLARED or not e.flags & IS_VARIABLE for _, e in entries)


def member_in(
    cx: Context, scopes: tuple[Scope, ...], name: str, want: int, static: bool | None, file: File
) -> Value | None:
    entries = [each for _, found in _holders(cx, scopes, name, static) for each in found]
    return meaning(cx, entries, want, file, is_member=True)


def _holders(cx: Context, scopes: tuple[Scope, ...], name: str, static: bool | None) -> _Holders:
    """The scopes that have the name, each with its entries."""
    holders = []
    for scope in scopes:
        found, policy = entries_in(scope, name), scope.file.policy
        if scope.globs and policy.modules.textual_inclusion:
            found += included_entries(cx, scope, name)
        if found and static is not None and policy.members.separate_statics:
            found = [each for each in found if _is_on_side(each[1].flags, static=static)]
        if found:
            holders.append((scope, found))
    if len(holders) > 1 and holders[0][0].file.policy.members.inherent_methods_first:
        inherent = [each for each in holders if each[0].kind == facts.TYPE or not each[0].bases()]
        flags = [entry.flags for _, found in inherent for _, entry in found]
        if any(each & (IS_FUNCTION | PROTOTYPE) == IS_FUNCTION for each in flags):
            return inherent
    return holders


def _is_on_side(flags: int, *, static: bool) -> bool:
    """Types and imports belong both to a type and to its instances, but a method's alias to one."""
    is_on_both = flags & IS_TYPE or (flags & IS_IMPORT and not flags & facts.DISTINCT)
    return bool(is_on_both) or bool(flags & facts.STATIC) == static
