"""How Lua behaves, as far as shared code needs to know."""

from graphify.model.policy import Calls, Flow, Modules, Names, Policy, Types, effects

_METAMETHODS = {
    "+": "add", "-": "sub", "*": "mul", "/": "div", "//": "idiv", "%": "mod", "^": "pow",
    "&": "band", "|": "bor", "~": "bxor", "<<": "shl", ">>": "shr", "..": "concat",
    "==": "eq", "~=": "eq", "<": "lt", ">": "lt", "<=": "le", ">=": "le",
    "unary-": "unm", "unary#": "len", "unary~": "bnot",
}  # fmt: skip

POLICY = Policy(
    names=Names(types_are_values=True),
    modules=Modules(imports_run=True, explicit_exports=True, merges_namespaces=True),
    types=Types(
        root_type="object",
        sequence_type="list",
        type_operators={"any": "unknown", "$self": "self"},
        operators={"element": (("[]",),), "call": (("__call",),)},
    ),
    calls=Calls(
        redefines=True,
        any_arity=True,
        calls_construct=False,
        infers_returns=True,
        implicit_methods={operator: (f"__{name}",) for operator, name in _METAMETHODS.items()},
    ),
    flow=Flow(carries="objects", functions=effects({"add": "insert", "first": "remove"})),
)
