"""TypeScript: which members of a union pass a test, and which fields `Omit` and `Pick` leave."""

from collections.abc import Iterator
from typing import Final

from graphify.languages.javascript.shapes import INTERSECTED, PICKED, listed_key, tags_key
from graphify.model import expressions as ex
from graphify.model.facts import DECLARED, IS_VARIABLE, OPTIONAL
from graphify.resolve.db.views import Definition, File, Scope
from graphify.resolve.infer.context import Context
from graphify.resolve.infer.hierarchy.ancestors import mro
from graphify.resolve.infer.hierarchy.generics import is_alias
from graphify.resolve.infer.hierarchy.owners import member_scopes
from graphify.resolve.types import values as v
from graphify.resolve.types.operations import (
    concrete,
    is_project_instance,
    known,
    library_name,
    options,
    union,
    without_class,
)
from graphify.resolve.types.values import Value

_MOST_TYPES: Final = 200  # between a type and one of its ancestors


def discriminated(
    cx: Context, file: File, value: Value, member: str, tags: set[str], passed: bool
) -> Value:
    """The options whose member may have one of the tags, or else may have another."""
    every = options(concrete(value))
    if tags:
        kept = [each for each in every if _may_be(_tags_of(cx, each, member), tags, passed)]
    elif passed:  # `"size" in oven`
        kept = [each for each in every if _may_have(cx, file, each, member)]
    else:
        kept = [each for each in every if _may_lack(cx, each, member)]
    if tags and passed and not kept:  # the right one was lost, from a union that is too wide
        return v.UNKNOWN
    return union(kept) if 0 < len(kept) < len(every) else value


def fits_already(cx: Context, file: File, value: Value, shape: Value) -> bool:
    """After `a is Record<string, any>` or `a is { size: number }`, an `Oven` is still one."""
    if library_name(shape) == "Record":
        return any(map(is_project_instance, options(value)))
    if not isinstance(shape, v.Instance) or shape.type.kind != "object":
        return False
    names = shape.type.scope.names(IS_VARIABLE)
    return is_project_instance(concrete(value)) and all(
        known(cx.own_member(value, each, ex.AS_VALUE, file)) is not None for each in names
    )


def _may_have(cx: Context, file: File, value: Value, member: str) -> bool:
    if not isinstance(value, v.Instance) or not is_project_instance(value):
        return True
    is_part = bool(value.type.scope.entries(INTERSECTED))
    return is_part or cx.own_member(value, member, ex.AS_VALUE, file) is not None


def _may_lack(cx: Context, value: Value, member: str) -> bool:
    scope = _declarer(cx, value, member)
    return scope is None or scope.entries(member)[0].flags & (DECLARED | OPTIONAL) != DECLARED


def _may_be(own: set[str], tested: set[str], passed: bool) -> bool:
    if len({each.partition("=")[0] for each in own | tested}) > 1 or not own:
        return True
    return bool(own & tested if passed else own - tested)


def _declarer(cx: Context, value: Value, member: str) -> Scope | None:
    value = concrete(value)
    for ancestor in mro(cx, value.type) if isinstance(value, v.Instance) else ():
        for scope in member_scopes(cx, ancestor.cls) if ancestor.cls else ():
            if scope.entries(member):
                return scope
    return None


def _tags_of(cx: Context, value: Value, member: str) -> set[str]:
    scope = _declarer(cx, value, member)
    if scope is None:
        return set()
    return tag_names(scope.file, [each.value for each in scope.entries(tags_key(member))])


def tag_names(file: File, indexes: list[int]) -> set[str]:
    written = [file.expression(each) for each in indexes]
    return {each.name for each in written if isinstance(each, ex.Builtin)}


def is_left_out(cx: Context, cls: Definition, ancestor: Definition, member: str) -> bool:
    """Does every way from a type to its ancestor lead through an `Omit` of the member?"""
    return not _reaches(cx, cls, ancestor, member) and _reaches(cx, cls, ancestor, "")


def _reaches(cx: Context, cls: Definition, ancestor: Definition, member: str) -> bool:
    found = [cls]
    for each in found:
        if each is ancestor or len(found) > _MOST_TYPES:
            return True
        found += [x for x in _made_of(cx, each, member) if x not in found]
    return False


def _made_of(cx: Context, cls: Definition, member: str) -> Iterator[Definition]:
    """Its bases, or what it is an alias of, without those that do not pass the member on."""
    for scope in (cls.scope,) if is_alias(cls) else member_scopes(cx, cls):
        closed: set[int] = set()
        if member:
            closed = {each.value for each in scope.entries(PICKED)}
            closed -= {each.value for each in scope.entries(listed_key("Pick", member))}
            closed |= {each.value for each in scope.entries(listed_key("Omit", member))}
        pending = [cls.type] if is_alias(cls) else [each.type for each in scope.bases()]
        for index in pending:
            if index in closed:
                continue
            if isinstance(written := scope.file.expression(index), ex.Either):
                pending += written.options
                continue
            for each in map(without_class, options(cx.evaluate(scope.file, index))):
                if isinstance(each, v.Instance):
                    yield each.type
                    if is_alias(each.type):  # `type Same<T> = T`
                        yield from [x.type for x in each.arguments if isinstance(x, v.Instance)]
