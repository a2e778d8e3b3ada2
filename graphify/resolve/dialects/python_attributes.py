"""Python: the methods that run when an attribute is read or set, though no call is written."""

import re
from typing import Final

from graphify.model import expressions as ex
from graphify.model import facts
from graphify.model.facts import Reference
from graphify.resolve.db.views import PROJECT, Definition, File
from graphify.resolve.infer.calls.resolution import is_defined
from graphify.resolve.infer.context import AS_VARIABLE, Context
from graphify.resolve.infer.hierarchy.ancestors import mro
from graphify.resolve.infer.variables import is_property
from graphify.resolve.types import values as v
from graphify.resolve.types.operations import (
    concrete,
    functions_in,
    is_project_instance,
    options,
    without_class,
)
from graphify.resolve.types.values import Value

_CACHING: Final = re.compile("cache|lazy|memo|reify")
_HOOKS: Final = ("__getattribute__", "__getattr__", "__setattr__")

_Hooks = list[tuple[str, Definition]]


def accessors(
    cx: Context, file: File, reference: Reference, targets: list[Definition]
) -> list[Definition]:
    """`targets` are the fields and properties that the reference means."""
    is_write = reference.role == facts.WRITES
    found: list[Definition] = []
    for target in targets:
        found += _of_descriptor(cx, target, is_write) + ([target] if is_property(target) else [])
    member = file.expression(reference.expression)
    if isinstance(member, ex.Member) and member.want != ex.AS_TYPE:
        for each in options(cx.evaluate(file, member.object)):
            owner = concrete(each)
            if isinstance(owner, v.Instance) and owner.type.origin is PROJECT:
                for name, hook in _hooks_of(cx, owner.type):
                    if (name == "__setattr__") == is_write:
                        if name != "__getattr__" or _lacks(cx, file, owner, member):
                            found.append(hook)
    return found


def _hooks_of(cx: Context, cls: Definition) -> _Hooks:
    none: _Hooks = []
    return cx.memo.get(("attribute hooks", cls), none, _find_hooks, cx, cls)


def _find_hooks(cx: Context, cls: Definition) -> _Hooks:
    names = [each for each in _HOOKS if is_defined(cx, cls.file, each)]
    return [(name, x) for name in names for x in _method(cx, v.Instance(cls), name, cls.file)]


def is_cached(getter: Definition) -> bool:
    """`@cached_property`: only the first read runs it."""
    decorators = [getter.file.path_of(each) for each in getter.decorators]
    return any(_CACHING.search(path[-1].name) for path in decorators if path)


def _method(cx: Context, owner: Value, name: str, file: File) -> list[Definition]:
    found = functions_in(cx.own_member(owner, name, ex.AS_CALLEE, file))
    return [each.definition for each in found[-1:] if each.definition.origin is PROJECT]


def _of_descriptor(cx: Context, target: Definition, is_write: bool) -> list[Definition]:
    name = "__set__" if is_write else "__get__"
    if target.parent.kind != facts.TYPE or not is_defined(cx, target.file, name):
        return []
    none: list[Definition] = []
    return cx.memo.get((name, target), none, _probed_descriptor, cx, target, name)


def _probed_descriptor(cx: Context, target: Definition, name: str) -> list[Definition]:
    """How its value was found does not make the read of a field less certain."""
    return cx.memo.probe(_descriptor, cx, target, name)[0]


def _descriptor(cx: Context, target: Definition, name: str) -> list[Definition]:
    """`@cached def size(self)`, or `size = Cached(measure)` in the body of a class."""
    file = target.file
    if is_property(target):
        written = target.decorators[:1]
    else:
        entries = [e for e in target.parent.entries(target.name) if e.symbol >= 0]
        written = [each.value for each in entries if not each.flags & facts.ASSIGNED][-1:]
    for index in written:
        value = cx.evaluate(file, index)
        value = without_class(value) if is_property(target) else value
        if is_project_instance(value):
            return _method(cx, value, name, file)
    return []


def _lacks(cx: Context, file: File, owner: v.Instance, member: ex.Member) -> bool:
    """Does the usual search for an attribute fail?"""
    found = cx.own_member(owner, member.name, AS_VARIABLE, file)
    if member.name.startswith("_") and found is not None:
        return False  # a `__setattr__` passes private names on, or it could keep no state
    if isinstance(found, v.Variable) and found.definition is not None:
        entries = found.definition.parent.entries(member.name)
        is_unset = all(each.flags & (facts.ASSIGNED | facts.NO_VALUE) for each in entries)
        return is_unset and bool(_method(cx, owner, "__setattr__", file))
    if found is v.EXTERNAL:  # a library's base may well have it
        is_known = all(each.cls is not None for each in mro(cx, owner.type))
        return is_known and member.want != ex.AS_CALLEE
    return found is None and not member.name.startswith("__")
