"""What counts as code in Dart, for fingerprints. A change here makes stored notes stale."""

from graphify.languages import quotes
from graphify.model.hashing import Rules

HASHING = Rules(
    pragma=rb"@dart\s*=\s*[\d.]+",
    literal=quotes.either_quote,
    attribute=rb"@|external\Z",
    wrappers=frozenset({"method_signature", "declaration"}),
    separators=frozenset({"for_loop_parts ;"}),
)
