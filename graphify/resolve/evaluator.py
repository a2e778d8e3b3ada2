"""Work out what an expression is: lazily, once, and in the same way for every language."""

from collections.abc import Callable
from typing import Any, Final

from graphify.model import expressions as ex
from graphify.model import facts
from graphify.resolve import values as v
from graphify.resolve.boundaries import Boundaries
from graphify.resolve.calls import Calls
from graphify.resolve.candidates import Candidates
from graphify.resolve.constructions import Constructions
from graphify.resolve.ducks import Ducks
from graphify.resolve.generics import Generics
from graphify.resolve.guesses import Guesses
from graphify.resolve.heirs import Heirs
from graphify.resolve.hierarchy import Hierarchy
from graphify.resolve.interop import Interop
from graphify.resolve.labelled import Labelled
from graphify.resolve.lookup import Lookup
from graphify.resolve.members import Members
from graphify.resolve.memo import Memo
from graphify.resolve.methods import Methods
from graphify.resolve.modules import Modules
from graphify.resolve.namespaces import Namespaces
from graphify.resolve.operators import Operators
from graphify.resolve.overloads import Overloads
from graphify.resolve.project import Definition, File, Project, Reader
from graphify.resolve.reopenings import Reopenings
from graphify.resolve.results import Results
from graphify.resolve.traits import Traits
from graphify.resolve.values import NULL, UNKNOWN, Value

_TYPE_GUARDS: Final = ("TypeGuard", "TypeIs")  # what a function that tests a type returns


