"""What a call runs: a function, a constructor, or an object's call operator."""

from typing import Final

from graphify.model import expressions as ex
from graphify.model.expressions import AS_CALLEE, CONSTRUCT, MAYBE_CALL
from graphify.model.facts import ABSTRACT, CONSTRUCTOR
from graphify.resolve.db.views import File
from graphify.resolve.infer.calls.candidates import applicable_callee
from graphify.resolve.infer.calls.constructors import construct
from graphify.resolve.infer.calls.extensions import competing_extensions, find_extension
from graphify.resolve.infer.calls.overloads import bodies_of, choose, is_applicable, refuses
from graphify.resolve.infer.context import AS_EXTENSION, Context
from graphify.resolve.infer.hierarchy.ancestors import mro
from graphify.resolve.infer.hierarchy.generics import instance_of
from graphify.resolve.infer.hierarchy.module_values import through_modules
from graphify.resolve.infer.hierarchy.owners import owner_of
from graphify.resolve.infer.members.operators import call_operator
from graphify.resolve.infer.members.signatures import signature_of
from graphify.resolve.types import values as v
from graphify.resolve.types.calls import Callee
from graphify.resolve.types.operations import concrete, options
from graphify.resolve.types.provenance import Reason
from graphify.resolve.types.values import EXTERNAL, SELF, UNKNOWN, Value

_MOST_INDIRECTIONS: Final = 3


def callees(cx: Context, file: File, call: ex.Call) -> list[Callee]:
    policy = file.policy
    if policy.calls.skips_inapplicable:
        value = applicable_callee(cx, file, call)
    else:
        value = cx.evaluate(file, call.callee)
        if policy.members.extensions and isinstance(value, (v.Overloads, v.Instance)):
            value = _or_extension(cx, value, file, call)
    return callees_of(cx, cx.dialect(file).refine_callee(cx, file, call, value), file, call, 0)


def _or_extension(cx: Context, value: Value, file: File, call: ex.Call) -> Value:
    """A member that cannot take the arguments gives way to an extension that can."""
    member = file.expression(call.callee)
    if not isinstance(member, ex.Member) or _takes(cx, value, file, call):
        return value
    owner = cx.evaluate(file, member.object)
    found = find_extension(cx, owner, member.name, AS_EXTENSION, file, member.scope, call)
    return found if found and _takes(cx, found, file, call) else value


def _takes(cx: Context, value: Value, file: File, call: ex.Call) -> bool:
    if isinstance(value, v.Overloads):
        return is_applicable(cx, value.functions, call, file)
    return call.style == MAYBE_CALL or signature_of(cx, value) is not None


def callees_of(cx: Context, value: Value, file: File, call: ex.Call, depth: int) -> list[Callee]:
    """What giving the call's arguments to a value runs."""
    value = concrete(value)
    if (special := cx.dialect(file).callees(cx, value, file, call, depth)) is not None:
        return special
    if type(value) is v.Overloads:
        return [function_callee(cx, value.functions, file, call)]
    if type(value) is v.Union:
        return union_callees(cx, value, file, call, depth)
    if type(value) is v.Generated:
        if value.overload is not None and len(call.arguments) != len(value.parameters or ()):
            return callees_of(cx, value.overload, file, call, depth)
        return [Callee(value, list(value.targets))]
    if not is_applied(call, depth):
        return [Callee(value, [])]
    if isinstance(value, v.ClassObject):
        return class_callees(cx, value, file, call)
    if isinstance(value, v.Super):
        above = [a for a in mro(cx, value.type.type) if a.distance == 1 and not a.is_interface]
        return [construct(cx, above[0].instance, file, call) if above else Callee(EXTERNAL, [])]
    if isinstance(value, v.Module) and not value.scope.file.policy.modules.files_are_components:
        if (whole := through_modules(cx, value)) != value:
            return callees_of(cx, whole, file, call, depth + 1)
    if isinstance(value, v.Instance) and call.style == CONSTRUCT:
        return [_new_on_instance(cx, value, file, call)]
    if isinstance(value, v.Instance) and (runs := call_operator(cx, value, file)):
        return callees_of(cx, runs, file, call, depth + 1)
    return [Callee(value, [])]


def is_applied(call: ex.Call, depth: int) -> bool:
    """Is a value that is no function to be called all the same?"""
    return call.style != MAYBE_CALL and depth <= _MOST_INDIRECTIONS


def union_callees(
    cx: Context, value: v.Union, file: File, call: ex.Call, depth: int
) -> list[Callee]:
    return [callee for each in value.options for callee in callees_of(cx, each, file, call, depth)]


def class_callees(cx: Context, value: v.ClassObject, file: File, call: ex.Call) -> list[Callee]:
    found = [construct(cx, each, file, call) for each in options(instance_of(cx, value))]
    return [Callee(EXTERNAL, [], each.constructs) if _is_cast(each) else each for each in found]


def _is_cast(callee: Callee) -> bool:
    """C++: `Colour(2)` converts a number, and runs nothing."""
    return any(each.kind == "enum" and each.flags & ABSTRACT for each in callee.targets)


def _new_on_instance(cx: Context, value: v.Instance, file: File, call: ex.Call) -> Callee:
    if isinstance(file.expression(call.callee), ex.This):  # Java: `this(1)` in a constructor
        return construct(cx, value, file, call)
    # TypeScript: `interface Factory { new (): Store }`
    signature = cx.own_member(value, CONSTRUCTOR, AS_CALLEE, file)
    if not isinstance(signature, v.Overloads):
        return Callee(UNKNOWN, [], UNKNOWN)
    return Callee(UNKNOWN, [], cx.return_type(signature.functions[0].definition))


def function_callee(
    cx: Context, functions: tuple[v.Function, ...], file: File, call: ex.Call
) -> Callee:
    if file.policy.members.extensions:
        if competing := competing_extensions(cx, functions, file, call):
            return Callee(UNKNOWN, competing, doubt=Reason.UNKNOWN_RECEIVER)
    best = choose(cx, functions, call, file)
    chosen = cx.dialect(file).refine_overload(cx, best, functions, file, call)
    if chosen is None:
        return Callee(EXTERNAL, [])
    definition = chosen.definition
    if definition.file.policy.calls.checks_arguments and refuses(cx, chosen, call, file):
        return Callee(EXTERNAL, [])
    if definition.kind == "variant":
        enum = concrete(owner_of(cx, definition.parent))
        return Callee(chosen, [enum.type] if isinstance(enum, v.Instance) else [], enum)
    made = None
    if definition.kind == "constructor":
        made = dict(chosen.bindings).get(SELF) or owner_of(cx, definition.parent)
    elif call.style == CONSTRUCT:
        made = v.Instance(definition)
    return Callee(chosen, bodies_of(cx, chosen, functions), made)
