"""The calls that render a template, and the variables that they give it."""

from typing import Final

from graphify.frameworks.python.jinja import FRAMEWORK
from graphify.languages.jinja.names import templates_named
from graphify.model import expressions as ex
from graphify.model import facts, templates
from graphify.resolve.db.views import PROJECT, Definition, File
from graphify.resolve.frameworks.code import Call, Expr, decorators_of, members_of
from graphify.resolve.frameworks.site import Site
from graphify.resolve.infer.calls.arguments import match_arguments
from graphify.resolve.infer.context import Context
from graphify.resolve.types.operations import functions_in, union
from graphify.resolve.types.values import UNKNOWN, Value

LANGUAGE: Final = "jinja"
INCLUSION_TAG: Final = "django.template.Library.inclusion_tag"
# These have their loaders' folders given in code, so a name may start from any.
_ANYWHERE: Final = frozenset(
    {
        "jinja2.Environment.get_template",
        "starlette.templating.Jinja2Templates.TemplateResponse",
        "starlette.templating.Jinja2Templates.get_template",
    }
)
RENDERERS: Final = _ANYWHERE | {
    "django.shortcuts.render",
    "django.template.loader.get_template",
    "django.template.loader.render_to_string",
    "django.template.response.SimpleTemplateResponse",
    "django.template.response.TemplateResponse",
    "flask.render_template",
}
_LABELS: Final = "template_name", "template", "template_name_or_list", "name"
_MOST_STEPS: Final = 8  # from a function's result to a call within it, or through dictionaries
_MOST_RENDERERS: Final = 64  # of one template


def link_templates(site: Site, written: Expr, *, is_anywhere: bool = False) -> None:
    for name, each in written.strings():
        paths, is_usual = templates_named(name, site.file.path, site.cx.project)
        site.at(each).render(paths, is_sure=len(paths) == 1 and (is_usual or is_anywhere))


def _names_given(call: Call) -> list[Expr]:
    """The arguments of a renderer that may be the name, which may follow a request.

    In `render_template("a.html", name=name)`, the label is only a variable's.
    """
    first = call.positional()[:2]
    labelled = [each for label in _LABELS if (each := call.option(label))]
    return first if any(each.strings() for each in first) else first + labelled[:1]


def render(site: Site, call: Call) -> None:
    named = next((each for each in _names_given(call) if each.strings()), None)
    if named is not None:
        link_templates(site, named, is_anywhere=not _ANYWHERE.isdisjoint(call.names()))


def through_wrappers(site: Site) -> None:
    """`self.page("boat.html")`, where `page` passes its parameter to a renderer."""
    file, subject = site.file, site.subject
    keys = [each for each in subject.exported_names() if each.startswith(templates.NAMED)]
    naming = {entry.value for key in keys for entry in file.exported(key)}
    for each in subject.references if naming and file.language_name != LANGUAGE else []:
        if each.role == facts.CALLS and each.expression in naming:
            if (call := Expr(site.cx, file, each.expression).call()) is not None:
                for named in _passed_on(call):
                    link_templates(site.of(each), named, is_anywhere=True)


def _passed_on(call: Call) -> list[Expr]:
    """The arguments that a function of the project takes for a template's name."""
    cx, none = call.cx, list[str]()
    for function in functions_in(cx.evaluate(call.file, call.written.callee))[-1:]:
        wrapper = function.definition
        if wrapper.origin is PROJECT:
            names = cx.memo.get(("renders", wrapper), none, _rendered_parameters, cx, wrapper)
            pairs = match_arguments(cx, function, call.written)[0] if names else []
            given = call.written.arguments
            return [Expr(cx, call.file, given[at]) for at, each in pairs if each.name in names]
    return []


def _rendered_parameters(cx: Context, function: Definition) -> list[str]:
    file = function.file
    spelled = [
        x
        for name in FRAMEWORK.indexed_calls
        for x, source in file.calls_named(name)
        if source is function
    ]
    calls = [Expr(cx, file, each).call() for each in spelled]
    result = Expr(cx, file, function.initial()).call()
    for _ in range(_MOST_STEPS):
        calls.append(result)
        result = result and result.object().call()
    given = [
        argument
        for call in calls
        if call is not None
        for argument in (
            _passed_on(call) if RENDERERS.isdisjoint(call.names()) else _names_given(call)
        )
    ]
    origins = [each.origin().written() for each in given if each.origin().file is file]
    own = [each for each in origins if isinstance(each, ex.ContextualParameter)]
    places = [each.position for each in own if file.definition(each.definition) is function]
    return [each.name for at, each in enumerate(function.parameters) if at in places]


def naming(cx: Context, template: File) -> list[tuple[str, File]]:
    """The keys and files of what may render or include a template."""
    parts = template.path.split("/")
    found = [
        (templates.NAMED + name, path)
        for name in ["/".join(parts[at:]) for at in range(len(parts))]
        for path in cx.exports.binding(template, (), templates.NAMED + name)[:_MOST_RENDERERS]
        if templates_named(name, path, cx.project)[0] == [template.path]
    ]
    return [(key, cx.project.file(path)) for key, path in found]


def variable(cx: Context, file: File, name: ex.Name) -> Value | None:
    """No name in a template is Python's own."""
    if file.language_name != LANGUAGE:
        return None
    if not name.name.isidentifier():
        return UNKNOWN
    return cx.memo.get(("given", file, name.name), UNKNOWN, _variable, cx, file, name.name)


def _variable(cx: Context, template: File, name: str) -> Value:
    found = []
    for key, file in naming(cx, template):
        for entry in file.exported(key):
            if (call := Expr(cx, file, entry.value).call()) is not None:
                passed = _included if file.language_name == LANGUAGE else _given
                found.append(passed(call, name))
    return union(found)


def _included(call: Call, name: str) -> Value:
    if name in call.written.labels:
        return call.option(name).value()
    if templates.ONLY in call.written.labels:
        return UNKNOWN
    return call.cx.name(call.file, ex.Name(name, 0, ex.AS_VALUE))


def _given(call: Call, name: str) -> Value:
    cx, file, names = call.cx, call.file, call.names()
    if INCLUSION_TAG in names:
        tagged = [
            x
            for x in members_of(file.top)
            if any(d.written == call.written for d in decorators_of(cx, x))
        ]
        return union([value_in(Expr(cx, file, each.initial()), name) for each in tagged])
    if RENDERERS.isdisjoint(names) and not _passed_on(call):
        return UNKNOWN
    # `get_template("boat.html").render(boat=boat)`
    later = [Expr(cx, file, each).call() for each, _ in file.calls_named("render")]
    calls = [x for x in later if x and (made := x.object().call()) and made.written == call.written]
    return union([_among_arguments(each, name) for each in [call, *calls]])


def _among_arguments(call: Call, name: str, depth: int = 0) -> Value:
    if named := call.option(name):
        return named.value()
    tables = [*call.positional(), call.option("context"), call.option(ex.SPREAD)]
    return union([value_in(each, name, depth + 1) for each in tables])


def value_in(table: Expr, name: str, depth: int = 0) -> Value:
    """That of one key of a dictionary, which is written out or made by `dict`."""
    if depth > _MOST_STEPS or not table:
        return UNKNOWN
    if (call := table.call()) is not None:
        is_table = call.name() in ("dict", "get_context_data")
        return _among_arguments(call, name, depth) if is_table else UNKNOWN
    return union([value.value() for key, value in table.pairs() if key.text() == name])
