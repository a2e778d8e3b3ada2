"""C++."""

from msgspec.structs import replace

from graphify.languages.c import C
from graphify.languages.cpp.policy import POLICY
from graphify.languages.cpp.prepare import PREPARE
from graphify.languages.cpp.repairs import REPAIRS
from graphify.model.language import Syntax

CPP = replace(
    C,
    name="cpp",
    extensions=(
        *(".cc", ".cpp", ".cxx", ".c++", ".cppm", ".ixx"),
        *(".h", ".hh", ".hpp", ".hxx", ".h++", ".inl", ".ipp", ".tcc", ".tpp"),
    ),
    recognises={},
    syntax=Syntax(
        "cpp", ("c/shared.scm", "cpp/definitions.scm", "cpp/expressions.scm", "c/flow.scm")
    ),
    prelude="cpp/prelude.hpp",
    prepare=PREPARE,
    repairs=REPAIRS,
    supports="namespaces, `using`, out-of-line members, overloads, templates and their "
    "specialisations, smart pointers, containers, member initialisers, export macros; member and "
    "free operators, range `for`, `T x;`, `make_unique` and `make_shared`",
    limits="macros as in C; destructors, copies and implicit conversions make no edge; "
    "a member of a template's parameter is unknown; overloads that differ only "
    "in `const` each get an edge; `import` is not followed",
    policy=POLICY,
)

LANGUAGES = [CPP]
