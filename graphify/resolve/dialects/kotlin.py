"""Kotlin: companion objects, `invoke`, and Java's accessors seen as properties."""

from graphify.model import expressions as ex
from graphify.model import facts
from graphify.model.expressions import AS_CALLEE, AS_VALUE
from graphify.resolve.db.views import Definition, File, Scope
from graphify.resolve.dialects.jvm import Jvm, on_companions
from graphify.resolve.infer.calls.candidates import as_callable
from graphify.resolve.infer.calls.constructors import construct
from graphify.resolve.infer.calls.overloads import is_applicable
from graphify.resolve.infer.context import Accept, Context
from graphify.resolve.infer.hierarchy.generics import instance_of
from graphify.resolve.infer.hierarchy.owners import owner_of, value_of
from graphify.resolve.infer.members.operators import call_operator
from graphify.resolve.infer.names.lookup import lookup
from graphify.resolve.infer.names.scopes import ScopeWalk
from graphify.resolve.types import values as v
from graphify.resolve.types.operations import concrete, functions_in, known
from graphify.resolve.types.values import Value


class _CompanionWalk(ScopeWalk):
    def in_body(self, scope: Scope) -> Value | None:
        """A class's body sees the members of its companion, and of its ancestors' companions."""
        found = super().in_body(scope)
        if found is not None or scope.kind != facts.TYPE:
            return found
        owner = owner_of(self.cx, scope)
        return self.accepted(on_companions(self.cx, owner, self.name.name, self.name.want))


class Kotlin(Jvm):
    def lookup(self, cx: Context, file: File, name: ex.Name, accept: Accept | None) -> Value | None:
        return _CompanionWalk(cx, file, name, accept).run()

    def companion(self, cls: Definition) -> Definition | None:
        """`class Store { companion object { … } }`"""
        if cls.kind == "object":
            return None
        found = [cls.file.defined_by(entry) for entry in cls.scope.entries(facts.COMPANION)]
        return next((each for each in found if each is not None and each.kind == "object"), None)

    def property_of(self, method: str) -> str:
        """Java reads `val size` as `getSize()`, and `val isOpen` as `isOpen()`."""
        if method.startswith(("get", "set")) and method[3:4].isupper():
            return method[3].lower() + method[4:]
        return method if method.startswith("is") else ""

    def singleton_field(self) -> str:
        return "INSTANCE"

    def refine_member(
        self, cx: Context, owner: Value, name: str, want: int, file: File, found: Value | None
    ) -> Value | None:
        """On a Java object, `box.size` runs `getSize()`, and `box.size = 1` runs `setSize(1)`."""
        if not isinstance(owner, v.Instance):
            return super().refine_member(cx, owner, name, want, file, found)
        if known(found) is not None or not (methods := _accessors(cx, owner, name, want, file)):
            return found
        return cx.result(methods[0], file) if want == AS_VALUE else v.Overloads(methods)

    def reads_run_methods(self) -> bool:
        return True

    def getter(self, cx: Context, file: File, index: int) -> Definition | None:
        read = file.expression(index)
        if not isinstance(read, (ex.Name, ex.Member)) or read.want != AS_VALUE:
            return None
        if not (method := _accessor_name(cx, read.name, AS_VALUE, file)):
            return None
        if isinstance(read, ex.Name):
            found = _java_methods(cx, lookup(cx, file, ex.Name(method, read.scope, AS_CALLEE)), 0)
        else:
            owner = concrete(cx.evaluate(file, read.object))
            is_instance = isinstance(owner, v.Instance)
            found = _accessors(cx, owner, read.name, AS_VALUE, file) if is_instance else ()
        # A field or a nearer property may hide it.
        is_read = found and cx.result(found[0], file) == cx.evaluate(file, index)
        return found[0].definition if is_read else None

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


def _accessors(
    cx: Context, owner: Value, name: str, want: int, file: File
) -> tuple[v.Function, ...]:
    method = _accessor_name(cx, name, want, file)
    found = cx.own_member(owner, method, AS_CALLEE, file) if method else None
    return _java_methods(cx, found, 0 if want == AS_VALUE else 1)


def _accessor_name(cx: Context, name: str, want: int, file: File) -> str:
    """`getSize` for `size`, and `setSize` for `size=`, if the project has any such method."""
    is_write = name.endswith("=")
    if want != (AS_CALLEE if is_write else AS_VALUE):
        return ""
    is_flag = name.startswith("is") and name[2:3].isupper()  # `isOpen` and `setOpen`
    stem = name[2:] if is_flag else name[:1].upper() + name[1:]
    method = "set" + stem[:-1] if is_write else name if is_flag else "get" + stem
    return method if cx.exports.is_defined(file, method) else ""


def _java_methods(cx: Context, found: Value | None, arity: int) -> tuple[v.Function, ...]:
    """Kotlin's own `fun getSize()` is no property."""
    functions = [each for each in functions_in(found) if len(each.definition.parameters) == arity]
    return tuple([f for f in functions if not isinstance(cx.dialect(f.definition.file), Kotlin)])


DIALECT = Kotlin
