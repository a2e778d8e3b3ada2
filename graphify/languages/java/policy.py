"""How Java behaves, as far as shared code needs to know."""

from graphify.model.policy import Calls, Flow, Modules, Names, Policy, Types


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
    names=Names(
        implicit_receiver=True,
        separate_callees=True,
        functions_are_values=False,
        private_by_default=True,
    ),
    modules=Modules(merges_namespaces=True),
    types=Types(
        root_type="Object",
        sequence_type="$Array",
        type_operators={"$Self": "self", "var": "unknown", "val": "unknown"},
        operators={"element": (("$element",), ("iterator", "next"))},
        transparent_operators=frozenset({"sum"}),
    ),
    calls=Calls(
        overloads=True,
        inherits_overloads=True,
        checks_arguments=True,
        checks_function_arity=True,
        arrays_are_varargs=True,
        conversions=_conversions(),
        calls_construct=False,
        implicit_methods={"for": ("iterator.hasNext", "iterator.next")},
        functional_interfaces=True,
        target_typed_calls=True,
    ),
    flow=Flow(carries="nothing"),
)
