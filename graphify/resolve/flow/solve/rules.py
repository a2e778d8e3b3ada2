"""What each kind of constraint does with a value that reaches it."""

from graphify.model import flow
from graphify.model.flow import NOTHING
from graphify.model.policy import Policy
from graphify.resolve.flow.solve.network import Rule
from graphify.resolve.flow.solve.project import Function, Project
from graphify.resolve.flow.solve.types import Member, Type
from graphify.resolve.flow.solve.values import MANY, Value, selects

_SPREAD = "*"


class Effects:
    """What rules do to the network. `rule` and `value` say why, for a subclass that keeps track."""

    def __init__(self, project: Project, policy: Policy) -> None:
        self.project, self.network, self.types = project, project.network, project.types
        self.values = project.network.values
        self.call_operator = policy.types.operators.get("call", (("",),))[0][0]
        self.keys_are_members = "any_member" in policy.types.operators  # JavaScript: `a["b"]`
        self.functions_are_classes = bool(policy.calls.function_members)
        self._undeclared: dict[tuple[Type, str], int] = {}

    def add(self, node: int, given: int, rule: "Placed", value: int) -> None:
        if node != NOTHING and given >= 0:
            self.network.add(node, given)

    def link(self, source: int, target: int, rule: "Placed", name: str) -> None:
        self.network.link(source, target)

    def copy(self, source: int, target: int, place: int) -> None:
        self.network.link(source, target)

    def members(self, value: Value, name: str) -> list[Member]:
        if value.kind == flow.CONTAINER or value.kind == flow.MATCHING:
            return []
        is_function = value.kind == flow.FUNCTION or value.kind == flow.VIRTUAL
        return self.types.members(flow.CLASS if is_function else value.kind, value.name, name)

    def matching(self, value: Value) -> list[Member]:
        """Python: `getattr(self, "visit_" + kind)`. They may be hundreds, and so are one value."""
        kind, name, id = value.name.split(" ", 2)
        return [x for x in self.types.members(int(kind), id, name) if x.flags & flow.METHOD]

    def undeclared(self, type: Type, name: str) -> int:
        """Python: `command.func = run`, where no code of the class sets `func`."""
        node = self._undeclared.get((type, name))
        if node is None:
            node = self._undeclared[type, name] = self.network.node(type.is_test)
        return node

    def method(self, member: Member, owner: Value) -> int:
        is_open = owner.kind == flow.SUBTYPE or owner.kind == flow.SUBCLASS
        is_class = owner.kind == flow.CLASS or owner.kind == flow.SUBCLASS
        shift = -1 if is_class and member.flags & flow.UNBOUND else 0
        kind = flow.VIRTUAL if is_open else flow.FUNCTION
        return self.values.of(kind, member.id, member.is_test, shift)

    def result(self, member: Member) -> int:
        function = self.project.functions.get(member.id)
        return NOTHING if function is None else function.result


class Placed(Rule):
    def __init__(self, effects: Effects, source: int, target: int, place: int) -> None:
        self.effects = effects
        self.source = source
        self.target = target
        self.place = place  # a number that only matters to those who keep track


