"""Which file a template's name means."""

from graphify.languages.paths import folder_of, joined, nearest
from graphify.model.language import InFile, Location, Request, Tree

_ROOTS = frozenset({"jinja2", "templates"})


def _usual_names(path: str) -> list[str]:
    """From each folder that loaders look in by default. If it is in none, any may be the one."""
    parts = path.split("/")
    starts = [at + 1 for at, part in enumerate(parts[:-1]) if part in _ROOTS]
    return ["/".join(parts[at:]) for at in ([*starts, 0] if starts else range(len(parts)))]


def templates_named(name: str, asker: str, tree: Tree) -> tuple[list[str], bool]:
    """The nearest, and whether a loader would find them with no folder of its own being set."""
    if name.startswith(("./", "../")):
        path = joined(folder_of(asker), name)
        return [path] if tree.has(path) else [], True
    name = name.lstrip("/")
    # A template that extends its own name overrides a library's.
    paths = [x for x in tree.named(name.rpartition("/")[2]) if x != asker and tree.has(x)]
    paths = [x for x in paths if f"/{x}".endswith(f"/{name}") and not x.endswith(".py")]
    usual = [each for each in paths if name in _usual_names(each)]
    return nearest(usual or paths, asker), bool(usual)


def locate(request: Request, tree: Tree) -> Location:
    paths, is_usual = templates_named(request.specifier, request.importer, tree)
    if len(paths) != 1:
        return None
    root = paths[0].removesuffix(request.specifier)
    return InFile(paths[0]) if is_usual or request.importer.startswith(root) else None
