"""How Swift behaves, as far as shared code needs to know."""

from graphify.model.language import Policy


def _conversions() -> dict[str, tuple[str, ...]]:
    """What a literal of each type may also stand for."""
    integers = [f"{sign}Int{bits}" for bits in ("", 32, 64, 16, 8) for sign in ("", "U")]
    reals = ("Double", "CGFloat", "Float", "TimeInterval")
    return {
        "Int": (*integers[1:], *reals),
        "Double": reals[1:],
        "String": ("Character", "StaticString", "Substring"),
        "Array": ("Set",),
    }


POLICY = Policy(
    implicit_receiver=True,
    static_body=True,
    outer_statics=True,
    named_witnesses=True,
    merges_namespaces=True,
    folders_are_modules=True,
    separate_statics=True,
    root_type="Any",
    sequence="Array",
    type_operators={"Self": "self"},
    operators={
        "element": (("_element",), ("makeIterator", "next"), ("next",)),
        "index": (("subscript",),),
        "item0": (("_first",),),
        "item1": (("_second",),),
        "call": (("callAsFunction",),),
    },
    overloads=True,
    inherits_overloads=True,
    checks_arguments=True,
    labelled_arguments=True,
    spreads_tuples=True,
    variants_are_calls=False,
    conversions=_conversions(),
    unique_additions=True,
)
