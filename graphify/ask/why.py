"""How the calls on one line were resolved. The resolver is asked again, from the index's facts."""

from graphify.ask import caveats, rows, unparsed
from graphify.ask.answers import Step, TracedCall, Why
from graphify.ask.paging import Document, Json, Row, Section
from graphify.discover.text import Unreadable, read_source, text_digest
from graphify.languages.registry import policy_of
from graphify.model import flow
from graphify.model.graph import AMBIGUOUS, FRAMEWORK, FUNCTION_KINDS, RELATIONS, Symbol
from graphify.model.traces import Remark, Trace
from graphify.resolve import Resolver, components, with_flow
from graphify.store import files, flows
from graphify.store.lookup import Reader
from graphify.store.reader import IndexReader
from graphify.store.rows import symbol_key
from graphify.system.errors import GraphifyError

_MOST_STEPS, _MOST_STEPS_OUTSIDE, _MOST_TARGETS = 8, 2, 4  # in the text of one call
_BY_RULE = Remark("no call of it is written: a rule for a framework links this line to it")


def why(reader: Reader, folder: str, path: str, line: int) -> Why:
    """`folder` holds the file's text."""
    file = reader.symbol(symbol_key(path))
    if not 1 <= line <= file.end_line:
        raise GraphifyError(
            f"{path} has no line {line}: it has {rows.count(file.end_line, 'line')}"
        )
    index, lines = IndexReader(reader.db), _indexed_lines(reader, folder, path)[:line]
    traces = Resolver(index).explain(path, line, "\n".join(lines))
    traces = _with_flow(reader, path, line, traces)
    traces = _with_rules(reader, path, line, traces)
    hidden = [each for each in unparsed.out_of(reader, [symbol_key(path)]) if each.line == line]
    facts = index.facts(path)
    stops = dict.fromkeys(each for each in facts.stops if each.line == line)
    return Why(
        path=path,
        line=line,
        text=rows.shorten("".join(lines[-1:]).strip()),
        calls=[_traced(reader, each) for each in traces],
        has_errors=facts.has_errors,
        unparsed=hidden,
        nearby=[] if traces else _nearby(reader, path, line),
        unexpanded=[f"Not expanded: {rows.shorten(each.name)} ({each.reason})" for each in stops],
    )


def _with_flow(reader: Reader, path: str, line: int, traces: list[Trace]) -> list[Trace]:
    """Only if value flow has a say on the line, since that means solving it again."""
    own = flows.places_of(reader.db, path)
    if own is None or all(each.line != line for each in flow.decode_places(own[1]).sites):
        return traces
    [component] = components(flows.neighbours(reader.db, own[0]), [path])
    stored = flows.stored(reader.db, component)
    constraints = {each.path: flow.decode_constraints(each.constraints) for each in stored}
    placed = [found for each in stored if (found := flows.placed(reader.db, each.file))]
    places = {where: flow.decode_places(encoded) for where, encoded, _ in placed}
    return with_flow(traces, path, line, constraints, places, policy_of(own[0]))


def _with_rules(reader: Reader, path: str, line: int, traces: list[Trace]) -> list[Trace]:
    """A framework's rules add edges beside those of the calls that are written."""
    told = {target for each in traces for target in each.targets}
    groups: dict[tuple[str, str], list[str]] = {}
    for key in reader.in_file(path):
        for link in reader.outgoing(key, RELATIONS):
            if (link.path, link.line, link.mechanism) == (path, line, FRAMEWORK):
                if (target := reader.symbol(link.target).id) not in told:
                    groups.setdefault((link.relation, link.confidence), []).append(target)
    return traces + [
        Trace("(a framework)", "found", sorted(targets), relation, confidence, [], [_BY_RULE])
        for (relation, confidence), targets in sorted(groups.items())
    ]


def _indexed_lines(reader: Reader, folder: str, path: str) -> list[str]:
    """Empty if the file is not what the index was made from: its lines would be the wrong ones."""
    try:
        source = read_source(folder, path)
    except Unreadable:
        return []
    is_same = text_digest(source) == files.source(reader.db, path).digest
    return source.decode(errors="replace").split("\n") if is_same else []


