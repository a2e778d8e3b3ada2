"""Sending a message calls the listeners of its destination."""

from typing import NamedTuple

from graphify.frameworks.jvm.spring_messaging.bindings import NO_TEXT, bindings, matches, name_in
from graphify.model import facts
from graphify.resolve.db.views import Definition
from graphify.resolve.frameworks.code import Call, Expr, decorated_as, decorator, members_of
from graphify.resolve.frameworks.names import is_a, type_of
from graphify.resolve.frameworks.rules import Rules
from graphify.resolve.frameworks.site import Site
from graphify.resolve.types.operations import functions_in, library_name
from graphify.resolve.types.values import UNKNOWN, Value

RULES = Rules()

_AMQP, _KAFKA, _JMS = (f"org.springframework.{each}" for each in ("amqp", "kafka", "jms"))
_HANDLERS = f"{_AMQP}.rabbit.annotation.RabbitHandler", f"{_KAFKA}.annotation.KafkaHandler"
# Keys that no destination has. Each listener is under the first, and some under the second.
_ALL, _NOT_KNOWN = "<all>", "<not known>"


class _Broker(NamedTuple):
    channel: str

    def listen(self, site: Site, names: list[str], annotated: Definition) -> None:
        """On a class, it holds for its handlers, among which the payload's type picks."""
        cx, methods = site.cx, [annotated]
        if annotated.scope.kind == facts.TYPE:
            members = members_of(annotated.scope)
            methods = [x for x in members if any(y in _HANDLERS for y in decorated_as(cx, x))]
        site.entry_point("listener", methods)
        site.provide(self.channel, _ALL, methods)
        if not names or not all(map(_is_known, names)):
            site.provide(self.channel, _NOT_KNOWN, methods)
        for name in filter(None, names):
            if len(methods) == 1:
                site.provide(self.channel, name, methods)
                continue
            site.provide(self.channel, f"{name} {_ALL}", methods)
            for each in [method for method in methods if method.parameters]:
                payload = _payload_key(cx.typed(site.file, each.parameters[0].type))
                site.provide(self.channel, f"{name} {payload}", [each])
        send_to = "org.springframework.messaging.handler.annotation.SendTo"
        for each in methods:
            if (reply := decorator(cx, each, send_to)) and reply.argument(0, "value"):
                name = name_in(reply.argument(0, "value"))
                self.send(site.in_symbol(each), name, cx.return_type(each))

    def send(self, site: Site, name: str, payload: Value) -> None:
        site.consume(self.channel, _NOT_KNOWN if _is_known(name) else _ALL, is_sure=False)
        if name:
            site.consume(self.channel, name)
            site.consume(self.channel, f"{name} {_payload_key(payload)}")
            site.consume(self.channel, f"{name} {_ALL}", is_sure=False)


_RABBIT, _TOPICS, _QUEUES = _Broker("rabbit queue"), _Broker("kafka topic"), _Broker("jms queue")


def _is_known(name: str) -> bool:
    return bool(name) and NO_TEXT not in name


def _payload_key(payload: Value) -> str:
    cls = type_of(payload)
    return library_name(payload) or (cls.symbol_id if cls else "")


def _names(listed: Expr) -> list[str]:
    return [name_in(each) for each in listed.items()]


@RULES.decorator(f"{_AMQP}.rabbit.annotation.RabbitListener")
def _rabbit_listener(site: Site, annotation: Call, annotated: Definition) -> None:
    names = _names(annotation.option("queues"))
    names += [_declared(each) for each in annotation.option("queuesToDeclare").items()]
    for binding in filter(None, [each.call() for each in annotation.option("bindings").items()]):
        exchange = _declared(binding.option("exchange"))
        names.append(_declared(binding.option("value")))
        for key in _names(binding.option("key")) or [""]:
            is_exact = exchange and key and not {"*", "#"} & set(key)
            names.append(f"{exchange}/{key}" if is_exact else "")
    _RABBIT.listen(site, names, annotated)


def _declared(annotation: Expr) -> str:
    """The name in `@Queue("orders")` or `@Exchange(name = "shop")`."""
    call = annotation.call()
    return name_in(call.option("name") or call.argument(0, "value")) if call else ""


@RULES.call(f"{_AMQP}.core.AmqpTemplate.*")
def _rabbit_send(site: Site, call: Call) -> None:
    """It takes an exchange, a routing key and a message, of which the first two may be left out."""
    given = call.positional()
    while given and _is_callback(given[-1]):
        given.pop()
    if len(given) < 2:
        _RABBIT.send(site, "", UNKNOWN)
        return
    key, payload = name_in(given[len(given) > 2]), given[min(len(given) - 1, 2)].value()
    if len(given) == 2:
        _RABBIT.send(site, key, payload)
        return
    exchange, known = name_in(given[0]), bindings(site.cx, site.file)
    bound = [each for each in known if exchange and each.exchange == exchange]
    queues = [x.queue for x in bound if x.pattern == "#" or (key and matches(x.pattern, key))]
    # With no binding to go by, a key is taken for the name of its queue.
    for name in queues or ([] if bound and key else [key]):
        _RABBIT.send(site, name, payload)
    if exchange and key:
        _RABBIT.send(site, f"{exchange}/{key}", payload)
    if not queues or not key or not all(x.exchange and x.pattern for x in known):
        _RABBIT.send(site, "", payload)


def _is_callback(argument: Expr) -> bool:
    """What may follow the message."""
    value = argument.value()
    if functions_in(value) or library_name(value) == "CorrelationData":
        return True
    return is_a(argument.cx, value, f"{_AMQP}.core.MessagePostProcessor")


@RULES.decorator(f"{_KAFKA}.annotation.KafkaListener")
def _kafka_listener(site: Site, annotation: Call, annotated: Definition) -> None:
    _TOPICS.listen(site, _names(annotation.option("topics")), annotated)


@RULES.call(f"{_KAFKA}.core.KafkaOperations.*")
def _kafka_send(site: Site, call: Call) -> None:
    record = call.argument(0).call()
    if record is not None and record.name() == "ProducerRecord":
        call = record
    given = call.positional()
    is_named = len(given) > 1 and call.name() != "sendDefault"
    _TOPICS.send(
        site, name_in(given[0]) if is_named else "", given[-1].value() if given else UNKNOWN
    )


@RULES.decorator(f"{_JMS}.annotation.JmsListener")
def _jms_listener(site: Site, annotation: Call, annotated: Definition) -> None:
    _QUEUES.listen(site, _names(annotation.option("destination")), annotated)


@RULES.call(f"{_JMS}.core.JmsOperations.*")
def _jms_send(site: Site, call: Call) -> None:
    is_named = len(call.written.arguments) > 1
    _QUEUES.send(site, name_in(call.argument(0)) if is_named else "", UNKNOWN)
