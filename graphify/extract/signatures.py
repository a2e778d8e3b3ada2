"""A definition's signature: its header as it was written, with its string values masked.

Invariant: a string stays readable only if it is a name or a type. A default may be a password, and
signatures go into pages that get shared.
"""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from typing import Final, NamedTuple
from zlib import crc32

from tree_sitter import Node

from graphify.extract.comments import truncated
from graphify.extract.lexer import Lexer
from graphify.extract.matches import Match, Matches
from graphify.extract.source import MASK, Source

_WINDOW: Final = 1600  # bytes that are read, besides those of strings
_MAY_OPEN_STRING: Final = re.compile(rb"""["'`%~\\]|<[</]|\[=*\[""")
_EMPTY: Final = re.compile(rb"""[A-Za-z@]?(?:""|''|``)""")
_CHARACTER: Final = re.compile(rb"'(?:[^\\][\x80-\xbf]*|\\.\w{0,4}|\\u\{\w+\})'")
_DIRECTIVE: Final = re.compile(rb"\n[ \t]*[#`]")
_SPACES: Final = re.compile(rb"[ \t]*")
_BARE_NAME: Final = re.compile(rb"@?[\w.]{1,80}")
_WORD: Final = re.compile(rb"[A-Za-z_]\w*")


class _Literal(NamedTuple):
    start: int
    end: int
    is_value: bool  # to be masked, unlike a name or a type


