"""Java: Kotlin's and Scala's properties, seen as methods."""

from graphify.model.expressions import AS_CALLEE, AS_VALUE
from graphify.resolve.db.views import File
from graphify.resolve.dialects.jvm import Jvm
from graphify.resolve.infer.context import Context
from graphify.resolve.types import values as v
from graphify.resolve.types.operations import known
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
        if want == AS_CALLEE and (read := theirs.property_of(name)):  # `box.getSize()`
            if value := known(cx.own_member(owner, read, AS_VALUE, owner.type.file)):
                return v.Signature((), value, UNKNOWN)
        return found


DIALECT = Java
