"""Say how each call on a line was resolved, or where its trail ended."""

from graphify.model import expressions as ex
from graphify.model import facts
from graphify.model.facts import Reference
from graphify.model.traces import Outcome, Remark, Trace
from graphify.resolve.db.memo import DEEPEST, TooDeep
from graphify.resolve.db.subject import Subject
from graphify.resolve.db.views import File
from graphify.resolve.emit.calls import is_plain_read, resolve_or_guess
from graphify.resolve.emit.describe import name_of
from graphify.resolve.emit.trail import Trail
from graphify.resolve.infer.calls.callees import callees
from graphify.resolve.infer.calls.resolution import is_target, is_unknown_callee
from graphify.resolve.infer.context import Context
from graphify.resolve.types import values as v
from graphify.resolve.types.calls import Resolution
from graphify.resolve.types.operations import functions_in, known
from graphify.resolve.types.provenance import Reason, confidence_of, decisive

_OVERLOADS_BY_TYPE = "give its arguments declared types"


def explain_line(cx: Context, subject: Subject, line: int, text: str) -> list[Trace]:
    """`text` is the source that leads up to the end of the line, for the names of variables."""
    traces: list[Trace] = []
    for reference in subject.references:
        if reference.line != line:
            continue
        try:
            trace = _explain(cx, subject.file, reference, text)
        except TooDeep:
            trace = _too_deep(reference) if reference.role == facts.CALLS else None
        if trace is not None and trace not in traces:
            traces.append(trace)
    return traces


def _explain(cx: Context, file: File, reference: Reference, text: str) -> Trace | None:
    written = file.expression(reference.expression)
    scope = file.definition(reference.source).scope if reference.source >= 0 else file.top
    trail = Trail(cx, scope, text)
    cx.memo.begin()
    if reference.role == facts.USES_VALUE:
        return _getter(cx, file, reference.expression, trail)
    if reference.role != facts.CALLS or not isinstance(written, ex.Call):
        return None
    resolution = resolve_or_guess(cx, file, written, reference.name)
    if is_plain_read(written, resolution):
        return None
    cx.memo.begin()
    trail.follow(file, written.callee, reference.name)
    if resolution.targets and Reason.GUESS not in resolution.provenance:
        _add_choice(cx, file, written, resolution, trail)
    elif not resolution.targets:
        _add_absence(cx, file, written, reference.name, resolution, trail)
    return _trace(reference.name, resolution, trail)


def _trace(name: str, resolution: Resolution, trail: Trail) -> Trace:
    targets, provenance = resolution.targets, resolution.provenance
    outcome: Outcome = (
        "found" if targets else "unresolved" if resolution.is_unresolved else "outside"
    )
    return Trace(
        name=name,
        outcome=outcome,
        targets=targets,
        relation=resolution.relation,
        confidence=confidence_of(provenance) if targets else "",
        reasons=[reason.value for reason in decisive(provenance)] if targets else [],
        trail=trail.steps,
        remedy=None if outcome == "outside" else trail.remedy,
    )


def _add_choice(cx: Context, file: File, call: ex.Call, found: Resolution, trail: Trail) -> None:
    """For a call with targets. Its arguments may have decided, where its name alone did not."""
    if trail.remedy is not None:
        if Reason.UNKNOWN_RECEIVER not in found.provenance:
            trail.steps[-1:] = [Remark("it is found with the help of its arguments")]
            trail.remedy = None
        return
    named = {each.definition.symbol_id for each in functions_in(cx.evaluate(file, call.callee))}
    if len(named) > len(found.targets):
        trail.steps.append(Remark("the arguments choose among them"))
    if Reason.OVERLOAD_TIE in found.provenance:
        trail.remedy = Remark(_OVERLOADS_BY_TYPE)


def _add_absence(
    cx: Context, file: File, call: ex.Call, name: str, resolution: Resolution, trail: Trail
) -> None:
    """For a call with no targets."""
    called = [each.value for each in callees(cx, file, call)]
    named = functions_in(cx.evaluate(file, call.callee))
    if resolution.is_unresolved:
        if trail.remedy is None:  # the trail reached something, such as a callback
            trail.steps.append(Remark("which function runs is only known at run time"))
    elif any(is_unknown_callee(each, call) for each in called):
        what = f"no symbol of the project is named `{name}`" if name else "it has no name"
        trail.steps.append(Remark(f"{what}, so it does not count as unresolved"))
    elif any(each.definition.is_symbol for each in named) and not any(map(known, called)):
        trail.steps.append(Remark("the arguments do not fit it, so a library's overload is meant"))
    elif any(isinstance(f, v.Function) and f.definition.flags & facts.PROTOTYPE for f in called):
        trail.steps.append(Remark("it is only declared: its body is outside the project"))


def _getter(cx: Context, file: File, index: int, trail: Trail) -> Trace | None:
    getter = cx.dialect(file).getter(cx, file, index)
    if getter is None or not is_target(cx, getter, file):
        return None
    resolution, name = Resolution([getter.symbol_id], cx.provenance), file.path_of(index)[-1].name
    written = file.expression(index)
    if isinstance(written, ex.Member):
        trail.follow(file, written.object, "")
    trail.steps.append(Remark(f"reading `{name}` runs the getter {name_of(getter)}"))
    return _trace(name, resolution, trail)


def _too_deep(reference: Reference) -> Trace:
    cause = Remark(f"its type depends on a chain of more than {DEEPEST} steps")
    remedy = Remark("declare the type of a variable along that chain")
    return Trace(reference.name, "unresolved", [], "calls", "", [], [cause], remedy)
