"""What a mailer's method is given. Its views need that, and value flow does not reach them."""

from graphify.frameworks.ruby.rails import DELIVERING
from graphify.model import expressions as ex
from graphify.resolve.db.views import Definition, File
from graphify.resolve.frameworks.code import Call, Expr
from graphify.resolve.frameworks.names import is_a
from graphify.resolve.frameworks.search import calls_in_project
from graphify.resolve.infer.context import Context
from graphify.resolve.types import values as v
from graphify.resolve.types.operations import union
from graphify.resolve.types.values import Value


def value_in_mailer(given: Expr, mailer: Definition, method: str) -> Value:
    """Also of `@boat = boat` and `@boat = params[:boat]`, by what the method's senders pass."""
    cx, file = given.cx, given.file
    written = given.origin().written()
    if isinstance(written, ex.ContextualParameter):
        function = file.definition(written.definition)
        label = function.parameters[written.position].name if function.kind == "method" else ""
        sent = _sent(cx, file, mailer, function.name) if label else []
        return union([each.argument(written.position, label).value() for each in sent])
    if isinstance(written, ex.Operation) and written.operator == "index" and written.arguments:
        if [each.name for each in file.path_of(written.operand)] == ["params"]:
            key = given.beside(written.arguments[0]).text()
            calls = [each.object().call() for each in _sent(cx, file, mailer, method)]
            return union([each.option(key).value() for each in calls if each is not None and key])
    return given.value()


def is_mailer(cx: Context, cls: Definition) -> bool:
    return is_a(cx, v.Instance(cls), "ActionMailer.Base")


def _sent(cx: Context, file: File, mailer: Definition, method: str) -> list[Call]:
    none: dict[str, list[Call]] = {}
    calls = cx.memo.get("rails deliveries", none, _deliveries, cx, file).get(method, [])
    return [each for each in calls if each.object().named_type() is mailer]


def _deliveries(cx: Context, file: File) -> dict[str, list[Call]]:
    """The `PierMailer.notice(boat)` of each `PierMailer.notice(boat).deliver_later`, by name."""
    found: dict[str, list[Call]] = {}
    for delivery, _ in [each for name in DELIVERING for each in calls_in_project(cx, file, name)]:
        if (call := delivery.object().call()) is not None:
            found.setdefault(call.name(), []).append(call)
    return found
