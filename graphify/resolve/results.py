"""What a call returns, and what it expects of its arguments."""

from graphify.model import expressions as ex
from graphify.model.expressions import AS_CALLEE, CONSTRUCT, MAYBE_CALL
from graphify.model.facts import (
    ABSTRACT,
    IS_FUNCTION,
    STATIC,
    VARIADIC,
)
from graphify.resolve import keys
from graphify.resolve import values as v
from graphify.resolve.arguments import matched
from graphify.resolve.part import Callee, Part
from graphify.resolve.project import Definition, File
from graphify.resolve.values import SELF, UNKNOWN, Value

_NO_ARGUMENTS = ex.Call(ex.UNKNOWN, ())


def _says_little(result: Value) -> bool:
    """Is this unknown, or a standard container of nothing that is known?"""
    if isinstance(result, v.Union):
        return all(map(_says_little, result.options))
    if isinstance(result, v.Instance) and not result.type.file.path and result.arguments:
        return all(each is UNKNOWN for each in result.arguments)
    return result is UNKNOWN


class Results(Part):
    def of(self, file: File, call: ex.Call) -> Value:
        return v.union(
            [self._result(each, file, call) for each in self.ev.calls.callees(file, call)]
        )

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
        if data.context and data.kind == "method" and _says_little(result):
            signature = self.expected_signature(function)
            return signature.result if signature and signature.result is not UNKNOWN else result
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
        for callee in self.ev.calls.callees(file, call):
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
            value = self.ev.calls.call_operator(value, value.type.file) or self._single_method(
                value
            )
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
