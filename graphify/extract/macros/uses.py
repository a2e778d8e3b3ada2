"""Expand a file's uses of macros, leaving out those whose expansions the grammar rejects."""

import re
from bisect import bisect_right
from collections.abc import Callable
from typing import Final, NamedTuple

from tree_sitter import Node

from graphify.extract.grammar import TooDeep, check_depth
from graphify.extract.parsing import Parsed
from graphify.extract.scope_tree import ScopeTree
from graphify.model.facts import FUNCTION, SYMBOL, Stop
from graphify.syntax.expansions import Expansion, Origin, spliced

_MOST_PARSES: Final = 4
_NEAR: Final = 3  # lines
_REJECTED: Final = "what it expands to does not parse"
_DIRECTIVE: Final = re.compile(rb"#[ \t]*[a-z]")
_BLANKS: Final = b" " * 10 + b"\n" + b" " * 245  # every byte but a newline becomes a space

Span = tuple[int, int, int]  # where a function starts, where its body does, and where both end


class Expanded(NamedTuple):
    parsed: Parsed
    origins: list[Origin]
    uses: list[Expansion]


def expanded_text(
    data: bytes, root: Node, uses: list[Expansion], parse: Callable[[bytes], Parsed],
    stops: list[Stop],
) -> Expanded | None:  # fmt: skip
    """`root` is the tree of the text as it was written. What is left out goes into `stops`."""
    damaged = {line for first, last in _errors(root) for line in (first, last)}
    for _ in range(_MOST_PARSES):
        if not uses:
            break
        text, origins = spliced(data, uses)
        parsed = parse(text)
        try:
            check_depth(parsed[2])
        except TooDeep as error:
            stops += [_stop(use, f"the file would be {error}", True) for use in uses]
            return None
        if not (blamed := _blamed(parsed[2], origins, damaged)):
            return Expanded(parsed, origins, uses)
        stops += [_stop(use, _REJECTED, False) for use in uses if use.start in blamed]
        uses = [use for use in uses if use.start not in blamed]
    stops += [_stop(use, "too many expansions in the file do not parse", True) for use in uses]
    return None


def function_spans(scopes: ScopeTree) -> list[Span]:
    """Of the free functions and methods, in the original text."""
    spans, original = [], scopes.source.edited.original_span
    for draft in scopes.definitions:
        body = draft.match.part("body")
        if body is not None and draft.flags & SYMBOL and draft.scope.kind == FUNCTION:
            spans.append((original(*draft.match.node.byte_range)[0], *original(*body.byte_range)))
    return spans


def without_bodies(data: bytes, functions: list[Span], uses: list[Expansion]) -> bytes:
    """Empty the functions in which nothing is expanded, since they can give nothing new."""
    text, ends, done = bytearray(data), [each.end for each in uses], 0
    for start, body, end in sorted(functions):
        following = bisect_right(ends, start)
        has_use = following < len(uses) and uses[following].start < end
        is_block = data[body : body + 1] + data[end - 1 : end] == b"{}"
        if start >= done and is_block and not has_use and not _DIRECTIVE.search(data, body, end):
            text[body + 1 : end - 1], done = data[body + 1 : end - 1].translate(_BLANKS), end
    return bytes(text)


def _stop(use: Expansion, reason: str, is_bound: bool) -> Stop:
    return Stop(use.line, use.name.decode(errors="replace"), reason, is_bound)


def _errors(root: Node) -> list[tuple[int, int]]:
    """The first and last line of each innermost error."""
    found, pending = [], [root] if root.has_error else []
    while pending:
        node = pending.pop()
        broken = [child for child in node.children if child.has_error]
        pending += broken
        if node.is_error or not broken:
            found.append((node.start_point[0] + 1, node.end_point[0] + 1))
    return found


def _blamed(root: Node, origins: list[Origin], damaged: set[int]) -> set[int]:
    """The starts of the uses that errors lie in or, if they are new, closely follow."""
    last = len(origins) - 1
    latest = [0]  # for each line, the last one up to it that is of an expansion
    for line in range(1, last + 1):
        latest.append(line if origins[line].use else latest[-1])
    inside, before = set(), set()
    for first, end in _errors(root):
        start, stop = origins[min(first, last)], origins[min(end, last)]
        if use := start.use or stop.use:
            inside.add(use.start)
        elif start.line not in damaged and stop.line not in damaged:
            line = latest[min(end, last)]
            if (use := origins[line].use) and line >= first - _NEAR:
                before.add(use.start)
    return inside or before
