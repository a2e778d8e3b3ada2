"""What counts as code in Kotlin, for fingerprints. A change here makes stored notes stale."""

from graphify.model.hashing import Rules

HASHING = Rules()
