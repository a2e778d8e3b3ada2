"""What Java, Kotlin and Scala share: each can use what the others declare."""

from graphify.model import expressions as ex
from graphify.model import facts
from graphify.model.expressions import AS_CALLEE, AS_VALUE
from graphify.model.facts import EXTENSION, Reference
from graphify.resolve.db.exports import facade_name
from graphify.resolve.db.views import PRELUDE, Definition, File
from graphify.resolve.infer.calls.callees import callees_of, is_applied
from graphify.resolve.infer.calls.constructors import constructors_of
from graphify.resolve.infer.calls.overloads import is_applicable
from graphify.resolve.infer.context import AS_VARIABLE, Context
from graphify.resolve.infer.dialect import Dialect
from graphify.resolve.infer.hierarchy.ancestors import mro
from graphify.resolve.infer.hierarchy.generics import instance_of
from graphify.resolve.infer.members.access import companion_member
from graphify.resolve.infer.members.declared import declared_member
from graphify.resolve.infer.names.includes import MOST_FILES
from graphify.resolve.infer.names.lookup import lookup
from graphify.resolve.infer.variables import is_property, variable_named, variables_in
from graphify.resolve.types import values as v
from graphify.resolve.types.calls import Accessed, Callee
from graphify.resolve.types.operations import (
    bound_receiver,
    concrete,
    functions_in,
    is_project_instance,
    union,
)
from graphify.resolve.types.values import Value

Named = ex.Name | ex.Member


class Jvm(Dialect):
    def accessors_of(self, name: str) -> tuple[str, ...]:
        """The methods through which Java reaches a property of this language, getter first."""
        return ()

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
        if isinstance(value, v.Overloads):
            return _copy(value.functions[0])
        instance = instance_of(cx, value) if isinstance(value, v.ClassObject) else value
        theirs = cx.dialect(instance.type.file) if isinstance(instance, v.Instance) else None
        runs = theirs.companion_callee(cx, value, file, call) if isinstance(theirs, Jvm) else None
        return None if runs is None else callees_of(cx, runs, file, call, depth + 1)

    def construct(self, cx: Context, made: Value, file: File, call: ex.Call) -> Callee | None:
        """An annotation processor may add a constructor to those that are written."""
        if not file.has_frameworks or not isinstance(made, v.Instance) or not made.type.decorators:
            return None
        written = constructors_of(cx, made.type)
        if not written or is_applicable(cx, written, call, file):
            return None
        if cx.overlay.member(cx, made, facts.CONSTRUCTOR, AS_CALLEE, file, None) is None:
            return None
        return Callee(v.Generated((made.type,), made), [made.type], made)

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

    def accessed(self, cx: Context, file: File, reference: Reference) -> Accessed | None:
        written, role = file.expression(reference.expression), reference.role
        index, call = reference.expression, None
        if role == facts.CALLS and isinstance(written, ex.Call):
            index, call, written = written.callee, written, file.expression(written.callee)
        if not isinstance(written, (ex.Name, ex.Member)):
            return None
        if role == facts.CALLS or role == facts.USES_VALUE:
            if written.want != AS_CALLEE:
                return None
            return _component(cx, file, index, written) or self.called(cx, file, index, call)
        if role == facts.WRITES:
            return self.accessor(cx, file, index, is_write=True) or _updated(cx, file, reference)
        if role in (facts.READS, facts.MAY_READ) and written.want == AS_VALUE:
            return _object(cx, file, index, written.name) or self.accessor(cx, file, index)
        return None

    def called(self, cx: Context, file: File, index: int, call: ex.Call | None) -> Accessed | None:
        """The data behind a callee, or with no `call` behind a reference such as `Box::size`."""
        return None

    def accessor(
        self, cx: Context, file: File, index: int, *, is_write: bool = False
    ) -> Accessed | None:
        """The method that stands in for data of the name that is read or written."""
        return None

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


def _copy(function: v.Function) -> list[Callee] | None:
    """`box.copy(size = 1)` constructs a data class or case class, and so sets its `size`."""
    if function.definition.origin is not PRELUDE or function.definition.name != "copy":
        return None
    made = concrete(bound_receiver(function))
    return [Callee(function, [], made)] if is_project_instance(made) else None


def _component(cx: Context, file: File, index: int, named: Named) -> Accessed | None:
    """`point.x()` reads the component of a Java record that does not write that method."""
    if not cx.exports.has_variable(file, named.name):
        return None
    functions = functions_in(cx.evaluate(file, index))
    accessors = [each.definition for each in functions if not each.definition.parameters]
    if not accessors or accessors[0].is_symbol or accessors[0].origin is PRELUDE:
        return None
    record = accessors[0].parent
    if any(each.parent is record for each in accessors[1:]):
        return None
    symbols = [each.symbol for each in record.entries(named.name) if each.symbol >= 0]
    return Accessed([record.file.definition(symbols[0])], "reads", []) if symbols else None


def _updated(cx: Context, file: File, write: Reference) -> Accessed | None:
    """`trays += tray` calls a method of the `val trays`, which it only reads.

    Kotlin: `view.apply { text = "" }` sets the view's text, and no `val text` around it.
    """
    found = variables_in(cx, variable_named(cx, file, write.expression))
    if len(found) != 1 or not found[0].flags & facts.READONLY:
        return None
    return reading([] if write.name == "=" else found)


def _object(cx: Context, file: File, index: int, name: str) -> Accessed | None:
    """The `Registry` of `Registry.size` is a value, and yet refers to its `object`."""
    if not cx.exports.is_defined(file, name):
        return None
    value, provenance = cx.memo.probe(cx.evaluate, file, index)
    if type(value) is not v.Instance or value.type.kind != "object" or value.type.name != name:
        return None
    if variables_in(cx, variable_named(cx, file, index)):
        return None
    cx.memo.rest_on(provenance)
    return Accessed([value.type], "references", [])


def reading(variables: list[Definition]) -> Accessed:
    return Accessed(variables, "reads", [each for each in variables if is_property(each)])


def sibling(cx: Context, file: File, named: Named, name: str, want: int) -> Value | None:
    """What another name means in the same place: `box.getSize` for `box.size`."""
    if isinstance(named, ex.Name):
        return lookup(cx, file, ex.Name(name, named.scope, want))
    return cx.own_member(cx.evaluate(file, named.object), name, want, file)


def past_parameter(cx: Context, owner: Value, name: str, found: Value | None) -> Value | None:
    """In `class Stove(size: Int) : Oven(size)`, the parameter does not hide the field of Oven."""
    if type(found) is not v.Variable or found.definition or type(owner) is not v.Instance:
        return found
    for ancestor in mro(cx, owner.type):
        inherited = declared_member(cx, ancestor.instance, name, AS_VARIABLE, None, owner.type.file)
        if variables_in(cx, inherited):
            return inherited
    return found


def on_companions(cx: Context, owner: Value, name: str, want: int) -> Value | None:
    """A member of the companion of an instance's type, or of an ancestor's."""
    owner = concrete(owner)
    for ancestor in mro(cx, owner.type) if isinstance(owner, v.Instance) else ():
        if ancestor.cls is not None and ancestor.cls.kind != "object":
            if (found := companion_member(cx, ancestor.cls, name, want)) is not None:
                return found
    return None


DIALECT = Jvm
