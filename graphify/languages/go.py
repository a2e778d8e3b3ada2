"""Go. A package is a namespace that the files of one folder share."""

import re

from graphify.languages.go_text import REPAIRS
from graphify.languages.manifests import folder_of, folders_above, joined
from graphify.model.language import (
    InNamespace,
    Language,
    Location,
    Outside,
    Policy,
    Request,
    Syntax,
    Tree,
)

_MODULE = r'(?m)^[ \t]*module\s+"?([^\s"]+)'
_DECLARED_NAME = "-"  # inside a package, the namespace that holds only the package's own name


def _package(folder: str) -> tuple[str, ...]:
    return (folder + "/",)  # the slash keeps a subfolder from passing for a member


def _locate(request: Request, tree: Tree) -> Location:
    scheme, _, path = request.specifier.rpartition(":")
    here = folder_of(request.importer)
    folder = here if scheme == "own" else tree.cached(_folder, here, path)
    if folder is None:
        return Outside()
    return InNamespace((*_package(folder), *([_DECLARED_NAME] if scheme == "name" else [])))


def _folder(tree: Tree, importer: str, path: str) -> str | None:
    if path.startswith("."):
        return joined(importer, path)
    above = list(folders_above(joined(importer, "_")))
    for module, root in tree.cached(_modules, *filter(None, _manifests_above(tree, above))):
        if (path + "/").startswith(module + "/"):
            folder = joined(root, path[len(module) + 1 :])
            if tree.has_folder(folder):
                return folder
    if "." not in path.partition("/")[0]:
        return None
    vendored = (joined(each, "vendor", path) for each in above)
    if found := next(filter(tree.has_folder, vendored), None):
        return found
    return None if tree.named("go.mod") else _without_modules(tree, path)


def _without_modules(tree: Tree, path: str) -> str | None:
    """In a GOPATH, or in a checkout that is named after its import path."""
    _, is_ours, rest = f"/{path}/".partition(f"/{tree.name}/")
    folders = [joined("src", path), *([joined(rest)] if is_ours else [])]
    return next(filter(tree.has_folder, folders), None)


def _manifests_above(tree: Tree, folders: list[str]) -> list[str]:
    """The workspace and the module that govern a folder, or "" for one that is missing."""
    return [
        next((path for each in folders if tree.manifest(path := joined(each, name))), "")
        for name in ("go.mod", "go.work")
    ]


def _modules(tree: Tree, *governing: str) -> tuple[tuple[str, str], ...]:
    """Each module's path and folder, longest path first. Those that govern settle a clash."""
    roots: dict[str, str] = {}
    used: list[str] = []
    replaced: dict[str, str] = {}
    for manifest in governing:
        text, folder = re.sub(r'//.*|"', "", tree.manifest(manifest) or ""), folder_of(manifest)
        for module, target in re.findall(r"(?<!\S)(\S+)(?: +v\S+)? *=> *(\.\S*)", text):
            replaced[module] = joined(folder, target)
        members = re.findall(r"(?m)^[ \t]*(?:use[ \t]+)?(\.\S*)[ \t]*$", text)
        used += [joined(folder, each, "go.mod") for each in members]
    for manifest in (*reversed(tree.named("go.mod")), *used, *governing):
        if module := re.search(_MODULE, tree.manifest(manifest) or ""):
            roots[module[1]] = folder_of(manifest)
    return tuple(sorted((roots | replaced).items(), key=lambda each: -len(each[0])))


def _import_name(path: str) -> str:
    """The name that a package has by convention: `yaml` for `gopkg.in/go-yaml.v3`."""
    last = re.sub(r"[/.]v(?:[2-9]|\d\d+)$|\.v[01]$", "", path).rpartition("/")[2]
    return last.removeprefix("go-").removesuffix("-go").removesuffix(".go").replace("-", "")


def _package_of(path: str) -> str:
    host, *rest = path.split("/")
    is_forge = host in ("github.com", "gitlab.com", "bitbucket.org", "codeberg.org", "golang.org")
    return "/".join([host, *rest[: 2 if is_forge else 1]]) if "." in host else path


LANGUAGES = [
    Language(
        name="go",
        family="go",
        extensions=(".go",),
        syntax=Syntax("go", ("go/definitions.scm", "go/expressions.scm")),
        prelude="go/prelude.go",
        manifests=r"go\.(?:mod|work)",
        locate=_locate,
        home=lambda path: _package(folder_of(path)),
        import_name=_import_name,
        package_of=_package_of,
        repairs=REPAIRS,
        supports="packages, go.mod, go.work, `replace` and vendor folders; embedding; implicit "
        "`implements`; generics; type switches; a variant for each build tag",
        limits="build tags are not evaluated; calls through function values, anonymous "
        "interfaces and cgo are not followed",
        policy=Policy(
            is_private=lambda name: not name[:1].isupper(),
            merges_namespaces=True,
            shallowest_first=True,
            structural_interfaces=True,
            multiple_results=True,
            constructs_aliases=True,
            sequence="slice",
            type_operators={"any": "unknown"},
            operators={
                "index": (("atIndex",),),
                "element": (("atIndex",),),
                "range": (("nextPair",),),
                "receive": (("nextReceived",),),
                "call": (("underlying()",),),
            },
        ),
    )
]
