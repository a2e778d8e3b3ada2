"""Managers and querysets.

Few say which model they are for, so a value of one has the model as its first argument, even if its
class takes none. One that `from_queryset` made has that queryset as its second.
"""

from typing import Final

from graphify.frameworks.python.django import classes, schema
from graphify.languages.paths import folder_of, joined
from graphify.model import facts
from graphify.resolve.db.views import PROJECT, Definition, File
from graphify.resolve.frameworks.code import Call, Expr, members_of, own_ancestors
from graphify.resolve.frameworks.names import declared_name, is_a, type_of
from graphify.resolve.frameworks.rules import Lookup
from graphify.resolve.infer.context import Context
from graphify.resolve.infer.hierarchy.ancestors import mro
from graphify.resolve.infer.names.entries import sequence_of
from graphify.resolve.types import values as v
from graphify.resolve.types.operations import concrete, known, options, union
from graphify.resolve.types.values import SELF, UNKNOWN, Value

QUERIES: Final = "django.db.models.Queries"
MANAGER: Final = "django.db.models.Manager"
QUERYSET: Final = "django.db.models.QuerySet"
_ROW: Final = "<row>"  # the model, within a manager's own methods


def holding(queries: v.Instance, row: Value) -> v.Instance:
    return v.Instance(queries.type, (row, *queries.arguments[1:]))


def manager_of(cx: Context, model: Definition, file: File) -> Value:
    """The one that a relation to many gives."""
    own = concrete(classes.attribute(cx, model, "objects").value())
    if not isinstance(own, v.Instance) or not is_a(cx, own, QUERIES):
        own = v.Instance(classes.declared_type(cx, file, MANAGER))
    return holding(own, v.Instance(model))


def row_of(cx: Context, value: Value) -> Value:
    """An instance of the model that a manager or queryset is for, or that a class object is."""
    return union([_row_of(cx, concrete(each)) for each in options(value)])


def models_of(cx: Context, value: Value) -> list[Definition]:
    rows = [row for each in options(row_of(cx, value)) for row in options(concrete(each))]
    return [model for each in rows if (model := schema.as_model(cx, type_of(each)))]


def _row_of(cx: Context, value: Value) -> Value:
    value = value.type if isinstance(value, v.Super) else value
    if isinstance(value, v.ClassObject):
        return value.of if type(value.of) is v.TypeVar or is_a(cx, value, schema.MODEL) else UNKNOWN
    if not isinstance(value, v.Instance) or not is_a(cx, value, QUERIES):
        return UNKNOWN
    if value.arguments and value.arguments[0] is not UNKNOWN:
        return value.arguments[0]
    if value.type.origin is not PROJECT:
        return UNKNOWN
    return cx.memo.get(("django row", value.type), UNKNOWN, _implied_row, cx, value.type)


def _implied_row(cx: Context, cls: Definition) -> Value:
    """From `Manager["Boat"]` among its bases, or from the models nearby that use it."""
    for each in mro(cx, cls):
        if each.cls and declared_name(each.cls) == QUERIES and type(each.instance) is v.Instance:
            for row in each.instance.arguments:
                if is_a(cx, row, schema.MODEL):
                    return row
    users = _users_of(cx, cls)
    return v.TypeVar(_ROW, v.Instance(users[0]) if len(users) == 1 else UNKNOWN)


def models_queried(cx: Context, value: Value, within: Definition | None) -> list[Definition]:
    """In a method of a manager that several models share, a query is one of each."""
    if within is not None and within.parent.kind == facts.TYPE:
        if row_of(cx, value) == v.TypeVar(_ROW, UNKNOWN):
            return _users_of(cx, within.parent.definition())
    return models_of(cx, value)


def _users_of(cx: Context, cls: Definition) -> list[Definition]:
    return cx.memo.probe(_search_users, cx, cls)[0]


