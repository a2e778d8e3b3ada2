"""Find a member of any value."""

from functools import partial
from typing import Final

from graphify.model import expressions as ex
from graphify.model import facts
from graphify.model.expressions import AS_CALLEE, AS_TYPE
from graphify.model.facts import (
    DECLARED,
    IS_FUNCTION,
    IS_IMPORT,
    IS_TYPE,
    IS_VARIABLE,
    PROTOTYPE,
    STATIC,
)
from graphify.model.records import fields_of
from graphify.resolve import keys
from graphify.resolve import values as v
from graphify.resolve.hierarchy import Piece, is_contract
from graphify.resolve.lookup import AS_EXTENSION
from graphify.resolve.part import Found, Part
from graphify.resolve.project import Definition, File
from graphify.resolve.values import EXTERNAL, NULL, SELF, UNKNOWN, Value

_MOST_DELEGATIONS: Final = 4


def _is_named(type: Value, name: str) -> bool:
    return isinstance(type, v.Instance) and type.type.data.name == name


class Members(Part):
    def get(self, owner: Value, name: str, want: int, origin: File, scope: int = 0) -> Value:
        """A member as the origin's code would get it: its own, a delegate's, or an extension."""
        if type(owner) is v.Union:
            return v.union([self.get(each, name, want, origin, scope) for each in owner.options])
        policy = origin.policy
        if policy.uniform_access and want == ex.AS_VALUE:
            want = self.ev.interop.read_as(owner, name, origin)
        found = self.find(owner, name, want, origin)
        if found is not None and found is not EXTERNAL:
            return found
        if found is None or type(owner) is v.Instance:
            if "any_member" in policy.operators and want != AS_TYPE:
                if (value := self.ev.operators.apply("any_member", owner, origin)) is not UNKNOWN:
                    return value
        if "delegate" in policy.operators and (inner := self._delegated(owner, name, want, origin)):
            return inner
        if (
            policy.extensions
            and want in (ex.AS_VALUE, AS_CALLEE)
            and type(owner) is not v.Namespace
        ):
            extension = self.extension(owner, name, want, origin, scope)
            if extension is None and policy.converts_receivers:
                extension = self.ev.candidates.converted(owner, name, want, origin, scope)
            if extension is not None:
                return extension
        if policy.unique_additions and self.memo.guessing and want == AS_CALLEE:
            if (owner is UNKNOWN or found) and (
                added := self.ev.guesses.addition(owner, name, origin)
            ) is not None:
                return added
        if isinstance(owner, (v.Namespace, v.Foreign)) and owner is not EXTERNAL:
            assumed = isinstance(owner, v.Namespace)
            return self.ev.lookup.outside(origin, name, want, assumed=assumed)
        return found or UNKNOWN

    def find(self, owner: Value, name: str, want: int, origin: File) -> Value | None:
        """None if there is no such member, and EXTERNAL if only a foreign type could have it."""
        target = v.concrete(owner)
        if type(owner) is v.Variable and owner.name != SELF:  # `T extends Builder<T>`
            target = v.substitute(target, {owner.name: owner})
        if type(target) is v.Instance:
            found = self._on_instance(target, owner, name, want, static=False)
            if origin.policy.accessor or target.type.file.policy.property_of:
                return self.ev.interop.member(target, name, want, origin, found)
            return found
        if type(target) is v.Meta:
            member = self._on_type(target, name, want, origin)
            if want == AS_TYPE and origin.policy.associated_types and type(target.of) is v.Variable:
                return self.ev.generics.associated(target.of, name, member)
            return member
        if type(target) is v.Module:
            found = self.ev.modules.member(target, name, want, origin)
            return self.ev.interop.through_facade(found) if target.file.language.facade else found
        if type(target) is v.Union:
            results = [self.find(each, name, want, origin) for each in target.options]
            known = [each for each in results if each is not None and each is not EXTERNAL]
            return v.union(known) if known else EXTERNAL if EXTERNAL in results else None
        if type(target) is v.Above:
            receiver = v.Variable(SELF, target.type)
            return self._on_instance(
                target.type, receiver, name, want, static=target.static, above=True
            )
        return self._on_other(target, name, want, origin)

    def _on_other(self, owner: Value, name: str, want: int, origin: File) -> Value | None:
        if isinstance(owner, v.Namespace):
            return self._in_namespace(owner, name, want, origin)
        if isinstance(owner, v.Folder) and origin.policy.folders_are_modules:
            return self.ev.namespaces.in_folder(owner, name, want, origin)
        if isinstance(owner, v.Folder):
            return self.ev.modules.submodule(owner, name, origin)
        if isinstance(owner, v.Opaque) and (fields := fields_of(owner.name)):
            return dict(zip(fields, owner.arguments, strict=False)).get(name)
        if isinstance(owner, (v.Opaque, v.Foreign)):
            is_type = isinstance(owner, v.Foreign)
            instance = v.Opaque(owner.name) if isinstance(owner, v.Foreign) else owner
            return self._on_foreign(instance, name, want, origin, static=is_type) or EXTERNAL
        if isinstance(owner, (v.Functions, v.Signature)):
            return self._on_function(owner, name, want, origin)
        if isinstance(owner, v.Items):
            if name.isdecimal():
                return self.ev.operators.item(owner, int(name[:9]), origin)
            if origin.policy.sequence:
                sequence = self.ev.lookup.builtin(
                    origin, origin.policy.sequence, (v.union(owner.items),)
                )
                return self.find(sequence, name, want, origin)
            return EXTERNAL
        return None

    def _in_namespace(self, owner: v.Namespace, name: str, want: int, origin: File) -> Value | None:
        found = self.ev.namespaces.member(owner.path, name, want, origin)
        if type(found) is v.Functions and origin.policy.textual_inclusion:
            bodies = self.in_pieces(
                self.ev.hierarchy.attached(owner, origin), name, want, None, origin
            )
            if type(bodies) is v.Functions:
                return v.Functions(found.functions + bodies.functions)
        return found

    def _on_type(self, meta: v.Meta, name: str, want: int, origin: File) -> Value | None:
        instance = self.ev.generics.instance_of(meta)
        target = v.concrete(instance)
        if isinstance(target, v.Union):
            return self.find(v.Union(tuple(map(v.Meta, target.options))), name, want, origin)
        if isinstance(target, v.Opaque):
            return self._on_foreign(target, name, want, origin, static=True) or EXTERNAL
        if not isinstance(target, v.Instance):
            return self.find(target, name, want, origin)
        if (shared := self._on_companion(target.type, name, want)) is not None:
            return shared
        found = self._on_instance(target, instance, name, want, static=True)
        if type(found) is v.Functions:
            return v.Functions(
                tuple([v.Function(f.definition, f.bindings, True) for f in found.functions])
            )
        if (found is None or found is EXTERNAL) and origin.policy.types_are_namespaces:
            path = tuple(keys.folded(origin.language, target.type.data.qualified_name).split("."))
            return self.ev.namespaces.member(path, name, want, origin) or found
        return found

    def _on_function(
        self, owner: v.Functions | v.Signature, name: str, want: int, origin: File
    ) -> Value | None:
        if isinstance(owner, v.Functions):
            instance = v.Instance(owner.functions[-1].definition)
            found = self._on_instance(instance, instance, name, want, static=True)
            if found is not None and found is not EXTERNAL:
                return found
        meaning = origin.policy.function_members.get(name)
        if meaning is None:
            return EXTERNAL
        self.memo.inferred = True
        return owner if meaning == "call" else v.Signature((), owner, UNKNOWN)

    def _on_foreign(
        self, owner: v.Opaque, name: str, want: int, origin: File, *, static: bool
    ) -> Value | None:
        if owner.name in origin.policy.global_objects:
            if (shared := self.ev.modules.shared_global(name, want, origin)) is not None:
                return shared
        pieces = self.ev.hierarchy.attached(owner, origin) if owner.name else ()
        if not pieces:
            return None
        found = self.in_pieces(pieces, name, want, static, origin)
        if found is not None:
            return v.substitute(found, {SELF: owner})
        for piece in pieces:
            for _, base in self.ev.hierarchy.bases(piece):
                if isinstance(base, v.Instance):
                    found = self._on_instance(base, owner, name, want, static=static)
                    if found is not None and found is not EXTERNAL:
                        return found
        return None

    def _on_instance(
        self,
        instance: v.Instance,
        receiver: Value,
        name: str,
        want: int,
        *,
        static: bool,
        above: bool = False,
    ) -> Value | None:
        type = instance.type
        found = self.memo.get(
            (type, name, want, static, above),
            None,
            self._inherited,
            type,
            name,
            want,
            static,
            above,
        )
        if found is None or found is UNKNOWN or found is EXTERNAL:
            return found
        bindings = self.ev.generics.bindings(instance)
        bindings[SELF] = receiver
        if type.file.policy.abstract_types and want != AS_TYPE:
            bindings |= self.ev.generics.projections(v.variables(found), bindings, type.file)
        found = v.substitute(found, bindings)
        return v.bounded(found) if instance.arguments else found

    def _inherited(
        self, type: Definition, name: str, want: int, static: bool, above: bool
    ) -> Value | None:
        """A member of a type, in terms of the type's own variables."""
        policy = type.file.policy
        result: Value | None = None
        is_open = not type.file.path
        is_library = self.ev.reopenings.is_library
        lineage = self.ev.hierarchy.lineage(type)
        skips_contracts = not policy.inherits_from_interfaces and type.data.kind != "interface"
        if above:
            lineage = lineage[[each.distance for each in lineage].index(0) + 1 :]
        for ancestor in lineage:
            if above and is_open and is_contract(ancestor):
                break  # `super` means the foreign class, not an interface beside it
            if skips_contracts and is_contract(ancestor) and _is_ours(ancestor.type):
                continue
            if ancestor.static and not static and policy.separate_statics:
                continue
            found, is_declared = self.declared_by(
                ancestor.type, name, want, static and not ancestor.static, type.file
            )
            if found is not None and policy.named_witnesses and want != AS_TYPE:
                witnessed = self._witnessed(ancestor.type, type)
                found = self.declared_by(witnessed, name, want, static, type.file)[0]
            if found is None and policy.bases_are_members and _is_named(ancestor.type, name):
                return v.Meta(ancestor.type if ancestor.distance else v.Instance(type))
            if found is None:
                base = ancestor.type
                is_open = is_open or not _is_ours(base)
                is_open = is_open or (isinstance(base, v.Instance) and is_library(base.type))
            elif isinstance(result, v.Functions) and policy.inherits_overloads:
                if isinstance(found, v.Functions):
                    result = v.Functions(result.functions + found.functions)
            elif isinstance(found, v.Functions) and policy.inherits_overloads and result is None:
                result = found
            elif isinstance(found, v.Functions) and result is UNKNOWN and policy.uniform_access:
                return self.ev.results.apply(found.functions[0], type.file)  # a value overrides it
            elif result is None or result is UNKNOWN or result is NULL:
                result = found
                if is_declared:
                    break
            elif is_declared and not isinstance(found, v.Functions):
                # An inherited declaration outranks what a subclass happens to assign.
                return self.ev.hierarchy.refine(found, result)
        if result is None and policy.companions and not above:
            result = self._lent(type, name, want)
        if result is None:
            return self._on_root(type, name, want) or (EXTERNAL if is_open else None)
        return result

    def _witnessed(self, protocol: Value, type: Definition) -> Value:
        """A protocol, with the associated types that a conforming type gives it."""
        if not isinstance(protocol, v.Instance) or protocol.type.data.kind != "protocol":
            return protocol
        generics = self.ev.generics
        own = v.Instance(type, generics.parameters(type))
        arguments = []
        for name, given in generics.bindings(protocol).items():
            witness = self.declared_by(own, name, AS_TYPE, None, type.file)[0]
            arguments.append(given if witness is None else generics.instance_of(witness))
        return v.Instance(protocol.type, tuple(arguments))

    def _on_root(self, type: Definition, name: str, want: int) -> Value | None:
        if not (root_name := type.file.policy.root_type) or (
            not type.file.path and type.data.name == root_name
        ):
            return None
        root = self.ev.lookup.builtin(type.file, root_name, ())
        above = self.ev.hierarchy.lineage(root.type)[1:] if isinstance(root, v.Instance) else ()
        for owner in [root, *[each.type for each in above]]:
            if (found := self.declared_by(owner, name, want, False, type.file)[0]) is not None:
                return found
        return None

    def declared_by(
        self, owner: Value, name: str, want: int, static: bool | None, origin: File
    ) -> tuple[Value | None, bool]:
        """A member that a type has of its own, and whether it is more than an assigned field."""
        hierarchy = self.ev.hierarchy
        if isinstance(owner, v.Opaque):
            pieces = hierarchy.attached(owner, origin) if owner.name else ()
            return self.in_pieces(pieces, name, want, static, origin), True
        if isinstance(owner, v.Module):  # spread into an object
            return self.ev.modules.member(owner, name, want, origin), True
        if not isinstance(owner, v.Instance):
            return None, False
        type = owner.type
        is_object = type.data.kind == "object" or not (
            type.file.path or type.file.language.provenance
        )
        holders = self._holders(hierarchy.pieces(type), name, None if is_object else static)
        entries = [pair for _, found in holders for pair in found]
        value = (
            self.ev.lookup.meaning(entries, want, origin.policy, is_member=True)
            if entries
            else None
        )
        if value is None:
            return self._opened_in(type, name, want), True
        if want == AS_TYPE and origin.policy.associated_types:
            value = self.ev.generics.expanded(value)
        bindings = self.ev.generics.bindings(owner)
        for piece, _ in holders:
            for own_name, parameter in hierarchy.piece_bindings(piece, type).items():
                bindings.setdefault(
                    own_name, v.substitute(parameter, self.ev.generics.bindings(owner))
                )
        if bindings:
            bindings[SELF] = v.Variable(SELF, owner)
            value = self.ev.generics.spelled_out(value)
            value = v.substitute(value, bindings)
        return value, any(
            entry.flags & DECLARED or not entry.flags & IS_VARIABLE for _, entry in entries
        )

    def _opened_in(self, type: Definition, name: str, want: int) -> Value | None:
        if not type.scope.openings:
            return None
        required = facts.REEXPORT | facts.INCLUDE
        return self.ev.modules.in_openings(type.file, type.scope, name, want, required)

    def in_pieces(
        self, pieces: tuple[Piece, ...], name: str, want: int, static: bool | None, origin: File
    ) -> Value | None:
        entries = [pair for _, found in self._holders(pieces, name, static) for pair in found]
        return self.ev.lookup.meaning(entries, want, origin.policy, is_member=True)

    def _holders(
        self, pieces: tuple[Piece, ...], name: str, static: bool | None
    ) -> list[tuple[Piece, Found]]:
        holders = []
        for piece in pieces:
            file, scope = piece.file, piece.scope
            found = [(file, entry) for entry in self.project.entries(file, scope, name)]
            if scope.openings and file.policy.textual_inclusion:
                found += self.ev.namespaces.included_entries(file, scope, name)
            if found and static is not None and file.policy.separate_statics:
                found = [each for each in found if _is_on_side(each[1].flags, static=static)]
            if found:
                holders.append((piece, found))
        if len(holders) > 1 and not holders[0][0].file.policy.labelled_arguments:
            # A type's own method hides those that it has for the sake of a trait.
            inherent = [
                each
                for each in holders
                if each[0].scope.kind == facts.TYPE or not each[0].scope.bases
            ]
            if any(
                e.flags & IS_FUNCTION and not e.flags & PROTOTYPE
                for _, found in inherent
                for _, e in found
            ):
                return inherent
        return holders

    def _delegated(self, owner: Value, name: str, want: int, origin: File) -> Value | None:
        for _ in range(_MOST_DELEGATIONS):
            inner = self.ev.operators.apply("delegate", owner, origin)
            if inner is UNKNOWN or inner == owner:
                break
            found = self.find(inner, name, want, origin)
            if found is not None and found is not EXTERNAL:
                return found
            owner = inner
        return None

    def extension(
        self,
        owner: Value,
        name: str,
        want: int,
        origin: File,
        scope: int,
        call: ex.Call | None = None,
    ) -> Value | None:
        """The nearest extension in scope whose receiver the owner may be."""
        pick = partial(self._extending, owner, want, origin, call)
        found = None
        if self.project.exporters(keys.defined_key(origin.language.family, name)):
            found = self.ev.lookup.search(origin, ex.Name(name, scope, AS_EXTENSION), pick)
            if found is None and origin.policy.companions == "beside":
                found = pick(self.on_companions(owner, name, AS_EXTENSION, origin) or UNKNOWN)
        return found or pick(self.ev.lookup.outside(origin, name, AS_EXTENSION))

    def _extending(
        self, owner: Value, want: int, origin: File, call: ex.Call | None, found: Value
    ) -> Value | None:
        functions = found.functions if isinstance(found, v.Functions) else ()
        if origin.policy.calls_variables:  # properties and functions are apart
            is_read = want == ex.AS_VALUE
            functions = tuple(
                f for f in functions if bool(f.definition.data.flags & facts.GETTER) == is_read
            )
        fitting = self.ev.overloads.for_receiver(functions, owner, origin)
        if not fitting or (call and not self.ev.overloads.applies(fitting, call, origin)):
            return None
        if fitting[0].definition.data.flags & facts.GETTER:
            returned = self.ev.results.returned(fitting[0].definition)
            return v.substitute(returned, dict(fitting[0].bindings))
        return v.Functions(fitting)

    def on_companions(self, owner: Value, name: str, want: int, origin: File) -> Value | None:
        """A member of the companion of an instance's type, or of an ancestor's."""
        owner = v.concrete(owner)
        for type, *_ in (
            self.ev.hierarchy.lineage(owner.type) if isinstance(owner, v.Instance) else ()
        ):
            if isinstance(type, v.Instance) and type.type.data.kind != "object":
                if (found := self._on_companion(type.type, name, want)) is not None:
                    return found
        return None

    def _on_companion(self, type: Definition, name: str, want: int) -> Value | None:
        companion = self.ev.hierarchy.companion(type)
        if companion is None:
            return None
        found = self.find(self.ev.defined(companion), name, want, type.file)
        return None if found is v.EXTERNAL else found

    def _lent(self, type: Definition, name: str, want: int) -> Value | None:
        """A member of a type that `self` must have, or of the enum that an object accompanies."""
        lenders = [
            self.ev.typed(type.file, base.type)
            for base in type.scope.bases
            if base.flags & facts.REQUIRED
        ]
        if type.data.kind == "object" and (enum := self.ev.hierarchy.companion(type)):
            lenders += [v.Instance(enum)] if enum.data.kind == "enum" else []
        found = (self.find(each, name, want, type.file) for each in lenders)
        return next((each for each in found if each is not None and each is not EXTERNAL), None)


def _is_ours(type: Value) -> bool:
    return isinstance(type, v.Instance) and bool(type.type.file.path)


def _is_on_side(flags: int, *, static: bool) -> bool:
    """Types and imports belong both to a type and to its instances, but a method's alias to one."""
    is_shared = flags & IS_TYPE or (flags & IS_IMPORT and not flags & facts.DISTINCT)
    return bool(is_shared) or bool(flags & STATIC) == static
