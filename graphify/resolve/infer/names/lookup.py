"""What a bare name means: in its scopes, or else as a module, or else in a library."""

from graphify.model import expressions as ex
from graphify.model import facts
from graphify.model.expressions import AS_CALLEE, AS_TYPE
from graphify.resolve.db.boundaries import UNRELATED
from graphify.resolve.db.views import Definition, File
from graphify.resolve.infer.context import Accept, Context
from graphify.resolve.infer.hierarchy.ancestors import is_subtype
from graphify.resolve.infer.names.entries import outside
from graphify.resolve.infer.names.modules import locate
from graphify.resolve.infer.names.namespaces import beyond_file
from graphify.resolve.types import values as v
from graphify.resolve.types.operations import functions_in, known, options, without_class
from graphify.resolve.types.values import UNKNOWN, Value


def resolve_name(cx: Context, file: File, name: ex.Name) -> Value:
    found = cx.dialect(file).refine_name(cx, file, name, lookup(cx, file, name))
    if found is None and file.has_frameworks:
        found = cx.overlay.name(cx, file, name)
    if found is not None:
        return found
    policy = file.policy.modules
    if name.name == policy.root_name:
        return v.Namespace(())
    if policy.names_are_modules and name.want != AS_CALLEE:
        if isinstance(module := locate(cx, name.name, file.top), v.Module):
            return module
    return outside(cx, file, name.name, name.want, assumed=True)


def lookup(cx: Context, file: File, name: ex.Name, accept: Accept | None = None) -> Value | None:
    """The nearest meaning of a name that `accept` takes."""
    found = cx.dialect(file).lookup(cx, file, name, accept)
    if found is None or file.language.build is None or name.importing is not None:
        return found
    better = _from_related_project(cx, file, name) if _is_unrelated(cx, found, name, file) else None
    return (accept(better) if better and accept else better) or found


def _from_related_project(cx: Context, file: File, name: ex.Name) -> Value | None:
    """For a name that was found in a project which this one does not use, what a glob offers."""
    sources = []
    for scope in file.scope(name.scope).outwards():
        if scope.entries(name.name):
            return None  # imported by name
        globs = scope.globs if scope.is_container else ()
        sources += [
            cx.evaluate(file, each.source) for each in globs if name.name not in each.hidden
        ]
    for source in sources:
        if isinstance(source, v.Namespace):
            other = cx.namespace_member(source.path, name.name, name.want, file, nested=False)
            if other is not None and not _is_unrelated(cx, other, name, file):
                return other
    other = beyond_file(cx, file, name)
    if other is None or isinstance(other, v.Namespace) or _is_unrelated(cx, other, name, file):
        return None
    return other


def _is_unrelated(cx: Context, found: Value, name: ex.Name, file: File) -> bool:
    definitions = [each for option in options(found) for each in _definitions(option)]
    for each in definitions:
        is_member = each.parent.kind == facts.TYPE and not each.flags & facts.RECEIVER
        if is_member or each.parent.kind == facts.FUNCTION or each.file is file:
            return False
        if each.name != name.name.partition("`")[0]:  # C# keys `List<T>` as List`1
            return False
        if cx.boundaries.distance(each, file) != UNRELATED:
            return False
    return bool(definitions)


def _definitions(value: Value) -> list[Definition]:
    instance = without_class(value)
    if isinstance(instance, v.Instance):
        return [instance.type]
    return [each.definition for each in functions_in(value)]


def on_this(cx: Context, file: File, name: ex.Name) -> Value | None:
    """A bare name as `this.name`, extensions included, for dialects that try that last."""
    if name.want == AS_TYPE or name.static or not name.scope:
        return None
    this = cx.this(file.scope(name.scope), static=False)
    found = cx.member(this, name.name, name.want, file, name.scope)
    if isinstance(found, v.Overloads) and (first := found.functions[0].definition).receiver:
        # A library's function is likelier than an extension that merely might apply.
        wanted = cx.typed(first.file, first.receiver)
        if isinstance(wanted, (v.Instance, v.ExternalInstance)):
            return found if is_subtype(cx, this, wanted) else None
    return None if found is UNKNOWN else known(found)


def library_variable(cx: Context, file: File, name: ex.Name) -> Value | None:
    """Dart: `state`, inherited from a library's class, may well hold one of the project's objects.

    For languages in which an undeclared name in lower case is never a package or a type.
    """
    if name.want != ex.AS_VALUE or not name.name[:1].islower():
        return None
    return v.EXTERNAL if type(outside(cx, file, name.name, name.want)) is v.External else None
