"""Textual inclusion, as by C's `#include` or Julia's `include`: which files include which."""

from collections.abc import Sequence
from typing import Final

from graphify.model.facts import INCLUDE
from graphify.resolve.db.exports import is_shared
from graphify.resolve.db.views import File, Scope
from graphify.resolve.infer.context import Context
from graphify.resolve.infer.dialect import Entries
from graphify.resolve.types import values as v

MOST_FILES: Final = 64  # that are opened to settle one name
MOST_INCLUDERS: Final = 8  # of more, nothing says which one a file's names are meant for


def include_closure(cx: Context, file: File) -> frozenset[str]:
    """The file and all that it includes, directly or not."""
    return cx.memo.get(("closure", file), frozenset(), _file_closure, cx, file)


def _file_closure(cx: Context, file: File) -> frozenset[str]:
    return _reachable(cx, list(_includes(cx, file)), {file.path})


def scope_closure(cx: Context, scope: Scope) -> frozenset[str]:
    """All that one scope includes."""
    return cx.memo.get(("closure", scope), frozenset(), _scope_closure, cx, scope)


def _scope_closure(cx: Context, scope: Scope) -> frozenset[str]:
    return _reachable(cx, _included_in(cx, scope), set())


def _reachable(cx: Context, pending: list[File], seen: set[str]) -> frozenset[str]:
    seen.update([each.path for each in pending])
    while pending:
        for each in _includes(cx, pending.pop()):
            if each.path not in seen:
                seen.add(each.path)
                pending.append(each)
    return frozenset(seen)


def _includes(cx: Context, file: File) -> tuple[File, ...]:
    return cx.memo.get(("includes", file), (), _direct_includes, cx, file)


def _direct_includes(cx: Context, file: File) -> tuple[File, ...]:
    return tuple([each for scope in file.containers() for each in _included_in(cx, scope)])


def _included_in(cx: Context, scope: Scope) -> list[File]:
    file, project = scope.file, cx.project
    sources = [cx.evaluate(file, each.source) for each in scope.globs if each.flags & INCLUDE]
    files = [source.scope.file for source in sources if isinstance(source, v.Module)]
    for source in sources:
        if isinstance(source, v.Folder):  # PowerShell: `dir *.ps1 | % { . $_ }`
            files += [project.file(path) for path in project.below(source.path, file.language.name)]
    return files


def shared_entries(file: File, namespace: tuple[str, ...], name: str) -> Entries:
    """What one file adds to a namespace under a name."""
    return [
        (file, entry)
        for scope in file.namespace_scopes(namespace)
        for entry in scope.entries(name)
        if is_shared(entry)
    ]


def included_entries(cx: Context, scope: Scope, name: str) -> Entries:
    """A name's entries at the top of the files that a scope includes."""
    paths = cx.exports.binding(scope.file, (), name)
    closure = scope_closure(cx, scope) if paths else frozenset()
    files = [cx.project.file(path) for path in paths if path in closure]
    return [entry for file in files for entry in shared_entries(file, (), name)]


def public_names(cx: Context, scope: Scope) -> frozenset[str] | None:
    """The names that a scope, or a file that it includes, lists as public."""
    if not any(glob.flags & INCLUDE for glob in scope.globs):
        return None if scope.public is None else frozenset(scope.public)
    return cx.memo.get(("public", scope), None, _public_names, cx, scope)


def _public_names(cx: Context, scope: Scope) -> frozenset[str] | None:
    scopes = [scope] + [cx.project.file(path).top for path in scope_closure(cx, scope)]
    lists = [each.public for each in scopes if each.public is not None]
    return frozenset([name for names in lists for name in names]) if lists else None


def includers(cx: Context, file: File) -> tuple[Scope, ...]:
    """The scopes that include a file, if they are few."""
    return cx.memo.get(("includers", file), (), _few_includers, cx, file)


def _few_includers(cx: Context, file: File) -> tuple[Scope, ...]:
    paths = possible_includers(cx, file)
    found = includers_among(cx, file, paths) if len(paths) <= MOST_FILES else ()
    return found if len(found) <= MOST_INCLUDERS else ()


def possible_includers(cx: Context, file: File) -> tuple[str, ...]:
    """The files that include one of this name, or a whole folder that it may be in."""
    of_folders = cx.exports.including(file, "*")
    above = [each for each in of_folders if is_below_folder_of(file.path, each)]
    return cx.exports.including(file, file.path) + tuple(above)


def includers_among(cx: Context, file: File, paths: Sequence[str]) -> tuple[Scope, ...]:
    scopes = [scope for path in paths for scope in cx.project.file(path).scopes_with_globs()]
    return tuple([scope for scope in scopes if file in _included_in(cx, scope)])


def is_below_folder_of(path: str, other: str) -> bool:
    return path.startswith(other[: other.rfind("/") + 1])
