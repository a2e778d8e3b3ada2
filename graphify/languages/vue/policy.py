"""How Vue behaves, as far as shared code needs to know."""

from msgspec.structs import replace

from graphify.languages.javascript.policy import POLICY as JAVASCRIPT

# Markup sees through a `ref`, as if by delegation.
_OPERATORS = {**JAVASCRIPT.types.operators, "delegate": (("[unwrapped]",),)}

POLICY = replace(
    JAVASCRIPT,
    modules=replace(JAVASCRIPT.modules, files_are_components=True),
    types=replace(JAVASCRIPT.types, operators=_OPERATORS),
)
