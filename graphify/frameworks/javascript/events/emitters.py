"""Which emitter an expression is, as far as can be told without running anything."""

from typing import NamedTuple

from graphify.model import expressions as ex
from graphify.model import facts
from graphify.resolve.db.views import PROJECT, Definition
from graphify.resolve.frameworks.code import Call, Expr
from graphify.resolve.frameworks.names import type_of
from graphify.resolve.frameworks.site import Site
from graphify.resolve.infer.hierarchy.ancestors import mro
from graphify.resolve.infer.variables import variable_named
from graphify.resolve.types import values as v

UNNAMED = "unnamed"
_MOST_STEPS = 12


class Emitter(NamedTuple):
    name: str  # of the one variable that holds it; "" for `this`, or any other of its kind
    kinds: list[str]  # the function that makes it, and the project's classes, nearest first
    is_traced: bool  # to where it is made, or to `this`; else it may be any other of its kind
    is_local: bool


def emitter_of(site: Site, written: Expr) -> Emitter:
    cls = type_of(written.value())
    above = [each.cls for each in mro(site.cx, cls)] if cls else []
    classes = [each.symbol_id for each in above if each and each.origin is PROJECT]
    name, local, makers = "", "", list[str]()
    for _ in range(_MOST_STEPS):
        step = written.written()
        if isinstance(step, (ex.This, ex.Super)):
            return Emitter("", classes, True, False)
        if isinstance(step, ex.Call) and step.style == ex.CONSTRUCT:
            return Emitter(name or local, makers[::-1] + classes, True, not name and not makers)
        if isinstance(step, ex.Call):
            call = Call(site.cx, written.file, step)
            functions = written.beside(step.callee).functions()
            if len(functions) == 1:
                makers.append(functions[0].symbol_id)
                written = Expr(site.cx, functions[0].file, functions[0].returned())
            else:  # `bus.on("a", f).on("b", g)`
                written = call.object() if call.names() else written.beside(ex.UNKNOWN)
        elif isinstance(step, ex.Inferred) and not (name or local or makers):
            # A local variable. Its function may give it to each caller.
            function = _function_around(site)
            if function is not None and function.returned() == written.index:
                makers.append(function.symbol_id)
            elif step.variable or function is not None:
                place = step.variable or f"{function and function.id} {written.index}"
                local = f"{site.file.path} {place}"
            else:  # in a test's callback, where nothing tells it from the next test's
                local = UNNAMED
            written = written.step()
        else:
            holder, written = _held(written)
            name, makers = (holder, []) if holder else (name, makers)
    return Emitter("" if classes else name, classes, False, False)


def _held(written: Expr) -> tuple[str, Expr]:
    """The variable or file that holds a value, if any, and what that was given."""
    cx = written.cx
    if isinstance(written.written(), (ex.Name, ex.Member, ex.Module)):
        found = variable_named(cx, written.file, written.index)
        if type(found) is v.Variable and found.exported:  # `export default new EventEmitter()`
            return found.exported[0].path, Expr(cx, *found.exported)
        if type(found) is v.Module:  # `module.exports = new EventEmitter()`
            file = found.scope.file
            for entry in file.exported(facts.WHOLE_MODULE):
                return file.path, Expr(cx, file, entry.value)
        if (variable := written.variable()) is not None:
            return variable.symbol_id, written.step() or _assigned(written, variable)
    return "", written.step()


def _assigned(use: Expr, field: Definition) -> Expr:
    """TypeScript: `bus: EventEmitter` gets its value from `this.bus = new EventEmitter()`."""
    entries = field.parent.entries(field.name)
    values = [each.value for each in entries if each.flags & facts.ASSIGNED]
    return Expr(use.cx, field.file, values[0] if len(values) == 1 else ex.UNKNOWN)


def _function_around(site: Site) -> Definition | None:
    """The outermost one, since the functions inside it share its variables."""
    for _, symbol in site.subject.symbol_definitions():
        if symbol.symbol_id == site.source:
            around = [each for each in symbol.scope.outwards() if each.kind == facts.FUNCTION]
            return around[-1].definition() if around else None
    return None
