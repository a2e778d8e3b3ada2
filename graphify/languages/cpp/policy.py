"""How C++ behaves, as far as shared code needs to know."""

from graphify.model.policy import Calls, Modules, Names, Policy, Types

_NUMBERS = ("int", "long", "size_t", "int64_t", "uint64_t", "int32_t", "uint32_t", "double")
_IMPLICIT_METHODS = {
    **{f"operator{s}": (f"operator{s} or operator<=>",) for s in ("<", "<=", ">", ">=")},
    "operator!=": ("operator!= or operator==",),
    "operator!": ("operator! or operator bool",),
    "for": ("begin.operator++", "begin.operator*", "end"),
}

POLICY = Policy(
    names=Names(implicit_receiver=True, has_aliases=False),
    modules=Modules(merges_namespaces=True, parent_namespaces=True, textual_inclusion=True),
    types=Types(
        # Pointers and arrays are one generic type. Where one goes unnoticed, as `this` does, the
        # operators leave their operand as it is.
        sequence_type="__pointer",
        type_operators={"tuple": "tuple"},
        operators={
            "arrow": (("__target",), ("operator->",)),
            "star": (("__target",), ("operator*",)),
            "index": (("__target",), ("operator[]",)),
            "element": (("__target",), ("begin", "@star")),
            "delegate": (("__target",),),
            "call": (("operator()",),),
            "item0": (("first",),),
            "item1": (("second",),),
        },
        transparent_operators=frozenset({"arrow", "star", "index"}),
    ),
    calls=Calls(
        overloads=True,
        implicit_conversions=True,
        implicit_methods=_IMPLICIT_METHODS,
        free_operators=True,
        conversions={
            "char": ("string", "string_view"),
            "string": ("string_view",),
            **dict.fromkeys(_NUMBERS, _NUMBERS),
        },
    ),
)
