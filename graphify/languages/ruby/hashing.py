"""What counts as code in Ruby, for fingerprints. A change here makes stored notes stale."""

from graphify.languages import quotes
from graphify.model.hashing import Rules

# A string in double quotes that holds neither an escape sequence nor an interpolation.
_PLAIN = rb'"((?:[^"\\#]|\\["\\]|#(?![{$@]))*+)"'


def _literal(literal: bytes) -> bytes:
    """`"a"` is `'a'`, but `"#{a}"` is not `'#{a}'`."""
    return quotes.single_quoted(literal, _PLAIN)


HASHING = Rules(
    comment=rb"#.*",
    pragma=rb"(?i)\A#\s*(?:-\*-\s*)?((?:frozen.string.literal|(?:en)?coding"
    rb"|shareable.constant.value):\s*[-\w]+)",
    literal=_literal,
    wrappers=frozenset({"argument_list", "call argument_list"}),
    verbatim=frozenset({"regex", "subshell", "delimited_symbol", "uninterpreted"}),
)
