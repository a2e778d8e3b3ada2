"""The written constructor that copies or moves a value into a field, as `text_(text)` may."""

from graphify.model import expressions as ex
from graphify.model.facts import ABSTRACT, REFERENCE
from graphify.resolve import values as v
from graphify.resolve.part import Callee, Part
from graphify.resolve.project import File
from graphify.resolve.values import Value


class Copies(Part):
    def of_field(self, field: Value, file: File, call: ex.Call) -> Callee | None:
        name = file.expressions[call.callee]
        if not isinstance(field, v.Instance) or not field.type.file.path:
            return None
        if not isinstance(name, ex.Name) or len(call.arguments) != 1:
            return None
        owner = self.ev.hierarchy.own(file, name.scope)
        if not isinstance(owner, v.Instance):
            return None
        entries = self.project.entries(owner.type.file, owner.type.scope, name.name)
        if not entries or entries[0].flags & REFERENCE:
            return None
        if not self._is_existing(field, file, call.arguments[0]):
            return None
        made = self.ev.constructions.of(field, file, call)
        if not isinstance(made.value, v.Function) or not made.value.definition.data.parameters:
            return None
        chosen = made.value.definition
        taken = self.ev.typed(chosen.file, chosen.data.parameters[0].type)
        is_copy = isinstance(taken, v.Instance) and taken.type is field.type
        written = [t for t in made.targets if t is not field.type and not t.data.flags & ABSTRACT]
        return Callee(made.value, written, field) if is_copy and written else None

    def _is_existing(self, field: v.Instance, file: File, argument: int) -> bool:
        """A function's result is made in place, but what `move(x)` passes on is not."""
        written = file.expressions[argument]
        if isinstance(written, ex.Call):
            called = self.ev.evaluate(file, written.callee)
            functions = called.functions if isinstance(called, v.Functions) else ()
            if not any(each.definition.data.type_parameters for each in functions):
                return False
        return self.ev.hierarchy.is_subtype(self.ev.evaluate(file, argument), field)
