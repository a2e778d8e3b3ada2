"""Generic types and aliases: applying arguments, and inferring them from values."""

from graphify.model import expressions as ex
from graphify.model import facts
from graphify.resolve import values as v
from graphify.resolve.part import Part
from graphify.resolve.project import Definition, File
from graphify.resolve.values import NULL, UNKNOWN, Value


def is_alias(definition: Definition) -> bool:
    return definition.data.kind == "type" and not definition.data.flags & facts.DISTINCT


def _is_associated(value: Value) -> bool:
    """Is this a type that a trait leaves to each of its implementers?"""
    return isinstance(value, v.Instance) and bool(value.type.data.flags & facts.PROTOTYPE)


def _is_checked(function: Definition) -> bool:
    """Is this a named function, whose parameters' types can be relied on?"""
    return function.data.kind != "lambda" and function.file.policy.checks_arguments


class Generics(Part):
    def parameters(self, definition: Definition) -> tuple[Value, ...]:
        """A definition's type variables."""
        data = definition.data
        if not data.type_parameters and not (
            definition.scope.bases and definition.file.policy.implied_type_parameters
        ):
            return ()
        return self.memo.get(("variables", definition), (), self._parameters, definition)

    def _parameters(self, definition: Definition) -> tuple[Value, ...]:
        file = definition.file
        if definition.data.type_parameters:
            return tuple([self.ev.typed(file, each) for each in definition.data.type_parameters])
        found: dict[str, Value] = {}
        for base in reversed(definition.scope.bases):  # `Generic[T]` comes last, and sets the order
            written = file.expressions[base.type]
            for argument in written.arguments if isinstance(written, ex.Generic) else ():
                for variable in reversed(v.variables(self.ev.typed(file, argument))):
                    found.setdefault(variable.name, variable)
        return tuple(found.values())

    def bindings(self, instance: v.Instance) -> dict[str, Value]:
        """What each of its type's variables is. One that was not given is its default or bound."""
        found = {}
        given, definition = instance.arguments, instance.type
        for position, parameter in enumerate(self.parameters(definition)):
            if isinstance(parameter, v.Variable):
                argument = given[position] if position < len(given) else UNKNOWN
                if argument is UNKNOWN:
                    bound = v.substitute(parameter.bound, {parameter.name: UNKNOWN})
                    argument = self._default(definition, position) or bound
                found[parameter.name] = argument
        return found

    def _default(self, definition: Definition, position: int) -> Value | None:
        declared = definition.data.type_parameters[position : position + 1]
        variable = definition.file.expressions[declared[0]] if declared else None
        if isinstance(variable, ex.TypeVariable) and variable.default:
            return self.ev.typed(definition.file, variable.default)
        return None

    def applied(self, base: Value, arguments: tuple[Value, ...]) -> Value:
        """`Base<arguments>`, for a type or a function."""
        if not arguments:
            return base
        if isinstance(base, v.Union):
            return v.union([self.applied(each, arguments) for each in base.options])
        if isinstance(base, v.Foreign):
            return v.Meta(v.bounded(v.Opaque(base.name, arguments)))
        if isinstance(base, v.Functions):
            return v.Functions(
                tuple([self.with_arguments(each, arguments) for each in base.functions])
            )
        if isinstance(base, v.Instance) and base.type.data.kind == "object":
            return v.bounded(v.Instance(base.type, arguments))
        if not isinstance(base, v.Meta):
            return base
        if isinstance(base.of, v.Instance) and not base.of.arguments:
            return v.Meta(v.bounded(v.Instance(base.of.type, arguments)))
        names = dict.fromkeys(each.name for each in reversed(v.variables(base.of)))
        return v.bounded(v.substitute(base, dict(zip(names, arguments, strict=False))))

    def with_arguments(self, function: v.Function, arguments: tuple[Value, ...]) -> v.Function:
        given = {
            parameter.name: argument
            for parameter, argument in zip(
                self.parameters(function.definition), arguments, strict=False
            )
            if isinstance(parameter, v.Variable) and argument is not UNKNOWN
        }
        bindings = tuple((dict(function.bindings) | given).items())
        return v.Function(function.definition, bindings, function.unbound)

    def instance_of(self, type: Value) -> Value:
        if isinstance(type, v.Meta):
            of = type.of
            if isinstance(of, v.Instance) and is_alias(of.type):
                aliased = self.memo.get(("alias", of.type), UNKNOWN, self._aliased, of.type)
                return v.bounded(v.substitute(aliased, self.bindings(of)))
            return of
        if isinstance(type, v.Foreign):
            return v.Opaque(type.name)
        if isinstance(type, v.Above):  # `parent` as a type
            bases = self.ev.hierarchy.bases(self.ev.hierarchy.pieces(type.type.type)[0])
            return next((value for base, value in bases if base.relation == "inherits"), UNKNOWN)
        if isinstance(type, v.Union):
            return v.union([self.instance_of(each) for each in type.options])
        if isinstance(type, v.Items):
            return v.Items(tuple([self.instance_of(each) for each in type.items]))
        if isinstance(type, v.Functions):  # a constructor function
            return v.Instance(type.functions[-1].definition)
        if isinstance(type, v.Module):
            whole = self.ev.modules.resolved(type)
            return type if isinstance(whole, v.Module) else self.instance_of(whole)
        is_object = isinstance(type, v.Instance) and type.type.data.kind == "object"
        return type if is_object or type is NULL else UNKNOWN

    def spelled_out(self, member: Value) -> Value:
        """An alias inside a generic type as what it stands for, which may use the variables."""
        if isinstance(member, v.Meta) and isinstance(member.of, v.Instance):
            alias = member.of.type
            if is_alias(alias) and not alias.data.type_parameters:
                aliased = self.instance_of(member)
                return v.Meta(aliased) if v.variables(aliased) else member
        return member

    def _aliased(self, alias: Definition) -> Value:
        return self.ev.typed(alias.file, alias.data.type)

    def associated(self, owner: v.Variable, name: str, found: Value | None) -> Value | None:
        """`T::Item`, which stays a variable of its own until T is known."""
        is_abstract = isinstance(found, v.Meta) and _is_associated(found.of)
        if found is not None and found is not v.EXTERNAL and not is_abstract:
            return found
        return v.Meta(v.Variable(f"{owner.name}::{name}", self.instance_of(found or UNKNOWN)))

    def projections(
        self, variables: list[v.Variable], bindings: dict[str, Value], origin: File
    ) -> dict[str, Value]:
        found = {}
        for variable in variables:
            first, *names = variable.name.split("::")
            value = bindings.get(first, UNKNOWN) if names else UNKNOWN
            for name in names if value is not UNKNOWN else ():
                value = self.instance_of(
                    self.ev.members.get(v.Meta(value), name, ex.AS_TYPE, origin)
                )
            if value is not UNKNOWN and value != v.Opaque(""):
                found[variable.name] = value
        return found

    def expanded(self, member: Value) -> Value:
        """What an associated type is set to, so that its owner's variables can be filled in."""
        if isinstance(member, v.Meta) and isinstance(of := member.of, v.Instance):
            if is_alias(of.type) and not (_is_associated(of) or of.type.data.type_parameters):
                return v.Meta(self.instance_of(member))
        return member

    def unify(self, wanted: Value, actual: Value, found: dict[str, Value], depth: int = 0) -> None:
        """Learn the variables in a parameter's type from an argument. The first lesson stays."""
        if actual is UNKNOWN or actual is NULL or depth > 6:
            return
        if isinstance(wanted, v.Variable):
            if wanted.name not in found:
                found[wanted.name] = actual
                self.unify(wanted.bound, actual, found, depth + 1)
            return
        if type(actual) is v.Functions and _is_checked(actual.functions[0].definition):
            actual = self._passed_as(actual, v.substitute(wanted, found), depth)
        for each, part in self._corresponding(wanted, actual):
            self.unify(each, part, found, depth + 1)

    def _passed_as(self, passed: v.Functions, wanted: Value, depth: int) -> Value:
        """A function passed by name, as the arguments that it will be given make it."""
        signature = self.ev.results.signature_of(wanted)
        given = signature.parameters if signature else ()
        for function in passed.functions if given else ():
            definition = function.definition
            parameters = definition.data.parameters
            if len(parameters) == len(given):
                bindings = {n: value for n, value in function.bindings if value is not UNKNOWN}
                for parameter, argument in zip(parameters, given, strict=True):
                    type = self.ev.typed(definition.file, parameter.type)
                    self.unify(type, argument, bindings, depth + 1)
                return v.Functions((v.Function(definition, tuple(bindings.items())),))
            if function.unbound and len(parameters) == len(given) - 1:  # as in `List::stream`
                name, file = definition.data.name, definition.file
                method = self.ev.members.find(given[0], name, ex.AS_CALLEE, file)
                return method if isinstance(method, v.Functions) else passed
        return passed

    def _corresponding(self, wanted: Value, actual: Value) -> list[tuple[Value, Value]]:
        if isinstance(wanted, v.Union):
            shaped = [each for each in wanted.options if not isinstance(each, v.Variable)]
            pairs = [pair for each in shaped for pair in self._corresponding(each, actual)]
            return pairs or [(each, actual) for each in wanted.options if each not in shaped]
        if isinstance(wanted, v.Meta):
            return [(wanted.of, self.instance_of(actual))]
        actual = v.concrete(actual)
        if isinstance(actual, v.Union):
            return [pair for each in actual.options for pair in self._corresponding(wanted, each)]
        if isinstance(wanted, v.Items):
            return (
                list(zip(wanted.items, actual.items, strict=False))
                if isinstance(actual, v.Items)
                else []
            )
        if isinstance(actual, (v.Functions, v.Signature, v.Meta)):
            return self._as_functions(wanted, actual)
        if not isinstance(wanted, (v.Instance, v.Opaque)) or not wanted.arguments:
            return []
        if isinstance(actual, v.Items):
            return [(wanted.arguments[0], v.union(actual.items))]
        if isinstance(actual, v.Instance):
            target = wanted.type if isinstance(wanted, v.Instance) else wanted.name
            seen = self.ev.hierarchy.view(actual, target)
            if seen is None and isinstance(wanted, v.Instance) and not wanted.type.file.path:
                return self._as_elements(wanted, actual)
            actual = seen[0] if seen else UNKNOWN
        if isinstance(actual, (v.Instance, v.Opaque)):
            return list(zip(wanted.arguments, actual.arguments, strict=False))
        return []

    def _as_functions(self, wanted: Value, actual: Value) -> list[tuple[Value, Value]]:
        results = self.ev.results
        signature = results.signature_of(wanted)
        if signature is None or not v.variables(signature.result):
            return []
        if isinstance(actual, v.Meta):
            return [(signature.result, self.instance_of(actual))]
        given = results.signature_of(actual, with_result=True)
        return [(signature.result, given.result)] if given else []

    def _as_elements(self, wanted: v.Instance, actual: v.Instance) -> list[tuple[Value, Value]]:
        """Anything that can be iterated fits a standard iterable, whatever it derives from."""
        operators, file = self.ev.operators, wanted.type.file
        element = operators.apply("element", wanted, file)
        if element is UNKNOWN:
            return []
        return [(element, operators.apply("element", actual, actual.type.file))]
