"""Constraints for calls: arguments to parameters, and results back."""

from graphify.model import expressions as ex
from graphify.model import facts, flow
from graphify.model.flow import NOTHING
from graphify.model.policy import Effect
from graphify.resolve.db.memo import TooDeep
from graphify.resolve.db.subject import Subject
from graphify.resolve.db.views import PROJECT, Definition
from graphify.resolve.flow.gather.builder import Call
from graphify.resolve.flow.gather.effects import apply_effect
from graphify.resolve.flow.gather.expressions import Expressions, fields_of
from graphify.resolve.infer.calls.arguments import match_arguments
from graphify.resolve.infer.calls.callees import callees
from graphify.resolve.infer.calls.resolution import is_defined
from graphify.resolve.infer.context import Context
from graphify.resolve.infer.hierarchy.ancestors import mro
from graphify.resolve.infer.variables import variable_named
from graphify.resolve.types import values as v
from graphify.resolve.types.calls import Callee, Resolution
from graphify.resolve.types.operations import concrete, is_project_instance, library_name, options
from graphify.resolve.types.provenance import Reason


class Translated:
    """What is kept of one call, until its result is asked for."""

    def __init__(self) -> None:
        self.calls: list[Call] = []
        self.results: list[int] = []
        self.callee = NOTHING  # if flow may know better what is called
        self.has_type = False  # may the evaluator know something of its result?


