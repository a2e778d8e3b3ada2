"""The members that Lombok adds to a class."""

from msgspec.structs import replace

from graphify.frameworks.jvm.lombok.accessors import (
    GETTERS,
    Methods,
    accessors_of,
    fields_of,
    type_of_field,
)
from graphify.frameworks.jvm.lombok.builders import builder_behind, builders_of
from graphify.model import facts
from graphify.model.expressions import AS_CALLEE, AS_TYPE
from graphify.resolve.db.views import PROJECT, Definition
from graphify.resolve.frameworks.code import Call, decorator
from graphify.resolve.frameworks.rules import ANY, Lookup, Rules
from graphify.resolve.frameworks.site import Site
from graphify.resolve.infer.context import Context
from graphify.resolve.infer.hierarchy.ancestors import mro
from graphify.resolve.infer.hierarchy.generics import bindings_of, generic_instance
from graphify.resolve.types import values as v
from graphify.resolve.types.operations import functions_in, known, substitute, without_class
from graphify.resolve.types.values import Value

RULES = Rules()

_DELEGATES = "lombok.Delegate", "lombok.experimental.Delegate"
_NEVER_DELEGATED = "clone", "equals", "getClass", "hashCode", "toString", facts.CONSTRUCTOR
# Each annotation that makes a constructor, with the option that names a static one.
_CONSTRUCTORS = {
    "lombok.AllArgsConstructor": "staticName",
    "lombok.NoArgsConstructor": "staticName",
    "lombok.RequiredArgsConstructor": "staticName",
    "lombok.Data": "staticConstructor",
    "lombok.Value": "staticConstructor",
}


@RULES.member(ANY)
def _member(lookup: Lookup) -> Value | None:
    cx, name, owner = lookup.cx, lookup.name, lookup.owner
    instance = owner.type if isinstance(owner, v.Super) else without_class(owner)
    if not isinstance(instance, v.Instance):
        return None
    if lookup.want == AS_TYPE:  # `Ship.ShipBuilder`
        named = [each for each in builders_of(cx, instance.type) if each.class_name() == name]
        return v.ClassObject(named[0].value()) if named else None
    if lookup.want != AS_CALLEE:
        return None
    ancestors = mro(cx, instance.type)[isinstance(owner, v.Super) :]
    for ancestor in ancestors[:1] if name == facts.CONSTRUCTOR else ancestors:
        above = substitute(ancestor.instance, bindings_of(cx, instance))
        if not isinstance(above, v.Instance) or above.type.origin is not PROJECT:
            continue
        if generated := _methods(cx, above.type).get(name):
            return _beside_written(lookup, above, generated)
        if any(each.flags & facts.IS_FUNCTION for each in above.type.scope.entries(name)):
            return None
        if (delegated := _delegated(lookup, above)) is not None:
            return delegated
    return None


def _methods(cx: Context, cls: Definition) -> Methods:
    none: Methods = {}
    return cx.memo.get(("lombok", cls), none, _generate, cx, cls)


def _generate(cx: Context, cls: Definition) -> Methods:
    found = accessors_of(cx, cls)
    for builder in builders_of(cx, cls):
        found |= builder.starters()
    for builder in (
        builders_of(cx, cls.parent.definition()) if cls.parent.kind == facts.TYPE else ()
    ):
        if builder.class_name() == cls.name:
            found |= builder.methods()
    for name, option in _CONSTRUCTORS.items():
        if (annotation := decorator(cx, cls, name)) is not None:
            method = annotation.option(option).text() or facts.CONSTRUCTOR
            found[method] = [v.Generated((cls,), generic_instance(cx, cls))]
    return found


def _beside_written(
    lookup: Lookup, owner: v.Instance, generated: list[v.Generated]
) -> Value | None:
    """Lombok leaves out a method if the class writes one with as many parameters."""
    found = known(lookup.found)
    own = [x.definition for x in functions_in(found) if x.definition.parent is owner.type.scope]
    bindings = bindings_of(lookup.cx, owner)
    for method in reversed(generated):
        takes = method.parameters
        if not any(takes is None or len(each.parameters) == len(takes) for each in own):
            found = replace(
                method,
                result=substitute(method.result, bindings),
                parameters=takes and tuple([substitute(each, bindings) for each in takes]),
                overload=None if takes is None else found,
            )
    return found if isinstance(found, v.Generated) else None


def _delegated(lookup: Lookup, owner: v.Instance) -> Value | None:
    cx, cls = lookup.cx, owner.type
    if lookup.name in _NEVER_DELEGATED:
        return None
    none: list[Value] = []
    for held in cx.memo.get(("lombok delegates", cls), none, _delegates, cx, cls):
        held = substitute(held, bindings_of(cx, owner))
        found = known(cx.own_member(held, lookup.name, AS_CALLEE, lookup.file))
        if found is not None:
            return found
    return None


def _delegates(cx: Context, cls: Definition) -> list[Value]:
    return [type_of_field(cx, each) for each in fields_of(cls) if decorator(cx, each, *_DELEGATES)]


@RULES.member("lombok.$Builder")
def _of_builder(lookup: Lookup) -> Value | None:
    cx, owner = lookup.cx, lookup.owner
    instance = without_class(owner)  # `ShipBuilder::build`
    if lookup.want != AS_CALLEE or not isinstance(instance, v.Instance):
        return None
    none: Methods = {}
    methods = cx.memo.get(("lombok", instance), none, _builder_methods, cx, instance)
    return methods[lookup.name][0] if lookup.name in methods else None


def _builder_methods(cx: Context, unwritten: v.Instance) -> Methods:
    builder = builder_behind(cx, unwritten)
    return builder.methods() if builder else {}


@RULES.decorator(*GETTERS)
def _overrides(site: Site, _: Call, annotated: Definition) -> None:
    """A field stands for its getter, which may implement an interface's `getName()`."""
    cx = site.cx
    cls = annotated if annotated.scope.kind == facts.TYPE else annotated.parent.definition()
    for name, methods in _methods(cx, cls).items():
        for getter in [each for each in methods if each.relation == "reads"]:
            written = [x for each in mro(cx, cls) if each.cls for x in _getters(each.cls, name)]
            if written and written[0].parent is not cls.scope:
                site.in_symbol(getter.targets[0]).link(written[:1], "overrides")


def _getters(cls: Definition, name: str) -> list[Definition]:
    found = [cls.file.defined_by(each) for each in cls.scope.entries(name)]
    return [each for each in found if each and each.kind == "method" and not each.parameters]
