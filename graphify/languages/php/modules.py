"""Which file a PHP `require` names, and which file the autoloader picks for a class."""

import re
from collections.abc import Sequence

from graphify.languages.paths import folder_of, folders_above, joined
from graphify.languages.php import composer
from graphify.model.language import InFile, Location, Request, Tree

_DIRECTORY = r"__DIR__|dirname\((?:__FILE__|__DIR__)(?:,\d)?\)"


def locate(request: Request, tree: Tree) -> Location:
    """The file of a `require`, whose specifier is the expression as written."""
    written = re.sub(r"\s", "", request.specifier)
    match = re.fullmatch(rf"""\(?(?:({_DIRECTORY}|[A-Z_]+)\.)?['"]?([^'"$]+?)['"]?\)?""", written)
    if match is None:
        return None
    start, path = match[1] or "", match[2].lstrip("/")
    if "__" in start:
        levels = int(start[-2]) if "," in start else start.startswith("dirname")
        folders = [joined(folder_of(request.importer), *[".."] * (levels - ("FILE" in start)))]
    else:  # the include path, or a constant that holds some root
        folders = list(folders_above(request.importer))
    return next((InFile(p) for each in folders if tree.has(p := joined(each, path))), None)


def autoloaded(files: Sequence[str], name: tuple[str, ...], origin: str, tree: Tree) -> list[str]:
    """A name that the file defines or requires itself never reaches the autoloader."""
    loaded = tree.cached(_required, origin)
    if found := [each for each in files if each in loaded]:
        return found
    ranks = [composer.rank(tree, each, name, origin) for each in files]
    best = max(ranks)
    return [each for each, rank in zip(files, ranks, strict=True) if rank == best]


def _required(tree: Tree, path: str) -> set[str]:
    places = (locate(Request(specifier, path, ()), tree) for specifier, _ in tree.imports(path))
    return {path, *(each.path for each in places if isinstance(each, InFile))}
