"""How PHP behaves, as far as shared code needs to know."""

from graphify.model.language import Policy

POLICY = Policy(
    assignment_declares=True,
    assignment_reaches_out=False,
    types_last=False,
    functions_are_values=False,
    ignores_case=True,
    merges_namespaces=True,
    global_functions=True,
    types_are_namespaces=True,
    mixins_first=True,
    inherits_constructors=True,
    redefines=True,
    calls_construct=False,
    infers_returns=True,
    sequence="array",
    generator="generator",
    type_operators={
        **dict.fromkeys(("self", "static"), "self"),
        **dict.fromkeys(("mixed", "object", "null", "false", "void", "never"), "unknown"),
        "class": "class",
    },
    operators={
        "element": (("current",), ("getiterator", "@element"), ("__element",)),
        "index": (("offsetget",),),
        "call": (("__invoke",),),
    },
)
