"""Serializers and views serve a model, as Django's forms and views do."""

from graphify.frameworks.python.django import classes, hooks, schema, served
from graphify.model import facts
from graphify.resolve.db.views import Definition
from graphify.resolve.frameworks.rules import Rules
from graphify.resolve.frameworks.site import Site
from graphify.resolve.infer.context import Context
from graphify.resolve.types import values as v
from graphify.resolve.types.values import Value

RULES = Rules()

_SERIALIZER = "rest_framework.serializers.Serializer"
_VIEW = "rest_framework.views.GenericAPIView"

RULES.member(_SERIALIZER, _VIEW)(served.member)
RULES.subtype(_SERIALIZER)(served.meta_lists)
RULES.subtype(_SERIALIZER)(hooks.prefixed("lifecycle method", "validate_"))
RULES.call(f"{_SERIALIZER}.is_valid")(hooks.validation("validate"))
RULES.subtype(_VIEW)(served.class_lists)


@RULES.subtype(_SERIALIZER)
def _declared_fields(site: Site, serializer: Definition) -> None:
    cx = site.cx
    for field in classes.own_fields(serializer):
        call, here = classes.given(cx, field).call(), site.in_symbol(field)
        if call is None:
            continue
        if served.METHOD_FIELD in call.names():
            name = call.argument(0, "method_name").text() or f"get_{field.name}"
            getter = classes.method_named(cx, serializer, name, site.file)
            here.link(getter)
            here.entry_point("lifecycle method", getter)
        source, model = call.option("source"), served.model_of(cx, serializer)
        for name in source.text().split(".") if source.text() else []:
            if model is not None:
                served.name_member(here.at(source), model, name)
                model = schema.follow(cx, model, name, site.file)[1]


@RULES.parameter()
def _row(cx: Context, method: Definition, position: int) -> Value | None:
    """`def get_size(self, boat)`, and the `instance` of other hooks."""
    name = method.name
    is_hook = name in ("perform_destroy", "to_representation", "update")
    if position != 0 or method.parent.kind != facts.TYPE or not (is_hook or name[:4] == "get_"):
        return None
    cls = method.parent.definition()
    if not classes.derives(cx, cls, _VIEW if name == "perform_destroy" else _SERIALIZER):
        return None
    field = None if is_hook else classes.attribute(cx, cls, name[4:]).call()
    model = served.model_of(cx, cls)
    is_passed = is_hook or (field is not None and served.METHOD_FIELD in field.names())
    return v.Instance(model) if model and is_passed else None
