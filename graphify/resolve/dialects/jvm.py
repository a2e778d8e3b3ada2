"""What Java, Kotlin and Scala share: each can use what the others declare."""

from graphify.model import expressions as ex
from graphify.model.facts import EXTENSION
from graphify.resolve.db.exports import facade_name
from graphify.resolve.db.views import File
from graphify.resolve.infer.calls.callees import callees_of, is_applied
from graphify.resolve.infer.context import Context
from graphify.resolve.infer.dialect import Dialect
from graphify.resolve.infer.hierarchy.ancestors import mro
from graphify.resolve.infer.hierarchy.generics import instance_of
from graphify.resolve.infer.members.access import companion_member
from graphify.resolve.infer.names.includes import MOST_FILES
from graphify.resolve.types import values as v
from graphify.resolve.types.calls import Callee
from graphify.resolve.types.operations import concrete, union
from graphify.resolve.types.values import Value


class Jvm(Dialect):
    def property_of(self, method: str) -> str:
        """The property of this language that Java reaches by calling a method, if any."""
        return ""

    def singleton_field(self) -> str:
        """The static field in which Java finds an `object` of this language, if any."""
        return ""

    def companion_callee(
        self, cx: Context, value: Value, file: File, call: ex.Call
    ) -> Value | None:
        """What a call of this language's class or object is passed on to, from any language."""
        return None

    def callees(
        self, cx: Context, value: Value, file: File, call: ex.Call, depth: int
    ) -> list[Callee] | None:
        if call.style != ex.CALL or not is_applied(call, depth):
            return None
        instance = instance_of(cx, value) if isinstance(value, v.ClassObject) else value
        theirs = cx.dialect(instance.type.file) if isinstance(instance, v.Instance) else None
        runs = theirs.companion_callee(cx, value, file, call) if isinstance(theirs, Jvm) else None
        return None if runs is None else callees_of(cx, runs, file, call, depth + 1)

    def refine_namespace_member(
        self, cx: Context, path: tuple[str, ...], name: str, want: int, file: File,
        found: Value | None,
    ) -> Value | None:  # fmt: skip
        """`TextKt.trim(s)`: the top-level functions of Text.kt, as other languages see them."""
        if found is not None or file.language.facade is not None:
            return found
        paths = cx.exports.binding(file, path, name)
        if len(paths) > MOST_FILES:
            return None
        facades = [
            v.Module(other.namespace_scopes(path)[0])
            for other in [cx.project.file(each) for each in cx.boundaries.closest(paths, file)]
            if name == facade_name(other.path, other.language, other.top.public)
        ]
        return union(facades) if facades else None

    def refine_member(
        self, cx: Context, owner: Value, name: str, want: int, file: File, found: Value | None
    ) -> Value | None:
        """Through a facade, an extension takes its receiver as the first argument."""
        if not isinstance(owner, v.Module) or not isinstance(found, v.Overloads):
            return found
        definitions = [each.definition for each in found.functions]
        return v.Overloads(
            tuple([v.Function(d, (), bool(d.flags & EXTENSION)) for d in definitions])
        )


def on_companions(cx: Context, owner: Value, name: str, want: int) -> Value | None:
    """A member of the companion of an instance's type, or of an ancestor's."""
    owner = concrete(owner)
    for ancestor in mro(cx, owner.type) if isinstance(owner, v.Instance) else ():
        if ancestor.cls is not None and ancestor.cls.kind != "object":
            if (found := companion_member(cx, ancestor.cls, name, want)) is not None:
                return found
    return None


DIALECT = Jvm
