"""The methods that requests reach, and the views that code renders."""

import re

from graphify.frameworks.csharp.aspnetcore import views
from graphify.model import facts
from graphify.model import modifiers as m
from graphify.model.expressions import AS_CALLEE
from graphify.resolve.db.views import Definition
from graphify.resolve.frameworks.code import Call, decorated_as, decorator, members_of
from graphify.resolve.frameworks.rules import Rules
from graphify.resolve.frameworks.site import Site
from graphify.resolve.types.operations import functions_in, library_name
from graphify.resolve.types.values import Value

RULES = Rules()

_ASP = "Microsoft.AspNetCore"
_MVC = f"{_ASP}.Mvc"
_PAGE = f"{_MVC}.RazorPages.PageModel"
_PAGE_HANDLER = re.compile(r"On(?:Get|Post|Put|Patch|Delete|Head|Options)(?![a-z])")
_INVOKE = "Invoke", "InvokeAsync"
_CHANNEL = "view component"


def _public_methods(site: Site, cls: Definition, exempting: str = "") -> list[Definition]:
    """Less those with an attribute that exempts them."""
    return [
        each
        for each in members_of(cls.scope)
        if each.kind == "method"
        and not each.flags & (facts.PRIVATE | facts.STATIC | facts.GETTER | m.IN_SUBTYPES)
        and each.name not in ("Dispose", "DisposeAsync")
        and exempting not in decorated_as(site.cx, each)
        and not (each.flags & m.OVERRIDE and each.name.startswith("On"))  # a filter's, or a hub's
    ]


def _methods(site: Site, owner: Value, names: tuple[str, ...]) -> list[Definition]:
    found = [site.cx.own_member(owner, name, AS_CALLEE, site.file) for name in names]
    return [function.definition for each in found for function in functions_in(each)[:1]]


@RULES.subtype(f"{_MVC}.ControllerBase", f"{_ASP}.SignalR.Hub")
def _actions(site: Site, cls: Definition) -> None:
    if f"{_MVC}.NonControllerAttribute" not in decorated_as(site.cx, cls):
        site.entry_point("handler", _public_methods(site, cls, f"{_MVC}.NonActionAttribute"))


@RULES.decorator(f"{_MVC}.ApiControllerAttribute", f"{_MVC}.ControllerAttribute")
def _marked_controller(site: Site, attribute: Call, cls: Definition) -> None:
    _actions(site, cls)


@RULES.subtype(_PAGE)
def _page_handlers(site: Site, cls: Definition) -> None:
    methods = _public_methods(site, cls, f"{_MVC}.RazorPages.NonHandlerAttribute")
    site.entry_point("handler", [each for each in methods if _PAGE_HANDLER.match(each.name)])


@RULES.call(f"{_MVC}.Razor.RazorPage.__Page")
def _page(site: Site, call: Call) -> None:
    site.entry_point("handler", [site.source])


@RULES.file()
def _view_start(site: Site) -> None:
    if site.file.path.rpartition("/")[2] == "_ViewStart.cshtml":
        site.entry_point("lifecycle method", [site.source])


@RULES.call(f"{_ASP}.Builder.Endpoints.*")
def _endpoint(site: Site, call: Call) -> None:
    handler = call.option("handler") or call.argument(max(len(call.positional()) - 1, 0))
    site.entry_point("handler", handler.functions())


@RULES.call(f"{_ASP}.Builder.Middleware.UseMiddleware")
def _middleware(site: Site, call: Call) -> None:
    for each in call.type_arguments():
        site.link(methods := _methods(site, each, _INVOKE))
        site.entry_point("handler", methods)


@RULES.call(f"{_ASP}.Hosting.Startups.UseStartup")
def _startup(site: Site, call: Call) -> None:
    for each in call.type_arguments():
        site.link(methods := _methods(site, each, ("ConfigureServices", "Configure")))
        site.entry_point("lifecycle method", methods)


def _view_name(call: Call, default: str) -> str:
    """In `View(x)`, `x` is the view's name if it is a string, and else its model."""
    first = call.argument(0, "viewName")
    if call.option("viewName") or len(call.positional()) > 1:
        return first.text()
    return first.text() if library_name(first.value()) == "string" else default


def _caller(site: Site) -> Definition | None:
    found = site.symbol()
    return found if found and found.parent.kind == facts.TYPE else None


@RULES.call(f"{_MVC}.Controller.View", f"{_MVC}.Controller.PartialView")
def _view(site: Site, call: Call) -> None:
    if (action := _caller(site)) is not None:
        renamed = decorator(site.cx, action, f"{_MVC}.ActionNameAttribute")
        name = renamed.argument(0).text() if renamed else action.name.removesuffix("Async")
        folder = action.parent.definition().name.removesuffix("Controller")
        site.render(views.of_controller(site, folder, _view_name(call, name)))


@RULES.call(f"{_MVC}.ViewComponent.View")
def _view_of_component(site: Site, call: Call) -> None:
    if (method := _caller(site)) is not None and (name := _view_name(call, "Default")):
        folder = f"Components/{_component_name(site, method.parent.definition())}"
        site.render(views.of_component(site, folder, name))


@RULES.call(f"{_PAGE}.Page")
def _own_page(site: Site, call: Call) -> None:
    if site.file.path.endswith(".cshtml.cs"):
        site.render([site.file.path.removesuffix(".cs")])


@RULES.call(f"{_MVC}.Rendering.IHtmlHelper.*", f"{_PAGE}.Partial")
def _partial(site: Site, call: Call) -> None:
    if "Partial" in call.name():
        name = call.option("viewName") or call.argument(0, "partialViewName")
        site.render(views.of_view(site, name.text()))


def _component_name(site: Site, cls: Definition) -> str:
    named = decorator(site.cx, cls, f"{_MVC}.ViewComponentAttribute")
    return (named.option("Name").text() if named else "") or cls.name.removesuffix("ViewComponent")


@RULES.subtype(f"{_MVC}.ViewComponent")
def _view_component(site: Site, cls: Definition) -> None:
    methods = [each for each in members_of(cls.scope) if each.name in _INVOKE]
    site.provide(_CHANNEL, _component_name(site, cls).lower(), methods)


@RULES.call(
    f"{_MVC}.IViewComponentHelper.InvokeAsync",
    f"{_MVC}.Controller.ViewComponent",
    f"{_PAGE}.ViewComponent",
)
def _invoke_view_component(site: Site, call: Call) -> None:
    site.consume(_CHANNEL, call.argument(0).text().lower(), takes_nearest=True)
    for each in call.type_arguments():
        site.link(_methods(site, each, _INVOKE))
