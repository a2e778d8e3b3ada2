"""How TypeScript behaves, as far as shared code needs to know."""

from msgspec.structs import replace

from graphify.languages.javascript.policy import POLICY as JAVASCRIPT

POLICY = replace(
    JAVASCRIPT,
    types=replace(JAVASCRIPT.types, has_wide_unions=True),
    calls=replace(JAVASCRIPT.calls, any_arity=False),
)
