"""Choose among a template and its specialisations, by the type arguments of what a call is on.

A specialisation is a type whose `type` is the tuple of arguments that it is written for.
"""

from typing import Final

from graphify.resolve import values as v
from graphify.resolve.part import Callee, Part
from graphify.resolve.values import Value

# Whether arguments are those that a specialisation is for.
_NEVER: Final = 0
_PERHAPS: Final = 1
_ALWAYS: Final = 2


class Specialisations(Part):
    def likeliest(self, callees: list[Callee]) -> list[Callee]:
        """Less those that cannot apply, and the general template if another is sure to."""
        answers = [self._applies(_subject(each)) for each in callees]
        best = max((each for each in answers if each is not None), default=_NEVER)
        return [
            callee
            for callee, answer in zip(callees, answers, strict=True)
            if (best != _ALWAYS if answer is None else answer == best != _NEVER)
        ] or callees

    def _applies(self, subject: Value) -> int | None:
        if not isinstance(subject, v.Instance) or not _is_special(subject):
            return None
        written = self.ev.typed(subject.type.file, subject.type.data.type)
        if not isinstance(written, v.Items):
            return _PERHAPS
        if all(isinstance(each, v.Variable) for each in written.items):
            return _PERHAPS  # only `const` or `&` sets it apart
        answer = _all_fit(subject.arguments, written.items)
        return min(answer, _PERHAPS) if len(subject.arguments) < len(written.items) else answer


def is_specialised(callee: Callee) -> bool:
    return _is_special(_subject(callee))


def _subject(callee: Callee) -> Value:
    if callee.constructs is not None:
        return callee.constructs
    bindings = callee.value.bindings if isinstance(callee.value, v.Function) else ()
    return v.concrete(dict(bindings).get(v.SELF, v.UNKNOWN))


def _is_special(value: Value) -> bool:
    if not isinstance(value, v.Instance):
        return False
    return bool(value.type.data.type) and value.type.data.kind in ("class", "struct")


def _all_fit(given: tuple[Value, ...], wanted: tuple[Value, ...]) -> int:
    return min(map(_fit, given, wanted), default=_ALWAYS)


def _fit(given: Value, wanted: Value) -> int:
    if isinstance(wanted, v.Variable):
        return _ALWAYS
    if isinstance(given, v.Union):
        return max(_fit(each, wanted) for each in given.options)
    if isinstance(wanted, v.Union):
        return max(_fit(given, each) for each in wanted.options)
    if isinstance(given, v.Instance) and isinstance(wanted, v.Instance):
        return _all_fit(given.arguments, wanted.arguments) if given.type is wanted.type else _NEVER
    if isinstance(given, v.Opaque) and isinstance(wanted, v.Opaque) and given.name:
        # A library's names may be aliases of one another.
        return (
            _all_fit(given.arguments, wanted.arguments) if given.name == wanted.name else _PERHAPS
        )
    return _NEVER if _is_named(given) and _is_named(wanted) else _PERHAPS


def _is_named(type: Value) -> bool:
    return isinstance(type, v.Instance) or (isinstance(type, v.Opaque) and bool(type.name))
