"""C."""

from graphify.languages.c import modules
from graphify.languages.c.hashing import HASHING
from graphify.languages.c.headers import is_c_header
from graphify.languages.c.policy import POLICY
from graphify.languages.c.prepare import PREPARE
from graphify.languages.c.repairs import REPAIRS
from graphify.model.language import Language, Syntax

C = Language(
    name="c",
    family="c",
    extensions=(".c", ".h"),
    recognises={".h": is_c_header},
    syntax=Syntax("c", ("c/shared.scm", "c/plain.scm", "c/flow.scm")),
    manifests=modules.MANIFESTS,
    prepare=PREPARE,
    repairs=REPAIRS,
    locate=modules.locate,
    package_of=modules.package_of,
    supports="include paths, `static` linkage, prototypes and `extern`, every branch of an `#if`, "
    "macros, `#define` constants, designated initialisers",
    limits="macros are not expanded, and calls in their bodies are unresolved; fields and "
    "enumerators that a macro declares are unknown; calls through function pointers are not "
    "followed",
    policy=POLICY,
    hashing=HASHING,
)

LANGUAGES = [C]
