"""Filters, tags, tests and globals: Python code registers them by name, and templates use them."""

from typing import Final

from graphify.frameworks.python.jinja.rendering import LANGUAGE
from graphify.model import expressions as ex
from graphify.model import facts, templates
from graphify.resolve.db.views import Definition
from graphify.resolve.frameworks.code import Call, Expr
from graphify.resolve.frameworks.names import declared_name, type_of
from graphify.resolve.frameworks.site import Site

_CHANNEL: Final = "template name"
_TABLES: Final = {
    "jinja2.Filters": templates.FILTER,
    "jinja2.Globals": templates.GLOBAL,
    "jinja2.Tests": templates.TEST,
}


def register(site: Site, kind: str, name: str, code: list[Definition], library: str = "") -> None:
    """With a `library`, only a template that loads it has the name."""
    if name:
        site.provide(_CHANNEL, f"{library} {templates.registered(kind, name)}", code)


def uses(site: Site) -> None:
    if site.file.language_name != LANGUAGE:
        return
    libraries, subject = [""], site.subject
    for each in subject.references:
        call = subject.expressions[each.expression]
        callee = subject.expressions[call.callee] if isinstance(call, ex.Call) else None
        if each.role != facts.CALLS or not isinstance(callee, ex.Name):
            continue
        kind, _, name = callee.name.rpartition(" ")
        key, here = templates.registered(kind or templates.GLOBAL, name), site.of(each)
        if kind == templates.LIBRARY:
            libraries.append(name)
        elif kind in (templates.FILTER, templates.TAG):
            for library in libraries:
                here.consume(_CHANNEL, f"{library} {key}", takes_nearest=True)
        elif not site.file.top.entries(name):
            here.consume(_CHANNEL, f" {key}", takes_nearest=True)


def _kind_of(table: Expr) -> str:
    cls = type_of(table.value())
    return _TABLES.get(declared_name(cls), "") if cls else ""


def _code_in(written: Expr) -> list[Definition]:
    cls = written.named_type()
    return [cls] if cls else written.functions()


def stored(site: Site) -> None:
    """`env.filters["knots"] = knots`."""
    for each in site.subject.stores:
        target = Expr(site.cx, site.file, each.target)
        written = target.written()
        if isinstance(written, ex.Operation) and written.arguments:
            name = target.beside(written.arguments[0]).text()
            if name and (kind := _kind_of(target.beside(written.operand))):
                register(site, kind, name, _code_in(target.beside(each.value)))


def updated(site: Site, call: Call) -> None:
    """`env.globals.update(url=reverse)`, or with a dictionary."""
    pairs = [(key.text(), value) for each in call.positional() for key, value in each.pairs()]
    for name, value in pairs + call.labelled():
        register(site, _kind_of(call.object()), name, _code_in(value))
