"""Work out a generic function's type variables at one call, and so its result."""

from graphify.model import expressions as ex
from graphify.model.facts import STATIC, VARIADIC
from graphify.resolve.db.views import File
from graphify.resolve.infer.calls.arguments import match_arguments
from graphify.resolve.infer.calls.unify import unify
from graphify.resolve.infer.context import Context
from graphify.resolve.infer.hierarchy.ancestors import common_ancestor
from graphify.resolve.infer.hierarchy.generics import projections, type_parameters, with_arguments
from graphify.resolve.infer.hierarchy.owners import owner_of
from graphify.resolve.infer.names.entries import builtin
from graphify.resolve.types import values as v
from graphify.resolve.types.operations import (
    bound_receiver,
    bounded,
    substitute,
    type_variables,
    union,
)
from graphify.resolve.types.values import SELF, UNKNOWN, Value

_Bindings = dict[str, Value]


def result_of(cx: Context, function: v.Function, file: File, call: ex.Call) -> Value:
    result = cx.return_type(function.definition)
    if function.unbound and (owner := _generic_owner(cx, function)) is not None:
        result = substitute(result, {SELF: owner})
        found = inferred_bindings(cx, function, file, call, {}, len(call.arguments))
        learnt = {x.name: found[x.name] for x in type_variables(owner) if x.name in found}
        function = v.Function(function.definition, (*function.bindings, *learnt.items()), True)
    if result is UNKNOWN or (type(result) is v.Instance and not result.arguments):
        return result
    variables = type_variables(result)
    if not variables and type(result) is not v.Overloads:
        return result
    bindings = explicit_bindings(cx, function, file, call)
    if any(each.name not in bindings for each in variables):
        bindings = inferred_bindings(cx, function, file, call, bindings, len(call.arguments))
        is_partial = type(result) is v.Signature and file.policy.calls.curries
        for own in () if is_partial else type_parameters(cx, function.definition):
            if isinstance(own, v.TypeVar) and own.name not in bindings:
                bindings[own.name] = substitute(own.bound, bindings)
        bindings.update(projections(cx, variables, bindings, file))
    return bounded(substitute(result, bindings))


def _generic_owner(cx: Context, function: v.Function) -> v.Instance | None:
    """Rust: in `Wrapper::new(x)`, the arguments also say what kind of Wrapper is meant."""
    named = bound_receiver(function)
    if type(named) is not v.Instance or named.arguments:
        return None
    own = owner_of(cx, function.definition.parent)
    return own if type(own) is v.Instance and own.type is named.type and own.arguments else None


def explicit_bindings(cx: Context, function: v.Function, file: File, call: ex.Call) -> _Bindings:
    """The variables that the receiver and written type arguments settle."""
    definition, bindings = function.definition, dict(function.bindings)
    if function.unbound or definition.flags & STATIC:
        bindings = {name: value for name, value in bindings.items() if value is not UNKNOWN}
    if call.type_arguments:
        written = tuple([cx.typed(file, each) for each in call.type_arguments])
        bindings.update(with_arguments(cx, v.Function(definition), written).bindings)
    return bindings


def inferred_bindings(
    cx: Context, function: v.Function, file: File, call: ex.Call, given: _Bindings, skipped: int
) -> _Bindings:
    """Add what the arguments say, but for the one at `skipped` and any lambda after it.

    Lambdas come last, since their own parameters' types may depend on the other arguments.
    """
    found, lambdas = dict(given), []
    for position, parameter in match_arguments(cx, function, call)[0]:
        wanted = cx.typed(function.definition.file, parameter.type)
        argument = call.arguments[position]
        variables = type_variables(wanted)
        is_lambda = isinstance(file.expression(argument), ex.Defined)
        if position == skipped:
            continue
        if all(each.name in found for each in variables):
            is_open = not is_lambda and any(each.name not in given for each in variables)
            if is_open and file.policy.types.joins_types:
                _widen(cx, wanted, cx.evaluate(file, argument), given, found)
        elif not is_lambda:
            actual = cx.evaluate(file, argument)
            if parameter.flags & VARIADIC and len(call.arguments) == position + 1:
                actual = _as_varargs(cx, actual, file)
            unify(cx, wanted, actual, found)
        elif position < skipped:
            lambdas.append((argument, wanted))
    for argument, wanted in lambdas:
        unify(cx, wanted, cx.evaluate(file, argument), found)
    return found


def _as_varargs(cx: Context, argument: Value, file: File) -> Value:
    """Java: in `Arrays.asList(names)`, the array stands for all of the variadic arguments."""
    policy = file.policy
    if policy.calls.arrays_are_varargs and isinstance(argument, v.Instance) and argument.arguments:
        if builtin(cx, file, policy.types.sequence_type, argument.arguments) == argument:
            return argument.arguments[0]
    return argument


def _widen(cx: Context, wanted: Value, actual: Value, given: _Bindings, found: _Bindings) -> None:
    """Kotlin: `listOf(Cat(), Dog())` is a list of what they have in common."""
    more = dict(given)
    unify(cx, wanted, actual, more)
    for name in more.keys() & found.keys():
        common = common_ancestor(cx, union([found[name], more[name]]))
        if not isinstance(common, v.Union):
            found[name] = common
