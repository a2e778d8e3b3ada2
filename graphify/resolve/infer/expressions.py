"""One rule for each form of expression in model/expressions.py."""

from collections.abc import Callable
from typing import Any, Final

from graphify.model import expressions as ex
from graphify.resolve.db.views import File
from graphify.resolve.infer.calls.candidates import as_callable
from graphify.resolve.infer.calls.results import call_result, expected_argument
from graphify.resolve.infer.context import Context
from graphify.resolve.infer.hierarchy.ancestors import common_ancestor, refined
from graphify.resolve.infer.hierarchy.generics import applied
from graphify.resolve.infer.hierarchy.owners import owner_of, value_of
from graphify.resolve.infer.hierarchy.raw_types import completed, has_raw_type
from graphify.resolve.infer.members.access import member
from graphify.resolve.infer.members.operators import apply_operator, item
from graphify.resolve.infer.members.signatures import expected_signature
from graphify.resolve.infer.names.entries import builtin
from graphify.resolve.infer.names.lookup import resolve_name
from graphify.resolve.infer.names.modules import locate
from graphify.resolve.infer.patterns import narrowed, payload
from graphify.resolve.types import values as v
from graphify.resolve.types.operations import bounded, concrete, union
from graphify.resolve.types.provenance import Reason
from graphify.resolve.types.values import UNKNOWN, Value


def _values(cx: Context, file: File, indexes: tuple[int, ...]) -> tuple[Value, ...]:
    return tuple([cx.evaluate(file, each) for each in indexes])


def _types(cx: Context, file: File, indexes: tuple[int, ...]) -> tuple[Value, ...]:
    return tuple([cx.typed(file, each) for each in indexes])


def _member(cx: Context, file: File, written: ex.Member) -> Value:
    owner = cx.evaluate(file, written.object)
    found = member(cx, owner, written.name, written.want, file, written.scope)
    return cx.dialect(file).unknown_member(cx, file, written, owner) if found is UNKNOWN else found


def _this(cx: Context, file: File, written: ex.This) -> Value:
    return cx.this(file.scope(written.scope), static=written.static)


def _super(cx: Context, file: File, written: ex.Super) -> Value:
    owner = concrete(owner_of(cx, file.scope(written.scope)))
    return v.Super(owner, written.static) if isinstance(owner, v.Instance) else UNKNOWN


def _defined(cx: Context, file: File, written: ex.Defined) -> Value:
    definition = file.definition(written.definition)
    if written.as_function:
        return v.Overloads((v.Function(definition),))
    return value_of(cx, definition)


def _shadowed(cx: Context, file: File, written: ex.Shadowed) -> Value:
    variable = cx.evaluate(file, written.value)
    if as_callable(cx, variable, file) is not None:
        return variable
    function = cx.evaluate(file, written.callee)
    return UNKNOWN if isinstance(function, v.External) and function.assumed else function


def _lambda_parameter(cx: Context, file: File, written: ex.ContextualParameter) -> Value:
    function, position = file.definition(written.definition), written.position
    if file.has_frameworks and (given := cx.overlay.parameter(cx, function, position)) is not None:
        return given
    if not function.context or position == ex.ALL_ARGUMENTS:
        return UNKNOWN
    cx.note(Reason.LAMBDA_CONTEXT)
    signature = expected_signature(cx, function)
    if signature is None:
        return UNKNOWN
    special = cx.dialect(file).lambda_parameter(cx, function, signature, position)
    if special is not None:
        return special
    if max(position, 0) >= len(signature.parameters):
        return cx.evaluate(file, written.default)
    if position < 0 and len(signature.parameters) > 1:
        return v.Tuple(signature.parameters)
    return signature.parameters[position]


def _module(cx: Context, file: File, written: ex.Module) -> Value:
    return locate(cx, written.specifier, file.scope(written.scope))


def _root(cx: Context, file: File, written: ex.Root) -> Value:
    return v.Namespace(())


