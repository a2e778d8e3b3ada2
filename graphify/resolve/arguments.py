"""Pair a call's arguments with a function's parameters, by position and label alone."""

from graphify.model import expressions as ex
from graphify.model import facts
from graphify.model.facts import KEYWORDS, OPTIONAL, VARIADIC
from graphify.resolve import values as v
from graphify.resolve.project import Definition

Matched = list[tuple[int, facts.Parameter]]  # each argument's position, and where it goes


def matched(function: v.Function, call: ex.Call) -> tuple[Matched, bool]:
    """Pair a call's arguments with a function's parameters, and say whether they all fit."""
    data = function.definition.data
    labelled = function.definition.file.policy.labelled_arguments and bool(data.name)
    is_method = data.flags & facts.RECEIVER and not data.flags & facts.STATIC
    is_extension = data.flags & facts.EXTENSION
    skipped = 1 if function.unbound and (is_method or is_extension) else 0
    free = list(data.parameters)
    if function.definition.file.policy.receiver_by_count and len(free) == len(call.arguments) + 1:
        del free[0]
    pairs: Matched = []
    if skipped and is_extension and call.arguments:
        pairs.append((0, facts.Parameter("", data.receiver, 0, "", "")))
    fits, is_open = True, False
    for position in range(skipped, len(call.arguments)):
        label = call.labels[position] if call.labels else ""
        if label == ex.SPREAD:
            is_open = True
            continue
        if function.definition.file.policy.merges_clauses and not label:
            free = _without_unused_defaults(free, len(call.arguments) - position)
        is_marked = label == ex.BY_REFERENCE
        parameter = _parameter_for("" if is_marked else label, free, labelled)
        if labelled and not label and pairs and pairs[-1][1].flags & VARIADIC:
            parameter = pairs[-1][1]  # only the first of them has the label
        if parameter is None:
            fits = False
            continue
        if is_marked or not label:
            fits = fits and is_marked == bool(parameter.flags & facts.REFERENCE)
        pairs.append((position, parameter))
        if not parameter.flags & (VARIADIC | KEYWORDS):
            free.remove(parameter)
    is_complete = all(each.flags & (OPTIONAL | VARIADIC | KEYWORDS) for each in free)
    return pairs, fits and (is_open or is_complete)


def _without_unused_defaults(free: list[facts.Parameter], remaining: int) -> list[facts.Parameter]:
    """A default may come before parameters that have none, and then gives way to them."""
    required = [each for each in free if not each.flags & (OPTIONAL | VARIADIC | KEYWORDS)]
    return required if len(required) >= remaining else free


def _parameter_for(
    label: str, free: list[facts.Parameter], labelled: bool
) -> facts.Parameter | None:
    if label == ex.TRAILING:
        required = (each for each in free if labelled and not each.flags & (OPTIONAL | VARIADIC))
        return next(required, free[-1] if free else None)
    if label:
        named = (each for each in free if each.label == label)
        return next(named, None) or next((each for each in free if each.flags & KEYWORDS), None)
    return next(
        (p for p in free if not p.flags & KEYWORDS and (not labelled or p.label == "_")), None
    )


def shape(definition: Definition) -> tuple[str, ...]:
    """What tells overloads apart, as written."""
    labelled = definition.file.policy.labelled_arguments
    return tuple(each.label * labelled + each.spelling for each in definition.data.parameters)
