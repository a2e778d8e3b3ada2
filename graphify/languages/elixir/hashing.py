"""What counts as code in Elixir, for fingerprints. A change here makes stored notes stale."""

import re
from typing import Any

from graphify.model.hashing import Rules


def _is_doc_attribute(node: Any) -> bool:
    """Is it a documentation attribute, such as `@doc "Adds."`?"""
    pattern = rb'@(?:module|type)?doc\s+(?:~[sS])?"'
    return node.type == "unary_operator" and re.match(pattern, node.text) is not None


HASHING = Rules(
    comment=rb"#.*",
    attribute=rb"@(?:spec|impl|doc|decorate|deprecated|tag)\b",
    verbatim=frozenset({"quoted_atom", "quoted_keyword"}),
    is_documentation=_is_doc_attribute,
)
