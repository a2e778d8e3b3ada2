"""How Rust behaves, as far as shared code needs to know."""

from graphify.model.language import Policy

POLICY = Policy(
    private_by_default=True,
    names_are_modules=True,
    import_root="::",
    macro_root="crate",
    overloads=True,
    calls_through_traits=True,
    foreign_overloads=True,
    associated_types=True,
    calls_skip_fields=True,
    root_type="Derived",
    sequence="Slice",
    type_operators={"Self": "self", "_": "unknown"},
    operators={
        "element": (("next", "tried"), ("into_iter", "next", "tried")),
        "index": (("index",),),
        "range": (("ranged",),),
        "try": (("tried",),),
        "ready": (("readied",),),
        "gathered": (("gathered",),),
        "await": (("awaited",),),
        "delegate": (("deref",),),
        "dereference": (("pointee",),),
        "target": (("deref",),),
    },
    transparent=frozenset({"await", "dereference", "target", "range"}),
)
