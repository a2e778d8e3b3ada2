"""Injection gives types, a decorator runs its guards, and a sender calls its handlers."""

from graphify.frameworks.javascript.nestjs.providers import COMMON, key_of, provided, providers_in
from graphify.model import expressions as ex
from graphify.model import facts
from graphify.resolve.db.views import PROJECT, Definition
from graphify.resolve.frameworks.code import Call, Expr, decorator, members_of
from graphify.resolve.frameworks.names import type_of
from graphify.resolve.frameworks.rules import Lookup, Rules
from graphify.resolve.frameworks.site import Site
from graphify.resolve.infer.context import AS_VARIABLE
from graphify.resolve.infer.hierarchy.generics import generic_instance
from graphify.resolve.infer.names.entries import builtin
from graphify.resolve.infer.variables import variables_in
from graphify.resolve.types.operations import functions_in, options, union
from graphify.resolve.types.values import UNKNOWN, Value

RULES = Rules()

_CONTAINER = COMMON + "INestApplicationContext."
_CQRS = "@nestjs/cqrs."
_MANAGED = (
    *[COMMON + each for each in ("Controller", "Injectable", "Module")],
    *[_CQRS + each for each in ("CommandHandler", "EventsHandler", "QueryHandler")],
    "@nestjs/bull.Processor",
    "@nestjs/bullmq.Processor",
    "@nestjs/graphql.Resolver",
    "@nestjs/websockets.WebSocketGateway",
)
_HOOKS = (
    "onModuleInit onModuleDestroy onApplicationBootstrap beforeApplicationShutdown"
    " onApplicationShutdown"
).split()
# By the name of a decorator, a method or a token: the method that Nest calls on what it is given.
_ENHANCERS = {
    name: method
    for kind, method in (
        ("Filter", "catch"),
        ("Guard", "canActivate"),
        ("Interceptor", "intercept"),
        ("Pipe", "transform"),
    )
    for name in (
        f"{COMMON}Use{kind}s",
        f"{COMMON}INestApplication.useGlobal{kind}s",
        f"@nestjs/core.APP_{kind.upper()}",
    )
}
_ENHANCERS |= {
    COMMON + each: "transform" for each in "Body Param Query UploadedFile UploadedFiles".split()
}
_ENHANCERS |= {"@nestjs/graphql.Args": "transform", COMMON + "MiddlewareConsumer.apply": "use"}
_DECORATORS = frozenset(each for each in _ENHANCERS if each.startswith(COMMON + "Use"))
_TOKENS, _EVENTS, _MESSAGES, _JOBS = "Nest token", "Nest event", "Nest message", "Nest job"
_MOST_SEGMENTS = 6  # of an event's name, for wildcards


def _methods(site: Site, value: Value, name: str) -> list[Definition]:
    """Of the project's classes that a value is, or is an instance of."""
    classes = [cls for each in options(value) if (cls := type_of(each)) and cls.origin is PROJECT]
    owners = [generic_instance(site.cx, each) for each in classes]
    found = [site.cx.member(each, name, ex.AS_CALLEE, site.file) for each in owners]
    return [function.definition for each in found for function in functions_in(each)]


def _own_methods(site: Site, cls: Definition, name: str) -> list[Definition]:
    return _methods(site, generic_instance(site.cx, cls), name)


# Injection.


def _asked_for(call: Call) -> Value:
    written = union(call.type_arguments()[-1:])
    return provided(call.argument(0)) if written is UNKNOWN else written


@RULES.result(_CONTAINER + "get")
def _get(call: Call) -> Value:
    return _asked_for(call)


@RULES.result(_CONTAINER + "resolve", "@nestjs/core.ModuleRef.create")
def _resolve(call: Call) -> Value:
    return builtin(call.cx, call.file, "Promise", (_asked_for(call),))


@RULES.member(*_MANAGED)
def _injected_field(lookup: Lookup) -> Value | None:
    """`@Inject("MAILER") private mailer: any`."""
    if lookup.found is not UNKNOWN or lookup.want != ex.AS_VALUE:
        return None
    cx = lookup.cx
    for field in variables_in(cx, cx.member(lookup.owner, lookup.name, AS_VARIABLE, lookup.file)):
        if injected := decorator(cx, field, COMMON + "Inject"):
            return provided(injected.argument(0))
    return None


@RULES.call(COMMON + "Inject", _CONTAINER + "get", _CONTAINER + "resolve")
def _ask_for_token(site: Site, call: Call) -> None:
    site.consume(_TOKENS, key_of(call.argument(0)), "references", takes_nearest=True)


