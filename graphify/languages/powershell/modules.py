"""Which file or folder a PowerShell script loads."""

import re

from graphify.languages.paths import folder_of, joined, nearest
from graphify.languages.powershell.paths import MANIFEST, TESTED
from graphify.model.language import InFile, InFolder, Location, Outside, Request, Tree


def locate(request: Request, tree: Tree) -> Location:
    folder, specifier = folder_of(request.importer), request.specifier.replace("\\", "/")
    if specifier.endswith("/*"):
        return InFolder(joined(folder, specifier[:-2]))
    if specifier in (TESTED, MANIFEST):
        ending, other = (r"\.tests\.ps1", ".ps1") if specifier == TESTED else (r"\.psm1", ".psd1")
        path, count = re.subn(rf"(?i){ending}$", other, request.importer)
        return InFile(path) if count and tree.has(path) else None
    name = specifier.rstrip("/").rpartition("/")[2]
    if "/" not in specifier and not name.lower().endswith((".ps1", ".psm1", ".psd1")):
        found = _named(tree, f"{name}.psd1") or _named(tree, f"{name}.psm1")
        closest = nearest([each for each in found if each != request.importer], request.importer)
        return InFile(closest[0]) if len(closest) == 1 else None if closest else Outside()
    path = joined(folder, specifier)
    for end in "", ".psd1", ".psm1", f"/{name}.psd1", f"/{name}.psm1":
        candidate = path + end
        for spelling in (candidate, *_named(tree, candidate.rpartition("/")[2])):
            if spelling.lower() == candidate.lower() and tree.has(spelling):
                return InFile(spelling)
    return None


def _named(tree: Tree, name: str) -> tuple[str, ...]:
    """Windows ignores the case of a file's name. These are its likely spellings."""
    stem, dot, extension = name.lower().rpartition(".")
    spellings = (each + dot + extension for each in (stem, stem.capitalize(), stem.title()))
    return tree.named(name) or next(filter(None, map(tree.named, spellings)), ())
