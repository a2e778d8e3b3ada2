"""Where a Nuxt project is, and the aliases that Nuxt gives it."""

from graphify.languages.javascript.packages import dependency
from graphify.languages.paths import folders_from, joined
from graphify.model.language import Tree

CONFIGS = tuple(f"nuxt.config.{extension}" for extension in ("ts", "js", "mjs", "mts", "cjs"))
_IN_ROOT = {"~~": "", "@@": "", "#shared": "shared", "#server": "server"}


def config_in(tree: Tree, folder: str) -> str:
    return next(filter(tree.has, [joined(folder, name) for name in CONFIGS]), "")


def root_of(tree: Tree, folder: str) -> str | None:
    """The nearest project or layer. A package inside one is no part of it."""
    for each in folders_from(folder):
        if config_in(tree, each):
            return each
        if tree.manifest(joined(each, "package.json")):
            wanted = dependency(tree, each, "nuxt")
            return each if wanted and wanted[0] == each else None
    return None


def aliased(tree: Tree, folder: str, alias: str, rest: str) -> list[str]:
    """The paths that `ALIAS/REST` may mean in a folder, best first."""
    is_nuxts = alias in _IN_ROOT or alias in ("~", "@")
    root = tree.cached(root_of, folder) if is_nuxts else None
    if root is None:
        return []
    if alias in _IN_ROOT:
        return [joined(root, _IN_ROOT[alias], rest)]
    # `~` is `srcDir`: the root, `app`, or else one of the folders around the importer.
    around = [each for each in folders_from(folder) if len(each) > len(root)]
    return [joined(each, rest) for each in (root, joined(root, "app"), *reversed(around))]
