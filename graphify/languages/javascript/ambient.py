"""TypeScript's ambient globals: the names that a package's files use without an import."""

from collections.abc import Sequence

from graphify.languages.javascript.packages import homes
from graphify.languages.paths import folder_of, nearest
from graphify.model.facts import REGISTERED
from graphify.model.language import Tree

# These begin the keys under which a file exports them.
GLOBAL = REGISTERED + "global "  # `declare global { var VERSION: string }`
GLOBAL_IF_AMBIENT = REGISTERED + "script "  # in a file that is no module, and counts in a .d.ts


def visible(tree: Tree, declarers: Sequence[str], path: str) -> list[str]:
    """The nearest of those in the file's own package, or in a package around that."""
    around = {*homes(tree, folder_of(path)), ""}
    ours = [each for each in declarers if (*homes(tree, folder_of(each)), "")[0] in around]
    return nearest(ours, path) if ours else []
