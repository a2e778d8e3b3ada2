"""What counts as code in the C family, for fingerprints. A change here makes stored notes stale."""

from graphify.model.hashing import BLOCK_COMMENT, CHARACTER, DOUBLE_QUOTED, Rules

_DIRECTIVE = rb"#(?:[^\n\\/\"]++|\\(?s:.)|%b|%b|/)*+" % (BLOCK_COMMENT, DOUBLE_QUOTED)


HASHING = Rules(
    comment=rb"//(?:[^\n\\]|\\(?s:.))*+|" + BLOCK_COMMENT,
    string=rb'R"(?P<tag>[^\s()\\"]{0,16})\((?s:.*?)(?:\)(?P=tag)"|\Z)|%b|%b'
    % (DOUBLE_QUOTED, CHARACTER),
    preprocessor=_DIRECTIVE,
    has_semicolons=True,
    wrappers=frozenset({"template_declaration", "linkage_specification"}),
    unparsed=frozenset({"preproc_arg", "preproc_include"}),
    separators=frozenset({"for_statement ;"}),
)
