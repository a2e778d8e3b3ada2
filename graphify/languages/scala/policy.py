"""How Scala behaves, as far as shared code needs to know."""

from graphify.model.language import Policy

POLICY = Policy(
    implicit_receiver=True,
    uniform_access=True,
    merges_namespaces=True,
    package_objects=True,
    chained_imports=True,
    companions="beside",
    mixins_first=True,
    extensions=True,
    converts_receivers=True,
    root_type="Any",
    sequence="Seq",
    operators={
        "element": (("head",), ("get",), ("iterator", "next")),
        "call": (("apply",),),
        "extract": (("unapply",), ("unapplySeq",)),
    },
    overloads=True,
    inherits_overloads=True,
    tries_candidates=True,
    curries=True,
    joins_types=True,
    infers_returns=True,
    infers_from_context=True,
    abstract_types=True,
    property_of=lambda method: method,
    functional_interfaces=True,
    conversions={
        "Int": ("Long", "Double"),
        "Char": ("Int",),
        "Seq": ("List", "Vector", "Set", "Array", "Iterator", "IndexedSeq"),
    },
)
