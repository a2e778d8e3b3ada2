"""Lay out a review or a history as a document, and a review as Markdown."""

import re
import textwrap
from collections.abc import Iterator

from graphify.ask import paging, quoting, rows
from graphify.ask.paging import Document, Json, Row, Section
from graphify.ask.rows import count, enclosing, place, shorten, symbol_record
from graphify.model.graph import Symbol
from graphify.past.changes import Change
from graphify.past.history import History, Tie
from graphify.past.repository import Commit
from graphify.render.report_text import plain
from graphify.review.answers import UNRESOLVED, Dangling, Review

_KINDS = ("removed", "renamed", "moved", "signature", "changed", "added")
_ENDS = {
    "added": "Looked back {} to where it was added.",
    "limit": "Looked back {}; it is older than that.",
    "shallow": "Looked back {}, to the end of this shallow clone.",
}


def review(answer: Review) -> Document:
    head = answer.head if answer.head in ("staged", "working tree") else answer.head[:10]
    heading = [f"Review of {answer.base[:10]}..{head}: {count(len(answer.paths), 'source file')}"]
    changes = sorted(_outermost(answer.changes), key=lambda each: _KINDS.index(each.kinds[0]))
    tally = {kind: sum(each.kinds[0] == kind for each in changes) for kind in _KINDS}
    words = {"signature": "with a new signature"}
    summary = ", ".join(f"{n} {words.get(kind, kind)}" for kind, n in tally.items() if n)
    nothing = "No symbol changed in what could be read." if answer.unread else "No code changed."
    heading.append(f"Symbols: {summary}." if summary else nothing)
    if summary or answer.possibly_dangling or not answer.passes:
        possible = f" ({len(answer.possibly_dangling)} possible)" * bool(answer.possibly_dangling)
        figures = (
            count(len(answer.dangling), "dangling use") + possible,
            count(len(answer.cycles), "new import cycle"),
            count(len(answer.callers), "affected caller"),
            count(len(answer.tests), "test file"),
            count(len(answer.untested), "untested function"),
        )
        heading.append(", ".join(figures) + ".")
    if answer.possibly_dangling:
        heading.append(_caution(answer.possibly_dangling))
    fields: Json = {"base": answer.base, "head": answer.head, "passes": answer.passes}
    return Document(heading, fields, list(_sections(answer, changes)))


def _caution(possible: list[Dangling]) -> str:
    prose = sum(each.is_prose for each in possible)
    mentioned = sum(each.mention not in ("", UNRESOLVED) for each in possible) - prose
    parts = (
        (len(possible) - mentioned - prose, "use", " that may be broken"),
        (mentioned, "mention", " of a removed name"),
        (prose, "mention", " in comments or documents"),
    )
    told = ", ".join(count(n, noun) + rest for n, noun, rest in parts if n)
    return f"Still to be checked by hand: {told}."


def _sections(answer: Review, changes: list[Change]) -> Iterator[Section]:
    yield Section("dangling", "Dangling:", [*map(_dangling, answer.dangling)])
    yield Section(
        "cycles",
        "New import cycles:",
        [
            Row(
                [f"  {c.paths[0]}:{c.line} -> {' -> '.join([*c.paths[1:], c.paths[0]])}"],
                {"paths": c.paths, "line": c.line},
            )
            for c in answer.cycles
        ],
    )
    possible = [_dangling(each) for each in answer.possibly_dangling if not each.is_prose]
    yield Section("possibly_dangling", "Possibly dangling:", possible)
    unread = [Row([f"  {path}"], path) for path in answer.unread]
    yield Section("unread", "Not read or not fully parsed, so findings may be wrong:", unread)
    yield quoting.section(answer.notes, "  ")
    yield Section(
        "reading",
        "Read these, outside the diff:",
        [
            Row(
                [f"  {r.symbol.path}:{r.line} {enclosing(r.symbol)}: {r.reason}"],
                {"symbol": symbol_record(r.symbol), "line": r.line, "reason": r.reason},
            )
            for r in answer.reading
        ],
    )
    yield Section(
        "dependencies",
        "New dependencies between subsystems:",
        [
            Row(
                [f"  {d.source} -> {d.target}: {d.site.path}:{d.site.line} {d.site.relation}"
                 f" {d.site.target.qualified_name}"],
                {"source": d.source, "target": d.target, "path": d.site.path, "line": d.site.line},
            )
            for d in answer.dependencies
        ],
    )  # fmt: skip
    yield Section("changes", "Changes:", [_change(each) for each in changes])
    untested = [Row([f"  {place(s)} {enclosing(s)}"], symbol_record(s)) for s in answer.untested]
    yield Section("untested", "Changed, and no test is known to reach it:", untested)
    inward = (rows.inward_row(site, with_target=True) for site in answer.callers)
    callers = [Row([f"  {line}" for line in row.lines], row.record) for row in inward]
    yield Section("callers", "Affected callers, those most at risk first:", callers)
    tests = [Row([f"  {path}"], path) for path in answer.tests]
    yield Section("tests", "Tests that may reach the change, the nearest first:", tests)
    prose = [_dangling(each) for each in answer.possibly_dangling if each.is_prose]
    yield Section("possibly_dangling", "Possibly dangling, in comments and documents:", prose)


