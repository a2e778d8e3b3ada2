"""Who renders and includes a view."""

import re

from graphify.frameworks.php.laravel.common import (
    RULES,
    called,
    classes_in,
    constructor,
    methods,
)
from graphify.resolve.db.views import Definition
from graphify.resolve.frameworks.code import Call, Expr
from graphify.resolve.frameworks.site import Site

_VIEW, _TAG, _TAG_CODE, _CUSTOM = "view", "blade tag", "blade tag's code", "blade directive"
_DIRECTIVE = "Illuminate.View.Directive"
COMPONENT, MAILABLE = "Illuminate.View.Component", "Illuminate.Mail.Mailable"
_CONTENT, FACTORY = "Illuminate.Mail.Mailables.Content", "Illuminate.Contracts.View.Factory"
# The position of the view's name, which the data follows.
_POSITIONS = {
    "view": 0,
    _CONTENT: 0,
    f"{COMPONENT}.view": 0,
    f"{_DIRECTIVE}.includeComponent": 0,
    f"{_DIRECTIVE}.includeEach": 0,
    f"{_DIRECTIVE}.includeTag": 0,
    f"{_DIRECTIVE}.includeView": 1,
    f"{_DIRECTIVE}.includeWhen": 2,
    f"{FACTORY}.first": 0,
    f"{FACTORY}.make": 0,
    **{f"{MAILABLE}.{each}": 0 for each in ("markdown", "text", "view")},
    "Illuminate.Contracts.Mail.Mailer.send": 0,
    "Illuminate.Contracts.Routing.ResponseFactory.view": 0,
    "Illuminate.Foundation.Testing.TestCase.view": 0,
    "Illuminate.Notifications.Messages.MailMessage.markdown": 0,
    "Illuminate.Notifications.Messages.MailMessage.view": 0,
    "Illuminate.Routing.Router.view": 1,
}
_PATH = re.compile(r"(?:(.*?)(?:[Rr]esources/)?(?<![^/])[Vv]iews/)?(.+?)(\.blade)?\.php")


def names_of(path: str) -> list[str]:
    """`boats.show`, and `harbour::boats.show` if it lies in a package of that name."""
    found = _PATH.fullmatch(path)
    if found is None or not (found[3] or "resources/views/" in path):
        return []
    name = found[2].replace("/", ".")
    if published := re.fullmatch(r"vendor\.([^.]+)\.(.+)", name):
        return [name, f"{published[1]}::{published[2]}"]
    folders = [each for each in (found[1] or "").lower().split("/") if each not in ("", "src")]
    return [name, *(f"{each}::{name}" for each in folders[-1:])]


def tags_of(views: list[str]) -> list[str]:
    """`<x-card>` is components/card, or else index or card in a folder of that name."""
    found = []
    for package, mark, name in [each.rpartition("::") for each in views]:
        if name.startswith("components."):
            parts = name.split(".")[1:]
            is_main = len(parts) > 1 and parts[-1] in ("index", parts[-2])
            found += [package + mark + ".".join(x) for x in [parts, *[parts[:-1]] * is_main]]
    return found


def position_of(call: Call) -> int | None:
    return next((_POSITIONS[each] for each in call.names() if each in _POSITIONS), None)


def naming(call: Call, position: int) -> list[Expr]:
    """The arguments that name views."""
    labelled = [call.option(each) for each in ("view", "html", "markdown", "text")]
    empty = [call.argument(3)] if called(call) == "includeeach" else []
    return [call.argument(position), *labelled, *empty]


@RULES.file()
def _provide(site: Site) -> None:
    names = names_of(site.file.path)
    for name in names:
        site.provide(_VIEW, name, [site.file.path])
    for tag in tags_of(names):
        site.provide(_TAG, tag, [site.file.path])


@RULES.subtype(COMPONENT)
def _provide_class(site: Site, cls: Definition) -> None:
    name = cls.qualified_name.partition("View.Components.")[2]
    tag = re.sub(r"(?<=[^.])(?=[A-Z])", "-", name).lower()
    site.provide(_TAG, tag, [cls])
    site.provide(_TAG_CODE, tag, constructor(site.cx, cls) + methods(site.cx, cls, "render"))


@RULES.call(*_POSITIONS)
def _render(site: Site, call: Call) -> None:
    for named in naming(call, position_of(call) or 0):
        values = [value for _, value in named.pairs()]  # `['html' => 'mail.a', 'text' => 'mail.b']`
        for name, written in [found for each in [named, *values] for found in each.strings()]:
            if called(call) == "includetag":
                site.consume(_TAG, name, "references")
                site.consume(_TAG_CODE, name)
            else:
                key = name.replace("/", ".")
                site.at(written).consume(_VIEW, key, "references", takes_nearest=True)


@RULES.call(f"{FACTORY}.composer")
def _composer(site: Site, call: Call) -> None:
    for cls in classes_in(call.argument(1)):
        site.entry_point("listener", methods(site.cx, cls, "compose"))
    for name, written in call.argument(0).strings():
        site.at(written).consume(_VIEW, name, "references", takes_nearest=True)


@RULES.call("Illuminate.View.Compilers.BladeCompiler.*")
def _define_directive(site: Site, call: Call) -> None:
    defining = [x if x.is_symbol else site.source for x in call.argument(1).functions()]
    site.provide(_CUSTOM, call.argument(0).text(), defining)


@RULES.call(f"{_DIRECTIVE}.customDirective")
def _use_directive(site: Site, call: Call) -> None:
    site.consume(_CUSTOM, call.argument(0).text(), "references")
