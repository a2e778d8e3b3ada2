"""Carry the type of what is emitted along the operators of a `pipe`."""

from graphify.model import expressions as ex
from graphify.resolve.db.views import Definition
from graphify.resolve.frameworks.code import Call
from graphify.resolve.frameworks.names import declared_instance, declared_name
from graphify.resolve.frameworks.rules import Rules
from graphify.resolve.infer.context import Context
from graphify.resolve.infer.hierarchy.ancestors import upcast
from graphify.resolve.types import values as v
from graphify.resolve.types.operations import union
from graphify.resolve.types.values import UNKNOWN, Value

RULES = Rules()

_PIPE = "rxjs.Observable.pipe"
_GIVEN_EACH_VALUE = frozenset(
    f"rxjs.{each}"
    for each in "concatMap distinctUntilChanged exhaustMap filter first map mergeMap skipWhile"
    " switchMap takeWhile tap".split()
)


def _observable(pipe: Call, emitted: Value) -> Value:
    return declared_instance(pipe.cx, pipe.file, "rxjs", "Observable", emitted)


def _emitted(pipe: Call, count: int) -> Value:
    """After its first few operators. The last of them that changes the type decides."""
    for operator in reversed(pipe.positional()[:count]):
        value = operator.value()
        if type(value) is not v.Instance:
            return UNKNOWN
        if declared_name(value.type) != "rxjs.MonoTypeOperatorFunction":
            is_operator = declared_name(value.type) == "rxjs.OperatorFunction"
            return union(value.arguments[1:]) if is_operator else UNKNOWN
    source, wanted = pipe.receiver(), _observable(pipe, UNKNOWN)
    if type(source) is not v.Instance or type(wanted) is not v.Instance:
        return UNKNOWN
    seen_as = upcast(pipe.cx, source, wanted)
    return union(seen_as[0].arguments) if seen_as and type(seen_as[0]) is v.Instance else UNKNOWN


@RULES.result(_PIPE)
def _piped(pipe: Call) -> Value:
    return _observable(pipe, _emitted(pipe, len(pipe.positional())))


@RULES.parameter()
def _value(cx: Context, function: Definition, position: int) -> Value | None:
    """The `boat` of `boats.pipe(take(1), map((boat) => boat.crew))`."""
    file = function.file
    argument = file.expression(function.context)
    if position != 0 or type(argument) is not ex.Expected or argument.position != 0:
        return None
    place = file.expression(argument.result)
    if type(place) is not ex.Expected:
        return None
    operator, pipe = file.expression(argument.call), file.expression(place.call)
    if type(operator) is not ex.Call or type(pipe) is not ex.Call:
        return None
    if _GIVEN_EACH_VALUE.isdisjoint(Call(cx, file, operator).names()):
        return None
    piped = Call(cx, file, pipe)
    return _emitted(piped, place.position) if _PIPE in piped.names() else None