def _outermost(changes: list[Change]) -> list[Change]:
    """Leave out members that were added, removed or moved along with their type or function."""
    owners = {(c.kinds[0], c.symbol.id) for c in changes if c.symbol.kind != "file"}
    return [
        each
        for each in changes
        if each.kinds not in (["added"], ["removed"], ["moved"])
        or (each.kinds[0], each.symbol.parent) not in owners
    ]


def _dangling(each: Dangling) -> Row:
    record: Json = {"path": each.path, "line": each.line, "cause": each.cause}
    record |= {"source": _record(each.source), "target": _record(each.target)}
    record |= {"now": _record(each.now)}
    record |= {key: text for key, text in (("name", each.name), ("mention", each.mention)) if text}
    within = "" if each.mention and each.source.kind == "file" else f" {enclosing(each.source)}"
    line = f"    {each.path}:{each.line}{within}" + f" [{each.mention}]" * bool(each.mention)
    return Row([line], record, f"  {each.name or each.target.qualified_name} {_fate(each)}:")


def _fate(each: Dangling) -> str:
    was, now = each.target, each.now
    if now is None:
        removed = f"was removed from {was.path}" if was.kind != "file" else "was removed"
        return f"{removed}, and these overrode it" if each.cause == "override" else removed
    if each.name:
        return f"is no longer exported by {now.path}"
    signature = shorten(now.signature or now.name)
    fates = {
        "unexported": f"({place(now)}) is no longer exported where these look for it",
        "hidden": f"({place(now)}) is no longer visible to these",
        "arguments": f"is now {signature}, which does not take these arguments",
        "override": f"is now {signature} ({place(now)}), which these no longer override",
        "unimplemented": f"is now {signature} ({place(now)}), which these do not implement",
    }
    return fates.get(each.cause, f"was {each.cause} to {now.qualified_name} ({place(now)})")


def _change(change: Change, prefix: str = "", more: Json | None = None) -> Row:
    before, after, symbol = change.before, change.after, change.symbol
    name = enclosing(symbol) if symbol.kind != "file" or change.kinds == ["changed"] else "(file)"
    lines = [f"  {prefix}{', '.join(change.kinds)} {name} {place(symbol)}"]
    if before and after:
        if "renamed" in change.kinds or "moved" in change.kinds:
            lines[0] += f", was {rows.subject([before])}"
        if "signature" in change.kinds and before.signature == after.signature:
            lines += [f"      {after.signature}  (in a part that is not shown)"]
        elif "signature" in change.kinds:
            lines += [f"      - {before.signature}", f"      + {after.signature}"]
    record: Json = {"kinds": change.kinds, "before": _record(before), "after": _record(after)}
    return Row(lines, record | (more or {}))


def _record(symbol: Symbol | None) -> Json | None:
    return symbol_record(symbol) | {"signature": symbol.signature} if symbol else None


def history(answer: History) -> Document:
    heading = [f"History of {rows.subject([answer.symbol])}"]
    heading.append(_ENDS[answer.end].format(count(answer.commits, "commit")))
    events = []
    for event in answer.events:
        row = _change(event.change, "  ", {"commit": _commit_record(event.commit)})
        under = f"  {_dated(event.commit)} {shorten(event.commit.subject)}"
        events.append(Row(row.lines, row.record, under if event.commit.id else "  uncommitted"))
    fields = {"symbol": _record(answer.symbol), "commits": answer.commits, "end": answer.end}
    sections = [
        Section("events", "Changes, the newest first:", events),
        Section("callers", "Callers:", [*map(_tie, answer.callers)]),
        Section("callees", "Callees:", [*map(_tie, answer.callees)]),
    ]
    return Document(heading, dict(fields), sections)


def _tie(tie: Tie) -> Row:
    span = [f"{word} {_dated(c)}" for word, c in (("since", tie.since), ("until", tie.until)) if c]
    line = f"  {enclosing(tie.symbol)} {place(tie.symbol)}: {', '.join(span) or 'throughout'}"
    ends = {"since": _commit_record(tie.since), "until": _commit_record(tie.until)}
    return Row([line], {"symbol": symbol_record(tie.symbol), **ends})


def _dated(commit: Commit) -> str:
    return f"{commit.id[:10]} {commit.date}" if commit.id else "uncommitted edits"


def _commit_record(commit: Commit | None) -> Json | None:
    return {"id": commit.id, "date": commit.date, "subject": commit.subject} if commit else None


def as_markdown(document: Document, budget: int, page: int) -> str:
    """The page of text, with every row inside a fence, where nothing is markup or a mention."""
    heading, *blocks = paging.as_text(document, budget, page, "see page {}").split("\n\n")
    title, *summary = heading.split("\n")
    parts = [f"## {plain(title)}", " ".join(plain(line, 400) for line in summary)]
    for block in blocks:
        title, _, body = block.partition("\n")
        fence = "`" * max(3, 1 + max(map(len, re.findall("`+", body)), default=0))
        body = textwrap.dedent(body)
        parts.append(f"### {title.rstrip(':')}\n\n{fence}\n{body}\n{fence}" if body else title)
    return "\n\n".join(parts)
