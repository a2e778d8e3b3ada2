"""What counts as code in Zig, for fingerprints. A change here makes stored notes stale."""

from graphify.model.hashing import Rules

HASHING = Rules(has_semicolons=True)
