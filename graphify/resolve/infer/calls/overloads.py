"""Overload resolution: by the number of arguments, then by their types."""

from typing import Final

from graphify.model import expressions as ex
from graphify.model import facts
from graphify.model.facts import ABSTRACT, EXTENSION, PROTOTYPE, SYMBOL, VARIADIC
from graphify.resolve.db.views import PRELUDE, PROJECT, Definition, File
from graphify.resolve.infer.calls.arguments import Pairs, match_arguments
from graphify.resolve.infer.calls.fit import MISFIT, UNLIKELY, fit, is_lambda
from graphify.resolve.infer.context import Context
from graphify.resolve.infer.hierarchy.ancestors import mro
from graphify.resolve.infer.hierarchy.owners import owner_of
from graphify.resolve.infer.names.entries import sequence_of
from graphify.resolve.types import values as v
from graphify.resolve.types.operations import substitute
from graphify.resolve.types.provenance import Reason
from graphify.resolve.types.values import Value

_MOST_COMPARED: Final = 64

_Candidates = list[tuple[v.Function, Pairs]]


def overload_key(cx: Context, function: Definition) -> tuple[str, ...]:
    return cx.dialect(function.file).overload_key(function)


def choose(cx: Context, functions: tuple[v.Function, ...], call: ex.Call, file: File) -> v.Function:
    """The function whose signature a call has."""
    if len(functions) == 1:
        return functions[0]
    if not functions[0].definition.file.policy.calls.overloads:
        # TypeScript: `function f(a: string): A; function f(a: number): B; function f(a) {}`
        prototypes = tuple([each for each in functions if each.definition.flags & PROTOTYPE])
        if len(prototypes) <= 1:
            return (prototypes or functions)[0]
        functions = prototypes
    candidates = _by_arity(cx, functions, call)
    if len(candidates) <= 1:
        return candidates[0][0] if candidates else functions[0]
    # A clear winner counts as declared, however the arguments' types were found.
    best = cx.memo.probe(_best, cx, candidates[:_MOST_COMPARED], call, file)[0]
    if len({overload_key(cx, each.definition) for each in best}) > 1:
        cx.note(Reason.OVERLOAD_TIE)
    return cx.dialect(file).break_tie(best)


def _by_arity(cx: Context, functions: tuple[v.Function, ...], call: ex.Call) -> _Candidates:
    candidates = []
    for function in functions:
        pairs, fits = match_arguments(cx, function, call)
        if fits:
            candidates.append((function, pairs))
    return candidates


def _best(cx: Context, candidates: _Candidates, call: ex.Call, file: File) -> list[v.Function]:
    arguments = [cx.evaluate(file, each) for each in call.arguments]
    scored = [
        (each, _score(cx, each, pairs, arguments, file) + _type_argument_fit(each, call))
        for each, pairs in candidates
    ]
    if any(score > MISFIT // 2 and each.definition.origin is PROJECT for each, score in scored):
        # A prelude's signatures are too loose to beat a real one that fits.
        scored = [each for each in scored if each[0].definition.origin is PROJECT]
    highest = max([score for _, score in scored])
    return [each for each, score in scored if score == highest]


def _type_argument_fit(function: v.Function, call: ex.Call) -> int:
    """No more type arguments may be written than are asked for, and as many is best."""
    missing = len(function.definition.type_parameters) - len(call.type_arguments)
    return MISFIT if missing < 0 else -min(missing, 1)


def _score(
    cx: Context, function: v.Function, pairs: Pairs, arguments: list[Value], file: File
) -> int:
    definition, bindings = function.definition, dict(function.bindings)
    total = 0
    for position, parameter in pairs:
        argument, wanted = arguments[position], cx.typed(definition.file, parameter.type)
        # An argument may widen the variable that an extension's receiver gave a type.
        if not (type(wanted) is v.TypeVar and definition.flags & EXTENSION):
            wanted = substitute(wanted, bindings)
        score = fit(cx, argument, wanted, file)
        if definition.origin is PRELUDE and is_lambda(argument):
            score = max(score, UNLIKELY)  # a prelude lists only some of a function's forms
        if parameter.flags & VARIADIC:
            if file.policy.calls.arrays_are_varargs:
                score = max(score, fit(cx, argument, sequence_of(cx, file, wanted), file))
            score -= 1
        total += score
    return 2 * total - (len(pairs) != len(definition.parameters))


def is_applicable(
    cx: Context, functions: tuple[v.Function, ...], call: ex.Call, file: File
) -> bool:
    """May one of the functions take the arguments, by their number and their types?"""
    candidates = _by_arity(cx, functions, call)
    return bool(candidates) and cx.memo.probe(_any_fits, cx, candidates, call, file)[0]


def _any_fits(cx: Context, candidates: _Candidates, call: ex.Call, file: File) -> bool:
    arguments = [cx.evaluate(file, each) for each in call.arguments]
    return any(_score(cx, each, pairs, arguments, file) > MISFIT for each, pairs in candidates)


def refuses(cx: Context, function: v.Function, call: ex.Call, file: File) -> bool:
    """Must the call mean an overload that is not known, such as a library base's?"""
    definition = function.definition
    if definition.origin is PRELUDE:
        return False
    pairs, fits = match_arguments(cx, function, call)
    if not pairs or not fits:
        return not fits
    has_others = bool(definition.flags & EXTENSION) or has_external_base(cx, definition)
    return has_others and not is_applicable(cx, (function,), call, file)


def has_external_base(cx: Context, method: Definition) -> bool:
    owner = owner_of(cx, method.parent)
    ancestors = mro(cx, owner.type) if isinstance(owner, v.Instance) else ()
    return any(
        each.cls.file.framework if each.cls else isinstance(each.instance, v.ExternalInstance)
        for each in ancestors
    )


def bodies_of(
    cx: Context, chosen: v.Function, functions: tuple[v.Function, ...]
) -> list[Definition]:
    """The symbols that a call of the chosen signature runs: one, or one for each platform."""
    definition = chosen.definition
    symbols = [each.definition for each in functions if each.definition.flags & SYMBOL]
    policy = definition.file.policy.calls
    if len(functions) == 1 or not policy.overloads or policy.merges_clauses:
        return symbols
    key = overload_key(cx, definition)
    if not definition.flags & PROTOTYPE:
        name = definition.qualified_name
        same = [d for d in symbols if d.qualified_name == name and overload_key(cx, d) == key]
        if policy.checks_arguments:
            same = [each for each in same if _arities(each) == _arities(definition)]
        return [each for each in same if not each.flags & ABSTRACT] or same
    # C++: a body may spell its parameters' types otherwise than its prototype does.
    symbols = [each for each in symbols if len(each.parameters) == len(key)]
    if owner := definition.qualified_name.split(".")[-2:-1]:
        symbols = [
            each for each in symbols if each.qualified_name.split(".")[-2:-1] == owner
        ] or symbols
    likeness = [sum(map(str.__eq__, overload_key(cx, each), key)) for each in symbols]
    return [each for each, alike in zip(symbols, likeness, strict=True) if alike == max(likeness)]


def _arities(function: Definition) -> list[int]:
    """C#: `Box<T>.f` is no platform variant of `Box.f`, nor is `f<T>` one of `f`."""
    is_nested = function.parent.kind in (facts.TYPE, facts.FUNCTION)
    holders = [function, function.parent.definition()] if is_nested else [function]
    return [len(each.type_parameters) for each in holders]
