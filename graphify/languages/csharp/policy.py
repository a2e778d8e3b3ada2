"""How C# behaves, as far as shared code needs to know."""

from graphify.model.policy import Calls, Members, Modules, Names, Policy, Types


def _conversions() -> dict[str, tuple[str, ...]]:
    """An integer may be a constant, which also fits the narrower types."""
    real = ("float", "double", "decimal")
    return {
        "sbyte": ("short", "int", "long", *real),
        "byte": ("short", "ushort", "int", "uint", "long", "ulong", *real),
        "short": ("int", "long", *real),
        "ushort": ("int", "uint", "long", "ulong", *real),
        "char": ("ushort", "int", "uint", "long", "ulong", *real),
        "int": ("long", *real, "uint", "ulong", "short", "ushort", "byte", "sbyte"),
        "uint": ("long", "ulong", *real),
        "long": (*real, "ulong"),
        "ulong": real,
        "float": ("double",),
        "DateTime": ("DateTimeOffset",),
        "string": ("ReadOnlySpan",),
        "__Array": ("Span", "ReadOnlySpan", "Memory", "ReadOnlyMemory", "ArraySegment"),
        "ArraySegment": ("Span", "ReadOnlySpan", "Memory", "ReadOnlyMemory"),
        "Memory": ("ReadOnlyMemory",),
        "Span": ("ReadOnlySpan",),
    }


_COMPOUNDED = ("+", "-", "*", "/", "%", "&", "|", "^", "<<", ">>", ">>>")

POLICY = Policy(
    names=Names(implicit_receiver=True, private_by_default=True),
    modules=Modules(merges_namespaces=True, parent_namespaces=True),
    members=Members(inherits_from_interfaces=False, overrides_fields=True, extensions=True),
    types=Types(
        root_type="object",
        sequence_type="__Array`1",
        future_type="Task`1",
        type_operators={"__Self": "self", "dynamic": "unknown"},
        operators={
            "element": (("GetEnumerator", "Current"), ("GetAsyncEnumerator", "Current")),
            "index": (("this[]",),),
            "await": (("GetAwaiter", "GetResult"),),
            "minus": (("__Minus",),),
            "convert": (("implicit",),),
            "call": (("Invoke",),),
        },
        transparent_operators=frozenset(("await", "minus")),
    ),
    calls=Calls(
        overloads=True,
        inherits_overloads=True,
        checks_arguments=True,
        checks_function_arity=True,
        arrays_are_varargs=True,
        conversions=_conversions(),
        calls_construct=False,
        free_operators=True,
        implicit_methods={
            **{f"{sign}=": (f"operator{sign}",) for sign in _COMPOUNDED},
            "foreach": ("GetEnumerator.MoveNext", "GetEnumerator.Current"),
            "await foreach": ("GetAsyncEnumerator.MoveNextAsync", "GetAsyncEnumerator.Current"),
            "await": ("GetAwaiter.GetResult",),
        },
    ),
)
