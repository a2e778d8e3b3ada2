"""What counts as code in Rust, for fingerprints. A change here makes stored notes stale."""

from typing import Any

from graphify.model.hashing import CHARACTER, Rules


def _drops_a_value(node: Any) -> bool:
    """`{ f(); }` has no value. A formatter may add the `;` of `return;`."""
    return node.type == "expression_statement" and node.children[0].type not in (
        "return_expression",
        "break_expression",
        "continue_expression",
    )


HASHING = Rules(
    string=rb'r(?P<tag>#*)"(?s:.*?)(?:"(?P=tag)|\Z)|"(?:[^"\\]|\\(?s:.))*+"?|' + CHARACTER,
    has_semicolons=True,
    attribute=rb"#\[",
    needs_punctuation=_drops_a_value,
    separators=frozenset(
        {
            *(f"{kind} ;" for kind in ("array_expression", "token_tree", "token_tree_pattern")),
            *(f"{kind} ," for kind in ("token_tree", "token_tree_pattern")),
        }
    ),
)
