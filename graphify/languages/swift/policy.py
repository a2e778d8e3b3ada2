"""How Swift behaves, as far as shared code needs to know."""

from graphify.model.policy import Calls, Members, Modules, Names, Policy, Types

KEY_PATH_ROOT = "<root>"  # a member of a key path's type: a value that the path starts from
UNDECLARED_METHOD = "<undeclared>"  # what a framework is asked for, once no extension has a name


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
    members=Members(inherent_methods_first=False, separate_statics=True, overrides_fields=True),
    types=Types(
        root_type="Any",
        sequence_type="Array",
        type_operators={"Self": "self"},
        operators={
            "element": (("_element",), ("makeIterator", "next"), ("next",)),
            "index": (("subscript",),),
            "key": (("_element", "key"),),
            "member": (("_element",),),  # of an array literal
            "item0": (("_first",),),
            "item1": (("_second",),),
            "call": (("callAsFunction",),),
        },
        transparent_operators=frozenset({"member"}),  # an option set is its own element
    ),
    calls=Calls(
        overloads=True,
        overloads_properties=True,
        inherits_overloads=True,
        checks_arguments=True,
        arrays_are_varargs=True,
        conversions=_conversions(),
        variants_are_calls=False,
        # An operator that a type lacks has a default, which runs the one that is listed.
        implicit_methods={"!=": ("==",), ">": ("<",), "<=": ("<",), ">=": ("<",)}
        | {
            "for": (
                "makeIterator or makeAsyncIterator or next",
                "makeIterator or makeAsyncIterator.next",
            )
        },
    ),
)
