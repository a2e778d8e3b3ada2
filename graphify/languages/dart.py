"""Dart. A library is a file with its parts, and `package:` leads through pubspec.yaml."""

import re

from graphify.languages.dart_text import REPAIRS, prepare
from graphify.languages.manifests import folder_of, joined, nearest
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

_PUBSPEC = "pubspec.yaml"


def _locate(request: Request, tree: Tree) -> Location:
    scheme, _, rest = request.specifier.rpartition(":")
    if not scheme:
        path = joined(folder_of(request.importer), rest)
    elif scheme == "package":
        package, _, inside = rest.partition("/")
        folders = _package_folders(package, request.importer, tree)
        if not folders:
            return Outside()
        path = joined(folders[0], "lib", inside)
    else:
        return Outside()
    return InFile(path) if tree.has(path) else None


def _package_folders(package: str, importer: str, tree: Tree) -> list[str]:
    if pubspecs := tree.cached(_packages).get(package):
        return [folder_of(path) for path in nearest(pubspecs, importer)]
    # With no pubspec in sight, a package is usually in a folder of its name.
    above, found, _ = f"/{importer}".rpartition(f"/{package}/")
    return (
        [joined(above[1:], package)]
        if found and tree.has_folder(joined(above[1:], package, "lib"))
        else []
    )


def _packages(tree: Tree) -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    for path in tree.named(_PUBSPEC):
        if name := re.search(r"""(?m)^name\s*:\s*["']?(\w+)""", tree.manifest(path) or ""):
            found.setdefault(name[1], []).append(path)
    return found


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
        "`package:` imports, prefixes, `show` and `hide`, exports, parts, mixins, extensions, "
        "cascades, named and factory constructors, promotion, patterns"
    ),
    limits=(
        "`dynamic` receivers; getters, setters and operators are symbols, but using one is no "
        "call; a conditional import means its default"
    ),
    prelude="dart/prelude.dart",
    manifests=r"pubspec\.yaml",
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
