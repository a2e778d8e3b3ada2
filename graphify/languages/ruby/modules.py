"""Which file a Ruby `require` names."""

import re

from graphify.languages.paths import folder_of, folders_above, joined, nearest
from graphify.model.language import InFile, Location, Outside, Request, Tree

_LOAD_PATH = ("lib", "spec", "test", "")


def locate(request: Request, tree: Tree) -> Location:
    written, here = request.specifier, folder_of(request.importer)
    if "__FILE__" in written or "__dir__" in written:
        return _file_at(tree, _computed_path(written, request.importer))
    if "#{" in written:
        return None
    if written.startswith("."):
        return _file_at(tree, joined(here, written)) or _file_at(tree, joined(written))
    for above in folders_above(request.importer):
        # Inside `lib`, a folder is a namespace: `require "json"` does not mean its json.rb.
        if "lib" not in above.split("/"):
            for folder in _LOAD_PATH:
                found = _file_at(tree, joined(above, folder, written))
                if found and found.path != request.importer:
                    return found
    return _elsewhere(tree, request.importer, written.removesuffix(".rb") + ".rb")


def _computed_path(written: str, importer: str) -> str:
    """The path that an expression such as `File.expand_path("../a", __FILE__)` spells."""
    written = re.sub(r"File\.dirname\(__FILE__\)", "__dir__", written)
    start = importer if "__FILE__" in written else folder_of(importer)
    written = re.sub(r"^#\{__dir__\}", '"', written)
    return joined(start, *re.findall(r"""["']([^"']*)["']?""", written))


def _elsewhere(tree: Tree, importer: str, path: str) -> Location:
    """A file in another gem of the repository, or under any root if its path has folders."""
    ending = f"/{path}" if "/" in path else f"/lib/{path}"
    named = tree.named(path.rpartition("/")[2])
    found = [each for each in named if each != importer and _is_rooted(each, ending)]
    return InFile(nearest(found, importer)[0]) if found else Outside()


def _is_rooted(path: str, ending: str) -> bool:
    """Could the rest of the path be on the load path? No folder inside a `lib` is."""
    root = f"/{path}".removesuffix(ending)
    return f"/{path}".endswith(ending) and "/lib/" not in root


def _file_at(tree: Tree, path: str) -> InFile | None:
    return next((InFile(each) for each in (path + ".rb", path) if tree.has(each)), None)
