"""Iteration, indexing, awaiting and destructuring, as each language's policy spells them."""

from graphify.model import expressions as ex
from graphify.model.expressions import AS_ANY, AS_CALLEE, AS_VALUE
from graphify.model.facts import DECLARED, STATIC
from graphify.resolve import values as v
from graphify.resolve.keys import ALL_NAMES
from graphify.resolve.part import Part
from graphify.resolve.project import File
from graphify.resolve.values import EXTERNAL, NULL, UNKNOWN, Value


class Operators(Part):
    def apply(self, operator: str, operand: Value, file: File) -> Value:
        if operand is UNKNOWN or operand is NULL:
            return UNKNOWN
        if isinstance(operand, v.Union):
            return v.union([self.apply(operator, each, file) for each in operand.options])
        if isinstance(operand, v.Items) and operator in ("element", "index"):
            return v.union(operand.items)
        found = self._spelled(operator, operand, file)
        if found is None and operator != "delegate" and "delegate" in file.policy.operators:
            inner = self._spelled("delegate", operand, file)
            found = self._spelled(operator, inner, file) if inner is not None else None
        if found is None:
            return operand if operator in file.policy.transparent else UNKNOWN
        return found

    def _spelled(self, operator: str, operand: Value, file: File) -> Value | None:
        for chain in file.policy.operators.get(operator, ()):
            value: Value | None = operand
            for name in chain:
                value = self._step(value, name, file) if value is not None else None
            if value is not None:
                return value
        return None

    def _step(self, value: Value, name: str, file: File) -> Value | None:
        """A member's value, or its result if it is a method. `@x` applies the operator x."""
        if name.startswith("@"):
            return self.memo.get(
                ("step", name, value, file), UNKNOWN, self.apply, name[1:], value, file
            )
        found = self.ev.members.find(value, name, AS_CALLEE, file)
        if found is None or found is EXTERNAL:
            found = (
                self.ev.members.find(value, name, AS_VALUE, file)
                if file.policy.separate_callees
                else None
            )
        if found is None or found is EXTERNAL:
            return None
        return v.union(
            self.ev.results.apply(each.functions[0], file)
            if isinstance(each, v.Functions)
            else each
            for each in v.options(found)
        )

    def item(self, value: Value, position: int, file: File) -> Value:
        """One part of a destructured value. Position -1 - n stands for the index `[n]`."""
        if isinstance(value, v.Union):
            return v.union([self.item(each, position, file) for each in value.options])
        target = v.concrete(value)
        if isinstance(target, v.Items):
            at = position if position >= 0 else -1 - position
            return target.items[at] if at < len(target.items) else UNKNOWN
        if position < 0:
            return self.apply("index", value, file)
        if (found := self._spelled(f"item{position}", value, file)) is not None:
            return found
        if file.policy.multiple_results:
            return value if position == 0 else UNKNOWN
        element = self.apply("element", value, file)
        if element is UNKNOWN and isinstance(target, v.Instance):
            return self._by_position(target, position, file)
        return element

    def _by_position(self, instance: v.Instance, position: int, file: File) -> Value:
        """A record's field, by its place in the primary constructor or else in the body."""
        parameters = instance.type.data.parameters
        if position >= len(parameters):
            self.memo.reads.add(ALL_NAMES)
            names = instance.type.scope.names.items()
            fields = [
                name for name, (first, *_) in names if first.flags & (DECLARED | STATIC) == DECLARED
            ]
            if parameters or position >= len(fields):
                return UNKNOWN
            return self.ev.members.get(instance, fields[position], AS_VALUE, file)
        declared = self.ev.typed(instance.type.file, parameters[position].type)
        return v.substitute(declared, self.ev.generics.bindings(instance))

    def _extracted(self, extractor: v.Instance, value: Value, file: File) -> Value | None:
        for name, *_ in file.policy.operators["extract"]:
            found = self.ev.members.find(extractor, name, AS_CALLEE, file)
            signature = self.ev.results.signature_of(found or UNKNOWN, with_result=True)
            if signature and signature.parameters:
                bindings: dict[str, Value] = {}
                self.ev.generics.unify(signature.parameters[0], value, bindings)
                return self.apply("element", v.substitute(signature.result, bindings), file)
        return None

    def payload(self, file: File, payload: ex.Payload) -> Value:
        ev = self.ev
        value, case = ev.evaluate(file, payload.value), ev.evaluate(file, payload.constructor)
        written = file.expressions[payload.constructor]
        if isinstance(case, v.Instance) and "extract" in file.policy.operators:
            if (extracted := self._extracted(case, value, file)) is not None:
                is_tuple = isinstance(extracted, v.Items)
                return self.item(extracted, payload.position, file) if is_tuple else extracted
            type = ev.hierarchy.companion(case.type)
            case = ev.defined(type) if type else case
        if not isinstance(case, (v.Functions, v.Meta)) and isinstance(
            written, (ex.Name, ex.Member)
        ):
            owner = v.Meta(value) if file.policy.separate_statics else value
            case = ev.members.find(owner, written.name, AS_ANY, file) or UNKNOWN  # `.some(x)`
        if isinstance(case, v.Meta):
            instance = v.concrete(ev.hierarchy.narrow(value, case, passed=True))
            if payload.name:
                return ev.members.get(instance, payload.name, AS_VALUE, file)
            return (
                self._by_position(instance, payload.position, file)
                if isinstance(instance, v.Instance)
                else UNKNOWN
            )
        if not isinstance(case, v.Functions):
            return UNKNOWN
        variant = case.functions[0].definition
        parameters = variant.data.parameters
        if payload.name:
            parameters = tuple(each for each in parameters if each.name == payload.name)
        else:
            parameters = parameters[payload.position :]
        if not parameters:
            return UNKNOWN
        enum = ev.hierarchy.own(variant.file, variant.scope.parent)
        bindings: dict[str, Value] = {}
        ev.generics.unify(enum, value, bindings)
        for each in v.variables(enum):
            bindings.setdefault(each.name, UNKNOWN)
        bindings[v.SELF] = value
        return v.substitute(ev.typed(variant.file, parameters[0].type), bindings)
