"""Lua."""

import re
from collections.abc import Iterator

from graphify.languages.lua_text import REPAIRS, prepare
from graphify.languages.manifests import folder_of, folders_above, joined, nearest
from graphify.languages.root_name import imports_near_root, root_name, tails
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

_STANDARD = "bit bit32 coroutine debug ffi io jit math os package string table utf8"
_SOURCE_FOLDERS = ("", "lua", "src", "lib", "lualib")
_TAG = r"(?m)^\s*---\s*@(param|return|type|class|field|generic)\s+(.*)"
_TYPE = r"(?:[\w.?\[\]]|<[^<>]*>|\s*\|\s*)+"
_PLAIN_TYPES = ("nil", "any", "list")


def _locate(request: Request, tree: Tree) -> Location:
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
    """Its files are required by dotted names, so it is an unlikely root."""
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


def _documented_types(comment: str) -> dict[str, str]:
    """The annotations of the Lua language server."""
    types: dict[str, str] = {}
    start = comment.rfind("\n", 0, max(comment.rfind("@class"), 0)) + 1  # of the last class
    for key, type in _annotations(comment[start:]) if "@" in comment else ():
        types.setdefault(key, type)  # of several results, the first
    return types


def _annotations(comment: str) -> Iterator[tuple[str, str]]:
    for tag, text in re.findall(_TAG, comment):
        text = re.sub(r"^(?:\(\w+\)|private|protected|package|public)\s+", "", text[:500])
        name, rest = re.split(r"\??(?:\s*:\s*|\s+|$)", text, maxsplit=1)
        if tag == "class":
            yield f"alias {_type(name)}", ""
            if ":" in text[: len(name) + 2]:
                yield from ((f"base {each}", _type(each.strip())) for each in rest.split(","))
        elif tag == "generic":
            yield f"template {_type(name)}", ""
        elif tag in ("param", "field"):
            yield name if tag == "param" else f"member {name}", _type(rest)
        else:
            yield "return" if tag == "return" else "", _type(text)


def _type(text: str) -> str:
    """Annotated types have names of their own, which no variable can hide and dots do not split."""
    if function := re.match(r"\(?fun\(([^()]*)\)(?::\s*(.*))?", text):
        listed = re.findall(r"[\w.]+\??(?:\s*:\s*((?:[^,<>]|<[^<>]*>)+))?", function[1])
        parameters = ", ".join(_type(each) or "any" for each in listed)
        return f"({parameters}) => {_type(function[2] or '') or 'any'}"
    written = re.match(_TYPE, text)
    type = re.sub(r"\btable<[^<>,]*,", "list<", written[0]) if written else ""
    return re.sub(r"\w[\w.]*", lambda name: _type_name(name[0]), type)


def _type_name(name: str) -> str:
    return name if name in _PLAIN_TYPES else "$" + name.replace(".", "$")


LANGUAGES = [
    Language(
        name="lua",
        family="lua",
        extensions=(".lua",),
        interpreters=("lua", "luajit", "resty"),
        syntax=Syntax("lua", ("lua/definitions.scm", "lua/expressions.scm")),
        prelude="lua/prelude.lua",
        repairs=REPAIRS,
        supports="`require` and returned tables, rockspecs, globals, metatable classes, classes "
        "made by a library, language-server annotations",
        limits="computed keys, `__index` functions and all but a function's first result are not "
        "followed",
        comments=("--",),
        manifests=r".*\.rockspec",
        prepare=prepare,
        documented_types=_documented_types,
        locate=_locate,
        package_of=lambda name: name.partition(".")[0],
        policy=Policy(
            any_arity=True,
            types_are_values=True,
            extensible_values=True,
            merges_namespaces=True,
            imports_run=True,
            explicit_exports=True,
            redefines=True,
            calls_construct=False,
            infers_returns=True,
            root_type="object",
            sequence="list",
            type_operators={"any": "unknown", "$self": "self"},
            operators={"element": (("[]",),), "call": (("__call",),)},
        ),
    )
]
