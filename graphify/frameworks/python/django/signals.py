"""Sending a signal calls the receivers that are connected to it, for that sender or for any."""

from typing import Final

from graphify.frameworks.python.django.schema import model_in
from graphify.model import expressions as ex
from graphify.resolve.db.views import Definition
from graphify.resolve.frameworks.code import Call, Expr
from graphify.resolve.frameworks.names import declared_name
from graphify.resolve.frameworks.site import Site
from graphify.resolve.types import values as v

_CHANNEL: Final = "django signal"
_ANY_SENDER: Final = "*"
_SOME_SENDER: Final = "?"  # each receiver that names one, for a signal whose sender is not known


def _key(cls: Definition) -> str:
    return declared_name(cls) or cls.symbol_id


def _sender(written: Expr) -> str:
    if not written or written.index == ex.NULL:
        return _ANY_SENDER
    cls = written.named_type() or model_in(written)
    return _key(cls) if cls else written.text() or _SOME_SENDER


def _listen(site: Site, signal: Expr, sender: Expr, receivers: list[Definition]) -> None:
    site.entry_point("listener", receivers)
    if identity := signal.identity():
        key = _sender(sender)
        for each in [key] if key == _ANY_SENDER else [key, _SOME_SENDER]:
            site.provide(_CHANNEL, f"{identity} {each}", receivers)


def receiver(site: Site, decorator: Call, function: Definition) -> None:
    for signal in decorator.argument(0, "signal").items():
        _listen(site, signal, decorator.option("sender"), [function])


def connect(site: Site, call: Call) -> None:
    receivers = call.argument(0, "receiver").functions()
    _listen(site, call.object(), call.argument(1, "sender"), receivers)


def send(site: Site, call: Call) -> None:
    if identity := call.object().identity():
        written = call.argument(0, "sender")
        sender, value = _sender(written), written.value()
        site.consume(_CHANNEL, f"{identity} {_ANY_SENDER}")
        site.consume(_CHANNEL, f"{identity} {sender}", is_sure=sender != _SOME_SENDER)
        if isinstance(value, v.ClassObject) and isinstance(value.of, v.TypeVar):  # or a subclass
            site.consume(_CHANNEL, f"{identity} {_SOME_SENDER}", is_sure=False)


def send_for_model(site: Site, model: Definition, event: str) -> None:
    """`event` is "save" or "delete"."""
    for when in "pre", "post":
        for sender in _ANY_SENDER, _key(model):
            site.consume(_CHANNEL, f"django.db.models.signals.{when}_{event} {sender}")
