"""Django's own ways with templates: libraries of tags and filters, and classes that name one."""

from typing import Final

from graphify.frameworks.python.django import classes, managers, schema, served
from graphify.frameworks.python.django.settings import strings_within
from graphify.frameworks.python.jinja import rendering
from graphify.frameworks.python.jinja.registered import register
from graphify.languages.jinja.names import templates_named
from graphify.model import expressions as ex
from graphify.model import templates
from graphify.resolve.db.views import Definition, File
from graphify.resolve.frameworks.code import Call, Expr, decorators_of, members_of
from graphify.resolve.frameworks.site import Site
from graphify.resolve.infer.context import Context
from graphify.resolve.infer.names.modules import locate
from graphify.resolve.types import values as v
from graphify.resolve.types.operations import union
from graphify.resolve.types.values import UNKNOWN, Value

_FILTER: Final = "django.template.Library.filter"
REGISTRARS: Final = (
    _FILTER,
    rendering.INCLUSION_TAG,
    "django.template.Library.simple_tag",
    "django.template.Library.tag",
)
VIEW: Final = "django.views.TemplateResponseMixin"
_SUFFIXES: Final = {
    "django.views.CreateView": "form",
    "django.views.DeleteView": "confirm_delete",
    "django.views.DetailView": "detail",
    "django.views.ListView": "list",
}


def _library(file: File) -> str:
    """One that is in no `templatetags` can only be loaded by the settings."""
    _, package, name = f"/{file.path}".rpartition("/templatetags/")
    return name.removesuffix(".py").removesuffix("/__init__").split("/")[-1] if package else ""


def _register(site: Site, call: Call, function: Definition, library: str) -> None:
    is_inclusion = rendering.INCLUSION_TAG in call.names()
    named = call.option("name") if is_inclusion else call.argument(0, "name")
    kind = templates.FILTER if _FILTER in call.names() else templates.TAG
    register(
        site, kind, named.text() or call.option("name").text() or function.name, [function], library
    )


def decorated(site: Site, decorator: Call, function: Definition) -> None:
    _register(site, decorator, function, _library(site.file))
    if rendering.INCLUSION_TAG in decorator.names():
        rendering.link_templates(site, decorator.argument(0, "filename"))


def added(site: Site, call: Call) -> None:
    """`register.filter("knots", in_knots)`."""
    for each in call.positional():
        for function in each.functions():
            _register(site, call, function, _library(site.file))


def builtins(site: Site) -> None:
    """The settings may load a library for every template, or give it another name."""
    cx, file = site.cx, site.file
    for entry in file.top.entries("TEMPLATES"):
        for engine in Expr(cx, file, entry.value).items():
            options = engine.option("OPTIONS")
            loaded = [("", each) for each in strings_within(options.option("builtins"))]
            loaded += [(key.text(), path) for key, path in options.option("libraries").pairs()]
            for library, path in loaded:
                module = locate(cx, path.text(), file.top) if path.text() else None
                for function in members_of(module.scope) if isinstance(module, v.Module) else []:
                    for each in decorators_of(cx, function):
                        if any(name in REGISTRARS for name in each.names()):
                            _register(site, each, function, library)


def named_by_class(site: Site, cls: Definition) -> None:
    """`template_name`, an admin's `change_form_template`, and the like."""
    cx = site.cx
    for field in classes.own_fields(cls):
        if "template_name" in field.name or field.name.endswith("_template"):
            here = site.at(site.subject.line_of(field))
            rendering.link_templates(here, classes.given(cx, field))
    if "get_template_names" in (methods := {x.name: x for x in classes.own_methods(cls)}):
        method = methods["get_template_names"]
        rendering.link_templates(site.in_symbol(method), Expr(cx, cls.file, method.initial()))
    elif not classes.attribute(cx, cls, "template_name") and (name := _default_name(cx, cls)):
        paths, is_usual = templates_named(name, cls.file.path, cx.project)
        site.render(paths if is_usual else [], is_sure=len(paths) == 1)


def _default_name(cx: Context, view: Definition) -> str:
    """That of a generic view is made of its model's, as in "yard/boat_list.html"."""
    for base, suffix in _SUFFIXES.items():
        if classes.derives(cx, view, base) and (model := served.model_of(cx, view)):
            ending = classes.attribute(cx, view, "template_name_suffix").text() or f"_{suffix}"
            return f"{schema.app_label(cx, model.file)}/{model.name.lower()}{ending}.html"
    return ""


def as_view(site: Site, call: Call) -> None:
    rendering.link_templates(site, call.option("template_name"))


def asserted(site: Site, call: Call) -> None:
    for each in call.positional():
        rendering.link_templates(site, each)


def variable(cx: Context, file: File, name: ex.Name) -> Value | None:
    """What a class-based view gives its template."""
    if file.language_name != rendering.LANGUAGE or not name.name.isidentifier():
        return None
    none: list[Definition] = []
    views = cx.memo.get(("views of", file), none, _views_of, cx, file)
    found = union([_given_by(cx, each, name.name) for each in views])
    return None if found is UNKNOWN else found


def _views_of(cx: Context, template: File) -> list[Definition]:
    naming = rendering.naming(cx, template)
    files = [(key, file) for key, file in naming if file.language_name != rendering.LANGUAGE]
    fields = [each for key, file in files for each in classes.fields_exported_as(cx, file, key)]
    found = [each.parent.definition() for each in fields if each.name == "template_name"]
    # One that names no template is looked for where its application keeps its views.
    application, folder, rest = f"/{template.path}".rpartition("/templates/")
    if folder and cx.project.has(path := f"{application}/views.py"[1:]):
        views = [x for x in members_of(cx.project.file(path).top) if x.kind == "class"]
        unnamed = [each for each in views if not classes.attribute(cx, each, "template_name")]
        found += [each for each in unnamed if _default_name(cx, each) == rest]
    return [each for each in found if classes.derives(cx, each, VIEW)]


def _given_by(cx: Context, view: Definition, name: str) -> Value:
    if name == "view":
        return v.Instance(view)
    if name == "form":
        return served.form_of(cx, view) or UNKNOWN
    if (model := served.model_of(cx, view)) is not None:
        own = classes.attribute(cx, view, "context_object_name").text()
        if classes.derives(cx, view, "django.views.SingleObjectMixin"):
            if name in ("object", own or model.name.lower()):
                return v.Instance(model)
        elif name in ("object_list", "page_obj", own or f"{model.name.lower()}_list"):
            return managers.manager_of(cx, model, view.file)
    tables = [classes.attribute(cx, view, "extra_context")]
    for method in classes.method_named(cx, view, "get_context_data", view.file):
        tables.append(Expr(cx, method.file, method.initial()))
    return union([rendering.value_in(each, name) for each in tables])
