"""What counts as code in Python, for fingerprints. A change here makes stored notes stale."""

from typing import Any

from graphify.languages import quotes
from graphify.model.hashing import Rules


def _has_one_index(node: Any) -> bool:
    """`a[b,]`, with its five parts, passes a tuple."""
    return bool(node.type == "subscript" and node.child_count == 5)


HASHING = Rules(
    comment=rb"#.*",
    pragma=rb"\A#\s*(?:-\*-\s*)?(?:en)?(coding[:=]\s*(?!(?i:utf-?8))[-\w.]+)",
    literal=quotes.either_quote,
    needs_punctuation=_has_one_index,
)
