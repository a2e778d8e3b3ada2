"""Calls: what they run, what they return, and what they expect of their arguments."""

from functools import partial
from typing import NamedTuple

from graphify.model import expressions as ex
from graphify.model.expressions import AS_CALLEE, CONSTRUCT, MAYBE_CALL
from graphify.model.facts import (
    ABSTRACT,
    CONSTRUCTOR,
    FILE,
    IS_FUNCTION,
    NAMESPACE,
    NODE,
    STATIC,
    VARIADIC,
)
from graphify.resolve import keys
from graphify.resolve import values as v
from graphify.resolve.hierarchy import is_contract
from graphify.resolve.lookup import AS_EXTENSION
from graphify.resolve.overloads import matched
from graphify.resolve.part import Part
from graphify.resolve.project import Definition, File
from graphify.resolve.values import SELF, UNKNOWN, Value

_NO_ARGUMENTS = ex.Call(ex.UNKNOWN, ())


class Callee(NamedTuple):
    """One thing that a call may run."""

    value: Value  # a Function, or something of which no more than its type is known
    targets: list[Definition]
    constructs: Value | None = None  # the instance that it makes


class Calls(Part):
    def callees(self, file: File, call: ex.Call) -> list[Callee]:
        if file.policy.tries_candidates:
            return self._callees(self.ev.candidates.callee(file, call), file, call, 0)
        value = self.ev.evaluate(file, call.callee)
        if file.policy.calls_through_traits:
            value = self.ev.traits.implementation(file, call) or value
        if file.policy.extensions and type(value) in (v.Functions, v.Instance):
            value = self._or_extension(value, file, call)
        elif file.policy.argument_lookup and type(value) is v.Foreign and value.assumed:
            value = self._beside_arguments(file, call) or value
        if call.style == ex.INITIALISE and not isinstance(value, (v.Meta, v.Foreign)):
            return [self._initialisation(value, file, call)]
        if file.policy.named_initialisers and call.style == CONSTRUCT:
            if (made := self._made_by_foreign(value, file, call)) is not None:
                return [Callee(v.EXTERNAL, [made.type], made)]
        return self._callees(value, file, call, 0)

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

    def _initialisation(self, field: Value, file: File, call: ex.Call) -> Callee:
        """Only a written constructor counts. A copy cannot be told from binding a reference."""
        if isinstance(field, v.Instance) and field.type.file.path:
            made = self._construction(field, file, call)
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

    def _made_by_foreign(self, value: Value, file: File, call: ex.Call) -> v.Instance | None:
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
            return any(self.ev.overloads.takes(each, call, file) for each in value.functions)
        return call.style == MAYBE_CALL or self.signature_of(value) is not None

    def _callees(self, value: Value, file: File, call: ex.Call, depth: int) -> list[Callee]:
        value = v.concrete(value)
        if type(value) is v.Functions:
            if file.policy.uniform_access:
                return self._read_or_called(value, file, call, depth)
            return [self._function(value, file, call)]
        if type(value) is v.Union and self._runs_library_method(value, file, call):
            return [Callee(v.EXTERNAL, [])]
        if type(value) is v.Union:
            return [c for each in value.options for c in self._callees(each, file, call, depth)]
        if call.style == MAYBE_CALL or depth > 3:
            return [Callee(value, [])]
        if isinstance(value, v.Foreign) and value.name and file.policy.labelled_arguments:
            added = self._by_labels(v.Opaque(value.name), file, call)
            return [added if added.targets else Callee(value, [])]
        if isinstance(value, v.Meta):
            return self._constructions(value, file, call, depth)
        if isinstance(value, v.Above):
            lineage = self.ev.hierarchy.lineage(value.type.type)
            above = [each.type for each in lineage if each.distance == 1 and not is_contract(each)]
            return [self._construction(above[0], file, call)] if above else [Callee(v.EXTERNAL, [])]
        if isinstance(value, v.Module) and not value.file.policy.callable_files:
            whole = self.ev.modules.resolved(value)
            if whole != value:
                return self._callees(whole, file, call, depth + 1)
        if isinstance(value, v.Instance) and call.style == CONSTRUCT:
            if isinstance(file.expressions[call.callee], ex.Own):  # one constructor calls another
                return [self._construction(value, file, call)]
            signature = self.ev.members.find(value, CONSTRUCTOR, AS_CALLEE, file)
            made = (
                self.returned(signature.functions[0].definition)
                if isinstance(signature, v.Functions)
                else UNKNOWN
            )
            return [Callee(UNKNOWN, [], made)]
        if isinstance(value, v.Instance) and (runs := self._run_by(value, file, call)):
            return self._callees(runs, file, call, depth + 1)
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
            applied = self._callees(self.apply(callee.value, file), file, call, depth + 1)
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
            value = v.Functions(self.ev.labelled.fitting(value.functions, call, file))
            if not value.functions:
                return Callee(v.EXTERNAL, [])
        chosen = overloads.choose(value.functions, call, file)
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
            methods = overloads.applicable(value.functions, call, file)
            return Callee(methods[0], [each.definition for each in methods], made)
        return Callee(chosen, overloads.bodies(chosen, value.functions), made)

    def _runs_library_method(self, function: v.Union, file: File, call: ex.Call) -> bool:
        """Methods added to a library's function are for the project's own types."""
        if not file.policy.dispatches or not any(type(o) is v.Foreign for o in function.options):
            return False
        arguments = (v.concrete(self.ev.evaluate(file, each)) for each in call.arguments)
        return not any(isinstance(each, v.Instance) for each in arguments)

    def _constructions(self, type: v.Meta, file: File, call: ex.Call, depth: int) -> list[Callee]:
        if call.style != CONSTRUCT and file.policy.types_are_callable:
            runs = self.call_operator(type, file)
            if isinstance(runs, v.Functions) and self.ev.overloads.accepts(runs.functions, call):
                return self._callees(runs, file, call, depth + 1)
        made = self.ev.generics.instance_of(type)
        if call.style != CONSTRUCT and (runs := self._run_by_companion(made, file, call)):
            return self._callees(runs, file, call, depth + 1)
        callees = [self._construction(each, file, call) for each in v.options(made)]
        if file.policy.constructs_aliases and isinstance(type.of, v.Instance):
            return [each._replace(targets=[type.of.type]) for each in callees]
        return callees

    def _run_by_companion(self, made: Value, file: File, call: ex.Call) -> Value | None:
        """A companion's call operator, which usually stands before a private constructor."""
        if not isinstance(made, v.Instance) or made.type.file.policy.companions != "inside":
            return None
        companion = self.ev.hierarchy.companion(made.type)
        runs = self.call_operator(self.ev.defined(companion), file) if companion else None
        if not isinstance(runs, v.Functions):
            return None
        own = self._construction(made, file, call).value
        is_ours = made.type.file is file and made.type.data.kind == "class"
        applies = partial(self.ev.overloads.applies, call=call, file=file)
        if is_ours and isinstance(own, v.Function) and applies((own,)):
            return None
        return runs if applies(runs.functions) else None

    def _construction(self, made: Value, file: File, call: ex.Call) -> Callee:
        instance = v.concrete(made)
        if file.policy.labelled_arguments and isinstance(instance, (v.Instance, v.Opaque)):
            return self._by_labels(made, file, call)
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
        chosen = self.ev.overloads.choose(own, call, file)
        targets = [type] if chosen.definition is type else self.ev.overloads.bodies(chosen, own)
        targets = [each for each in targets if each is not type or chosen.definition is type]
        if instance.arguments:
            chosen = v.Function(
                chosen.definition, tuple(self.ev.generics.bindings(instance).items())
            )
        return Callee(chosen, targets or [type], made)

    def _by_labels(self, made: Value, file: File, call: ex.Call) -> Callee:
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

    def result(self, file: File, call: ex.Call) -> Value:
        return v.union([self._result(each, file, call) for each in self.callees(file, call)])

    def _result(self, callee: Callee, file: File, call: ex.Call) -> Value:
        value = callee.value
        if callee.constructs is not None:
            return self._constructed(callee.constructs, value, file, call)
        if type(value) is v.Function:
            return self.apply(value, file, call)
        if isinstance(value, v.Foreign) and value.name:
            if call.style == MAYBE_CALL and file.policy.uniform_access:
                return value
            is_type = call.style == CONSTRUCT or (
                file.policy.calls_construct and value.name[0].isupper()
            )
            return v.Opaque(value.name) if is_type else UNKNOWN
        if call.style == MAYBE_CALL:
            return UNKNOWN if value is v.EXTERNAL else value
        if isinstance(value, v.Signature) and file.policy.curries and v.variables(value.result):
            found: dict[str, Value] = {}
            for wanted, argument in zip(value.parameters, call.arguments, strict=False):
                self.ev.generics.unify(wanted, self.ev.evaluate(file, argument), found)
            return v.bounded(v.substitute(value.result, found))
        return value.result if isinstance(value, v.Signature) else UNKNOWN

    def _constructed(self, made: Value, constructor: Value, file: File, call: ex.Call) -> Value:
        if not isinstance(made, v.Instance) or not isinstance(constructor, v.Function):
            return made
        parameters = self.ev.generics.parameters(made.type)
        if not parameters or (made.arguments and made.arguments != parameters):
            return made
        if call.type_arguments:
            return v.Instance(
                made.type, tuple([self.ev.typed(file, each) for each in call.type_arguments])
            )
        found = self._inferred(constructor, file, call, {}, len(call.arguments))
        names = [each.name if isinstance(each, v.Variable) else "" for each in parameters]
        return v.bounded(v.Instance(made.type, tuple([found.get(name, UNKNOWN) for name in names])))

    def returned(self, function: Definition) -> Value:
        """What a function returns, in terms of its type variables."""
        data = function.data
        if data.type:
            return self.ev.typed(function.file, data.type)
        if data.kind == "variant":
            return self.ev.hierarchy.own(function.file, function.scope.parent)
        self.memo.reads.add(keys.body_key(data.id))
        self.memo.inferred = True
        result = self.ev.evaluate(function.file, data.returns)
        if result is UNKNOWN and data.context and data.kind == "method":
            return signature.result if (signature := self.expected_signature(function)) else result
        return result

    def apply(self, function: v.Function, file: File, call: ex.Call = _NO_ARGUMENTS) -> Value:
        result = self.returned(function.definition)
        if function.unbound and (owner := self._open_owner(function)) is not None:
            result = v.substitute(result, {SELF: owner})
            found = self._inferred(function, file, call, {}, len(call.arguments))
            learnt = {
                each.name: found[each.name] for each in v.variables(owner) if each.name in found
            }
            function = v.Function(function.definition, (*function.bindings, *learnt.items()), True)
        if result is UNKNOWN or (type(result) is v.Instance and not result.arguments):
            return result
        variables = v.variables(result)
        if not variables and type(result) is not v.Functions:
            return result
        bindings = self._given(function, file, call)
        if any(each.name not in bindings for each in variables):
            bindings = self._inferred(function, file, call, bindings, len(call.arguments))
            is_partial = type(result) is v.Signature and file.policy.curries
            for own in () if is_partial else self.ev.generics.parameters(function.definition):
                if isinstance(own, v.Variable) and own.name not in bindings:
                    bindings[own.name] = v.substitute(own.bound, bindings)
            bindings |= self.ev.generics.projections(variables, bindings, file)
        return v.bounded(v.substitute(result, bindings))

    def _open_owner(self, function: v.Function) -> v.Instance | None:
        """In `Wrapper::new(x)`, the arguments also say what kind of Wrapper is meant."""
        definition, named = function.definition, dict(function.bindings).get(SELF)
        if type(named) is not v.Instance or named.arguments:
            return None
        own = self.ev.hierarchy.own(definition.file, definition.scope.parent)
        return own if type(own) is v.Instance and own.type is named.type and own.arguments else None

    def _given(self, function: v.Function, file: File, call: ex.Call) -> dict[str, Value]:
        """The variables that the receiver and written type arguments settle."""
        generics, definition = self.ev.generics, function.definition
        bindings = dict(function.bindings)
        if function.unbound or definition.data.flags & STATIC:
            bindings = {name: value for name, value in bindings.items() if value is not UNKNOWN}
        if call.type_arguments:
            written = tuple([self.ev.typed(file, each) for each in call.type_arguments])
            bindings |= generics.with_arguments(v.Function(definition), written).bindings
        return bindings

    def _inferred(
        self, function: v.Function, file: File, call: ex.Call, given: dict[str, Value], before: int
    ) -> dict[str, Value]:
        """Add what the arguments say of the variables. Only earlier functions count."""
        found, later = dict(given), []
        for position, parameter in matched(function, call)[0]:
            wanted = self.ev.typed(function.definition.file, parameter.type)
            if all(each.name in found for each in v.variables(wanted)):
                if file.policy.joins_types and position != before:
                    self._widen(wanted, file, call.arguments[position], given, found)
                continue
            if isinstance(file.expressions[call.arguments[position]], ex.Defined):
                later += [(position, wanted)] if position < before else []
            elif position != before:
                actual = self.ev.evaluate(file, call.arguments[position])
                if parameter.flags & VARIADIC and len(call.arguments) == position + 1:
                    actual = self._spread(actual, file)
                self.ev.generics.unify(wanted, actual, found)
        for position, wanted in later:
            self.ev.generics.unify(wanted, self.ev.evaluate(file, call.arguments[position]), found)
        return found

    def _spread(self, argument: Value, file: File) -> Value:
        """Where overloads are checked, a lone array stands for all the variadic arguments."""
        if file.policy.checks_arguments and isinstance(argument, v.Instance) and argument.arguments:
            array = self.ev.lookup.builtin(file, file.policy.sequence, argument.arguments)
            return argument.arguments[0] if array == argument else argument
        return argument

    def _widen(
        self,
        wanted: Value,
        file: File,
        argument: int,
        given: dict[str, Value],
        found: dict[str, Value],
    ) -> None:
        """A variable that two arguments speak of is what they have in common."""
        is_settled = all(each.name in given for each in v.variables(wanted))
        if is_settled or isinstance(file.expressions[argument], ex.Defined):
            return
        more = dict(given)
        self.ev.generics.unify(wanted, self.ev.evaluate(file, argument), more)
        for name in more.keys() & found.keys():
            common = self.ev.hierarchy.joined(v.union([found[name], more[name]]))
            found[name] = found[name] if isinstance(common, v.Union) else common

    def expected(self, file: File, call: ex.Call, position: int, result: int = 0) -> Value:
        """A value of the type that one argument should have. `result` is the call's own."""
        for callee in self.callees(file, call):
            function = callee.value
            if isinstance(function, v.Signature) and position < len(function.parameters):
                return function.parameters[position]
            if not isinstance(function, v.Function):
                continue
            if callee.constructs is not None and function.definition.data.kind == "interface":
                return callee.constructs  # made from a lambda
            for at, parameter in matched(function, call)[0]:
                if at == position:
                    wanted = self.ev.typed(function.definition.file, parameter.type)
                    given = self._given(function, file, call)
                    found = self._inferred(function, file, call, given, position)
                    if result and any(each.name not in found for each in v.variables(wanted)):
                        returned = self.ev.typed(
                            function.definition.file, function.definition.data.type
                        )
                        self.ev.generics.unify(returned, self.ev.evaluate(file, result), found)
                    if file.policy.abstract_types:
                        found |= self.ev.generics.projections(v.variables(wanted), found, file)
                    return v.bounded(v.substitute(wanted, found))
        return UNKNOWN

    def expected_signature(self, function: Definition) -> v.Signature | None:
        return self.signature_of(self.ev.evaluate(function.file, function.data.context))

    def signature_of(self, value: Value, *, with_result: bool = False) -> v.Signature | None:
        """The type of a function, or of the function that a value of some type stands for."""
        value = v.concrete(value)
        if isinstance(value, v.Union):
            signatures = (
                self.signature_of(each, with_result=with_result) for each in value.options
            )
            return next((each for each in signatures if each is not None), None)
        if isinstance(value, v.Instance):
            value = self.call_operator(value, value.type.file) or self._single_method(value)
        if not isinstance(value, v.Functions):
            return value if isinstance(value, v.Signature) else None
        function = value.functions[0]
        definition, typed = function.definition, self.ev.typed
        parameters = tuple(
            [typed(definition.file, each.type) for each in definition.data.parameters]
        )
        result = (
            self.returned(definition)
            if with_result
            else typed(definition.file, definition.data.type)
        )
        receiver = typed(definition.file, definition.data.receiver)
        signature = v.substitute(v.Signature(parameters, result, receiver), dict(function.bindings))
        assert isinstance(signature, v.Signature)
        return signature

    def _single_method(self, value: v.Instance) -> Value:
        file = value.type.file
        if not file.policy.functional_interfaces or value.type.data.kind not in (
            "interface",
            "trait",
        ):
            return UNKNOWN
        for ancestor in self.ev.hierarchy.lineage(value.type):
            if isinstance(ancestor.type, v.Instance):
                self.memo.reads.add(keys.ALL_NAMES)
                for name, entries in ancestor.type.type.scope.names.items():
                    if any(each.flags & IS_FUNCTION and each.flags & ABSTRACT for each in entries):
                        return self.ev.members.find(value, name, AS_CALLEE, file) or UNKNOWN
        return UNKNOWN
