"""How Python behaves, as far as shared code needs to know."""

from graphify.model.policy import (
    Calls,
    Flow,
    Members,
    Modules,
    Names,
    Policy,
    Types,
    Variables,
    effects,
)

_BINARY = {
    "+": "add", "-": "sub", "*": "mul", "@": "matmul", "/": "truediv", "//": "floordiv", "%": "mod",
    "**": "pow", "<<": "lshift", ">>": "rshift", "&": "and", "|": "or", "^": "xor",
}  # fmt: skip
_OTHERS = {
    "==": "eq", "<": "lt", "<=": "le", ">": "gt", ">=": "ge", "in": "contains",
    "unary-": "neg", "unary+": "pos", "unary~": "invert",
    "[]": "getitem", "[]=": "setitem", "del[]": "delitem",
}  # fmt: skip
_BY_NAME = "abs", "await", "hash", "iter", "len", "next", "repr", "reversed", "str"
_IMPLICIT_METHODS = {
    **{operator: (f"__{name}__",) for operator, name in (_BINARY | _OTHERS).items()},
    **{f"{operator}=": (f"__i{name}__ or __{name}__",) for operator, name in _BINARY.items()},
    **{name: (f"__{name}__",) for name in _BY_NAME},
    "!=": ("__ne__ or __eq__",),
    "str": ("__str__ or __repr__",),
    "[]+=": ("__getitem__", "__setitem__"),
    "with": ("__enter__", "__exit__"),
    "async with": ("__aenter__", "__aexit__"),
    "for": ("__iter__.__next__",),
    "async for": ("__aiter__.__anext__",),
}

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
        implicit_methods=_IMPLICIT_METHODS,
        wrappers=frozenset(
            (
                "asynccontextmanager cache classmethod contextmanager lru_cache partialmethod "
                "staticmethod update_wrapper"
            ).split()
        ),
    ),
    flow=Flow(
        carries="objects",
        methods=effects(
            {
                "same": "copy",
                "join": "union",
                "filter": "sort",
                "first": "popleft get_nowait",
                "get": "get pop",
                "values": "values",
                "pairs": "items",
                "add": "add append appendleft insert put put_nowait",
                "set": "setdefault",
                "merge": "extend update",
            }
        ),
        functions=effects(
            {
                "same": "OrderedDict copy deepcopy deque dict frozenset iter list proxy reversed"
                " set staticmethod tuple",
                "join": "chain",
                "filter": "sorted",
                "sieve": "filter",
                "first": "max min next",
                "pairs": "enumerate",
                "zip": "zip",
                "partial": "partial",
                "default": "getattr",
                "subclass": "type",
            }
        ),
        containers=frozenset({"OrderedDict", "defaultdict", "deque", "dict", "list", "set"}),
        reflective=frozenset({"__import__", "eval", "getattr", "import_module"}),
        vague_types=frozenset({"Callable", "object", "type"}),
    ),
)
