"""What counts as code in Java, for fingerprints. A change here makes stored notes stale."""

from graphify.model.hashing import Rules

HASHING = Rules(has_semicolons=True, separators=frozenset({"for_statement ;"}))
