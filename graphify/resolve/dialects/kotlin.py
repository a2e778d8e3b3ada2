"""Kotlin: companion objects, operator conventions, and Java's accessors seen as properties."""

from typing import Final

from graphify.model import expressions as ex
from graphify.model import facts
from graphify.model.expressions import AS_CALLEE, AS_VALUE
from graphify.resolve.db.views import Definition, File, Scope
from graphify.resolve.dialects.jvm import Jvm, on_companions, past_parameter, reading, sibling
from graphify.resolve.infer.calls.candidates import (
    applicable_callee,
    as_callable,
    implicit_receivers,
)
from graphify.resolve.infer.calls.constructors import construct
from graphify.resolve.infer.calls.extensions import for_receiver
from graphify.resolve.infer.calls.fit import POSSIBLE, fit
from graphify.resolve.infer.calls.overloads import is_applicable
from graphify.resolve.infer.context import AS_EXTENSION, AS_VARIABLE, Accept, Context
from graphify.resolve.infer.hierarchy.ancestors import mro
from graphify.resolve.infer.hierarchy.generics import instance_of
from graphify.resolve.infer.hierarchy.owners import owner_of, value_of
from graphify.resolve.infer.members.operators import call_operator
from graphify.resolve.infer.names.lookup import lookup
from graphify.resolve.infer.names.scopes import ScopeWalk
from graphify.resolve.infer.variables import variable_named, variables_in
from graphify.resolve.types import values as v
from graphify.resolve.types.calls import Accessed
from graphify.resolve.types.operations import (
    concrete,
    functions_in,
    is_project_instance,
    known,
    union,
)
from graphify.resolve.types.values import Value

_OF_DELEGATES: Final = ("getValue", "setValue", "provideDelegate")


class _KotlinWalk(ScopeWalk):
    def accepted(self, found: Value | None) -> Value | None:
        """A bare `size` means `val Oven.size` only where some `this` is an Oven."""
        if type(found) is v.Union and self.name.want == AS_EXTENSION:
            # Two imports may bring the property `padding`, and a library's function of that name.
            functions = [each for option in found.options for each in functions_in(option)]
            getters = tuple([each for each in functions if each.definition.flags & facts.GETTER])
            found = v.Overloads(getters) if getters else found
        if found is None or self.name.want != AS_VARIABLE or self.name.importing is not None:
            return super().accepted(found)
        variables = variables_in(self.cx, found)
        extensions = tuple([v.Function(d) for d in variables if d.flags & facts.EXTENSION])
        if not extensions:
            return super().accepted(found)
        for receiver in implicit_receivers(self.cx, self.start):
            if fitting := for_receiver(self.cx, extensions, receiver, self.file):
                return v.Variable(fitting[0].definition)
        plain = [v.Variable(d) for d in variables if not d.flags & facts.EXTENSION]
        return union(plain) if plain else None

    def in_body(self, scope: Scope) -> Value | None:
        """A class's body sees the members of its companion, and of its ancestors' companions."""
        found = super().in_body(scope)
        if found is not None or scope.kind != facts.TYPE:
            return found
        owner = owner_of(self.cx, scope)
        return self.accepted(on_companions(self.cx, owner, self.name.name, self.name.want))


