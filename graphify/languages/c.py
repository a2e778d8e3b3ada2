"""C, C++ and Objective-C."""

import re

from msgspec.structs import replace

from graphify.languages import c_includes, c_repairs, c_text
from graphify.languages.c_buffer import Buffer
from graphify.model.language import Language, Policy, Syntax
from graphify.syntax.edits import Edited, Parse

_ONLY_CPP = (
    rb"::|\b(?:class|namespace|using|virtual|typename|constexpr|explicit)\s+\w|\btemplate\s*<"
    rb"|\b(?:public|private|protected)\s*:|\boperator\s*[^\w\s,;)]|\)\s*(?:const|noexcept)\b"
    rb"|\w&\s+\w|\bconst\s+\w+\s*&|\bstruct\s+\w+\s*(?::|\{[^{}]*\)\s*\{)|\bnullptr\b"
    rb"|BEGIN_NAMESPACE|NAMESPACE_BEGIN"
)
_NUMBERS = ("int", "long", "size_t", "int64_t", "uint64_t", "int32_t", "uint32_t", "double")


def _is_c_header(source: bytes) -> bool:
    return not _is_objc_header(source) and not _looks_like_cpp(source)


def _looks_like_cpp(source: bytes) -> bool:
    return re.search(_ONLY_CPP, Buffer(source).code) is not None


def _is_objc_header(source: bytes) -> bool:
    if re.search(rb"\n[ \t]*@(?:interface|protocol|class)\b", b"\n" + source):
        return True
    return bool(re.search(rb"#[ \t]*import\b", source)) and not _looks_like_cpp(source)


def _is_objc_source(source: bytes) -> bool:
    """MATLAB and Mathematica have the same extension."""
    return bool(re.search(rb"(?m)^[ \t]*(?:@implementation|#[ \t]*(?:import|include))\b", source))


def _prepare_objc(source: bytes, parse: Parse) -> Edited:
    return c_text.plain(source, "objc")


def _prepare_c(source: bytes, parse: Parse) -> Edited:
    return c_text.plain(source, "c")


def _prepare_cpp(source: bytes, parse: Parse) -> Edited:
    return c_text.plain(source, "cpp")


C = Language(
    name="c",
    family="c",
    extensions=(".c", ".h"),
    recognises={".h": _is_c_header},
    syntax=Syntax("c", ("c/shared.scm", "c/plain.scm")),
    manifests=c_includes.MANIFESTS,
    prepare=_prepare_c,
    repairs=c_repairs.C_REPAIRS,
    locate=c_includes.locate,
    package_of=c_includes.package_of,
    supports="include paths, `static` linkage, prototypes, every branch of an `#if`, macros",
    limits="macros are not expanded, and calls in their bodies are unresolved; calls through "
    "function pointers are not followed",
    policy=Policy(
        merges_namespaces=True,
        parent_namespaces=True,
        textual_inclusion=True,
        renames=False,
        calls_construct=False,
    ),
)

LANGUAGES = [
    C,
    replace(
        C,
        name="cpp",
        extensions=(
            *(".cc", ".cpp", ".cxx", ".c++", ".cppm", ".ixx"),
            *(".h", ".hh", ".hpp", ".hxx", ".h++", ".inl", ".ipp", ".tcc", ".tpp"),
        ),
        recognises={},
        syntax=Syntax("cpp", ("c/shared.scm", "cpp/definitions.scm", "cpp/expressions.scm")),
        prelude="cpp/prelude.hpp",
        prepare=_prepare_cpp,
        repairs=c_repairs.CPP_REPAIRS,
        supports="namespaces, `using`, out-of-line members, overloads, templates and their "
        "specialisations, smart pointers, containers, member initialisers, export macros",
        limits="macros as in C; operators, destructors, `T x;` and `make_unique<T>` do not call "
        "a type's code; a member of a template's parameter is unknown; overloads that differ only "
        "in `const` each get an edge; `import` is not followed",
        policy=replace(
            C.policy,
            implicit_receiver=True,
            calls_construct=True,
            overloads=True,
            bases_are_members=True,
            argument_lookup=True,
            standard_module="std",
            implicit_conversions=True,
            conversions={
                "char": ("string", "string_view"),
                "string": ("string_view",),
                **dict.fromkeys(_NUMBERS, _NUMBERS),
            },
            # Pointers and arrays are one generic type. Where one goes unnoticed, as in what a
            # function returns, the operators leave their operand as it is.
            sequence="__pointer",
            sequence_is_pointer=True,
            operators={
                "arrow": (("__target",), ("operator->",)),
                "star": (("__target",), ("operator*",)),
                "index": (("__target",), ("operator[]",)),
                "element": (("__target",), ("begin", "@star")),
                "delegate": (("__target",),),
                "call": (("operator()",),),
                "minus": (("operator-",),),
                "item0": (("first",),),
                "item1": (("second",),),
            },
            transparent=frozenset({"arrow", "star", "index"}),
            type_operators={"tuple": "tuple"},
        ),
    ),
    replace(
        C,
        name="objc",
        extensions=(".m", ".mm", ".h"),
        recognises={".h": _is_objc_header, ".m": _is_objc_source},
        syntax=Syntax("objc", ("c/shared.scm", "c/plain.scm", "objc/classes.scm")),
        prelude="objc/prelude.h",
        prepare=_prepare_objc,
        repairs=c_repairs.OBJC_REPAIRS,
        supports="full selectors, categories and extensions, protocols, properties, blocks, "
        "`instancetype`, typed collections, calls to and from C",
        limits="a message to a plain `id` is unresolved; dot syntax and `@selector` are no calls; "
        "the C++ in a `.mm` file is read only as far as it is C",
        policy=replace(
            C.policy,
            implicit_receiver=True,
            implicit_calls=False,
            types_are_values=True,
            separate_statics=True,
            named_initialisers=True,
            root_type="NSObject",
            sequence="NSArray",
            type_operators={"instancetype": "self", "ClassOf": "class"},
            operators={
                "element": (("objectEnumerated",),),
                "index": (("objectAtIndex:",), ("objectForKey:",)),
            },
        ),
    ),
]
