"""Which folder a Go import path names, by go.mod, go.work and vendor folders."""

import re
from collections.abc import Iterable

from graphify.languages.paths import folder_of, folders_from, joined
from graphify.languages.root_name import imports_near_root, root_name
from graphify.model.language import InNamespace, Location, Outside, Request, Tree

_MODULE = r'(?m)^[ \t]*module\s+"?([^\s"]+)'
_REQUIRED = r"(?m)^[ \t]*+(?:require[ \t]++)?(\S++)[ \t]++v\d\S*+[ \t]*+$"
_REPLACED = r"(?<!\S)([^\s=]++)(?: ++v[^\s=]++)? *+=> *+(\S++)"
_DECLARED_NAME = "-"  # a namespace within each package, which holds the name in `package shop`


def namespace_of(folder: str) -> tuple[str, ...]:
    return (folder + "/",)  # the slash keeps a subfolder from passing for a member


def locate(request: Request, tree: Tree) -> Location:
    """The queries mark a file's own package with `own:`, and a declared name with `name:`."""
    scheme, _, path = request.specifier.rpartition(":")
    here = folder_of(request.importer)
    folder = here if scheme == "own" else tree.cached(_folder, here, path)
    if folder is None:
        return Outside()
    return InNamespace((*namespace_of(folder), *([_DECLARED_NAME] if scheme == "name" else [])))


def _folder(tree: Tree, importer: str, path: str) -> str | None:
    if path.startswith("."):
        return joined(importer, path)
    above = list(folders_from(importer))
    for module, root in tree.cached(_modules, *_manifests_above(tree, above)):
        if (path + "/").startswith(module + "/"):
            if root is None:
                break
            if tree.has_folder(folder := joined(root, path[len(module) + 1 :])):
                return folder
    if "." not in path.partition("/")[0]:
        return None
    vendored = (joined(each, "vendor", path) for each in above)
    if found := next(filter(tree.has_folder, vendored), None):
        return found
    return None if tree.named("go.mod") else _without_modules(tree, path)


def _without_modules(tree: Tree, path: str) -> str | None:
    """In a GOPATH, or in a checkout of one of its folders."""
    if tree.has_folder(folder := joined("src", path)):
        return folder
    root = tree.cached(_root_path)
    is_ours = root and f"{path}/".startswith(f"{root}/")
    return folder if is_ours and tree.has_folder(folder := path[len(root) + 1 :]) else None


def _root_path(tree: Tree) -> str:
    """The import path of the root folder. It is at least a repository's, never `github.com/a`."""

    def target(importer: str, parts: tuple[str, ...], _: str) -> str | None:
        folder = joined(*parts)
        if folder == folder_of(importer) and not importer.endswith("_test.go"):
            return importer
        return folder if tree.has_folder(folder) else None

    imports = [
        (importer, (package_of(path), *path[len(package_of(path)) :].split("/")[1:]), "")
        for importer, path, _ in imports_near_root(tree, "go")
        if "." in path.partition("/")[0].lstrip(".")
    ]
    return "/".join(root_name(imports, target))


def _manifests_above(tree: Tree, folders: list[str]) -> list[str]:
    """The module and the workspace that govern a folder, or "" for one that is missing."""
    return [
        next((path for each in folders if tree.manifest(path := joined(each, name))), "")
        for name in ("go.mod", "go.work")
    ]


def _modules(tree: Tree, own: str, workspace: str) -> list[tuple[str, str | None]]:
    """Each module's path, longest first, with its folder or None for one that is downloaded."""
    members = re.findall(r"(?m)^[ \t]*(?:use[ \t]+)?(\.\S*)[ \t]*$", _text(tree, workspace))
    used = [joined(folder_of(workspace), each, "go.mod") for each in members]
    main = [*used, own, workspace] if own in used or not own else [own]
    roots: dict[str, str | None] = dict(tree.cached(_all_modules))
    roots |= dict.fromkeys(re.findall(_REQUIRED, _text(tree, own)))
    for manifest in main:
        for module, target in re.findall(_REPLACED, _text(tree, manifest)):
            roots[module] = joined(folder_of(manifest), target) if target[0] == "." else None
    roots |= _declared(tree, main)
    return sorted(roots.items(), key=lambda each: -len(each[0]))


def _all_modules(tree: Tree) -> dict[str, str]:
    return _declared(tree, reversed(tree.named("go.mod")))


def _declared(tree: Tree, manifests: Iterable[str]) -> dict[str, str]:
    names = ((re.search(_MODULE, tree.manifest(each) or ""), each) for each in manifests)
    return {name[1]: folder_of(manifest) for name, manifest in names if name}


def _text(tree: Tree, manifest: str) -> str:
    return re.sub(r'//.*|"', "", tree.manifest(manifest) or "")


def import_name(path: str) -> str:
    """The name that a package has by convention: `yaml` for `gopkg.in/go-yaml.v3`."""
    last = re.sub(r"[/.]v(?:[2-9]|\d\d+)$|\.v[01]$", "", path).rpartition("/")[2]
    return last.removeprefix("go-").removesuffix("-go").removesuffix(".go").replace("-", "")


def package_of(path: str) -> str:
    host, *rest = path.split("/")
    is_forge = host in ("github.com", "gitlab.com", "bitbucket.org", "codeberg.org", "golang.org")
    return "/".join([host, *rest[: 2 if is_forge else 1]]) if "." in host else path
