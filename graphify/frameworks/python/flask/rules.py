"""What is registered by a call, and what templates are given."""

from graphify.frameworks.python.jinja.registered import register
from graphify.model.templates import FILTER, GLOBAL, TEST
from graphify.resolve.db.views import Definition
from graphify.resolve.frameworks.code import Call, Expr
from graphify.resolve.frameworks.rules import Rules
from graphify.resolve.frameworks.site import Site

RULES = Rules()

_KINDS = FILTER, GLOBAL, TEST


def _kind(call: Call) -> str:
    return call.names()[0].rpartition("_")[2]


@RULES.decorator(*(f"flask.Flask.template_{each}" for each in _KINDS))
def _decorated(site: Site, decorator: Call, function: Definition) -> None:
    name = decorator.argument(0, "name").text() or function.name
    register(site, _kind(decorator), name, [function])


@RULES.call(*(f"flask.Flask.add_template_{each}" for each in _KINDS))
def _added(site: Site, call: Call) -> None:
    for function in call.argument(0, "f").functions():
        register(site, _kind(call), call.argument(1, "name").text() or function.name, [function])


@RULES.decorator("flask.Flask.context_processor")
def _processor(site: Site, decorator: Call, function: Definition) -> None:
    """`return dict(tide=tide)` gives every template that function."""
    site.entry_point("lifecycle method", [function])
    table = Expr(site.cx, site.file, function.initial())
    made = table.call()
    for name, value in made.labelled() if made else [(k.text(), x) for k, x in table.pairs()]:
        register(site, GLOBAL, name, value.functions())


@RULES.call("flask.Flask.add_url_rule")
def _view(site: Site, call: Call) -> None:
    site.entry_point("handler", call.argument(2, "view_func").functions())


@RULES.call("flask.Flask.register_error_handler")
def _error_handler(site: Site, call: Call) -> None:
    site.entry_point("handler", call.argument(1, "f").functions())


@RULES.call("flask.Flask.before_request")
def _hook(site: Site, call: Call) -> None:
    site.entry_point("lifecycle method", call.argument(0, "f").functions())
