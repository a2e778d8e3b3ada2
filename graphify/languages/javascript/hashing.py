"""What counts as code in JavaScript, for fingerprints. A change here makes stored notes stale."""

from typing import Any

from graphify.languages import quotes
from graphify.model.hashing import Rules


def _ends_a_chain(node: Any) -> bool:
    """`(a?.b).c` throws where `a?.b.c` does not."""
    return node.type == "parenthesized_expression" and (
        node.parent.child_by_field_name("object") == node
        and node.children[1].child_by_field_name("optional_chain") is not None
    )


HASHING = Rules(
    pragma=rb"\A///\s*<(?:reference|amd-).*|@jsx\w*[ \t]+[^\s*]+|[@#]__[A-Z_]+__"
    rb"|\bwebpack[A-Z]\w+:[^*\n]*|@vite-ignore|@(?:jest|vitest)-environment[ \t]+[^\s*]+",
    literal=quotes.either_quote,
    attribute=b"@",
    wrappers=frozenset({"ambient_declaration"}),
    verbatim=frozenset({"template_literal_type", "regex_pattern"}),
    spaced=frozenset({"jsx_element"}),
    needs_punctuation=_ends_a_chain,
    separators=frozenset({"for_statement ;"}),
)
