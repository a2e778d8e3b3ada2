"""Which folder a package's name means: what npm, Yarn or pnpm would install for an importer."""

import re
from collections.abc import Iterator

from graphify.languages import globs
from graphify.languages.formats import Table, load, strings, table
from graphify.languages.javascript.semver import satisfies
from graphify.languages.paths import folder_of, folders_from, joined
from graphify.model.language import Manifest, Tree


def _npmrc_settings(text: str) -> str:
    """The one setting that lookup reads. The rest may be a registry's credentials."""
    return "\n".join(re.findall(r"(?m)^link-workspace-packages.*", text))


MANIFESTS = (
    Manifest(r"package\.json|pnpm-workspace\.yaml|lerna\.json"),
    Manifest(r"\.npmrc", keep=_npmrc_settings),
)

# Node's modules that can be imported without `node:` before them.
_BUILTINS = frozenset(
    """assert assert/strict async_hooks buffer child_process cluster console constants crypto dgram
    diagnostics_channel dns dns/promises domain events fs fs/promises http http2 https inspector
    inspector/promises module net os path path/posix path/win32 perf_hooks process punycode
    querystring readline readline/promises repl stream stream/consumers stream/promises stream/web
    string_decoder sys timers timers/promises tls trace_events tty url util util/types v8 vm wasi
    worker_threads zlib""".split()
)
_SECTIONS = ("optionalDependencies", "dependencies", "devDependencies")
_PNPM = "pnpm-workspace.yaml"
_FOLDER = r"(?:file:|link:|portal:|workspace:(?=\.)|(?=\.\.?(?:/|$)))(.*)"
_ALIAS = r"workspace:(@?[^@]+)@"


def package_of(specifier: str) -> str:
    parts = specifier.removeprefix("node:").split("/")
    return "/".join(parts[: 2 if parts[0].startswith("@") else 1])


def is_builtin(specifier: str) -> bool:
    return specifier in _BUILTINS or specifier.startswith(("node:", "bun:"))


def package_json(tree: Tree, home: str) -> Table:
    return load(tree, joined(home, "package.json"))


def homes(tree: Tree, folder: str) -> list[str]:
    """The folders with a package.json, from this one upwards. A package's "home" is one."""
    return [each for each in folders_from(folder) if tree.manifest(joined(each, "package.json"))]


def dependency(tree: Tree, folder: str, name: str) -> tuple[str, str] | None:
    """The nearest package that depends on a name, and what it asks for."""
    for home in tree.cached(homes, folder):
        for section in (*_SECTIONS, "peerDependencies"):
            if isinstance(wanted := table(package_json(tree, home), section).get(name), str):
                is_supplied = section not in _SECTIONS and tree.cached(_members, home, name)
                return home, "workspace:*" if is_supplied else wanted
    return None


def folder_of_package(tree: Tree, importer: str, name: str) -> str | None:
    """None for a package that comes from outside the repository."""
    home = next(iter(tree.cached(homes, importer)), "")
    own, declared = package_json(tree, home), dependency(tree, importer, name)
    if own.get("name") == name and ("exports" in own or not declared or declared[0] != home):
        return home
    if declared is None:
        return _undeclared(tree, importer, name)
    home, wanted = declared
    root = next(_workspaces_of(tree, home), None)
    if root is not None:
        home, wanted = _overridden(tree, root, name) or (home, _cataloged(tree, root, name, wanted))
    if path := re.match(_FOLDER, wanted):
        linked = joined(home, path[1])
        return linked if tree.has_folder(linked) or package_json(tree, linked) else None
    if wanted.startswith("workspace:"):
        alias = re.match(_ALIAS, wanted)
        return _undeclared(tree, home, alias[1] if alias else name)
    if root is None or not _links_ranges(tree, root, wanted):
        return None
    if alias := re.fullmatch(rf"npm:(?:{re.escape(name)}(?:@|$))?(.*)", wanted):
        wanted = alias[1]  # another package's name is a range that nothing satisfies
    for member in tree.cached(_members, root, name):
        if satisfies(str(package_json(tree, member).get("version")), wanted):
            return member
    return None


