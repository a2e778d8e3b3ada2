"""How C behaves, as far as shared code needs to know."""

from graphify.model.policy import Calls, Modules, Names, Policy

POLICY = Policy(
    names=Names(has_aliases=False),
    modules=Modules(merges_namespaces=True, parent_namespaces=True, textual_inclusion=True),
    calls=Calls(calls_construct=False),
)