class Calls(Expressions):
    def __init__(self, cx: Context, subject: Subject, resolved: dict[int, Resolution]) -> None:
        super().__init__(cx, subject)
        self._resolved = resolved
        self._translated: dict[int, Translated] = {}

    def result_of(self, index: int, call: ex.Call) -> int:
        found, builder = self.translated(index, call), self.builder
        nodes = [*found.results, *[builder.result(each) for each in found.calls]]
        if found.has_type:
            nodes.append(self.known.node(self.known.evaluate(index)))
        return builder.union(nodes)

    def looked_up_in(self, call: ex.Call) -> int:
        method = self.file.expression(call.callee)
        if isinstance(method, ex.Member):
            if self.file.policy.flow.methods.get(method.name) in ("get", "set"):
                return method.object
        return ex.UNKNOWN

    def translated(self, index: int, call: ex.Call) -> Translated:
        found = self._translated.get(index)
        if found is None:
            found = self._translated[index] = Translated()
            self._add_call(found, call, self._resolved.get(index))
            named = self.file.expression(call.callee)
            if isinstance(named, (ex.Name, ex.Member)) and index not in self.targets:
                if named.name in self.file.policy.flow.reflective:
                    self.reflected[index] = self.builder.reflected(named.name)
                    found.results.append(self.reflected[index])
        return found

    def _add_call(self, found: Translated, call: ex.Call, resolution: Resolution | None) -> None:
        is_found = resolution is not None and any(map(_is_ours, resolution.callees))
        if call.style == ex.IMPLICIT and not is_found:
            self._add_implicit(found, call)
            return
        named = self.file.expression(call.callee)
        effect = self._method_effect(named)
        called = self._callees(call, resolution)
        if isinstance(named, ex.Member) and named.name in self.file.policy.calls.function_members:
            # JavaScript: `heat.call(oven, 1)` runs `heat`, whose first argument is the second.
            called = [each for each in called if _is_named(each, named.name)]
        if resolution is not None and Reason.TABLE in resolution.provenance:
            called = []  # flow tells a table's keys apart, and the evaluator does not
        for each in called:  # Rails: `SweepJob.perform_later(boat)` passes `boat` to `perform`
            if isinstance(each.value, v.Generated) and each.value.forwards:
                runs = Callee(v.Function(each.targets[-1]), each.targets[-1:])
                self._add_known(Translated(), call, runs, is_exact=True)
        ours = [each for each in called if _is_ours(each)]
        for each in ours:
            if self._is_held(call, each, resolution) and self.node(call.callee) != NOTHING:
                continue
            self._add_known(found, call, each, bool(resolution and resolution.receiver == ""))
        is_held = any(self._is_held(call, each, resolution) for each in ours)
        is_open = call.style != ex.IMPLICIT and (
            is_held or self._may_have_others(named, resolution)
        )
        if ours and not is_open:
            return
        if not ours and call.style == ex.CONSTRUCT and not self.known.has_objects:
            found.results += [self.node(each) for each in call.arguments[:1]]  # Go: `[]Hook{ping}`
            return
        is_standard = not ours and any(isinstance(each.value, v.Function) for each in called)
        found.has_type = found.has_type or is_standard or any(map(_has_result, called))
        is_member = isinstance(named, ex.Member) and not self.is_static(named)
        if not ours and isinstance(named, (ex.Name, ex.Member)):
            self._add_library(found, call, named, effect if is_member else None, is_member)
        if not is_member and self._is_by_name(call.callee, called):
            return
        if call.style != ex.MAYBE_CALL or self.known.has_objects:
            self._add_unknown(found, call, named)

    def _is_by_name(self, callee: int, called: list[Callee]) -> bool:
        """Which of the functions of a name a call runs, if any, is for the evaluator to say."""
        named = self.file.expression(callee)
        if isinstance(named, ex.Shadowed):
            return any(isinstance(each.value, v.Function) for each in called)
        if not isinstance(named, (ex.Name, ex.Member)):
            return isinstance(named, ex.Defined) or (
                isinstance(named, ex.Generic) and self._is_by_name(named.base, called)
            )
        if any(_is_named(each, named.name) for each in called):
            return True
        found = self.known.ask(variable_named, self.cx, self.file, callee)
        return not any(isinstance(each, (v.Variable, v.Module)) for each in options(found))

    def _method_effect(self, named: ex.Expression) -> Effect | None:
        return self.file.policy.flow.methods.get(named.name) if type(named) is ex.Member else None

    def _callees(self, call: ex.Call, resolution: Resolution | None) -> list[Callee]:
        if resolution is not None:
            return resolution.callees
        self.cx.memo.begin()
        try:
            return callees(self.cx, self.file, call)
        except TooDeep:
            return []

    def _is_held(self, call: ex.Call, callee: Callee, resolution: Resolution | None) -> bool:
        """Is a function called as a value? It may then have been given some of its arguments."""
        named = self.file.expression(call.callee)
        if callee.constructs is not None or call.style == ex.IMPLICIT:
            return False
        if isinstance(named, (ex.Name, ex.Member)):
            return bool(resolution and resolution.provenance) and not _is_named(callee, named.name)
        return isinstance(named, (ex.Inferred, ex.Call, ex.Either, ex.Operation, ex.Item))

    def _may_have_others(self, named: ex.Expression, resolution: Resolution | None) -> bool:
        """The evaluator drops what it does not know from `store or Store()`."""
        if resolution is None:
            return False
        if isinstance(named, ex.Member) and self.known.has_objects and not self.is_static(named):
            if not all(each.name == named.name for x in resolution.callees for each in x.targets):
                return True  # Python: a subclass may set its own `form_class`
            is_inferred = bool(resolution.provenance)
            return is_inferred and self.node(named.object) not in self.builder.constants
        return bool(resolution.provenance)

    def _add_known(self, found: Translated, call: ex.Call, callee: Callee, is_exact: bool) -> None:
        function, made, known = callee.value, callee.constructs, self.known
        if made is not None and isinstance(instance := concrete(made), v.Instance):
            if len(call.arguments) > 2 and self._makes_classes(instance.type):
                found.results.append(apply_effect(self, "subclass", 0, call.arguments[1:], []))
                return
            kind = flow.SUBTYPE if type(made) is v.TypeVar else flow.INSTANCE
            found.results.append(known.typed(kind, instance.type))
            found.has_type = found.has_type or bool(instance.type.type_parameters)
        if not isinstance(function, v.Function) or function.definition.origin is not PROJECT:
            return
        definition = function.definition
        if definition.scope.kind == facts.TYPE and not definition.parameters:
            self._set_fields(call, made)
            return
        # JavaScript: `new Router()` gives what a `function Router()` returns, if that is anything.
        is_constructor = definition.kind == "constructor" or definition.scope.kind == facts.TYPE
        found.has_type = found.has_type or bool(definition.type)
        is_virtual = known.has_objects and definition.kind == "method" and not is_exact
        bodies = [each for each in callee.targets if each.scope.kind == facts.FUNCTION]
        arguments, labels = self._passed(function, call)
        has_result = not is_constructor and (not definition.type or self._returns_open(definition))
        if not has_result and max(arguments, default=NOTHING) == NOTHING:
            return
        for body in bodies or [definition]:
            node = known.function(body, virtual=is_virtual)
            record = self.builder.call(node, arguments, labels, self._receiver(call, body))
            if has_result:
                found.calls.append(record)

    def _makes_classes(self, cls: Definition) -> bool:
        """Python: a metaclass derives from `type`."""
        effects = self.file.policy.flow.functions
        try:
            names = [library_name(each.instance) for each in mro(self.cx, cls)]
        except TooDeep:
            return False
        return any(effects.get(name) == "subclass" for name in names)

    def _returns_open(self, function: Definition) -> bool:
        return self.known.is_open(self.known.ask(self.cx.typed, function.file, function.type))

    def _receiver(self, call: ex.Call, function: Definition) -> int:
        """JavaScript: only a function that is no class's method gets `this` from its caller."""
        named = self.file.expression(call.callee)
        is_free = self.file.policy.calls.function_members and function.parent.kind != facts.TYPE
        if isinstance(named, ex.Member) and is_free:
            if type(self.file.expression(named.object)) is not ex.Super:
                return NOTHING if self.is_static(named) else self.node(named.object)
        return NOTHING

    def _passed(self, function: v.Function, call: ex.Call) -> tuple[list[int], list[str]]:
        """The arguments' nodes and labels. Those for a parameter of a telling type are left out."""
        definition, known = function.definition, self.known
        if not call.arguments:
            return [], []
        pairs = match_arguments(self.cx, function, call)[0]
        nodes: list[int] = []
        labels: list[str] = []
        for position, parameter in pairs:
            wanted = known.ask(self.cx.typed, definition.file, parameter.type)
            nodes.append(self.node(call.arguments[position]) if known.is_open(wanted) else NOTHING)
            label = call.labels[position] if call.labels else ""
            is_gathered = parameter.flags & (facts.VARIADIC | facts.KEYWORDS)
            in_order = parameter in definition.parameters[len(labels) : len(labels) + 1]
            labels.append(label if is_gathered else "" if in_order else parameter.label)
        if definition.file.policy.calls.any_arity and not call.labels:  # JavaScript's `arguments`
            nodes += [self.node(each) for each in call.arguments[len(pairs) :]]
            labels += [""] * (len(nodes) - len(labels))
        for position, label in enumerate(call.labels):
            if label == ex.SPREAD:
                nodes.append(self.node(call.arguments[position]))
                labels.append(label)
        return nodes, labels

    def _set_fields(self, call: ex.Call, made: v.Value | None) -> None:
        """Python: `Choice("a", callback=abort)` for a dataclass, which writes no constructor."""
        record = concrete(made or v.UNKNOWN)
        if not isinstance(record, v.Instance) or not self.known.has_objects:
            return
        # With bases, the position of a field also depends on theirs.
        is_plain = all(not _is_own(self.known.ask(self.cx.typed, record.type.file, base.type))
                       for base in record.type.scope.bases())  # fmt: skip
        names = fields_of(record.type) if is_plain and call.arguments else []
        for position, argument in enumerate(call.arguments):
            label = call.labels[position] if call.labels else ""
            if name := label or "".join(names[position : position + 1]):
                self.put_field(record, name, self.node(argument))

    def _add_library(
        self, found: Translated, call: ex.Call, named: ex.Name | ex.Member, effect: Effect | None,
        is_member: bool,
    ) -> None:  # fmt: skip
        labels, arguments = list(call.labels), call.arguments
        if effect is not None and isinstance(named, ex.Member):
            found.results.append(apply_effect(self, effect, named.object, arguments, labels))
            found.has_type = found.has_type and found.results[-1] == NOTHING
            if effect in ("invoke", "call", "apply"):
                found.callee = self.node(named.object)
        if not arguments or (is_member and self._receiver_node(named) != NOTHING):
            return
        effect = self.file.policy.flow.functions.get(named.name)
        if effect is not None and self.node(call.callee) == NOTHING:
            found.results.append(
                apply_effect(self, effect, arguments[0], arguments[1:], labels[1:])
            )
            found.has_type = found.has_type and found.results[-1] == NOTHING
            if effect == "invoke":
                found.callee = self.node(arguments[0])

    def _receiver_node(self, named: ex.Expression) -> int:
        return self.node(named.object) if isinstance(named, ex.Member) else NOTHING

    def _add_unknown(self, found: Translated, call: ex.Call, named: ex.Expression) -> None:
        callee = self.node(call.callee)
        if callee == NOTHING:
            return
        is_method = isinstance(named, ex.Member) and not self.is_static(named)
        has_this = is_method and self.file.policy.calls.function_members
        receiver = self._receiver_node(named) if has_this else NOTHING
        arguments = [self.node(each) for each in call.arguments]
        constructs = self.may_construct(call)
        builder = self.builder
        found.calls.append(
            builder.call(callee, arguments, list(call.labels), receiver, constructs=constructs)
        )
        found.callee = builder.union([found.callee, callee])

    def may_construct(self, call: ex.Call) -> bool:
        """Would it make an instance, if what it calls turns out to be a class?"""
        policy = self.file.policy.calls
        # JavaScript needs `new`, and a `function` is a class too.
        return call.style == ex.CONSTRUCT or (
            policy.calls_construct and not policy.function_members
        )

    def _is_settled(self, receiver: int) -> bool:
        """Does the evaluator know an operand, so that flow could add nothing?"""
        node = self.node(receiver)
        return (
            node in self.builder.constants and type(self.file.expression(receiver)) is not ex.This
        )

    def _add_implicit(self, found: Translated, call: ex.Call) -> None:
        file = self.file
        named, preferred = file.expression(call.callee), ""
        if isinstance(named, ex.Shadowed):  # Python: `a += b` runs `__iadd__`, or else `__add__`
            first, named = file.expression(named.value), file.expression(named.callee)
            preferred = first.name if isinstance(first, ex.Member) else ""
        if not self.known.has_objects:
            return
        if not isinstance(named, ex.Member):  # a decorator
            self._add_unknown(found, call, named)
            return
        if call.arguments:  # nearly every `a + b` or `a == b` is of numbers or strings
            if effect := self._method_effect(named):  # Ruby: `ovens << oven`
                found.results.append(apply_effect(self, effect, named.object, call.arguments, []))
            return
        names = [
            each for each in (preferred, named.name) if each and is_defined(self.cx, file, each)
        ]
        if names and not self._is_settled(named.object):
            receiver = self.node(named.object)
            found.callee = self.builder.step(flow.LOAD, receiver, names[0], "".join(names[1:]))
            found.calls.append(self.builder.call(found.callee, []))


def _is_ours(callee: Callee) -> bool:
    value = callee.value
    if isinstance(value, v.Function) and value.definition.origin is PROJECT:
        return True
    return any(each.origin is PROJECT for each in callee.targets)


def _is_named(callee: Callee, name: str) -> bool:
    return isinstance(callee.value, v.Function) and callee.value.definition.name == name


def _has_result(callee: Callee) -> bool:
    return isinstance(callee.value, v.Signature) or callee.constructs is not None


def _is_own(value: v.Value) -> bool:
    return is_project_instance(concrete(value))
