"""What counts as code in PHP, for fingerprints. A change here makes stored notes stale."""

from graphify.languages import quotes
from graphify.model.hashing import BLOCK_COMMENT, Rules

# A string in double quotes that holds neither an escape sequence nor an interpolation.
_PLAIN = rb'"((?:[^"\\$]|\\["\\]|\$(?![A-Za-z_{\x80-\xff])(?<!\{\$))*+)"'


def _literal(literal: bytes) -> bytes:
    """`"a"` is `'a'`, but `"$a"` is not `'$a'`."""
    return quotes.single_quoted(literal, _PLAIN)


HASHING = Rules(
    comment=rb"(?://|#(?!\[)).*|" + BLOCK_COMMENT,
    # An annotation that Doctrine reads from a docblock: `@Column(type="text")`.
    pragma=rb"(?m)^[\s/*]{0,80}(@[A-Z][\w\\]*(?:\((?:[^()]|\([^()]*\))*+\))?)",
    literal=_literal,
    attribute=rb"/\*\*",
    verbatim=frozenset({"text", "nowdoc", "shell_command_expression"}),
    separators=frozenset({"for_statement ;"}),
)
