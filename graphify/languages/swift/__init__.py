"""Swift. Which files make a module is a build setting, so all names meet in one namespace."""

from graphify.languages.swift.hashing import HASHING
from graphify.languages.swift.modules import locate
from graphify.languages.swift.policy import POLICY
from graphify.languages.swift.prepare import GRAMMAR, PREPARE
from graphify.languages.swift.repairs import REPAIRS
from graphify.model.language import Language, Manifest, Syntax

SWIFT = Language(
    name="swift",
    family="swift",
    extensions=(".swift",),
    interpreters=("swift",),
    syntax=Syntax(GRAMMAR, ("swift/definitions.scm", "swift/expressions.scm")),
    supports=(
        "extensions, of library types too; protocols and their defaults; argument labels; "
        "optionals; closures; `where` clauses; enum patterns; `.implicit` members; modules; "
        "memberwise initialisers; key paths; `$projected`; subscripts, operators and `for`-`in`"
    ),
    limits=(
        "`.name` and `\\.name` as the argument of a library's function are unresolved; "
        "operators have no precedence; macros and property "
        "wrappers are not expanded; overloads by result type; no calls to or from Objective-C; "
        "a library's types are opaque, so its subclasses lack properties added to their base, "
        "and `map` on its properties has no type; a call of an extension of another library "
        "type is only possible"
    ),
    prelude="swift/prelude.swift",
    manifests=(Manifest(r"Package\.swift"),),
    prepare=PREPARE,
    repairs=REPAIRS,
    locate=locate,
    policy=POLICY,
    hashing=HASHING,
)

LANGUAGES = [SWIFT]
