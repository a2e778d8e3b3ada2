"""Infer type variables, by matching a parameter's type against an argument."""

from typing import Final

from graphify.model.expressions import AS_CALLEE
from graphify.resolve.db.views import PRELUDE
from graphify.resolve.infer.context import Context
from graphify.resolve.infer.hierarchy.ancestors import upcast
from graphify.resolve.infer.hierarchy.generics import instance_of
from graphify.resolve.infer.members.operators import apply_operator
from graphify.resolve.infer.members.signatures import signature_of
from graphify.resolve.types import values as v
from graphify.resolve.types.operations import concrete, substitute, type_variables, union
from graphify.resolve.types.values import NULL, UNKNOWN, Value

_DEEPEST: Final = 6

_Pairs = list[tuple[Value, Value]]  # a part of what is wanted, and the same part of what is given


def unify(
    cx: Context, wanted: Value, actual: Value, found: dict[str, Value], depth: int = 0
) -> None:
    """Add to `found`. A variable that is bound already stays as it is."""
    if actual is UNKNOWN or actual is NULL or depth > _DEEPEST:
        return
    if isinstance(wanted, v.TypeVar):
        if wanted.name not in found:
            found[wanted.name] = actual
            unify(cx, wanted.bound, actual, found, depth + 1)
        return
    if type(actual) is v.Overloads:
        passed = actual.functions[0].definition
        if passed.kind != "lambda" and passed.file.policy.calls.checks_arguments:
            actual = _method_reference(cx, actual, substitute(wanted, found), depth)
    for each, part in _corresponding(cx, wanted, actual):
        unify(cx, each, part, found, depth + 1)


def _method_reference(cx: Context, passed: v.Overloads, wanted: Value, depth: int) -> Value:
    """A function passed by name, as the arguments that it will be given make it."""
    signature = signature_of(cx, wanted)
    given = signature.parameters if signature else ()
    for function in passed.functions if given else ():
        definition = function.definition
        parameters = definition.parameters
        if len(parameters) == len(given):
            bindings = {name: value for name, value in function.bindings if value is not UNKNOWN}
            for parameter, argument in zip(parameters, given, strict=True):
                unify(cx, cx.typed(definition.file, parameter.type), argument, bindings, depth + 1)
            return v.Overloads((v.Function(definition, tuple(bindings.items())),))
        if function.unbound and len(parameters) == len(given) - 1:  # Java: `List::stream`
            method = cx.own_member(given[0], definition.name, AS_CALLEE, definition.file)
            return method if isinstance(method, v.Overloads) else passed
    return passed


def _corresponding(cx: Context, wanted: Value, actual: Value) -> _Pairs:
    if isinstance(wanted, v.Union):
        shaped = [each for each in wanted.options if not isinstance(each, v.TypeVar)]
        pairs = [pair for each in shaped for pair in _corresponding(cx, each, actual)]
        return pairs or [(each, actual) for each in wanted.options if each not in shaped]
    if isinstance(wanted, v.ClassObject):
        return [(wanted.of, instance_of(cx, actual))]
    actual = concrete(actual)
    if isinstance(actual, v.Union):
        return [pair for each in actual.options for pair in _corresponding(cx, wanted, each)]
    if isinstance(wanted, v.Tuple):
        items = actual.items if isinstance(actual, v.Tuple) else ()
        return list(zip(wanted.items, items, strict=False))
    if isinstance(actual, (v.Overloads, v.Signature, v.Generated, v.ClassObject)):
        return _results(cx, wanted, actual)
    if not isinstance(wanted, (v.Instance, v.ExternalInstance)) or not wanted.arguments:
        return []
    if isinstance(actual, v.Tuple):
        return [(wanted.arguments[0], union(actual.items))]
    if isinstance(actual, v.Instance):
        seen = upcast(cx, actual, wanted)
        if seen is None and isinstance(wanted, v.Instance) and wanted.type.origin is PRELUDE:
            return _elements(cx, wanted, actual)
        actual = seen[0] if seen else UNKNOWN
    if isinstance(actual, (v.Instance, v.ExternalInstance)):
        return list(zip(wanted.arguments, actual.arguments, strict=False))
    return []


def _results(cx: Context, wanted: Value, actual: Value) -> _Pairs:
    signature = signature_of(cx, wanted)
    if signature is None or not type_variables(signature.result):
        return []
    if isinstance(actual, v.ClassObject):
        return [(signature.result, instance_of(cx, actual))]
    given = signature_of(cx, actual, infer_result=True)
    return [(signature.result, given.result)] if given else []


def _elements(cx: Context, wanted: v.Instance, actual: v.Instance) -> _Pairs:
    """Anything that can be iterated fits a standard iterable, whatever it derives from."""
    element = apply_operator(cx, "element", wanted, wanted.type.file)
    if element is UNKNOWN:
        return []
    return [(element, apply_operator(cx, "element", actual, actual.type.file))]