@RULES.decorator(COMMON + "Module")
def _provide(site: Site, module: Call, cls: Definition) -> None:
    for provider in providers_in(module.argument(0)):
        token = provider.option("provide")
        given = provider.option("useClass") or provider.option("useExisting")
        classes = [named for each in given.items() if (named := each.named_type())]
        factories = provider.option("useFactory").functions()
        site.provide(_TOKENS, key_of(token), classes + factories)
        site.link(factories)
        if method := _ENHANCERS.get(token.identity()):
            _enhance(site, given, method)


@RULES.decorator(*_MANAGED)
def _hooks(site: Site, decorator: Call, cls: Definition) -> None:
    """Nest goes by a hook's name, whatever the class implements."""
    site.entry_point("lifecycle method", [m for x in _HOOKS for m in _own_methods(site, cls, x)])


# Guards, pipes, interceptors, filters and middleware.


def _enhance(site: Site, given: Expr, method: str) -> None:
    runs = _methods(site, given.value(), method)
    site.link(runs)
    site.entry_point("handler", runs)


@RULES.decorator(*sorted(_DECORATORS))
def _use_on(site: Site, decorator: Call, decorated: Definition) -> None:
    _use(site, decorator)


@RULES.call(*_ENHANCERS)
def _use_in(site: Site, call: Call) -> None:
    """On a parameter, or in a body. Any other `UseGuards(…)` belongs to what it decorates."""
    symbol = site.symbol()
    is_outside = symbol is None or symbol.scope.kind == facts.TYPE
    if not is_outside or _DECORATORS.isdisjoint(call.names()):
        _use(site, call)


def _use(site: Site, call: Call) -> None:
    method = next(_ENHANCERS[each] for each in call.names() if each in _ENHANCERS)
    for given in call.positional():
        _enhance(site, given, method)


# Events and messages.


@RULES.decorator("@nestjs/event-emitter.OnEvent")
def _listen(site: Site, on_event: Call, method: Definition) -> None:
    for event in on_event.argument(0).items():
        site.provide(_EVENTS, key_of(event), [method])


@RULES.call("@nestjs/event-emitter.EventEmitter2.*")
def _emit(site: Site, call: Call) -> None:
    event = key_of(call.argument(0))
    site.consume(_EVENTS, event)
    # Whoever listens for `order.*` or `order.**` is taken to have turned wildcards on.
    parts = call.argument(0).text().split(".")
    for at in range(len(parts)) if event and len(parts) <= _MOST_SEGMENTS else ():
        site.consume(_EVENTS, ".".join([*parts[:at], "*", *parts[at + 1 :]]))
        site.consume(_EVENTS, ".".join([*parts[:at], "**"]))


@RULES.decorator(_CQRS + "CommandHandler", _CQRS + "QueryHandler", _CQRS + "EventsHandler")
def _handle(site: Site, handles: Call, cls: Definition) -> None:
    is_event = _CQRS + "EventsHandler" in handles.names()
    runs = _own_methods(site, cls, "handle" if is_event else "execute")
    site.entry_point("listener" if is_event else "handler", runs)
    for message in handles.positional():
        site.provide(_MESSAGES, key_of(message), runs)


@RULES.call(
    *[f"{_CQRS}{each}.*" for each in ("AggregateRoot", "CommandBus", "EventBus", "QueryBus")]
)
def _dispatch(site: Site, call: Call) -> None:
    for message in call.argument(0).items():
        for value in options(message.value()):
            if cls := type_of(value):
                site.consume(_MESSAGES, cls.symbol_id)


# Queues. A key is a queue's, and then a job's name, or `*` for any.


def _named(given: Expr) -> str:
    return key_of(given.option("name") or given)


@RULES.decorator("@nestjs/bullmq.Processor")
def _worker(site: Site, processor: Call, cls: Definition) -> None:
    site.provide(_JOBS, f"{_named(processor.argument(0))} *", _own_methods(site, cls, "process"))


@RULES.decorator("@nestjs/bull.Processor")
def _processes(site: Site, processor: Call, cls: Definition) -> None:
    for method in members_of(cls.scope):
        if process := decorator(site.cx, method, "@nestjs/bull.Process"):
            key = f"{_named(processor.argument(0))} {_named(process.argument(0))}"
            site.provide(_JOBS, key, [method])


@RULES.call("bullmq.Queue.*")
def _enqueue(site: Site, call: Call) -> None:
    field, job = call.object().variable(), call.argument(0)
    injectors = "@nestjs/bull.InjectQueue", "@nestjs/bullmq.InjectQueue"
    injected = decorator(site.cx, field, *injectors) if field else None
    if injected is not None and (queue := key_of(injected.argument(0))):
        site.consume(_JOBS, f"{queue} *")
        if name := job.text():
            site.consume(_JOBS, f"{queue} {name}")
        elif (data := type_of(job.value())) and data.origin is PROJECT and data.kind != "enum":
            site.consume(_JOBS, f"{queue} ")  # Bull: a job with no name
