"""How the languages of one family see what the others declare."""

from collections.abc import Sequence

from graphify.model import expressions as ex
from graphify.model.expressions import AS_CALLEE, AS_VALUE
from graphify.model.facts import EXTENSION
from graphify.resolve import keys
from graphify.resolve import values as v
from graphify.resolve.part import Part
from graphify.resolve.project import Definition, File
from graphify.resolve.values import UNKNOWN, Value


class Interop(Part):
    def member(
        self, owner: v.Instance, name: str, want: int, origin: File, found: Value | None
    ) -> Value | None:
        """What was found, or else a property and its accessors standing in for each other."""
        ours, theirs = origin.policy, owner.type.file.policy
        if ours.accessor is not None and (found is None or found is v.EXTERNAL):
            methods = self._accessor(owner, name, want, origin)
            if methods is not None and want == AS_VALUE:
                return self.ev.results.apply(methods.functions[0], origin)
            return methods or found
        if ours.property_of or not theirs.property_of or isinstance(found, v.Functions):
            return found
        if name == theirs.instance_field and owner.type.data.kind == "object":
            return owner
        if want == AS_CALLEE and (read := theirs.property_of(name)):
            value = self.ev.members.find(owner, read, AS_VALUE, owner.type.file)
            if value is not None and value is not v.EXTERNAL:
                return v.Signature((), value, UNKNOWN)
        return found

    def read_as(self, owner: Value, name: str, origin: File) -> int:
        """Where fields and methods are apart, a read means the method, if there is one."""
        type = v.concrete(owner.of if isinstance(owner, v.Meta) else owner)
        if isinstance(type, v.Instance) and type.type.file.policy.separate_callees:
            if isinstance(self.ev.members.find(owner, name, AS_CALLEE, origin), v.Functions):
                return AS_CALLEE
        return AS_VALUE

    def _accessor(self, owner: Value, name: str, want: int, origin: File) -> v.Functions | None:
        method = self._accessor_name(name, want, origin)
        found = self.ev.members.find(owner, method, AS_CALLEE, origin) if method else None
        return _foreign_methods(found, 0 if want == AS_VALUE else 1)

    def _accessor_name(self, name: str, want: int, origin: File) -> str:
        """The method that reads a property, or that `name=` calls, if the project has any such."""
        name_of = origin.policy.accessor
        if name_of is None or want != (AS_CALLEE if name.endswith("=") else AS_VALUE):
            return ""
        method = name_of(name)
        is_defined = self.project.exporters(keys.defined_key(origin.language.family, method))
        return method if is_defined else ""

    def getter(self, file: File, index: int) -> Definition | None:
        """The method that runs when a name or member is read."""
        read = file.expressions[index]
        if not isinstance(read, (ex.Name, ex.Member)) or read.want != AS_VALUE:
            return None
        if not (method := self._accessor_name(read.name, AS_VALUE, file)):
            return None
        if isinstance(read, ex.Member):
            owner = v.concrete(self.ev.evaluate(file, read.object))
            is_instance = isinstance(owner, v.Instance)
            found = self._accessor(owner, read.name, AS_VALUE, file) if is_instance else None
        else:
            nearest = self.ev.lookup.search(file, ex.Name(method, read.scope, AS_CALLEE))
            found = _foreign_methods(nearest, 0)
        if found is None:
            return None
        getter = found.functions[0]  # unless a field or a nearer property hides it
        is_read = self.ev.results.apply(getter, file) == self.ev.evaluate(file, index)
        return getter.definition if is_read else None

    def facade(self, paths: Sequence[str], namespace: tuple[str, ...], name: str) -> Value | None:
        """The files whose functions other languages see as those of a type of this name."""
        modules = [
            v.Module(file, file.namespaces[namespace][0])
            for file in map(self.project.file, paths)
            if file.language.facade
            and name == keys.facade_name(file.path, file.language, file.facts)
        ]
        self.memo.reads.add(name)
        return v.union(modules) if modules else None

    @staticmethod
    def through_facade(found: Value | None) -> Value | None:
        """There, an extension takes its receiver as the first argument."""
        if not isinstance(found, v.Functions):
            return found
        definitions = [each.definition for each in found.functions]
        return v.Functions(
            tuple(v.Function(each, (), bool(each.data.flags & EXTENSION)) for each in definitions)
        )


def _foreign_methods(found: Value | None, arity: int) -> v.Functions | None:
    """Those of a language that has no properties of its own."""
    functions = tuple(
        each
        for each in (found.functions if isinstance(found, v.Functions) else ())
        if each.definition.file.policy.accessor is None
        and len(each.definition.data.parameters) == arity
    )
    return v.Functions(functions) if functions else None
