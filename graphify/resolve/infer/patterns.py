"""Type tests that narrow a value, and patterns that take one apart."""

from typing import Final

from graphify.model import expressions as ex
from graphify.model.expressions import AS_ANY, AS_VALUE
from graphify.resolve.db.views import PRELUDE, Definition, File
from graphify.resolve.infer.calls.unify import unify
from graphify.resolve.infer.context import Context
from graphify.resolve.infer.hierarchy.ancestors import is_subtype, upcast
from graphify.resolve.infer.hierarchy.generics import generic_instance, instance_of
from graphify.resolve.infer.hierarchy.owners import owner_of
from graphify.resolve.infer.members.operators import field_at
from graphify.resolve.types import values as v
from graphify.resolve.types.operations import concrete, options, substitute, type_variables, union
from graphify.resolve.types.values import UNKNOWN, Value

# What a function that tests a type returns. TypeScript's `x is Cat` is extracted as the second.
_TYPE_GUARDS: Final = ("TypeGuard", "TypeIs")


def narrowed(cx: Context, file: File, test: ex.Narrowed) -> Value:
    value = cx.evaluate(file, test.value)
    if (special := cx.dialect(file).narrowed(cx, file, test, value)) is not None:
        return special
    tested = cx.evaluate(file, test.type)
    if isinstance(tested, v.ExternalInstance) and tested.name in _TYPE_GUARDS and tested.arguments:
        tested = v.ClassObject(tested.arguments[0])
    elif isinstance(file.expression(test.type), ex.Call) and type(tested) is not v.ClassObject:
        return value  # an ordinary function
    result = _narrow(cx, value, tested, passed=test.passed)
    return (
        _intersected(cx, result, value) if test.passed and file.policy.types.joins_types else result
    )


def _narrow(cx: Context, value: Value, tested: Value, *, passed: bool) -> Value:
    listed = tested.items if isinstance(tested, v.Tuple) else (tested,)
    types = [option for each in listed for option in options(instance_of(cx, each))]
    fitting = [each for each in options(value) if any(is_subtype(cx, each, t) for t in types)]
    if not passed:
        return union([each for each in options(value) if each not in fitting])
    result = union(fitting or [_downcast(cx, value, each) for each in types])
    is_known = isinstance(result, (v.Instance, v.Union, v.TypeVar))
    return result if is_known or isinstance(value, v.Union) or value is UNKNOWN else value


def _downcast(cx: Context, value: Value, wanted: Value) -> Value:
    """Scala: an `Option[A]` that is a `Some` is a `Some[A]`."""
    value = concrete(value)
    if not (isinstance(value, v.Instance) and isinstance(wanted, v.Instance)) or wanted.arguments:
        return wanted
    own = generic_instance(cx, wanted.type)
    seen = upcast(cx, own, value) if value.arguments and own.arguments else None
    if seen is None:
        return wanted
    found: dict[str, Value] = {}
    unify(cx, seen[0], value, found)
    return substitute(own, {each.name: UNKNOWN for each in type_variables(own)} | found)


def _intersected(cx: Context, result: Value, original: Value) -> Value:
    """Kotlin: after `if (shape is Closeable)`, it is still a Shape too."""
    kinds = "interface", "protocol", "trait"
    if not isinstance(result, v.Instance) or result.type.kind not in kinds:
        return result
    before = concrete(original)
    is_standard = isinstance(before, v.Instance) and before.type.origin is PRELUDE
    if is_standard or isinstance(before, v.Union) or is_subtype(cx, result, before):
        return result
    return union([result, before])


def payload(cx: Context, file: File, written: ex.Payload) -> Value:
    value, pattern = cx.evaluate(file, written.value), cx.evaluate(file, written.constructor)
    special = cx.dialect(file).destructure(cx, file, written, value, pattern)
    return special or destructure(cx, file, written, value, pattern)


def destructure(
    cx: Context, file: File, written: ex.Payload, value: Value, pattern: Value
) -> Value:
    """A field of the record or enum variant that the pattern names."""
    named = file.expression(written.constructor)
    is_found = isinstance(pattern, (v.Overloads, v.ClassObject))
    if not is_found and isinstance(named, (ex.Name, ex.Member)):  # Swift: `case .some(let x)`
        owner = v.ClassObject(value) if file.policy.members.separate_statics else value
        pattern = cx.own_member(owner, named.name, AS_ANY, file) or UNKNOWN
    if isinstance(pattern, v.Overloads):
        return _variant_field(cx, pattern.functions[0].definition, written, value)
    if not isinstance(pattern, v.ClassObject):
        return UNKNOWN
    record = concrete(_narrow(cx, value, pattern, passed=True))
    if written.name:
        return cx.member(record, written.name, AS_VALUE, file)
    return field_at(cx, record, written.position, file) if type(record) is v.Instance else UNKNOWN


def _variant_field(cx: Context, variant: Definition, written: ex.Payload, value: Value) -> Value:
    if written.name:
        fields = [each for each in variant.parameters if each.name == written.name]
    else:
        fields = list(variant.parameters[written.position :])
    if not fields:
        return UNKNOWN
    enum = owner_of(cx, variant.parent)
    bindings: dict[str, Value] = {}
    unify(cx, enum, value, bindings)
    for each in type_variables(enum):
        bindings.setdefault(each.name, UNKNOWN)
    bindings[v.SELF] = value
    return substitute(cx.typed(variant.file, fields[0].type), bindings)
