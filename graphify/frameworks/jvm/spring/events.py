"""Publishing an event calls the listeners of its type, and of its supertypes."""

from typing import Final

from graphify.model import expressions as ex
from graphify.resolve.db.views import PROJECT, Definition
from graphify.resolve.frameworks.code import Expr
from graphify.resolve.frameworks.names import declared_name
from graphify.resolve.frameworks.site import Site
from graphify.resolve.infer.context import Context
from graphify.resolve.infer.hierarchy.ancestors import mro
from graphify.resolve.infer.hierarchy.generics import bindings_of
from graphify.resolve.types import values as v
from graphify.resolve.types.operations import (
    concrete,
    is_project_instance,
    library_name,
    options,
    substitute,
)
from graphify.resolve.types.values import UNKNOWN, Value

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


def is_constructed(event: Expr) -> bool:
    call = event.call()
    if call is None:
        return False
    named = event.cx.evaluate(call.file, call.written.callee)
    return call.written.style == ex.CONSTRUCT or isinstance(named, v.ClassObject)


def _types(cx: Context, event: Value) -> list[Value]:
    """Its own, then its ancestors."""
    event = concrete(event)
    if not isinstance(event, v.Instance):
        return [event] if library_name(event) else []
    bindings = bindings_of(cx, event)
    return [substitute(each.instance, bindings) for each in mro(cx, event.type)]


def _keys(event: Value) -> list[str]:
    """That of its class, then one with its type arguments, if those are the project's."""
    if not isinstance(event, v.Instance):
        return [library_name(event)]
    cls = event.type
    own = cls.symbol_id if cls.origin is PROJECT else declared_name(cls) or cls.name
    if not event.arguments or not all(map(is_project_instance, event.arguments)):
        return [_ANY if own == "Any" else own]
    return [own, " ".join([own, *[_keys(each)[0] for each in event.arguments]])]
