"""Which file a Lua `require` names."""

import re

from graphify.languages.paths import folder_of, folders_above, joined, nearest
from graphify.languages.root_name import imports_near_root, root_name, tails
from graphify.model.language import InFile, Location, Outside, Request, Tree

_STANDARD = "bit bit32 coroutine debug ffi io jit math os package string table utf8"
_SOURCE_FOLDERS = ("", "lua", "src", "lib", "lualib")


def locate(request: Request, tree: Tree) -> Location:
    name = request.specifier
    if name.startswith("beside:"):  # `require(... .. ".util")`
        path = re.split(r"[\"']", name)[-1].replace(".", "/").strip("/")
        folders = request.importer.removesuffix(".lua"), folder_of(request.importer)
        return next(filter(None, (_module_at(tree, joined(each, path)) for each in folders)), None)
    path = name.removesuffix(".lua") if name.startswith("./") else name.replace(".", "/")
    if name.endswith(".lua") and (found := _search(tree, request.importer, name[:-4])):
        return found
    return (
        Outside()
        if name in _STANDARD.split()
        else _search(tree, request.importer, path) or Outside()
    )


def _search(tree: Tree, importer: str, path: str) -> InFile | None:
    """`package.path` is set outside the code, so try the usual roots, nearest first."""
    folders = sorted(folders_above(importer), key=lambda each: _is_package(tree, each))
    roots = [joined(above, each) for above in folders for each in _SOURCE_FOLDERS]
    listed = tree.cached(_rockspec_modules).get(path.replace("/", "."), "")
    if tree.has(listed):
        return InFile(listed)
    for root in roots:
        # A file never means itself, but the library that it wraps.
        if (found := _module_at(tree, joined(root, path))) and found.path != importer:
            return found
    rests = (), *tails(tuple(path.split("/")))
    if any(_module_at(tree, joined(*each)) for each in rests):
        if (package := tree.cached(_root_name)) and f"{path}/".startswith(f"{package}/"):
            return _module_at(tree, path[len(package) + 1 :])
    return _elsewhere(tree, importer, path)


def _root_name(tree: Tree) -> str:
    """The path by which the root folder is required."""

    def target(_importer: str, parts: tuple[str, ...], _name: str) -> str | None:
        found = _module_at(tree, joined(*parts))
        return found.path if found else None

    imports = [
        (importer, tuple(re.split(r"[./]", specifier)), "")
        for importer, specifier, _ in imports_near_root(tree, "lua")
        if specifier[:1].isalpha()
        and not specifier.startswith("beside:")
        and specifier not in _STANDARD.split()
    ]
    root_file = "init.lua" if tree.has("init.lua") else None
    return "/".join(root_name(imports, target, root_file=root_file))


def _is_package(tree: Tree, folder: str) -> bool:
    """`lua/shop/init.lua` makes `shop` a package, whose files are required as `shop.cart`."""
    is_inside = any(each in _SOURCE_FOLDERS for each in folder.split("/")[:-1])
    return is_inside and tree.has(joined(folder, "init.lua"))


def _elsewhere(tree: Tree, importer: str, path: str) -> InFile | None:
    """A module under some other root: one with a usual name, or any if the path is dotted."""
    named = (*tree.named(path.rpartition("/")[2] + ".lua"), *tree.named("init.lua"))
    starts = [""] if "/" in path else [f"/{each}" for each in _SOURCE_FOLDERS[1:]]
    endings = tuple(f"{start}/{path}{end}" for start in starts for end in (".lua", "/init.lua"))
    found = [each for each in named if each.endswith(endings) and each != importer]
    return InFile(nearest(found, importer)[0]) if found else None


def _module_at(tree: Tree, path: str) -> InFile | None:
    files = path + ".lua", joined(path, "init.lua")
    return next((InFile(file) for file in files if tree.has(file)), None)


def _rockspec_modules(tree: Tree) -> dict[str, str]:
    modules = {}
    for rockspec in tree.named("*.rockspec"):
        listed = r"""(?<![\w.-])([\w.-]+)["']?\]?\s*=\s*["']([^"']+\.lua)["']"""
        for name, file in re.findall(listed, tree.manifest(rockspec) or ""):
            paths = (joined(folder, file) for folder in folders_above(rockspec))
            if path := next(filter(tree.has, paths), None):
                modules[name] = path
    return modules
