"""Objective-C: a bare name may be an instance variable, but never a method."""

from typing import Final

from graphify.model import expressions as ex
from graphify.model.facts import ABSTRACT, PRIVATE
from graphify.resolve.db.views import Definition, File, Scope
from graphify.resolve.dialects.c import CFamily
from graphify.resolve.infer.context import AS_VARIABLE, Accept, Context
from graphify.resolve.infer.hierarchy.owners import member_scopes
from graphify.resolve.infer.names.scopes import ScopeWalk
from graphify.resolve.types import values as v
from graphify.resolve.types.calls import Callee
from graphify.resolve.types.operations import concrete, functions_in, library_name, without_class
from graphify.resolve.types.values import EXTERNAL, Value

_SUBSCRIPTS: Final = {
    "objectAtIndexedSubscript:": "objectForKeyedSubscript:",
    "setObject:atIndexedSubscript:": "setObject:forKeyedSubscript:",
}
_OTHER_SUBSCRIPT: Final = _SUBSCRIPTS | {keyed: indexed for indexed, keyed in _SUBSCRIPTS.items()}


class _FunctionWalk(ScopeWalk):
    def in_body(self, scope: Scope) -> Value | None:
        return None if self.name.want == ex.AS_CALLEE else super().in_body(scope)


class ObjectiveC(CFamily):
    def lookup(self, cx: Context, file: File, name: ex.Name, accept: Accept | None) -> Value | None:
        return _FunctionWalk(cx, file, name, accept).run()

    def refine_inherited(
        self, cx: Context, cls: Definition, ancestor: Value, name: str, want: int, static: bool,
        found: Value | None,
    ) -> Value | None:  # fmt: skip
        """A subclass's own getter does not hide the property that its base declares."""
        if want != AS_VARIABLE or found is None:
            return found
        if found == v.Variable(None):
            return None
        return _inherited_ivar(cx, ancestor, name, found) or found

    def refine_callee(self, cx: Context, file: File, call: ex.Call, callee: Value) -> Value:
        """`oven[0]` and `oven[@"door"]` run different methods, and `oven.kind` constructs none."""
        member = file.expression(call.callee)
        if call.style != ex.IMPLICIT or not isinstance(member, ex.Member):
            return callee
        methods, owner = functions_in(callee), cx.evaluate(file, member.object)
        # A library's class has its own code, though a category gives it the project's protocol.
        is_declared = all(each.definition.flags & ABSTRACT for each in methods)
        if not methods or (is_declared and library_name(concrete(owner))):
            return EXTERNAL
        if (rival := _OTHER_SUBSCRIPT.get(member.name)) is not None:
            if functions_in(cx.member(owner, rival, ex.AS_CALLEE, file)):
                if _is_object(cx, file, call.arguments[0]) != ("Keyed" in member.name):
                    return EXTERNAL
        return callee

    def callees(
        self, cx: Context, value: Value, file: File, call: ex.Call, depth: int
    ) -> list[Callee] | None:
        if (made := _made_by_library_initialiser(cx, value, file, call)) is not None:
            return [Callee(EXTERNAL, [made.type], made)]
        return super().callees(cx, value, file, call, depth)


def _inherited_ivar(cx: Context, owner: Value, name: str, found: Value) -> Value | None:
    """`_size` stands for the property `size` only if no base shows a variable of that name."""
    field = found.definition if isinstance(found, v.Variable) else None
    if field is None or field.name == name or not isinstance(owner, v.Instance):
        return None
    above = cx.own_member(v.Super(owner, False), name, AS_VARIABLE, field.file)
    ivar = above.definition if isinstance(above, v.Variable) else None
    if ivar is None or ivar.name != name:
        return None
    is_beside = any(each.file is ivar.file for each in member_scopes(cx, owner.type))
    return above if is_beside or not ivar.flags & PRIVATE else None


def _is_object(cx: Context, file: File, index: int) -> bool:
    """As opposed to a number. By convention, a class is named with a capital."""
    key = concrete(cx.memo.probe(cx.evaluate, file, index)[0])
    if isinstance(key, v.ExternalInstance):
        return key.name == "id" or (key.name[:1].isupper() and not key.name.endswith("Integer"))
    return isinstance(key, v.Instance) and key.type.kind != "enum"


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
