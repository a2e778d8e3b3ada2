"""C++: argument-dependent lookup, injected class names, member initialisers and operators."""

from graphify.model import expressions as ex
from graphify.model.expressions import AS_CALLEE
from graphify.model.facts import ABSTRACT, REFERENCE
from graphify.resolve.db.views import Definition, File
from graphify.resolve.dialects.c import CFamily
from graphify.resolve.dialects.cpp_operators import operator_callees
from graphify.resolve.infer.calls.arguments import match_arguments
from graphify.resolve.infer.calls.constructors import construct
from graphify.resolve.infer.calls.fit import EXACT, concrete_fit
from graphify.resolve.infer.context import Context
from graphify.resolve.infer.hierarchy.ancestors import is_subtype
from graphify.resolve.infer.hierarchy.generics import instance_of
from graphify.resolve.infer.hierarchy.owners import owner_of
from graphify.resolve.infer.members.operators import apply_operator
from graphify.resolve.types import values as v
from graphify.resolve.types.calls import Callee
from graphify.resolve.types.operations import (
    concrete,
    functions_in,
    is_project_instance,
    library_name,
)
from graphify.resolve.types.values import EXTERNAL, UNKNOWN, Value


class Cpp(CFamily):
    def refine_inherited(
        self, cx: Context, cls: Definition, ancestor: Value, name: str, want: int, static: bool,
        found: Value | None,
    ) -> Value | None:  # fmt: skip
        """The injected class name: in `struct B : geo::A`, a bare `A` names the base."""
        if found is None and isinstance(ancestor, v.Instance) and ancestor.type.name == name:
            return v.ClassObject(v.Instance(cls) if ancestor.type is cls else ancestor)
        return found

    def refine_callee(self, cx: Context, file: File, call: ex.Call, callee: Value) -> Value:
        if type(callee) is v.External and callee.assumed and call.style != ex.IMPLICIT:
            return _argument_dependent(cx, file, call) or callee
        return callee

    def callees(
        self, cx: Context, value: Value, file: File, call: ex.Call, depth: int
    ) -> list[Callee] | None:
        if call.style == ex.INITIALISE and not isinstance(value, (v.ClassObject, v.External)):
            return [_field_constructor(cx, value, file, call) or Callee(EXTERNAL, [])]
        if (member := _operator_of(file, call)) is not None:
            return operator_callees(cx, file, call, member)
        if call.style == ex.IMPLICIT and type(value) is v.ClassObject:
            if _is_c_type(instance_of(cx, value), file):
                return [Callee(EXTERNAL, [])]
        return super().callees(cx, value, file, call, depth)

    def call_result(self, cx: Context, callee: Value, file: File, call: ex.Call) -> Value | None:
        """A built-in or a library's `a + b` has the type of `a`. A difference may not."""
        member = _operator_of(file, call)
        if member is None:
            return None
        is_difference = member.name == "operator-" and bool(call.arguments)
        if is_difference or not member.name.startswith("operator"):
            return UNKNOWN
        return cx.evaluate(file, member.object)

    def fit(self, cx: Context, argument: Value, wanted: Value, file: File) -> int | None:
        """Facts do not keep every `&` and `*`, so a `Box*` fits wherever a `Box` would."""
        if argument is v.NULL and library_name(wanted) == "nullptr_t":
            return EXACT
        return concrete_fit(cx, _pointee(argument, file), _pointee(wanted, file), file)

    def refine_overload(
        self, cx: Context, chosen: v.Function, functions: tuple[v.Function, ...], file: File,
        call: ex.Call,
    ) -> v.Function | None:  # fmt: skip
        chosen = self._overrider(cx, chosen, functions)
        return None if _is_for_another_type(cx, chosen.definition, file, call) else chosen

    def _overrider(
        self, cx: Context, chosen: v.Function, functions: tuple[v.Function, ...]
    ) -> v.Function:
        """A type's own method hides the one of that signature which `using Base::f` brings in."""
        definition = chosen.definition
        for function in functions:
            other = function.definition
            if other.kind != "method" or other.qualified_name == definition.qualified_name:
                continue
            if self.overload_key(other) == self.overload_key(definition):
                base, derived = owner_of(cx, definition.parent), owner_of(cx, other.parent)
                if derived != base and is_subtype(cx, derived, base):
                    return function
        return chosen


