"""The types of functions, and of the objects that can stand for one."""

from graphify.model.expressions import AS_CALLEE
from graphify.model.facts import ABSTRACT, IS_FUNCTION
from graphify.resolve.db.views import PRELUDE, Definition
from graphify.resolve.infer.context import Context
from graphify.resolve.infer.hierarchy.ancestors import mro
from graphify.resolve.infer.hierarchy.owners import owner_of
from graphify.resolve.infer.hierarchy.raw_types import completed, has_raw_type
from graphify.resolve.infer.members.operators import call_operator
from graphify.resolve.types import values as v
from graphify.resolve.types.operations import concrete, substitute
from graphify.resolve.types.provenance import Reason
from graphify.resolve.types.values import UNKNOWN, Value


def return_type(cx: Context, function: Definition) -> Value:
    if function.type:
        declared = cx.typed(function.file, function.type)
        if function.file.has_frameworks and has_raw_type(declared):
            return completed(cx, declared, function.file, function.initial())
        return declared
    if function.kind == "variant":
        return owner_of(cx, function.parent)
    cx.note(Reason.UNDECLARED_RESULT)
    result = cx.evaluate(function.file, function.returned())
    if function.context and function.kind == "method" and _says_little(result):
        signature = expected_signature(cx, function)
        return signature.result if signature and signature.result is not UNKNOWN else result
    return result


def _says_little(result: Value) -> bool:
    """Is this unknown, or a standard container of nothing that is known?"""
    if isinstance(result, v.Union):
        return all(map(_says_little, result.options))
    if isinstance(result, v.Instance) and result.type.origin is PRELUDE and result.arguments:
        return all(each is UNKNOWN for each in result.arguments)
    return result is UNKNOWN


def expected_signature(cx: Context, function: Definition) -> v.Signature | None:
    return signature_of(cx, cx.evaluate(function.file, function.context))


def signature_of(cx: Context, value: Value, *, infer_result: bool = False) -> v.Signature | None:
    value = concrete(value)
    if isinstance(value, v.Union):
        for option in value.options:
            if (found := signature_of(cx, option, infer_result=infer_result)) is not None:
                return found
        return None
    if type(value) is v.Generated and value.parameters is not None:
        return v.Signature(value.parameters, value.result, UNKNOWN)
    if isinstance(value, v.Instance):
        value = call_operator(cx, value, value.type.file) or _single_abstract_method(cx, value)
    if not isinstance(value, v.Overloads):
        return value if isinstance(value, v.Signature) else None
    function = value.functions[0]
    definition, file = function.definition, function.definition.file
    parameters = tuple([cx.typed(file, each.type) for each in definition.parameters])
    result = return_type(cx, definition) if infer_result else cx.typed(file, definition.type)
    written = v.Signature(parameters, result, cx.typed(file, definition.receiver))
    signature = substitute(written, dict(function.bindings))
    assert isinstance(signature, v.Signature)
    return signature


def _single_abstract_method(cx: Context, value: v.Instance) -> Value:
    """Java: a lambda fits `Runnable`, whose `run` it becomes."""
    cls = value.type
    if not cls.file.policy.calls.functional_interfaces or cls.kind not in ("interface", "trait"):
        return UNKNOWN
    for ancestor in mro(cx, cls):
        if ancestor.cls is not None:
            for name in ancestor.cls.scope.names(IS_FUNCTION | ABSTRACT):
                return cx.own_member(value, name, AS_CALLEE, cls.file) or UNKNOWN
    return UNKNOWN
