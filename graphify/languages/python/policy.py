"""How Python behaves, as far as shared code needs to know."""

from graphify.model.policy import Calls, Members, Modules, Names, Policy, Types, Variables

POLICY = Policy(
    variables=Variables(
        binds_in_order=True,
        assignment_declares=True,
        closures_assign_outer=False,
    ),
    names=Names(
        explicit_receiver=True,
        types_are_values=True,
        is_private=lambda name: name.startswith("_") and not name.endswith("__"),
    ),
    modules=Modules(imports_run=True),
    members=Members(catch_all="__getattr__", overrides_fields=True, overrides_statics=True),
    types=Types(
        root_type="object",
        sequence_type="list",
        generator_type="Iterator",
        type_operators={
            **dict.fromkeys(("Optional", "Union"), "either"),
            **dict.fromkeys(("Annotated", "ClassVar", "Final", "InitVar", "Required"), "first"),
            **dict.fromkeys(("Any", "TypeAlias"), "unknown"),
            **dict.fromkeys(("Tuple", "tuple"), "tuple"),
            **dict.fromkeys(("Type", "type"), "class"),
            "Callable": "function",
            "Self": "self",
        },
        operators={
            "element": (("__iter__", "__next__"), ("__aiter__", "__anext__"), ("__getitem__",)),
            "index": (("__getitem__",),),
            # A generator under `@contextmanager` gives what it yields.
            "enter": (("__enter__",), ("__aenter__",), ("__next__",), ("__anext__",)),
            "await": (("__awaited__",),),
            "divide": (("__truediv__",),),
            "pair": (("items", "@element"),),
            "sent": (("__sent__",),),
            "call": (("__call__",),),
        },
        transparent_operators=frozenset({"await", "divide"}),
    ),
    calls=Calls(
        inherits_constructors=True,
        infers_returns=True,
        implicit_methods={
            "+": ("__add__",),
            "with": ("__enter__", "__exit__"),
            "for": ("__iter__.__next__",),
        },
    ),
)
