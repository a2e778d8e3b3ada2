"""Java: enums' constants, and Kotlin's and Scala's properties, seen as methods."""

from graphify.model import expressions as ex
from graphify.model.expressions import AS_CALLEE, AS_TYPE, AS_VALUE
from graphify.resolve.db.views import Definition, File
from graphify.resolve.dialects.jvm import Jvm, sibling
from graphify.resolve.infer.context import AS_VARIABLE, Context
from graphify.resolve.infer.names.lookup import lookup
from graphify.resolve.infer.variables import is_property, variables_in
from graphify.resolve.types import values as v
from graphify.resolve.types.calls import Accessed, Callee
from graphify.resolve.types.operations import concrete, known
from graphify.resolve.types.values import UNKNOWN, Value


class Java(Jvm):
    def refine_member(
        self, cx: Context, owner: Value, name: str, want: int, file: File, found: Value | None
    ) -> Value | None:
        if not isinstance(owner, v.Instance):
            return super().refine_member(cx, owner, name, want, file, found)
        theirs = cx.dialect(owner.type.file)
        if isinstance(found, v.Overloads) or not isinstance(theirs, Jvm):
            return found
        if owner.type.kind == "object" and name == theirs.singleton_field():
            return owner  # `Registry.INSTANCE`
        for read in _property_names(name) if want == AS_CALLEE else ():  # `box.getSize()`
            if name in theirs.accessors_of(read):
                if value := known(cx.own_member(owner, read, AS_VALUE, owner.type.file)):
                    return v.Signature((), value, UNKNOWN)
        return found

    def missing_member(
        self, cx: Context, owner: Value, name: str, want: int, file: File, scope: int,
        found: Value | None,
    ) -> Value | None:  # fmt: skip
        """`case MOST:` names a constant in scope, unless the selector is an enum."""
        selector = concrete(owner)
        if want == AS_TYPE and file.has_frameworks:  # an annotation processor may nest a class
            return cx.overlay.member(cx, selector, name, want, file, found)
        if not scope or (isinstance(selector, v.Instance) and selector.type.kind == "enum"):
            return None
        return lookup(cx, file, ex.Name(name, scope, want))

    def refine_callee(self, cx: Context, file: File, call: ex.Call, callee: Value) -> Value:
        """`enum Heat { LOW(1) }` constructs the enum."""
        named = file.expression(call.callee)
        if call.style == ex.IMPLICIT and call.arguments and isinstance(named, ex.Member):
            return v.ClassObject(concrete(cx.evaluate(file, named.object)))
        return callee

    def callees(
        self, cx: Context, value: Value, file: File, call: ex.Call, depth: int
    ) -> list[Callee] | None:
        """`box.getSize()` runs the code of Kotlin's `val size get() = …`."""
        if not isinstance(value, v.Overloads) and call.style == ex.CALL:
            if properties := list(filter(is_property, _properties(cx, file, call.callee))):
                return [Callee(value, properties)]
        return super().callees(cx, value, file, call, depth)

    def called(self, cx: Context, file: File, index: int, call: ex.Call | None) -> Accessed | None:
        if isinstance(cx.evaluate(file, index), v.Overloads):
            return None
        is_write = call is not None and bool(call.arguments)
        found = _properties(cx, file, index)
        return Accessed(found, "writes" if is_write else "reads", []) if found else None


def _property_names(method: str) -> tuple[str, ...]:
    """Those that a method might be the accessor of."""
    if not method.startswith(("get", "set")):
        return (method,)
    stem = method[3:]
    return stem[:1].lower() + stem[1:], stem, f"is{stem}", method


def _properties(cx: Context, file: File, index: int) -> list[Definition]:
    """Those of another language, for which its compiler makes the named method."""
    named = file.expression(index)
    if not isinstance(named, (ex.Name, ex.Member)):
        return []
    for name in _property_names(named.name):
        if cx.exports.has_variable(file, name):
            found = variables_in(cx, sibling(cx, file, named, name, AS_VARIABLE))
            theirs = cx.dialect(found[0].file) if found else None
            if isinstance(theirs, Jvm) and named.name in theirs.accessors_of(name):
                return found
    return []


DIALECT = Java
