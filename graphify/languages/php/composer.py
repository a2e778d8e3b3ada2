"""Composer's autoloader decides between files that define the same PHP name."""

from collections.abc import Iterator

from graphify.languages import globs
from graphify.languages.formats import Table, load, strings, table
from graphify.languages.paths import folders_above, joined
from graphify.model.language import Tree

_MANIFEST = "composer.json"


def _project_of(tree: Tree, path: str) -> str | None:
    """The folder of the nearest composer.json."""
    return next((f for f in folders_above(path) if tree.manifest(joined(f, _MANIFEST))), None)


def rank(tree: Tree, file: str, name: tuple[str, ...], origin: str) -> int:
    """Higher if a project nearer the origin autoloads the file for a lower-case name. Else 0."""
    projects = [each for each in folders_above(origin) if tree.manifest(joined(each, _MANIFEST))]
    home = _project_of(tree, file)
    for distance, project in enumerate(projects):
        is_required = home is not None and _requires(tree, project, home)
        for each in (project, home) if is_required and home is not None else (project,):
            if _loads(tree, each, file, name):
                return 2 * (len(projects) - distance) + (each == project)
    return 0


def _requires(tree: Tree, project: str, package: str) -> bool:
    """Is a package installed in a project, from a path repository or in its vendor folder?"""
    listed = load(tree, joined(project, _MANIFEST)).get("repositories")
    repositories = map(table, listed if isinstance(listed, list) else table(listed).values())
    urls = strings([each.get("url") for each in repositories if each.get("type") == "path"])
    return any(globs.matches(joined(project, url), package) for url in (*urls, "vendor/*/*"))


def _loads(tree: Tree, project: str, file: str, name: tuple[str, ...]) -> bool:
    manifest = load(tree, joined(project, _MANIFEST))
    for rules in table(manifest, "autoload"), table(manifest, "autoload-dev"):
        if any(joined(project, each).lower() == file.lower() for each in _by_name(rules, name)):
            return True
        listed, excluded = (
            any(globs.matches(joined(project, "./" + each, "**"), file) for each in paths)
            for paths in (
                strings(rules.get("classmap")) + strings(rules.get("files")),
                strings(rules.get("exclude-from-classmap")),
            )
        )
        if listed and not excluded:
            return True
    return False


def _by_name(rules: Table, name: tuple[str, ...]) -> Iterator[str]:
    written = "\\".join(name)
    for prefix, folders in table(rules, "psr-4").items():
        if written.startswith(prefix.lower()):
            yield from (joined(each, written[len(prefix) :] + ".php") for each in strings(folders))
    for prefix, folders in table(rules, "psr-0").items():
        if written.startswith(prefix.lower()):
            path = joined(*name[:-1], name[-1].replace("_", "/") + ".php")
            yield from (joined(each, path) for each in strings(folders))
