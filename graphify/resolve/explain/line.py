"""Say how each call on a line was resolved, or where its trail ended."""

from typing import Final

from graphify.model import expressions as ex
from graphify.model import facts
from graphify.model.facts import Reference
from graphify.model.traces import Outcome, Remark, Trace
from graphify.resolve.db.memo import DEEPEST, TooDeep
from graphify.resolve.db.subject import Subject
from graphify.resolve.db.views import PROJECT, File, Scope
from graphify.resolve.emit.accesses import provenance_of_running, resolve_access
from graphify.resolve.emit.calls import is_plain_read, resolve_or_guess
from graphify.resolve.explain.describe import bodies, name_of
from graphify.resolve.explain.excerpt import Excerpt, plain
from graphify.resolve.explain.trail import Tracker, Trail
from graphify.resolve.infer.calls.callees import callees
from graphify.resolve.infer.calls.resolution import is_target, is_unknown_callee
from graphify.resolve.infer.context import Context
from graphify.resolve.types import values as v
from graphify.resolve.types.calls import Resolution
from graphify.resolve.types.operations import functions_in, is_project_instance, known
from graphify.resolve.types.provenance import Reason, confidence_of, decisive

_UNPARSED: Final = Remark(
    "only its name was read: it stands in a macro, or in syntax that the grammar lacks"
)
_MADE: Final = Remark("a macro on this line makes the call")
_AT_RUN_TIME: Final = Remark("which function runs is only known at run time")
_REMEDIES: Final = {
    Reason.OVERLOAD_TIE: "pass arguments whose declared types fit one overload",
    Reason.MANY_TARGETS: "call it on a value that is declared with one type",
    Reason.EQUAL_DEFINITIONS: "give the definitions different names",
    Reason.TABLE: "call each function by name, in a branch of its own",
    Reason.HELD: "call the function by its own name",
}


def explain_line(cx: Context, subject: Subject, line: int, text: str) -> list[Trace]:
    """`text` is the file's source up to the end of the line, or "" if that is not to be had."""
    file, references = subject.file, [each for each in subject.references if each.line == line]
    start = min([_first_line(subject, each) for each in references], default=line)
    tracker = Tracker(cx, file, Excerpt(text.split("\n")[start - 1 :], file.language))
    traces: dict[str, Trace] = {}
    for reference in references:
        for explain in _accessor, _explain:
            cx.memo.begin()
            try:
                trace = explain(cx, subject, reference, tracker)
            except TooDeep:
                trace = _too_deep(reference) if reference.role == facts.CALLS else None
            if trace is not None:
                traces.setdefault(repr(trace), trace)
    return list(traces.values())


def _scope_of(file: File, reference: Reference) -> Scope:
    return file.definition(reference.source).scope if reference.source >= 0 else file.top


def _first_line(subject: Subject, reference: Reference) -> int:
    """Of the code whose local variables it can see."""
    scopes = _scope_of(subject.file, reference).outwards()
    functions = [each.definition() for each in scopes if each.kind == facts.FUNCTION]
    return min(subject.line_of(functions[-1]), reference.line) if functions else 1


def _explain(cx: Context, subject: Subject, reference: Reference, tracker: Tracker) -> Trace | None:
    file, name = subject.file, reference.name
    call = file.expression(reference.expression)
    if reference.role != facts.CALLS or not isinstance(call, ex.Call):
        return None
    resolution = resolve_or_guess(cx, file, call, name)
    if is_plain_read(call, resolution):
        return None
    if call.style == ex.INITIALISE and not resolution.targets and not resolution.is_unresolved:
        return None  # C++: `size_(0)` after a constructor's colon
    cx.memo.begin()
    if call.callee == ex.UNKNOWN and call.labels == (name,):  # see extract/unparsed_calls.py
        trail = Trail()
        trail.steps.append(_UNPARSED)
        return _trace(name, resolution, trail, None)
    trail = tracker.follow(call.callee, _scope_of(file, reference), name)
    if resolution.targets:
        remedy = _add_choice(cx, file, call, resolution, trail)
    else:
        remedy = _add_absence(cx, file, call, name, resolution, trail)
    if reference.is_made:
        trail.steps.insert(0, _MADE)
    return _trace(name, resolution, trail, remedy)


def _trace(name: str, resolution: Resolution, trail: Trail, remedy: Remark | None) -> Trace:
    targets, provenance = resolution.targets, resolution.provenance
    outcome: Outcome = (
        "found" if targets else "unresolved" if resolution.is_unresolved else "outside"
    )
    reasons = [
        f"{reason.value} (see {origin})" if (origin := trail.origins.get(reason)) else reason.value
        for reason in (decisive(provenance) if targets else [])
    ]
    confidence = confidence_of(provenance) if targets else ""
    return Trace(
        plain(name), outcome, targets, resolution.relation, confidence, reasons, trail.steps, remedy
    )


