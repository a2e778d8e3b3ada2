"""Sending a job, an event, a mail, a notification or a command calls the method that runs."""

import re

from graphify.frameworks.php.laravel import DISPATCHERS
from graphify.frameworks.php.laravel.common import (
    RULES,
    called,
    class_named,
    classes_in,
    constructor,
    initial,
    is_in_namespace,
    is_parameter,
    methods,
    own_methods,
    public_methods,
    returned,
    types_in,
    types_of_file,
)
from graphify.frameworks.php.laravel.models import ELOQUENT, MODEL, MODEL_EVENTS
from graphify.model import expressions as ex
from graphify.model import facts
from graphify.resolve.db.views import Definition
from graphify.resolve.frameworks.code import Call, Expr, own_ancestors
from graphify.resolve.frameworks.names import declared_bases
from graphify.resolve.frameworks.site import Site
from graphify.resolve.infer.context import Context
from graphify.resolve.types import values as v
from graphify.resolve.types.values import Value

_EVENT, _COMMAND = "laravel event", "laravel command"
_EVENTS = "Illuminate.Contracts.Events.Dispatcher"
_JOB = "Illuminate.Foundation.Bus.Dispatchable"
_DISPATCHING = (
    "dispatch",
    "dispatch_sync",
    f"{_JOB}.withChain",
    "Illuminate.Console.Scheduling.Schedule.job",
    "Illuminate.Contracts.Bus.Dispatcher.*",
    "Illuminate.Foundation.Bus.DispatchesJobs.*",
    "Illuminate.Foundation.Bus.PendingDispatch.chain",
    "Illuminate.Contracts.Queue.Queue.*",
)
_MAILABLE, _NOTIFICATION = "Illuminate.Mail.Mailable", "Illuminate.Notifications.Notification"
_OPTIONS = frozenset({"aftercommit", "delay", "onconnection", "onqueue"})


def handler(cx: Context, cls: Definition) -> list[Definition]:
    return methods(cx, cls, "handle", "__invoke")[:1]


def _sent(call: Call) -> list[Definition]:
    """The classes among its arguments, whichever comes first: `later($delay, $job)`."""
    given = call.positional() + [each for _, each in call.labelled()]
    return [cls for each in given for cls in classes_in(_unchained(each))]


def _unchained(sent: Expr) -> Expr:
    """`(new Refit($boat))->onQueue('slow')` is still that job."""
    while not types_in(sent.value()) and (call := sent.call()) and called(call) in _OPTIONS:
        sent = call.object()
    return sent


@RULES.call(f"{_JOB}.*")
def _dispatch_itself(site: Site, call: Call) -> None:
    for job in types_in(call.receiver()):
        site.link(constructor(site.cx, job) + handler(site.cx, job))


@RULES.call(*_DISPATCHING)
def _dispatch(site: Site, call: Call) -> None:
    site.link([each for job in _sent(call) for each in handler(site.cx, job)])


@RULES.file()
def _dispatch_through_wrapper(site: Site) -> None:
    """`$jobs->run(new Refit)`, where the project's `run($job)` calls `dispatch($job)`."""
    cx, file = site.cx, site.file
    for reference in site.subject.references:
        written = file.expression(reference.expression)
        if reference.role != facts.CALLS or not isinstance(written, ex.Call):
            continue
        for position, given in enumerate(Call(cx, file, written).positional()):
            made = file.expression(given.index)
            if isinstance(made, ex.Call) and made.style == ex.CONSTRUCT:
                runs = [each for job in types_in(given.value()) for each in handler(cx, job)]
                wrappers = given.beside(written.callee).functions() if runs else []
                if any(_dispatches(cx, each, position) for each in wrappers):
                    site.of(reference).link(runs)


def _dispatches(cx: Context, wrapper: Definition, position: int) -> bool:
    file = wrapper.file
    for index, source in [each for name in DISPATCHERS for each in file.calls_named(name)]:
        call = Expr(cx, file, index).call() if source is wrapper else None
        if call is not None and any(each in _DISPATCHING for each in call.names()):
            if is_parameter(call.argument(0), wrapper, position):
                return True
    return False


def _raise(site: Site, event: Definition) -> None:
    """Listeners are found by the class and its interfaces, and not by its parents."""
    for each in own_ancestors(site.cx, event):
        if each is event or each.kind == "interface":
            site.consume(_EVENT, each.symbol_id)


@RULES.call("event", "broadcast", f"{_EVENTS}.dispatch", f"{_EVENTS}.until")
def _send_event(site: Site, call: Call) -> None:
    sent = call.argument(0, "event")
    site.consume(_EVENT, sent.text())
    for event in types_in(sent.value()):
        _raise(site, event)


@RULES.call("Illuminate.Foundation.Events.Dispatchable.*")
def _send_itself(site: Site, call: Call) -> None:
    for event in types_in(call.receiver()):
        site.link(constructor(site.cx, event))
        _raise(site, event)


def _listen(site: Site, events: Expr, listeners: list[Definition]) -> None:
    site.entry_point("listener", listeners)
    for key in [x for x, _ in events.strings()] + [x.symbol_id for x in classes_in(events)]:
        site.provide(_EVENT, key, [x if x.is_symbol else site.source for x in listeners])


