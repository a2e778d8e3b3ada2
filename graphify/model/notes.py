"""Notes on code, as answers hold them. These records are among the library's public types."""

from msgspec import Struct

from graphify.model.graph import Symbol


class Note(Struct, frozen=True):
    id: str
    text: str
    state: str  # "current", "stale", "orphaned", "absent", "replaced" or "retired"
    symbol: Symbol | None  # what it is about now; None unless it is current or stale
    written_on: str  # as path:name, or a path: where that was when written or last confirmed
    file: str  # from the project's root
    author: str
    date: str
    commit: str
    confirmed: str  # a date, or ""
    retired: str  # likewise
    replaces: str  # an id, or ""
    replaced_by: list[str]


class NoteProblem(Struct, frozen=True):
    file: str
    kind: str  # "unreadable", "stale", "orphaned", "link" or "rival"
    message: str


class NoteList(Struct, frozen=True):
    notes: list[Note]
    unreadable: list[NoteProblem]  # of the whole folder, since they may be about anything


def address(path: str, qualified_name: str) -> str:
    """A file or a symbol with all its overloads, spelled as a question would name it."""
    return path if qualified_name == path else f"{path}:{qualified_name}"
