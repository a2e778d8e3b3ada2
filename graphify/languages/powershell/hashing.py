"""What counts as code in PowerShell, for fingerprints. A change here makes stored notes stale."""

import re

from graphify.model.hashing import Rules


def _literal(literal: bytes) -> bytes:
    """`"a"` is `'a'`, but `"$a"` is not `'$a'`."""
    plain = re.fullmatch(rb""""([^"'$`\x04]*)\"""", literal)
    return b"'%b'" % plain[1] if plain else literal


HASHING = Rules(
    comment=rb"<#(?s:.*?)(?:#>|\Z)|#.*|`\n",
    string=rb"""'[^'\n]*'?|"(?:[^"`\n]|`.)*+"?""",
    has_prefixes=False,
    pragma=rb"(?i)\A#requires\s.*",
    literal=_literal,
    separators=frozenset({"for_statement ;"}),
)
