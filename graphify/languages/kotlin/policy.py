"""How Kotlin behaves, as far as shared code needs to know."""

from graphify.model.language import Policy


def _accessor(name: str) -> str:
    """`getSize` for `size`, and `setSize` for `size=`; but `isOpen` and `setOpen` for `isOpen`."""
    is_flag = name.startswith("is") and name[2:3].isupper()
    stem = name[2:] if is_flag else name[:1].upper() + name[1:]
    if name.endswith("="):
        return "set" + stem[:-1]
    return name if is_flag else "get" + stem


def _property_of(method: str) -> str:
    if method.startswith(("get", "set")) and method[3:4].isupper():
        return method[3].lower() + method[4:]
    return method if method.startswith("is") else ""


POLICY = Policy(
    implicit_receiver=True,
    separate_callees=True,
    calls_variables=True,
    functions_are_values=False,
    merges_namespaces=True,
    companions="inside",
    extensions=True,
    lambda_receivers=True,
    root_type="Any",
    sequence="Array",
    type_operators={"$Self": "self", "$Told": "unknown"},
    operators={
        "element": (("iterator", "next"), ("next",)),
        "index": (("get",),),
        "delegated": (("getValue",),),
        "call": (("invoke",),),
        **{f"item{at}": ((f"component{at + 1}",),) for at in range(5)},
    },
    overloads=True,
    inherits_overloads=True,
    checks_arguments=True,
    tries_candidates=True,
    infers_returns=True,
    narrows_receiver=True,
    infers_from_context=True,
    joins_types=True,
    accessor=_accessor,
    property_of=_property_of,
    instance_field="INSTANCE",
    functional_interfaces=True,
    conversions={
        # Arithmetic is taken to have the type of its first operand.
        **dict.fromkeys(("Int", "Long", "Float"), ("Long", "Float", "Double", "Short", "Byte")),
        **dict.fromkeys(("List", "MutableList"), ("Sequence", "Flow", "Set")),
    },
)
