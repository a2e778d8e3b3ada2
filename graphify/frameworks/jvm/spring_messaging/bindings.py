"""RabbitMQ's bindings: `BindingBuilder.bind(queue()).to(exchange()).with("order.*")`."""

from fnmatch import fnmatchcase
from typing import Final, NamedTuple

from graphify.model import expressions as ex
from graphify.resolve.db.views import Definition, File
from graphify.resolve.frameworks.code import Call, Expr, members_of
from graphify.resolve.frameworks.search import calls_in_project
from graphify.resolve.infer.context import Context
from graphify.resolve.types.operations import library_name

NO_TEXT: Final = "<constant>"  # in a name that may equal any other
_CORE: Final = "org.springframework.amqp.core"
_MOST_STEPS: Final = 8


class Binding(NamedTuple):
    """Each is "" if it cannot be worked out."""

    exchange: str
    pattern: str
    queue: str


def bindings(cx: Context, file: File) -> list[Binding]:
    none: list[Binding] = []
    return cx.memo.get(("rabbit bindings", file.family), none, _bindings, cx, file)


def _bindings(cx: Context, file: File) -> list[Binding]:
    patterns = {
        (call.file, call.object().written()): name_in(call.argument(0))
        for call, _ in calls_in_project(cx, file, "with")
        if f"{_CORE}.$Route.with" in call.names()
    }
    found = []
    for call, maker in calls_in_project(cx, file, "to"):
        if f"{_CORE}.$Source.to" in call.names() and (bind := call.object().call()):
            exchange, queue = (_bean_name(x.argument(0), maker) for x in (call, bind))
            is_fanout = library_name(call.argument(0).value()) == "FanoutExchange"
            pattern = "#" if is_fanout else patterns.get((call.file, call.written), "")
            found.append(Binding(exchange, pattern, queue))
    return found


def name_in(written: Expr) -> str:
    """Its text, or else the constant that it names: no text is kept of a `ROUTING_KEY`."""
    if text := written.text():
        return text
    constant = written.variable()
    return NO_TEXT + written.identity() if constant and constant.initial() else ""


def _bean_name(given: Expr, maker: Definition | None) -> str:
    """Of a queue or an exchange. A parameter is the bean that a method beside `maker` makes."""
    written = given.written()
    called = given.call()
    methods = given.beside(called.written.callee).functions() if called else []
    if maker is not None and isinstance(written, ex.InstanceOf):
        wanted = [x.name for x in maker.parameters if x.type == written.type]
        beside = [x for x in members_of(maker.parent) if x.kind == "method" and x.initial()]
        typed = [x for x in beside if given.cx.return_type(x) == given.value()]
        methods = typed if len(typed) == 1 else [x for x in typed if [x.name] == wanted]
    made = Expr(given.cx, methods[0].file, methods[0].initial()) if methods else given
    return _first_name(made.call())


def _first_name(call: Call | None) -> str:
    """`new Queue("orders")`, or `QueueBuilder.durable("orders").build()`."""
    for _ in range(_MOST_STEPS):
        if call is None or (earlier := call.object().call()) is None:
            break
        call = earlier
    first = call.argument(0) if call else None
    return name_in(first) if first and library_name(first.value()) == "String" else ""


def matches(pattern: str, key: str) -> bool:
    """In a topic's pattern, `*` stands for one word and `#` for any number."""
    if "#" not in pattern and pattern.count(".") != key.count("."):
        return False
    return fnmatchcase(key, pattern.replace(".#", "*").replace("#.", "*").replace("#", "*"))
