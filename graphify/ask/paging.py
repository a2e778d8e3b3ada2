"""Cut a document into pages that fit a budget of tokens, as text or as JSON.

Invariants: every row is on exactly one page. The heading, which holds the totals, is on all of
them. This is the one place where an answer's text is made safe to print.
"""

import json
from collections.abc import Callable, Sequence
from typing import Generic, TypeVar, overload

from msgspec import Struct
from msgspec.structs import replace

from graphify.system.errors import GraphifyError
from graphify.system.terminal import printable
from graphify.system.tokens import BYTES_PER_TOKEN, byte_size

DEFAULT_BUDGET = 2000
FORMAT_VERSION = 1
_RESERVED = 0.1  # of a page, for each section, so that a long one cannot hide the others
_FOOTER = 110  # bytes

Json = dict[str, object]
_Item = TypeVar("_Item")


class Row(Struct, frozen=True):
    lines: list[str]
    record: object
    under: str = ""  # a line that the row stands under, repeated where a page starts within it


class LazyRows(Sequence[Row], Generic[_Item]):
    """Rows that are made only for the pages that are asked for."""

    def __init__(self, items: Sequence[_Item], row: Callable[[_Item], Row]) -> None:
        self._items, self._row = items, row

    def __len__(self) -> int:
        return len(self._items)

    @overload
    def __getitem__(self, at: int) -> Row: ...
    @overload
    def __getitem__(self, at: slice) -> list[Row]: ...
    def __getitem__(self, at: int | slice) -> Row | list[Row]:
        if isinstance(at, slice):
            return [*map(self._row, self._items[at])]
        return self._row(self._items[at])


class Section(Struct, frozen=True):
    key: str  # of its list in JSON, which several sections may share
    title: str
    rows: Sequence[Row]
    unlisted: int = 0  # rows that were left out, and are on no page
    is_in_text: bool = True  # or else only JSON lists its rows
    folded: Sequence[Row] | None = None  # what text shows, if it puts several rows on a line


class Document(Struct, frozen=True):
    heading: list[str]
    fields: Json  # what the heading says, for JSON
    sections: list[Section]


class _Page(Struct, frozen=True):
    sections: list[Section]
    number: int
    left: int  # rows on later pages


def as_text(
    document: Document,
    budget: int,
    page: int,
    how_to_turn: str,
    emphasise: Callable[[str], str] = str,
) -> str:
    """`how_to_turn` has a {} for the next page's number. A budget of 0 is no limit."""
    sections = [replace(s, rows=s.folded or s.rows) for s in document.sections if s.is_in_text]
    document = replace(document, sections=sections)
    heading = [printable(line) for line in document.heading]
    titles = sum(byte_size(section.title) + 2 for section in document.sections if section.rows)
    fixed = byte_size("\n".join(heading)) + titles
    cut = _turn_to(document, page, _room(budget, fixed), _text_size)
    lines = [*map(emphasise, heading[:1]), *heading[1:]]
    for section in cut.sections:
        if section.rows and section.title:
            lines += ["", emphasise(printable(section.title))]
        before = None
        for row in section.rows:
            lines += _text_lines(row, before)
            before = row
    if cut.left:
        turn = how_to_turn.format(cut.number + 1)
        lines += ["", f"{cut.left} more not shown; {turn}."]
    return "\n".join(lines)


def as_json(document: Document, budget: int, page: int) -> str:
    totals = {section.key: 0 for section in document.sections}
    for section in document.sections:
        totals[section.key] += len(section.rows) + section.unlisted
    lists: dict[str, list[object]] = {key: [] for key in totals}
    whole = {"format_version": FORMAT_VERSION, **document.fields, **lists, "totals": totals}
    room = _room(budget, byte_size(_dump(whole)))
    cut = _turn_to(document, page, room, lambda row, _: byte_size(_dump(row.record)) + 1)
    for section in cut.sections:
        lists[section.key] += [row.record for row in section.rows]
    return _dump({**whole, "remaining": cut.left, "next_page": page + 1 if cut.left else None})


def _dump(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))  # ASCII, so nothing in it can drive a terminal


def _room(budget: int, fixed: int) -> float:
    return budget * BYTES_PER_TOKEN - fixed - _FOOTER if budget else float("inf")


def _text_lines(row: Row, before: Row | None) -> list[str]:
    is_new = row.under and (before is None or before.under != row.under)
    return [printable(line) for line in ([row.under, *row.lines] if is_new else row.lines)]


def _text_size(row: Row, before: Row | None) -> int:
    return sum(byte_size(line) + 1 for line in _text_lines(row, before))


def _turn_to(
    document: Document, page: int, room: float, size: Callable[[Row, Row | None], int]
) -> _Page:
    sections = document.sections
    starts = ends = [0] * len(sections)
    left = sum(len(section.rows) for section in sections)
    for number in range(1, page + 1):
        if number > 1 and not left:
            raise GraphifyError(f"there is no page {page}: the answer ends on page {number - 1}")
        starts, ends = ends, _fill(sections, ends, room, size)
        left -= sum(ends) - sum(starts)
    cuts = zip(sections, starts, ends, strict=True)
    return _Page([Section(s.key, s.title, s.rows[a:b]) for s, a, b in cuts], page, left)


def _fill(
    sections: list[Section], starts: list[int], room: float, size: Callable[[Row, Row | None], int]
) -> list[int]:
    """Where each section ends on the page that begins at these rows."""
    if room == float("inf"):
        return [len(section.rows) for section in sections]
    ends = list(starts)
    for share in room * _RESERVED, room:
        for at, section in enumerate(sections):
            allowance = min(share, room)
            while ends[at] < len(section.rows):
                before = section.rows[ends[at] - 1] if ends[at] > starts[at] else None
                cost = size(section.rows[ends[at]], before)
                if cost > allowance:
                    break
                allowance, room = allowance - cost, room - cost
                ends[at] += 1
    if ends == starts:  # however small the budget, a page gets somewhere
        for at, section in enumerate(sections):
            if ends[at] < len(section.rows):
                ends[at] += 1
                break
    return ends
