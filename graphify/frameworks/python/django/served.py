"""Forms, admins and views that serve a model: which one, and which of its fields they list."""

from typing import Final

from graphify.frameworks.python.django import classes, managers, schema
from graphify.frameworks.python.django.queries import Fields
from graphify.frameworks.python.django.settings import strings_within
from graphify.resolve.db.views import Definition
from graphify.resolve.frameworks.code import Call, Expr, decorator
from graphify.resolve.frameworks.rules import Lookup
from graphify.resolve.frameworks.site import Site
from graphify.resolve.infer.context import AS_VARIABLE, Context
from graphify.resolve.infer.variables import variables_in
from graphify.resolve.types import values as v
from graphify.resolve.types.operations import functions_in, known
from graphify.resolve.types.values import NULL, UNKNOWN, Value

MODEL_ADMIN: Final = "django.contrib.admin.ModelAdmin"
METHOD_FIELD: Final = "rest_framework.serializers.SerializerMethodField"
_OF_MODELS: Final = "constraints get_latest_by indexes order_with_respect_to ordering"
_OF_FORMS: Final = "exclude fields localized_fields read_only_fields unique_together"
_BY_FIELD: Final = "error_messages extra_kwargs field_classes help_texts labels widgets"
_OF_CLASSES: Final = (
    "autocomplete_fields date_field date_hierarchy exclude fields filter_horizontal filter_vertical"
    " filterset_fields list_display list_display_links list_editable list_filter"
    " list_select_related lookup_field ordering ordering_fields prepopulated_fields raw_id_fields"
    " readonly_fields search_fields slug_field"
)


def model_of(cx: Context, cls: Definition) -> Definition | None:
    none: Definition | None = None
    return cx.memo.get(("served model", cls), none, _model_of, cx, cls)


def _model_of(cx: Context, cls: Definition) -> Definition | None:
    if classes.derives(cx, cls, MODEL_ADMIN):
        return _administered(cx, cls)
    meta = classes.meta_of(cx, cls)
    if model := schema.model_in(classes.attribute(cx, meta or cls, "model")):
        return model
    for model in managers.models_of(cx, classes.attribute(cx, cls, "queryset").value()):
        return model
    for name in "form_class", "serializer_class":
        if (helper := classes.attribute(cx, cls, name).named_type()) is not None:
            return model_of(cx, helper)
    return None


def _administered(cx: Context, admin: Definition) -> Definition | None:
    if (registered := decorator(cx, admin, "django.contrib.admin.register")) is not None:
        return schema.model_in(registered.argument(0))
    for index, _ in admin.file.calls_named("register"):
        call = Expr(cx, admin.file, index).call()
        if call is not None and call.argument(1, "admin_class").named_type() is admin:
            if "django.contrib.admin.AdminSite.register" in call.names():
                return schema.model_in(call.argument(0))
    return None


def member(lookup: Lookup) -> Value | None:
    """`self.get_object()`, `self.object` and `form.instance`."""
    cx, owner = lookup.cx, lookup.owner
    owner = owner.type if isinstance(owner, v.Super) else owner
    found = known(lookup.found)
    is_row = lookup.name in ("instance", "object") and lookup.want != AS_VARIABLE
    is_declared = any(each.definition.file.framework for each in functions_in(found))
    if not isinstance(owner, v.Instance) or not (is_row or is_declared):
        return None
    if (model := model_of(cx, owner.type)) is None:
        return None
    if is_row:
        return v.Instance(model) if found in (None, NULL, UNKNOWN) else None
    return managers.with_bindings(found, {"T": v.Instance(model)})


def _settings_in(site: Site, cls: Definition, names: str) -> list[tuple[Site, Expr]]:
    """Those that the class itself sets."""
    fields = [classes.field_named(site.cx, cls, name) for name in names.split()]
    own = [each for each in fields if each and each.parent is cls.scope]
    return [(site.in_symbol(each), classes.given(site.cx, each)) for each in own]


def model_options(site: Site, model: Definition) -> None:
    if (meta := classes.meta_of(site.cx, model, inherited=False)) is not None:
        for here, written in _settings_in(site, meta, f"{_OF_MODELS} unique_together"):
            Fields(here, model).within(written, takes_names=True)


def meta_lists(site: Site, cls: Definition) -> None:
    """Those of a form or a serializer."""
    meta, model = classes.meta_of(site.cx, cls, inherited=False), model_of(site.cx, cls)
    if meta is None or model is None:
        return
    for here, written in _settings_in(site, meta, _OF_FORMS):
        for text, each in written.strings():
            own = classes.field_named(site.cx, cls, text)
            here.at(each).link([own] if own else [], "reads")
            if own is None or not _takes_other_source(classes.given(site.cx, own).call()):
                name_member(here.at(each), model, text)
    for here, written in _settings_in(site, meta, _BY_FIELD):
        Fields(here, model).keys(written, "reads")


def _takes_other_source(field: Call | None) -> bool:
    """Is it a serializer's field that does not show the model's field of its name?"""
    if field is None:
        return False
    return METHOD_FIELD in field.names() or bool(field.option("source"))


def class_lists(site: Site, cls: Definition) -> None:
    """Those of an admin or a view. An admin's may also name its own methods."""
    cx, model = site.cx, model_of(site.cx, cls)
    listed = [
        (here, name)
        for here, written in _settings_in(site, cls, f"{_OF_CLASSES} actions")
        for name in strings_within(written)
    ]
    for here, written in _settings_in(site, cls, "add_fieldsets fieldsets"):
        groups = [part for group in written.items() for part in group.items()[1:]]
        listed += [(here, x) for each in groups for x in strings_within(each.option("fields"))]
    is_admin = classes.derives(cx, cls, "django.contrib.admin.BaseModelAdmin")
    for here, name in listed:
        text = name.text()
        own = classes.method_named(cx, cls, text, site.file) if is_admin else []
        if own and not (model and classes.field_named(cx, model, text)):
            here.at(name).link(own, "references")
            here.entry_point("lifecycle method", own)
        elif model is not None:
            name_member(here.at(name), model, text)


def name_member(site: Site, model: Definition, name: str) -> None:
    """A list may name a model's property or method, as well as a field."""
    cx = site.cx
    Fields(site, model).path(site, name)
    found = cx.own_member(v.Instance(model), name, AS_VARIABLE, site.file)
    code = [each.definition for each in functions_in(found)] + variables_in(cx, found)
    site.link([each for each in code if each.kind == "method"])
    if isinstance(found, v.Generated):
        site.link(found.targets, "reads")


def form_of(cx: Context, view: Definition) -> Value | None:
    form = classes.attribute(cx, view, "form_class").named_type()
    return v.Instance(form) if form else None
