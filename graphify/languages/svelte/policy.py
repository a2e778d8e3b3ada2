"""How Svelte behaves, as far as shared code needs to know."""

from msgspec.structs import replace

from graphify.languages.javascript import policy as javascript

POLICY = replace(
    javascript.POLICY,
    callable_files=True,
    # Markup sees through a reactive wrapper, as if by delegation.
    operators={**javascript.POLICY.operators, "delegate": (("[unwrapped]",),)},
)
