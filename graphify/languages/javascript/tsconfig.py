"""The tsconfig or jsconfig that includes a file, and its settings after `extends`."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from graphify.languages import globs
from graphify.languages.formats import Table, load, strings, table
from graphify.languages.javascript.exports import mapped, subpaths
from graphify.languages.javascript.packages import folder_of_package, package_json, package_of
from graphify.languages.paths import folder_of, folders_above, folders_from, joined
from graphify.model.language import Manifest, Tree

JAVASCRIPT = (".js", ".jsx", ".mjs", ".cjs")
_STANDARD = ("tsconfig.json", "jsconfig.json")
_VARIANT = r"[jt]sconfig[.-].+\.json"
_CONFIG_DIR = "${configDir}"

_Settings = dict[str, tuple[object, str]]  # each with the folder of the file that sets it


def _if_configuration(text: str) -> str | None:
    return text if '"compilerOptions"' in text or '"extends"' in text else None


MANIFESTS = (
    Manifest(r"(?:base|[jt]sconfig.*|.*\.tsconfig)\.json"),
    # A tsconfig may extend a JSON file of any name.
    Manifest(r".*\.json", keep=_if_configuration, is_incidental=True),
)


class Config(NamedTuple):
    """Its paths start at the repository's root."""

    files: frozenset[str] = frozenset()
    include: tuple[str, ...] = ()
    exclude: tuple[str, ...] = ()
    allows_js: bool = False
    base_url: str | None = None
    paths: Table = {}  # noqa: RUF012
    root_dir: str | None = None
    root_dirs: tuple[str, ...] = ()
    out_dirs: tuple[str, ...] = ()
    resolution: str = ""  # `moduleResolution`, or the `module` that implies it
    conditions: tuple[str, ...] = ()
    suffixes: tuple[str, ...] = ()


def config(tree: Tree, path: str) -> Config:
    return tree.cached(_config, path) if path else Config()


def including(tree: Tree, file: str) -> str:
    """The path of the nearest configuration whose project has a file, or ""."""
    for folder in folders_above(file):
        for path in tree.cached(_standard, folder):
            if found := _in_solution(tree, path, file):
                return found
        for path in tree.cached(_variants).get(folder, ()):
            # One that lists no files, as tsconfig.base.json does, is only there to be extended.
            if {"files", "include"} & load(tree, path).keys() and _includes(tree, path, file):
                return path
    return ""


def nearby(tree: Tree, folder: str) -> list[str]:
    """The configurations that a file which none includes is probably run with."""
    for each in folders_from(folder):
        if found := tree.cached(_standard, each):
            return [*found, *(p for p in _references(tree, found[0]) if folder_of(p) == each)]
        if tree.manifest(base := joined(each, "tsconfig.base.json")):
            return [base]
    return []


def aliased(settings: Config, specifier: str) -> list[str]:
    paths = [joined(each) for each in mapped(settings.paths, specifier)]
    return paths if settings.base_url is None else [*paths, joined(settings.base_url, specifier)]


def sources_of(tree: Tree, built: str) -> Iterator[str]:
    """Where a file under some project's `outDir` is compiled from, but for its extension."""
    for folder in folders_above(built):
        for out, roots in tree.cached(_builds, folder):
            if (built + "/").startswith(out + "/"):
                yield from (joined(root, built[len(out) + 1 :]) for root in roots)


def _builds(tree: Tree, folder: str) -> list[tuple[str, list[str]]]:
    """Each output folder, deepest first, with the folders that it may mirror."""
    found = []
    for path in (*tree.cached(_standard, folder), *tree.cached(_variants).get(folder, ())):
        settings = config(tree, path)
        if settings.root_dir is not None:
            roots = [settings.root_dir]
        else:  # it mirrors the folder that holds all of its input
            inputs = [*(each.partition("*")[0] for each in settings.include), *settings.files]
            holders = [{*folders_above(each)} for each in inputs]
            common = max(set.intersection(*holders) if holders else (), key=len, default=folder)
            roots = list(dict.fromkeys([common, folder]))
        found += [(out, roots) for out in settings.out_dirs]
    return sorted(found, key=lambda each: -len(each[0]))


def _standard(tree: Tree, folder: str) -> list[str]:
    return [path for name in _STANDARD if tree.manifest(path := joined(folder, name)) is not None]


def _variants(tree: Tree) -> dict[str, list[str]]:
    """Files such as tsconfig.test.json, by folder."""
    found: dict[str, list[str]] = {}
    for path in tree.named("*.json"):
        if re.fullmatch(_VARIANT, path.rpartition("/")[2]):
            found.setdefault(folder_of(path), []).append(path)
    return found


