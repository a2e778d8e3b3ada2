"""Say what a repository is made of: its packages, and the ways in to it."""

import posixpath
from collections import Counter
from collections.abc import Iterable

from graphify.analyse.manifests import Declared, declared_in
from graphify.analyse.paths import (
    folder_of,
    folders_above,
    gathers,
    is_index,
    is_side_code,
    name_of,
    stem_of,
)
from graphify.analyse.usage import Usage
from graphify.model.analysis import EntryPoint, Package
from graphify.model.graph import Snapshot

_POPULAR = 12  # files outside a package that import it
_BUILD_FOLDERS = frozenset({"dist", "lib", "build", "out", "esm", "cjs", "es", "types"})


def describe_project(snapshot: Snapshot, usage: Usage) -> tuple[list[Package], list[EntryPoint]]:
    """The packages, largest first; and declared scripts, then the public API, then mains."""
    declared = _own_manifests(snapshot, usage)
    packages = {found.name: path for path, found in reversed(declared.items()) if found.name}
    modules = _modules(usage)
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
    for path in exported or _headers(usage) + _facades(usage) or _namesakes(usage, at_root):
        entries.setdefault(path, EntryPoint("api", "", path))
    mains = [path for path, file in usage.files.items() if file.is_entry]
    # A program that uses nothing else here is a chore, such as a build script.
    users = {user for user, _ in usage.ties}
    for path in sorted(mains, key=lambda p: (is_side_code(p), p not in users, p.count("/"))):
        entries.setdefault(path, EntryPoint("main", "", path))
    return (
        [
            Package(name, path)
            for path, (name, *_) in declared.items()
            if packages.get(name) == path
        ],
        list(entries.values()),
    )


def _own_manifests(snapshot: Snapshot, usage: Usage) -> dict[str, Declared]:
    """Those with the project's own code under them, the most first."""
    sizes: Counter[str] = Counter()
    for folder, count in Counter(map(folder_of, usage.files)).items():
        for above in (folder, *folders_above(folder)):
            sizes[above] += count
    paths = [p for p in snapshot.manifests if sizes[folder_of(p)] and not is_side_code(p)]
    paths.sort(key=lambda path: -sizes[folder_of(path)])
    return {path: declared_in(path, snapshot.manifests[path]) for path in paths}


def _modules(usage: Usage) -> dict[str, str]:
    """Each file by the names that a manifest may give it: without its extension, or its folder."""
    modules = {folder_of(path).rstrip("/"): path for path in usage.files if is_index(path)}
    return modules | {_without_extension(path): path for path in usage.files}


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


def _facades(usage: Usage) -> list[str]:
    """Files that stand for a folder and gather its names: the outermost, then the widely used."""
    gathered: Counter[str] = Counter()
    users: Counter[str] = Counter()
    for user, used in usage.ties:
        if gathers(user, used):
            gathered[user] += 1
        if not user.startswith(folder_of(used)):
            users[used] += 1
    packages = {folder_of(path) for path in usage.files if is_index(path)}
    facades = []
    for path, count in gathered.items():
        is_outermost = packages.isdisjoint(folders_above(folder_of(path)))
        is_popular = users[path] >= _POPULAR and len(usage.symbols_in[path]) < count
        if (is_outermost or is_popular) and not is_side_code(path):
            facades.append((not is_outermost, -users[path], path))
    return [path for *_, path in sorted(facades)]


def _headers(usage: Usage) -> list[str]:
    """What is directly in a top-level `include` folder, the largest first."""
    tops: Counter[str] = Counter()
    for path, size in usage.sizes.items():
        if path.startswith("include/"):
            name, slash, _ = path.removeprefix("include/").partition("/")
            tops[f"include/{name}{slash}"] += size
    return [path for path, _ in tops.most_common()]


def _namesakes(usage: Usage, packages: Iterable[str]) -> list[str]:
    """For each package, the highest file that bears its name."""
    highest: dict[str, str] = {}
    for path in sorted(usage.files, key=lambda path: path.count("/")):
        if not usage.files[path].is_entry and not is_side_code(path):
            highest.setdefault(stem_of(path).lower(), path)
    names = [name_of(name).lower() for name in packages]
    return [highest[name] for name in names if name in highest]
