"""Score how well an argument fits a parameter's type."""

from typing import Final

from graphify.model.expressions import AS_CALLEE
from graphify.model.facts import OPTIONAL, SYMBOL, VARIADIC
from graphify.resolve.db.views import PRELUDE, PROJECT, File
from graphify.resolve.infer.context import Context
from graphify.resolve.infer.hierarchy.ancestors import mro, upcast
from graphify.resolve.infer.members.signatures import signature_of
from graphify.resolve.types import values as v
from graphify.resolve.types.operations import concrete, library_name
from graphify.resolve.types.values import NULL, UNKNOWN, Value

EXACT: Final = 100
CONVERTED: Final = 60
POSSIBLE: Final = 40  # nothing is known for or against
UNLIKELY: Final = 0
MISFIT: Final = -10_000  # outweighs all the other arguments of a call


def fit(cx: Context, argument: Value, wanted: Value, file: File) -> int:
    if isinstance(wanted, v.Union):
        return max([fit(cx, argument, each, file) for each in wanted.options]) - 1
    if isinstance(wanted, v.TypeVar) and wanted.name != v.SELF:
        bonus = 0 if argument is UNKNOWN else 2
        return min(fit(cx, argument, wanted.bound, file), CONVERTED) + bonus
    argument, wanted = concrete(argument), concrete(wanted)
    score = cx.dialect(file).fit(cx, argument, wanted, file)
    return concrete_fit(cx, argument, wanted, file) if score is None else score


def concrete_fit(cx: Context, argument: Value, wanted: Value, file: File) -> int:
    if isinstance(argument, v.Union):
        return max([fit(cx, each, wanted, file) for each in argument.options])
    if argument is UNKNOWN or argument is NULL or wanted is UNKNOWN:
        return POSSIBLE
    if isinstance(argument, v.External):
        return POSSIBLE
    home = wanted.type.file if isinstance(wanted, v.Instance) else file
    root_type = home.policy.types.root_type
    if root_type and library_name(wanted) == root_type:
        return EXACT if library_name(argument) == root_type else POSSIBLE + 1
    if isinstance(argument, (v.Overloads, v.Signature, v.Generated)):
        return _function_fit(cx, argument, wanted, file)
    if isinstance(argument, (v.Instance, v.ExternalInstance)):
        if isinstance(wanted, (v.Instance, v.ExternalInstance)):
            return _object_fit(cx, argument, wanted, file)
    return EXACT if type(argument) is type(wanted) else UNLIKELY


def is_lambda(value: Value) -> bool:
    return type(value) is v.Overloads and value.functions[0].definition.kind == "lambda"


def _function_fit(cx: Context, argument: Value, wanted: Value, file: File) -> int:
    signature = signature_of(cx, wanted)
    is_checked = file.policy.calls.checks_function_arity
    is_checked_lambda = is_checked and is_lambda(argument)
    if signature is None:
        if is_checked_lambda and isinstance(wanted, v.Instance):
            if _takes_no_function(cx, wanted, file):
                return MISFIT
        return POSSIBLE if isinstance(wanted, v.ExternalInstance) else UNLIKELY
    given = signature_of(cx, argument)
    if given is not None and len(given.parameters) == len(signature.parameters):
        return EXACT
    if is_checked and _needs_more(argument, signature):
        return MISFIT
    # Kotlin: `{ it.size }` lists no parameters, and yet has one.
    return MISFIT if is_checked_lambda and given is not None and given.parameters else CONVERTED


def _takes_no_function(cx: Context, wanted: v.Instance, file: File) -> bool:
    if wanted.type.kind == "interface":
        return wanted.type.origin is PROJECT and not file.policy.calls.functional_interfaces
    return not _declares_conversion(cx, wanted, file)


def _needs_more(value: Value, signature: v.Signature) -> bool:
    """Does every overload of a named function need more arguments than it would be given?"""
    given = len(signature.parameters) + (signature.receiver is not UNKNOWN)
    return type(value) is v.Overloads and all(
        sum(not p.flags & (OPTIONAL | VARIADIC) for p in each.definition.parameters) > given
        and each.definition.origin is PROJECT
        for each in value.functions
    )


def _object_fit(
    cx: Context,
    argument: v.Instance | v.ExternalInstance,
    wanted: v.Instance | v.ExternalInstance,
    file: File,
) -> int:
    seen: tuple[Value, int] | None = None
    if isinstance(argument, v.Instance):
        seen = upcast(cx, argument, wanted)
    elif isinstance(wanted, v.ExternalInstance) and wanted.name == argument.name:
        seen = argument, 0
    if seen is not None:
        ancestor, distance = seen
        given = ancestor.arguments if isinstance(ancestor, (v.Instance, v.ExternalInstance)) else ()
        inner = [fit(cx, a, b, file) for a, b in zip(given, wanted.arguments, strict=False)]
        return EXACT - min(distance, 20) - (30 if inner and min(inner) < POSSIBLE else 0)
    policy = file.policy.calls
    conversions = policy.conversions.get(library_name(argument), ())
    if library_name(wanted) in conversions:
        return CONVERTED + 10 - min(conversions.index(library_name(wanted)), 9)
    if _may_be_subtype(cx, argument, wanted):
        return POSSIBLE - 10
    if _declares_conversion(cx, argument, file) or _declares_conversion(cx, wanted, file):
        return POSSIBLE - 10
    return UNLIKELY if policy.implicit_conversions else MISFIT


def _declares_conversion(cx: Context, owner: Value, file: File) -> bool:
    """C#: `public static implicit operator Money(decimal amount)`."""
    return any(
        isinstance(cx.own_member(owner, chain[0], AS_CALLEE, file), v.Overloads)
        for chain in file.policy.types.operators.get("convert", ())
    )


def _may_be_subtype(
    cx: Context, argument: v.Instance | v.ExternalInstance, wanted: v.Instance | v.ExternalInstance
) -> bool:
    """Could ancestors that are not known make the argument a subtype of what is wanted?"""
    if isinstance(wanted, v.Instance) and wanted.type.origin is PROJECT:
        if isinstance(argument, v.ExternalInstance):
            return False
        return argument.type.kind == "object" and not argument.type.flags & SYMBOL  # a literal
    if isinstance(argument, v.ExternalInstance):
        kinds = "interface", "trait", "protocol"
        if isinstance(wanted, v.ExternalInstance):
            return True
        return wanted.type.kind in kinds or bool(wanted.type.file.framework)
    cls = argument.type
    if (
        isinstance(wanted, v.Instance)
        and wanted.type.file.language.prelude != cls.file.language.prelude
    ):
        return True  # another language's standard types go by other names
    ancestors = mro(cx, cls)
    is_standard = cls.origin is PRELUDE and isinstance(wanted, v.ExternalInstance)
    return is_standard or any(x.cls is None or x.cls.file.framework for x in ancestors)
