"""A type's method resolution order (MRO), and subtyping."""

from typing import Final

from graphify.model import facts
from graphify.model.facts import PREPEND, STATIC
from graphify.resolve.db.views import PRELUDE, Definition
from graphify.resolve.infer.context import Context
from graphify.resolve.infer.hierarchy.generics import bindings_of, generic_instance, written_bases
from graphify.resolve.infer.hierarchy.owners import attachment_bindings, member_scopes
from graphify.resolve.types import values as v
from graphify.resolve.types.operations import (
    bounded,
    concrete,
    is_project_instance,
    options,
    substitute,
    union,
)
from graphify.resolve.types.values import UNKNOWN, Value

_MOST_ANCESTORS: Final = 200
INTERFACE_KINDS: Final = ("interface", "protocol")


class Ancestor:
    def __init__(self, instance: Value, static: bool, distance: int) -> None:
        self.instance = instance  # in terms of the first type's variables
        self.static = static  # Ruby's `extend`: it lends its instance members to the type itself
        self.distance = distance
        self.cls = instance.type if isinstance(instance, v.Instance) else None
        self.is_interface = self.cls is not None and self.cls.kind in INTERFACE_KINDS

    def identity(self) -> object:
        return self.cls or self.instance, self.static


def mro(cx: Context, cls: Definition) -> tuple[Ancestor, ...]:
    """The type and its ancestors, in the order in which members are looked up."""
    none: tuple[Ancestor, ...] = ()
    found = cx.memo.get(("mro", cls), none, _linearise, cx, cls)
    return found or (Ancestor(v.Instance(cls), False, 0),)  # while it is being worked out


def _linearise(cx: Context, cls: Definition) -> tuple[Ancestor, ...]:
    base_order = cls.file.policy.members.base_order
    written = [
        (base, substitute(value, attachment_bindings(cx, scope, cls)))
        for scope in member_scopes(cx, cls)
        for base, value in written_bases(cx, scope)
        if not base.flags & facts.NOMINAL
    ]
    if base_order == "last mixin first":
        mixins = [each for each in written if each[0].relation == "mixes_in"]
        written = mixins[::-1] + [each for each in written if each not in mixins]
    own = Ancestor(generic_instance(cx, cls), False, 0)
    before = [_through(cx, base, value) for base, value in written if base.flags & PREPEND]
    after = [_through(cx, base, value) for base, value in written if not base.flags & PREPEND]
    order = [*_c3_merge(before), own, *_c3_merge(after)]
    order = [each for each in order if each is own or each.identity() != own.identity()]
    if base_order == "nearest first":
        order.sort(key=lambda ancestor: ancestor.distance)
    elif cls.kind not in INTERFACE_KINDS:
        order.sort(key=lambda ancestor: ancestor.is_interface)
    return tuple(order[:_MOST_ANCESTORS])


def _through(cx: Context, base: facts.Base, value: Value) -> list[Ancestor]:
    """The ancestors that one base brings."""
    static = bool(base.flags & STATIC)
    if not isinstance(value, v.Instance):
        return [Ancestor(value, static, 1)]
    bindings = bindings_of(cx, value)
    return [
        Ancestor(bounded(substitute(a.instance, bindings)), static or a.static, a.distance + 1)
        for a in mro(cx, value.type)
    ]


def _c3_merge(orders: list[list[Ancestor]]) -> list[Ancestor]:
    """Every type comes before its bases, and bases keep their order where they can."""
    if len(orders) <= 1:
        return orders[0] if orders else []
    merged: list[Ancestor] = []
    pending = [[(each.identity(), each) for each in order] for order in orders]
    while (pending := [order for order in pending if order]) and len(merged) < _MOST_ANCESTORS:
        later = {identity for order in pending for identity, _ in order[1:]}
        chosen, ancestor = next(
            (order[0] for order in pending if order[0][0] not in later), pending[0][0]
        )
        merged.append(ancestor)
        pending = [[each for each in order if each[0] != chosen] for order in pending]
    return merged


def upcast(
    cx: Context, value: v.Instance, wanted: v.Instance | v.ExternalInstance
) -> tuple[Value, int] | None:
    """An instance as one of its ancestors, with that type's arguments, and how far up it is."""
    if isinstance(wanted, v.Instance) and value.type is wanted.type:
        return value, 0
    for ancestor in mro(cx, value.type):
        if _is_same_type(ancestor.instance, wanted):
            return substitute(ancestor.instance, bindings_of(cx, value)), ancestor.distance
    return None


def _is_same_type(one: Value, other: v.Instance | v.ExternalInstance) -> bool:
    if isinstance(other, v.ExternalInstance):
        return isinstance(one, v.ExternalInstance) and one.name == other.name
    if not isinstance(one, v.Instance):
        return False
    ours, theirs = one.type, other.type
    if ours.file is theirs.file or ours.origin is not PRELUDE or theirs.origin is not PRELUDE:
        return ours is theirs
    if ours.file.framework or theirs.file.framework:
        return False
    return ours.name.lower() == theirs.name.lower()  # Java's `int` is Kotlin's `Int`


def is_subtype(cx: Context, value: Value, wanted: Value) -> bool:
    value, wanted = concrete(value), concrete(wanted)
    if not isinstance(wanted, (v.Instance, v.ExternalInstance)):
        return False
    if isinstance(value, v.Instance):
        return upcast(cx, value, wanted) is not None
    return _is_same_type(value, wanted)


def common_ancestor(cx: Context, value: Value) -> Value:
    """The nearest type of the project that all of a union's options have, or else the union."""
    first, *others = options(value)
    first = concrete(first)
    if not others or not isinstance(first, v.Instance):
        return value
    for ancestor in mro(cx, first.type):
        common = ancestor.instance
        if is_project_instance(common) and all(is_subtype(cx, each, common) for each in others):
            return substitute(common, bindings_of(cx, first))
    return value


def refined(cx: Context, declared: Value, assigned: Value) -> Value:
    """A declared type, made more exact by what was assigned."""
    found = []
    for option in options(assigned):
        above = [each for each in options(declared) if is_subtype(cx, option, each)]
        if not above:
            return declared if declared is not UNKNOWN else assigned
        actual, wanted = concrete(option), concrete(above[0])
        is_same = (
            isinstance(wanted, v.Instance)
            and isinstance(actual, v.Instance)
            and wanted.type is actual.type
        )
        found.append(option if is_project_instance(actual) and not is_same else above[0])
    return union(found)
