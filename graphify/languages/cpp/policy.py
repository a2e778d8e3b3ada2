"""How C++ behaves, as far as shared code needs to know."""

from msgspec.structs import replace

from graphify.languages.c import policy as c

_NUMBERS = ("int", "long", "size_t", "int64_t", "uint64_t", "int32_t", "uint32_t", "double")

POLICY = replace(
    c.POLICY,
    implicit_receiver=True,
    calls_construct=True,
    overloads=True,
    bases_are_members=True,
    argument_lookup=True,
    standard_module="std",
    implicit_conversions=True,
    conversions={
        "char": ("string", "string_view"),
        "string": ("string_view",),
        **dict.fromkeys(_NUMBERS, _NUMBERS),
    },
    # Pointers and arrays are one generic type. Where one goes unnoticed, as in what a
    # function returns, the operators leave their operand as it is.
    sequence="__pointer",
    sequence_is_pointer=True,
    operators={
        "arrow": (("__target",), ("operator->",)),
        "star": (("__target",), ("operator*",)),
        "index": (("__target",), ("operator[]",)),
        "element": (("__target",), ("begin", "@star")),
        "delegate": (("__target",),),
        "call": (("operator()",),),
        "minus": (("operator-",),),
        "item0": (("first",),),
        "item1": (("second",),),
    },
    transparent=frozenset({"arrow", "star", "index"}),
    type_operators={"tuple": "tuple"},
)
