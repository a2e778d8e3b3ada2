"""A member that a mixin or base class lacks, as its subtypes have it. Needs `Index.SUBTYPES`."""

from typing import Final

from graphify.discover.roles import role_of
from graphify.model import expressions as ex
from graphify.model.facts import ATTACHMENT, STATIC, TYPE
from graphify.resolve.db.views import Definition
from graphify.resolve.infer.context import Context
from graphify.resolve.infer.hierarchy.ancestors import is_subtype, mro
from graphify.resolve.infer.hierarchy.owners import owner_of
from graphify.resolve.infer.members.declared import declared_member
from graphify.resolve.types import values as v
from graphify.resolve.types.operations import substitute, union
from graphify.resolve.types.provenance import Reason
from graphify.resolve.types.values import EXTERNAL, SELF, UNKNOWN, Value

_MOST_FILES: Final = 64
_MOST_GENERATIONS: Final = 3

Method = tuple[Definition, v.Instance]  # with its owner
_Subtype = tuple[Definition, bool]  # and whether the type itself takes the members, as by `extend`


def may_reach(path: str, target: str) -> bool:
    """What only tests define is no target for a call in the code that they test."""
    return role_of(target, b"") != "test" or role_of(path, b"") == "test"


def topmost(cx: Context, methods: list[Method]) -> Value:
    """The one method, if all the others override it."""
    for method, owner in methods:
        static = method.flags & STATIC
        if all(m.flags & STATIC == static and is_subtype(cx, its, owner) for m, its in methods):
            cx.note(Reason.SUBTYPES)
            return v.Overloads((v.Function(method, ((SELF, owner),)),))
    return UNKNOWN


def agreed_member(
    cx: Context, own: Value, named: ex.Name | ex.Member, *, static: bool, is_super: bool = False
) -> Value:
    """The method that a type's subtypes agree on, or what they keep in a field."""
    if not isinstance(own, v.Instance) or named.want == ex.AS_TYPE:
        return UNKNOWN
    if own.type.kind != "module" and (is_super or named.want != ex.AS_CALLEE):
        return UNKNOWN
    found = _members(cx, own.type, named.name, named.want, static=static, is_super=is_super)
    ours = [each for each in found if each is not EXTERNAL]
    if ours:
        cx.note(Reason.SUBTYPES)
    if named.want != ex.AS_CALLEE:
        return UNKNOWN if UNKNOWN in ours else union(ours)
    if len(ours) < len(found) and not cx.memo.guessing:
        return UNKNOWN  # one record overrides `save`, but the others have their library's
    methods = [each.functions[0].definition for each in ours if isinstance(each, v.Overloads)]
    pairs = [(each, owner_of(cx, each.parent)) for each in methods]
    return topmost(cx, [(m, owner) for m, owner in pairs if isinstance(owner, v.Instance)])


def _members(
    cx: Context, cls: Definition, name: str, want: int, *, static: bool, is_super: bool
) -> list[Value]:
    """What each subtype has of a name; for `super`, what it has beyond the type."""
    found: list[Value] = []
    generation = [(cls, static)]
    for _ in range(_MOST_GENERATIONS):
        below = [(sub, a or b) for each, a in generation for sub, b in _subtypes(cx, each)]
        generation = []
        for subtype, on_type in list(dict.fromkeys(below))[:_MOST_FILES]:
            if is_super:
                member = _member_beyond(cx, subtype, cls, name, want, on_type)
            else:
                owner = v.ClassObject(v.Instance(subtype)) if on_type else v.Instance(subtype)
                member = cx.own_member(owner, name, want, subtype.file)
            if member is None or (member is EXTERNAL and _subtypes(cx, subtype)):
                generation.append((subtype, on_type))
            else:
                found.append(member)
    return found


def _member_beyond(
    cx: Context, subtype: Definition, past: Definition, name: str, want: int, static: bool
) -> Value | None:
    is_beyond = False
    for each in mro(cx, subtype):
        if is_beyond and (static or not each.static):
            side = static and not each.static
            found = declared_member(cx, each.instance, name, want, side, subtype.file)
            if found is not None:
                return substitute(found, {SELF: v.Instance(subtype)})
        is_beyond = is_beyond or each.cls is past
    return None


def has_subtypes(cx: Context, cls: Definition) -> bool:
    return cx.memo.get(("has subtypes", cls), False, _has_subtypes, cx, cls)


def _has_subtypes(cx: Context, cls: Definition) -> bool:
    return bool(_subtypes_in(cx, _files_naming(cx, cls)[:_MOST_FILES], cls))


def _subtypes(cx: Context, cls: Definition) -> list[_Subtype]:
    """The direct ones, unless they are too many to ask each."""
    none: list[_Subtype] = []
    return cx.memo.get(("subtypes", cls), none, _few_subtypes, cx, cls)


def _few_subtypes(cx: Context, cls: Definition) -> list[_Subtype]:
    paths = _files_naming(cx, cls)
    return _subtypes_in(cx, paths, cls) if len(paths) <= _MOST_FILES else []


def _files_naming(cx: Context, cls: Definition) -> list[str]:
    paths = cx.exports.with_base(cls.file, cls.name) if cls.name else ()
    return [each for each in paths if may_reach(cls.file.path, each)]


def _subtypes_in(cx: Context, paths: list[str], cls: Definition) -> list[_Subtype]:
    found: list[_Subtype] = []
    for path in paths:
        for scope in cx.project.file(path).scopes(TYPE, ATTACHMENT):
            if not scope.bases() or (scope.kind == TYPE and not scope.definition().name):
                continue
            if isinstance(own := owner_of(cx, scope), v.Instance):
                direct = [each for each in mro(cx, own.type) if each.distance == 1]
                found += [(own.type, each.static) for each in direct if each.cls is cls]
    return found