def _operator_of(file: File, call: ex.Call) -> ex.Member | None:
    """The method that an implicit call names. `geo::Box box;` names a type instead."""
    member = file.expression(call.callee) if call.style == ex.IMPLICIT else None
    return member if isinstance(member, ex.Member) and member.want == AS_CALLEE else None


def _is_c_type(made: Value, file: File) -> bool:
    """A type from a C header has no constructor for `stat_t info;` to run."""
    return isinstance(made, v.Instance) and made.type.file.language_name != file.language_name


def _argument_dependent(cx: Context, file: File, call: ex.Call) -> Value | None:
    """Argument-dependent lookup: `area(box)` finds `geo::area` if `box` is a `geo::Box`."""
    name = file.expression(call.callee)
    if not isinstance(name, ex.Name) or not cx.exports.is_defined(file, name.name):
        return None
    for argument in call.arguments:
        value = cx.evaluate(file, argument)
        target = apply_operator(cx, "delegate", value, file)
        value = concrete(value if target is UNKNOWN else target)
        if isinstance(value, v.Instance) and is_project_instance(value):
            around = next(each for each in value.type.scope.outwards() if each.is_container)
            found = cx.namespace_member(around.namespace, name.name, AS_CALLEE, file)
            if isinstance(found, v.Overloads):
                return found
    return None


def _is_for_another_type(cx: Context, function: Definition, file: File, call: ex.Call) -> bool:
    """A project's `std::swap(Box&, Box&)` is not what `std::swap(a, b)` runs for other types."""
    if not (function.qualified_name.startswith("std.") and function.parameters and call.arguments):
        return False
    wanted = cx.typed(function.file, function.parameters[0].type)
    if not isinstance(wanted, v.Instance) or not is_project_instance(wanted):
        return False
    if wanted.type.qualified_name.startswith("std."):
        return False
    return not is_subtype(cx, cx.evaluate(file, call.arguments[0]), wanted)


def _pointee(value: Value, file: File) -> Value:
    while isinstance(value, v.Instance) and library_name(value) == file.policy.types.sequence_type:
        value = concrete(value.arguments[0]) if value.arguments else UNKNOWN
    return value


def _field_constructor(cx: Context, field: Value, file: File, call: ex.Call) -> Callee | None:
    """The written constructor that `text_(text)` runs, in a member initialiser list."""
    if not isinstance(field, v.Instance) or not is_project_instance(field):
        return None
    made = construct(cx, field, file, call)
    given = [cx.evaluate(file, each) for each in call.arguments]
    written = [t for t in made.targets if t is not field.type and not t.flags & ABSTRACT]
    chosen = made.value
    if not written or not isinstance(chosen, v.Function):
        return None
    if len(given) == 1 and is_subtype(cx, given[0], field):
        runs = _is_copied(cx, file, call) and _is_copy_constructor(cx, chosen.definition, field)
    else:
        runs = match_arguments(cx, chosen, call)[1]
    return Callee(chosen, written, field) if runs else None


def _is_copied(cx: Context, file: File, call: ex.Call) -> bool:
    """Not if the field is a reference, nor if a function's result is made in place."""
    name = file.expression(call.callee)
    if not isinstance(name, ex.Name):
        return False
    owner = owner_of(cx, file.scope(name.scope))
    entries = owner.type.scope.entries(name.name) if isinstance(owner, v.Instance) else ()
    if not entries or entries[0].flags & REFERENCE:
        return False
    argument = file.expression(call.arguments[0])
    if not isinstance(argument, ex.Call):
        return True
    called = functions_in(cx.evaluate(file, argument.callee))
    return any(each.definition.type_parameters for each in called)  # as `std::move(x)` has


def _is_copy_constructor(cx: Context, constructor: Definition, field: v.Instance) -> bool:
    if not constructor.parameters:
        return False
    taken = cx.typed(constructor.file, constructor.parameters[0].type)
    return isinstance(taken, v.Instance) and taken.type is field.type


DIALECT = Cpp
