"""How Kotlin behaves, as far as shared code needs to know."""

from graphify.model.policy import Calls, Members, Modules, Names, Policy, Types

_ARITHMETIC = {"+": "plus", "-": "minus", "*": "times", "/": "div", "%": "rem"}
_CONVENTIONS = {
    **{sign: (name,) for sign, name in _ARITHMETIC.items()},
    **{f"{sign}=": (f"{name}Assign or {name}",) for sign, name in _ARITHMETIC.items()},
    **dict.fromkeys(("<", ">", "<=", ">="), ("compareTo",)),
    **dict.fromkeys(("==", "!="), ("equals",)),
    "..": ("rangeTo",),
    "..<": ("rangeUntil",),
    "unary+": ("unaryPlus",),
    "unary-": ("unaryMinus",),
    "unary!": ("not",),
    "unary++": ("inc",),
    "unary--": ("dec",),
    "for": ("iterator.hasNext", "iterator.next"),
    "by": ("getValue", "provideDelegate.getValue"),
    "var by": ("getValue", "setValue", "provideDelegate.getValue", "provideDelegate.setValue"),
}

POLICY = Policy(
    names=Names(implicit_receiver=True, separate_callees=True, functions_are_values=False),
    modules=Modules(imports_variables=True, merges_namespaces=True),
    members=Members(overrides_fields=True, extensions=True),
    types=Types(
        root_type="Any",
        sequence_type="Array",
        joins_types=True,
        transparent_operators=frozenset({"sum"}),
        type_operators={"$Self": "self", "$Told": "unknown"},
        operators={
            "element": (("iterator", "next"), ("next",)),
            "index": (("get",),),
            "delegated": (("getValue",),),
            "call": (("invoke",),),
            **{f"item{at}": ((f"component{at + 1}",),) for at in range(5)},
        },
    ),
    calls=Calls(
        overloads=True,
        inherits_overloads=True,
        skips_inapplicable=True,
        checks_arguments=True,
        checks_function_arity=True,
        arrays_are_varargs=True,
        conversions={
            # Arithmetic is taken to have the type of its first operand.
            **dict.fromkeys(("Int", "Long", "Float"), ("Long", "Float", "Double", "Short", "Byte")),
            **dict.fromkeys(("List", "MutableList"), ("Sequence", "Flow", "Set")),
        },
        free_operators=True,
        implicit_methods=_CONVENTIONS,
        functional_interfaces=True,
        lambda_receivers=True,
        target_typed_calls=True,
        infers_returns=True,
    ),
)
