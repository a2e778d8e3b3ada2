"""A file has the macros of all that it includes, directly or not, under any `#if`."""

from collections import defaultdict
from collections.abc import Collection

from graphify.languages.c.modules import locate
from graphify.model.language import InFile, Request, Tree
from graphify.model.macros import Library, Lookup


def reach(path: str, library: Library) -> Lookup:
    seen, pending = {path}, [path]
    while pending:
        included = library.tree.cached(_included, pending.pop(), library) - seen
        seen |= included
        pending += included
    seen.remove(path)
    return lambda name: tuple(
        sorted({macro.text for holder, macro in library.definitions(name) if holder in seen})
    )


def _included(tree: Tree, path: str, library: Library) -> frozenset[str]:
    found = (locate(Request(each, path, ()), tree) for each in library.outline(path).links)
    return frozenset(each.path for each in found if isinstance(each, InFile))


def dependents(changed: Collection[str], library: Library) -> set[str]:
    """Judged by the last segment of each path, as a new file may take over another's includers."""
    includers = defaultdict(list)
    for path in library.paths:
        for link in library.outline(path).links:
            includers[link.strip("<>").replace("\\", "/").rpartition("/")[2]].append(path)
    found, pending = set[str](), list(changed)
    while pending:
        more = includers.pop(pending.pop().rpartition("/")[2], [])
        found.update(more)
        pending += more
    return found
