"""What counts as code in Lua, for fingerprints. A change here makes stored notes stale."""

from typing import Any

from graphify.languages import quotes
from graphify.model.hashing import Rules


def _drops_results(node: Any) -> bool:
    """`return (f())` returns only the first."""
    return (
        node.type == "parenthesized_expression"
        and node.parent.type in ("arguments", "expression_list", "field")
        and node.children[1].type in ("function_call", "vararg_expression")
    )


HASHING = Rules(comment=rb"--.*", literal=quotes.either_quote, needs_punctuation=_drops_results)
