"""`Boat::factory()` gives the model's factory, which makes one boat or a collection of them."""

from graphify.frameworks.php.laravel.common import RULES, called, class_named, methods
from graphify.frameworks.php.laravel.models import (
    ELOQUENT,
    FACTORY,
    chosen_class,
    collections_of,
    models_of,
)
from graphify.model import expressions as ex
from graphify.resolve.db.views import Definition, File
from graphify.resolve.frameworks.code import Call
from graphify.resolve.frameworks.names import type_of
from graphify.resolve.frameworks.site import Site
from graphify.resolve.infer.context import Context
from graphify.resolve.types import values as v
from graphify.resolve.types.operations import union
from graphify.resolve.types.values import Value

_MAKING = [f"{FACTORY}.{each}" for each in ("create", "createQuietly", "make")]


def _factory_of(cx: Context, file: File, model: Definition) -> Definition | None:
    """By custom, that of `App\\Models\\Boat` is `Database\\Factories\\BoatFactory`."""
    name = model.qualified_name.partition(".")[2].removeprefix("Models.") or model.name
    chosen = chosen_class(cx, model, "newfactory", "UseFactory")
    return (
        chosen
        or class_named(cx, file, f"Database.Factories.{name}Factory")
        or class_named(cx, file, FACTORY)
    )


@RULES.result(f"{ELOQUENT}.Factories.HasFactory.factory")
def _factory(call: Call) -> Value | None:
    cx, models = call.cx, models_of(call.cx, call.receiver())
    made = [(_factory_of(cx, call.file, each), v.Instance(each)) for each in models]
    return union([v.Instance(factory, (model,)) for factory, model in made if factory])


@RULES.result(*_MAKING)
def _several(call: Call) -> Value | None:
    """After `count(3)`, or `factory(3)`."""
    step = call.object().call()
    while step is not None and called(step) not in ("count", "times", "factory"):
        step = step.object().call()
    count = step.argument(0) if step else None
    if step is None or not step.positional() or count is None:
        return None
    is_state = isinstance(written := count.origin().written(), ex.Builtin) and written.contents
    models = [] if is_state else models_of(call.cx, call.receiver())
    return collections_of(call.cx, call.file, models) if models else None


@RULES.call(*_MAKING, f"{FACTORY}.createOne", f"{FACTORY}.createMany")
def _define(site: Site, call: Call) -> None:
    site.link(methods(site.cx, type_of(call.receiver()), "definition"))
