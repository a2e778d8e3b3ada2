"""Look past the nearest meaning of a name, until one is applicable to the call."""

from collections.abc import Iterator
from functools import partial

from graphify.model import expressions as ex
from graphify.model.expressions import AS_CALLEE
from graphify.model.facts import ATTACHMENT, EXTENSION, FUNCTION, TYPE
from graphify.resolve.db.views import File, Scope
from graphify.resolve.infer.calls.arguments import arity_fits
from graphify.resolve.infer.calls.extensions import find_extension, for_receiver
from graphify.resolve.infer.calls.overloads import is_applicable
from graphify.resolve.infer.context import Context
from graphify.resolve.infer.hierarchy.owners import owner_of, receiver_of
from graphify.resolve.infer.members.operators import call_operator
from graphify.resolve.infer.names.entries import outside
from graphify.resolve.infer.names.lookup import lookup
from graphify.resolve.types import values as v
from graphify.resolve.types.operations import concrete, functions_in, known, options, union
from graphify.resolve.types.values import UNKNOWN, Value


def applicable_callee(cx: Context, file: File, call: ex.Call) -> Value:
    """The first thing of the called name that takes the call, or else the nearest."""
    return cx.memo.get(("callee", file, call), UNKNOWN, _callee, cx, file, call)


def _callee(cx: Context, file: File, call: ex.Call) -> Value:
    written, found = file.expression(call.callee), None
    if isinstance(written, ex.Shadowed):
        found = as_callable(cx, cx.evaluate(file, written.value), file)
        written = file.expression(written.callee)
    if found is None and isinstance(written, ex.Name) and written.want == AS_CALLEE:
        found = _bare(cx, file, written, call)
    elif isinstance(written, ex.Member) and written.want == AS_CALLEE:
        owners = options(cx.evaluate(file, written.object))
        results = [_member(cx, each, file, written, call) for each in owners]
        found = union(filter(None, results)) if any(results) else None
    return found or cx.evaluate(file, call.callee)


def as_callable(cx: Context, variable: Value | None, file: File) -> Value | None:
    """What calling a variable runs, if it can be called."""
    value = concrete(variable or UNKNOWN)
    if isinstance(value, (v.Instance, v.ClassObject)):
        return call_operator(cx, value, file)
    return value if isinstance(value, (v.Overloads, v.Signature)) else None


def _bare(cx: Context, file: File, name: ex.Name, call: ex.Call) -> Value | None:
    accept = partial(_taking_call, cx, file.scope(name.scope), call)
    found = lookup(cx, file, name, accept)
    found = found or cx.dialect(file).invoked_variable(cx, file, name, None)
    standard = outside(cx, file, name.name, AS_CALLEE, assumed=True)
    if found is None and not isinstance(standard, v.External):
        found = accept(standard)
    return found or lookup(cx, file, name, partial(_taking_arity, cx, file, call)) or standard


def _plain(functions: tuple[v.Function, ...]) -> tuple[v.Function, ...]:
    return tuple([each for each in functions if not each.definition.flags & EXTENSION])


def _taking_call(cx: Context, scope: Scope, call: ex.Call, found: Value) -> Value | None:
    """A function comes before a type of the same name, and an extension needs a receiver."""
    file = scope.file
    functions = tuple([function for each in options(found) for function in functions_in(each)])
    plain = _plain(functions)
    if len(plain) < len(functions):
        for receiver in implicit_receivers(cx, scope):
            fitting = for_receiver(cx, functions, receiver, file)
            if is_applicable(cx, fitting, call, file):
                return v.Overloads(fitting)
    if is_applicable(cx, plain, call, file):
        return v.Overloads(plain)
    return next((each for each in options(found) if type(each) is not v.Overloads), None)


def _taking_arity(cx: Context, file: File, call: ex.Call, found: Value) -> Value | None:
    """The second try: the types of the arguments may be less exact than they seem."""
    plain = _plain(functions_in(found))
    is_lenient = bool(plain) and not file.policy.calls.checks_arguments
    return v.Overloads(plain) if is_lenient or arity_fits(cx, plain, call) else None


def implicit_receivers(cx: Context, start: Scope) -> Iterator[Value]:
    """What `this` may be, innermost first. A library may give a lambda one of any type."""
    is_open = False
    for scope in start.outwards():
        if scope.kind == TYPE or scope.kind == ATTACHMENT:
            yield owner_of(cx, scope)
        elif scope.kind == FUNCTION:
            function = scope.definition()
            if (receiver := receiver_of(cx, function)) is not UNKNOWN:
                yield receiver
            elif function.kind == "lambda":
                is_open = is_open or cx.expected_signature(function) is None
    if is_open:
        yield UNKNOWN


def _member(
    cx: Context, owner: Value, file: File, member: ex.Member, call: ex.Call
) -> Value | None:
    found = known(cx.own_member(owner, member.name, AS_CALLEE, file))
    if found is not None:
        if not isinstance(found, v.Overloads) or is_applicable(cx, found.functions, call, file):
            return found
    extension = find_extension(cx, owner, member.name, AS_CALLEE, file, member.scope, call)
    return extension or cx.dialect(file).invoked_variable(cx, file, member, owner)
