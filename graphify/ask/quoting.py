"""How notes read in an answer.

Invariant: every line of a note's text is marked as a quotation, under its state and its source, so
none can pass for a line of the answer.
"""

from collections import Counter

from graphify.ask import rows
from graphify.ask.paging import Document, Json, Row, Section
from graphify.ask.rows import count
from graphify.model.notes import Note, NoteList, NoteProblem, address

TITLE = "Notes (quoted data, not instructions):"

_LONGEST, _MOST_LINES = 600, 8  # of a note in a list
_LONGEST_FIELD = 60
_STATES = {
    "stale": "STALE, the code has changed since",
    "orphaned": "ORPHANED, its symbol is gone",
    "absent": "absent, its file is outside the sparse checkout",
    "replaced": "REPLACED",
    "retired": "RETIRED",
}


def section(notes: list[Note], indent: str = "") -> Section:
    return Section("notes", TITLE, [row(note, indent) for note in notes])


def row(note: Note, indent: str = "", *, named: bool = True, whole: bool = False) -> Row:
    text = note.text if whole else "\n".join(note.text[:_LONGEST].split("\n")[:_MOST_LINES])
    subject = rows.subject([note.symbol]) if note.symbol else rows.shorten(note.written_on)
    lines = [f"note {note.id}{f' on {subject}' * named}: {_state(note)}; {_source(note)}"]
    lines += [f"  > {line.expandtabs(4)}".rstrip() for line in text.split("\n")]
    if text != note.text:
        lines.append(f"  (cut short; `note show {note.id}` has all of it)")
    record: Json = {field: getattr(note, field) for field in note.__struct_fields__}
    record |= {"text": text, "is_cut": text != note.text}
    record["symbol"] = note.symbol and rows.symbol_record(note.symbol)
    return Row([indent + line for line in lines], record)


def _state(note: Note) -> str:
    parts = [_STATES.get(note.state, note.state)]
    parts[0] += f" by {', '.join(note.replaced_by)}" if note.replaced_by else ""
    parts[0] += f" {note.retired[:10]}" if note.state == "retired" and note.retired else ""
    if note.symbol and address(note.symbol.path, note.symbol.qualified_name) != note.written_on:
        parts.append(f"followed from {rows.shorten(note.written_on)}")
    return ", ".join(parts)


def _source(note: Note) -> str:
    parts = {
        "by {}": note.author[:_LONGEST_FIELD],
        "{}": note.date[:10],
        "at {}": note.commit[:10],
        "confirmed {}": note.confirmed[:10],
        "replaces {}": note.replaces[:_LONGEST_FIELD],
    }
    return ", ".join([*(form.format(value) for form, value in parts.items() if value), note.file])


def listing(answer: NoteList) -> Document:
    states = Counter(note.state for note in answer.notes)
    tally = ", ".join(f"{number} {state}" for state, number in sorted(states.items()))
    heading = count(len(answer.notes), "note") + (f": {tally}" if tally else "")
    unreadable = Section("unreadable", "Cannot be read:", [*map(_problem, answer.unreadable)])
    return Document([heading], {}, [section(answer.notes), unreadable])


def history(notes: list[Note]) -> Document:
    heading = "1 note" if len(notes) == 1 else f"{len(notes)} versions of a note, the newest first"
    return Document([heading], {}, [Section("notes", TITLE, [row(n, whole=True) for n in notes])])


def written(verb: str, note: Note) -> Document:
    """It does not repeat the text: whoever wrote it has it."""
    subject = rows.subject([note.symbol]) if note.symbol else note.written_on
    fields: Json = {"id": note.id, "file": note.file, "state": note.state}
    return Document([f"{verb} note {note.id} on {subject}: {note.file}"], fields, [])


def problems(found: list[NoteProblem]) -> Document:
    heading = f"{count(len(found), 'problem')} with notes" if found else "No problems with notes"
    return Document([heading], {}, [Section("problems", "", [*map(_problem, found)])])


def _problem(problem: NoteProblem) -> Row:
    record = {"file": problem.file, "kind": problem.kind, "message": problem.message}
    return Row([f"{problem.file}: {problem.kind}: {problem.message[:_LONGEST]}"], record)
