"""Names that cross files without an import of their own: shared namespaces, global imports."""

from graphify.languages.paths import nearest
from graphify.model import expressions as ex
from graphify.model import facts
from graphify.model.expressions import AS_CALLEE
from graphify.model.facts import EVERYWHERE
from graphify.resolve.db.views import PRELUDE, File, Scope
from graphify.resolve.infer.context import Context
from graphify.resolve.infer.names.clashes import meant_entries
from graphify.resolve.infer.names.declared import declared_in_namespace, is_declared_namespace
from graphify.resolve.infer.names.entries import meaning
from graphify.resolve.infer.names.includes import (
    include_closure,
    includers,
    is_below_folder_of,
    shared_entries,
)
from graphify.resolve.infer.names.modules import through_globs
from graphify.resolve.types import values as v
from graphify.resolve.types.operations import union
from graphify.resolve.types.values import Value


def namespace_member(
    cx: Context, path: tuple[str, ...], name: str, want: int, file: File, nested: bool
) -> Value | None:
    if file.origin is PRELUDE:
        own = meaning(cx, shared_entries(file, path, name), want, file)
        own = own or declared_in_namespace(cx, path, name, want, file)
        is_nested = own is None and nested and is_declared_namespace(cx, (*path, name), file)
        return v.Namespace((*path, name)) if is_nested else own
    policy, dialect = file.policy.modules, cx.dialect(file)
    if not policy.merges_namespaces:
        return dialect.missing_namespace_member(cx, path, name, want, file)
    found = None
    if paths := cx.exports.binding(file, path, name):
        found = meaning(cx, meant_entries(cx, paths, path, name, want, file), want, file)
        found = dialect.refine_namespace_member(cx, path, name, want, file, found)
    found = found or declared_in_namespace(cx, path, name, want, file)
    if found is None and want != AS_CALLEE and (nested or policy.textual_inclusion):
        found = _namespace(cx, (*path, name), file)
    found = found or dialect.missing_namespace_member(cx, path, name, want, file)
    if found is None and policy.textual_inclusion:
        return _through_reexports(cx, path, name, want, file)
    return found


def _namespace(cx: Context, path: tuple[str, ...], file: File) -> Value | None:
    if cx.exports.has_namespace(file, path) and cx.dialect(file).sees_namespace(cx, path, file):
        return v.Namespace(path)
    if is_declared_namespace(cx, path, file) or cx.dialect(file).implies_namespace(cx, path, file):
        return v.Namespace(path)
    return None


def _through_reexports(
    cx: Context, path: tuple[str, ...], name: str, want: int, file: File
) -> Value | None:
    """C++: after `namespace a { using namespace b; }` in any included file, `a::f` finds `b::f`."""
    scopes: tuple[Scope, ...] = ()
    scopes = cx.memo.get(("reexporting", file, path), scopes, _reexporting, cx, file, path)
    if not scopes:
        return None
    key = "reexported", file, path, name, want
    return cx.memo.get(key, None, _first_reexport, cx, scopes, name, want)


def _reexporting(cx: Context, file: File, path: tuple[str, ...]) -> tuple[Scope, ...]:
    paths = cx.exports.reexporting(file, path)
    closure = include_closure(cx, file) if paths else frozenset()
    files = [cx.project.file(each) for each in paths if each in closure]
    return tuple([scope for each in files for scope in each.namespace_scopes(path)])


def _first_reexport(cx: Context, scopes: tuple[Scope, ...], name: str, want: int) -> Value | None:
    for scope in scopes:
        if (found := through_globs(cx, scope, name, want, facts.REEXPORT)) is not None:
            return found
    return None


def beyond_file(cx: Context, file: File, name: ex.Name) -> Value | None:
    """A name that only a global import, or a file that includes this one, supplies."""
    policy = file.policy.modules
    if file.origin is PRELUDE:
        return v.Namespace((name.name,)) if is_declared_namespace(cx, (name.name,), file) else None
    if not (policy.merges_namespaces or policy.textual_inclusion):
        return None
    if name.importing is None and (found := _imported_globally(cx, file, name)) is not None:
        return found
    if not policy.textual_inclusion:  # Java: `java.util.List` works in any package
        return _namespace(cx, (name.name,), file) if name.want != AS_CALLEE else None
    is_known = cx.exports.is_defined(file, name.name) or cx.exports.has_variable(file, name.name)
    if policy.merges_namespaces and not is_known:
        return None
    importing = None if name.importing else name.importing  # the import is not the includer's
    results = [
        _in_includer(cx, scope.file, ex.Name(name.name, scope.index, name.want, importing))
        for scope in includers(cx, file)
    ]
    return union_of_found(results)


def _in_includer(cx: Context, file: File, name: ex.Name) -> Value | None:
    return cx.memo.get((file, name), None, cx.dialect(file).lookup, cx, file, name, None)


def union_of_found(results: list[Value | None]) -> Value | None:
    found = [each for each in results if each is not None]
    return union(found) if found else None


def _imported_globally(cx: Context, file: File, name: ex.Name) -> Value | None:
    """C#: `global using System.Text;` holds in every file of its project."""
    none: list[str] = []
    for path in cx.memo.get(("global imports", file), none, _global_importers, cx, file):
        other = cx.project.file(path)
        aliases = [(other, e) for e in other.top.entries(name.name) if e.flags & EVERYWHERE]
        found = meaning(cx, aliases, name.want, file)
        found = found or through_globs(cx, other.top, name.name, name.want, EVERYWHERE)
        if found is not None:
            return found
    return None


def _global_importers(cx: Context, file: File) -> list[str]:
    """The files whose global imports hold in this one."""
    paths = list(cx.exports.with_global_imports(file))
    own: list[str] = []
    if projects := cx.boundaries.own_projects(file):
        paths = cx.memo.get(("compiled with", file.family, projects), own, _compiled_with, cx, file)
        own = [each for each in paths if cx.boundaries.projects(each, file)]
    # Where no project says, folders stand in for one.
    above = [each for each in paths if is_below_folder_of(file.path, each)]
    return list(dict.fromkeys(own + nearest(paths, file.path) + above))


def _compiled_with(cx: Context, file: File) -> list[str]:
    return cx.boundaries.compiled_with(cx.exports.with_global_imports(file), file)
