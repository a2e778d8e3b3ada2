"""Which types derive from which, and which methods override which."""

from collections.abc import Iterator

from graphify.model import facts
from graphify.model.expressions import AS_CALLEE, AS_TYPE
from graphify.model.facts import IS_FUNCTION, NODE, STATIC
from graphify.resolve import keys
from graphify.resolve import values as v
from graphify.resolve.arguments import shape
from graphify.resolve.hierarchy import Piece
from graphify.resolve.part import Part
from graphify.resolve.project import Definition, File

_CONTRACTS = ("interface", "protocol")


class Inheritance(Part):
    def owner(self, file: File, index: int) -> Definition | None:
        """The type that a scope defines or extends."""
        if file.scopes[index].kind not in (facts.TYPE, facts.ATTACHMENT):
            return None
        own = self.ev.hierarchy.own(file, index)
        return own.type if isinstance(own, v.Instance) else None

    def written_bases(
        self, file: File, index: int, type: Definition
    ) -> Iterator[tuple[Definition, str, int]]:
        for base in file.scopes[index].bases:
            for value in self._named_by(file, base) if base.relation else ():
                if not isinstance(value, v.Instance) or value.type is type:
                    continue
                is_contract = (
                    value.type.data.kind in _CONTRACTS and type.data.kind not in _CONTRACTS
                )
                relation = (
                    "implements" if is_contract and base.relation == "inherits" else base.relation
                )
                yield value.type, relation, base.line

    def _named_by(self, file: File, base: facts.Base) -> tuple[v.Value, ...]:
        """What an alias stands for, if that is a symbol, and otherwise the name itself."""
        named = v.options(self.ev.modules.resolved(self.ev.evaluate(file, base.type)))[0]
        expanded = self.ev.generics.instance_of(named)
        if isinstance(expanded, v.Union) and base.flags & facts.VARIADIC:
            return expanded.options
        if isinstance(expanded, v.Instance) and expanded.type.data.flags & NODE:
            return (expanded,)
        return (named.of if isinstance(named, v.Meta) else expanded,)

    def overridden(self, method: Definition) -> list[Definition]:
        """The nearest method of the same signature along each line of bases."""
        file, data = method.file, method.data
        own = self.ev.hierarchy.own(file, method.scope.parent)
        if isinstance(own, v.Instance) and file.policy.structural_interfaces:
            bases: list[v.Value] = [v.Instance(each) for each in self.implemented(own.type)]
        else:
            pieces: tuple[Piece, ...] = (Piece(file, method.scope.parent),)
            if isinstance(own, v.Instance) and not (
                pieces[0].scope.kind == facts.ATTACHMENT and pieces[0].scope.bases
            ):
                pieces = self.ev.hierarchy.pieces(own.type)
            bases = [
                value
                for piece in pieces
                for base, value in self.ev.hierarchy.bases(piece)
                if not base.flags & STATIC
                and (not base.flags & facts.NOMINAL or self._requires(value, method))
            ]
            if isinstance(own, v.Instance) and own.type.data.context:
                bases += v.options(self.ev.evaluate(own.type.file, own.type.data.context))
        name = keys.folded(file.language, data.name)
        if data.flags & STATIC and file.policy.separate_statics:
            bases = [v.Meta(base) for base in bases]
        found = [
            self._same_method(self.ev.members.find(base, name, AS_CALLEE, file), method)
            for base in bases
            if isinstance(base, (v.Instance, v.Meta))
        ]
        return list(dict.fromkeys(each for group in found for each in group if each is not method))

    def _requires(self, base: v.Value, method: Definition) -> bool:
        found = self.ev.members.find(base, method.data.name, AS_CALLEE, method.file)
        return isinstance(found, v.Functions) and any(
            each.definition.data.flags & facts.PROTOTYPE for each in found.functions
        )

    def _same_method(self, found: v.Value | None, method: Definition) -> list[Definition]:
        if not isinstance(found, v.Functions):
            return []
        candidates = list(found.functions)
        if method.file.policy.overloads:
            candidates = [
                each for each in candidates if self._is_same_shape(each.definition, method)
            ]
        if not candidates or candidates[0].definition.data.kind != "method":
            return []
        if method.file.policy.labelled_arguments:  # the requirement, rather than its default
            return [candidates[0].definition]
        return self.ev.overloads.bodies(candidates[0], found.functions)[:1]

    def _is_same_shape(self, base: Definition, method: Definition) -> bool:
        theirs, ours = base.data.parameters, method.data.parameters
        if len(theirs) != len(ours):
            return False
        for their, our, same in zip(
            theirs, ours, map(str.__eq__, shape(base), shape(method)), strict=True
        ):
            if same:
                continue
            declared = self.ev.typed(base.file, their.type)
            if not v.variables(declared) and declared != self.ev.typed(method.file, our.type):
                return False
        return True

    def implemented(self, type: Definition) -> tuple[Definition, ...]:
        """The interfaces that a type satisfies by having their methods."""
        return self.memo.get(("implemented", type), (), self._implemented, type)

    def _implemented(self, type: Definition) -> tuple[Definition, ...]:
        methods = self._methods(type)
        if not methods or type.data.kind in _CONTRACTS:
            return ()
        family = type.file.language.family
        paths = {
            path
            for name in ("", *methods)
            for path in self.project.exporters(keys.interface_key(family, name))
        }
        found: list[Definition] = []
        for file in map(self.project.file, sorted(paths)):
            none: tuple[Definition, ...] = ()
            for interface in self.memo.get(("interfaces", file), none, self._interfaces, file):
                wanted = self._methods(interface)
                if wanted and wanted.keys() <= methods.keys():
                    if all(self._satisfies(methods[name], each) for name, each in wanted.items()):
                        found.append(interface)
        return tuple(found)

    def _satisfies(self, method: Definition, wanted: Definition) -> bool:
        if wanted.data.flags & facts.PRIVATE and wanted.file.home != method.file.home:
            return False
        theirs, ours = self._types_in(wanted), self._types_in(method)
        return len(theirs) == len(ours) and all(
            their == our or v.variables(their) for their, our in zip(theirs, ours, strict=True)
        )

    def _types_in(self, function: Definition) -> list[v.Value]:
        written = (function.data.type, *(each.type for each in function.data.parameters))
        return [self.ev.typed(function.file, each) for each in written]

    def _interfaces(self, file: File) -> tuple[Definition, ...]:
        self.memo.reads.add(keys.ALL_NAMES)
        entries = [
            (file, e)
            for i in file.namespaces.values()
            for at in i
            for es in file.scopes[at].names.values()
            for e in es
        ]
        types = [
            self.ev.lookup.meaning([each], AS_TYPE, file.policy)
            for each in entries
            if each[1].flags & facts.TYPE_ONLY
        ]
        named = [each.of for each in types if isinstance(each, v.Meta)]
        return tuple(
            each.type
            for each in named
            if isinstance(each, v.Instance) and each.type.data.kind == "interface"
        )

    def _methods(self, type: Definition) -> dict[str, Definition]:
        return self.memo.get(("methods", type), {}, self._all_methods, type)

    def _all_methods(self, type: Definition) -> dict[str, Definition]:
        hierarchy = self.ev.hierarchy
        self.memo.reads.add(keys.ALL_NAMES)
        methods: dict[str, Definition] = {}
        is_partial = False
        for ancestor in hierarchy.lineage(type):
            if not isinstance(ancestor.type, v.Instance):
                is_partial = type.data.kind in _CONTRACTS
                continue
            if ancestor.distance and type.data.kind == "type":
                break  # a new type has only the fields of the one that it is made from
            for piece in hierarchy.pieces(ancestor.type.type):
                for name in piece.scope.names:
                    for entry in self.project.entries(piece.file, piece.scope, name):
                        value = (
                            self.ev.evaluate(piece.file, entry.value)
                            if entry.flags & IS_FUNCTION
                            else None
                        )
                        if isinstance(value, v.Functions):
                            methods.setdefault(name, value.functions[0].definition)
        # Where an interface asks for more than can be listed, one method is too little evidence.
        return {} if is_partial and len(methods) < 2 else methods
