"""Extension functions: found by scope, and chosen by the type of their receiver."""

from functools import partial

from graphify.model import expressions as ex
from graphify.model import facts
from graphify.model.facts import EXTENSION, GETTER
from graphify.resolve.db.views import PROJECT, Definition, File
from graphify.resolve.infer.calls.fit import MISFIT, POSSIBLE, fit
from graphify.resolve.infer.calls.overloads import is_applicable, overload_key
from graphify.resolve.infer.calls.unify import unify
from graphify.resolve.infer.context import AS_EXTENSION, AS_VARIABLE, Context
from graphify.resolve.infer.names.declared import is_declared_extension
from graphify.resolve.infer.names.entries import outside
from graphify.resolve.infer.names.lookup import lookup
from graphify.resolve.types import values as v
from graphify.resolve.types.operations import functions_in, is_project_instance, substitute
from graphify.resolve.types.provenance import Reason
from graphify.resolve.types.values import UNKNOWN, Value


def find_extension(
    cx: Context, owner: Value, name: str, want: int, file: File, scope: int, call: ex.Call | None
) -> Value | None:
    """The nearest one whose receiver the owner may be, and which takes the call if one is given."""
    accept = partial(_extending, cx, owner, want, file, call)
    found = None
    if cx.exports.is_defined(file, name) or is_declared_extension(cx, name, file):
        found = lookup(cx, file, ex.Name(name, scope, AS_EXTENSION), accept)
        found = found or accept(
            cx.dialect(file).implicit_extensions(cx, owner, name, file) or UNKNOWN
        )
    return found or accept(outside(cx, file, name, AS_EXTENSION))


def _extending(
    cx: Context, owner: Value, want: int, file: File, call: ex.Call | None, found: Value
) -> Value | None:
    functions = functions_in(found)
    if file.policy.names.separate_callees:  # Kotlin: `val A.size` beside `fun A.size()`
        is_read = want in (ex.AS_VALUE, AS_VARIABLE)
        functions = tuple([f for f in functions if bool(f.definition.flags & GETTER) == is_read])
    fitting = for_receiver(cx, functions, owner, file)
    if not fitting or (call and not is_applicable(cx, fitting, call, file)):
        return None
    if not fitting[0].definition.flags & (GETTER | facts.SETTER):
        return v.Overloads(fitting)
    if want == AS_VARIABLE:
        return v.Variable(fitting[0].definition)
    getter = next((each for each in fitting if each.definition.flags & GETTER), None)
    return getter and substitute(cx.return_type(getter.definition), dict(getter.bindings))


def for_receiver(
    cx: Context, functions: tuple[v.Function, ...], receiver: Value, file: File
) -> tuple[v.Function, ...]:
    """The extensions that apply to a receiver, best first, with their variables bound."""
    is_strict = file.policy.calls.skips_inapplicable or file.policy.calls.checks_arguments
    scored = []
    for function in functions:
        definition = function.definition
        if not definition.flags & EXTENSION:
            continue
        wanted = cx.typed(definition.file, definition.receiver)
        score = fit(cx, receiver, wanted, file)
        if is_strict and definition.origin is PROJECT:
            if not may_receive(cx, receiver, score, definition.name, file):
                continue
        if score > MISFIT and not _is_no_receiver(receiver, wanted, definition):
            bindings: dict[str, Value] = {}
            unify(cx, wanted, receiver, bindings)
            if score <= POSSIBLE and not isinstance(wanted, v.TypeVar):
                cx.note(Reason.LOOSE_RECEIVER)
            scored.append((score, v.Function(definition, tuple(bindings.items()))))
    scored.sort(key=lambda each: -each[0])
    # Of those that differ only in their receivers, the best fit hides the others.
    best: dict[tuple[str, ...], int] = {}
    kept = []
    for score, function in scored:
        if best.setdefault(overload_key(cx, function.definition), score) == score:
            kept.append(function)
    return tuple(kept)


def may_receive(cx: Context, owner: Value, score: int, name: str, file: File) -> bool:
    """By the receiver's fit. In doubt, a name that the standard library has means the library's."""
    if score > POSSIBLE or score <= MISFIT:
        return score > POSSIBLE
    prelude = cx.project.prelude(file.language)
    is_standard = prelude is not None and bool(prelude.definitions_named(name))
    return not is_standard and not cx.dialect(file).rejects_receiver(owner, score)


def _is_no_receiver(receiver: Value, wanted: Value, extension: Definition) -> bool:
    """`Type.f()` passes no object, and an external name is no instance of the project's types."""
    if isinstance(receiver, v.External):
        return is_project_instance(wanted)
    is_type = isinstance(receiver, (v.ClassObject, v.Namespace))
    return is_type and bool(extension.flags & facts.RECEIVER)


def competing_extensions(
    cx: Context, functions: tuple[v.Function, ...], file: File, call: ex.Call
) -> list[Definition]:
    """C#: with `x` unknown, `x.ToDto()` may be Order's extension as well as User's."""
    member = file.expression(call.callee)
    if len(functions) < 2 or not isinstance(member, ex.Member):
        return []
    extensions = [each for each in functions if each.definition.flags & EXTENSION]
    if len(extensions) < 2 or cx.evaluate(file, member.object) is not UNKNOWN:
        return []
    found = [each.definition for each in extensions if is_applicable(cx, (each,), call, file)]
    receivers = {cx.typed(each.file, each.receiver) for each in found}
    places = {(each.file, each.qualified_name) for each in found}
    return found if len(receivers) > 1 and len(places) > 1 else []
