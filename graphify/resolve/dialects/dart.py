"""Dart: a bare name is looked up lexically, and only then as an inherited member of `this`."""

from graphify.model import expressions as ex
from graphify.model import facts
from graphify.resolve.db.views import Definition, File, Scope
from graphify.resolve.infer.calls.callees import callees
from graphify.resolve.infer.calls.resolution import is_target
from graphify.resolve.infer.context import Accept, Context
from graphify.resolve.infer.dialect import Dialect
from graphify.resolve.infer.names.entries import meaning
from graphify.resolve.infer.names.lookup import library_variable, on_this
from graphify.resolve.infer.names.scopes import ScopeWalk
from graphify.resolve.infer.variables import variable_named, variables_in
from graphify.resolve.types import values as v
from graphify.resolve.types.calls import Accessed
from graphify.resolve.types.values import Value


class _LexicalWalk(ScopeWalk):
    def in_body(self, scope: Scope) -> Value | None:
        """What the body itself declares. `Point.origin()` does not declare a bare `origin`."""
        file, name = self.file, self.name
        entries = [
            (file, entry)
            for entry in scope.entries(name.name)
            if (defined := file.defined_by(entry)) is None or defined.kind != "constructor"
        ]
        return self.accepted(meaning(self.cx, entries, name.want, file, is_member=True))


class Dart(Dialect):
    def lookup(self, cx: Context, file: File, name: ex.Name, accept: Accept | None) -> Value | None:
        return _LexicalWalk(cx, file, name, accept).run()

    def refine_name(
        self, cx: Context, file: File, name: ex.Name, found: Value | None
    ) -> Value | None:
        return found or on_this(cx, file, name) or library_variable(cx, file, name)

    def refine_callee(self, cx: Context, file: File, call: ex.Call, callee: Value) -> Value:
        """`for (final a in all)` runs the getters `iterator` and `current`."""
        member = file.expression(call.callee)
        if call.style != ex.IMPLICIT or not isinstance(member, ex.Member):
            return callee
        if member.name == "-" and isinstance(callee, v.Overloads):  # `-a` or `a - b`
            count = len(call.arguments)
            meant = [each for each in callee.functions if len(each.definition.parameters) == count]
            return v.Overloads(tuple(meant)) if meant else v.UNKNOWN
        found = variables_in(cx, variable_named(cx, file, call.callee))
        getters = tuple([v.Function(each) for each in found if each.flags & facts.GETTER])
        return v.Overloads(getters) if getters else callee

    def accessed(self, cx: Context, file: File, reference: facts.Reference) -> Accessed | None:
        """`Oven(size: 1)` sets the field of the parameter `this.size` or `super.size`."""
        call = file.expression(reference.expression)
        if reference.role != facts.SETS_BY_ARGUMENT or not isinstance(call, ex.Call):
            return None
        labels = reference.name, f"_{reference.name}"  # `this._size` is passed as `size:`
        fields: list[Definition] = []
        if any(cx.exports.has_variable(file, each) for each in labels):
            for callee in callees(cx, file, call):
                if callee.constructs is not None and isinstance(callee.value, v.Function):
                    fields += _fields_of_formals(cx, callee.value.definition, labels)
        return Accessed([each for each in fields if is_target(cx, each, file)], "writes", [])


def _fields_of_formals(
    cx: Context, constructor: Definition, labels: tuple[str, ...]
) -> list[Definition]:
    """Only an initialising formal has the type of a member."""
    home, found = constructor.file, []
    for parameter in constructor.parameters:
        if parameter.label in labels:
            if isinstance(written := home.expression(parameter.type), ex.TypeOf):
                found += variables_in(cx, variable_named(cx, home, written.value))
    return [each for each in found if each.kind == "field"]


DIALECT = Dart
