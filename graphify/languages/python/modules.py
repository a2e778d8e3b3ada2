"""Where a Python import leads."""

import re
import sys
from collections.abc import Iterable
from functools import partial

from graphify.languages.paths import folder_of, folders_from, joined
from graphify.languages.python import projects
from graphify.languages.python.projects import Root
from graphify.languages.root_name import imports_near_root, root_name, tails
from graphify.model.language import InFile, InFolder, Location, Outside, Request, Tree

# The arguments of `import_module(".a", package)`, which the queries pass on as they are written.
_RELATIVE_CALL = (
    r"""\(\s*["'](\.+)([\w.]*)["']\s*,\s*(?:package\s*=\s*)?(["']?)([\w.]+)\3[\s,]*\)"""
)


def locate(request: Request, tree: Tree) -> Location:
    specifier, folder = request.specifier, folder_of(request.importer)
    if specifier.startswith("("):
        return _relative_call(tree, request.importer, specifier)
    name = specifier.lstrip(".")
    parts = name.split(".") if name else []
    if dots := len(specifier) - len(name):
        return _module_at(tree, joined(folder, *[".."] * (dots - 1), *parts))
    return tree.cached(_absolute, folder, *parts) if parts else None


def _relative_call(tree: Tree, importer: str, arguments: str) -> Location:
    if (call := re.fullmatch(_RELATIVE_CALL, arguments)) is None:
        return None
    dots, name, quote, package = call.groups()
    if quote:
        parts = package.split(".")
        specifier = ".".join([*parts[: max(len(parts) + 1 - len(dots), 0)], name]).rstrip(".")
    elif package in ("__package__", "__name__"):
        is_module = package == "__name__" and not importer.endswith("__init__.py")
        specifier = dots[is_module:] + name if len(dots) > is_module else ""
    else:
        return None
    found = locate(Request(specifier, importer, ()), tree)
    return None if isinstance(found, Outside) else found


def _absolute(tree: Tree, folder: str, *parts: str) -> Location:
    found = _modules_under(tree, tree.cached(_roots, folder), parts)
    if file := next((each for each in found if isinstance(each, InFile)), None):
        return file
    if parts[0] in sys.stdlib_module_names:
        return Outside()
    required = tree.cached(_requirements, folder)
    linked = [each for each in required.values() if each not in (None, "*")]
    roots = [root for each in linked for root in tree.cached(_installed, each)]
    if file := _only_file(_modules_under(tree, roots, parts)):
        return file
    if required.get(parts[0].lower(), "*") is None:
        return Outside()  # a registry supplies it
    may_be_own = _is_package(tree, "") or any(_module_at(tree, joined(*e)) for e in tails(parts))
    if may_be_own and (name := tree.cached(_root_name)):
        found = _modules_under(tree, [Root(name, "")], parts) + found
    elsewhere = _only_file(_modules_under(tree, tree.cached(_project_roots), parts))
    return _only_file(found) or elsewhere or (found[0] if found else Outside())


def _modules_under(
    tree: Tree, roots: Iterable[Root], parts: tuple[str, ...]
) -> list[InFile | InFolder]:
    paths = (root.path_of(parts) for root in roots)
    return [found for path in paths if path is not None and (found := _module_at(tree, path))]


def _only_file(modules: list[InFile | InFolder]) -> InFile | None:
    files = {each for each in modules if isinstance(each, InFile)}
    return files.pop() if len(files) == 1 else None


def _roots(tree: Tree, folder: str) -> list[Root]:
    """What is likely to be on `sys.path` when code in a folder runs."""
    above = list(folders_from(folder))
    packages = [each for each in above if _is_package(tree, each)]
    roots = [] if folder in packages else [Root((), folder)]  # a script's own folder
    for each in above:
        roots += tree.cached(projects.pytest_path, each)
        # A plain folder inside a package is a namespace package, unless the script is in it.
        if each not in packages and (
            each == folder or not packages or len(each) < len(packages[0])
        ):
            roots += tree.cached(_installed, each)
        else:
            roots += tree.cached(projects.packaged, each)
    return list(dict.fromkeys(roots))


def _installed(tree: Tree, project: str) -> list[Root]:
    """The roots that a folder declares, or else the usual ones."""
    declared = tree.cached(projects.packaged, project)
    usual = [project, *(() if declared else (joined(project, "src"), joined(project, "lib")))]
    folders = [each for each in usual if tree.has_folder(each) and not _is_package(tree, each)]
    return [*declared, *(Root((), each) for each in folders)]


def _project_roots(tree: Tree) -> list[Root]:
    """Where the repository's other projects keep their packages."""
    paths = (path for name in projects.PROJECT_FILES for path in tree.named(name))
    return [root for each in sorted(set(map(folder_of, paths))) for root in _installed(tree, each)]


def _requirements(tree: Tree, folder: str) -> dict[str, str | None]:
    """The dependencies of all projects around a folder. A workspace may give one's source."""
    found: dict[str, str | None] = {}
    for project in folders_from(folder):
        for name, source in tree.cached(projects.requirements, project).items():
            if found.get(name) is None:
                found[name] = source
        if name := projects.name_of(tree, project):
            found[name] = "*"  # an extra may require its own project
    return found


def _root_name(tree: Tree) -> tuple[str, ...]:
    """The name of the package that the root folder is."""
    imports = [
        (importer, tuple(specifier.split(".")), name)
        for importer, specifier, name in imports_near_root(tree, "python")
        if specifier[:1] not in ".(" and specifier.partition(".")[0] not in sys.stdlib_module_names
    ]
    root_file = "__init__.py" if _is_package(tree, "") else None
    found = root_name(imports, partial(_from_root, tree), root_file=root_file)
    declared = projects.name_of(tree, "") if root_file else ""
    return (declared,) if declared and not (found or _module_at(tree, declared)) else found


def _from_root(tree: Tree, _: str, parts: tuple[str, ...], name: str) -> str | None:
    """The file that `from ROOT.parts import name` would take the name from."""
    module = _module_at(tree, joined(*parts))
    if module is not None and name:
        if inner := submodule(module.path, name, tree):
            module = inner
        elif not (isinstance(module, InFile) and tree.declares(module.path, name)):
            return None
    return module.path if module else None


def _is_package(tree: Tree, folder: str) -> bool:
    return tree.has(joined(folder, "__init__.py"))


def _module_at(tree: Tree, path: str) -> InFile | InFolder | None:
    stems = [joined(path, "__init__"), path]
    for file in (stem + suffix for suffix in (".py", ".pyi") for stem in stems):
        if tree.has(file):
            return InFile(file)
    return InFolder(path) if tree.has_folder(path) else None


def submodule(module: str, name: str, tree: Tree) -> InFile | InFolder | None:
    if module.rpartition("/")[2] in ("__init__.py", "__init__.pyi"):
        return _module_at(tree, joined(folder_of(module), name))
    return None if tree.has(module) else _module_at(tree, joined(module, name))
