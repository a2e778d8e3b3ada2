"""A message's type picks its handlers."""

from graphify.model import facts
from graphify.model import modifiers as m
from graphify.resolve.db.views import PROJECT, Definition
from graphify.resolve.frameworks.code import Call
from graphify.resolve.frameworks.names import declared_name
from graphify.resolve.frameworks.rules import Rules
from graphify.resolve.frameworks.site import Site
from graphify.resolve.infer.context import Context
from graphify.resolve.infer.hierarchy.ancestors import mro
from graphify.resolve.infer.hierarchy.generics import bindings_of, written_bases
from graphify.resolve.infer.hierarchy.owners import member_scopes, owner_of
from graphify.resolve.types import values as v
from graphify.resolve.types.operations import concrete, options, substitute, type_variables
from graphify.resolve.types.values import Value

RULES = Rules()

_REQUEST, _NOTIFICATION = "mediatr request", "mediatr notification"
_CHANNELS = {
    "MediatR.IRequestHandler": _REQUEST,
    "MediatR.IStreamRequestHandler": _REQUEST,
    "MediatR.INotificationHandler": _NOTIFICATION,
}
_BELOW = "below "  # begins the key of the handlers of a type's subtypes


def _key(message: Value, *, is_open: bool = False) -> str:
    """`Signed<Launch>` is not `Signed<Scrap>`. The open key is that of a handler of `Signed<T>`."""
    message = concrete(message)
    if isinstance(message, v.ExternalInstance):
        return message.name
    if not isinstance(message, v.Instance):
        return ""
    cls = message.type
    name = cls.symbol_id if cls.origin is PROJECT else cls.qualified_name
    return name if is_open else f"{name}<{','.join(map(_key, message.arguments))}>"


def _ancestors(cx: Context, instance: v.Instance) -> list[v.Instance]:
    bindings = bindings_of(cx, instance)
    found = [substitute(each.instance, bindings) for each in mro(cx, instance.type)]
    return [each for each in found if isinstance(each, v.Instance)]


def _handled(cx: Context, handler: v.Instance) -> list[tuple[str, Value]]:
    """Each channel and message. A class may name one interface twice, but its MRO has it once."""
    found = []
    for ancestor in _ancestors(cx, handler):
        bindings = bindings_of(cx, ancestor)
        for scope in member_scopes(cx, ancestor.type):
            for _, base in written_bases(cx, scope):
                if isinstance(base, v.Instance) and base.arguments:
                    if channel := _CHANNELS.get(declared_name(base.type)):
                        found.append((channel, substitute(base.arguments[0], bindings)))
    return found


def _method(cx: Context, handler: v.Instance, message: Value) -> list[Definition]:
    """The nearest `Handle` that takes the message. It may implement its interface explicitly."""
    for ancestor in _ancestors(cx, handler):
        for scope in member_scopes(cx, ancestor.type):
            for each in scope.file.definitions_named("Handle"):
                if each.parent is scope and each.is_symbol and each.parameters:
                    taken = cx.typed(each.file, each.parameters[0].type)
                    if _key(substitute(taken, bindings_of(cx, ancestor))) == _key(message):
                        return [each]
    return []


@RULES.subtype(*_CHANNELS)
def _handler(site: Site, cls: Definition) -> None:
    cx, handler = site.cx, owner_of(site.cx, cls.scope)
    if cls.kind == "interface" or cls.flags & m.INCOMPLETE or not isinstance(handler, v.Instance):
        return
    for channel, message in _handled(cx, handler):
        method, taken = _method(cx, handler, message), concrete(message)
        if not isinstance(taken, v.Instance):
            site.provide(channel, _key(taken), method)
            continue
        site.provide(channel, _key(taken, is_open=bool(type_variables(message))), method)
        for each in _ancestors(cx, taken)[1:]:
            site.provide(channel, _BELOW + _key(each, is_open=True), method)


def _arguments_for(site: Site, variable: v.TypeVar) -> list[Value]:
    """In `class Signer<T>`, what its subclasses give as `T`."""
    cx, found = site.cx, []
    generic = [each for _, each in site.subject.symbol_definitions() if each.type_parameters]
    for cls in generic:
        if cls.scope.kind != facts.TYPE or not site.source.startswith(cls.symbol_id + "."):
            continue
        for path in cx.exports.with_base(cls.file, f"{cls.name}`{len(cls.type_parameters)}"):
            for scope in cx.project.file(path).scopes(facts.TYPE):
                for _, base in written_bases(cx, scope):
                    if isinstance(base, v.Instance) and base.type is cls:
                        found.append(bindings_of(cx, base).get(variable.name, variable))
    return found


def _dispatch(site: Site, channel: str, argument: Value) -> None:
    for option in options(argument):
        given = _arguments_for(site, option) if isinstance(option, v.TypeVar) else []
        for each in given or [option]:
            if not isinstance(message := concrete(each), v.Instance):
                site.consume(channel, _key(message))
                continue
            # The handler of a notification also takes those of its subtypes.
            for taken in _ancestors(site.cx, message) if channel == _NOTIFICATION else [message]:
                site.consume(channel, _key(taken))
                site.consume(channel, _key(taken, is_open=True))
            site.consume(channel, _BELOW + _key(message, is_open=True), is_sure=False)


@RULES.call("MediatR.ISender.*")
def _send(site: Site, call: Call) -> None:
    _dispatch(site, _REQUEST, call.argument(0, "request").value())


@RULES.call("MediatR.IPublisher.Publish")
def _publish(site: Site, call: Call) -> None:
    _dispatch(site, _NOTIFICATION, call.argument(0, "notification").value())
