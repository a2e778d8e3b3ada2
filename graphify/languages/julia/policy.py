"""How Julia behaves, as far as shared code needs to know."""

from graphify.model.policy import Calls, Modules, Names, Policy, Types, Variables

POLICY = Policy(
    variables=Variables(assignment_declares=True),
    names=Names(implicit_receiver=True, types_are_values=True),
    modules=Modules(names_are_modules=True, root_name="Main", textual_inclusion=True),
    types=Types(
        sequence_type="Array",
        type_operators={"Union": "either", "Type": "class", "Any": "unknown"},
        operators=dict.fromkeys(("element", "index", "broadcast"), (("element",),)),
        transparent_operators=frozenset({"broadcast"}),
    ),
    calls=Calls(merges_clauses=True, leading_defaults=True),
)
