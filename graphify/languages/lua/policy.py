"""How Lua behaves, as far as shared code needs to know."""

from graphify.model.policy import Calls, Modules, Names, Policy, Types

POLICY = Policy(
    names=Names(types_are_values=True),
    modules=Modules(imports_run=True, explicit_exports=True, merges_namespaces=True),
    types=Types(
        root_type="object",
        sequence_type="list",
        type_operators={"any": "unknown", "$self": "self"},
        operators={"element": (("[]",),), "call": (("__call",),)},
    ),
    calls=Calls(redefines=True, any_arity=True, calls_construct=False, infers_returns=True),
)
