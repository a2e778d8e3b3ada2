"""Actions, mailers and jobs: what starts them, and what they render."""

from graphify.frameworks.ruby.rails import RENDERING
from graphify.frameworks.ruby.rails.callbacks import refer
from graphify.frameworks.ruby.rails.deliveries import is_mailer
from graphify.frameworks.ruby.rails.naming import (
    class_named,
    is_symbol,
    library_class,
    literals,
    symbols_named,
)
from graphify.frameworks.ruby.rails.templates import (
    IN_CONTROLLER,
    IN_VIEW,
    as_layout,
    as_partial,
    name_of,
    path_of,
    prefixes_of,
    rendered_by,
    templates,
    views_in,
)
from graphify.languages.paths import folder_of
from graphify.model import expressions as ex
from graphify.model import facts
from graphify.model.modifiers import VISIBILITY
from graphify.resolve.db.views import PROJECT, Definition, File
from graphify.resolve.frameworks.code import Call, Expr, members_of
from graphify.resolve.frameworks.names import is_a, type_of
from graphify.resolve.frameworks.rules import Lookup, Rules
from graphify.resolve.frameworks.site import Site
from graphify.resolve.infer.context import Context
from graphify.resolve.infer.hierarchy.ancestors import mro
from graphify.resolve.infer.hierarchy.generics import instance_of
from graphify.resolve.infer.hierarchy.open_types import canonical
from graphify.resolve.types import values as v
from graphify.resolve.types.operations import known, without_class
from graphify.resolve.types.values import UNKNOWN, Value

RULES = Rules()

_MAILER, _MAIL = "ActionMailer.Base", "ActionMailer.Base.mail"
_VERBS = "delete", "get", "head", "patch", "post", "put"
_QUEUEING = "perform_later", "perform_now", "enqueue"


@RULES.member("ActiveJob.Base")
def _queue(lookup: Lookup) -> Value | None:
    return _run(lookup, "perform") if lookup.name in _QUEUEING else None


@RULES.member(_MAILER)
def _deliver(lookup: Lookup) -> Value | None:
    """`TideMailer.warning(user)` runs the instance's method."""
    return _run(lookup, lookup.name) if type(lookup.owner) is v.ClassObject else None


def _run(lookup: Lookup, name: str) -> Value | None:
    if known(lookup.found) is not None or lookup.want != ex.AS_CALLEE:
        return None
    found = symbols_named(lookup.cx, without_class(lookup.owner), name, lookup.file)
    return v.Generated(tuple(found), UNKNOWN, forwards=True) if found else None


@RULES.subtype("AbstractController.Base")
def _actions(site: Site, part: Definition) -> None:
    cx, cls = site.cx, canonical(site.cx, part)
    prefixes = prefixes_of(cx, cls)
    for method in members_of(part.scope):
        is_hidden = method.flags & (facts.STATIC | facts.PRIVATE | VISIBILITY) or method.decorators
        if method.kind != "method" or is_hidden or not method.name.isidentifier():
            continue
        views = templates(cx, site.file, method.name, prefixes)
        if views:
            site.cx.memo.probe(_render_implicitly, site.in_symbol(method), method, views)
        if not is_mailer(cx, cls) and not method.parameters and cls.name != "ApplicationController":
            site.entry_point("handler", [method])
    # A view needs no method to be an action, but then only a route shows that it is one.
    for name, paths in views_in(cx, site.file, prefixes[0]).items():
        if not name.startswith("_") and not symbols_named(cx, v.Instance(cls), name, site.file):
            site.render(paths, is_sure=False)
    _link_layout(site, cls, prefixes)


def _link_layout(site: Site, cls: Definition, prefixes: list[str]) -> None:
    """One that it inherits is linked from its superclass, if the project has that."""
    if any(each.name == "layout" and each.role == facts.CALLS for each in site.subject.references):
        return
    above = [each.cls for each in mro(site.cx, cls)[1:] if each.cls and each.cls.kind == "class"]
    for prefix in prefixes[:1] if any(each.origin is PROJECT for each in above) else prefixes:
        if layouts := templates(site.cx, site.file, as_layout(prefix), []):
            site.render(layouts)
            return


