"""Look past the nearest meaning of a name, until one suits the receiver and the arguments."""

from collections.abc import Iterator
from functools import partial
from itertools import chain

from graphify.model import expressions as ex
from graphify.model import facts
from graphify.model.expressions import AS_CALLEE, AS_VALUE
from graphify.model.facts import ATTACHMENT, EXTENSION, FUNCTION, TYPE
from graphify.resolve import keys
from graphify.resolve import values as v
from graphify.resolve.part import Part
from graphify.resolve.project import File
from graphify.resolve.values import UNKNOWN, Value


class Candidates(Part):
    def callee(self, file: File, call: ex.Call) -> Value:
        """The first thing of the called name that takes the call, or else the nearest."""
        return self.memo.get(("callee", file, call), UNKNOWN, self._callee, file, call)

    def _callee(self, file: File, call: ex.Call) -> Value:
        written, found = file.expressions[call.callee], None
        if isinstance(written, ex.Hidden):
            variable = self.ev.evaluate(file, written.value)
            written, found = file.expressions[written.callee], self.if_callable(variable, file)
        if found is None and isinstance(written, ex.Name) and written.want == AS_CALLEE:
            found = self._bare(file, written, call)
        elif isinstance(written, ex.Member) and written.want == AS_CALLEE:
            owners = v.options(self.ev.evaluate(file, written.object))
            results = [self._member(each, file, written, call) for each in owners]
            found = v.union(filter(None, results)) if any(results) else None
        return found or self.ev.evaluate(file, call.callee)

    def if_callable(self, variable: Value | None, file: File) -> Value | None:
        value = v.concrete(variable or UNKNOWN)
        if isinstance(value, (v.Instance, v.Meta)):
            return self.ev.calls.call_operator(value, file)
        return value if isinstance(value, (v.Functions, v.Signature)) else None

    def _bare(self, file: File, name: ex.Name, call: ex.Call) -> Value | None:
        lookup, pick = self.ev.lookup, partial(self._taking_bare, file, name.scope, call)
        found = lookup.search(file, name, pick)
        if found is None and file.policy.calls_variables:
            variable = lookup.search(file, ex.Name(name.name, name.scope, AS_VALUE))
            found = self.if_callable(variable, file)
        outside = lookup.outside(file, name.name, AS_CALLEE, assumed=True)
        if found is None and not isinstance(outside, v.Foreign):
            found = pick(outside)
        return (
            found or lookup.search(file, name, partial(self._taking_number, file, call)) or outside
        )

    def _taking_number(self, file: File, call: ex.Call, found: Value) -> Value | None:
        """The types of the arguments may be less exact than they seem."""
        functions = found.functions if isinstance(found, v.Functions) else ()
        plain = tuple(each for each in functions if not each.definition.data.flags & EXTENSION)
        is_lenient = bool(plain) and not file.policy.checks_arguments
        return v.Functions(plain) if is_lenient or self.ev.overloads.accepts(plain, call) else None

    def _taking_bare(self, file: File, scope: int, call: ex.Call, found: Value) -> Value | None:
        """A function comes before a type of the same name, and an extension needs a receiver."""
        options = v.options(found)
        functions = tuple(
            f for each in options if type(each) is v.Functions for f in each.functions
        )
        plain = tuple(each for each in functions if not each.definition.data.flags & EXTENSION)
        if len(plain) < len(functions):
            for receiver in self._receivers(file, scope):
                fitting = self.ev.overloads.for_receiver(functions, receiver, file)
                if self.ev.overloads.applies(fitting, call, file):
                    return v.Functions(fitting)
        if self.ev.overloads.applies(plain, call, file):
            return v.Functions(plain)
        return next((each for each in options if type(each) is not v.Functions), None)

    def _receivers(self, file: File, index: int) -> Iterator[Value]:
        """What `this` may be, innermost first. A library may give a lambda one of any type."""
        is_open = False
        while index >= 0:
            scope = file.scopes[index]
            if scope.kind in (TYPE, ATTACHMENT):
                yield self.ev.hierarchy.own(file, index)
            elif scope.kind == FUNCTION:
                function = self.project.definition(file, scope.definition)
                if (receiver := self.ev.hierarchy.receiver_of(function)) is not UNKNOWN:
                    yield receiver
                elif function.data.kind == "lambda":
                    is_open = is_open or self.ev.results.expected_signature(function) is None
            index = scope.parent
        if is_open:
            yield UNKNOWN

    def _member(self, owner: Value, file: File, member: ex.Member, call: ex.Call) -> Value | None:
        members, name = self.ev.members, member.name
        found = members.find(owner, name, AS_CALLEE, file)
        if isinstance(found, v.Functions):
            if self.ev.overloads.applies(found.functions, call, file):
                return found
        elif found is not None and found is not v.EXTERNAL:
            return found
        extension = members.extension(owner, name, AS_CALLEE, file, member.scope, call)
        if extension is None and file.policy.calls_variables:
            return self.if_callable(members.find(owner, name, AS_VALUE, file), file)
        return extension

    def converted(self, owner: Value, name: str, want: int, file: File, scope: int) -> Value | None:
        """A method of what a conversion in scope, or in a companion, makes of the owner."""
        if not self.project.exporters(keys.defined_key(file.language.family, name)):
            return None
        pick = partial(self._after_conversion, owner, name, want, file)
        found = self.ev.lookup.search(file, ex.Name(facts.CONVERSION, scope, AS_CALLEE), pick)
        if found is None:
            found = pick(
                self.memo.get(("imported", file, scope), UNKNOWN, self._imported, file, scope)
            )
        if found is None:
            own = self.ev.members.on_companions(owner, facts.CONVERSION, AS_CALLEE, file)
            found = own and pick(own)
        return found

    def _imported(self, file: File, index: int) -> Value:
        """The conversions among what a scope, and those around it, import by name."""
        self.memo.reads.update((file.key, keys.ALL_NAMES))
        functions: list[v.Function] = []
        for path in _imports(file, index):
            owner = self.ev.evaluate(file, path.object)
            found = self.ev.members.find(owner, facts.CONVERSION, AS_CALLEE, file)
            offered = found.functions if isinstance(found, v.Functions) else ()
            functions += [each for each in offered if each.definition.data.name == path.name]
        return v.Functions(tuple(functions)) if functions else UNKNOWN

    def _after_conversion(
        self, owner: Value, name: str, want: int, file: File, conversions: Value
    ) -> Value | None:
        for conversion in conversions.functions if isinstance(conversions, v.Functions) else ():
            definition = conversion.definition
            if not definition.data.parameters:
                continue
            if definition.scope.kind == TYPE:
                made = self.ev.hierarchy.own(definition.file, definition.data.scope)
            else:
                made = self.ev.results.returned(definition)
            found = self.ev.members.find(made, name, want, file)
            if not isinstance(found, v.Functions) or not found.functions[0].definition.file.path:
                continue
            wanted = self.ev.typed(definition.file, definition.data.parameters[0].type)
            if self.ev.overloads.may_receive(owner, wanted, name, file):
                bindings = dict(conversion.bindings)
                self.ev.generics.unify(wanted, owner, bindings)
                self.memo.inferred = True
                return self.ev.members.find(v.substitute(made, bindings), name, want, file)
        return None


def _imports(file: File, index: int) -> Iterator[ex.Member]:
    while index >= 0:
        scope = file.scopes[index]
        for entry in chain(*scope.names.values()):
            path = file.expressions[entry.value]
            if entry.flags & facts.IS_IMPORT and isinstance(path, ex.Member):
                yield path
        index = scope.parent
