"""Which file a JavaScript or TypeScript import leads to."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from graphify.languages.formats import Table, strings, table
from graphify.languages.javascript import nuxt, packages, tsconfig
from graphify.languages.javascript.exports import mapped, subpaths
from graphify.languages.javascript.packages import dependency, homes, is_builtin, package_json
from graphify.languages.javascript.tsconfig import JAVASCRIPT
from graphify.languages.paths import folder_of, joined
from graphify.model.language import InFile, InVariants, Location, Manifest, Outside, Request, Tree

_BUNDLERS = tuple(
    f"{tool}.config.{extension}"
    for tool in ("svelte", "vite", "vue", "webpack")
    for extension in ("js", "ts", "mjs", "mts", "cjs")
)
MANIFESTS = (
    *packages.MANIFESTS,
    *tsconfig.MANIFESTS,
    Manifest("|".join(map(re.escape, _BUNDLERS))),
)

_TYPESCRIPT = (".ts", ".tsx", ".mts", ".cts")
_SUFFIXES = (*_TYPESCRIPT, *JAVASCRIPT, ".d.ts", ".vue", ".svelte")
_DECLARATIONS = (".d.ts", ".d.mts", ".d.cts")
_COMPILED = r"\.(?:d\.([cm]?)ts|([cm]?)jsx?)$"
_BUILD_FOLDER = r"^(?:dist|build|lib|out)/(?:(?:esm?|cjs|types|src)/)?"
_NEVER_SOURCE = ("dist/", "build/", "out/")
_PLATFORMS = (".ios", ".android", ".native", ".web", ".windows", ".macos", "")
# Aliases that frameworks set up themselves, as SvelteKit does `$lib`. No package has such a name.
_CONVENTIONS = {"$lib": "src/lib", "@": "src", "~": "src"}
_LONGEST_ALIASES = 4000
_ALIASES = r"\balias\s*:\s*(\{[^{}]*\}|\[[^\[\]]*\])"
_ALIAS = r"""['"]?([^\s'"{,:]+)['"]?\s*(?::|,\s*replacement\s*:)((?:[^,(){}]|\(.*?\))+)"""


class _Importer(NamedTuple):
    """What lookup needs of an importing file. As a cache key, its neighbours share it."""

    folder: str
    config: str  # the tsconfig that includes it, or ""
    is_script: bool  # JavaScript, not TypeScript
    is_commonjs: bool  # are its `import` statements compiled to `require`?
    suffixes: tuple[str, ...]  # tsconfig's `moduleSuffixes`
    is_react_native: bool


def locate(request: Request, tree: Tree) -> Location:
    written = request.specifier.partition("?")[0]
    if written.startswith("self:"):
        return InFile(request.importer)
    specifier, importer = _plain(written), tree.cached(_importer, request.importer)
    if specifier.startswith((".", "/")):
        return _relative(tree, importer, specifier) if specifier[0] == "." else None
    requires = written.startswith("require:") or (importer.is_commonjs and written == specifier)
    return tree.cached(_bare, importer, specifier, "require" if requires else "import")


def package_of(specifier: str) -> str:
    return packages.package_of(_plain(specifier))


def _plain(specifier: str) -> str:
    """Without the scheme by which the queries mark `require("x")` and `import("x")`."""
    return specifier.removeprefix("require:").removeprefix("import:")


def _importer(tree: Tree, path: str) -> _Importer:
    folder, config = folder_of(path), tsconfig.including(tree, path)
    settings, is_commonjs = tsconfig.config(tree, config), path.endswith(".cts")
    if path.endswith((".ts", ".tsx")) and re.fullmatch(r"node(1[68]|20|next)", settings.resolution):
        is_commonjs = package_json(tree, _home(tree, folder)).get("type") != "module"
    is_script, is_native = path.endswith(JAVASCRIPT), tree.cached(_is_react_native, folder)
    return _Importer(folder, config, is_script, is_commonjs, settings.suffixes, is_native)


def _is_react_native(tree: Tree, folder: str) -> bool:
    return any(dependency(tree, folder, name) for name in ("react-native", "expo"))


def _home(tree: Tree, folder: str) -> str:
    return next(iter(tree.cached(homes, folder)), "")


def _relative(tree: Tree, importer: _Importer, specifier: str) -> Location:
    path, slash = joined(importer.folder, specifier), "/" * specifier.endswith(("/", "."))
    if found := _first(tree, importer, [path + slash]):
        return found
    roots = tsconfig.config(tree, importer.config).root_dirs  # which are merged into one
    inside = [path[len(root) :] for root in roots if path.startswith(root and root + "/")]
    merged = [joined(root, "./" + min(inside, key=len)) for root in roots] if inside else []
    return _first(tree, importer, merged) or _source(tree, importer, path)


def _bare(tree: Tree, importer: _Importer, specifier: str, mode: str) -> Location:
    """A specifier that is no path: an alias, a `#subpath` import or a package."""
    if found := _by_configuration(tree, importer, specifier):
        return found
    home = _home(tree, importer.folder)
    if found := _first(tree, importer, mapped(tree.cached(_bundler_aliases, home), specifier)):
        return found
    head, _, rest = specifier.partition("/")
    if found := _first(tree, importer, nuxt.aliased(tree, importer.folder, head, rest)):
        return found
    if head in _CONVENTIONS:
        if f"{head}/*" in tsconfig.config(tree, importer.config).paths:
            return None
        return _first(tree, importer, [joined(home, _CONVENTIONS[head], rest), joined(home, rest)])
    conditions = _conditions(tree, importer, mode)
    if not specifier.startswith("#"):
        return _in_dependency(tree, importer, specifier, conditions)
    imports = table(package_json(tree, home), "imports")
    targets = mapped(imports, specifier, conditions, longest_key=True)
    if targets and not targets[0].startswith("."):
        return _in_dependency(tree, importer, targets[0], conditions)
    return _in_package(tree, importer, home, targets)


def _by_configuration(tree: Tree, importer: _Importer, specifier: str) -> Location:
    def by(config: str) -> Location:
        paths = tsconfig.aliased(tsconfig.config(tree, config), specifier)
        found = (_first(tree, importer, [p]) or _source(tree, importer, p) for p in paths)
        return next(filter(None, found), None)

    if (found := by(importer.config)) or is_builtin(specifier):
        return found
    # Tests are often left out of a project, and still run with its aliases.
    nearby = tree.cached(tsconfig.nearby, importer.folder)
    is_included = importer.config and (
        not nearby or len(folder_of(importer.config)) >= len(folder_of(nearby[0]))
    )
    if is_included or dependency(tree, importer.folder, package_of(specifier)):
        return None
    agreed = set(filter(None, map(by, nearby)))
    return agreed.pop() if len(agreed) == 1 else None


def _bundler_aliases(tree: Tree, home: str) -> Table:
    """The aliases that a bundler's configuration spells out, in the form of tsconfig's `paths`."""
    found: Table = {}
    for text in filter(None, (tree.manifest(joined(home, name)) for name in _BUNDLERS)):
        section = re.search(_ALIASES, text)
        entries = re.sub(r"\bfind\s*:", "", section[1][:_LONGEST_ALIASES]) if section else ""
        for key, value in re.findall(_ALIAS, entries):
            if parts := re.findall(r"""['"]([^'"]*)['"]""", value):
                name, path = key.removesuffix("/*"), joined(home or ".", *parts).removesuffix("/*")
                found |= {name: path, f"{name}/*": joined(path, "*")}
    return found


def _conditions(tree: Tree, importer: _Importer, mode: str) -> set[str]:
    settings = tsconfig.config(tree, importer.config)
    conditions = {"default", mode, *settings.conditions}
    if importer.is_react_native:
        conditions.add("react-native")
    elif settings.resolution not in ("bundler", "preserve"):
        conditions |= {"node", "module-sync"}
    return conditions if importer.is_script else conditions | {"types"}


def _in_dependency(
    tree: Tree, importer: _Importer, specifier: str, conditions: set[str]
) -> Location:
    if is_builtin(specifier):
        return Outside()
    name = package_of(specifier)
    home = tree.cached(packages.folder_of_package, importer.folder, name)
    if home is None:
        return Outside()
    manifest, subpath = package_json(tree, home), "." + specifier[len(name) :]
    targets = []
    if manifest.get("exports") is not None:
        targets = mapped(subpaths(manifest["exports"]), subpath, conditions, longest_key=True)
        if not targets:
            return None
        if found := _in_package(tree, importer, home, targets):
            return found
    fields = ("source", "main", "module", "types", "typings") if subpath == "." else ()
    targets = strings([manifest.get(field) for field in fields])
    targets.sort(key=lambda each: joined(each).startswith(_NEVER_SOURCE))
    return _in_package(tree, importer, home, [*targets, subpath, joined("src", subpath)])


def _in_package(tree: Tree, importer: _Importer, home: str, targets: list[str]) -> Location:
    """A manifest names built files. Their source is better, and a declaration is a last resort."""
    declaration = None
    for target in map(joined, targets):
        path, usual = joined(home, target), joined(home, re.sub(_BUILD_FOLDER, "src/", target))
        paths = [usual, path] if target.startswith(_NEVER_SOURCE) else [path, usual]
        found = _source(tree, importer, path) or _first(tree, importer, paths, is_built=True)
        if isinstance(found, InFile) and found.path.endswith(_DECLARATIONS):
            declaration = declaration or found
        elif found:
            return found
    return declaration


def _source(tree: Tree, importer: _Importer, built: str) -> Location:
    return _first(tree, importer, tsconfig.sources_of(tree, built), is_built=True)


def _first(
    tree: Tree, importer: _Importer, paths: Iterable[str], *, is_built: bool = False
) -> InFile | InVariants | None:
    for path in paths:
        if importer.is_react_native and not importer.suffixes:
            if variants := _for_platforms(tree, importer, path):
                return variants
        for platform in importer.suffixes or ("",):
            files = _files_for(tree, path, platform, importer.is_script, is_built)
            if file := next(filter(tree.has, files), None):
                return InFile(file)
    return None


def _for_platforms(tree: Tree, importer: _Importer, path: str) -> InVariants | None:
    """React Native: `./a` is a.ios.ts on one platform and a.android.ts on another."""
    found = {}
    for platform in () if path.endswith(_SUFFIXES) else _PLATFORMS:
        files = _files_for(tree, path, platform, importer.is_script, is_built=False)
        if (file := next(filter(tree.has, files), "")) and not file.endswith(_DECLARATIONS):
            found[platform] = file
    return InVariants(tuple(dict.fromkeys(found.values()))) if any(found) else None


def _files_for(
    tree: Tree, path: str, platform: str, is_script: bool, is_built: bool
) -> Iterator[str]:
    """The files that a path may mean, best first. `platform` is a suffix such as `.ios`."""
    suffixes = (*JAVASCRIPT, *_SUFFIXES) if is_script else _SUFFIXES
    if compiled := re.search(_COMPILED, path):
        # TypeScript names the file that it will compile to: a.mjs is a.mts, and never a.ts.
        stem, kind = path[: compiled.start()] + platform, compiled[1] or compiled[2] or ""
        sources = [f".{kind}ts"] if kind else [".ts", ".tsx"]
        scripts = [f".{kind}js"] if kind else [".js", ".jsx"]
        endings = [*sources, *([] if compiled[1] is not None else [compiled[0]]), *scripts]
        if is_script and compiled[1] is None:
            endings.insert(0, compiled[0])
        endings += [f".d.{kind}ts", *(suffixes if is_built else ())]  # a bundler may rename
        yield from (stem + ending for ending in endings)
    elif not path.endswith("/"):
        yield from [] if platform else [path]
        yield from (path + platform + suffix for suffix in suffixes)
    folder = joined(path.rstrip("/"))
    if tree.has_folder(folder):
        for main in strings(package_json(tree, folder).get("main")):
            yield from (joined(folder, main) + platform + suffix for suffix in ("", *suffixes))
        yield from (joined(folder, "index" + platform + suffix) for suffix in suffixes)
