"""How Java behaves, as far as shared code needs to know."""

from graphify.model.language import Policy


def _conversions() -> dict[str, tuple[str, ...]]:
    """Widening comes before boxing."""
    widths = ("byte", "short", "int", "long", "float", "double")
    wider = {name: widths[at + 1 :] for at, name in enumerate(widths)}
    wider |= {"char": widths[2:], "boolean": ()}
    table = {}
    for name, widened in wider.items():
        box = {"int": "Integer", "char": "Character"}.get(name, name.title())
        table[name] = (*widened, box, "Comparable", *(("Number",) if name in widths else ()))
        table[box] = (name, *widened)
    return table


POLICY = Policy(
    implicit_receiver=True,
    separate_callees=True,
    functions_are_values=False,
    private_by_default=True,
    merges_namespaces=True,
    root_type="Object",
    sequence="$Array",
    type_operators={"$Self": "self", "var": "unknown"},
    operators={"element": (("$element",), ("iterator", "next"))},
    overloads=True,
    inherits_overloads=True,
    checks_arguments=True,
    calls_construct=False,
    infers_from_context=True,
    functional_interfaces=True,
    conversions=_conversions(),
)
