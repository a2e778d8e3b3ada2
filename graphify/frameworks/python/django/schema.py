"""Models and their relations: which model a name means, and what leads to it."""

from typing import Final, NamedTuple

from graphify.frameworks.python.django import classes
from graphify.frameworks.python.django.settings import user_model_setting
from graphify.languages.paths import folder_of, joined, nearest
from graphify.model import facts
from graphify.resolve.db.views import PROJECT, Definition, File
from graphify.resolve.frameworks.code import Call, Expr, members_of, own_ancestors
from graphify.resolve.frameworks.search import types_named
from graphify.resolve.infer.context import Context

MODEL: Final = "django.db.models.Model"
TO_ONE: Final = "django.db.models.ForeignKey"
TO_MANY: Final = "django.db.models.ManyToManyField"
DEFAULT_USER: Final = "django.contrib.auth.models.User"
_ONE_TO_ONE: Final = "django.db.models.OneToOneField"
_ANY_USER: Final = "django.contrib.auth.models.AbstractBaseUser"
_RELATED: Final = facts.REGISTERED + "relation:"  # see queries/python/django.scm
_USER_SPELLINGS: Final = "AUTH_USER_MODEL", "get_user_model", "User", "UserModel", "auth.User"


class Reverse(NamedTuple):
    """A relation, as seen from its target."""

    field: Definition
    model: Definition  # that has the field
    accessor: str  # `harbour.boat_set`
    in_queries: str  # `filter(boat__name=…)`
    is_single: bool


def as_model(cx: Context, cls: Definition | None) -> Definition | None:
    return cls if classes.derives(cx, cls, MODEL) else None


def app_folder(path: str) -> str:
    folder = folder_of(path)
    above, package, _ = f"/{folder}/".rpartition("/models/")
    return above.lstrip("/") if package else folder


def app_label(cx: Context, file: File) -> str:
    folder = app_folder(file.path)
    if cx.project.has(path := joined(folder, "apps.py")):
        for each in members_of(cx.project.file(path).top):
            if each.scope.kind == facts.TYPE:
                if label := classes.attribute(cx, each, "label").text():
                    return label
    return folder.rpartition("/")[2]


def model_named(cx: Context, file: File, text: str) -> Definition | None:
    """By a text such as "Boat" or "yard.Boat"."""
    none: Definition | None = None
    return cx.memo.get(("django model", file, text), none, _model_named, cx, file, text)


def _model_named(cx: Context, file: File, text: str) -> Definition | None:
    label, _, name = text.rpartition(".")
    if text == "auth.User":
        return classes.declared_type(cx, file, DEFAULT_USER)
    named = [] if label else [x for x in file.definitions_named(name) if x.scope.kind == facts.TYPE]
    named = named or types_named(cx, file, name[:1].upper() + name[1:])
    # An application at the root has a folder whose name is not known.
    named = [x for x in named if not label or app_label(cx, x.file) in (label, "")]
    models = [each for each in named if as_model(cx, each)]
    closest = nearest([each.file.path for each in models], file.path)
    return next(x for x in models if x.file.path == closest[0]) if len(closest) == 1 else None


def user_model(cx: Context, file: File) -> Definition | None:
    if text := user_model_setting(cx, file):
        return model_named(cx, file, text)
    own = model_named(cx, file, "User")
    is_user = classes.derives(cx, own, _ANY_USER)
    return own if is_user else classes.declared_type(cx, file, DEFAULT_USER)


def model_in(written: Expr) -> Definition | None:
    """The model that a class, a string or `settings.AUTH_USER_MODEL` stands for."""
    cx = written.cx
    if text := written.text():
        return model_named(cx, written.file, text)
    if (cls := written.named_type()) is not None:
        return as_model(cx, cls)
    # The setting may be left at its default, and may have been put in a variable.
    variable = written.variable()
    for each in written, Expr(cx, variable.file, variable.initial()) if variable else written:
        if [x.name for x in each.file.path_of(each.index)[-1:]] == ["AUTH_USER_MODEL"]:
            return user_model(cx, each.file)
    return None


def relation_of(cx: Context, field: Definition) -> Call | None:
    """`ForeignKey(…)` and the like."""
    call = classes.given(cx, field).call()
    return call if call and not {TO_ONE, TO_MANY}.isdisjoint(call.names()) else None


def target_of(relation: Call, model: Definition) -> Definition | None:
    written = relation.argument(0, "to")
    return model if written.text() == "self" else model_in(written)


def reverse_relations(cx: Context, model: Definition, file: File) -> list[Reverse]:
    """Also those that lead to its ancestors."""
    none: list[Reverse] = []
    targets = own_ancestors(cx, model)
    if classes.derives(cx, model, DEFAULT_USER):
        targets.append(classes.declared_type(cx, file, DEFAULT_USER))
    found = [cx.memo.get(("relations to", x), none, _relations_to, cx, x) for x in targets]
    return [each for some in found for each in some]


def _relations_to(cx: Context, model: Definition) -> list[Reverse]:
    # Ruling out other models makes what is found no less certain.
    return cx.memo.probe(_search_relations, cx, model)[0]


def _search_relations(cx: Context, model: Definition) -> list[Reverse]:
    found = []
    for field in _possible_relations(cx, model):
        source, relation = field.parent.definition(), relation_of(cx, field)
        if relation is None or target_of(relation, source) is not model:
            continue
        name, is_single = source.name.lower(), _ONE_TO_ONE in relation.names()
        related = relation.option("related_name")
        if meta := classes.meta_of(cx, source):
            related = related or classes.attribute(cx, meta, "default_related_name")
        accessor = related.text() if related else name if is_single else f"{name}_set"
        in_queries = relation.option("related_query_name").text() or related.text() or name
        found.append(Reverse(field, source, accessor, in_queries, is_single))
    return found


def _possible_relations(cx: Context, model: Definition) -> list[Definition]:
    """The model's own fields, and those whose target is spelled like it."""
    spellings = list(_USER_SPELLINGS) if classes.derives(cx, model, _ANY_USER) else []
    found = []
    if model.origin is PROJECT:
        label = app_label(cx, model.file)
        spellings += [model.name, f"{label}.{model.name}", f"{label}.{model.name.lower()}"]
        found += classes.own_fields(model)
    for key in [_RELATED + each for each in spellings]:
        for path in cx.exports.binding(model.file, (), key):
            found += classes.fields_exported_as(cx, cx.project.file(path), key)
    return list(dict.fromkeys(found))


def follow(
    cx: Context, model: Definition, name: str, file: File
) -> tuple[Definition | None, Definition | None]:
    """The field that one step of a lookup such as `home__name` means, and the model after it."""
    field = classes.field_named(cx, model, name) or foreign_key_of(cx, model, name)
    if field is not None:
        relation = relation_of(cx, field)
        return field, target_of(relation, model) if relation else None
    for each in [] if name in ("id", "pk") else reverse_relations(cx, model, file):
        if name in (each.in_queries, each.accessor):
            return each.field, each.model
    return None, None


def foreign_key_of(cx: Context, model: Definition, column: str) -> Definition | None:
    """`home`, for `home_id`."""
    field = classes.field_named(cx, model, column[:-3]) if column.endswith("_id") else None
    return field if field and relation_of(cx, field) else None
