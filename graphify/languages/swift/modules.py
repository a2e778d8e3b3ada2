"""Which folder holds the Swift module that an `import` names."""

import re

from graphify.languages.paths import folders_above, joined
from graphify.model.language import InFolder, Location, Outside, Request, Tree

_PACKAGE = "Package.swift"
_SOURCE_FOLDERS = ("Sources", "Source", "src", "Tests")
_TARGET = r'(?s)[tT]arget\(\s*name:\s*"([^"]+)"(.*?)(?=[tT]arget\(\s*name:\s*"[^"]+"\s*,|\Z)'


def locate(request: Request, tree: Tree) -> Location:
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
