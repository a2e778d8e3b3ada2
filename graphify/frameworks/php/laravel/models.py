"""What a model has, and which model a query, a relation or a collection holds."""

from graphify.frameworks.php.laravel.common import class_named, methods, types_in
from graphify.model import facts
from graphify.resolve.db.views import PROJECT, Definition, File
from graphify.resolve.frameworks.code import decorator
from graphify.resolve.frameworks.names import declared_bases, is_a, type_of
from graphify.resolve.infer.context import Context
from graphify.resolve.infer.hierarchy.ancestors import mro
from graphify.resolve.infer.hierarchy.generics import bindings_of
from graphify.resolve.types import values as v
from graphify.resolve.types.operations import concrete, options, substitute, union, without_class
from graphify.resolve.types.values import UNKNOWN, Value

ELOQUENT = "Illuminate.Database.Eloquent"
MODEL, BUILDER, COLLECTION = f"{ELOQUENT}.Model", f"{ELOQUENT}.Builder", f"{ELOQUENT}.Collection"
RELATION, FACTORY = f"{ELOQUENT}.Relations.Relation", f"{ELOQUENT}.Factories.Factory"
QUERY = "Illuminate.Contracts.Database.Eloquent.Builder"  # a builder or a relation
ENUMERABLE = "Illuminate.Support.Enumerable"
MODEL_EVENTS = (
    "created creating deleted deleting forcedeleted forcedeleting replicating restored restoring"
    " retrieved saved saving trashed updated updating"
).split()
ELEMENT = "T"  # the declarations' name for what any of those holds


def may_be_model(cx: Context, cls: Definition) -> bool:
    """A trait does not say what it is for."""
    return cls.kind == "trait" or MODEL in declared_bases(cx, cls)


def element_of(cx: Context, holder: v.Instance) -> Value:
    """One argument alone is the element: in `Collection<Boat>`, and for a project's own builder."""
    for above in mro(cx, holder.type):
        if above.cls is not None and above.cls.file.framework and above.cls.type_parameters:
            seen = substitute(above.instance, bindings_of(cx, holder))
            assert isinstance(seen, v.Instance)
            element = bindings_of(cx, seen).get(ELEMENT, UNKNOWN)
            is_alone = element is UNKNOWN and len(holder.arguments) == 1
            return holder.arguments[0] if is_alone else element
    return UNKNOWN


def models_of(cx: Context, value: Value) -> list[Definition]:
    """The project's models that a value is, or holds."""
    found = []
    for each in options(value):
        each = each.type if isinstance(each, v.Super) else concrete(without_class(concrete(each)))
        if isinstance(each, v.Instance):
            found += types_in(each if may_be_model(cx, each.type) else element_of(cx, each))
    return [each for each in dict.fromkeys(found) if may_be_model(cx, each)]


def builder_of(cx: Context, file: File, model: Definition) -> Value:
    custom = _custom(cx, model, "neweloquentbuilder", "UseEloquentBuilder", BUILDER)
    cls = custom or class_named(cx, file, BUILDER)
    return v.Instance(cls, (v.Instance(model),)) if cls else UNKNOWN


def collection_of(cx: Context, file: File, model: Definition) -> Value:
    if custom := _custom(cx, model, "newcollection", "CollectedBy", COLLECTION):
        return v.Instance(custom, (v.Instance(model),))
    cls = class_named(cx, file, COLLECTION)
    return v.Instance(cls, (UNKNOWN, v.Instance(model))) if cls else UNKNOWN


def builders_of(cx: Context, file: File, models: list[Definition]) -> Value:
    return union([builder_of(cx, file, each) for each in models])


def collections_of(cx: Context, file: File, models: list[Definition]) -> Value:
    return union([collection_of(cx, file, each) for each in models])


def chosen_class(cx: Context, model: Definition, method: str, attribute: str) -> Definition | None:
    """The one that a model names with an attribute, or else returns from a method."""
    if given := decorator(cx, model, f"{ELOQUENT}.Attributes.{attribute}"):
        return given.argument(0).named_type()
    return next((type_of(cx.return_type(each)) for each in methods(cx, model, method)), None)


def _custom(
    cx: Context, model: Definition, method: str, attribute: str, base: str
) -> Definition | None:
    cls = chosen_class(cx, model, method, attribute)
    return cls if cls and cls.origin is PROJECT and base in declared_bases(cx, cls) else None


def scope_named(cx: Context, model: Definition, name: str) -> list[Definition]:
    marked = [each for each in methods(cx, model, name) if is_marked_scope(cx, each)]
    return marked or methods(cx, model, f"scope{name}")


def is_marked_scope(cx: Context, method: Definition) -> bool:
    return decorator(cx, method, f"{ELOQUENT}.Attributes.Scope") is not None


def gives(cx: Context, method: Definition, declared: str) -> bool:
    """Does it give such a type, when it is called with no arguments?"""
    if any(not each.flags & (facts.OPTIONAL | facts.VARIADIC) for each in method.parameters):
        return False
    result = cx.memo.probe(cx.return_type, method)[0]
    return any(is_a(cx, each, declared) for each in options(result))


def relation_named(cx: Context, model: Definition, name: str) -> list[Definition]:
    return [each for each in methods(cx, model, name) if gives(cx, each, RELATION)]
