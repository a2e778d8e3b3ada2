"""How Lua behaves, as far as shared code needs to know."""

from graphify.model.language import Policy

POLICY = Policy(
    any_arity=True,
    types_are_values=True,
    extensible_values=True,
    merges_namespaces=True,
    imports_run=True,
    explicit_exports=True,
    redefines=True,
    calls_construct=False,
    infers_returns=True,
    root_type="object",
    sequence="list",
    type_operators={"any": "unknown", "$self": "self"},
    operators={"element": (("[]",),), "call": (("__call",),)},
)