def _listen_by_type(site: Site, listener: Definition) -> None:
    """For the type of its first parameter."""
    site.entry_point("listener", [listener])
    for parameter in listener.parameters[:1]:
        for event in types_in(site.cx.typed(listener.file, parameter.type)):
            runs = listener if listener.is_symbol else site.source
            site.provide(_EVENT, event.symbol_id, [runs])


def _listeners(given: Expr) -> list[Definition]:
    """Of a closure, `[Log::class, 'write']`, `'App\\Log@write'` or `Log::class`."""
    cx, named = given.cx, given.text().partition("@")[2].lower()
    found = [methods(cx, x, named) if named else handler(cx, x) for x in classes_in(given)]
    return given.functions() or [each for listed in found for each in listed]


@RULES.parameter()
def _subscriber_parameter(cx: Context, method: Definition, position: int) -> Value | None:
    """`function subscribe($events)`."""
    if method.name != "subscribe" or [each.name for each in method.parameters] != ["$events"]:
        return None
    cls = class_named(cx, method.file, _EVENTS)
    return v.Instance(cls) if cls else None


@RULES.call(f"{_EVENTS}.listen")
def _register(site: Site, call: Call) -> None:
    if len(call.written.arguments) > 1:
        _listen(site, call.argument(0, "events"), _listeners(call.argument(1, "listener")))
    else:
        for closure in call.argument(0).functions():
            _listen_by_type(site, closure)


@RULES.subtype("Illuminate.Foundation.Support.Providers.EventServiceProvider")
def _listed(site: Site, provider: Definition) -> None:
    cx = site.cx
    for event, listed in initial(cx, provider, "listen").pairs():
        _listen(site, event, [x for each in listed.items() for x in _listeners(each)])
    for _, listed in initial(cx, provider, "observers").pairs():
        _observe(site, listed)


@RULES.file()
def _discovered(site: Site) -> None:
    """Laravel reads the Listeners folder. A subscriber may return its methods' names."""
    cx = site.cx
    for cls in [each for each in types_of_file(site) if is_in_namespace(each, "Listeners")]:
        for method in public_methods(cls):
            if method.name.startswith("handle") or method.name == "__invoke":
                _listen_by_type(site, method)
            elif method.name == "subscribe":
                site.entry_point("lifecycle method", [method])
                for event, names in returned(cx, method).pairs():
                    _listen(site, event, methods(cx, cls, *(x.lower() for x, _ in names.strings())))


def _observe(site: Site, observers: Expr) -> None:
    for cls in classes_in(observers):
        site.entry_point("listener", methods(site.cx, cls, *MODEL_EVENTS))


@RULES.call(f"{MODEL}.observe")
def _observe_by_call(site: Site, call: Call) -> None:
    _observe(site, call.argument(0))


@RULES.decorator(f"{ELOQUENT}.Attributes.ObservedBy")
def _observe_by_attribute(site: Site, attribute: Call, model: Definition) -> None:
    _observe(site, attribute.argument(0))


def _composing(cx: Context, message: Definition) -> list[Definition]:
    """The methods that Laravel calls to send a mailable or a notification."""
    bases = declared_bases(cx, message)
    if _MAILABLE in bases:
        return methods(cx, message, "attachments", "build", "content", "envelope", "headers")
    above = own_ancestors(cx, message) if _NOTIFICATION in bases else []
    names = [x.name for each in above for x in own_methods(each) if re.match("to[A-Z]", x.name)]
    return methods(cx, message, "via", "shouldsend", *map(str.lower, names)) if above else []


@RULES.call(
    *(f"Illuminate.Contracts.Mail.Mailer.{x}" for x in ("later", "queue", "send", "sendNow")),
    "Illuminate.Notifications.ChannelManager.*",
    "Illuminate.Notifications.Notifiable.*",
)
def _send_message(site: Site, call: Call) -> None:
    site.link([each for message in _sent(call) for each in _composing(site.cx, message)])


@RULES.subtype(_MAILABLE, _NOTIFICATION)
def _message(site: Site, message: Definition) -> None:
    site.entry_point("lifecycle method", _composing(site.cx, message))


def _command_name(written: Expr) -> str:
    return written.text().partition(" ")[0]


@RULES.subtype("Illuminate.Console.Command")
def _command(site: Site, command: Definition) -> None:
    for name in "signature", "name":
        key = _command_name(initial(site.cx, command, name))
        site.provide(_COMMAND, key, handler(site.cx, command))


@RULES.call("Illuminate.Contracts.Console.Kernel.command")
def _closure_command(site: Site, call: Call) -> None:
    site.provide(_COMMAND, _command_name(call.argument(0)), [site.source])


@RULES.call(
    *(f"Illuminate.Console.Command.{each}" for each in ("call", "callSilent", "callSilently")),
    "Illuminate.Console.Scheduling.Schedule.command",
    "Illuminate.Contracts.Console.Kernel.call",
    "Illuminate.Contracts.Console.Kernel.queue",
    "Illuminate.Foundation.Testing.TestCase.artisan",
)
def _run_command(site: Site, call: Call) -> None:
    named = call.argument(0, "command")
    site.consume(_COMMAND, _command_name(named), takes_nearest=True)
    site.link([each for cls in classes_in(named) for each in handler(site.cx, cls)])


@RULES.call("Illuminate.Database.Seeder.*", "Illuminate.Foundation.Testing.TestCase.seed")
def _seed(site: Site, call: Call) -> None:
    site.link([x for cls in classes_in(call.argument(0)) for x in methods(site.cx, cls, "run")])
