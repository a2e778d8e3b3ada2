"""Which folder a Dart package's name means: what pub would pick for an importer."""

from graphify.languages import globs
from graphify.languages.formats import load, strings, table, yaml_field
from graphify.languages.paths import folder_of, folders_above, folders_from, joined, nearest
from graphify.model.language import Manifest, Tree

MANIFESTS = (Manifest(r"(?:pubspec|pubspec_overrides|melos)\.yaml"),)
_PUBSPEC = "pubspec.yaml"


def folder_of_package(tree: Tree, importer: str, name: str) -> str | None:
    """None for a package that comes from outside the repository."""
    homes = [each for each in folders_from(importer) if tree.manifest(joined(each, _PUBSPEC))]
    named = tree.cached(_packages).get(name, [])
    if homes:
        home = homes[0]
        if home in named:
            return home
        root = _workspace(tree, home)
        members = [each for each in named if root is not None and _workspace(tree, each) == root]
        if members:
            return members[0]
        if declared := _dependency(tree, home, home if root is None else root, name):
            path = table(declared[1]).get("path")
            folder = joined(declared[0], path) if isinstance(path, str) else None
            return folder if folder is not None and tree.has_folder(joined(folder, "lib")) else None
    if named:
        return folder_of(nearest([joined(each, _PUBSPEC) for each in named], importer)[0])
    # With no pubspec in sight, a package is usually in a folder of its name.
    above = (each for each in folders_from(importer) if each.rpartition("/")[2] == name)
    return next((each for each in above if tree.has_folder(joined(each, "lib"))), None)


def _dependency(tree: Tree, home: str, root: str, name: str) -> tuple[str, object] | None:
    """The folder of the pubspec that decides a dependency, overrides first, and its entry."""
    overrides = [
        (folder, file, "dependency_overrides")
        for folder in (home, root)
        for file in ("pubspec_overrides.yaml", _PUBSPEC)
    ]
    own = [(home, _PUBSPEC, section) for section in ("dependencies", "dev_dependencies")]
    for folder, file, section in overrides + own:
        if name in (listed := table(load(tree, joined(folder, file)), section)):
            return folder, listed[name]
    return None


def _workspace(tree: Tree, home: str) -> str | None:
    """The outermost pub or Melos workspace that a package is in."""
    for root in folders_above(home):
        listed = strings(load(tree, joined(root, _PUBSPEC)).get("workspace"))
        listed += strings(load(tree, joined(root, "melos.yaml")).get("packages"))
        if any(globs.matches(joined(root, each), home) for each in listed):
            outer = _workspace(tree, root)
            return root if outer is None else outer
    return home if "workspace" in load(tree, joined(home, _PUBSPEC)) else None


def _packages(tree: Tree) -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    for path in tree.named(_PUBSPEC):
        if name := yaml_field(tree.manifest(path) or "", "name"):
            found.setdefault(name, []).append(folder_of(path))
    return found
