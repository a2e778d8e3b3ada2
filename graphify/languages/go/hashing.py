"""What counts as code in Go, for fingerprints. A change here makes stored notes stale."""

from graphify.model.hashing import BLOCK_COMMENT, Rules

HASHING = Rules(
    pragma=rb"\A//(?:go:\w|export |line | ?\+build ).*",
    preamble=rb'(?m)^(?:[ \t]*(?://.*|%b)\n?)++(\s*(?:import\s*)?"C")?' % BLOCK_COMMENT,
    attribute=rb"//(?:go:(?!build|generate)|export )",
    wrappers=frozenset({"type_declaration"}),
    separators=frozenset({"for_clause ;"}),
)
