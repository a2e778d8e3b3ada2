"""What counts as code in Scala, for fingerprints. A change here makes stored notes stale."""

from graphify.model.hashing import CHARACTER, DOUBLE_QUOTED, TRIPLE_QUOTED, Rules

HASHING = Rules(
    string=b"|".join([TRIPLE_QUOTED, DOUBLE_QUOTED, CHARACTER]), pragma=rb"\A//>\s*using\s.*"
)
