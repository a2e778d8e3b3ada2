"""Checking an ability calls the method of the model's policy, or what a gate defines."""

from graphify.frameworks.php.laravel.common import (
    RULES,
    initial,
    is_in_namespace,
    public_methods,
    types_in,
    types_of_file,
)
from graphify.frameworks.php.laravel.models import ELOQUENT
from graphify.resolve.db.views import Definition
from graphify.resolve.frameworks.code import Call, Expr
from graphify.resolve.frameworks.site import Site

_ABILITY = "laravel ability"
_GATE = "Illuminate.Contracts.Auth.Access.Gate"


def _provide(site: Site, model: str, policy: Definition) -> None:
    for method in public_methods(policy):
        site.provide(_ABILITY, f"{model} {method.name.lower()}", [method])


def _assign(site: Site, models: list[Definition], policy: Expr) -> None:
    for model in models:
        for cls in types_in(policy.value()):
            _provide(site, model.symbol_id, cls)


@RULES.file()
def _discovered(site: Site) -> None:
    """`App\\Policies\\BoatPolicy` is for `Boat`."""
    for cls in types_of_file(site):
        if is_in_namespace(cls, "Policies") and cls.name.endswith("Policy"):
            _provide(site, cls.name.removesuffix("Policy"), cls)
            site.entry_point("lifecycle method", public_methods(cls))


@RULES.subtype("Illuminate.Foundation.Support.Providers.AuthServiceProvider")
def _listed(site: Site, provider: Definition) -> None:
    for model, policy in initial(site.cx, provider, "policies").pairs():
        _assign(site, types_in(model.value()), policy)


@RULES.call(f"{_GATE}.policy")
def _by_call(site: Site, call: Call) -> None:
    _assign(site, types_in(call.argument(0).value()), call.argument(1))


@RULES.decorator(f"{ELOQUENT}.Attributes.UsePolicy")
def _by_attribute(site: Site, attribute: Call, model: Definition) -> None:
    _assign(site, [model], attribute.argument(0))


@RULES.call(f"{_GATE}.define")
def _define(site: Site, call: Call) -> None:
    callbacks = [x if x.is_symbol else site.source for x in call.argument(1).functions()]
    site.provide(_ABILITY, call.argument(0).text(), callbacks)


@RULES.call(
    *(f"{_GATE}.{each}" for each in ("allows", "any", "authorize", "check", "denies", "inspect")),
    "Illuminate.Foundation.Auth.Access.Authorizable.*",
    "Illuminate.Foundation.Auth.Access.AuthorizesRequests.*",
)
def _check(site: Site, call: Call) -> None:
    models = [cls for each in call.argument(1).items()[:1] for cls in types_in(each.value())]
    for ability, _ in call.argument(0).strings():
        site.consume(_ABILITY, ability)
        method = ability.lower().replace("-", "")
        for key in [key for model in models for key in (model.symbol_id, model.name)]:
            site.consume(_ABILITY, f"{key} {method}", takes_nearest=True)