class Kotlin(Jvm):
    def lookup(self, cx: Context, file: File, name: ex.Name, accept: Accept | None) -> Value | None:
        return _KotlinWalk(cx, file, name, accept).run()

    def companion(self, cls: Definition) -> Definition | None:
        """`class Store { companion object { … } }`"""
        if cls.kind == "object":
            return None
        found = [cls.file.defined_by(entry) for entry in cls.scope.entries(facts.COMPANION)]
        return next((each for each in found if each is not None and each.kind == "object"), None)

    def rank(self, rank: int, flags: int, want: int, is_member: bool) -> int:
        """`size()` never means `val size get() = 1`, unless its value is invoked."""
        return 0 if flags & facts.GETTER and want == AS_CALLEE else rank

    # Java's accessors, and Kotlin's as Java sees them.

    def accessors_of(self, name: str) -> tuple[str, ...]:
        """`getSize` and `setSize` for `size`, but `isOpen` and `setOpen` for `isOpen`."""
        if name.startswith("is") and name[2:3].isupper():
            return name, f"set{name[2:]}"
        stem = name[:1].upper() + name[1:]
        return f"get{stem}", f"set{stem}"

    def singleton_field(self) -> str:
        return "INSTANCE"

    def refine_member(
        self, cx: Context, owner: Value, name: str, want: int, file: File, found: Value | None
    ) -> Value | None:
        """On a Java object, `box.size` is what `getSize()` returns."""
        if not isinstance(owner, v.Instance):
            return super().refine_member(cx, owner, name, want, file, found)
        if want == AS_VALUE and known(found) is None:
            getter = self.accessors_of(name)[0]
            if owner.type.file.framework or cx.exports.is_defined(file, getter):
                if methods := _java_methods(cx, cx.own_member(owner, getter, AS_CALLEE, file), 0):
                    return cx.result(methods[0], file)
        return past_parameter(cx, owner, name, found)

    def accessor(
        self, cx: Context, file: File, index: int, *, is_write: bool = False
    ) -> Accessed | None:
        """On a Java object, `box.size` runs `getSize()`, and `box.size = 1` runs `setSize(1)`."""
        named = file.expression(index)
        assert isinstance(named, (ex.Name, ex.Member))
        getter, setter = self.accessors_of(named.name)
        if not cx.exports.is_defined(file, setter if is_write else getter):
            return None
        getters = _java_methods(cx, sibling(cx, file, named, getter, AS_CALLEE), 0)
        setters = _java_methods(cx, sibling(cx, file, named, setter, AS_CALLEE), 1)
        if not (setters if is_write else getters) or _is_accessible(cx, file, index):
            return None
        if not is_write:
            return Accessed([], "", [getters[0].definition])
        held = cx.result(getters[0], file) if getters else v.UNKNOWN
        methods = [each.definition for each in setters]
        fitting = [d for d in methods if cx.typed(d.file, d.parameters[0].type) == held]
        return Accessed([], "", (fitting or methods)[:1])

    # Conventions: `invoke`, `componentN` and the operators.

    def called(self, cx: Context, file: File, index: int, call: ex.Call | None) -> Accessed | None:
        """`onClick()` and `::onClick` read the property, unless they mean a function."""
        named = file.expression(index)
        assert isinstance(named, (ex.Name, ex.Member))
        if isinstance(named, ex.Member) and (found := _destructured(cx, file, named)):
            return reading(found)
        if not cx.exports.has_variable(file, named.name):
            return None
        if not cx.memo.probe(_means_variable, cx, file, index, call)[0]:
            return None
        found = variables_in(cx, variable_named(cx, file, index))
        return Accessed(found, "reads", []) if call is None else reading(found)

    def parameters(self, function: Definition, call: ex.Call) -> list[facts.Parameter]:
        """The compiler supplies the arguments of a delegate's `getValue(owner, property)`."""
        is_supplied = call.style == ex.IMPLICIT and not call.arguments
        return [] if is_supplied and function.name in _OF_DELEGATES else list(function.parameters)

    def refine_overload(
        self, cx: Context, chosen: v.Function, functions: tuple[v.Function, ...], file: File,
        call: ex.Call,
    ) -> v.Function | None:  # fmt: skip
        if call.style == ex.IMPLICIT and not cx.memo.probe(_is_operator, cx, chosen, file, call)[0]:
            return None
        return chosen

    def invoked_variable(
        self, cx: Context, file: File, named: ex.Name | ex.Member, owner: Value | None
    ) -> Value | None:
        """`onClick()` calls `val onClick: () -> Unit`, unless a `fun onClick` takes the call."""
        if owner is None:
            variable = lookup(cx, file, ex.Name(named.name, named.scope, AS_VALUE))
        else:
            variable = cx.own_member(owner, named.name, AS_VALUE, file)
        return as_callable(cx, variable, file)

    def companion_callee(
        self, cx: Context, value: Value, file: File, call: ex.Call
    ) -> Value | None:
        """`Email(text)` runs the companion's `operator fun invoke`, if it has one that fits.

        That usually stands before a private constructor, which only the class's own file calls.
        """
        made = instance_of(cx, value) if isinstance(value, v.ClassObject) else None
        if not isinstance(made, v.Instance) or (companion := self.companion(made.type)) is None:
            return None
        invoke = call_operator(cx, value_of(cx, companion), file)
        if not isinstance(invoke, v.Overloads):
            return None
        own = construct(cx, made, file, call).value
        if made.type.file is file and made.type.kind == "class" and isinstance(own, v.Function):
            if is_applicable(cx, (own,), call, file):
                return None
        return invoke if is_applicable(cx, invoke.functions, call, file) else None


