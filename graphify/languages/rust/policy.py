"""How Rust behaves, as far as shared code needs to know."""

from graphify.model.policy import Calls, Modules, Names, Policy, Types

POLICY = Policy(
    names=Names(private_by_default=True),
    modules=Modules(names_are_modules=True),
    types=Types(
        root_type="Derived",
        sequence_type="Slice",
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
        transparent_operators=frozenset({"await", "dereference", "target", "range"}),
    ),
    calls=Calls(overloads=True),
)
