"""Say what a repository is made of: its packages, and its entry points."""

import posixpath
from collections import Counter
from collections.abc import Iterable, Mapping

from graphify.analyse.file_graph import FileGraph
from graphify.analyse.folders import sizes_by_place
from graphify.analyse.manifests import Declared, declared_in
from graphify.analyse.paths import (
    folder_of,
    folders_above,
    is_index,
    is_side_code,
    name_of,
    stem_of,
)
from graphify.model.analysis import EntryPoint, Package

_POPULAR = 12  # files outside a package that import it
_BUILD_FOLDERS = frozenset({"dist", "lib", "build", "out", "esm", "cjs", "es", "types"})


def describe_project(
    graph: FileGraph, manifests: Mapping[str, str]
) -> tuple[list[Package], list[EntryPoint]]:
    """The packages, largest first; and declared scripts, then the public API, then mains."""
    declared = _own_manifests(graph, manifests)
    packages = {found.name: path for path, found in reversed(declared.items()) if found.name}
    modules = _modules(graph)
    entries: dict[str, EntryPoint] = {}
    for manifest, found in declared.items():
        for command, target in found.scripts.items():
            if path := _locate(folder_of(manifest), target, modules):
                entries.setdefault(path, EntryPoint("script", command, path))
    exported = [
        path
        for manifest, found in declared.items()
        for target in found.exports
        if (path := _locate(folder_of(manifest), target, modules))
    ]
    at_root = [name for name, path in packages.items() if not folder_of(path)]
    for path in exported or _headers(graph) + _facades(graph) or _namesakes(graph, at_root):
        entries.setdefault(path, EntryPoint("api", "", path))
    mains = [path for path, node in graph.nodes(data=True) if node["file"].is_entry]
    # A program that uses nothing else here is likely a build script, so it comes later.
    mains.sort(key=lambda path: (is_side_code(path), not graph.out_degree(path), path.count("/")))
    for path in mains:
        entries.setdefault(path, EntryPoint("main", "", path))
    return (
        [
            Package(name, path)
            for path, (name, *_) in declared.items()
            if packages.get(name) == path
        ],
        list(entries.values()),
    )


def _own_manifests(graph: FileGraph, manifests: Mapping[str, str]) -> dict[str, Declared]:
    """Those with the project's own code under them, the most first."""
    files_under = sizes_by_place(graph, dict.fromkeys(graph, 1))
    paths = [p for p in manifests if files_under[folder_of(p)] and not is_side_code(p)]
    paths.sort(key=lambda path: -files_under[folder_of(path)])
    return {path: declared_in(path, manifests[path]) for path in paths}


def _modules(graph: FileGraph) -> dict[str, str]:
    """Each file by the names that a manifest may give it: without its extension, or its folder."""
    modules = {folder_of(path).rstrip("/"): path for path in graph if is_index(path)}
    return modules | {_without_extension(path): path for path in graph}


def _without_extension(path: str) -> str:
    return posixpath.splitext(path)[0].removesuffix(".d")


def _locate(folder: str, target: str, modules: dict[str, str]) -> str | None:
    """The source of a declared file, which may be named as it is after a build."""
    parts = _without_extension(posixpath.normpath(target)).split("/")
    while True:
        for start in (folder, folder + "src/"):
            if path := modules.get(start + "/".join(parts)):
                return path
        if len(parts) == 1 or parts.pop(0) not in _BUILD_FOLDERS:
            return None


def _facades(graph: FileGraph) -> list[str]:
    """Index files that re-export their folder's names: the outermost, then the widely used."""
    indexes = list(filter(is_index, graph))
    packages = set(map(folder_of, indexes))
    facades = []
    for path in indexes:
        folder = folder_of(path)
        exported = sum(used.startswith(folder) for used in graph.successors(path))
        users = sum(not user.startswith(folder) for user in graph.predecessors(path))
        is_outermost = packages.isdisjoint(folders_above(folder))
        is_popular = users >= _POPULAR and len(graph.nodes[path]["symbols"]) < exported
        if exported and (is_outermost or is_popular) and not is_side_code(path):
            facades.append((not is_outermost, -users, path))
    return [path for *_, path in sorted(facades)]


def _headers(graph: FileGraph) -> list[str]:
    """What is directly in a top-level `include` folder, the largest first."""
    tops: Counter[str] = Counter()
    for path, node in graph.nodes(data=True):
        if path.startswith("include/"):
            name, slash, _ = path.removeprefix("include/").partition("/")
            tops[f"include/{name}{slash}"] += node["size"]
    return [path for path, _ in tops.most_common()]


def _namesakes(graph: FileGraph, packages: Iterable[str]) -> list[str]:
    """For each package, the highest file that bears its name."""
    highest: dict[str, str] = {}
    for path in sorted(graph, key=lambda path: path.count("/")):
        if not graph.nodes[path]["file"].is_entry and not is_side_code(path):
            highest.setdefault(stem_of(path).lower(), path)
    names = [name_of(name).lower() for name in packages]
    return [highest[name] for name in names if name in highest]
