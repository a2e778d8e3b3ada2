"""Files as modules: where an import leads, what a module offers, and what a glob import brings."""

from collections.abc import Collection

from graphify.model import facts
from graphify.model.facts import INCLUDE, REEXPORT
from graphify.model.language import InFile, InFolder, InNamespace, InVariants, Location, Request
from graphify.resolve.db.views import PRELUDE, File, Scope
from graphify.resolve.infer.context import AS_EXTENSION, Context
from graphify.resolve.infer.hierarchy.module_values import module_value
from graphify.resolve.infer.names.declared import declared_module, declared_submodule
from graphify.resolve.infer.names.entries import meaning
from graphify.resolve.infer.names.includes import included_entries, public_names, scope_closure
from graphify.resolve.types import values as v
from graphify.resolve.types.operations import union, without_class
from graphify.resolve.types.values import EXTERNAL, UNKNOWN, Value


def locate(cx: Context, specifier: str, scope: Scope) -> Value:
    """The module that a specifier names, from a scope."""
    file = scope.file
    find = file.language.locate
    if find is None or file.origin is PRELUDE:
        found: Value = v.External(specifier, is_module=True)
    else:
        location = find(Request(specifier, file.path, scope.path), cx.project)
        found = _at(cx, location, file, specifier)
    if found is UNKNOWN or type(found) is v.External:
        return declared_module(cx, specifier, file) or found
    return found


def _at(cx: Context, location: Location, file: File, specifier: str) -> Value:
    if location is None:
        return UNKNOWN
    if isinstance(location, InFile):
        if cx.project.family_of(location.path) != file.family:
            return UNKNOWN
        other = cx.project.file(location.path)
        scopes = other.namespace_scopes((*other.home, *location.within))
        return v.Module(scopes[0]) if scopes else UNKNOWN
    if isinstance(location, InVariants):
        return union([_at(cx, InFile(each), file, specifier) for each in location.paths])
    if isinstance(location, InFolder):
        return v.Folder(location.path)
    if isinstance(location, InNamespace):
        return v.Namespace(location.path)
    return v.External(specifier, is_module=True)


def submodule(cx: Context, owner: v.Module | v.Folder, name: str, file: File) -> Value | None:
    if isinstance(owner, v.Module) and owner.scope.file.module:
        return declared_submodule(cx, owner.scope.file.module, name, file)
    find = file.language.submodule
    path = owner.path if isinstance(owner, v.Folder) else owner.scope.file.path
    location = find(path, name, cx.project) if find else None
    return None if location is None else _at(cx, location, file, name)


def module_member(cx: Context, module: v.Module, name: str, want: int, file: File) -> Value | None:
    is_default = name == file.policy.modules.default_export
    if is_default and module.scope.file.policy.modules.files_are_components:
        return module
    found = _exported(cx, module.scope, name, want)
    if found is None or found is UNKNOWN:
        found = submodule(cx, module, name, file) or found
    if found is None and is_default:
        return module_value(cx, module) or (None if module.scope.file.module else module)
    return found


def _exported(cx: Context, scope: Scope, name: str, want: int) -> Value | None:
    return cx.memo.get((scope, name, want), None, _find_exported, cx, scope, name, want)


def _find_exported(cx: Context, scope: Scope, name: str, want: int) -> Value | None:
    file = scope.file
    policy = file.policy.modules
    entries = file.exported(name) if scope.kind == facts.FILE else ()
    if not entries and not (scope.kind == facts.FILE and policy.explicit_exports):
        entries = scope.entries(name)
    found = meaning(cx, [(file, entry) for entry in entries], want, file, is_member=True)
    if found is None and (whole := module_value(cx, v.Module(scope))) is not None:
        found = cx.own_member(whole, name, want, file)
    if found is None and name != policy.default_export:
        found = through_globs(cx, scope, name, want, REEXPORT | INCLUDE)
    return found or cx.dialect(file).missing_module_member(scope, name, want)


