"""How Elixir behaves, as far as shared code needs to know."""

from graphify.model.language import Policy

POLICY = Policy(
    implicit_receiver=True,
    outer_members=False,
    separate_callees=True,
    merges_namespaces=True,
    absolute_names=True,
    root_name="Elixir",
    types_are_namespaces=True,
    overloads=True,
    merges_clauses=True,
    checks_arguments=True,
    tries_candidates=True,
    calls_construct=False,
)
