"""Astro: a component's `Props` is the type of its `Astro.props`, and of its tag's attributes."""

from graphify.model import expressions as ex
from graphify.model import facts
from graphify.resolve.db.views import File
from graphify.resolve.dialects.typescript import TypeScript
from graphify.resolve.infer.context import AS_VARIABLE, Context
from graphify.resolve.infer.hierarchy.generics import instance_of
from graphify.resolve.infer.names.entries import entries_in, meaning
from graphify.resolve.infer.variables import variables_in
from graphify.resolve.types import values as v
from graphify.resolve.types.calls import Accessed
from graphify.resolve.types.values import UNKNOWN, Value


class Astro(TypeScript):
    def external_member(
        self, cx: Context, type_name: str, name: str, want: int, file: File
    ) -> Value | None:
        if type_name == "Astro" and name == "props":
            return _props(cx, file)
        if type_name == "Astro" and name == "self":
            return v.Module(file.top)
        return super().external_member(cx, type_name, name, want, file)

    def accessed(self, cx: Context, file: File, reference: facts.Reference) -> Accessed | None:
        written = file.expression(reference.expression)
        call = file.expression(written.call) if isinstance(written, ex.Expected) else None
        if reference.role != facts.SETS_BY_LITERAL or not isinstance(call, ex.Call):
            return None
        component = cx.evaluate(file, call.callee)
        if not isinstance(component, v.Module) or component.scope.file.language_name != "astro":
            return None
        prop = cx.member(_props(cx, component.scope.file), reference.name, AS_VARIABLE, file)
        return Accessed([each for each in variables_in(cx, prop) if each.is_symbol], "writes", [])


def _props(cx: Context, component: File) -> Value:
    named = meaning(cx, entries_in(component.top, "Props"), ex.AS_TYPE, component)
    return UNKNOWN if named is None else instance_of(cx, named)


DIALECT = Astro
