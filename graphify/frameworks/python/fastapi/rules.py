"""Whoever declares a dependency calls it."""

from graphify.frameworks.python.pytest.injection import injected
from graphify.model import expressions as ex
from graphify.model import facts
from graphify.resolve.db.views import Definition
from graphify.resolve.frameworks.code import Call, Expr
from graphify.resolve.frameworks.rules import Rules
from graphify.resolve.frameworks.site import Site
from graphify.resolve.infer.calls.callees import callees_of
from graphify.resolve.infer.context import Context
from graphify.resolve.infer.variables import variable_named, variables_in
from graphify.resolve.types import values as v
from graphify.resolve.types.calls import Callee
from graphify.resolve.types.operations import union
from graphify.resolve.types.values import UNKNOWN, Value

RULES = Rules()

_DEPENDS = "fastapi.Depends"
_ALIASES = (
    "fastapi dependency"  # by the id of an alias, as in `Db = Annotated[Session, Depends(f)]`
)
_NAMING_TYPES = facts.MAY_READ, facts.USES_TYPE
_NO_ARGUMENTS = ex.Call(ex.UNKNOWN, ())


def _callees(call: Call, value: Value) -> list[Callee]:
    """A dependency is a function, a class, or an object that can be called."""
    return callees_of(call.cx, value, call.file, _NO_ARGUMENTS, 0)


def _run_by(call: Call, value: Value) -> list[Definition]:
    return [target for each in _callees(call, value) for target in each.targets]


def _dependencies(written: Expr) -> list[Definition]:
    """Those of a `Depends(…)`, or of a list of them."""
    calls = [call for each in written.items() if (call := each.call()) and _DEPENDS in call.names()]
    return [e for call in calls for e in _run_by(call, call.argument(0, "dependency").value())]


@RULES.result(_DEPENDS)
def _value(call: Call) -> Value:
    callees = _callees(call, call.argument(0, "dependency").value())
    return union([_handed_over(call.cx, each) for each in callees])


def _handed_over(cx: Context, callee: Callee) -> Value:
    function = callee.value
    if callee.constructs is not None or type(function) is not v.Function:
        return callee.constructs or UNKNOWN
    return injected(cx, function.definition, cx.result(function, function.definition.file))


@RULES.call(_DEPENDS)
def _depend(site: Site, call: Call) -> None:
    holder = site.symbol()
    if written := call.argument(0, "dependency"):
        targets = _run_by(call, written.value())
    else:
        targets = [e for cls in _annotated(site, call, holder) for e in _run_by(call, cls)]
    site.link(targets)
    if holder is not None and holder.scope.kind != facts.FUNCTION:
        site.provide(_ALIASES, site.source, targets)


def _annotated(site: Site, call: Call, holder: Definition | None) -> list[Value]:
    """A bare `Depends()` makes the class that it is annotated with."""
    if holder is None:
        return []
    cx, file = site.cx, site.file
    if holder.scope.kind == facts.DATA:
        value = cx.evaluate(file, holder.parent.entries(holder.name)[-1].value)
        return [value if type(value) is v.ClassObject else v.ClassObject(value)]
    defaults = {at: e.call() for function, at, e in _defaults(site) if function is holder}
    return [
        v.ClassObject(cx.typed(file, each.type))
        for at, each in enumerate(holder.parameters)
        if f",{call.name()}()" in each.spelling
        or ((default := defaults.get(at)) is not None and default.written == call.written)
    ]


def _defaults(site: Site) -> list[tuple[Definition, int, Expr]]:
    """Facts keep a default only as one of the things that its parameter may hold."""
    found, file = [], site.file
    for each in site.subject.expressions:
        if isinstance(each, ex.Either) and len(each.options) == 2:
            for own, other in each.options, each.options[::-1]:
                if isinstance(parameter := file.expression(own), ex.ContextualParameter):
                    function = file.definition(parameter.definition)
                    found.append((function, parameter.position, Expr(site.cx, file, other)))
    return found


@RULES.file()
def _shared_dependencies(site: Site) -> None:
    """`def read(db: Db, user=CURRENT_USER)`, where both are declared elsewhere."""
    cx, subject = site.cx, site.subject
    for function, _, default in _defaults(site):
        if function.is_symbol and isinstance(default.written(), (ex.Name, ex.Member, ex.Inferred)):
            site.in_symbol(function).link(_dependencies(default))
    symbols = dict(subject.symbol_definitions())
    for each in subject.references:
        holder = symbols.get(each.source) if each.role in _NAMING_TYPES else None
        if holder is not None and holder.parameters:
            for alias in _aliases(cx, holder, each.expression):
                site.of(each).consume(_ALIASES, alias.symbol_id)


def _aliases(cx: Context, function: Definition, index: int) -> list[Definition]:
    """The variable or `type` statement that an expression names, if a parameter has that type."""
    file, written = function.file, function.file.expression(index)
    if isinstance(written, ex.Defined):
        name = file.definition(written.definition).name
    else:
        name = written.name if isinstance(written, (ex.Name, ex.Member)) else ""
    if not name or all(each.spelling != name for each in function.parameters):
        return []
    named = variable_named(cx, file, index)
    cls = named.of.type if type(named) is v.ClassObject and type(named.of) is v.Instance else None
    return [cls] if cls is not None and cls.kind == "type" else variables_in(cx, named)


@RULES.decorator("fastapi.APIRouter.api_route")
def _route(site: Site, decorator: Call, handler: Definition) -> None:
    """A `Depends(…)` that is written in the decorator has made its own edge."""
    listed = decorator.option("dependencies")
    for each in listed.items():
        if listed.step() or not isinstance(each.written(), ex.Call):
            site.link(_dependencies(each))
    if (router := decorator.object().call()) is not None:
        site.link(_dependencies(router.option("dependencies")))


@RULES.call("fastapi.APIRouter.add_api_route", "fastapi.Route")
def _add_route(site: Site, call: Call) -> None:
    site.entry_point("handler", call.argument(1, "endpoint").functions())


@RULES.call("fastapi.FastAPI.add_exception_handler")
def _add_exception_handler(site: Site, call: Call) -> None:
    site.entry_point("handler", call.argument(1, "handler").functions())


@RULES.call("fastapi.APIRouter.add_event_handler")
def _add_event_handler(site: Site, call: Call) -> None:
    site.entry_point("lifecycle method", call.argument(1, "func").functions())


@RULES.call("fastapi.APIRouter")
def _application(site: Site, call: Call) -> None:
    for label in "lifespan", "on_startup", "on_shutdown":
        for each in call.option(label).items():
            site.entry_point("lifecycle method", each.functions())


@RULES.call(
    "fastapi.BackgroundTasks.add_task", "fastapi.BackgroundTask", "fastapi.run_in_threadpool"
)
def _task(site: Site, call: Call) -> None:
    site.link(_run_by(call, call.argument(0, "func").value()))
