"""C and C++."""

import re

from msgspec.structs import replace

from graphify.languages import c_includes, c_text
from graphify.model.language import Language, Parse, Policy, Prepared, Syntax

_ONLY_CPP = (
    rb"::|\b(?:class|namespace|using|virtual|typename|constexpr|explicit)\s+\w|\btemplate\s*<"
    rb"|\b(?:public|private|protected)\s*:|\boperator\s*[^\w\s,;)]|\)\s*(?:const|noexcept)\b"
    rb"|\w&\s+\w|\bconst\s+\w+\s*&|\bstruct\s+\w+\s*(?::|\{[^{}]*\)\s*\{)|\bnullptr\b"
)
_NUMBERS = ("int", "long", "size_t", "int64_t", "uint64_t", "int32_t", "uint32_t", "double")


def _is_c_header(source: bytes) -> bool:
    return not is_objective_c(source) and not re.search(_ONLY_CPP, c_text.code_of(source))


def is_objective_c(source: bytes) -> bool:
    return re.search(rb"(?m)^[ \t]*(?:@interface|@protocol|#[ \t]*import)\b", source) is not None


def _prepare_c(source: bytes, parse: Parse) -> Prepared:
    return Prepared(c_text.plain(source, is_cpp=False))


def _prepare_cpp(source: bytes, parse: Parse) -> Prepared:
    return Prepared(c_text.plain(source, is_cpp=True))


C = Language(
    name="c",
    family="c",
    extensions=(".c", ".h"),
    recognises={".h": _is_c_header},
    syntax=Syntax("c", ("c/shared.scm", "c/plain.scm")),
    manifests=c_includes.MANIFESTS,
    prepare=_prepare_c,
    locate=c_includes.locate,
    package_of=c_includes.package_of,
    supports="include paths, `static` linkage, prototypes, every branch of an `#if`, macros",
    limits="macros are not expanded; calls through function pointers are not followed",
    policy=Policy(
        merges_namespaces=True,
        parent_namespaces=True,
        textual_inclusion=True,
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
        supports="namespaces, `using`, out-of-line members, overloads, templates, smart pointers, "
        "containers, member initialisers, export macros",
        limits="macros are not expanded; operators, destructors and implicit constructions are no "
        "calls; a member of a template's parameter is unknown; modules are read like headers",
        policy=replace(
            C.policy,
            implicit_receiver=True,
            calls_construct=True,
            overloads=True,
            implicit_conversions=True,
            conversions={
                "char": ("string", "string_view"),
                "string": ("string_view",),
                **dict.fromkeys(_NUMBERS, _NUMBERS),
            },
            # Pointers and arrays are one generic type. Where one goes unnoticed, as in what a
            # function returns, the operators leave their operand as it is.
            sequence="__pointer",
            operators={
                "arrow": (("__target",), ("operator->",)),
                "star": (("__target",), ("operator*",)),
                "index": (("__target",), ("operator[]",)),
                "element": (("__target",), ("begin", "@star")),
                "delegate": (("__target",),),
                "call": (("operator()",),),
                "item0": (("first",),),
                "item1": (("second",),),
            },
            transparent=frozenset({"arrow", "star", "index"}),
            type_operators={"tuple": "tuple"},
        ),
    ),
]
