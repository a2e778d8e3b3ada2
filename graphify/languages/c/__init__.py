"""C."""

from graphify.languages.c import modules
from graphify.languages.c.hashing import HASHING
from graphify.languages.c.headers import is_c_header
from graphify.languages.c.policy import POLICY
from graphify.languages.c.prepare import plain
from graphify.languages.c.repairs import C_REPAIRS
from graphify.model.language import Language, Syntax
from graphify.syntax.edits import Edited, Parse


def _prepare(source: bytes, parse: Parse) -> Edited:
    return plain(source, "c")


C = Language(
    name="c",
    family="c",
    extensions=(".c", ".h"),
    recognises={".h": is_c_header},
    syntax=Syntax("c", ("c/shared.scm", "c/plain.scm")),
    manifests=modules.MANIFESTS,
    prepare=_prepare,
    repairs=C_REPAIRS,
    locate=modules.locate,
    package_of=modules.package_of,
    supports="include paths, `static` linkage, prototypes, every branch of an `#if`, macros",
    limits="macros are not expanded, and calls in their bodies are unresolved; calls through "
    "function pointers are not followed",
    policy=POLICY,
    hashing=HASHING,
)

LANGUAGES = [C]
