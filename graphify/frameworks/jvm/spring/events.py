"""Publishing an event calls the listeners of its type, and of its supertypes."""

from typing import Final

from graphify.model import expressions as ex
from graphify.model import facts
from graphify.model.modifiers import INCOMPLETE
from graphify.resolve.db.views import PROJECT, Definition, File
from graphify.resolve.emit.inheritance import overridden_by
from graphify.resolve.frameworks.code import Call, Expr
from graphify.resolve.frameworks.generics import supertypes
from graphify.resolve.frameworks.names import declared_name, names_of_value, type_of
from graphify.resolve.frameworks.search import calls_in_project
from graphify.resolve.frameworks.site import Site
from graphify.resolve.infer.calls.callees import callees
from graphify.resolve.infer.context import Context
from graphify.resolve.types import values as v
from graphify.resolve.types.operations import concrete, is_project_instance, library_name, options
from graphify.resolve.types.values import UNKNOWN, Value

_Wrappers = dict[Definition, int]  # with the position of the event

PUBLISHERS: Final = (
    "org.springframework.context.ApplicationEventPublisher.publishEvent",
    "org.springframework.context.event.ApplicationEventMulticaster.multicastEvent",
    "org.springframework.data.domain.AbstractAggregateRoot.registerEvent",
)
_OF_TYPE: Final = "spring event"
_OF_SUBTYPE: Final = "spring event's subtype"  # a listener is here under each type above its own
_OF_SOME_ARGUMENT: Final = "spring generic event"  # ... and that of `Sold<Ship>` under `Sold`
_ANY: Final = "Object"


def listen(site: Site, event: Value, listeners: list[Definition]) -> None:
    own, *above = _types(site.cx, event) or [UNKNOWN]
    keys = _keys(own)
    site.provide(_OF_TYPE, keys[-1], listeners)
    if len(keys) > 1:
        site.provide(_OF_SOME_ARGUMENT, keys[0], listeners)
    # No code of the project publishes a library's event, such as `ApplicationReadyEvent`.
    for key in [_ANY, *[_keys(each)[0] for each in above]] if is_project_instance(own) else ():
        site.provide(_OF_SUBTYPE, key, listeners)


def publish(site: Site, event: Value, *, is_exact: bool) -> None:
    """Unless its type is exact, the event may be of any subtype."""
    site.consume(_OF_TYPE, _ANY)
    for option in options(event):
        types = _types(site.cx, option)
        for each in types:
            keys = _keys(each)
            for key in keys:
                site.consume(_OF_TYPE, key)
            if len(keys) == 1:
                site.consume(_OF_SOME_ARGUMENT, keys[0], is_sure=False)
        if not is_exact:
            site.consume(_OF_SUBTYPE, _keys(types[0])[0] if types else _ANY, is_sure=False)


def publish_argument(site: Site, event: Expr) -> None:
    call = event.call()
    named = site.cx.evaluate(call.file, call.written.callee) if call else UNKNOWN
    publish(site, event.value(), is_exact=isinstance(named, v.ClassObject))


def publish_indirectly(site: Site) -> None:
    """Through a method of the project's that passes an event on, or `publisher::publishEvent`."""
    cx, file = site.cx, site.file
    none: _Wrappers = {}
    wrappers = cx.memo.get(("spring publishers", file.family), none, _wrappers, cx, file)
    names = {method.name for method in wrappers}
    for reference in site.subject.references:
        written = file.expression(reference.expression)
        if reference.role == facts.CALLS and reference.name in names and type(written) is ex.Call:
            cx.memo.begin()
            for method in [x for callee in callees(cx, file, written) for x in callee.targets]:
                if method in wrappers:
                    event = Call(cx, file, written).argument(wrappers[method])
                    publish_argument(site.of(reference), event)
        elif reference.role == facts.USES_VALUE and type(written) is ex.Member:
            if written.name == "publishEvent":
                cx.memo.begin()
                if PUBLISHERS[0] in names_of_value(cx, cx.evaluate(file, reference.expression)):
                    publish(site.of(reference), UNKNOWN, is_exact=False)


def _wrappers(cx: Context, file: File) -> _Wrappers:
    """Methods that publish a parameter of a general type, and those that they implement."""
    found: _Wrappers = {}
    for call, method in calls_in_project(cx, file, "publishEvent"):
        event = call.argument(0)
        written = event.written()
        if (
            method is None
            or type(written) is not ex.InstanceOf
            or PUBLISHERS[0] not in call.names()
        ):
            continue
        places = [at for at, each in enumerate(method.parameters) if each.type == written.type]
        if len(places) == 1 and _is_general(event.value()):
            found |= dict.fromkeys([method, *overridden_by(cx, method)], places[0])
    return found


def _is_general(event: Value) -> bool:
    """With `void announce(Sold event)`, the method's own call already reaches the listeners."""
    cls = type_of(event)
    if isinstance(event, v.TypeVar) or cls is None or cls.origin is not PROJECT:
        return True
    return cls.kind == "interface" or bool(cls.flags & INCOMPLETE)


def _types(cx: Context, event: Value) -> list[Value]:
    """Its own, then its ancestors."""
    event = concrete(event)
    if isinstance(event, v.Instance):
        return supertypes(cx, event)
    return [event] if library_name(event) else []


def _keys(event: Value) -> list[str]:
    """That of its class, then one with its type arguments, if those are the project's."""
    if not isinstance(event, v.Instance):
        return [library_name(event)]
    cls = event.type
    own = cls.symbol_id if cls.origin is PROJECT else declared_name(cls) or cls.name
    if not event.arguments or not all(map(is_project_instance, event.arguments)):
        return [_ANY if own == "Any" else own]
    return [own, " ".join([own, *[_keys(each)[0] for each in event.arguments]])]
