"""C#."""

from graphify.languages.csharp_text import prepare
from graphify.languages.msbuild import MANIFESTS, MSBUILD
from graphify.model.language import Language, Policy, Syntax

_QUERIES = ("csharp/definitions.scm", "csharp/variables.scm", "csharp/expressions.scm")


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


CSHARP = Language(
    name="csharp",
    family="csharp",
    extensions=(".cs",),
    syntax=Syntax("tree_sitter_c_sharp", _QUERIES),
    supports=(
        "namespaces, global and static usings, aliases, partial types, extension methods, "
        "overloads, generics, delegates, LINQ, records, patterns, every branch of an `#if`; "
        "project references, linked files and shared projects"
    ),
    limits=(
        "properties, indexers and operators are no symbols; `dynamic`; "
        "source generators; `<Using>` in project files; a project whose references depend on "
        "unknown properties sees all others"
    ),
    manifests=MANIFESTS,
    build=MSBUILD,
    prelude="csharp/prelude.cs",
    prepare=prepare,
    policy=Policy(
        implicit_receiver=True,
        private_by_default=True,
        merges_namespaces=True,
        parent_namespaces=True,
        extensions=True,
        inherits_from_interfaces=False,
        root_type="object",
        sequence="__Array`1",
        future="Task`1",
        type_operators={"__Self": "self", "dynamic": "unknown"},
        operators={
            "element": (("GetEnumerator", "Current"), ("GetAsyncEnumerator", "Current")),
            "index": (("this[]",),),
            "await": (("GetAwaiter", "GetResult"),),
            "minus": (("__Minus",),),
            "convert": (("implicit",),),
            "call": (("Invoke",),),
        },
        transparent=frozenset(("await", "minus")),
        overloads=True,
        inherits_overloads=True,
        checks_arguments=True,
        calls_construct=False,
        conversions=_conversions(),
    ),
)

LANGUAGES = [CSHARP]