def _search_users(cx: Context, cls: Definition) -> list[Definition]:
    folder = schema.app_folder(cls.file.path)
    paths = [cls.file.path, joined(folder, "models.py"), joined(folder_of(folder), "models.py")]
    paths += cx.project.below(joined(folder, "models"), cls.file.language_name)
    files = [cx.project.file(path) for path in dict.fromkeys(paths) if cx.project.has(path)]
    types = [x for file in files for x in members_of(file.top) if x.scope.kind == facts.TYPE]
    return [each for each in types if schema.as_model(cx, each) and _uses(cx, each, cls)]


def _uses(cx: Context, model: Definition, cls: Definition) -> bool:
    for field in classes.own_fields(model):
        written = classes.given(cx, field)
        manager = written.value() if written.call() else UNKNOWN
        if isinstance(manager, v.Instance) and is_a(cx, manager, QUERIES):
            used = [manager.type, _queryset_class(cx, manager) or manager.type]
            if any(cls in own_ancestors(cx, each) for each in used):
                return True
    return False


def _queryset_class(cx: Context, manager: v.Instance) -> Definition | None:
    """The project's own: that of `from_queryset`, or the one that `get_queryset` constructs."""
    if manager.arguments[1:]:
        return type_of(manager.arguments[1])
    if is_a(cx, manager, QUERYSET):
        return manager.type
    for cls in own_ancestors(cx, manager.type):
        for entry in cls.scope.entries("get_queryset"):
            method = cls.file.defined_by(entry)
            call = Expr(cx, cls.file, method.returned()).call() if method else None
            while call is not None and (earlier := call.object().call()) is not None:
                call = earlier
            made = Expr(cx, call.file, call.written.callee).named_type() if call else None
            if classes.derives(cx, made, QUERYSET):
                return made
    return None


def member(lookup: Lookup) -> Value | None:
    """A manager's `filter` gives its queryset, and `get` its model."""
    cx, owner = lookup.cx, lookup.owner
    queries = owner.type if isinstance(owner, v.Super) else owner
    if not isinstance(queries, v.Instance):
        return None
    row, found = row_of(cx, queries), known(lookup.found)
    if lookup.name == "model" and found is None:
        return v.ClassObject(row) if row is not UNKNOWN else None
    bindings = {"T": row, _ROW: row}
    if is_a(cx, queries, MANAGER):
        cls = _queryset_class(cx, queries) or classes.declared_type(cx, lookup.file, QUERYSET)
        queryset = v.Instance(cls, (row,))
        if queries.arguments[1:] and not _is_own(found):
            return cx.own_member(queryset, lookup.name, lookup.want, lookup.file)
        if not _is_own(found):
            bindings[SELF] = queryset
    return with_bindings(found, bindings)


def _is_own(member: Value | None) -> bool:
    if isinstance(member, v.Overloads):
        return member.functions[0].definition.origin is PROJECT
    return member is not None


def with_bindings(member: Value | None, bindings: dict[str, Value]) -> Value | None:
    if not isinstance(member, v.Overloads):
        return None
    function = member.functions[-1]
    if _is_own(member):  # its `T` is not the declared one
        bindings = {name: each for name, each in bindings.items() if name == _ROW}
        if not bindings:
            return None
    merged = tuple((dict(function.bindings) | bindings).items())
    return v.Overloads((v.Function(function.definition, merged, function.unbound),))


def from_queryset(call: Call) -> Value | None:
    manager, queryset = type_of(call.receiver()), call.argument(0).named_type()
    if manager is None or queryset is None:
        return None
    return v.ClassObject(v.Instance(manager, (UNKNOWN, v.Instance(queryset))))


def constructed(call: Call) -> Value | None:
    """`BoatSet(self.model)`."""
    cls = Expr(call.cx, call.file, call.written.callee).named_type()
    row = row_of(call.cx, call.argument(0, "model").value())
    return v.Instance(cls, (row,)) if cls and row is not UNKNOWN else None


def one_row(call: Call) -> Value:
    """`get_object_or_404` takes a model, a manager or a queryset."""
    return row_of(call.cx, call.argument(0, "klass").value())


def many_rows(call: Call) -> Value:
    return sequence_of(call.cx, call.file, one_row(call))
