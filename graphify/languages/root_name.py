"""Infer the package name of the repository's root folder, where no manifest gives it.

Python: if `import shop.cart` and `import shop.orders` match cart.py and orders.py in the root, then
the root is `shop`. Go and Lua do the same.

The root folder's own name is no evidence: a work tree or a CI checkout may be called anything.
A library can have a module or two in common with the tree, but then its other imports miss.
"""

from collections import Counter
from collections.abc import Callable, Iterable

from graphify.model.language import Tree

Path = tuple[str, ...]

_MOST_FILES = 100
_DEEPEST = 12
_HITS_PER_MISS = 4  # a generated or compiled module is not in the tree


def imports_near_root(tree: Tree, language: str) -> list[tuple[str, str, str]]:
    """The importer, specifier and imported name of each import in the topmost files."""
    paths = sorted(tree.below("", language), key=lambda path: path.count("/"))[:_MOST_FILES]
    return [(path, *each) for path in paths for each in tree.imports(path)]


def tails(path: Path) -> list[Path]:
    """What may follow the root's name. If none is in the tree, the name need not be worked out."""
    return [path[length:] for length in range(1, min(len(path), _DEEPEST + 1))]


def root_name(
    imports: Iterable[tuple[str, Path, str]],
    target: Callable[[str, Path, str], str | None],
    *,
    root_file: str | None = None,
) -> Path:
    """The prefix after which imports lead into the tree, or () if none stands out.

    `target` gives the module that the rest of an import would mean. It takes two different modules
    to tell, or one that the root's own file imports, as `__init__.py` is. A root with no such file
    is no package if its modules are imported by their bare names.
    """
    targets: dict[Path, set[str]] = {}
    balance: Counter[Path] = Counter()
    vouched, wrapped = set(), set()  # prefixes that the root's file uses; those of a library
    for importer, path, name in imports:
        if root_file is None and target(importer, path, name) not in (None, importer):
            return ()
        for length in range(1, min(len(path), _DEEPEST) + 1):
            prefix, rest = path[:length], path[length:]
            if not rest and not name:
                continue
            if (found := target(importer, rest, name)) is None:
                balance[prefix] -= _HITS_PER_MISS
                continue
            balance[prefix] += 1
            targets.setdefault(prefix, set()).add(found)
            if found == importer:  # a file never imports itself, but the library that it wraps
                wrapped.add(prefix)
            elif importer == root_file:
                vouched.add(prefix)
    likely = sorted(
        (len(found), prefix)
        for prefix, found in targets.items()
        if balance[prefix] >= 0 and prefix not in wrapped and (len(found) > 1 or prefix in vouched)
    )
    is_tie = len(likely) > 1 and likely[-1][0] == likely[-2][0]
    return likely[-1][1] if likely and not is_tie else ()