class Step(Placed):
    def __init__(
        self, effects: Effects, kind: int, source: int, target: int, name: str, second: str,
        place: int,
    ) -> None:  # fmt: skip
        super().__init__(effects, source, target, place)
        self.kind = kind
        self.name = name
        self.second = second

    def apply(self, value: int) -> None:
        effects, kind = self.effects, self.kind
        if value == MANY:
            if kind != flow.STORE:
                effects.add(self.target, MANY, self, value)
            return
        given = effects.values.all[value]
        if kind == flow.LOAD:
            self._load(value, given)
        elif kind == flow.STORE:
            self._store(given)
        elif kind == flow.TAKE:
            self._take(value, given)
        elif kind != flow.REFLECT:
            effects.add(self.target, self._changed(value, given), self, value)

    def _changed(self, value: int, given: Value) -> int:
        """-1 for nothing."""
        values, kind = self.effects.values, self.kind
        is_function = given.kind == flow.FUNCTION or given.kind == flow.VIRTUAL
        if kind == flow.WRAP:
            return values.wrapped(value, self.name)
        if kind == flow.SHIFT:
            shift = given.number + int(self.name)
            is_callable = is_function or given.kind == flow.CLASS or given.kind == flow.SUBCLASS
            return values.of(given.kind, given.name, given.is_test, shift) if is_callable else -1
        if kind == flow.DERIVE:
            is_class = is_function or given.kind == flow.CLASS
            return values.of(flow.SUBCLASS, given.name, given.is_test) if is_class else value
        if given.kind == flow.CONTAINER:
            return value
        is_instance = given.kind == flow.INSTANCE or given.kind == flow.SUBTYPE
        if not self.name or (is_instance and self.effects.types.is_subtype(given.name, self.name)):
            return -1
        return value

    def _load(self, value: int, given: Value) -> None:
        effects = self.effects
        if given.kind == flow.CONTAINER:
            if effects.keys_are_members and given.name == flow.key_selector(
                flow.checksum(self.name)
            ):
                effects.add(self.target, given.number, self, value)
            return
        if len(self.name) > 2 and self.name.endswith("*"):
            name = f"{given.kind} {self.name} {given.name}"
            effects.add(
                self.target, effects.values.of(flow.MATCHING, name, given.is_test), self, value
            )
            return
        members = effects.members(given, self.name)
        if not members and self.second:
            members = effects.members(given, self.second)
        for member in members:
            self._read(member, value, given)
        if not members and self.name in effects.project.stored:
            type = effects.types.by_id.get(given.name)
            if type is not None:
                for each in type.order + (type.subtypes if given.kind == flow.SUBTYPE else []):
                    effects.link(effects.undeclared(each, self.name), self.target, self, "")

    def _read(self, member: Member, value: int, given: Value) -> None:
        effects = self.effects
        if member.flags & flow.METHOD:
            effects.add(self.target, effects.method(member, given), self, value)
        elif member.flags & flow.FIELD:
            effects.link(member.node, self.target, self, member.id)
        elif member.flags & flow.GETTER:
            effects.link(effects.result(member), self.target, self, member.id)

    def _store(self, given: Value) -> None:
        effects = self.effects
        members = effects.members(given, self.name)
        for member in members:
            function = effects.project.functions.get(member.id)
            if member.flags & flow.SETTER and function is not None and function.parameters:
                effects.link(self.target, function.parameters[0], self, member.id)
            elif member.flags & flow.FIELD:
                if not member.flags & flow.SEALED:
                    effects.link(self.target, member.node, self, member.id)
                return
        type = effects.types.by_id.get(given.name)
        if not members and type is not None and given.kind != flow.CONTAINER:
            effects.link(self.target, effects.undeclared(type, self.name), self, "")

    def _take(self, value: int, given: Value) -> None:
        effects = self.effects
        if given.kind == flow.CONTAINER:
            if selects(self.name, given.name):
                effects.add(self.target, given.number, self, value)
            return
        type = effects.types.by_id.get(given.name)
        if type is None or (given.kind != flow.INSTANCE and given.kind != flow.SUBTYPE):
            return
        if type.flags & flow.LITERAL and self.name == flow.ANY:
            for members in type.members.values():
                for member in members:
                    self._read(member, value, given)
        for member in effects.members(given, self.second) if self.second else []:
            result = effects.result(member)
            if self.name != flow.ELEMENT:
                effects.link(result, self.target, self, member.id)
            elif result != NOTHING:  # Python: `__iter__` gives an iterator, and that the elements
                taking = Step(effects, flow.TAKE, result, self.target, self.name, "", self.place)
                effects.network.watch(result, taking)


class Unpack(Step):
    """Python: one parameter's share of `f(*args, **kwargs)`."""

    def apply(self, value: int) -> None:
        given = self.effects.values.all[value]
        if given.kind == flow.CONTAINER and given.name in (self.name, self.second, flow.ELEMENT):
            self.effects.add(self.target, given.number, self, value)


