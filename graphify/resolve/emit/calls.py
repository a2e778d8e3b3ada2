"""`calls` edges, and the calls that stay unresolved."""

from collections import Counter

from msgspec.structs import replace

from graphify.model import expressions as ex
from graphify.model.facts import Reference
from graphify.model.graph import FRAMEWORK, IMPLICIT
from graphify.resolve.db.views import File
from graphify.resolve.emit.edges import Edges
from graphify.resolve.emit.references import emit_value_use
from graphify.resolve.heuristics.by_name import methods_named
from graphify.resolve.infer.calls.resolution import is_defined, resolve_call
from graphify.resolve.infer.context import Context
from graphify.resolve.infer.wrappers import resolve_wrapped
from graphify.resolve.types import values as v
from graphify.resolve.types.calls import Resolution
from graphify.resolve.types.operations import options
from graphify.resolve.types.provenance import Reason, confidence_of


def resolve_or_guess(cx: Context, file: File, call: ex.Call, name: str) -> Resolution:
    """Only a call that reaches nothing is asked again, with names taken for evidence."""
    cx.memo.begin()
    if call.style == ex.IMPLICIT:
        return _resolve_implicit(cx, file, call)
    stated = resolve_call(cx, file, call, name)
    if file.policy.calls.wrappers and (stated.provenance or not stated.targets):
        cx.memo.begin()
        if (wrapped := resolve_wrapped(cx, file, call, name)) is not None:
            wrapped.callees = stated.callees  # the arguments still go to the wrapper's own function
            return wrapped
    if stated.targets or not cx.dialect(file).guesses() or not is_defined(cx, file, name):
        return stated
    cx.memo.begin(guessing=True)
    guess = resolve_call(cx, file, call, name)
    if not guess.targets:
        return stated
    # Where methods are indexed by name, any that the guess left out keep the call unresolved.
    has_others = len(methods_named(cx, name, file)) > len(guess.targets)
    provenance = guess.provenance | {Reason.GUESS}
    found = Resolution(guess.targets, provenance, is_unresolved=has_others, relation=guess.relation)
    found.callees = stated.callees
    return found


def _resolve_implicit(cx: Context, file: File, call: ex.Call) -> Resolution:
    """It is never unresolved: most operators act on numbers and strings."""
    method = file.expression(call.callee)
    if isinstance(method, ex.Shadowed):  # Python: `a += b` runs `__iadd__`, or else `__add__`
        found = _resolve_implicit(cx, file, replace(call, callee=method.value))
        if found.targets:
            return found
        cx.memo.begin()
        return _resolve_implicit(cx, file, replace(call, callee=method.callee))
    if not isinstance(method, ex.Member) or method.want == ex.AS_TYPE:  # C++: `Oven oven;`
        return resolve_call(cx, file, call, "")
    if is_defined(cx, file, method.name):
        receivers = options(cx.evaluate(file, method.object))
        # Python: `Box[int]` runs no `__getitem__` of a box.
        is_type = any(type(each) is v.ClassObject for each in receivers)
        if v.UNKNOWN not in receivers and (file.policy.members.separate_statics or not is_type):
            found = resolve_call(cx, file, call, method.name)
            found.is_unresolved = False
            return found
    return Resolution([], cx.provenance)


def is_plain_read(call: ex.Call, resolution: Resolution) -> bool:
    """Is an operator, or a name with no parentheses, as in Ruby's `user.name`, no call at all?"""
    is_written = call.style != ex.MAYBE_CALL and call.style != ex.IMPLICIT
    return not is_written and not resolution.targets and not resolution.is_unresolved


class Calls:
    def __init__(self, edges: Edges) -> None:
        self._edges = edges
        self.resolved: dict[int, Resolution] = {}
        self.count = 0
        self.unresolved: Counter[tuple[int, str, str]] = Counter()

    def emit(self, reference: Reference) -> None:
        edges, index = self._edges, reference.expression
        call = edges.file.expression(index)
        assert isinstance(call, ex.Call)
        found = self.resolved.get(index)
        if found is None:
            found = resolve_or_guess(edges.cx, edges.file, call, reference.name)
            self.resolved[index] = found
        if is_plain_read(call, found):
            if edges.file.policy.calls.eta_expansion and call.style == ex.MAYBE_CALL:
                emit_value_use(edges, reference, call.callee)
            return
        mechanism = IMPLICIT if call.style == ex.IMPLICIT or found.is_implicit else ""
        mechanism = FRAMEWORK if found.is_generated else mechanism
        self.count += call.style != ex.IMPLICIT
        source, line = edges.subject.source_of(reference), reference.line
        for target in found.targets:
            confidence = confidence_of(found.provenance)
            edges.add(source, target, found.relation, confidence, line, mechanism)
            edges.note_receiver((line, source, target, found.relation), found.receiver)
            if found.is_generated:
                edges.generated.add((line, reference.name, target, found.relation))
        if found.is_unresolved:
            self.unresolved[line, source, reference.name] += 1

    def release(self, key: tuple[int, str, str]) -> bool:
        """Leave an unresolved call to flow. Is it the last of its name on its line?"""
        self.unresolved[key] -= 1
        return not self.unresolved[key]

    def give_up(self, reference: Reference) -> None:
        call = self._edges.file.expression(reference.expression)
        if isinstance(call, ex.Call) and call.style == ex.IMPLICIT:
            return
        self.count += 1
        source = self._edges.subject.source_of(reference)
        self.unresolved[reference.line, source, reference.name] += 1
