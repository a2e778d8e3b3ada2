"""Swift. Which files make a module is a build setting, so all names meet in one namespace."""

import re

from graphify.languages.manifests import folders_above, joined
from graphify.languages.swift_text import GRAMMAR, REPAIRS, prepare
from graphify.model.language import (
    InFolder,
    Language,
    Location,
    Outside,
    Policy,
    Request,
    Syntax,
    Tree,
)

_PACKAGE = "Package.swift"
_SOURCE_FOLDERS = ("Sources", "Source", "src", "Tests")
_TARGET = r'(?s)[tT]arget\(\s*name:\s*"([^"]+)"(.*?)(?=[tT]arget\(\s*name:\s*"[^"]+"\s*,|\Z)'


def _locate(request: Request, tree: Tree) -> Location:
    name = request.specifier
    for folder in folders_above(request.importer):
        if f"/{name}/" in f"/{folder}/":
            continue  # inside the module itself
        if path := tree.cached(_targets).get(name):
            return InFolder(path)
        for holder in (*_SOURCE_FOLDERS, ""):
            if tree.has_folder(path := joined(folder, holder, name)):
                return InFolder(path)
    return Outside()


def _targets(tree: Tree) -> dict[str, str]:
    """The folder of each target that a package of the repository declares."""
    found: dict[str, str] = {}
    for manifest in tree.named(_PACKAGE):
        root = manifest.removesuffix(_PACKAGE)
        for name, settings in re.findall(_TARGET, tree.manifest(manifest) or ""):
            given = re.findall(r'\bpath:\s*"([^"]+)"', settings)[:1]
            for path in given or [f"{holder}/{name}" for holder in _SOURCE_FOLDERS]:
                if tree.has_folder(folder := joined(root, path)):
                    found.setdefault(name, folder)
    return found


def _conversions() -> dict[str, tuple[str, ...]]:
    """What a literal of each type may also stand for."""
    integers = [f"{sign}Int{bits}" for bits in ("", 32, 64, 16, 8) for sign in ("", "U")]
    reals = ("Double", "CGFloat", "Float", "TimeInterval")
    return {
        "Int": (*integers[1:], *reals),
        "Double": reals[1:],
        "String": ("Character", "StaticString", "Substring"),
        "Array": ("Set",),
    }


SWIFT = Language(
    name="swift",
    family="swift",
    extensions=(".swift",),
    interpreters=("swift",),
    syntax=Syntax(GRAMMAR, ("swift/definitions.scm", "swift/expressions.scm")),
    supports=(
        "extensions, of library types too; protocols and their defaults; argument labels; "
        "optionals; closures; `where` clauses; enum patterns; `.implicit()` members; modules"
    ),
    limits=(
        "using a computed property, subscript or operator is no call; macros and property "
        "wrappers are not expanded; overloads by result type; no calls to or from Objective-C; "
        "a library's types are opaque, so its subclasses lack properties added to their base, "
        "and `map` on its properties has no type; a call of an extension of another library "
        "type is only possible"
    ),
    prelude="swift/prelude.swift",
    manifests=r"Package\.swift",
    prepare=prepare,
    repairs=REPAIRS,
    locate=_locate,
    policy=Policy(
        implicit_receiver=True,
        static_body=True,
        outer_statics=True,
        named_witnesses=True,
        merges_namespaces=True,
        folders_are_modules=True,
        separate_statics=True,
        root_type="Any",
        sequence="Array",
        type_operators={"Self": "self"},
        operators={
            "element": (("_element",), ("makeIterator", "next"), ("next",)),
            "index": (("subscript",),),
            "item0": (("_first",),),
            "item1": (("_second",),),
            "call": (("callAsFunction",),),
        },
        overloads=True,
        inherits_overloads=True,
        checks_arguments=True,
        labelled_arguments=True,
        spreads_tuples=True,
        variants_are_calls=False,
        conversions=_conversions(),
        unique_additions=True,
    ),
)

LANGUAGES = [SWIFT]
