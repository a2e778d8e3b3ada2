"""What a call runs."""

from functools import partial

from graphify.model import expressions as ex
from graphify.model.expressions import AS_CALLEE, CONSTRUCT, MAYBE_CALL
from graphify.model.facts import (
    ABSTRACT,
    CONSTRUCTOR,
    EXTENSION,
    FILE,
    NAMESPACE,
)
from graphify.resolve import keys
from graphify.resolve import values as v
from graphify.resolve.arguments import shape
from graphify.resolve.copies import Copies
from graphify.resolve.hierarchy import is_contract
from graphify.resolve.lookup import AS_EXTENSION
from graphify.resolve.part import Callee, Part
from graphify.resolve.project import Definition, File
from graphify.resolve.specialisations import Specialisations
from graphify.resolve.values import SELF, UNKNOWN, Value


class Calls(Part):
    def callees(self, file: File, call: ex.Call) -> list[Callee]:
        if file.policy.tries_candidates:
            return self.of_value(self.ev.candidates.callee(file, call), file, call, 0)
        value = self.ev.evaluate(file, call.callee)
        if file.policy.calls_through_traits:
            value = self.ev.traits.implementation(file, call) or self.ev.traits.held(value, file)
        if file.policy.extensions and type(value) in (v.Functions, v.Instance):
            value = self._or_extension(value, file, call)
        elif file.policy.argument_lookup and type(value) is v.Foreign and value.assumed:
            value = self._beside_arguments(file, call) or value
        elif file.policy.standard_module and type(value) is v.Foreign and value.assumed:
            value = self.ev.methods.added_to_standard(value, file)
        elif file.policy.registered_as and type(value) is v.Foreign and value.assumed:
            if call.style == ex.CALL and not call.arguments:  # as a tag's call is
                value = self.ev.modules.registered(value.name, file) or value
        if call.style == ex.INITIALISE and not isinstance(value, (v.Meta, v.Foreign)):
            callee = self.ev.constructions.of_field(value, file, call)
            copy = None if callee.targets else Copies(self.ev).of_field(value, file, call)
            return [copy or callee]
        if file.policy.named_initialisers and call.style == CONSTRUCT:
            if (made := self.ev.constructions.made_by_foreign(value, file, call)) is not None:
                return [Callee(v.EXTERNAL, [made.type], made)]
        return self.of_value(value, file, call, 0)

    def _beside_arguments(self, file: File, call: ex.Call) -> Value | None:
        """A function in the namespace of an argument's type."""
        name = file.expressions[call.callee]
        if not isinstance(name, ex.Name) or not self.project.exporters(
            keys.defined_key(file.language.family, name.name)
        ):
            return None
        for argument in call.arguments:
            value = self.ev.evaluate(file, argument)
            target = self.ev.operators.apply("delegate", value, file)
            value = v.concrete(value if target is UNKNOWN else target)
            if isinstance(value, v.Instance) and value.type.file.path:
                home, scope = value.type.file, value.type.scope
                while scope.kind not in (FILE, NAMESPACE):
                    scope = home.scopes[scope.parent]
                found = self.ev.namespaces.member(home.namespace(scope), name.name, AS_CALLEE, file)
                if isinstance(found, v.Functions):
                    return found
        return None

    def _or_extension(self, value: Value, file: File, call: ex.Call) -> Value:
        """A member that cannot take the arguments gives way to an extension that can."""
        member = file.expressions[call.callee]
        if not isinstance(member, ex.Member) or self._takes(value, file, call):
            return value
        owner = self.ev.evaluate(file, member.object)
        found = self.ev.members.extension(
            owner, member.name, AS_EXTENSION, file, member.scope, call
        )
        return found if found and self._takes(found, file, call) else value

    def _takes(self, value: Value, file: File, call: ex.Call) -> bool:
        if isinstance(value, v.Functions):
            return self.ev.overloads.applies(value.functions, call, file)
        return call.style == MAYBE_CALL or self.ev.results.signature_of(value) is not None

    def of_value(self, value: Value, file: File, call: ex.Call, depth: int) -> list[Callee]:
        value = v.concrete(value)
        if type(value) is v.Functions:
            if file.policy.uniform_access:
                return self._read_or_called(value, file, call, depth)
            return [self._function(value, file, call)]
        if type(value) is v.Union and self._runs_library_method(value, file, call):
            return [Callee(v.EXTERNAL, [])]
        if type(value) is v.Union:
            callees = [c for each in value.options for c in self.of_value(each, file, call, depth)]
            return Specialisations(self.ev).likeliest(callees)
        if call.style == MAYBE_CALL or depth > 3:
            return [Callee(value, [])]
        if isinstance(value, v.Foreign) and value.name and file.policy.labelled_arguments:
            added = self.ev.constructions.by_labels(v.Opaque(value.name), file, call)
            return [added if added.targets else Callee(value, [])]
        if isinstance(value, v.Meta):
            callees = self.ev.constructions.of_type(value, file, call, depth)
            return [Callee(v.EXTERNAL, [], c.constructs) if _is_cast(c) else c for c in callees]
        if isinstance(value, v.Above):
            lineage = self.ev.hierarchy.lineage(value.type.type)
            above = [each.type for each in lineage if each.distance == 1 and not is_contract(each)]
            return (
                [self.ev.constructions.of(above[0], file, call)]
                if above
                else [Callee(v.EXTERNAL, [])]
            )
        if isinstance(value, v.Module) and not value.file.policy.callable_files:
            whole = self.ev.modules.resolved(value)
            if whole != value:
                return self.of_value(whole, file, call, depth + 1)
        if isinstance(value, v.Instance) and call.style == CONSTRUCT:
            if isinstance(file.expressions[call.callee], ex.Own):  # one constructor calls another
                return [self.ev.constructions.of(value, file, call)]
            signature = self.ev.members.find(value, CONSTRUCTOR, AS_CALLEE, file)
            made = (
                self.ev.results.returned(signature.functions[0].definition)
                if isinstance(signature, v.Functions)
                else UNKNOWN
            )
            return [Callee(UNKNOWN, [], made)]
        if isinstance(value, v.Instance) and (runs := self._run_by(value, file, call)):
            return self.of_value(runs, file, call, depth + 1)
        return [Callee(value, [])]

    def _read_or_called(
        self, value: v.Functions, file: File, call: ex.Call, depth: int
    ) -> list[Callee]:
        """Only a method without parameters runs when it is read. Arguments go to its result."""
        data = [each.definition.data for each in value.functions]
        is_plain = [not each.parameters and each.kind != "lambda" for each in data]
        if call.style == MAYBE_CALL and not any(is_plain):
            return [Callee(value, [])]
        callee = self._function(value, file, call)
        if call.arguments and all(is_plain) and type(callee.value) is v.Function and depth < 3:
            applied = self.of_value(
                self.ev.results.apply(callee.value, file), file, call, depth + 1
            )
            return [Callee(UNKNOWN, callee.targets), *applied]
        overloads = self.ev.overloads
        if callee.targets and not overloads.accepts(value.functions, call):
            if overloads.has_foreign_base(callee.targets[0]):
                return [Callee(v.EXTERNAL, [])]
        return [callee]

    def _run_by(self, value: v.Instance, file: File, call: ex.Call) -> Value | None:
        """An object's own call operator, or else the constructor of the class beside it."""
        runs = self.call_operator(value, file)
        type = self.ev.hierarchy.companion(value.type) if value.type.data.kind == "object" else None
        if type is None or type.data.kind != "class":
            return runs
        if isinstance(runs, v.Functions):
            applies = partial(self.ev.overloads.applies, call=call, file=file)
            if applies(runs.functions) or not applies((v.Function(type),)):
                return runs
        return self.ev.defined(type)

    def call_operator(self, value: Value, file: File) -> Value | None:
        for name, *_ in file.policy.operators.get("call", ()):
            found = self.ev.members.find(value, name, AS_CALLEE, file)
            if found is not None and found is not v.EXTERNAL:
                return found
        return None

    def _function(self, value: v.Functions, file: File, call: ex.Call) -> Callee:
        overloads = self.ev.overloads
        if file.policy.labelled_arguments:
            if self.ev.labelled.is_held(value.functions, call, file):
                return Callee(value.functions[0], [value.functions[0].definition])
            value = v.Functions(self.ev.labelled.fitting(value.functions, call, file))
            if not value.functions:
                return Callee(v.EXTERNAL, [])
        if file.policy.extensions and (rivals := self._rival_extensions(value, file, call)):
            return Callee(UNKNOWN, rivals, is_guess=True)
        chosen = overloads.choose(value.functions, call, file)
        if file.policy.argument_lookup:
            chosen = self._overrider(chosen, value.functions)
            if self._is_for_another_type(chosen, file, call):
                return Callee(v.EXTERNAL, [])
        definition = chosen.definition
        if definition.file.policy.checks_arguments and overloads.refuses(chosen, call, file):
            return Callee(v.EXTERNAL, [])
        if file.policy.foreign_overloads and overloads.is_one_of_many(chosen, call, file):
            return Callee(v.EXTERNAL, [])
        if definition.data.kind == "variant":
            enum = v.concrete(self.ev.hierarchy.own(definition.file, definition.scope.parent))
            return Callee(chosen, [enum.type] if isinstance(enum, v.Instance) else [], enum)
        made = None
        if definition.data.kind == "constructor":
            made = dict(chosen.bindings).get(SELF) or self.ev.hierarchy.own(
                definition.file, definition.scope.parent
            )
        elif call.style == CONSTRUCT:
            made = v.Instance(definition)
        if file.policy.dispatches:
            methods = self.ev.methods.applicable(value.functions, call, file)
            only = methods[0] if len(methods) == 1 else UNKNOWN
            return Callee(only, [each.definition for each in methods], made)
        return Callee(chosen, overloads.bodies(chosen, value.functions), made)

    def _rival_extensions(self, value: v.Functions, file: File, call: ex.Call) -> list[Definition]:
        """C#: with `x` unknown, `x.ToDto()` may be Order's extension as well as User's."""
        member = file.expressions[call.callee]
        if len(value.functions) < 2 or not isinstance(member, ex.Member):
            return []
        extensions = [each for each in value.functions if each.definition.data.flags & EXTENSION]
        if len(extensions) < 2 or self.ev.evaluate(file, member.object) is not UNKNOWN:
            return []
        rivals = [f.definition for f in extensions if self.ev.overloads.applies((f,), call, file)]
        receivers = {self.ev.typed(each.file, each.data.receiver) for each in rivals}
        places = {(each.file, each.data.qualified_name) for each in rivals}
        return rivals if len(receivers) > 1 and len(places) > 1 else []

    def _overrider(self, chosen: v.Function, functions: tuple[v.Function, ...]) -> v.Function:
        """A type's own method hides the like one that `using Base::f` brings in."""
        own, definition = self.ev.hierarchy.own, chosen.definition
        for rival in functions:
            other = rival.definition
            if other.data.qualified_name == definition.data.qualified_name:
                continue
            if other.data.kind == "method" and shape(other) == shape(definition):
                base = own(definition.file, definition.scope.parent)
                derived = own(other.file, other.scope.parent)
                if derived != base and self.ev.hierarchy.is_subtype(derived, base):
                    return rival
        return chosen

    def _is_for_another_type(self, function: v.Function, file: File, call: ex.Call) -> bool:
        """What a project adds to the standard library, such as a `swap`, is for its own types."""
        definition, standard = function.definition, f"{file.policy.standard_module}."
        data = definition.data
        if not (data.qualified_name.startswith(standard) and data.parameters and call.arguments):
            return False
        wanted = self.ev.typed(definition.file, data.parameters[0].type)
        if not isinstance(wanted, v.Instance) or not wanted.type.file.path:
            return False
        if wanted.type.data.qualified_name.startswith(standard):
            return False
        return not self.ev.hierarchy.is_subtype(self.ev.evaluate(file, call.arguments[0]), wanted)

    def _runs_library_method(self, function: v.Union, file: File, call: ex.Call) -> bool:
        """Methods added to a library's function are for the project's own types."""
        if not file.policy.dispatches or not any(type(o) is v.Foreign for o in function.options):
            return False
        arguments = (v.concrete(self.ev.evaluate(file, each)) for each in call.arguments)
        return not any(isinstance(each, v.Instance) and each.type.file.path for each in arguments)


def _is_cast(callee: Callee) -> bool:
    """Is this a call of an enum that is never constructed?"""
    return any(each.data.kind == "enum" and each.data.flags & ABSTRACT for each in callee.targets)
