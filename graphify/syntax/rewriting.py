"""Small changes to a source text, for languages that prepare it for their grammar."""

import re
from collections.abc import Iterable
from typing import Any

from graphify.syntax.edits import Edited, Parse, Repair


def damage(root: Any) -> int:
    """How much of a syntax tree is in error, for telling which of two readings is better."""
    count, pending = 0, [root]
    while pending:
        node = pending.pop()
        if node.has_error:
            count += 1 + node.is_error * node.child_count
            pending += node.children
    return count


def blank(text: bytes) -> bytes:
    return re.sub(rb"[^\n]", b" ", text)


def repaired(
    text: Edited, repairs: Iterable[Repair], grammar: str, parse: Parse
) -> tuple[Edited, Any]:
    """The least damaged reading, and its tree. One error may hide another, so repairs add up."""
    root = parse(grammar, text.source)
    readings = [(text, root)]
    for repair in repairs:
        if not root.has_error:
            break
        if (simpler := text.sub(repair.pattern, repair.replacement)) is not text:
            text, root = simpler, parse(grammar, simpler.source)
            readings.append((text, root))
    return min(readings, key=lambda each: damage(each[1])) if readings[1:] else readings[0]
