"""How Scala behaves, as far as shared code needs to know."""

from graphify.model.policy import Calls, Members, Modules, Names, Policy, Types

_COMPOUNDED = ("+", "-", "*", "/", "%", "|", "&", "^", "++", "--", ":+")

POLICY = Policy(
    names=Names(implicit_receiver=True),
    modules=Modules(
        imports_variables=True,
        globs_import_namespaces=True,
        merges_namespaces=True,
    ),
    members=Members(base_order="last mixin first", overrides_fields=True, extensions=True),
    types=Types(
        root_type="Any",
        sequence_type="Seq",
        joins_types=True,
        operators={
            "element": (("head",), ("get",), ("iterator", "next")),
            "call": (("apply",),),
        },
    ),
    calls=Calls(
        overloads=True,
        inherits_overloads=True,
        skips_inapplicable=True,
        conversions={
            "Int": ("Long", "Double"),
            "Char": ("Int",),
            "Seq": ("List", "Vector", "Set", "Array", "Iterator", "IndexedSeq"),
        },
        implicit_methods={
            **{f"{sign}=": (f"{sign}= or {sign}",) for sign in _COMPOUNDED},
            "case": ("unapply or unapplySeq",),
            "if": ("withFilter or filter",),
        },
        functional_interfaces=True,
        target_typed_calls=True,
        eta_expansion=True,
        infers_returns=True,
        curries=True,
    ),
)
