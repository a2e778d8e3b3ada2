"""The entry points that override no method of Laravel's."""

from graphify.frameworks.php.laravel.common import (
    RULES,
    classes_in,
    is_in_namespace,
    methods,
    own_methods,
    public_methods,
    types_of_file,
)
from graphify.frameworks.php.laravel.dispatch import handler
from graphify.model.modifiers import INCOMPLETE
from graphify.resolve.db.views import Definition
from graphify.resolve.frameworks.code import Call
from graphify.resolve.frameworks.names import declared_bases
from graphify.resolve.frameworks.site import Site

_JOBS = {"Illuminate.Contracts.Queue.ShouldQueue", "Illuminate.Foundation.Bus.Dispatchable"}
_JOB_HOOKS = "backoff", "failed", "middleware", "retryuntil", "uniqueid"


@RULES.file()
def _by_role(site: Site) -> None:
    cx = site.cx
    for cls in types_of_file(site):
        bases = declared_bases(cx, cls)
        if cls.kind == "trait":  # Eloquent calls `bootHasCrew` for `use HasCrew`
            hooks = f"boot{cls.name}", f"initialize{cls.name}"
            site.entry_point("lifecycle method", [x for x in own_methods(cls) if x.name in hooks])
        elif _is_controller(cls, bases):
            site.entry_point("handler", public_methods(cls))
        elif _JOBS.intersection(bases):
            if not is_in_namespace(cls, "Listeners"):
                site.entry_point("job", handler(cx, cls))
            site.entry_point("lifecycle method", methods(cx, cls, *_JOB_HOOKS))
        elif is_in_namespace(cls, "Http.Middleware") or _takes_next(cls):
            site.entry_point("handler", methods(cx, cls, "handle", "terminate"))


@RULES.call("Illuminate.Routing.Router.*")
def _routed(site: Site, call: Call) -> None:
    """An action need not be a controller's."""
    action = call.argument(1, "action")
    invokable = [each for cls in classes_in(action) for each in methods(site.cx, cls, "__invoke")]
    site.entry_point("handler", action.functions() + invokable)


def _is_controller(cls: Definition, bases: tuple[str, ...]) -> bool:
    """Since Laravel 11, one need not extend anything. A base's methods are no actions."""
    if cls.kind != "class" or cls.flags & INCOMPLETE or cls.name == "Controller":
        return False
    return "Illuminate.Routing.Controller" in bases or is_in_namespace(cls, "Http.Controllers")


def _takes_next(cls: Definition) -> bool:
    """`handle($request, Closure $next)`."""
    handlers = [each for each in own_methods(cls) if each.name == "handle"]
    return any([x.name for x in each.parameters[:2]] == ["$request", "$next"] for each in handlers)