def _render_implicitly(site: Site, action: Definition, views: list[str]) -> None:
    """After a last `render :other`, its own view is rendered only if a condition skips that."""
    ends = [each.call() for each in Expr(site.cx, site.file, action.returned()).items()]
    calls = [each for each in ends if each is not None]
    is_explicit = bool(ends) and sum(each.name() == "render" for each in calls) == len(ends)
    is_named = is_explicit and any(x.path in views for each in calls for x in rendered_by(each))
    if not is_named and not any(map(_names_template, calls)):
        site.render(views, is_sure=not is_explicit)


def _names_template(mail: Call) -> bool:
    return bool(mail.option("template_name") or mail.option("template_path"))


@RULES.name()
def _render_in_module(cx: Context, file: File, name: ex.Name) -> Value | None:
    """A concern of controllers, or one whose base is a gem's, has their `render`."""
    if name.name not in RENDERING or "/app/controllers/" not in f"/{file.path}":
        return None
    base = instance_of(cx, library_class(cx, file, "AbstractController", "Base"))
    return known(cx.own_member(base, name.name, name.want, file))


@RULES.call(IN_CONTROLLER, IN_VIEW)
def _render(site: Site, call: Call) -> None:
    for each in rendered_by(call):
        site.at(each.written).render([each.path], is_sure=each.is_sure)


@RULES.call("Turbo.Stream.append")
def _stream(site: Site, call: Call) -> None:
    """`turbo_stream.append "boats", partial: "boats/row"`."""
    for name, written in literals([call.option("partial")]):
        prefixes = [folder_of(name_of(site.file.path))]
        site.at(written).render(templates(site.cx, site.file, as_partial(name), prefixes))


@RULES.call(_MAIL)
def _mail(site: Site, call: Call) -> None:
    mailer = type_of(call.receiver())
    if mailer is not None and _names_template(call):
        folders = [text for text, _ in call.option("template_path").strings()] or [path_of(mailer)]
        written = call.option("template_name")
        name = written.text() if written else (method.name if (method := site.symbol()) else "")
        site.at(written).render(templates(site.cx, site.file, name, folders))


@RULES.call("AbstractController.Macros.layout")
def _layout(site: Site, call: Call) -> None:
    """A symbol names the method that gives the layout's name."""
    given = call.argument(0)
    names = literals([given])
    if is_symbol(given):
        methods = [each for each in refer(site, call, [given]) if each.kind == "method"]
        names = literals([Expr(site.cx, each.file, each.returned()) for each in methods])
    for name, written in names:
        site.at(written).render(templates(site.cx, site.file, as_layout(name), []))
    refer(site, call, [call.option("only"), call.option("except")])


@RULES.file()
def _requests(site: Site) -> None:
    """In a controller's test, `get :show` runs that action with no route."""
    cx, file = site.cx, site.file
    calls = [
        (each, Call(cx, file, written))
        for each in site.subject.references
        if each.role == facts.CALLS and (each.name in _VERBS or each.name == "describe")
        if isinstance(written := file.expression(each.expression), ex.Call)
    ]
    requests = [(at, call) for at, call in calls if at.name in _VERBS and not call.object()]
    requests = [(at, call) for at, call in requests if is_symbol(call.argument(0))]
    if not requests:
        return
    named = {call.argument(0).named_type() for at, call in calls if at.name == "describe"}
    for scope in file.scopes(facts.TYPE):
        if is_a(cx, v.Instance(test := scope.definition()), "ActionController.TestCase"):
            name = test.qualified_name.removesuffix("Test").replace(".", "::")
            named.add(class_named(cx, file, name))
    tested = [v.Instance(each) for each in named if each is not None]
    tested = [each for each in tested if is_a(cx, each, "AbstractController.Base")]
    for at, call in requests if len(tested) == 1 else []:
        site.of(at).link(symbols_named(cx, tested[0], call.argument(0).text(), file))
