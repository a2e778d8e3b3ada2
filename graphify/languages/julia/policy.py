"""How Julia behaves, as far as shared code needs to know."""

from graphify.model.language import Policy

POLICY = Policy(
    implicit_receiver=True,
    closed_modules=True,
    assignment_declares=True,
    types_are_values=True,
    textual_inclusion=True,
    root_name="Main",
    names_are_modules=True,
    merges_clauses=True,
    dispatches=True,
    standard_module="Base",
    sequence="Array",
    operators=dict.fromkeys(("element", "index", "broadcast"), (("element",),)),
    transparent=frozenset({"broadcast"}),
    type_operators={"Union": "either", "Type": "class", "Any": "unknown"},
)
