"""How C behaves, as far as shared code needs to know."""

from graphify.model.language import Policy

POLICY = Policy(
    merges_namespaces=True,
    parent_namespaces=True,
    textual_inclusion=True,
    renames=False,
    calls_construct=False,
)
