"""How Swift behaves, as far as shared code needs to know."""

from graphify.model.policy import Calls, Members, Modules, Names, Policy, Types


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
    names=Names(implicit_receiver=True, self_is_class_in_body=True),
    modules=Modules(merges_namespaces=True),
    members=Members(inherent_methods_first=False, separate_statics=True),
    types=Types(
        root_type="Any",
        sequence_type="Array",
        type_operators={"Self": "self"},
        operators={
            "element": (("_element",), ("makeIterator", "next"), ("next",)),
            "index": (("subscript",),),
            "item0": (("_first",),),
            "item1": (("_second",),),
            "call": (("callAsFunction",),),
        },
    ),
    calls=Calls(
        overloads=True,
        inherits_overloads=True,
        checks_arguments=True,
        arrays_are_varargs=True,
        conversions=_conversions(),
        variants_are_calls=False,
    ),
)
