"""Django. Its templates are in `python/jinja`."""

from graphify.frameworks.python import importing
from graphify.model.framework import Framework

_METHODS = "delete", "get", "head", "options", "patch", "post", "put"
_FIXTURES = "setUp", "setUpClass", "setUpTestData", "tearDown", "tearDownClass"
_WITH_HOOKS = """
    apps.AppConfig core.management.BaseCommand db.models.Field db.models.Model
    db.models.Queries.get_queryset forms.Field forms.Form forms.ModelForm forms.Widget
    template.Node utils.deprecation.MiddlewareMixin views.ContextMixin views.FormMixin
    views.MultipleObjectMixin views.RedirectView views.SingleObjectMixin
    views.TemplateResponseMixin views.View contrib.admin.BaseModelAdmin contrib.admin.ModelAdmin
    contrib.admin.SimpleListFilter contrib.auth.mixins.AccessMixin contrib.syndication.views.Feed
    contrib.syndication.views.Sitemap contrib.admin.display core.checks.register
"""

FRAMEWORK = Framework(
    name="Django",
    signs=importing("django", "rest_framework"),
    entry_points={
        "command": ("django.core.management.BaseCommand.handle",),
        "fixture": tuple(f"django.test.SimpleTestCase.{each}" for each in _FIXTURES),
        "handler": (
            "django.contrib.admin.action",
            *(f"django.views.View.{each}" for each in _METHODS),
        ),
        "lifecycle method": tuple(f"django.{each}" for each in _WITH_HOOKS.split()),
        "listener": ("django.dispatch.receiver",),
    },
    indexed_calls=("register",),
    indexes_types=True,
    understands="managers, querysets and shortcuts; relations both ways, `_id` and"
    " `get_FOO_display`; the fields that a query, `Meta`, an admin, a form or a view names;"
    " signals, by sender; `call_command`; settings, and the code that they name; the hooks of"
    " views, forms, admins, middleware, migrations and tests",
    limits="`filter(**fields)`; the way back along a relation of an abstract model; `OuterRef`;"
    " signals that a cascade or a many-to-many sends; `request.user` in a function with no"
    " annotation or decorator of Django's",
)
