"""C."""

from graphify.languages.c import modules
from graphify.languages.c.hashing import HASHING
from graphify.languages.c.headers import is_c_header
from graphify.languages.c.policy import POLICY
from graphify.languages.c.prepare import PREPARE
from graphify.languages.c.repairs import REPAIRS
from graphify.model.language import Language, Syntax
from graphify.model.macros import Macros


def _macros() -> Macros:
    from graphify.languages.c.defines import outline
    from graphify.languages.c.expansion import expand
    from graphify.languages.c.reach import dependents, reach
    from graphify.languages.c.templates import bodies

    return Macros(outline=outline, reach=reach, dependents=dependents, bodies=bodies, expand=expand)


C = Language(
    name="c",
    family="c",
    extensions=(".c", ".h"),
    recognises={".h": is_c_header},
    syntax=Syntax("c", ("c/shared.scm", "c/plain.scm", "c/flow.scm")),
    manifests=modules.MANIFESTS,
    prepare=PREPARE,
    repairs=REPAIRS,
    macros=_macros,
    locate=modules.locate,
    package_of=modules.package_of,
    supports="include paths, `static` linkage, prototypes and `extern`, every branch of an `#if`, "
    "the project's own [macros](macros.md), `#define` constants, designated initialisers",
    limits="a library's macros, and those with several definitions in reach, are not expanded; "
    "a function pointer that passes through `void *` is not followed",
    policy=POLICY,
    hashing=HASHING,
)

LANGUAGES = [C]
