"""Python."""

import re
import sys

from graphify.languages.manifests import folder_of, folders_above, joined, load, strings, table
from graphify.languages.python_text import REPAIRS
from graphify.model.language import (
    InFile,
    InFolder,
    Language,
    Location,
    Outside,
    Policy,
    Request,
    Syntax,
    Tree,
)

_PROJECT_FILES = ("pyproject.toml", "setup.cfg", "setup.py")


def _locate(request: Request, tree: Tree) -> Location:
    name = request.specifier.lstrip(".")
    parts = name.split(".") if name else []
    if dots := len(request.specifier) - len(name):
        return _module_at(tree, joined(folder_of(request.importer), *[".."] * (dots - 1), *parts))
    return tree.cached(_absolute, folder_of(request.importer), *parts) if parts else None


def _absolute(tree: Tree, folder: str, *parts: str) -> Location:
    roots = tree.cached(_roots, folder)
    found = [_module_at(tree, joined(root, *parts)) for root in roots]
    if file := next((each for each in found if isinstance(each, InFile)), None):
        return file
    if parts[0] in sys.stdlib_module_names:
        return Outside()
    if parts[0] == tree.name and (_is_package(tree, "") or len(parts) > 1):
        found.append(_module_at(tree, joined(*parts[1:])))
    elsewhere = [_module_at(tree, joined(root, *parts)) for root in tree.cached(_project_roots)]
    files = {each for each in elsewhere if isinstance(each, InFile)}
    return files.pop() if len(files) == 1 else next(filter(None, found), Outside())


def _roots(tree: Tree, folder: str) -> tuple[str, ...]:
    """The folders that are likely to be on `sys.path` when code in a folder runs."""
    above = list(folders_above(joined(folder, "_")))
    packages = [each for each in above if _is_package(tree, each)]
    roots = []
    for each in above:
        # A plain folder inside a package is a namespace package, unless a script stands in it.
        if each not in packages and (
            each == folder or not packages or len(each) < len(packages[0])
        ):
            roots += [each, *_source_folders(tree, each)]
    return tuple(roots)


def _project_roots(tree: Tree) -> tuple[str, ...]:
    """Where the repository's other projects keep their packages."""
    folders = {folder_of(path) for name in _PROJECT_FILES for path in tree.named(name)}
    roots = [root for each in sorted(folders) for root in (each, *_source_folders(tree, each))]
    return tuple(root for root in roots if not _is_package(tree, root))


def _source_folders(tree: Tree, project: str) -> list[str]:
    tools = table(load(tree, joined(project, "pyproject.toml")), "tool")
    poetry = table(tools, "poetry").get("packages")
    declared = [
        *strings(table(tools, "setuptools", "package-dir").get("")),
        *strings(table(tools, "setuptools", "packages", "find").get("where")),
        *strings(table(tools, "pytest", "ini_options").get("pythonpath")),
        *strings(table(tools, "maturin").get("python-source")),
        *strings([table(each).get("from") for each in poetry] if isinstance(poetry, list) else []),
    ]
    configuration = tree.manifest(joined(project, "setup.cfg")) or ""
    declared += re.findall(r"(?m)^package_dir *=\s*= *(\S+)", configuration)
    folders = [joined(project, each) for each in (*declared, "src", "lib")]
    return [each for each in folders if tree.has_folder(each) and not _is_package(tree, each)]


def _is_package(tree: Tree, folder: str) -> bool:
    return tree.has(joined(folder, "__init__.py"))


def _module_at(tree: Tree, path: str) -> InFile | InFolder | None:
    stems = [joined(path, "__init__"), path]
    for file in (stem + suffix for suffix in (".py", ".pyi") for stem in stems):
        if tree.has(file):
            return InFile(file)
    return InFolder(path) if tree.has_folder(path) else None


def _submodule(module: str, name: str, tree: Tree) -> Location:
    if module.rpartition("/")[2] in ("__init__.py", "__init__.pyi"):
        return _module_at(tree, joined(folder_of(module), name))
    return None if tree.has(module) else _module_at(tree, joined(module, name))


LANGUAGES = [
    Language(
        name="python",
        family="python",
        extensions=(".py", ".pyi", ".pyw"),
        interpreters=("python", "pypy"),
        syntax=Syntax("python", ("python/definitions.scm", "python/expressions.scm")),
        repairs=REPAIRS,
        supports="packages, namespace packages, src layouts, star imports, stubs; annotations,"
        " generics, properties, inferred returns, `isinstance` and `match`",
        limits="parameters with no annotation, `getattr`, descriptors and metaclasses, what a"
        " decorator returns; a value that a key picks counts as a union once it is in a field",
        prelude="python/prelude.pyi",
        comments=("#",),
        manifests=r"pyproject\.toml|setup\.cfg",
        locate=_locate,
        submodule=_submodule,
        package_of=lambda specifier: specifier.partition(".")[0],
        policy=Policy(
            explicit_receiver=True,
            runs_in_order=True,
            assignment_declares=True,
            assignment_reaches_out=False,
            assignment_narrows=True,
            types_are_values=True,
            is_private=lambda name: name.startswith("_") and not name.endswith("__"),
            imports_run=True,
            implied_type_parameters=True,
            inherits_constructors=True,
            infers_returns=True,
            root_type="object",
            sequence="list",
            generator="Iterator",
            type_operators={
                **dict.fromkeys(("Optional", "Union"), "either"),
                **dict.fromkeys(("Annotated", "ClassVar", "Final", "InitVar", "Required"), "first"),
                **dict.fromkeys(("Any", "TypeAlias"), "unknown"),
                **dict.fromkeys(("Tuple", "tuple"), "tuple"),
                **dict.fromkeys(("Type", "type"), "class"),
                "Callable": "function",
                "Self": "self",
            },
            operators={
                "element": (("__iter__", "__next__"), ("__aiter__", "__anext__"), ("__getitem__",)),
                "index": (("__getitem__",),),
                # A generator under `@contextmanager` gives what it yields.
                "enter": (("__enter__",), ("__aenter__",), ("__next__",), ("__anext__",)),
                "await": (("__awaited__",),),
                "divide": (("__truediv__",),),
                "pair": (("items", "@element"),),
                "sent": (("__sent__",),),
                "call": (("__call__",),),
            },
            transparent=frozenset({"await", "divide"}),
        ),
    )
]