class Evaluator:
    """The parts of the resolver need one another, and meet here."""

    def __init__(self, reader: Reader) -> None:
        self.memo = Memo()
        self.project = Project(reader, self.memo)
        self.lookup = Lookup(self)
        self.modules = Modules(self)
        self.boundaries = Boundaries(self)
        self.namespaces = Namespaces(self)
        self.hierarchy = Hierarchy(self)
        self.reopenings = Reopenings(self)
        self.members = Members(self)
        self.generics = Generics(self)
        self.overloads = Overloads(self)
        self.methods = Methods(self)
        self.labelled = Labelled(self)
        self.calls = Calls(self)
        self.constructions = Constructions(self)
        self.results = Results(self)
        self.interop = Interop(self)
        self.candidates = Candidates(self)
        self.operators = Operators(self)
        self.guesses = Guesses(self)
        self.ducks = Ducks(self)
        self.heirs = Heirs(self)
        self.traits = Traits(self)

    def evaluate(self, file: File, index: int) -> Value:
        if index <= ex.NULL:
            return NULL if index else UNKNOWN
        expression = file.expressions[index]
        compute = _RULES[type(expression)]
        return self.memo.get(file.first_key + index, UNKNOWN, compute, self, file, expression)

    def typed(self, file: File, index: int) -> Value:
        """A value of the type that an expression names."""
        return self.generics.instance_of(self.evaluate(file, index))

    def defined(self, definition: Definition) -> Value:
        data = definition.data
        if definition.scope.kind != facts.TYPE:
            if data.kind == "variant" and not data.parameters:
                return self.hierarchy.own(definition.file, definition.scope.parent)
            # Called by its bare name, an extension with a receiver parameter is given it first.
            unbound = bool(data.flags & facts.EXTENSION and data.flags & facts.RECEIVER)
            return v.Functions((v.Function(definition, (), unbound),))
        if definition.file.policy.abstract_types and data.flags & facts.PROTOTYPE:
            bound = self.typed(definition.file, data.type)
            return v.Meta(v.Variable(f"{v.SELF}::{data.name}", bound))
        type = self.hierarchy.canonical(definition)
        if data.kind == "object":
            return v.Instance(type, self.generics.parameters(type))
        return v.Meta(v.Instance(type))

    def _name(self, file: File, name: ex.Name) -> Value:
        return self.lookup.name(file, name)

    def _member(self, file: File, member: ex.Member) -> Value:
        owner = self.evaluate(file, member.object)
        found = self.members.get(owner, member.name, member.want, file, member.scope)
        if found is not UNKNOWN or not file.policy.unique_methods:
            return found
        if isinstance(owner, v.Above):
            return self.heirs.left_to(owner.type, member, static=owner.static, above=True)
        if isinstance(written := file.expressions[member.object], ex.Own):
            own = self.hierarchy.own(file, written.scope)
            return self.heirs.left_to(own, member, static=written.static)
        if member.clues is None or not self.memo.guessing:
            return UNKNOWN
        return self.ducks.method(member.name, member.clues, file)

    def _call(self, file: File, call: ex.Call) -> Value:
        return self.results.of(file, call)

    def own(self, file: File, own: ex.Own) -> Value:
        value = self.hierarchy.variants(file, own.scope)
        if type(value) is v.Instance and not file.policy.files_are_types:
            value = v.Variable(v.SELF, value)
        return v.Meta(value) if own.static and value is not UNKNOWN else value

    def _super(self, file: File, above: ex.Super) -> Value:
        own = v.concrete(self.hierarchy.own(file, above.scope))
        return v.Above(own, above.static) if isinstance(own, v.Instance) else UNKNOWN

    def _defined(self, file: File, defined: ex.Defined) -> Value:
        self.memo.reads.add(file.key)
        definition = self.project.definition(file, defined.definition)
        if defined.as_function:
            return v.Functions((v.Function(definition),))
        return self.defined(definition)

    def _hidden(self, file: File, hidden: ex.Hidden) -> Value:
        variable = self.evaluate(file, hidden.value)
        if self.candidates.if_callable(variable, file) is not None:
            return variable
        function = self.evaluate(file, hidden.callee)
        return UNKNOWN if isinstance(function, v.Foreign) and function.assumed else function

    def _received(self, file: File, received: ex.Received) -> Value:
        self.memo.inferred = True
        function = self.project.definition(file, received.definition)
        signature = self.results.expected_signature(function)
        if signature is None:
            return UNKNOWN
        is_several = received.position or len(function.data.parameters) > 1
        if file.policy.spreads_tuples and is_several and len(signature.parameters) == 1:
            return self.operators.item(signature.parameters[0], received.position, file)
        if max(received.position, 0) >= len(signature.parameters):
            return self.evaluate(file, received.default)
        if received.position < 0 and len(signature.parameters) > 1:
            return v.Items(signature.parameters)
        return signature.parameters[received.position]

    def _expected(self, file: File, expected: ex.Expected) -> Value:
        call = file.expressions[expected.call]
        assert isinstance(call, ex.Call)
        return self.results.expected(file, call, expected.position, expected.result)

    def _module(self, file: File, module: ex.Module) -> Value:
        return self.modules.locate(file, module)

    def _root(self, file: File, root: ex.Root) -> Value:
        return v.Namespace(())

    def _namespace(self, file: File, namespace: ex.Namespace) -> Value:
        return v.Module(file, namespace.scope)

    def _typed(self, file: File, typed: ex.Typed) -> Value:
        return self.typed(file, typed.type)

    def _type_of(self, file: File, type_of: ex.TypeOf) -> Value:
        value = self.evaluate(file, type_of.value)
        return value if value is UNKNOWN else v.Meta(value)

    def _generic(self, file: File, generic: ex.Generic) -> Value:
        arguments = tuple([self.typed(file, each) for each in generic.arguments])
        return self.generics.applied(self.evaluate(file, generic.base), arguments)

    def _type_variable(self, file: File, variable: ex.TypeVariable) -> Value:
        return v.Meta(v.Variable(variable.name, self.typed(file, variable.bound)))

    def _function_type(self, file: File, function: ex.FunctionType) -> Value:
        parameters = tuple([self.typed(file, each) for each in function.parameters])
        result, receiver = self.typed(file, function.result), self.typed(file, function.receiver)
        return v.Meta(v.bounded(v.Signature(parameters, result, receiver)))

    def _builtin(self, file: File, builtin: ex.Builtin) -> Value:
        contents = tuple([self.evaluate(file, each) for each in builtin.contents])
        return v.bounded(self.lookup.builtin(file, builtin.name, contents))

    def _either(self, file: File, either: ex.Either) -> Value:
        value = v.union([self.evaluate(file, each) for each in either.options])
        return v.bounded(self.hierarchy.joined(value) if file.policy.joins_types else value)

    def _tuple(self, file: File, items: ex.Tuple) -> Value:
        return v.bounded(v.Items(tuple([self.evaluate(file, each) for each in items.items])))

    def _item(self, file: File, item: ex.Item) -> Value:
        return self.operators.item(self.evaluate(file, item.value), item.position, file)

    def _payload(self, file: File, payload: ex.Payload) -> Value:
        return self.operators.payload(file, payload)

    def _operation(self, file: File, operation: ex.Operation) -> Value:
        operand = self.evaluate(file, operation.operand)
        if isinstance(operand, (v.Meta, v.Functions)) and operation.operator == "index":
            arguments = tuple([self.typed(file, each) for each in operation.arguments])
            return self.generics.applied(operand, arguments)
        return self.operators.apply(operation.operator, operand, file)

    def _narrowed(self, file: File, narrowed: ex.Narrowed) -> Value:
        value, tested = self.evaluate(file, narrowed.value), self.evaluate(file, narrowed.type)
        if isinstance(tested, v.Opaque) and tested.name in _TYPE_GUARDS and tested.arguments:
            tested = v.Meta(tested.arguments[0])
        elif isinstance(file.expressions[narrowed.type], ex.Call) and type(tested) is not v.Meta:
            return value  # an ordinary function
        result = self.hierarchy.narrow(value, tested, passed=narrowed.passed)
        if file.policy.joins_types and narrowed.passed:
            return self.hierarchy.also(result, value)
        return result

    def _assigned(self, file: File, assigned: ex.Assigned) -> Value:
        declared, inferred = self.evaluate(file, assigned.declared), self.memo.inferred
        refined = self.hierarchy.refine(declared, self.evaluate(file, assigned.value))
        self.memo.inferred = inferred if refined == declared else True
        return refined

    def _inferred(self, file: File, inferred: ex.Inferred) -> Value:
        self.memo.inferred = True
        return self.evaluate(file, inferred.value)


_RULES: Final[dict[type, Callable[[Evaluator, File, Any], Value]]] = {
    ex.Name: Evaluator._name,
    ex.Member: Evaluator._member,
    ex.Call: Evaluator._call,
    ex.Own: Evaluator.own,
    ex.Super: Evaluator._super,
    ex.Defined: Evaluator._defined,
    ex.Hidden: Evaluator._hidden,
    ex.Received: Evaluator._received,
    ex.Expected: Evaluator._expected,
    ex.Module: Evaluator._module,
    ex.Root: Evaluator._root,
    ex.Namespace: Evaluator._namespace,
    ex.Typed: Evaluator._typed,
    ex.TypeOf: Evaluator._type_of,
    ex.Generic: Evaluator._generic,
    ex.TypeVariable: Evaluator._type_variable,
    ex.FunctionType: Evaluator._function_type,
    ex.Builtin: Evaluator._builtin,
    ex.Either: Evaluator._either,
    ex.Tuple: Evaluator._tuple,
    ex.Item: Evaluator._item,
    ex.Payload: Evaluator._payload,
    ex.Operation: Evaluator._operation,
    ex.Narrowed: Evaluator._narrowed,
    ex.Assigned: Evaluator._assigned,
    ex.Inferred: Evaluator._inferred,
}
