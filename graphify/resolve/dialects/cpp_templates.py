"""C++: choose among a template and its specialisations, by the type arguments of the receiver.

For `template <> struct Hash<Key>`, the definition's `type` is the tuple `(Key,)`.
"""

from typing import Final

from graphify.resolve.infer.context import Context
from graphify.resolve.types import values as v
from graphify.resolve.types.calls import Callee
from graphify.resolve.types.operations import bound_receiver, concrete, is_named_instance
from graphify.resolve.types.values import Value

# Whether arguments are those that a specialisation is for.
_NEVER: Final = 0
_PERHAPS: Final = 1
_ALWAYS: Final = 2


def best_specialisations(cx: Context, callees: list[Callee]) -> list[Callee]:
    """Less those that cannot apply, and the primary template if another is sure to."""
    answers = [_applies(cx, _specialisation(each)) for each in callees]
    best = max([each for each in answers if each is not None], default=_NEVER)
    return [
        callee
        for callee, answer in zip(callees, answers, strict=True)
        if (best != _ALWAYS if answer is None else answer == best != _NEVER)
    ] or callees


def is_specialised(callee: Callee) -> bool:
    return _specialisation(callee) is not None


def _specialisation(callee: Callee) -> v.Instance | None:
    """What the callee makes or is a member of, if that is a specialisation."""
    subject = callee.constructs
    if subject is None and isinstance(callee.value, v.Function):
        subject = concrete(bound_receiver(callee.value))
    if isinstance(subject, v.Instance) and subject.type.type:
        return subject if subject.type.kind in ("class", "struct") else None
    return None


def _applies(cx: Context, subject: v.Instance | None) -> int | None:
    if subject is None:
        return None
    written = cx.typed(subject.type.file, subject.type.type)
    if not isinstance(written, v.Tuple):
        return _PERHAPS
    if all(isinstance(each, v.TypeVar) for each in written.items):
        return _PERHAPS  # only `const` or `&` sets it apart
    answer = _all_match(subject.arguments, written.items)
    return min(answer, _PERHAPS) if len(subject.arguments) < len(written.items) else answer


def _all_match(given: tuple[Value, ...], wanted: tuple[Value, ...]) -> int:
    return min(map(_match, given, wanted), default=_ALWAYS)


def _match(given: Value, wanted: Value) -> int:
    if isinstance(wanted, v.TypeVar):
        return _ALWAYS
    if isinstance(given, v.Union):
        return max([_match(each, wanted) for each in given.options])
    if isinstance(wanted, v.Union):
        return max([_match(given, each) for each in wanted.options])
    if isinstance(given, v.Instance) and isinstance(wanted, v.Instance):
        return (
            _all_match(given.arguments, wanted.arguments) if given.type is wanted.type else _NEVER
        )
    if type(given) is v.ExternalInstance and type(wanted) is v.ExternalInstance and given.name:
        if given.name != wanted.name:
            return _PERHAPS  # a library's names may be aliases of one another
        return _all_match(given.arguments, wanted.arguments)
    return _NEVER if is_named_instance(given) and is_named_instance(wanted) else _PERHAPS
