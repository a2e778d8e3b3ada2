"""Dart. A library is a file with its parts, and `package:` leads through pubspec.yaml."""

from graphify.languages.dart import pub
from graphify.languages.dart.hashing import HASHING
from graphify.languages.dart.modules import locate, package_of
from graphify.languages.dart.policy import POLICY
from graphify.languages.dart.prepare import PREPARE
from graphify.languages.dart.repairs import REPAIRS
from graphify.model.language import Language, Syntax

DART = Language(
    name="dart",
    family="dart",
    extensions=(".dart",),
    interpreters=("dart",),
    syntax=Syntax("dart", ("dart/definitions.scm", "dart/expressions.scm")),
    repairs=REPAIRS,
    supports=(
        "`package:` imports through path dependencies, overrides and workspaces; "
        "prefixes, `show` and `hide`, exports, parts, mixins, extensions, "
        "cascades, named and factory constructors, promotion, patterns; initialising formals; "
        "getters, setters, operators, subscripts, `for`-`in` and `call`"
    ),
    limits=(
        "`dynamic` receivers; a conditional import means its default; a record's fields are no "
        "symbols; interpolation is no call of `toString`"
    ),
    prelude="dart/prelude.dart",
    manifests=pub.MANIFESTS,
    prepare=PREPARE,
    locate=locate,
    package_of=package_of,
    policy=POLICY,
    hashing=HASHING,
)

LANGUAGES = [DART]