def _nearby(reader: Reader, path: str, line: int) -> list[int]:
    """The last line before this one, and the first after it, where its function makes a call."""
    around = [s for s in reader.symbols(reader.in_file(path)) if s.line <= line <= s.end_line]
    functions = [symbol for symbol in around if symbol.kind in FUNCTION_KINDS]
    key = reader.key_of((functions or around)[-1])  # Python: `self.size = 0` is a field too
    found = [each.line for each in reader.outgoing(key, ["calls"])]
    found = sorted(found + [each.line for each in reader.gaps_in(key)])
    before = [each for each in found if each < line]
    after = [each for each in found if each > line]
    return before[-1:] + after[:1]


def _traced(reader: Reader, trace: Trace) -> TracedCall:
    def step(remark: Remark) -> Step:
        return Step(
            remark.text, reader.symbol(symbol_key(remark.symbol)) if remark.symbol else None
        )

    return TracedCall(
        name=trace.name,
        outcome=trace.outcome,
        targets=reader.symbols(map(symbol_key, trace.targets)),
        relation=trace.relation,
        confidence=trace.confidence,
        reasons=trace.reasons,
        trail=[step(each) for each in trace.trail],
        remedy=None if trace.remedy is None else step(trace.remedy),
    )


def document(answer: Why) -> Document:
    heading = [f"{answer.path}:{answer.line}  {answer.text}"]
    if answer.calls and not answer.text:
        heading.append("The file has changed. This is about the line as it was indexed.")
    heading += caveats.lines(answer.unparsed)
    heading += answer.unexpanded
    if not answer.calls and not answer.unparsed and not answer.unexpanded:
        heading.append("No call is on this line. A call is on the line of the name that it calls.")
    if answer.nearby:
        heading.append(f"Try {' or '.join(f'{answer.path}:{each}' for each in answer.nearby)}.")
    if answer.has_errors and not (answer.calls and all(each.targets for each in answer.calls)):
        heading.append(
            "Part of the file did not parse, which can hide calls and definitions;"
            f" see `graphify debug source {answer.path}`."
        )
    fields: Json = {name: getattr(answer, name) for name in ("path", "line", "text", "has_errors")}
    fields |= {"nearby": answer.nearby, "unexpanded": answer.unexpanded}
    fields |= caveats.fields(answer.unparsed)
    return Document(heading, fields, [Section("calls", "", [_row(each) for each in answer.calls])])


def _row(call: TracedCall) -> Row:
    steps = [_sentence(each, call.targets) for each in call.trail]
    if call.outcome == "outside":
        steps = steps[-_MOST_STEPS_OUTSIDE:]
    if len(steps) > _MOST_STEPS:
        steps[1 : -(_MOST_STEPS - 2)] = [f"({len(steps) - _MOST_STEPS + 1} more steps)"]
    steps += [f"{call.confidence}, because {reason}" for reason in call.reasons]
    steps += [f"To mend: {_sentence(call.remedy, [])}"] if call.remedy else []
    record: Json = {name: getattr(call, name) for name in call.__struct_fields__}
    record["targets"] = rows.symbol_records(call.targets)
    record["trail"] = [_step_record(each) for each in call.trail]
    record["remedy"] = call.remedy and _step_record(call.remedy)
    return Row(["", _verdict(call), *[f"  {each}" for each in steps]], record)


def _verdict(call: TracedCall) -> str:
    name = call.name or "(an expression)"
    if not call.targets:
        is_outside = call.outcome == "outside"
        return f"{name}: {'no edge' if is_outside else 'unresolved'}"
    stem = "use" if call.relation == "references" else call.relation.removesuffix("s")
    verb = f"may {stem}" if call.confidence == AMBIGUOUS else f"{stem}s"
    named = [rows.subject([each]) for each in call.targets[:_MOST_TARGETS]]
    named += [f"and {len(call.targets) - _MOST_TARGETS} more"] * (len(call.targets) > _MOST_TARGETS)
    return f"{name}: {verb} {', '.join(named)}, {call.confidence}"


def _sentence(step: Step, placed: list[Symbol]) -> str:
    is_new = step.symbol is not None and step.symbol not in placed
    return f"{step.text} ({rows.place(step.symbol)})" if is_new and step.symbol else step.text


def _step_record(step: Step) -> Json:
    return {"text": step.text, "symbol": step.symbol and rows.symbol_record(step.symbol)}
