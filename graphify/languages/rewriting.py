"""Small changes to a source text, for languages that prepare it for their grammar."""

from collections.abc import Iterable
from typing import Any

Edit = tuple[int, int, bytes]  # start, end, and what takes the place of that stretch


def edited(source: bytes, edits: Iterable[Edit]) -> bytes:
    """Edits at one position keep their order. One that overlaps an earlier one is left out."""
    pieces, done = [], 0
    for start, end, text in sorted(edits, key=lambda edit: edit[:2]):
        if start >= done:
            pieces += [source[done:start], text]
            done = end
    return b"".join([*pieces, source[done:]])


def damage(root: Any) -> int:
    """How much of a syntax tree is in error, for telling which of two readings is better."""
    count, pending = 0, [root]
    while pending:
        node = pending.pop()
        if node.has_error:
            count += 1 + node.is_error * node.child_count
            pending += node.children
    return count
