"""What counts as code in C#, for fingerprints. A change here makes stored notes stale."""

from graphify.model.hashing import BLOCK_COMMENT, CHARACTER, DOUBLE_QUOTED, TRIPLE_QUOTED, Rules

HASHING = Rules(
    string=rb'@\$?"(?:[^"]|"")*+"?|' + b"|".join([TRIPLE_QUOTED, DOUBLE_QUOTED, CHARACTER]),
    comment=rb"//.*|#[ \t]*(?:end)?region\b.*|" + BLOCK_COMMENT,
    preprocessor=rb"#.*",
    has_semicolons=True,
    has_prefixes=False,
    unparsed=frozenset({"preproc_arg"}),
    is_documentation=lambda node: node.type in ("#", "preproc_region", "preproc_endregion"),
    separators=frozenset({"for_statement ;"}),
)
