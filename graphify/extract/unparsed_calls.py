"""Find the calls that are written in a file but missing from its tree.

An edit removed them, or the grammar leaves them as raw tokens, as in a Rust macro's body. Only
their names can be known, so they become unresolved calls, which an answer about callers lists.
"""

import re
from bisect import bisect_right
from collections.abc import Iterator
from itertools import accumulate
from typing import Final

from tree_sitter import Node

from graphify.extract.lexer import Lexer, compiled
from graphify.extract.lowering.accesses import Use
from graphify.extract.lowering.lowerer import Lowerer
from graphify.model import expressions as ex
from graphify.model.facts import CALLS
from graphify.syntax.edits import Change

_NAME: Final = rb"[A-Za-z_\x80-\xff][\w\x80-\xff]*+"
_CALL: Final = re.compile(
    rb"(?<![\w\x80-\xff$@#])(?<!#\[)(%b)(?:!|(?:::)?<[\w\s.,:?*&<>\[\]]{0,200}>)?[ \t]*\(" % _NAME
)
_KEYWORDS: Final = frozenset(
    b"alignof and assert await case catch co_await co_return co_yield decltype defined delete do "
    b"else emit for foreach goto if import in is match new not of or return sizeof switch throw "
    b"try typeof using void when while yield".split()
)
_DECLARATION_KEYWORDS: Final = frozenset(
    b"class def define fn fun func function snippet struct task".split()
)
# Only modifiers and a type, before a declared name. C++: `static char *`, `List<T> Box::`.
_RETURN_TYPE: Final = re.compile(
    rb"\s*(?:\w[\w.:]*+(?:<[^()]*>)?(?:\[\]|\?)?[\s*&]++)++(?:\w+::)*~?"
)
_BODY: Final = re.compile(rb"[^;{}]{0,400}\)\s*\{")
_LOOK_BACK: Final = 200  # bytes

_Call = tuple[int, bytes]  # the offset of its name, and that name


class UnparsedCalls:
    def __init__(self, lowerer: Lowerer, lexer: Lexer, root: Node) -> None:
        self._lowerer, self._lexer, self._root = lowerer, lexer, root
        self._matches, self._source = lowerer.matches, lowerer.source
        self._original = lowerer.source.edited.original
        self._regions: list[tuple[int, int]] | None = None  # of code, in a template's markup

    def uses(self) -> list[Use]:
        found = [
            (stretch, calls)
            for stretch in self._stretches()
            if (calls := self._calls_in(stretch.original_start, stretch.original_end))
            and not self._is_in_comment_or_string(stretch)
        ]
        if not found:
            return []
        key, arena, uses = self._source.key, self._lowerer.arena, []
        # An edit may only have moved a call. A macro's key starts with "!" (Rust) or "`" (Verilog).
        parsed = {
            (line, key(name).lstrip("!`"))
            for role, _, line, _, name in self._lowerer.uses
            if role == CALLS
        }
        line_ends = list(accumulate(len(line) + 1 for line in self._source.comments.lines))
        for stretch, calls in found:
            first_row = bisect_right(line_ends, stretch.original_start)
            positions = self._positions(stretch)
            for at, written in calls:
                row, name = bisect_right(line_ends, at), written.decode(errors="replace")
                if (row + 1, key(name)) not in parsed:
                    # The name is a label too: the resolver evaluates equal expressions only once.
                    call = arena.add(ex.Call(ex.UNKNOWN, (ex.UNKNOWN,), ex.CALL, (name,)))
                    position = positions[min(row - first_row, len(positions) - 1)]
                    uses.append((CALLS, call, row + 1, position, name))
        return uses

    def _stretches(self) -> Iterator[Change]:
        """The `@unparsed` nodes, and the text that edits removed or replaced."""
        span = self._source.edited.original_span
        for match in self._matches.listed["unparsed"]:
            start, end = match.node.byte_range
            if end - start > len(b"()"):
                yield Change(start, start, *span(start, end))
        yield from (
            each for each in self._source.changes if each.original_start < each.original_end
        )

    def _is_in_comment_or_string(self, stretch: Change) -> bool:
        node = self._root.descendant_for_byte_range(stretch.start, stretch.end)
        while node is not None and node.start_byte < stretch.start and stretch.end <= node.end_byte:
            text = self._matches.of("text", node)
            if (node.is_extra and not node.is_error) or (text and text.form == "string"):
                return stretch.start < node.end_byte
            node = None if node.child_count else node.parent
        return False

    def _positions(self, stretch: Change) -> list[int]:
        """For each of its lines, a position in the edited text, which decides the caller."""
        positions, at, position = [], stretch.start, stretch.start
        for line in self._source.data[stretch.start : stretch.end].split(b"\n"):
            position = at + len(line.rstrip()) if line.strip() else position
            positions.append(position)
            at += len(line) + 1
        return positions

    def _calls_in(self, start: int, end: int) -> list[_Call]:
        if "code" not in self._lexer.settings:
            return self._calls_in_code(start, end)
        if self._regions is None:
            found = compiled(self._lexer.settings["code"] or "").finditer(self._original)
            self._regions = [each.span(each.lastindex) for each in found if each.lastindex]
        calls = []
        first = bisect_right(self._regions, start, key=lambda region: region[1])
        for index in range(first, len(self._regions)):
            opening, closing = self._regions[index]
            if opening >= end:
                break
            calls += self._calls_in_code(max(start, opening), min(end, closing))
        return calls

    def _calls_in_code(self, start: int, end: int) -> list[_Call]:
        code = self._lexer.code(self._original[start:end])
        calls = [
            (found.start(), found[1])
            for found in (_CALL.finditer(code) if b"(" in code else ())
            if found[1] not in _KEYWORDS and not self._is_declaration(code, found, start)
        ]
        if pattern := self._lexer.settings.get("bare_calls"):
            for found in compiled(pattern).finditer(code):
                calls.append((found.start(found.lastindex or 0), found[found.lastindex or 0]))
        calls += self._lowerer.dialect.unparsed_calls(code)
        return [(start + at, name) for at, name in calls]

    def _is_declaration(self, code: bytes, call: re.Match[bytes], offset: int) -> bool:
        at = call.start()
        head = re.split(rb"[\n;{}]", code[max(0, at - _LOOK_BACK) : at])[-1]
        words = _words(head)
        if call[1] in _DECLARATION_KEYWORDS or (
            words and words[-1] in _DECLARATION_KEYWORDS and head[-1:].isspace()
        ):
            return True
        if _RETURN_TYPE.fullmatch(head):
            return _KEYWORDS.isdisjoint(set(words) - {b"void"})
        # C: `heat(int degrees) {` at the start of a line, with its return type on the line above.
        starts_line = self._original.endswith(b"\n", 0, offset + at - len(head))
        return starts_line and b" " not in head and _BODY.match(code, at) is not None


def _words(text: bytes) -> list[bytes]:
    return re.findall(rb"\w+", text)
