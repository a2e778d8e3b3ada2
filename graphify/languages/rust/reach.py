"""Which other files' macros a name means: `log` by textual scope, and `shop::log` by its path.

The order of `mod` declarations is not followed, so two macros of one name in scope stay rivals.
"""

from collections.abc import Collection

from graphify.languages.rust.definitions import OWN_MODULE
from graphify.languages.rust.modules import crate_root, crates_seen_by, parent_file
from graphify.model.language import Tree
from graphify.model.macros import Library, Lookup


def reach(path: str, library: Library) -> Lookup:
    tree = library.tree
    tree.cached(_read_all, library)
    root, crates = tree.cached(crate_root, path), crates_seen_by(tree, path)
    around = _ancestors(tree, path)

    def exported(name: bytes, crate: str) -> set[bytes]:
        return {
            macro.text.replace(b"$ crate ", crate.encode() + b" ")
            for holder, macro in library.definitions(name)
            if macro.is_exported and tree.cached(crate_root, holder) == crates.get(crate)
        }

    def lookup(written: bytes) -> tuple[bytes, ...]:
        qualifier, _, name = written.rpartition(b"::")
        first = qualifier.decode(errors="replace")
        own = [
            each for each in library.definitions(name) if tree.cached(crate_root, each[0]) == root
        ]
        if not first:
            found = {m.text for p, m in own if p != path and _scope_of(p, library) in around}
            for crate in () if found else library.outline(root).macro_uses:
                found |= exported(name, crate)
            found = found or {m.text for _, m in own if m.is_exported and path == root}
        elif first in ("crate", "self", "super") or first in library.outline(path).links:
            found = {macro.text for _, macro in own if macro.is_exported or macro.is_imported}
        else:
            found = exported(name, first)
        return tuple(sorted(found))

    return lookup


def _read_all(tree: Tree, library: Library) -> None:
    for path in library.paths:
        library.outline(path)


def _ancestors(tree: Tree, path: str) -> list[str]:
    """A file, and those of the modules around it."""
    found = [path]
    while (parent := parent_file(tree, found[-1])) and parent not in found:
        found.append(parent)
    return found


def _scope_of(path: str, library: Library) -> str:
    """The outermost file that a file's macros rise to, by `#[macro_use]`."""
    for parent in _ancestors(library.tree, path)[1:]:
        name = path.removesuffix("/mod.rs").removesuffix(".rs").rpartition("/")[2]
        is_marked = name in library.outline(parent).macro_uses
        if not is_marked and OWN_MODULE not in library.outline(path).macro_uses:
            break
        path = parent
    return path


def dependents(changed: Collection[str], library: Library) -> Collection[str]:
    """Outlines seldom change, and a module's place in its crate may hang on any of them."""
    return library.paths
