"""How Rust behaves, as far as shared code needs to know."""

from graphify.model.policy import Calls, Members, Modules, Names, Policy, Types

_ARITHMETIC = {
    "+": "add", "-": "sub", "*": "mul", "/": "div", "%": "rem",
    "&": "bitand", "|": "bitor", "^": "bitxor", "<<": "shl", ">>": "shr",
}  # fmt: skip
_ORDER = {"<": "lt", "<=": "le", ">": "gt", ">=": "ge"}

_IMPLICIT_METHODS = {
    **{sign: (method,) for sign, method in _ARITHMETIC.items()},
    **{f"{sign}=": (f"{method}_assign",) for sign, method in _ARITHMETIC.items()},
    **{sign: (f"{method} or partial_cmp",) for sign, method in _ORDER.items()},
    "==": ("eq",),
    "!=": ("ne or eq",),
    "for": ("into_iter.next",),
}

POLICY = Policy(
    names=Names(private_by_default=True),
    modules=Modules(names_are_modules=True, parent_module="super"),
    members=Members(overrides_fields=True),  # a trait's constant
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
    calls=Calls(overloads=True, implicit_methods=_IMPLICIT_METHODS),
)
