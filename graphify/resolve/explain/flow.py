"""Add what value flow found to the account of a line: the places that a value passed through."""

import re
from collections.abc import Mapping
from typing import Final

from msgspec.structs import replace

from graphify.model import flow
from graphify.model.graph import AMBIGUOUS
from graphify.model.policy import Policy
from graphify.model.traces import Remark, Trace
from graphify.resolve.explain.excerpt import plain
from graphify.resolve.flow.solve.tracing import Passage, Tracer
from graphify.resolve.types.provenance import Reason, confidence_of

_MOST_WAYS: Final = 2  # targets whose ways are told
_SENTENCES: Final = {
    "made": "an instance of {} is made",
    "method": "its method {} is taken",
    "passed": "it is passed to {}",
    "returned": "it is returned by {}",
    "stored": "it is stored in {}",
    "read": "it is read from {}",
    "taken": "it is taken out of a container",
}


def with_flow(
    traces: list[Trace], path: str, line: int, constraints: dict[str, flow.Constraints],
    places: Mapping[str, flow.Places], policy: Policy,
) -> list[Trace]:  # fmt: skip
    """`constraints` and `places` are those of the file's whole family."""
    tracer, traces = Tracer(constraints, places, policy), list(traces)
    for place in dict.fromkeys([each for each in places[path].sites if each.line == line]):
        name = plain(constraints[path].sites[place.site][2])
        own = [at for at, each in enumerate(traces) if each.name.lower() == name.lower()]
        own = [at for at in own if traces[at].confidence in ("", AMBIGUOUS)]
        answer = tracer.answer(path, place.site)
        before = traces[own[0]] if own else Trace(name, "outside", [], "calls", "", [], [])
        after = [_hindered(before, tracer, path, place.site)]
        if answer is not None:
            after = _found(before, answer, tracer, path)
        if own:
            traces[own[0] : own[0] + 1] = after
        else:
            traces += [each for each in after if each.targets]
    return traces


def _hindered(trace: Trace, tracer: Tracer, path: str, site: int) -> Trace:
    end = tracer.hindrance(path, site)
    if end is None:
        return trace
    cause = f"it comes from `{end.subject}` at {end.path}:{end.line}, which picks it by a name"
    return replace(trace, trail=[*trace.trail, Remark(f"{cause} at run time")])


def _found(trace: Trace, answer: flow.Answer, tracer: Tracer, path: str) -> list[Trace]:
    called = [id for id, relation in answer.targets if relation == "calls"]
    possible = [id for id, relation in answer.targets if relation == flow.MAY_CALL]
    if not called and not possible:
        return [trace]
    if answer.certainty == flow.GUESSED:
        guess = replace(_hindered(trace, tracer, path, answer.site), outcome="found")
        return [replace(guess, targets=called, confidence=AMBIGUOUS, reasons=[Reason.GUESS.value])]
    found = []
    if answer.certainty == flow.POSSIBLE:
        called, possible = [], called + possible
        if others := [each for each in trace.targets if each not in possible]:
            found.append(replace(trace, targets=others))
    for targets, reason in (possible, Reason.LOOSE_FLOW), (called, Reason.FLOW):
        if targets:
            ways = [tracer.way_to(path, answer.site, each) for each in targets[:_MOST_WAYS]]
            trail = [remark for way in ways for remark in _remarks(way)] or trace.trail
            confidence, said = confidence_of(frozenset([reason])), [reason.value]
            remedy = trace.remedy if confidence == AMBIGUOUS else None
            found.append(
                Trace(trace.name, "found", targets, "calls", confidence, said, trail, remedy)
            )
    return found[::-1]


def _remarks(way: list[Passage]) -> list[Remark]:
    found = []
    for verb, subject, path, line in way:
        where = f" at {path}:{line}" if line else ""
        if verb == "is":
            found.append(Remark(f"the value starts as {_label(subject)}"))
        else:
            found.append(Remark(_SENTENCES[verb].format(_label(subject)) + where))
    return [each for at, each in enumerate(found) if found[at - 1 : at] != [each]]


def _label(id: str) -> str:
    """Less the path, and what tells namesakes apart."""
    name = re.sub(r"\(.*|#\d+$|\{\}$", "", id.rpartition(":")[2])
    if name.endswith("<>"):
        return f"`{name[:-2]}`, or something nameless in it" if name[:-2] else "something nameless"
    return f"`{plain(name)}`" if name else "a field"
