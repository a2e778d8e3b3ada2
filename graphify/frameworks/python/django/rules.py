"""Which function of the modules beside this one holds for which of Django's names."""

from graphify.frameworks.python.django import (
    hooks,
    managers,
    members,
    queries,
    schema,
    served,
    settings,
    signals,
    templating,
)
from graphify.resolve.frameworks.rules import Rules

RULES = Rules(generates_data=True)

_ONE, _MANY = "django.shortcuts.get_object_or_404", "django.shortcuts.get_list_or_404"
_ADMIN = "django.contrib.admin.BaseModelAdmin"
_VIEWS = "django.views.SingleObjectMixin", "django.views.MultipleObjectMixin"
_MODEL_FORM = "django.forms.ModelForm"
_TEST_CASE = "django.test.SimpleTestCase"

RULES.member("django.conf.LazySettings")(settings.setting)
RULES.call("django.test.override_settings", f"{_TEST_CASE}.settings")(settings.override)
RULES.file()(settings.named_code)

RULES.member(schema.MODEL)(members.of_model)
RULES.member("django.http.HttpRequest")(members.of_request)
RULES.result("django.contrib.auth.authenticate")(members.user)
RULES.result("django.contrib.auth.get_user_model")(members.user_class)
RULES.result("django.apps.Apps.get_model")(members.model_class)

RULES.member(managers.QUERIES)(managers.member)
RULES.result(f"{managers.MANAGER}.from_queryset")(managers.from_queryset)
RULES.result(managers.QUERYSET)(managers.constructed)
RULES.result(_ONE)(managers.one_row)
RULES.result(_MANY)(managers.many_rows)

RULES.call(f"{managers.QUERIES}.*", "django.db.models.Values.get")(queries.query)
RULES.call(_ONE, _MANY)(queries.shortcut)
RULES.call(schema.MODEL)(queries.construct)
RULES.call(*(f"{schema.MODEL}.{x}" for x in ("delete", "refresh_from_db", "save")))(queries.on_row)
RULES.file()(queries.updated_fields)

RULES.member(_ADMIN, _MODEL_FORM, *_VIEWS)(served.member)
RULES.subtype(schema.MODEL)(served.model_options)
RULES.subtype(_MODEL_FORM)(served.meta_lists)
RULES.subtype(_ADMIN, *_VIEWS)(served.class_lists)

RULES.decorator("django.dispatch.receiver")(signals.receiver)
RULES.call("django.dispatch.Signal.connect")(signals.connect)
RULES.call("django.dispatch.Signal.send")(signals.send)

RULES.subtype("django.core.management.BaseCommand")(hooks.command)
RULES.call("django.core.management.call_command")(hooks.call_command)
RULES.subtype("django.forms.Form")(hooks.prefixed("lifecycle method", "clean_"))
RULES.call("django.forms.Form.is_valid")(hooks.validation("clean"))
RULES.subtype(_TEST_CASE)(hooks.prefixed("test", "test"))
RULES.subtype("django.db.migrations.Migration")(hooks.migration)
RULES.call("django.db.migrations.RunPython")(hooks.run_python)
RULES.call("django.urls.path")(hooks.route)
RULES.parameter()(hooks.parameter)

RULES.decorator(*templating.REGISTRARS)(templating.decorated)
RULES.call(*templating.REGISTRARS)(templating.added)
RULES.file()(templating.builtins)
RULES.subtype(templating.VIEW, _ADMIN, "django.forms.Form", "django.forms.Widget")(
    templating.named_by_class
)
RULES.call("django.views.View.as_view")(templating.as_view)
RULES.call(f"{_TEST_CASE}.assertTemplateUsed")(templating.asserted)
RULES.name()(templating.variable)