class Signatures:
    def __init__(self, matches: Matches, source: Source, lexer: Lexer) -> None:
        self._by_node, self._by_type = matches.by_node["text"], matches.by_type["text"]
        self._source, self._lexer = source, lexer
        self._data, self._original = source.data, source.edited.original
        self._change_starts = [change.start for change in source.changes]

    def of(self, match: Match, first: Node, name: Node | None) -> tuple[str, int]:
        """The signature from the node `first` on, and a checksum of the strings left out."""
        body = match.part("body") or match.part("value")
        start, end = first.start_byte, _header_end(match.node, body)
        literals: list[_Literal] = []
        if _MAY_OPEN_STRING.search(self._data, start, min(end, start + _WINDOW)):
            literals = self._literals(first, end, name)
        if body is None:
            opener = (match.properties.get("signature_end") or "{").encode()
            end = self._body_opener(opener, match.node.start_byte, end, literals)
        literals = [each for each in literals if each.start < end]
        return self._as_written(first, end, literals, has_no_body=body is None)

    def whole(self, node: Node) -> str:
        """A node's text, masked in the same way."""
        start, end = node.byte_range
        if not self._change_starts and _BARE_NAME.fullmatch(self._data, start, end):
            return self._source.text(node)
        has_strings = _MAY_OPEN_STRING.search(self._data, start, min(end, start + _WINDOW))
        literals = self._literals(node, end, None) if has_strings else []
        return self._as_written(node, end, literals, has_no_body=False)[0]

    def _as_written(
        self, first: Node, end: int, literals: list[_Literal], *, has_no_body: bool
    ) -> tuple[str, int]:
        start = first.start_byte
        end = min(end, start + _WINDOW + sum(each.end - each.start for each in literals))
        if self._change_starts:
            span = self._source.edited.original_span
            literals = [_Literal(*span(each.start, each.end), each.is_value) for each in literals]
            start, end = self._original_start(first), self._original_end(start, end, has_no_body)
        return self._masked(start, end, literals)

    def _literals(self, first: Node, end: int, name: Node | None) -> list[_Literal]:
        """The string literals in the tree, in order, from a node up to a position."""
        found, limit = [], first.start_byte + _WINDOW
        top: Node | None = first
        while top is not None and top.start_byte < min(end, limit):
            pending = [(top, True)]
            while pending and pending[-1][0].start_byte < min(end, limit):
                node, is_value = pending.pop()
                own, by_type = self._by_node.get(node.id), self._by_type.get(node.kind_id)
                form = own.form if own else by_type.form if by_type else ""
                is_value = form == "value" or (is_value and form != "type")
                is_verbatim = form == "verbatim" or node == name
                if is_verbatim or form == "string" or (by_type and by_type.form == "string"):
                    found.append(_Literal(*node.byte_range, is_value and not is_verbatim))
                    limit += node.end_byte - node.start_byte
                else:
                    pending += [(child, is_value) for child in reversed(node.named_children)]
            top = top.next_sibling if top.end_byte < end else None
        return found

    def _body_opener(self, opener: bytes, start: int, end: int, literals: list[_Literal]) -> int:
        """Where the body opens, outside any string. TypeScript: not in `@Get("/{id}")`."""
        for literal in *literals, _Literal(end, end, False):
            if (found := self._data.find(opener, start, min(end, literal.start))) >= 0:
                return found
            start = max(start, literal.end)
        return end

    def _original_start(self, first: Node) -> int:
        """Its start in the original, with any blanked prefix. C: the `API` of `API int f()`."""
        changes, start = self._source.changes, first.start_byte
        index = bisect_right(self._change_starts, start) - 1
        while index >= 0 and changes[index].end <= start:
            change = changes[index]
            on_line = _SPACES.fullmatch(self._data, max(change.start, change.end - 1), start)
            if not on_line or self._data[change.start : change.end].strip():
                break
            if change.original_start < change.original_end:
                start = change.start
            index -= 1
        if index + 1 < len(changes) and changes[index + 1].start == start:
            return changes[index + 1].original_start
        written = self._source.edited.original_span(start, start)[0]
        if index < 0 or changes[index].end <= start:
            return written
        # It starts in a replacement, which may cover much more. Svelte: `<p>{#snippet row()}`.
        end = changes[index].original_end
        return max(written, *(self._original.rfind(mark, written, end) + 1 for mark in b"{\n"))

    def _original_end(self, start: int, end: int, has_no_body: bool) -> int:
        """Its end in the original."""
        changes, span = self._source.changes, self._source.edited.original_span
        index = bisect_left(self._change_starts, end)
        if has_no_body and index < len(changes) and changes[index].start == end:
            if not self._data[end : changes[index].end].strip():  # TypeScript: `import("x").A<T>`
                return changes[index].original_end
        visible = start + len(self._data[start:end].rstrip())
        last, written = span(start, visible)[1], span(start, end)[1]
        # C: an `#else` and a second header may stand between this header and the body.
        directive = _DIRECTIVE.search(self._original, last, written)
        return directive.start() if directive else written

    def _masked(self, start: int, end: int, literals: list[_Literal]) -> tuple[str, int]:
        original, pieces, checksum = self._original, [], 0
        if literals or _MAY_OPEN_STRING.search(original, start, end):
            for first, last in self._string_values(start, end, literals):
                if not _EMPTY.fullmatch(original, first, last):
                    pieces += [original[start:first], MASK.encode()]
                    checksum = crc32(original[first:last].strip(b"\"'") + b"\0", checksum)
                    start = max(start, last)
        text = b"".join([*pieces, original[start:end]]).decode(errors="replace")
        text = " ".join(text.split()).replace("( ", "(").replace(", )", ")").replace(" )", ")")
        text = text.removesuffix("=>").rstrip(" :;={(,")
        return truncated(text.removesuffix(" ||").removesuffix(" ??")), checksum  # `@size ||= 1`

    def _string_values(
        self, start: int, end: int, literals: list[_Literal]
    ) -> Iterator[tuple[int, int]]:
        """The strings to mask: the tree's, and any in comments, errors and removed text."""
        for literal in *literals, _Literal(end, end, False):
            for found in self._lexer.strings(self._original, start, min(end, literal.start)):
                if not _CHARACTER.fullmatch(found[0]) and not self._became_name(found):
                    yield found.span()
            if literal.is_value and literal.end > start:
                yield literal.start, literal.end
            start = max(start, literal.end)

    def _became_name(self, string: re.Match[bytes]) -> bool:
        """Did an edit make a name of it? C++: `TEST_CASE("adds up")` is `TEST_CASE(adds_up)`."""
        changes = self._source.changes
        index = bisect_right(changes, string.start(), key=lambda each: each.original_start) - 1
        if index < 0 or changes[index].original_end < string.end():
            return False
        name = self._data[changes[index].start : changes[index].end].strip()
        words = b"_".join(_WORD.findall(string[0]))
        return bool(words and _WORD.fullmatch(name)) and words in name


def _header_end(node: Node, body: Node | None) -> int:
    if body is None:
        return node.end_byte
    end = body.start_byte
    for child in reversed(node.children):
        if child.is_extra and child.start_byte < end:  # a comment that opens the body
            end = child.start_byte
        elif child.end_byte <= end:
            break
    return end
