"""What a call returns, and what it expects of its arguments."""

from graphify.model import expressions as ex
from graphify.model.expressions import CONSTRUCT, MAYBE_CALL
from graphify.resolve.db.views import File
from graphify.resolve.infer.calls.arguments import match_arguments
from graphify.resolve.infer.calls.callees import callees
from graphify.resolve.infer.calls.instantiate import explicit_bindings, inferred_bindings, result_of
from graphify.resolve.infer.calls.unify import unify
from graphify.resolve.infer.context import Context
from graphify.resolve.infer.hierarchy.generics import bindings_of, type_parameters
from graphify.resolve.types import values as v
from graphify.resolve.types.calls import Callee
from graphify.resolve.types.operations import bounded, substitute, type_variables, union
from graphify.resolve.types.values import EXTERNAL, UNKNOWN, Value


def call_result(cx: Context, file: File, call: ex.Call) -> Value:
    return union([_result(cx, each, file, call) for each in callees(cx, file, call)])


def _result(cx: Context, callee: Callee, file: File, call: ex.Call) -> Value:
    value = callee.value
    if file.has_frameworks and (given := cx.overlay.result(cx, callee, file, call)) is not None:
        return given
    if type(value) is v.Generated:
        return value.result
    if callee.constructs is not None:
        return _constructed(cx, callee.constructs, value, file, call)
    if type(value) is v.Function:
        return result_of(cx, value, file, call)
    if (special := cx.dialect(file).call_result(cx, value, file, call)) is not None:
        return special
    if isinstance(value, v.External) and value.name:
        looks_like_type = file.policy.calls.calls_construct and value.name[0].isupper()
        is_made = call.style == CONSTRUCT or looks_like_type
        return v.ExternalInstance(value.name) if is_made else UNKNOWN
    if call.style == MAYBE_CALL:
        return UNKNOWN if value is EXTERNAL else value
    return value.result if isinstance(value, v.Signature) else UNKNOWN


def _constructed(cx: Context, made: Value, constructor: Value, file: File, call: ex.Call) -> Value:
    """The instance, with the type arguments that are written or that the call implies."""
    if not isinstance(made, v.Instance) or not isinstance(constructor, v.Function):
        return made
    parameters = type_parameters(cx, made.type)
    if not parameters or (made.arguments and made.arguments != parameters):
        return made
    if call.type_arguments:
        return v.Instance(made.type, tuple([cx.typed(file, each) for each in call.type_arguments]))
    found = inferred_bindings(cx, constructor, file, call, {}, len(call.arguments))
    names = [each.name if isinstance(each, v.TypeVar) else "" for each in parameters]
    return bounded(v.Instance(made.type, tuple([found.get(name, UNKNOWN) for name in names])))


def expected_argument(cx: Context, file: File, expected: ex.Expected) -> Value:
    """A value of the type that one argument should have."""
    call, position = file.expression(expected.call), expected.position
    assert isinstance(call, ex.Call)
    for callee in callees(cx, file, call):
        function = callee.value
        if isinstance(function, (v.Signature, v.Generated)):
            if function.parameters and position < len(function.parameters):
                return function.parameters[position]
        if not isinstance(function, v.Function):
            continue
        definition = function.definition
        if callee.constructs is not None and definition.kind == "interface":
            return callee.constructs  # Kotlin: `Runnable { … }`
        for at, parameter in match_arguments(cx, function, call)[0]:
            if at != position:
                continue
            wanted = cx.typed(definition.file, parameter.type)
            if not parameter.type and definition.context:
                # TypeScript: `const Card: FC<Props> = (props) => …`
                signature = cx.expected_signature(definition)
                if signature is not None and position < len(signature.parameters):
                    return signature.parameters[position]
            given = explicit_bindings(cx, function, file, call)
            if call.type_arguments and isinstance(made := callee.constructs, v.Instance):
                # TypeScript: in `new Queue<Job>((job) => …)`, they are the type's own.
                written = tuple([cx.typed(file, each) for each in call.type_arguments])
                given = bindings_of(cx, v.Instance(made.type, written)) | given
            found = inferred_bindings(cx, function, file, call, given, position)
            if expected.result and any(each.name not in found for each in type_variables(wanted)):
                returned = cx.typed(definition.file, definition.type)
                unify(cx, returned, cx.evaluate(file, expected.result), found)
            found.update(cx.dialect(file).dependent_types(cx, wanted, found, file))
            return bounded(substitute(wanted, found))
    return UNKNOWN
