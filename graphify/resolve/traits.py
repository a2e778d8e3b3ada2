"""Calls that name a trait, as `Display::fmt(x, f)` does, and run what their receiver has for it."""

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

    def _implements(self, piece: Piece, trait: Value) -> bool:
        return any(_bare(base) == _bare(trait) for _, base in self.ev.hierarchy.bases(piece))


def _is_trait(value: Value) -> bool:
    return isinstance(value, v.Instance) and value.type.data.kind == "trait"


def _bare(type: Value) -> object:
    return type.type if isinstance(type, v.Instance) else getattr(type, "name", None)
