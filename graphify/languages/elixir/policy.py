"""How Elixir behaves, as far as shared code needs to know."""

from graphify.model.policy import Calls, Modules, Names, Policy

POLICY = Policy(
    names=Names(implicit_receiver=True, outer_members=False, separate_callees=True),
    modules=Modules(
        merges_namespaces=True,
        namespaces_are_prefixes=True,
        types_are_namespaces=True,
        root_name="Elixir",
    ),
    calls=Calls(
        overloads=True,
        skips_inapplicable=True,
        merges_clauses=True,
        checks_arguments=True,
        checks_function_arity=True,
        leading_defaults=True,
        calls_construct=False,
    ),
)
