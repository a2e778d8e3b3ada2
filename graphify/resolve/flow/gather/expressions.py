"""Give each expression a node, and put values into the places that expressions name."""

from typing import Final

from graphify.model import expressions as ex
from graphify.model import facts, flow
from graphify.model.flow import NOTHING
from graphify.resolve.db.subject import Subject
from graphify.resolve.db.views import PROJECT, Definition, Scope
from graphify.resolve.flow.gather.builder import Builder
from graphify.resolve.flow.gather.known import Known
from graphify.resolve.infer.context import AS_VARIABLE, Context
from graphify.resolve.infer.hierarchy.generics import instance_of
from graphify.resolve.infer.hierarchy.owners import owner_of
from graphify.resolve.infer.variables import variable_named, variables_in
from graphify.resolve.types import values as v
from graphify.resolve.types.operations import concrete, is_project_instance, options
from graphify.resolve.types.values import UNKNOWN, Value

_DEEPEST: Final = 200  # expressions within expressions
_NAMESPACES: Final = (v.Module, v.Namespace, v.Folder, v.External)
RECEIVER: Final = -1  # as a parameter's position


class Expressions:
    """A subclass gives calls their nodes."""

    def __init__(self, cx: Context, subject: Subject) -> None:
        self.cx, self.file = cx, subject.file
        self.builder = Builder(self.file.path)
        self.known = Known(cx, self.file, self.builder)
        self.targets = {each.target for each in subject.stores}
        self.parameters: dict[Definition, dict[int, int]] = {}  # the nodes of those that are used
        self.results: dict[Definition, int] = {}
        self._nodes: dict[int, int] = {}
        self.reflected: dict[int, int] = {}  # the nodes of reflective calls
        self._members: dict[str, bool] = {}
        self._depth = 0

    def result_of(self, index: int, call: ex.Call) -> int:
        raise NotImplementedError

    def looked_up_in(self, call: ex.Call) -> int:
        """The container in which a call such as `handlers.get(kind)` looks, or else UNKNOWN."""
        raise NotImplementedError

    def node(self, index: int) -> int:
        if index <= ex.NULL:
            return NOTHING
        found = self._nodes.get(index)
        if found is None:
            if self._depth > _DEEPEST:
                return NOTHING
            self._depth += 1
            found = self._nodes[index] = self._translate(index)
            self._depth -= 1
        return found

    def _translate(self, index: int) -> int:
        written, builder, known = self.file.expression(index), self.builder, self.known
        if type(written) is ex.Member:
            return self._member(index, written)
        if type(written) is ex.Name:
            return self._named(index)
        if type(written) is ex.Call:
            result = self.result_of(index, written)
            return self._place(result) if index in self.targets else result
        if type(written) is ex.Inferred:
            value = self.node(written.value)
            return self._place(value) if written.variable else value
        if type(written) is ex.ContextualParameter:
            return self._parameter(index, written)
        if type(written) is ex.Builtin:
            return self._literal(written)
        if type(written) is ex.Either:
            return builder.union([self.node(each) for each in written.options])
        if type(written) is ex.This:
            return self._this(index, written)
        if type(written) is ex.Tuple:
            items = [self.node(each) for each in written.items]
            return builder.union([builder.step(flow.WRAP, x, str(n)) for n, x in enumerate(items)])
        if type(written) is ex.InstanceOf:
            return self._declared(known.evaluate(index), written.holds)
        if type(written) is ex.Assigned:
            return self._declared(known.evaluate(index), written.value)
        if type(written) is ex.Operation or type(written) is ex.Item:
            return self._part(index, written)
        if type(written) is ex.Narrowed:
            return self._narrowed(index, written)
        if type(written) is ex.Generic and not known.has_objects:
            # Go: `handlers[kind](request)` looks like the call of a generic function.
            base = self.node(written.base)
            return builder.union([base, builder.step(flow.TAKE, base, flow.ANY)])
        if type(written) is ex.Shadowed:
            return self.node(written.value)
        if type(written) is ex.Defined and self._is_data(written):
            return self._named(index)
        return known.node(known.evaluate(index))

    def _place(self, value: int) -> int:
        """A node of its own, so that more can be put into it."""
        place = self.builder.node()
        self.builder.copy(value, place)
        return place

    def _is_data(self, written: ex.Defined) -> bool:
        return self.file.definition(written.definition).scope.kind == facts.DATA

    def _declared(self, value: Value, held: int) -> int:
        if held and self.known.is_open(value):
            return self.builder.union([self.known.node(value), self.node(held)])
        return self.known.node(value)

    def parameter(self, function: Definition, position: int) -> int:
        used = self.parameters.setdefault(function, {})
        if position not in used:
            used[position] = self.builder.node()
        return used[position]

    def result(self, function: Definition) -> int:
        if function not in self.results:
            self.results[function] = self.builder.node()
        return self.results[function]

    def _parameter(self, index: int, written: ex.ContextualParameter) -> int:
        function, known = self.file.definition(written.definition), self.known
        value = known.evaluate(index) if function.context else UNKNOWN
        if written.position == -1 or not known.is_open(value):
            return known.node(value)
        return self.builder.union([known.node(value), self.parameter(function, written.position)])

    def _this(self, index: int, written: ex.This) -> int:
        scope, known = self.file.scope(written.scope), self.known
        if not known.has_objects:
            return NOTHING
        value = known.evaluate(index)
        if value is UNKNOWN and scope.kind == facts.ATTACHMENT:
            return self.builder.value(flow.INSTANCE, self.object_of(scope))
        if scope.kind != facts.FUNCTION:
            return known.node(value)
        # JavaScript: in `function onError() { this.close() }`, it is whatever the caller says.
        return self.builder.union([known.node(value), self.parameter(scope.definition(), RECEIVER)])

    def object_of(self, attachment: Scope) -> str:
        """JavaScript: `res.send = function () {}` gives a member to an object of no known type."""
        return f":{'.'.join(attachment.path)}{{}}"

    def _literal(self, written: ex.Builtin) -> int:
        builder = self.builder
        if len(written.contents) == 1:
            items = builder.union([self.node(each) for each in written.entries or written.contents])
            is_future = written.name == self.file.policy.types.future_type
            return items if is_future else builder.step(flow.WRAP, items, flow.ELEMENT)
        return builder.union([self._entry(each) for each in written.entries])

    def _entry(self, index: int) -> int:
        pair = self.file.expression(index)
        if isinstance(pair, ex.Operation):  # Python: `{**defaults}`
            return self.node(pair.operand)
        if not isinstance(pair, ex.Tuple):
            return NOTHING
        selector = self.selector(pair.items[:1]) or flow.ENTRY
        return self.builder.step(flow.WRAP, self.node(pair.items[1]), selector)

    def selector(self, keys: tuple[int, ...]) -> str:
        """That of a literal key, or else ""."""
        key = self.file.expression(keys[0]) if keys else None
        return flow.key_selector(key.key) if isinstance(key, ex.Builtin) and key.key else ""

    # Names and members.

    def _named(self, index: int) -> int:
        """A variable, function or type that the evaluator finds."""
        known = self.known
        found = known.ask(variable_named, self.cx, self.file, index)
        if isinstance(found, v.Overloads):
            return known.node(found)
        value = known.evaluate(index)
        variables = self._variables(found)
        if known.has_objects and type(self.file.expression(index)) is ex.Name:
            # ERB: `@boat` is a field of its controller, and fields are followed by their objects.
            variables = [x for x in variables if x.kind != "field" or x.file is self.file]
        if not variables or not (known.is_open(value) or known.node(value) != NOTHING):
            return known.node(value)
        nodes = [self.builder.variable(self.builder.id_of(each)) for each in variables]
        is_loose = all(each.scope.kind == facts.DATA for each in variables) and known.has_objects
        return self.builder.union(nodes if is_loose else [*nodes, known.node(value)])

    def _variables(self, found: Value) -> list[Definition]:
        if not isinstance(found, (v.Variable, v.Union)):
            return []
        return [each for each in variables_in(self.cx, found) if each.origin is PROJECT]

    def is_static(self, member: ex.Member) -> bool:
        """Does the evaluator settle which member it is?"""
        if not self.known.has_objects:
            return True
        owner = self.file.expression(member.object)
        if type(owner) is ex.This or type(owner) is ex.ContextualParameter:
            return False
        value = self.known.evaluate(member.object)
        return isinstance(value, _NAMESPACES) and value is not v.EXTERNAL

    def may_be_member(self, name: str) -> bool:
        """Most are ruled out by their names alone, as a library's `startswith` is."""
        found = self._members.get(name)
        if found is None:
            found = self._members[name] = name[-1:] == "*" or self.cx.exports.has_member(
                self.file, name
            )
        return found

    def _member(self, index: int, written: ex.Member) -> int:
        builder, known = self.builder, self.known
        owner = self.file.expression(written.object)
        if self.is_static(written):
            found = self._named(index)
            if found != NOTHING or not known.has_objects or not self._is_whole(written.object):
                return found
        elif type(owner) is ex.Super:
            return self._of_super(index, written, owner)
        if not self.may_be_member(written.name):
            whole = owner.value if isinstance(owner, ex.Inferred) else written.object
            return self.reflected.get(whole, NOTHING)
        loaded = builder.step(flow.LOAD, self.node(written.object), written.name)
        if type(owner) is ex.This or not _is_generic(known.evaluate(written.object), False):
            return loaded
        return builder.union([loaded, known.node(known.evaluate(index))])

    def _is_whole(self, index: int) -> bool:
        return isinstance(self.known.evaluate(index), v.Module)

    def _of_super(self, index: int, member: ex.Member, written: ex.Super) -> int:
        value = self.known.evaluate(index)
        owner = concrete(self.known.ask(owner_of, self.cx, self.file.scope(written.scope)))
        if isinstance(value, v.Overloads) or not isinstance(owner, v.Instance):
            return self.known.node(value)
        return self.builder.step(flow.LOAD, self.known.typed(flow.SUPER, owner.type), member.name)

    def _part(self, index: int, written: ex.Operation | ex.Item) -> int:
        """What is taken out of a container."""
        builder, known, types = self.builder, self.known, self.file.policy.types
        whole = written.value if isinstance(written, ex.Item) else written.operand
        operand, operator = self.node(whole), "index"
        if isinstance(written, ex.Item):
            selector = str(written.position if written.position >= 0 else -1 - written.position)
            if written.position == 0 and not known.has_objects:  # Go: `hook, ok := hooks[name]`
                return builder.union([operand, builder.step(flow.TAKE, operand, selector)])
        elif written.operator in types.transparent_operators:
            return operand
        elif written.operator == "index":
            selector = self.selector(written.arguments) or flow.ANY
        elif written.operator == "range":  # Go: `for _, handle := range handlers`
            return builder.step(flow.WRAP, builder.step(flow.TAKE, operand, flow.ANY), "1")
        else:
            operator = written.operator
            # Lua: `ovens[name]` is the one operator for sequences and mappings.
            selector = flow.ELEMENT if "index" in types.operators else flow.ANY
        method = types.operators.get(operator, (("",),))[0][0]
        taken = builder.step(flow.TAKE, operand, selector, method)
        if not known.has_objects or not _is_generic(known.evaluate(whole), operand != NOTHING):
            return taken
        return builder.union([taken, known.node(known.evaluate(index))])

    def _narrowed(self, index: int, test: ex.Narrowed) -> int:
        known = self.known
        tested = known.evaluate(test.type)
        if not isinstance(tested, (v.ClassObject, v.Tuple, v.Union, v.External)):
            return self.node(test.value)
        if test.passed:
            value = known.evaluate(index)
            is_ours = any(is_project_instance(concrete(each)) for each in options(value))
            is_open = known.is_open(value) and not isinstance(tested, v.External)
            return known.node(value) if is_ours or not is_open else self.node(test.value)
        node = self.node(test.value)
        for each in tested.items if isinstance(tested, v.Tuple) else options(tested):
            excluded = known.ask(instance_of, self.cx, each)
            if isinstance(excluded, v.Instance) and excluded.type.origin is PROJECT:
                id = self.builder.id_of(excluded.type)
                node = self.builder.step(flow.EXCEPT, node, id)
        return node

    # Places.

    def store(self, target: int, value: int) -> None:
        function, place = self.file.expression(value), self.file.expression(target)
        self.put(target, self.node(value))
        if isinstance(place, ex.Member):
            self._pass_attribute(place, value)
        elif isinstance(place, ex.Either):
            place = self.file.expression(place.options[-1])
        # JavaScript: after `app[verb] = function () { this.route() }`, `this` is `app`.
        if isinstance(function, ex.Defined) and self.file.policy.calls.function_members:
            definition = self.file.definition(function.definition)
            if definition.scope.kind == facts.FUNCTION and isinstance(
                place, (ex.Member, ex.Operation)
            ):
                owner = place.object if isinstance(place, ex.Member) else place.operand
                self.builder.copy(self.node(owner), self.parameter(definition, RECEIVER))

    def _pass_attribute(self, place: ex.Member, value: int) -> None:
        """JSX: `<Form onSave={save} />` calls `Form({ onSave: save })`, whatever its types."""
        props = self.file.expression(place.object)
        tag = self.file.expression(props.call) if isinstance(props, ex.Expected) else None
        if isinstance(tag, ex.Call) and self.known.evaluate(place.object) is UNKNOWN:
            selector = flow.key_selector(flow.checksum(place.name))
            if (given := self.builder.step(flow.WRAP, self.node(value), selector)) != NOTHING:
                self.builder.call(self.node(tag.callee), [given])

    def put(self, index: int, value: int, *, is_whole: bool = True) -> None:
        """Add to what a place holds. If not `is_whole`, the values are a container's there."""
        if value == NOTHING or index <= ex.NULL or self._depth > _DEEPEST:
            return
        self._depth += 1
        self._put(index, value, is_whole)
        self._depth -= 1

    def _put(self, index: int, value: int, is_whole: bool) -> None:
        written, builder = self.file.expression(index), self.builder
        if isinstance(written, ex.Member) and not self.is_static(written):
            builder.store(self.node(written.object), written.name, value)
        elif isinstance(written, (ex.Name, ex.Member)):
            found = self.known.ask(variable_named, self.cx, self.file, index)
            if isinstance(found, v.Variable) and self.known.is_open(self.known.evaluate(index)):
                for variable in self._variables(found):
                    builder.copy(value, builder.variable(builder.id_of(variable)))
            elif not is_whole:
                builder.copy(value, self.node(index))
        elif isinstance(written, ex.Operation):
            if written.operator in self.file.policy.types.transparent_operators:
                self.put(written.operand, value, is_whole=is_whole)
            else:
                self.put_in(written.operand, value, self.selector(written.arguments) or flow.ENTRY)
        elif isinstance(written, ex.Item):
            self._put_at(written, value)
        elif isinstance(written, ex.Call):
            callee = self.file.expression(written.callee)
            if not is_whole:
                self.put_in(self.looked_up_in(written), value, flow.ENTRY)
            elif isinstance(callee, ex.Defined):
                builder.copy(value, self.result(self.file.definition(callee.definition)))
            else:
                builder.copy(value, self.node(index))
        elif isinstance(written, ex.Either):
            for option in written.options:
                self.put(option, value, is_whole=is_whole)
        elif not is_whole:
            self._put_in_local(index, written, value)

    def _put_in_local(self, index: int, written: ex.Expression, value: int) -> None:
        if isinstance(written, ex.Defined) or (type(written) is ex.Inferred and written.variable):
            self.builder.copy(value, self.node(index))
        elif isinstance(written, (ex.Inferred, ex.Assigned, ex.Narrowed)):
            self.put(written.value, value, is_whole=False)

    def put_in(self, container: int, value: int, selector: str) -> None:
        self.put(container, self.builder.step(flow.WRAP, value, selector), is_whole=False)

    def _put_at(self, item: ex.Item, value: int) -> None:
        """C: `struct ops disk = { open, close }` sets the fields in their order."""
        record = concrete(self.known.evaluate(item.value))
        if item.position < 0:
            self.put_in(item.value, value, flow.ELEMENT)
        elif isinstance(record, v.Instance) and record.type.origin is PROJECT:
            names = fields_of(record.type)
            if item.position < len(names):
                self.put_field(record, names[item.position], value)

    def put_field(self, record: Value, name: str, value: int) -> None:
        known = self.known
        if known.has_objects:
            self.builder.store(known.node(record), name, value)
        elif value != NOTHING:
            found = known.ask(self.cx.member, record, name, AS_VARIABLE, self.file)
            for field in self._variables(found):
                self.builder.copy(value, self.builder.variable(self.builder.id_of(field)))


def fields_of(record: Definition) -> list[str]:
    """Those that positional values set, in their order."""
    scope = record.scope
    names = scope.names(facts.IS_VARIABLE | facts.DECLARED)
    return [each for each in names if not scope.entries(each)[0].flags & facts.STATIC]


def _is_generic(value: Value, only_own: bool) -> bool:
    """May the evaluator know more of its members than their declarations say?

    Of a standard container it knows less than flow, which tells literal keys apart.
    """
    for each in options(value):
        each = concrete(each)
        if isinstance(each, v.Instance) and each.arguments:
            if not only_own or each.type.origin is PROJECT:
                return True
    return False
