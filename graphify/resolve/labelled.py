"""Calls in a language whose labels are part of a function's name, and whose types stay open.

Any file may add methods and constructors to any type there, a library's too. So finding the name
proves little: a call runs the project's function only if its labels fit.
"""

from graphify.model import expressions as ex
from graphify.model.expressions import AS_CALLEE
from graphify.model.facts import ABSTRACT, CONSTRUCTOR, INTERNAL
from graphify.resolve import values as v
from graphify.resolve.arguments import matched, shape
from graphify.resolve.hierarchy import is_foreign
from graphify.resolve.part import Part
from graphify.resolve.project import File
from graphify.resolve.values import Value


class Labelled(Part):
    def fitting(
        self, functions: tuple[v.Function, ...], call: ex.Call, file: File
    ) -> tuple[v.Function, ...]:
        """Those that the file can see and the labels fit. Of copies, the closest stays."""
        copies: dict[tuple[str, ...], list[v.Function]] = {}
        for function in functions:
            definition = function.definition
            is_hidden = definition.data.flags & INTERNAL and definition.file is not file
            if not is_hidden and (not definition.file.path or matched(function, call)[1]):
                key = definition.data.qualified_name, *shape(definition)
                copies.setdefault(key, []).append(function)
        return tuple(each for group in copies.values() for each in self._closest(group, file))

    @staticmethod
    def is_held(functions: tuple[v.Function, ...], call: ex.Call, file: File) -> bool:
        """After `let f = store.save`, `f` takes all of its arguments with no labels."""
        callee = file.expressions[call.callee]
        if not isinstance(callee, ex.Member) or callee.want != ex.AS_VALUE or len(functions) > 1:
            return False
        data = functions[0].definition.data
        is_whole = len(call.arguments) == len(data.parameters) and not any(call.labels)
        return is_whole and data.kind == "method" and not data.flags & INTERNAL

    def _closest(self, copies: list[v.Function], file: File) -> list[v.Function]:
        if len(copies) == 1:
            return copies
        # Through a protocol, a default is only one of the bodies that a requirement may have.
        required = [each for each in copies if self._is_requirement(each)]
        copies = required or [f for f in copies if not f.definition.data.flags & ABSTRACT] or copies
        kept = self.ev.namespaces.closest([each.definition.file.path for each in copies], file)
        return [each for each in copies if each.definition.file.path in kept]

    @staticmethod
    def _is_requirement(function: v.Function) -> bool:
        receiver = v.concrete(dict(function.bindings).get(v.SELF, v.UNKNOWN))
        definition = function.definition
        holder = definition.file.scopes[definition.scope.parent]
        return isinstance(receiver, v.Instance) and receiver.type.scope is holder

    def constructors(self, made: Value, call: ex.Call, file: File) -> tuple[v.Function, ...]:
        """The nearest written constructors that take a call, the type's own or a protocol's."""
        owners = [made]
        if isinstance(made, v.Instance):
            lineage = self.ev.hierarchy.lineage(made.type)
            owners = [each.type for each in lineage]
        for owner in owners:
            found = self.ev.members.declared_by(owner, CONSTRUCTOR, AS_CALLEE, None, file)[0]
            written = found.functions if isinstance(found, v.Functions) else ()
            fitting = self.fitting(tuple(v.Function(f.definition) for f in written), call, file)
            if is_foreign(owner):
                fitting = tuple(each for each in fitting if self._is_certain(each, call, file))
            if fitting:
                return fitting
        return ()

    def _is_certain(self, function: v.Function, call: ex.Call, file: File) -> bool:
        """With no label, only the arguments' types tell it from a library's own constructors."""
        overloads = self.ev.overloads
        if any(call.labels) or not call.arguments:
            return bool(call.arguments) and overloads.applies((function,), call, file)
        return all(
            self.ev.hierarchy.is_subtype(
                self.ev.evaluate(file, call.arguments[position]),
                self.ev.typed(function.definition.file, parameter.type),
            )
            for position, parameter in matched(function, call)[0]
        )
