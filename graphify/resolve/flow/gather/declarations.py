"""What a file offers to the flow in other files: its functions, types and variables."""

from graphify.model import expressions as ex
from graphify.model import facts, flow
from graphify.model.flow import NOTHING
from graphify.resolve.db.memo import TooDeep
from graphify.resolve.db.subject import Subject
from graphify.resolve.db.views import PROJECT, Definition, Scope
from graphify.resolve.flow.gather.expressions import RECEIVER, Expressions
from graphify.resolve.infer.hierarchy.ancestors import mro
from graphify.resolve.infer.hierarchy.owners import owner_of
from graphify.resolve.infer.variables import declaration_of
from graphify.resolve.types import values as v
from graphify.resolve.types.operations import concrete, options


class Declarations:
    def __init__(self, nodes: Expressions, subject: Subject) -> None:
        self._nodes, self._subject, self._file = nodes, subject, subject.file
        self._builder, self._known = nodes.builder, nodes.known
        self._returned: dict[Definition, list[int]] = {}  # the parameters, as they are

    def add_values(self) -> None:
        """What variables and fields are given, and what functions return."""
        for scope in self._subject.scopes():
            if scope.kind != facts.DATA:
                self._add_scope(scope)
        for entry in self._file.exported(facts.WHOLE_MODULE):
            self._builder.line = 0
            whole = self._builder.variable(self._builder.module(self._file.path))
            self._builder.copy(self._nodes.node(entry.value), whole)
        for function in self._subject.definitions():
            if function.scope.kind == facts.FUNCTION:
                self._builder.line = self._subject.line_of(function)
                self._add_result(function)

    def add_store(self, store: facts.Store) -> None:
        place, value = self._file.expression(store.target), self._file.expression(store.value)
        if not isinstance(place, ex.Member) or not place.name.startswith(facts.ACCESSOR):
            self._nodes.store(store.target, store.value)
            return
        owner = concrete(self._known.evaluate(place.object))
        if isinstance(value, ex.Defined) and isinstance(owner, v.Instance):
            if (receiver := self._known.node(owner)) != NOTHING:
                name = place.name.removeprefix(facts.ACCESSOR)
                self._describe(owner.type, receiver, name, self._file.definition(value.definition))

    def _describe(self, cls: Definition, receiver: int, name: str, descriptor: Definition) -> None:
        """JavaScript: the `{ get() {}, set(size) {} }` that `Object.defineProperty` is given."""
        builder, members = self._builder, []
        for key, flags in ("get", flow.GETTER), ("set", flow.SETTER):
            for entry in descriptor.scope.entries(key):
                if (function := self._file.defined_by(entry)) is not None:
                    flags |= flow.DESCRIBED | (flow.SYMBOL if function.is_symbol else 0)
                    members.append((name, flags, builder.id_of(function), NOTHING))
        builder.types.append((builder.id_of(cls), 0, (), tuple(members)))
        # Its functions' `this` is the owner, and not the literal that they are written in.
        builder.copy(receiver, self._known.node(v.Instance(descriptor)))

    def add_functions(self) -> None:
        """Last, when it is known which parameters are used."""
        nodes, builder = self._nodes, self._builder
        for function in self._subject.definitions():
            used, result = nodes.parameters.get(function, {}), nodes.results.get(function, NOTHING)
            passed = tuple(self._returned.get(function, ()))
            has_arity = self._known.has_objects and function.scope.kind == facts.FUNCTION
            if used or passed or result != NOTHING or (has_arity and function.is_symbol):
                labels = tuple([_label(each) for each in function.parameters])
                given = tuple([used.get(at, NOTHING) for at in range(len(labels))])
                id, receiver = builder.id_of(function), used.get(RECEIVER, NOTHING)
                every = used.get(ex.ALL_ARGUMENTS, NOTHING)
                builder.functions.append((id, labels, given, receiver, every, result, passed))

    def _add_result(self, function: Definition) -> None:
        nodes, known, file = self._nodes, self._known, self._file
        values = []
        if function.type:
            if known.has_objects:
                values.append(known.node(known.ask(nodes.cx.typed, file, function.type)))
        else:
            pending = [function.returned()]
            for index in pending:
                written = file.expression(index)
                if isinstance(written, ex.Either):
                    pending += [each for each in written.options if each not in pending]
                elif (position := self._position_of(written, function)) is not None:
                    self._returned.setdefault(function, []).append(position)
                else:
                    values.append(nodes.node(index))
        for value in values:
            if value != NOTHING:
                self._builder.copy(value, nodes.result(function))

    def _position_of(self, written: ex.Expression, function: Definition) -> int | None:
        """A function that hands back its argument would otherwise mix up all of its callers'."""
        if isinstance(written, ex.ContextualParameter) and written.position >= 0:
            is_own = self._file.definition(written.definition) is function
            return written.position if is_own else None
        return None

    def _add_scope(self, scope: Scope) -> None:
        names = self._subject.names_in(scope)
        if scope.is_container or not self._known.has_objects:
            for entries in names.values():
                self._add_variable(entries)
        elif scope.kind == facts.TYPE or scope.bases() or names:
            self._add_type(scope, names)

    def _add_variable(self, entries: tuple[facts.Entry, ...]) -> None:
        symbol = max([each.symbol for each in entries])
        if symbol < 0:
            return
        own = self._file.definition(symbol)
        if own.scope.kind != facts.DATA or (variable := self._declaration(own)) is None:
            return
        self._builder.line = self._subject.line_of(own)
        for entry in [each for each in entries if not each.flags & facts.TYPE_ONLY]:
            if (value := self._nodes.node(entry.value)) != NOTHING:
                self._builder.copy(value, self._builder.variable(self._builder.id_of(variable)))

    def _declaration(self, data: Definition) -> Definition | None:
        self._nodes.cx.memo.begin()
        try:
            return declaration_of(self._nodes.cx, data)
        except TooDeep:
            return data

    def _add_type(self, scope: Scope, names: dict[str, tuple[facts.Entry, ...]]) -> None:
        nodes, builder, policy = self._nodes, self._builder, self._file.policy
        owner = concrete(self._known.ask(owner_of, nodes.cx, scope))
        flags, ancestors = 0, []
        if scope.kind == facts.FUNCTION:
            owner = v.Instance(scope.definition())
        if isinstance(owner, v.Instance) and owner.type.origin is PROJECT:
            cls, id = owner.type, builder.id_of(owner.type)
            flags |= flow.SYMBOL if cls.is_symbol else 0
            if cls.kind == "object":
                flags |= flow.LITERAL
            elif policy.members.separate_statics:
                flags |= flow.SEPARATE
            ancestors = self._ancestors(cls)
        elif scope.kind == facts.ATTACHMENT and owner is v.UNKNOWN:
            id = nodes.object_of(scope)
            nodes.put(scope.target, builder.value(flow.INSTANCE, id), is_whole=False)
        else:
            for entries in names.values():
                self._add_variable(entries)
            return
        members = [each for name in names for each in self._members(name, names[name])]
        builder.types.append((id, flags, tuple(ancestors), tuple(members)))
        if scope.kind == facts.TYPE and flags & flow.LITERAL and scope.definition().context:
            self._fill_expected(scope.definition(), members)

    def _ancestors(self, cls: Definition) -> list[str]:
        self._nodes.cx.memo.begin()
        try:
            order = mro(self._nodes.cx, cls)
        except TooDeep:
            return []
        found = [
            "+" * each.static + self._builder.id_of(each.cls)
            for each in order
            if each.cls is not None and each.cls.origin is PROJECT
        ]
        return found if len(found) > 1 else []

    def _fill_expected(self, literal: Definition, members: list[flow.Member]) -> None:
        """TypeScript: `const options: Options = { onError }` sets `Options.onError`."""
        expected = self._known.evaluate(literal.context)
        if len(options(expected)) == 1:
            for name, flags, id, node in members:
                if flags & flow.METHOD:
                    node = self._builder.value(flow.FUNCTION, id)
                self._nodes.put_field(expected, name, node)

    def _members(self, name: str, entries: tuple[facts.Entry, ...]) -> list[flow.Member]:
        found: list[flow.Member] = []
        data: dict[int, list[facts.Entry]] = {}
        for entry in entries:
            side = flow.STATIC if entry.flags & facts.STATIC else 0
            function = self._file.defined_by(entry) if entry.flags & facts.IS_FUNCTION else None
            if function is None:
                data.setdefault(side, []).append(entry)
            elif function.flags & facts.SYMBOL or not function.flags & facts.PROTOTYPE:
                id = self._builder.id_of(function)
                is_cached = self._nodes.cx.dialect(self._file).is_cached(function)
                found.append((name, side | _flags_of(function, is_cached), id, NOTHING))
        return found + [self._field(name, side, each) for side, each in data.items()]

    def _field(self, name: str, flags: int, entries: list[facts.Entry]) -> flow.Member:
        builder, known = self._builder, self._known
        symbol, field = max([each.symbol for each in entries]), None
        if symbol >= 0:
            builder.line = self._subject.line_of(own := self._file.definition(symbol))
            field = self._declaration(own)
        declared = [each for each in entries if each.flags & facts.DECLARED]
        if declared and not known.is_open(known.evaluate(declared[0].value)):
            flags, entries = flags | flow.SEALED, declared
        if all(each.flags & facts.ASSIGNED for each in entries):
            flags |= flow.ASSIGNED
        is_symbol = field is not None and field.is_symbol
        # Ruby: `Oven::SIZES` and a bare `SIZES` are found by the evaluator.
        node = (
            builder.variable(builder.id_of(field))
            if field and self._is_named(field)
            else builder.node()
        )
        for entry in entries:
            builder.copy(self._nodes.node(entry.value), node)
        id = builder.id_of(field) if field is not None and is_symbol else ""
        return name, flags | flow.FIELD | (flow.SYMBOL if is_symbol else 0), id, node

    def _is_named(self, field: Definition) -> bool:
        """May a bare name mean it?"""
        return self._file.policy.names.implicit_receiver and not field.flags & facts.ASSIGNED


def _label(parameter: facts.Parameter) -> str:
    if parameter.flags & facts.KEYWORDS:
        return "**"
    return "*" if parameter.flags & facts.VARIADIC else parameter.label


def _flags_of(function: Definition, is_cached: bool) -> int:
    flags = flow.SYMBOL if function.is_symbol else 0
    if function.flags & facts.GETTER:
        return flags | flow.GETTER | (flow.CACHED if is_cached else 0)
    if function.flags & facts.SETTER:
        return flags | flow.SETTER
    takes_receiver = function.flags & (facts.RECEIVER | facts.STATIC) == facts.RECEIVER
    return flags | flow.METHOD | (flow.UNBOUND if takes_receiver else 0)