def _in_solution(tree: Tree, path: str, file: str) -> str:
    """The tsconfig that has a file: one of this one's `references`, or else this one, or ""."""
    is_own = _includes(tree, path, file)
    for each in tree.cached(_referenced, path, is_own):
        if _includes(tree, each, file):
            return each
    return path if is_own else ""


def _referenced(tree: Tree, path: str, only_beside: bool) -> list[str]:
    paths, seen = [path], {path}
    for each in paths:
        for other in _references(tree, each):
            if other not in seen and not (only_beside and folder_of(other) != folder_of(path)):
                seen.add(other)
                paths.append(other)
    return paths[1:]


def _references(tree: Tree, path: str) -> list[str]:
    listed = load(tree, path).get("references")
    names = strings([table(each).get("path") for each in listed] if type(listed) is list else [])
    paths = (joined(folder_of(path), name) for name in names)
    paths = (each if each.endswith(".json") else joined(each, _STANDARD[0]) for each in paths)
    return [each for each in paths if tree.manifest(each) is not None]


def _includes(tree: Tree, path: str, file: str) -> bool:
    settings = config(tree, path)
    if file in settings.files:
        return True
    return (
        (settings.allows_js or not file.endswith(JAVASCRIPT))
        and any(globs.matches(each, file) for each in settings.include)
        and not any(globs.matches(joined(each, "**"), file) for each in settings.exclude)
    )


def _config(tree: Tree, path: str) -> Config:
    settings, own = tree.cached(_settings, path) or {}, folder_of(path)

    def value(key: str) -> object:
        return settings[key][0] if key in settings else None

    def placed(written: str, base: str) -> str:
        if written.startswith(_CONFIG_DIR):
            return joined(own, "." + written.removeprefix(_CONFIG_DIR))
        return joined(base, written)

    def paths(key: str) -> tuple[str, ...]:
        return tuple(placed(each, settings[key][1]) for each in strings(value(key)))

    base_url = next(iter(paths("baseUrl")), None)
    base = settings.get("paths", (None, own))[1] if base_url is None else base_url
    outputs = paths("outDir") + paths("declarationDir")
    include = paths("include") if settings.keys() & {"include", "files"} else (joined(own, "**"),)
    allows_js = value("allowJs") if "allowJs" in settings else value("checkJs")
    return Config(
        files=frozenset(paths("files")),
        include=tuple(map(_as_glob, include)),
        exclude=paths("exclude") if "exclude" in settings else outputs,
        allows_js=bool(allows_js) or path.rpartition("/")[2].startswith("jsconfig"),
        base_url=base_url,
        paths={
            key: [placed(each, base) or "." for each in strings(targets)]
            for key, targets in table(value("paths")).items()
        },
        root_dir=next(iter(paths("rootDir")), None),
        root_dirs=paths("rootDirs"),
        out_dirs=outputs,
        resolution=str(value("moduleResolution") or value("module") or "").lower(),
        conditions=tuple(strings(value("customConditions"))),
        suffixes=tuple(strings(value("moduleSuffixes"))),
    )


def _as_glob(path: str) -> str:
    """An entry of `include` whose last name has no wildcard or extension is a folder."""
    return path if re.search(r"[*?]|.\.", path.rpartition("/")[2]) else joined(path, "**")


def _settings(tree: Tree, path: str) -> _Settings:
    written, folder = load(tree, path), folder_of(path)
    settings: _Settings = {}
    for name in strings(written.get("extends")):
        if base := next(filter(tree.manifest, _extended(tree, folder, name)), None):
            settings |= tree.cached(_settings, base) or {}
    own: Table = {key: written[key] for key in ("files", "include", "exclude") if key in written}
    own |= table(written, "compilerOptions")
    settings |= {key: (value, folder) for key, value in own.items()}
    return {key: each for key, each in settings.items() if each[0] is not None}


def _extended(tree: Tree, folder: str, name: str) -> Iterator[str]:
    names = [name]
    if not name.startswith("."):
        home = folder_of_package(tree, folder, package_of(name))
        if home is None:
            return
        folder, subpath = home, "." + name.removeprefix(package_of(name))
        manifest = package_json(tree, home)
        exported = subpaths(manifest.get("exports"))
        names = mapped(exported, subpath, ("types", "require", "node", "default"), longest_key=True)
        names += [*(strings(manifest.get("tsconfig")) if subpath == "." else ()), subpath]
    for path in (joined(folder, each) for each in names):
        yield from (path, path + ".json", joined(path, _STANDARD[0]))
