"""Pair a call's arguments with a function's parameters, by position and label alone."""

from typing import Final

from graphify.model import expressions as ex
from graphify.model import facts
from graphify.model.facts import KEYWORDS, OPTIONAL, VARIADIC, Parameter
from graphify.resolve.infer.context import Context
from graphify.resolve.types import values as v

Pairs = list[tuple[int, Parameter]]  # each argument's position, and where it goes

NOT_REQUIRED: Final = OPTIONAL | VARIADIC | KEYWORDS


def match_arguments(cx: Context, function: v.Function, call: ex.Call) -> tuple[Pairs, bool]:
    """The pairs, and whether every argument and required parameter is in one."""
    definition = function.definition
    dialect = cx.dialect(definition.file)
    free = dialect.parameters(definition, call)
    is_method = definition.flags & (facts.RECEIVER | facts.STATIC) == facts.RECEIVER
    is_extension = bool(definition.flags & facts.EXTENSION)
    first = 1 if function.unbound and (is_method or is_extension) else 0
    pairs: Pairs = []
    if first and is_extension and call.arguments:
        pairs.append((0, Parameter("", definition.receiver, 0, "", "")))
    has_leading_defaults = definition.file.policy.calls.leading_defaults
    fits, is_spread = True, False
    for position in range(first, len(call.arguments)):
        label = call.labels[position] if call.labels else ""
        if label == ex.SPREAD:
            is_spread = True
            continue
        if has_leading_defaults and not label:
            required = [each for each in free if not each.flags & NOT_REQUIRED]
            free = required if len(required) >= len(call.arguments) - position else free
        by_reference = label == ex.BY_REFERENCE
        last = pairs[-1][1] if pairs and not label else None
        parameter = dialect.parameter_for(definition, "" if by_reference else label, free, last)
        if parameter is None:
            fits = False
            continue
        if by_reference or not label:
            fits = fits and by_reference == bool(parameter.flags & facts.REFERENCE)
        pairs.append((position, parameter))
        if not parameter.flags & (VARIADIC | KEYWORDS):
            free.remove(parameter)
    return pairs, fits and (is_spread or all(each.flags & NOT_REQUIRED for each in free))


def arity_fits(cx: Context, functions: tuple[v.Function, ...], call: ex.Call) -> bool:
    """May one of the functions take the arguments, by their number and labels?"""
    return any(match_arguments(cx, function, call)[1] for function in functions)
