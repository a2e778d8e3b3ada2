"""Dart. A library is a file with its parts, and `package:` leads through pubspec.yaml."""

from graphify.languages import pub
from graphify.languages.dart_text import REPAIRS, prepare
from graphify.languages.manifests import folder_of, joined
from graphify.model.language import (
    InFile,
    Language,
    Location,
    Outside,
    Policy,
    Request,
    Syntax,
    Tree,
)


def _locate(request: Request, tree: Tree) -> Location:
    scheme, _, rest = request.specifier.rpartition(":")
    if not scheme:
        path = joined(folder_of(request.importer), rest)
    elif scheme == "package":
        package, _, inside = rest.partition("/")
        folder = tree.cached(pub.folder_of_package, folder_of(request.importer), package)
        if folder is None:
            return Outside()
        path = joined(folder, "lib", inside)
    else:
        return Outside()
    return InFile(path) if tree.has(path) else None


def _package_of(specifier: str) -> str:
    return specifier.removeprefix("package:").partition("/")[0]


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
        "cascades, named and factory constructors, promotion, patterns"
    ),
    limits=(
        "`dynamic` receivers; getters, setters and operators are symbols, but using one is no "
        "call; a conditional import means its default"
    ),
    prelude="dart/prelude.dart",
    manifests=pub.MANIFESTS,
    prepare=prepare,
    locate=_locate,
    package_of=_package_of,
    policy=Policy(
        implicit_receiver=True,
        inherited_last=True,
        is_private=lambda name: name.startswith("_"),
        textual_inclusion=True,
        mixins_first=True,
        separate_statics=True,
        extensions=True,
        root_type="Object",
        sequence="List",
        future="Future",
        generator="Iterable",
        type_operators={"dynamic": "unknown", "FutureOr": "first"},
        operators={
            "element": (("$element",), ("iterator", "current")),
            "index": (("[]",),),
            "await": (("$value",),),
            "call": (("call",),),
        },
        transparent=frozenset({"await"}),
        function_members={"call": "call"},
    ),
)

LANGUAGES = [DART]
