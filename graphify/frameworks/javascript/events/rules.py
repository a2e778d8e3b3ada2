"""`emit` calls the listeners of one event on one emitter.

A key is an event and who listens for it. That is one emitter by its name, or of a kind:
`every` one, as after `this.on`; an `unknown` one, as a parameter is; or `some` one, which is any of
these, and which that kind's own `this.emit` may reach.
"""

from graphify.frameworks.javascript.events.emitters import UNNAMED, emitter_of
from graphify.model import expressions as ex
from graphify.resolve.db.views import Definition
from graphify.resolve.frameworks.code import Call, Expr
from graphify.resolve.frameworks.rules import Rules
from graphify.resolve.frameworks.site import Site

RULES = Rules()

_CHANNEL = "node event"
_LISTENING = "on once addListener prependListener prependOnceListener".split()
_ANY, _PASSED_IN = "any emitter", "passed in"


@RULES.call(*[f"events.EventEmitter.{name}" for name in _LISTENING])
def _listen(site: Site, call: Call) -> None:
    emitter = emitter_of(site, call.object())
    keys = [f"some {each}" for each in emitter.kinds] + [_ANY]
    if not emitter.name:
        keys += [f"{'every' if emitter.is_traced else 'unknown'} {x}" for x in emitter.kinds[:1]]
    elif emitter.name != UNNAMED:
        keys.append(emitter.name)
    keys += [] if emitter.is_traced or emitter.kinds else [_PASSED_IN]
    listeners = _listeners(site, call.argument(1))
    for event in _events(call.argument(0)):
        for key in keys:
            site.provide(_CHANNEL, f"{key}: {event}", listeners)


@RULES.call("events.EventEmitter.emit")
def _emit(site: Site, call: Call) -> None:
    emitter = emitter_of(site, call.object())
    keys = [f"every {each}" for each in emitter.kinds]
    keys += [emitter.name] if emitter.name else [f"some {each}" for each in emitter.kinds[:1]]
    guesses = [_PASSED_IN if emitter.is_traced or emitter.kinds else _ANY]
    (guesses if emitter.is_local else keys).extend([f"unknown {each}" for each in emitter.kinds])
    for event in _events(call.argument(0)):
        for key in keys + guesses:
            site.consume(_CHANNEL, f"{key}: {event}", is_sure=key in keys)


def _events(written: Expr) -> list[str]:
    """A constant with no text, as after `const SOLD = Symbol()`, stands for itself."""
    return [name for each in written.items() if (name := each.text() or _constant(each))]


def _constant(written: Expr) -> str:
    variable = written.variable() if isinstance(written.written(), (ex.Name, ex.Member)) else None
    is_member = isinstance(written.written(), ex.Member) and variable is not None
    if variable is None or (is_member and variable.kind == "field" and not variable.initial()):
        return ""  # `emit(event.type)`
    return written.identity()


def _listeners(site: Site, written: Expr) -> list[Definition | str]:
    found: list[Definition | str] = []
    for function in written.functions():
        if function.is_symbol:
            found.append(function)
        elif function.file is site.file:
            # `lot => this.sell(lot)` stands for `sell`. Other code is that of the symbol around it.
            call = written.beside(function.returned()).call()
            called = Expr(site.cx, call.file, call.written.callee).functions() if call else []
            found += [each for each in called if each.is_symbol] or [site.source]
    return found