class Call(Placed):
    def __init__(
        self, effects: Effects, callee: int, receiver: int, result: int, arguments: list[int],
        labels: tuple[str, ...], constructs: bool, place: int,
    ) -> None:  # fmt: skip
        super().__init__(effects, callee, result, place)
        self.receiver = receiver
        self.arguments = arguments
        self.labels = labels
        self.constructs = constructs

    def apply(self, value: int) -> None:
        effects = self.effects
        given = effects.values.all[value]
        kind = given.kind
        if value == MANY:
            effects.add(self.target, MANY, self, value)
        elif kind == flow.FUNCTION or kind == flow.VIRTUAL:
            self._enter(given.name, given.number, self.target)
            if kind == flow.VIRTUAL:
                for override in effects.types.overrides(given.name):
                    self._enter(override.id, given.number, self.target)
            if (
                self.constructs and effects.functions_are_classes
            ):  # JavaScript: `function Point() {}`
                self._make(flow.INSTANCE, given, value)
        elif kind == flow.MATCHING:
            for member in effects.matching(given):
                self._enter(member.id, 0, self.target)
        elif kind == flow.CLASS or kind == flow.SUBCLASS:
            self._construct(given, value)
        else:
            for member in effects.members(given, effects.call_operator):
                self._enter(member.id, 0, self.target)

    def _make(self, kind: int, type: Value, value: int) -> None:
        made = self.effects.values.of(kind, type.name, type.is_test)
        self.effects.add(self.target, made, self, value)

    def _construct(self, type: Value, value: int) -> None:
        types = self.effects.types
        if not self.constructs:
            return
        self._make(flow.INSTANCE if type.kind == flow.CLASS else flow.SUBTYPE, type, value)
        constructor = types.constructor(type.name)
        if constructor is not None:
            self._enter(constructor.id, type.number, NOTHING)
        for each in types.constructors_below(type.name) if type.kind == flow.SUBCLASS else []:
            self._enter(each.id, type.number, NOTHING)

    def _enter(self, id: str, shift: int, result: int) -> None:
        effects = self.effects
        function = effects.project.functions.get(id)
        if function is None:
            return
        effects.link(self.receiver, function.receiver, self, id)
        effects.link(function.result, result, self, id)
        position = shift
        for at, argument in enumerate(self.arguments):
            label = self.labels[at] if self.labels else ""
            if label == _SPREAD:
                self._unpack(function, argument, position)
            elif label:
                self._pass_labelled(function, id, argument, label, result)
            else:
                self._pass(function, id, argument, position, result)
                position += 1

    def _pass(self, function: Function, id: str, argument: int, position: int, result: int) -> None:
        if argument == NOTHING or position < 0:
            return
        self._gather(argument, function.everything, str(position))
        if 0 <= function.rest <= position:
            self._gather(
                argument, function.parameters[function.rest], str(position - function.rest)
            )
        elif position < len(function.parameters) and position != function.keywords:
            self._give(function, id, argument, position, result)

    def _pass_labelled(
        self, function: Function, id: str, argument: int, label: str, result: int
    ) -> None:
        if label in function.labels:
            self._give(function, id, argument, function.labels.index(label), result)
        elif function.keywords >= 0:
            selector = flow.key_selector(flow.checksum(label))
            self._gather(argument, function.parameters[function.keywords], selector)

    def _give(self, function: Function, id: str, argument: int, position: int, result: int) -> None:
        self.effects.link(argument, function.parameters[position], self, id)
        if position in function.returned:
            self.effects.link(argument, result, self, id)

    def _gather(self, argument: int, parameter: int, selector: str) -> None:
        if argument != NOTHING and parameter != NOTHING:
            step = Step(self.effects, flow.WRAP, argument, parameter, selector, "", self.place)
            self.effects.network.watch(argument, step)

    def _unpack(self, function: Function, argument: int, position: int) -> None:
        effects = self.effects
        if position == 0:
            effects.link(argument, function.everything, self, "")
        for at, parameter in enumerate(function.parameters if argument != NOTHING else []):
            if parameter == NOTHING or at < position:
                continue
            if at == function.keywords or (at == function.rest and at == position):
                effects.link(argument, parameter, self, "")
            elif at != function.rest:
                label = flow.key_selector(flow.checksum(function.labels[at]))
                step = Unpack(
                    effects, flow.TAKE, argument, parameter, str(at - position), label, self.place
                )
                effects.network.watch(argument, step)
