"""C++: which member or free function an operator runs, if it is not a built-in one."""

from typing import Final, NamedTuple

from graphify.model import expressions as ex
from graphify.model.expressions import AS_CALLEE
from graphify.resolve.db.views import File
from graphify.resolve.infer.calls.fit import POSSIBLE, UNLIKELY, fit
from graphify.resolve.infer.calls.overloads import bodies_of, overload_key
from graphify.resolve.infer.context import Context
from graphify.resolve.infer.hierarchy.ancestors import is_subtype, mro
from graphify.resolve.types import values as v
from graphify.resolve.types.calls import Callee
from graphify.resolve.types.operations import (
    concrete,
    functions_in,
    is_project_instance,
    options,
    substitute,
)
from graphify.resolve.types.provenance import Reason
from graphify.resolve.types.values import EXTERNAL, Value

_ALWAYS_MEMBERS: Final = ("operator=", "operator[]", "operator->", "operator bool")
_MOST_COMPARED: Final = 128


class _Candidate(NamedTuple):
    score: int
    function: v.Function
    overloads: tuple[v.Function, ...]  # among which a prototype has its body


def operator_callees(cx: Context, file: File, call: ex.Call, member: ex.Member) -> list[Callee]:
    receivers = options(cx.evaluate(file, member.object))
    if not any(is_project_instance(concrete(each)) for each in receivers):
        if not cx.exports.is_defined(file, member.name):
            return [Callee(EXTERNAL, [])]
    arguments = cx.memo.probe(_values, cx, file, call.arguments)[0]
    return [_callee(cx, file, member, [concrete(each), *arguments]) for each in receivers]


def _values(cx: Context, file: File, indexes: tuple[int, ...]) -> list[Value]:
    return [concrete(cx.evaluate(file, each)) for each in indexes]


def _callee(cx: Context, file: File, member: ex.Member, operands: list[Value]) -> Callee:
    candidates = _members(cx, file, member.name, operands)
    if member.name not in _ALWAYS_MEMBERS and any(map(is_project_instance, operands)):
        candidates += _free_functions(cx, file, member, operands)
    if not candidates:
        return Callee(EXTERNAL, [])
    highest = max([each.score for each in candidates])
    best = [each for each in candidates if each.score == highest]
    bodies = [body for each in best for body in bodies_of(cx, each.function, each.overloads)]
    targets = list(dict.fromkeys(bodies))
    # Facts do not keep `&&`, so copy and move assignment look alike.
    is_tie = len({overload_key(cx, each) for each in targets}) > 1 or (
        member.name == "operator=" and len(targets) > 1
    )
    return Callee(best[0].function, targets, doubt=Reason.MANY_TARGETS if is_tie else None)


def _members(cx: Context, file: File, name: str, operands: list[Value]) -> list[_Candidate]:
    """A pointer is no instance of the project's, so `p == q` runs nothing."""
    receiver, *arguments = operands
    if not is_project_instance(receiver):
        return []
    functions = functions_in(cx.own_member(receiver, name, AS_CALLEE, file))
    found = []
    for function in functions[:_MOST_COMPARED]:
        score = _score(cx, file, function, arguments)
        if score is not None:
            found.append(_Candidate(score + fit(cx, receiver, receiver, file), function, functions))
    return found


def _free_functions(
    cx: Context, file: File, member: ex.Member, operands: list[Value]
) -> list[_Candidate]:
    """Those that name the type of an operand, around the operator or around such a type."""
    scopes = file.scope(member.scope).outwards()
    for operand in operands:
        if isinstance(operand, v.Instance) and is_project_instance(operand):
            for ancestor in mro(cx, operand.type):
                scopes += ancestor.cls.scope.outwards() if ancestor.cls is not None else []
    found = []
    for namespace in dict.fromkeys([each.namespace for each in scopes if each.is_container]):
        functions = functions_in(cx.namespace_member(namespace, member.name, AS_CALLEE, file))
        for function in functions[:_MOST_COMPARED]:
            pairs = zip(operands, _parameter_types(cx, function), strict=False)
            if any(_is_instance_of(cx, given, wanted) for given, wanted in pairs):
                if (score := _score(cx, file, function, operands)) is not None:
                    found.append(_Candidate(score, function, functions))
    return found


def _parameter_types(cx: Context, function: v.Function) -> list[Value]:
    definition, bindings = function.definition, dict(function.bindings)
    types = [cx.typed(definition.file, each.type) for each in definition.parameters]
    return [substitute(each, bindings) for each in types]


def _is_instance_of(cx: Context, given: Value, wanted: Value) -> bool:
    is_named = is_project_instance(given) and is_project_instance(wanted)
    return is_named and is_subtype(cx, given, wanted)


def _score(cx: Context, file: File, function: v.Function, arguments: list[Value]) -> int | None:
    """None if the function cannot take the arguments."""
    types = _parameter_types(cx, function)
    if len(types) != len(arguments):
        return None
    total = 0
    for given, wanted in zip(arguments, types, strict=True):
        score = fit(cx, given, wanted, file)
        if score <= UNLIKELY and not _may_convert(given, wanted):
            return None
        # A class that only assigns from other types still has its own, unwritten `operator=`.
        if function.definition.name == "operator=" and given is v.UNKNOWN:
            if score <= POSSIBLE and not is_project_instance(wanted):
                return None
        total += score
    return total


def _may_convert(given: Value, wanted: Value) -> bool:
    """`key == "a"` may construct a Slice of the string, and `all[kind]` take an enum's number."""
    if isinstance(given, v.Instance) and is_project_instance(given):
        return given.type.kind == "enum" and not is_project_instance(wanted)
    return not isinstance(wanted, v.Instance) or wanted.type.kind != "enum"
