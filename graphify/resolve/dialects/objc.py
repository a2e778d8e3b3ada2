"""Objective-C: a bare name may be an instance variable, but never a method."""

from graphify.model import expressions as ex
from graphify.resolve.db.views import File, Scope
from graphify.resolve.dialects.c import CFamily
from graphify.resolve.infer.context import Accept, Context
from graphify.resolve.infer.names.scopes import ScopeWalk
from graphify.resolve.types import values as v
from graphify.resolve.types.calls import Callee
from graphify.resolve.types.operations import concrete, functions_in, without_class
from graphify.resolve.types.values import EXTERNAL, Value


class _FunctionWalk(ScopeWalk):
    def in_body(self, scope: Scope) -> Value | None:
        return None if self.name.want == ex.AS_CALLEE else super().in_body(scope)


class ObjectiveC(CFamily):
    def lookup(self, cx: Context, file: File, name: ex.Name, accept: Accept | None) -> Value | None:
        return _FunctionWalk(cx, file, name, accept).run()

    def callees(
        self, cx: Context, value: Value, file: File, call: ex.Call, depth: int
    ) -> list[Callee] | None:
        if (made := _made_by_library_initialiser(cx, value, file, call)) is not None:
            return [Callee(EXTERNAL, [made.type], made)]
        return super().callees(cx, value, file, call, depth)


def _made_by_library_initialiser(
    cx: Context, callee: Value, file: File, call: ex.Call
) -> v.Instance | None:
    """`[[Store alloc] init]` makes a Store, and calls that type if `init` is a library's."""
    member = file.expression(call.callee)
    if call.style != ex.CONSTRUCT or not isinstance(member, ex.Member):
        return None
    if any(each.definition.is_symbol for each in functions_in(callee)):
        return None
    made = concrete(without_class(cx.evaluate(file, member.object)))
    return made if isinstance(made, v.Instance) else None


DIALECT = ObjectiveC
