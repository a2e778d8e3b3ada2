"""What counts as code in Julia, for fingerprints. A change here makes stored notes stale."""

from graphify.model.hashing import CHARACTER, DOUBLE_QUOTED, TRIPLE_QUOTED, Rules

HASHING = Rules(
    comment=rb"#=(?s:.*?)(?:=#|\Z)|#.*",
    string=b"|".join([TRIPLE_QUOTED, DOUBLE_QUOTED, CHARACTER]),
    wrappers=frozenset({"macro_argument_list", "macrocall_expression"}),
    verbatim=frozenset({"command_literal", "prefixed_command_literal"}),
    separators=frozenset(
        {"argument_list ;", "matrix_expression ;", "tuple_expression ;", "vector_expression ,"}
    ),
)
