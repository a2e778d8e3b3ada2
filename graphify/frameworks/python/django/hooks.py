"""What Django calls by a naming convention or a registration, and what it passes."""

from collections.abc import Callable
from typing import Final

from graphify.frameworks.python.django import classes, managers, schema, served
from graphify.model import facts
from graphify.resolve.db.views import Definition
from graphify.resolve.frameworks.code import Call, decorator, own_ancestors
from graphify.resolve.frameworks.names import type_of
from graphify.resolve.frameworks.site import Site
from graphify.resolve.infer.context import Context
from graphify.resolve.types import values as v
from graphify.resolve.types.values import Value

_COMMANDS: Final = "django command"
_VIEW_DECORATOR: Final = "django.contrib.auth.decorators.login_required"
_PASSED: Final = frozenset({"form", "instance", "obj", "queryset", "request"})


def command(site: Site, cls: Definition) -> None:
    """It is named after its file."""
    folder, _, name = f"/{site.file.path}".removesuffix(".py").rpartition("/")
    if cls.name == "Command" and folder.endswith("/management/commands"):
        site.provide(_COMMANDS, name, classes.method_named(site.cx, cls, "handle", site.file))


def call_command(site: Site, call: Call) -> None:
    named = call.argument(0, "command_name")
    site.consume(_COMMANDS, named.text(), takes_nearest=True)
    if isinstance(given := named.value(), v.Instance):
        site.link(classes.method_named(site.cx, given.type, "handle", site.file))


def prefixed(kind: str, prefix: str) -> Callable[[Site, Definition], None]:
    """A rule that makes entry points of a class's methods whose names begin alike."""

    def mark(site: Site, cls: Definition) -> None:
        site.entry_point(kind, _methods(site.cx, cls, prefix))

    return mark


def validation(hook: str) -> Callable[[Site, Call], None]:
    """A rule by which `form.is_valid()` calls `clean` and each `clean_FIELD`."""

    def link(site: Site, call: Call) -> None:
        if (cls := type_of(call.receiver())) is not None:
            names = [each.name for each in _methods(site.cx, cls, f"{hook}_")]
            for name in dict.fromkeys([hook, *names]):
                site.link(classes.method_named(site.cx, cls, name, site.file))

    return link


def _methods(cx: Context, cls: Definition, prefix: str) -> list[Definition]:
    methods = [x for each in own_ancestors(cx, cls) for x in classes.own_methods(each)]
    return [each for each in methods if each.name.startswith(prefix)]


def migration(site: Site, cls: Definition) -> None:
    site.entry_point("lifecycle method", [cls])


def run_python(site: Site, call: Call) -> None:
    for each in call.argument(0, "code"), call.argument(1, "reverse_code"):
        site.entry_point("lifecycle method", each.functions())


def route(site: Site, call: Call) -> None:
    site.entry_point("handler", call.argument(1, "view").functions())


def parameter(cx: Context, function: Definition, position: int) -> Value | None:
    name = function.parameters[position].name if 0 <= position < len(function.parameters) else ""
    if name not in _PASSED:
        return None
    if name == "instance" and (listens := decorator(cx, function, "django.dispatch.receiver")):
        signal = next((each.identity() for each in listens.argument(0, "signal").items()), "")
        sender = schema.model_in(listens.option("sender"))
        is_row = signal.startswith("django.db.models.signals.") and "m2m" not in signal
        return v.Instance(sender) if sender and is_row else None
    cls = function.parent.definition() if function.parent.kind == facts.TYPE else None
    if name == "request":
        is_view = classes.derives(cx, cls, "django.views.View", served.MODEL_ADMIN)
        if is_view or decorator(cx, function, _VIEW_DECORATOR):
            return v.Instance(classes.declared_type(cx, function.file, "django.http.HttpRequest"))
    elif cls is not None and name == "form":
        is_hook = function.name in ("form_invalid", "form_valid")
        if is_hook and classes.derives(cx, cls, "django.views.FormMixin"):
            return served.form_of(cx, cls)
    elif cls is not None and classes.derives(cx, cls, served.MODEL_ADMIN):
        if (model := served.model_of(cx, cls)) is not None and name != "instance":
            rows = managers.manager_of(cx, model, function.file)
            return rows if name == "queryset" else v.Instance(model)
    return None