def _is_accessible(cx: Context, file: File, index: int) -> bool:
    """Does the name mean a variable that Kotlin may use? Java's private fields are none."""
    found = variable_named(cx, file, index)
    if not isinstance(found, v.Variable):
        return False
    variable = found.definition
    if variable is None or isinstance(cx.dialect(variable.file), Kotlin):
        return True
    return not variable.flags & facts.PRIVATE


def _destructured(cx: Context, file: File, method: ex.Member) -> list[Definition]:
    """The property of a data class that its `component1()` returns."""
    number = method.name.removeprefix("component")
    if number == method.name or not number.isdecimal() or len(number) > 3:
        return []
    owner = concrete(cx.evaluate(file, method.object))
    if type(owner) is not v.Instance or not 0 < int(number) <= len(owner.type.parameters):
        return []
    if not any(each.cls and each.cls.name == "$Data" for each in mro(cx, owner.type)):
        return []
    name = owner.type.parameters[int(number) - 1].name
    return variables_in(cx, cx.own_member(owner, name, AS_VARIABLE, file))


def _means_variable(cx: Context, file: File, index: int, call: ex.Call | None) -> bool:
    named = file.expression(index)
    assert isinstance(named, (ex.Name, ex.Member))
    callee = cx.evaluate(file, index) if call is None else applicable_callee(cx, file, call)
    if type(callee) is v.ClassObject:
        return False
    if any(each.definition.name == named.name for each in functions_in(callee)):
        return False
    held = sibling(cx, file, named, named.name, AS_VALUE)
    return call is None or as_callable(cx, held, file) is not None


def _is_operator(cx: Context, function: v.Function, file: File, call: ex.Call) -> bool:
    """Most operators are the library's, so an extension counts only where it is known to fit."""
    definition, named = function.definition, file.expression(call.callee)
    arguments = [cx.evaluate(file, each) for each in call.arguments]
    if definition.name == "equals" and (v.NULL in arguments or definition.flags & facts.EXTENSION):
        return False
    if not definition.flags & facts.EXTENSION or not isinstance(named, ex.Member):
        return is_applicable(cx, (function,), call, file)
    receiver = concrete(cx.evaluate(file, named.object))
    given = [(receiver, definition.receiver)]
    if not is_project_instance(receiver):
        given += zip(arguments, [each.type for each in definition.parameters], strict=False)
    return all(
        fit(cx, value, cx.typed(definition.file, type), file) > POSSIBLE for value, type in given
    )


def _java_methods(cx: Context, found: Value | None, arity: int) -> tuple[v.Function, ...]:
    """Kotlin's own `fun getSize()` is no property."""
    functions = [each for each in functions_in(found) if len(each.definition.parameters) == arity]
    return tuple([f for f in functions if not isinstance(cx.dialect(f.definition.file), Kotlin)])


DIALECT = Kotlin