def _undeclared(tree: Tree, importer: str, name: str) -> str | None:
    """A workspace's member. With no workspace in sight, the only package of the name."""
    if any(tree.cached(_globs, each) for each in folders_from(importer)):
        found = tree.cached(_members, importer, name)
    else:
        found = tree.cached(_packages).get(name, [])
    return found[0] if len(found) == 1 else None


def _members(tree: Tree, folder: str, name: str) -> list[str]:
    """The packages of a name in the nearest workspace around a folder that has any."""
    for root in folders_from(folder):
        if tree.cached(_globs, root):
            named = tree.cached(_packages).get(name, [])
            if members := [each for each in named if _is_member(tree, root, each)]:
                return members
    return []


def _workspaces_of(tree: Tree, home: str) -> Iterator[str]:
    roots = (each for each in folders_from(home) if tree.cached(_globs, each))
    return (root for root in roots if _is_member(tree, root, home))


def _is_member(tree: Tree, root: str, home: str) -> bool:
    if home == root or not home.startswith(root and root + "/"):
        return home == root
    path, listed = home[len(root) :].lstrip("/"), tree.cached(_globs, root)
    matching = [each for each in listed if globs.matches(joined(each.removeprefix("!")), path)]
    if not matching or "node_modules" in path.split("/"):
        return False
    # In npm a later glob brings back what an earlier one left out. In pnpm none does.
    deciding = matching if _is_pnpm(tree, root) else matching[-1:]
    return not any(each.startswith("!") for each in deciding)


def _globs(tree: Tree, root: str) -> list[str]:
    """The globs that list the members of the workspace at a folder, if there is one."""
    if _is_pnpm(tree, root):
        return strings(load(tree, joined(root, _PNPM)).get("packages")) or ["."]
    listed = package_json(tree, root).get("workspaces")
    if found := strings(table(listed).get("packages", listed)):
        return found
    lerna = load(tree, joined(root, "lerna.json"))
    return strings(lerna.get("packages", "packages/*")) if lerna else []


def _is_pnpm(tree: Tree, root: str) -> bool:
    return tree.manifest(joined(root, _PNPM)) is not None


def _links_ranges(tree: Tree, root: str, wanted: str) -> bool:
    """Since version 9, pnpm takes `"a": "^1"` from the registry unless it is told otherwise."""
    if not _is_pnpm(tree, root):
        return True
    settings = tree.manifest(joined(root, ".npmrc")) or ""
    written: list[str] = re.findall(r"(?m)^link-workspace-packages *+= *+(\w+)", settings)
    written += strings(load(tree, joined(root, _PNPM)).get("linkWorkspacePackages"))
    if written:
        return written[-1] != "false"
    manager = str(package_json(tree, root).get("packageManager", ""))
    return re.match(r"pnpm@[1-8]\.", manager) is not None or (wanted == "*" and not manager)


def _overridden(tree: Tree, root: str, name: str) -> tuple[str, str] | None:
    """The workspace's root, and what it asks for in place of a dependency, if anything."""
    manifest, pnpm = package_json(tree, root), load(tree, joined(root, _PNPM))
    for overrides in (
        table(pnpm, "overrides"),
        table(manifest, "pnpm", "overrides"),
        table(manifest, "overrides"),
        table(manifest, "resolutions"),
    ):
        if isinstance(wanted := overrides.get(name), str) and not wanted.startswith("$"):
            return root, _cataloged(tree, root, name, wanted)
    return None


def _cataloged(tree: Tree, root: str, name: str, wanted: str) -> str:
    """pnpm: `"react": "catalog:"` takes its version from pnpm-workspace.yaml."""
    if not wanted.startswith("catalog:"):
        return wanted
    pnpm, catalog = load(tree, joined(root, _PNPM)), wanted.removeprefix("catalog:")
    entries = table(pnpm, "catalogs", catalog or "default") or table(pnpm, "catalog")
    return next(iter(strings(entries.get(name))), wanted)


def _packages(tree: Tree) -> dict[str, list[str]]:
    """The folders of the repository's own packages, by name."""
    found: dict[str, list[str]] = {}
    for path in tree.named("package.json"):
        for name in strings(load(tree, path).get("name")):
            found.setdefault(name, []).append(folder_of(path))
    return found
