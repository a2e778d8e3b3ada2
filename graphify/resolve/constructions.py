"""Which constructor a call of a type runs."""

from functools import partial

from graphify.model import expressions as ex
from graphify.model.expressions import AS_CALLEE, CONSTRUCT
from graphify.model.facts import (
    ABSTRACT,
    CONSTRUCTOR,
    NODE,
)
from graphify.resolve import values as v
from graphify.resolve.arguments import matched
from graphify.resolve.part import Callee, Part
from graphify.resolve.project import Definition, File
from graphify.resolve.values import UNKNOWN, Value


class Constructions(Part):
    def of_type(self, type: v.Meta, file: File, call: ex.Call, depth: int) -> list[Callee]:
        if call.style != CONSTRUCT and file.policy.types_are_callable:
            runs = self.ev.calls.call_operator(type, file)
            if isinstance(runs, v.Functions) and self.ev.overloads.accepts(runs.functions, call):
                return self.ev.calls.of_value(runs, file, call, depth + 1)
        made = self.ev.generics.instance_of(type)
        if call.style != CONSTRUCT and (runs := self._run_by_companion(made, file, call)):
            return self.ev.calls.of_value(runs, file, call, depth + 1)
        callees = [self.of(each, file, call) for each in v.options(made)]
        if file.policy.constructs_aliases and isinstance(type.of, v.Instance):
            return [each._replace(targets=[type.of.type]) for each in callees]
        return callees

    def _run_by_companion(self, made: Value, file: File, call: ex.Call) -> Value | None:
        """A companion's call operator, which usually stands before a private constructor."""
        if not isinstance(made, v.Instance) or made.type.file.policy.companions != "inside":
            return None
        companion = self.ev.hierarchy.companion(made.type)
        runs = self.ev.calls.call_operator(self.ev.defined(companion), file) if companion else None
        if not isinstance(runs, v.Functions):
            return None
        own = self.of(made, file, call).value
        is_ours = made.type.file is file and made.type.data.kind == "class"
        applies = partial(self.ev.overloads.applies, call=call, file=file)
        if is_ours and isinstance(own, v.Function) and applies((own,)):
            return None
        return runs if applies(runs.functions) else None

    def of(self, made: Value, file: File, call: ex.Call) -> Callee:
        instance = v.concrete(made)
        if file.policy.labelled_arguments and isinstance(instance, (v.Instance, v.Opaque)):
            return self.by_labels(made, file, call)
        if not isinstance(instance, v.Instance):
            return Callee(v.EXTERNAL if isinstance(instance, v.Opaque) else UNKNOWN, [], made)
        type = instance.type
        if type.data.flags & ABSTRACT and type.data.kind in ("module", "trait"):  # its includer
            return Callee(UNKNOWN, [], made)
        own: tuple[v.Function, ...] = self.memo.get(("new", type), (), self._constructors, type)
        if not own:
            inherited = (
                self.ev.members.find(
                    v.Instance(type, self.ev.generics.parameters(type)),
                    CONSTRUCTOR,
                    AS_CALLEE,
                    file,
                )
                if type.scope.bases and file.policy.inherits_constructors
                else None
            )
            if isinstance(inherited, v.Functions):
                return Callee(
                    self.ev.overloads.choose(inherited.functions, call, file), [type], made
                )
            return Callee(v.Function(type), [type], made)
        if file.policy.dispatches:
            inner = [each.definition for each in self.ev.methods.applicable(own, call, file)]
            return Callee(v.Function(type), inner or [type], made)
        if file.policy.checks_arguments and not call.arguments:
            if not self.ev.overloads.accepts(own, call):  # one without parameters may be implied
                return Callee(v.Function(type), [type], made)
        chosen = self.ev.overloads.choose(own, call, file)
        targets = [type] if chosen.definition is type else self.ev.overloads.bodies(chosen, own)
        targets = [each for each in targets if each is not type or chosen.definition is type]
        if instance.arguments:
            chosen = v.Function(
                chosen.definition, tuple(self.ev.generics.bindings(instance).items())
            )
        return Callee(chosen, targets or [type], made)

    def by_labels(self, made: Value, file: File, call: ex.Call) -> Callee:
        """If no written constructor fits, the compiler or a library supplied one."""
        instance = v.concrete(made)
        types = [instance.type] if isinstance(instance, v.Instance) else []
        fitting = self.ev.labelled.constructors(instance, call, file)
        if not fitting:
            return Callee(v.Function(types[0]) if types else v.EXTERNAL, types, made)
        chosen = self.ev.overloads.choose(fitting, call, file)
        definition = chosen.definition
        targets = self.ev.overloads.bodies(chosen, fitting)
        owner = self.ev.hierarchy.own(definition.file, definition.scope.parent)
        is_inherited = isinstance(owner, v.Instance) and types not in ([], [owner.type])
        is_default = isinstance(owner, v.Instance) and owner.type.data.kind == "protocol"
        if is_inherited and (not is_default or definition.data.flags & ABSTRACT):
            targets = types
        if isinstance(instance, v.Instance) and instance.arguments:
            chosen = v.Function(definition, tuple(self.ev.generics.bindings(instance).items()))
        return Callee(chosen, targets, made)

    def _constructors(self, type: Definition) -> tuple[v.Function, ...]:
        """A type's own constructors, the primary one among them."""
        own = v.Instance(type, self.ev.generics.parameters(type))
        found = self.ev.members.declared_by(own, CONSTRUCTOR, AS_CALLEE, None, type.file)[0]
        written = found.functions if isinstance(found, v.Functions) else ()
        written = tuple(v.Function(each.definition) for each in written)
        return (v.Function(type), *written) if written and type.data.parameters else written

    def of_field(self, field: Value, file: File, call: ex.Call) -> Callee:
        """Only a written constructor counts. A copy cannot be told from binding a reference."""
        if isinstance(field, v.Instance) and field.type.file.path:
            made = self.of(field, file, call)
            given = [self.ev.evaluate(file, each) for each in call.arguments]
            is_copy = len(given) == 1 and self.ev.hierarchy.is_subtype(given[0], field)
            written = [
                each
                for each in made.targets
                if each is not field.type and not each.data.flags & ABSTRACT
            ]
            fits = isinstance(made.value, v.Function) and matched(made.value, call)[1]
            if written and fits and not is_copy:
                return Callee(made.value, written, field)
        return Callee(v.EXTERNAL, [])

    def made_by_foreign(self, value: Value, file: File, call: ex.Call) -> v.Instance | None:
        """The type of a new object whose named initialiser is a library's."""
        member = file.expressions[call.callee]
        is_ours = isinstance(value, v.Functions) and any(
            each.definition.file.path and each.definition.data.flags & NODE
            for each in value.functions
        )
        if not isinstance(member, ex.Member) or is_ours:
            return None
        owner = self.ev.evaluate(file, member.object)
        made = v.concrete(owner.of if isinstance(owner, v.Meta) else owner)
        return made if isinstance(made, v.Instance) else None
