"""What a model's fields hold, the members that Django adds, and the user."""

import re
from typing import Final

from graphify.frameworks.python.django import classes, managers, schema
from graphify.frameworks.python.django.settings import has_settings
from graphify.resolve.db.views import PROJECT, Definition
from graphify.resolve.frameworks.code import Call
from graphify.resolve.frameworks.names import is_a, type_of
from graphify.resolve.frameworks.rules import Lookup
from graphify.resolve.infer.context import AS_VARIABLE
from graphify.resolve.types import values as v
from graphify.resolve.types.operations import is_project_instance, known
from graphify.resolve.types.values import EXTERNAL, UNKNOWN, Value

_ACCESSOR: Final = re.compile(r"get_(\w+)_display|get_(?:next|previous)_by_(\w+)")
_OF_EVERY_MODEL: Final = frozenset(
    "DoesNotExist MultipleObjectsReturned _meta _state full_clean id pk".split()
)


def of_model(lookup: Lookup) -> Value | None:
    model = type_of(lookup.owner)
    if model is None or lookup.name in _OF_EVERY_MODEL:
        return None
    if (field := classes.field_named(lookup.cx, model, lookup.name)) is not None:
        return None if lookup.want == AS_VARIABLE else _held(lookup, model, field)
    return _generated(lookup, model) if known(lookup.found) is None else None


def _held(lookup: Lookup, model: Definition, field: Definition) -> Value | None:
    cx, found = lookup.cx, lookup.found or UNKNOWN
    written = classes.given(cx, field)
    # `objects = Fleet()` outranks the type that a base declares for `objects`.
    for each in written.value() if written.call() else UNKNOWN, found:
        if isinstance(each, v.Instance) and is_a(cx, each, managers.QUERIES):
            return managers.holding(each, v.Instance(model))
    if isinstance(lookup.owner, v.ClassObject):
        return None
    if (relation := schema.relation_of(cx, field)) is None:
        is_own_field = is_project_instance(found) and is_a(cx, found, "django.db.models.Field")
        return UNKNOWN if is_own_field else None
    if (target := schema.target_of(relation, model)) is None:
        return None if is_a(cx, found, schema.MODEL) else UNKNOWN
    if schema.TO_MANY in relation.names():
        return managers.manager_of(cx, target, lookup.file)
    return v.Instance(target)


def _generated(lookup: Lookup, model: Definition) -> Value | None:
    cx, name = lookup.cx, lookup.name
    if (key := schema.foreign_key_of(cx, model, name)) is not None:
        return v.Generated((key,), UNKNOWN, is_data=True)
    if spelled := _ACCESSOR.fullmatch(name):
        if (field := classes.field_named(cx, model, spelled[1] or spelled[2])) is not None:
            return v.Generated((field,), UNKNOWN if spelled[1] else v.Instance(model), "reads")
    for each in schema.reverse_relations(cx, model, lookup.file):
        if each.accessor == name:
            held = managers.manager_of(cx, each.model, lookup.file)
            held = v.Instance(each.model) if each.is_single else held
            return v.Generated((each.field,), held, is_data=True)
    # Settings that are not in the tree may have put one of the project's in the default's place.
    is_stand_in = model.origin is not PROJECT and lookup.found is EXTERNAL
    is_in_doubt = is_stand_in and not has_settings(cx, lookup.file)
    return UNKNOWN if is_in_doubt else None


def of_request(lookup: Lookup) -> Value | None:
    if lookup.name != "user" or known(lookup.found) is not None:
        return None
    model = schema.user_model(lookup.cx, lookup.file)
    return v.Instance(model) if model else UNKNOWN


def user(call: Call) -> Value | None:
    model = schema.user_model(call.cx, call.file)
    return v.Instance(model) if model else None


def user_class(call: Call) -> Value | None:
    found = user(call)
    return found and v.ClassObject(found)


def model_class(call: Call) -> Value | None:
    """`apps.get_model("yard", "Boat")`, or with "yard.Boat"."""
    parts = call.argument(0, "app_label"), call.argument(1, "model_name")
    model = schema.model_named(call.cx, call.file, ".".join(x.text() for x in parts if x))
    return v.ClassObject(v.Instance(model)) if model else None
