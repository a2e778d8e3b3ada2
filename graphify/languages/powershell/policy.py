"""How PowerShell behaves, as far as shared code needs to know."""

from graphify.model.policy import Calls, Modules, Names, Policy, Types, Variables

POLICY = Policy(
    variables=Variables(binds_in_order=True, assignment_declares=True),
    names=Names(ignores_case=True),
    modules=Modules(
        imports_run=True,
        names_are_modules=True,  # `Module\Command`
        textual_inclusion=True,
    ),
    types=Types(
        transparent_operators=frozenset(
            {"element", "index"}
        ),  # one value and an array of them are alike
    ),
    calls=Calls(
        overloads=True,
        inherits_overloads=True,
        redefines=True,
        any_arity=True,
        implicit_conversions=True,
        calls_construct=False,
        infers_returns=True,
        implicit_methods={
            "+": ("op_Addition",),
            "-": ("op_Subtraction",),
            "*": ("op_Multiply",),
            "/": ("op_Division",),
            "%": ("op_Modulus",),
        },
    ),
)