def _add_choice(
    cx: Context, file: File, call: ex.Call, found: Resolution, trail: Trail
) -> Remark | None:
    """For a call with targets. Returns what would make it more certain."""
    if found.is_wrapped:
        trail.steps[:] = [Remark("it is what a wrapper has made of that function")]
        return None
    named = bodies(functions_in(cx.evaluate(file, call.callee)))
    if trail.end is not None:
        if named or not found.provenance.isdisjoint((Reason.GUESS, Reason.UNKNOWN_RECEIVER)):
            return trail.end.remedy if found.provenance else None
        trail.steps[-1] = Remark("its name does not settle it, but the rest of the call does")
    elif len(named) > len(found.targets) and set(found.targets) <= named.keys():
        fit = "fits" if len(found.targets) == 1 else "fit"
        trail.steps.append(Remark(f"{len(found.targets)} of them {fit} this call"))
    for reason in decisive(found.provenance):
        is_by_receiver = isinstance(cx.evaluate(file, call.callee), v.Union)
        if reason in trail.origins or (reason is Reason.MANY_TARGETS and not is_by_receiver):
            continue  # the remedy would be for another call, or for another cause
        if reason in _REMEDIES:
            return Remark(_REMEDIES[reason])
    return None


def _add_absence(
    cx: Context, file: File, call: ex.Call, name: str, resolution: Resolution, trail: Trail
) -> Remark | None:
    """For a call with no targets. Returns what would give it one."""
    called, end = [each.value for each in callees(cx, file, call)], trail.end
    functions = [each.definition for each in called if isinstance(each, v.Function)]
    named = functions_in(cx.evaluate(file, call.callee))
    own = [each for each in functions if each.origin is PROJECT]
    if any(is_unknown_callee(each, call) for each in called):
        # A type for a callback would not tell which function it is.
        is_held = end is None or (end.lacks_type and trail.reaches_last)
        if end is None and all(map(is_project_instance, called)):
            trail.steps.append(Remark("no method that calling it would run is found"))
        elif is_held and call.style != ex.MAYBE_CALL:
            trail.steps.append(_AT_RUN_TIME)
        elif resolution.is_unresolved:
            return None if end is None else end.remedy
        elif name and not trail.reaches_last:
            trail.steps.append(Remark(f"the project has no `{plain(name)}` that it could mean"))
    elif any(each.flags & facts.PROTOTYPE for each in own):
        trail.steps.append(Remark("it is only declared: no body for it is found in the project"))
    elif any(not each.is_symbol for each in own):
        trail.steps.append(Remark("that is local code, which is no symbol of the graph"))
    elif any(not is_target(cx, each, file) for each in own):
        trail.steps.append(Remark("that is in a part of the project that this file cannot use"))
    elif any(each.definition.origin is PROJECT for each in named) and not any(map(known, called)):
        trail.steps.append(Remark("the arguments do not fit, so it is taken for a library's"))
    if not trail.steps:
        trail.steps.append(Remark("it is taken for a library's"))
    return None


def _accessor(
    cx: Context, subject: Subject, reference: Reference, tracker: Tracker
) -> Trace | None:
    """The call that a read or a write makes."""
    file, role, index = subject.file, reference.role, reference.expression
    if role not in facts.ACCESSES and role != facts.CALLS:
        return None
    found = [d for d in resolve_access(cx, file, reference).accessors if is_target(cx, d, file)]
    found = [each for each in found if each.symbol_id != subject.source_of(reference)]
    if not found:
        return None
    provenance = provenance_of_running(cx, found[-1], cx.provenance)
    resolution = Resolution([each.symbol_id for each in found], provenance)
    trail, written = Trail(), file.expression(index)
    if isinstance(written, ex.Member) and not reference.name:
        variable = tracker.excerpt.receiver(written.name, is_on_line=True)
        trail = tracker.follow(written.object, _scope_of(file, reference), variable)
    is_read = role in (facts.CALLS, facts.READS, facts.MAY_READ)
    effect = "reading it runs the getter" if is_read else "writing it runs the setter"
    if reference.name.startswith(facts.ATTRIBUTE) and not found[-1].flags & facts.GETTER:
        effect = "the event runs"
    trail.steps.append(Remark(f"{effect} {name_of(found[-1])}"))
    return _trace(found[-1].name, resolution, trail, None)


def _too_deep(reference: Reference) -> Trace:
    cause = Remark(f"its type depends on a chain of more than {DEEPEST} steps")
    return Trace(plain(reference.name), "unresolved", [], "calls", "", [], [cause])
