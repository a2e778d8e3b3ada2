"""What counts as code in Swift, for fingerprints. A change here makes stored notes stale."""

from graphify.model.hashing import Rules

HASHING = Rules(
    preprocessor=rb"#(?:if|elseif|else|endif)\b.*", pragma=rb"swift-tools-version:\s*[\d.]+"
)