def through_globs(cx: Context, scope: Scope, name: str, want: int, flags: int = 0) -> Value | None:
    """A name from a scope's glob imports and inclusions: those with one of `flags`, if given."""
    globs = [each for each in scope.globs if not flags or each.flags & flags]
    return through_these_globs(cx, scope, globs, name, want) if globs else None


def through_these_globs(
    cx: Context, scope: Scope, globs: list[facts.GlobImport], name: str, want: int
) -> Value | None:
    file = scope.file
    calls, private_by_default = file.policy.calls, file.policy.names.private_by_default
    gathers = want == AS_EXTENSION or (calls.overloads and not calls.redefines)
    functions: list[v.Function] = []
    includes, fallback = False, None
    for glob in reversed(globs):
        if glob.flags & INCLUDE:
            includes = True
            continue
        if name in glob.hidden or (glob.only and name not in glob.only):
            continue
        source = cx.evaluate(file, glob.source)
        found = _from_glob(cx, source, name, want, file, is_listed=bool(glob.only))
        # Rust: only `use super::*` can bring a private name. Python: a module that imports the
        # name back from this one, with `from . import Oven`, says nothing of it.
        if found is UNKNOWN or (private_by_default and _is_private(found)):
            fallback = fallback or found
        elif type(found) is v.Overloads and gathers:
            functions += found.functions
        elif found is not None and found is not EXTERNAL and not functions:
            return found
    if functions:
        return v.Overloads(tuple(dict.fromkeys(functions)))
    return included(cx, scope, name, want) if includes else fallback


def _is_private(value: Value | None) -> bool:
    """What a module has from a library counts too: it has probably just imported it."""
    if isinstance(value, v.Overloads):
        definition = value.functions[0].definition
    elif isinstance(value, v.ClassObject) and isinstance(value.of, v.Instance):
        definition = value.of.type
    else:
        return isinstance(value, v.External) and bool(value.name)
    return bool(definition.flags & facts.PRIVATE) and definition.kind != "variant"


def _from_glob(
    cx: Context, source: Value, name: str, want: int, file: File, *, is_listed: bool
) -> Value | None:
    whole = module_value(cx, source) if isinstance(source, v.Module) else None
    if isinstance(whole, v.ClassObject):
        source = whole
    if isinstance(source, (v.External, v.ExternalInstance)):
        return v.External(name) if is_listed else None
    if isinstance(source, v.Namespace):
        nested = file.policy.modules.globs_import_namespaces
        return cx.namespace_member(source.path, name, want, file, nested=nested)
    if not is_listed and not is_public(cx, source, name, file):
        return None
    if isinstance(source, v.Module):
        return _exported(cx, source.scope, name, want)
    found = cx.own_member(source, name, want, file)
    if isinstance(found, v.Overloads) and not file.policy.names.private_by_default:
        definitions = [each.definition for each in found.functions]
        if all(each.flags & facts.PRIVATE and each.file is not file for each in definitions):
            return None
    return found


def is_public(cx: Context, source: Value, name: str, file: File) -> bool:
    """Does a glob import of a module or type bring this name?"""
    holder = without_class(source)
    public: Collection[str] | None = None
    if isinstance(holder, v.Module):
        public = holder.scope.public
    elif isinstance(holder, v.Instance):
        public = public_names(cx, holder.type.scope)
    if public is not None:
        return name in public
    is_private = file.policy.names.is_private
    return not (is_private and is_private(name))


def included(cx: Context, scope: Scope, name: str, want: int) -> Value | None:
    """A name at the top of a file that a scope includes."""
    if scope.kind == facts.FILE and scope.file.policy.modules.merges_namespaces:
        return None  # that is the outermost namespace, which has been searched
    if entries := included_entries(cx, scope, name):
        return meaning(cx, entries, want, scope.file)
    key = "included globs", scope, name, want
    return cx.memo.get(key, None, _through_included_globs, cx, scope, name, want)


def _through_included_globs(cx: Context, scope: Scope, name: str, want: int) -> Value | None:
    for path in cx.exports.reexporting(scope.file, ()):
        if path in scope_closure(cx, scope):
            found = through_globs(cx, cx.project.file(path).top, name, want, REEXPORT)
            if found is not None:
                return found
    return None
