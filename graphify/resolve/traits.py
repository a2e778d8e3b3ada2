"""Which `impl` a call runs: that of the trait which it names, or for its receiver's arguments."""

from graphify.model import expressions as ex
from graphify.model.facts import RECEIVER
from graphify.resolve import values as v
from graphify.resolve.hierarchy import Piece
from graphify.resolve.part import Part
from graphify.resolve.project import File
from graphify.resolve.values import Value


class Traits(Part):
    def implementation(self, file: File, call: ex.Call) -> Value | None:
        member = file.expressions[call.callee]
        if not isinstance(member, ex.Member) or not call.arguments:
            return None
        named = self.ev.evaluate(file, member.object)
        if not isinstance(named, (v.Meta, v.Foreign)):
            return None
        trait = self.ev.generics.instance_of(named)
        if not isinstance(trait, v.Opaque) and not _is_trait(trait):
            return None
        inferred = self.memo.inferred
        receiver = self.ev.evaluate(file, call.arguments[0])
        own = v.concrete(receiver)
        pieces = self.ev.hierarchy.pieces(own.type) if isinstance(own, v.Instance) else ()
        written = tuple(each for each in pieces if self._implements(each, trait))
        found = self.ev.members.in_pieces(written, member.name, member.want, None, file)
        if not isinstance(found, v.Functions) or not isinstance(own, v.Instance):
            self.memo.inferred = inferred
            return None
        bindings = (*self.ev.generics.bindings(own).items(), (v.SELF, receiver))
        methods = [f.definition for f in found.functions if f.definition.data.flags & RECEIVER]
        functions = tuple([v.Function(each, bindings, True) for each in methods])
        return v.Functions(functions) if functions else None

    def held(self, value: Value, file: File) -> Value:
        """Leave out the methods of blocks that are for other type arguments than the receiver's."""
        if not isinstance(value, v.Functions):
            return value
        kept = tuple([each for each in value.functions if self._is_for_receiver(each)])
        if kept:
            return value if len(kept) == len(value.functions) else v.Functions(kept)
        first = value.functions[0]
        inner = self.ev.operators.apply("delegate", dict(first.bindings)[v.SELF], file)
        return self.ev.members.get(inner, first.definition.data.name, ex.AS_CALLEE, file)

    def _is_for_receiver(self, method: v.Function) -> bool:
        definition = method.definition
        receiver = v.concrete(dict(method.bindings).get(v.SELF, v.UNKNOWN))
        if not definition.file.path or not isinstance(receiver, v.Instance):
            return True
        if not receiver.arguments:
            return True
        own = self.ev.hierarchy.own(definition.file, definition.scope.parent)
        if not isinstance(own, v.Instance) or own.type is not receiver.type:
            return True
        return all(map(self._may_be, receiver.arguments, own.arguments))

    def _may_be(self, given: Value, wanted: Value) -> bool:
        """Only the project's types are told apart, and a trait's object has no other traits."""
        if not isinstance(given, v.Instance) or not given.type.file.path:
            return True
        if isinstance(wanted, v.Variable):
            bounds = [each for each in v.options(wanted.bound) if _is_own_trait(each)]
            has = self.ev.hierarchy.is_subtype
            return not _is_trait(given) or all(has(given, each) for each in bounds)
        if not isinstance(wanted, v.Instance) or not wanted.type.file.path:
            return True
        return given.type is wanted.type or _is_trait(given) or _is_trait(wanted)

    def _implements(self, piece: Piece, trait: Value) -> bool:
        return any(_bare(base) == _bare(trait) for _, base in self.ev.hierarchy.bases(piece))


def _is_trait(value: Value) -> bool:
    return isinstance(value, v.Instance) and value.type.data.kind == "trait"


def _is_own_trait(value: Value) -> bool:
    return isinstance(value, v.Instance) and _is_trait(value) and bool(value.type.file.path)


def _bare(type: Value) -> object:
    return type.type if isinstance(type, v.Instance) else getattr(type, "name", None)
