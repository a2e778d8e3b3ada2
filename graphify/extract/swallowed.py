"""Find the calls that are written in a file but missing from its tree.

An edit removed them, or the grammar takes them for mere tokens. Only their names can be known, so
they become unresolved calls, which an answer about callers owns up to.
"""

import re
from bisect import bisect_right
from collections.abc import Iterator
from typing import Final

from tree_sitter import Node

from graphify.extract.arena import Arena
from graphify.extract.expressions import Use
from graphify.extract.grammar import Matches
from graphify.extract.lexer import Lexer, compiled
from graphify.extract.text import Source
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
_DECLARERS: Final = frozenset(b"class def define fn fun func function snippet struct task".split())
# The start of a statement that is only modifiers and a type: `static char *`, `List<T> Box::`.
_TYPE: Final = re.compile(rb"\s*(?:\w[\w.:]*+(?:<[^()]*>)?(?:\[\]|\?)?[\s*&]++)++(?:\w+::)*~?")
_BODY: Final = re.compile(rb"[^;{}]{0,400}\)\s*\{")
_LOOK_BACK: Final = 200  # bytes
_MESSAGE_TOKEN: Final = re.compile(rb"[\[\](){}?:,]|\w+:?|[^\s\w]")

_Call = tuple[int, bytes]  # where its name is, and that name


class SwallowedCalls:
    def __init__(self, matches: Matches, source: Source, lexer: Lexer, root: Node) -> None:
        self._matches, self._source, self._lexer, self._root = matches, source, lexer, root
        self._original = source.edited.original
        self._regions: list[tuple[int, int]] | None = None  # the code amid markup

    def uses(self, made: list[Use], arena: Arena) -> list[Use]:
        """`made` has the calls of the tree, among which are those that an edit only moved."""
        found = [
            (stretch, calls)
            for stretch in self._stretches()
            if (calls := self._calls_in(stretch.original_start, stretch.original_end))
            and not self._is_quoted(stretch)
        ]
        if not found:
            return []
        key, uses = self._source.key, []
        known = {(line, key(name).lstrip("!`")) for role, _, line, _, name in made if role == CALLS}
        for stretch, calls in found:
            first_row = self._source.row_at(stretch.original_start)
            positions = self._positions(stretch)
            for at, written in calls:
                row, name = self._source.row_at(at), written.decode(errors="replace")
                if (row + 1, key(name)) not in known:
                    # The label sets it apart, since the resolver judges an expression only once.
                    call = arena.add(ex.Call(ex.UNKNOWN, (ex.UNKNOWN,), ex.CALL, (name,)))
                    position = positions[min(row - first_row, len(positions) - 1)]
                    uses.append((CALLS, call, row + 1, position, name))
        return uses

    def _stretches(self) -> Iterator[Change]:
        span = self._source.edited.original_span
        for match in self._matches.listed["unread"]:
            start, end = match.node.byte_range
            if end - start > len(b"()"):
                yield Change(start, start, *span(start, end))
        yield from (
            each for each in self._source.changes if each.original_start < each.original_end
        )

    def _is_quoted(self, stretch: Change) -> bool:
        """Did an edit land inside a comment or a string?"""
        node = self._root.descendant_for_byte_range(stretch.start, stretch.end)
        while node is not None and node.start_byte < stretch.start and stretch.end <= node.end_byte:
            meaning = self._matches.meaning("text", node)
            if (node.is_extra and not node.is_error) or (meaning and meaning.form == "string"):
                return stretch.start < node.end_byte
            node = None if node.child_count else node.parent
        return False

    def _positions(self, stretch: Change) -> list[int]:
        """For each of its lines, the place in the tree: just past the last text that is left."""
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
        settings = self._lexer.settings
        code = self._lexer.code(self._original[start:end])
        calls = [
            (found.start(), found[1])
            for found in (_CALL.finditer(code) if b"(" in code else ())
            if found[1] not in _KEYWORDS and not self._is_declaration(code, found, start)
        ]
        if shapes := settings.get("calls"):
            for found in compiled(shapes).finditer(code):
                calls.append((found.start(found.lastindex or 0), found[found.lastindex or 0]))
        if "messages" in settings and b"[" in code:
            calls += _messages(code)
        return [(start + at, name) for at, name in calls]

    def _is_declaration(self, code: bytes, call: re.Match[bytes], offset: int) -> bool:
        at = call.start()
        head = re.split(rb"[\n;{}]", code[max(0, at - _LOOK_BACK) : at])[-1]
        words = _words(head)
        if call[1] in _DECLARERS or (words and words[-1] in _DECLARERS and head[-1:].isspace()):
            return True
        if _TYPE.fullmatch(head):
            return _KEYWORDS.isdisjoint(set(words) - {b"void"})
        # C may have the type on the line above.
        is_outermost = self._original.endswith(b"\n", 0, offset + at - len(head))
        return is_outermost and b" " not in head and _BODY.match(code, at) is not None


def _words(text: bytes) -> list[bytes]:
    return re.findall(rb"\w+", text)


class _Bracket:
    def __init__(self, opener: bytes) -> None:
        self.opener = opener
        self.parts: list[_Call] = []
        self.conditions = 0  # each `?` that still waits for its `:`


def _messages(code: bytes) -> list[_Call]:
    """Objective-C: `[oven heat:food for:minutes]` calls `heat:for:`."""
    calls, around, previous = [], [_Bracket(b"")], b""
    for found in _MESSAGE_TOKEN.finditer(code):
        token, inner = found[0], around[-1]
        if token in (b"[", b"(", b"{"):
            around.append(_Bracket(token))
        elif token in (b"]", b")", b"}") and inner.opener:
            if around.pop().opener == b"[" and inner.parts:
                labels = [part for part in inner.parts if part[1].endswith(b":")] or inner.parts[
                    -1:
                ]
                calls.append((labels[0][0], b"".join(label for _, label in labels)))
        elif token == b"?":
            inner.conditions += 1
        elif token.endswith(b":") and inner.conditions:
            inner.conditions -= 1
        elif _words(token) and (token.endswith(b":") or re.search(rb"[\w\])]\Z", previous)):
            inner.parts.append((found.start(), token))
        previous = token
    return calls