def _namespace(cx: Context, file: File, written: ex.Namespace) -> Value:
    return v.Module(file.scope(written.scope))


def _instance_of(cx: Context, file: File, written: ex.InstanceOf) -> Value:
    declared = cx.typed(file, written.type)
    if file.has_frameworks and type(file.expression(written.holds)) is ex.ContextualParameter:
        if has_raw_type(declared):
            return completed(cx, declared, file, written.holds)
    return declared


def _type_of(cx: Context, file: File, written: ex.TypeOf) -> Value:
    value = cx.evaluate(file, written.value)
    return value if value is UNKNOWN else v.ClassObject(value)


def _generic(cx: Context, file: File, written: ex.Generic) -> Value:
    arguments = _types(cx, file, written.arguments)
    return applied(cx, cx.evaluate(file, written.base), arguments)


def _type_variable(cx: Context, file: File, written: ex.TypeVariable) -> Value:
    return v.ClassObject(v.TypeVar(written.name, cx.typed(file, written.bound)))


def _function_type(cx: Context, file: File, written: ex.FunctionType) -> Value:
    parameters = _types(cx, file, written.parameters)
    result, receiver = cx.typed(file, written.result), cx.typed(file, written.receiver)
    return v.ClassObject(bounded(v.Signature(parameters, result, receiver)))


def _builtin(cx: Context, file: File, written: ex.Builtin) -> Value:
    return bounded(builtin(cx, file, written.name, _values(cx, file, written.contents)))


def _either(cx: Context, file: File, written: ex.Either) -> Value:
    value = union(_values(cx, file, written.options))
    return bounded(common_ancestor(cx, value) if file.policy.types.joins_types else value)


def _tuple(cx: Context, file: File, written: ex.Tuple) -> Value:
    return bounded(v.Tuple(_values(cx, file, written.items)))


def _item(cx: Context, file: File, written: ex.Item) -> Value:
    return item(cx, cx.evaluate(file, written.value), written.position, file)


def _operation(cx: Context, file: File, written: ex.Operation) -> Value:
    operand = cx.evaluate(file, written.operand)
    if isinstance(operand, (v.ClassObject, v.Overloads)) and written.operator == "index":
        return applied(cx, operand, _types(cx, file, written.arguments))  # Python: `Box[int]`
    return apply_operator(cx, written.operator, operand, file)


def _assigned(cx: Context, file: File, written: ex.Assigned) -> Value:
    declared = cx.evaluate(file, written.declared)
    value, provenance = cx.memo.probe(_refined, cx, file, declared, written.value)
    if value != declared:
        cx.memo.rest_on(provenance)
        cx.note(Reason.ASSIGNMENT)
    return value


def _refined(cx: Context, file: File, declared: Value, assigned: int) -> Value:
    return refined(cx, declared, cx.evaluate(file, assigned))


def _inferred(cx: Context, file: File, written: ex.Inferred) -> Value:
    cx.note(Reason.UNDECLARED_VARIABLE)
    return cx.evaluate(file, written.value)


RULES: Final[dict[type, Callable[[Context, File, Any], Value]]] = {
    ex.Name: resolve_name,
    ex.Member: _member,
    ex.Call: call_result,
    ex.This: _this,
    ex.Super: _super,
    ex.Defined: _defined,
    ex.Shadowed: _shadowed,
    ex.ContextualParameter: _lambda_parameter,
    ex.Expected: expected_argument,
    ex.Module: _module,
    ex.Root: _root,
    ex.Namespace: _namespace,
    ex.InstanceOf: _instance_of,
    ex.TypeOf: _type_of,
    ex.Generic: _generic,
    ex.TypeVariable: _type_variable,
    ex.FunctionType: _function_type,
    ex.Builtin: _builtin,
    ex.Either: _either,
    ex.Tuple: _tuple,
    ex.Item: _item,
    ex.Payload: payload,
    ex.Operation: _operation,
    ex.Narrowed: narrowed,
    ex.Assigned: _assigned,
    ex.Inferred: _inferred,
}
