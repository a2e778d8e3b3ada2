"""Types: the places where their members are written, and the order of their ancestors."""

from typing import Final, NamedTuple

from graphify.model import expressions as ex
from graphify.model import facts
from graphify.model.facts import ATTACHMENT, FUNCTION, OPEN, PREPEND, STATIC, TYPE
from graphify.resolve import keys
from graphify.resolve import values as v
from graphify.resolve.part import Part
from graphify.resolve.project import Definition, File
from graphify.resolve.values import UNKNOWN, Value

_MOST_ANCESTORS: Final = 200
_CONTRACTS: Final = ("interface", "protocol")


class Piece(NamedTuple):
    """A scope that holds members of a type."""

    file: File
    at: int

    @property
    def scope(self) -> facts.Scope:
        return self.file.scopes[self.at]


class Ancestor(NamedTuple):
    type: Value  # an Instance or Opaque, in terms of the first type's variables
    static: bool  # lends its instance members to the type itself
    distance: int

    @property
    def identity(self) -> object:
        return (self.type.type if isinstance(self.type, v.Instance) else self.type), self.static


class Hierarchy(Part):
    def own(self, file: File, index: int) -> Value:
        """An instance of the type that a scope defines, extends or stands in."""
        return self.memo.get(("own", file, index), UNKNOWN, self._own, file, index)

    def _own(self, file: File, index: int) -> Value:
        self.memo.reads.add(file.key)
        scope = file.scopes[index]
        if scope.kind == ATTACHMENT:
            return self._attached_to(file, scope)
        if scope.kind not in (TYPE, FUNCTION):
            return UNKNOWN
        definition = self.project.definition(file, scope.definition)
        if scope.kind == TYPE:
            return v.Instance(self.canonical(definition), self.ev.generics.parameters(definition))
        receiver = self.receiver_of(definition)
        if receiver is not UNKNOWN or definition.data.flags & facts.EXTENSION:
            return receiver
        if file.policy.implicit_receiver:
            return self.own(file, scope.parent)
        return v.Instance(definition)  # a function that is used as a constructor

    def _attached_to(self, file: File, scope: facts.Scope) -> Value:
        target = self.ev.modules.resolved(self.ev.evaluate(file, scope.target))
        if isinstance(target, v.Union):
            target = target.options[0]
        if isinstance(target, v.Instance):  # a singleton or table, but not just any object
            return target if target.type.data.kind == "object" else UNKNOWN
        if isinstance(target, (v.Namespace, v.Module)):
            return target
        return self._with_variables(self.ev.generics.instance_of(target), file, scope)

    def _with_variables(self, own: Value, file: File, scope: facts.Scope) -> Value:
        """An attachment that names no type arguments is generic in the type's own variables."""
        if not isinstance(own, v.Instance) or own.arguments:
            return own
        generic = v.Instance(own.type, self.ev.generics.parameters(own.type))
        entries = self.project.entries(file, scope, facts.CONSTRAINTS)
        narrowed = [self.ev.typed(file, entry.value) for entry in entries]
        return v.substitute(generic, {x.name: x for x in narrowed if isinstance(x, v.Variable)})

    def receiver_of(self, function: Definition) -> Value:
        """The `this` that an extension, or a lambda's expected type, gives to its body."""
        if function.data.receiver:
            return self.ev.typed(function.file, function.data.receiver)
        if function.file.policy.lambda_receivers and function.data.context:
            signature = self.ev.results.expected_signature(function)
            if signature is not None and signature.receiver is not UNKNOWN:
                self.memo.inferred = True
                return signature.receiver
        return UNKNOWN

    def canonical(self, type: Definition) -> Definition:
        """The one definition that stands for a type that is defined in several places."""
        return self.ev.reopenings.of(type)[0] if type.data.flags & OPEN else type

    def companion(self, type: Definition) -> Definition | None:
        """A type's companion object, or the type that an object stands beside."""
        file, place = type.file, type.file.policy.companions
        if place == "inside":
            entries = self.project.entries(file, type.scope, facts.COMPANION)
        elif place == "beside":
            entries = self.project.entries(file, file.scopes[type.scope.parent], type.data.name)
        else:
            return None
        for entry in entries:
            defined = file.expressions[entry.value]
            if isinstance(defined, ex.Defined) and not entry.flags & facts.IS_FUNCTION:
                other = self.project.definition(file, defined.definition)
                if (other.data.kind == "object") != (type.data.kind == "object"):
                    return other
        return None

    def pieces(self, type: Definition) -> tuple[Piece, ...]:
        own = (Piece(type.file, type.data.scope),)
        return self.memo.get(("pieces", type), own, self._pieces, type)

    def _pieces(self, type: Definition) -> tuple[Piece, ...]:
        definitions = self.ev.reopenings.of(type)
        pieces = [Piece(each.file, each.data.scope) for each in definitions]
        files = [each.file for each in definitions]
        self.memo.reads.update(file.key for file in files)
        for piece in self._attachments(type.file, type.data.name, files):
            owners = v.options(self.variants(*piece))
            if any(isinstance(own, v.Instance) and own.type is type for own in owners):
                pieces.append(piece)
        return tuple(pieces)

    def variants(self, file: File, index: int) -> Value:
        """Like `own`, but an attachment extends every platform's definition of its type."""
        own, scope = self.own(file, index), file.scopes[index]
        if scope.kind == ATTACHMENT and type(own) is v.Instance:
            types = v.options(self.ev.evaluate(file, scope.target))
            if len(types) > 1 and all(isinstance(each, v.Meta) for each in types):
                return v.union(map(self.ev.generics.instance_of, types))
        return own

    def attached(self, value: v.Opaque | v.Namespace, origin: File) -> tuple[Piece, ...]:
        """What the repository adds to a foreign type, or writes outside its namespace."""
        bare = v.Opaque(value.name) if isinstance(value, v.Opaque) else value
        key = "attached", origin.language.family, bare
        return self.memo.get(key, (), self._attached, bare, origin)

    def _attached(self, value: v.Opaque | v.Namespace, origin: File) -> tuple[Piece, ...]:
        name = value.name if isinstance(value, v.Opaque) else "".join(value.path[-1:])
        owners = ((piece, self.own(*piece)) for piece in self._attachments(origin, name, []))
        return tuple(
            piece
            for piece, own in owners
            if own == value or (isinstance(own, v.Opaque) and v.Opaque(own.name) == value)
        )

    def _attachments(self, origin: File, name: str, files: list[File]) -> list[Piece]:
        name = keys.folded(origin.language, name)
        others = self.project.exporters(keys.attachment_key(origin.language.family, name))
        files = list(dict.fromkeys([*files, *map(self.project.file, others)]))
        return [Piece(file, index) for file in files for index in file.attachments.get(name, ())]

    def piece_bindings(self, piece: Piece, type: Definition) -> dict[str, Value]:
        """An attachment may call the type's parameters by names of its own."""
        if piece.scope.kind != ATTACHMENT:
            return {}
        own = self.own(*piece)
        written = own.arguments if isinstance(own, v.Instance) else ()
        return {
            name.name: parameter
            for name, parameter in zip(written, self.ev.generics.parameters(type), strict=False)
            if isinstance(name, v.Variable)
        }

    def bases(self, piece: Piece) -> list[tuple[facts.Base, Value]]:
        """The bases that one piece writes down, each as an instance."""
        found = []
        for base in piece.scope.bases:
            if base.flags & facts.REQUIRED:
                continue
            options = v.options(self.ev.typed(piece.file, base.type))
            for type in options if base.flags & facts.VARIADIC else options[:1]:
                found.append((base, v.concrete(type)))
        return found

    def lineage(self, type: Definition) -> tuple[Ancestor, ...]:
        """The type and its ancestors, in the order in which members are looked up."""
        own = (Ancestor(v.Instance(type), False, 0),)
        return self.memo.get(("lineage", type), own, self._lineage, type)

    def _lineage(self, type: Definition) -> tuple[Ancestor, ...]:
        policy = type.file.policy
        written = [
            (base, v.substitute(value, self.piece_bindings(piece, type)))
            for piece in self.pieces(type)
            for base, value in self.bases(piece)
            if not base.flags & facts.NOMINAL
        ]
        if policy.mixins_first:
            mixins = [each for each in written if each[0].relation == "mixes_in"]
            written = mixins[::-1] + [each for each in written if each not in mixins]
        own = Ancestor(v.Instance(type, self.ev.generics.parameters(type)), False, 0)
        before = [self._line(*each) for each in written if each[0].flags & PREPEND]
        after = [self._line(*each) for each in written if not each[0].flags & PREPEND]
        order = [*_merged(before), own, *_merged(after)]
        order = [each for each in order if each is own or each.identity != own.identity]
        if policy.shallowest_first:
            order.sort(key=lambda ancestor: ancestor.distance)
        elif type.data.kind not in _CONTRACTS:
            order.sort(key=is_contract)
        return tuple(order[:_MOST_ANCESTORS])

    def _line(self, base: facts.Base, value: Value) -> list[Ancestor]:
        static = bool(base.flags & STATIC)
        if not isinstance(value, v.Instance):
            return [Ancestor(value, static, 1)]
        bindings = self.ev.generics.bindings(value)
        return [
            Ancestor(
                v.bounded(v.substitute(each.type, bindings)),
                static or each.static,
                each.distance + 1,
            )
            for each in self.lineage(value.type)
        ]

    def view(self, value: v.Instance, wanted: Definition | str) -> tuple[Value, int] | None:
        """An instance as one of its ancestors (a foreign one by name), and how far up that is."""
        if value.type is wanted:
            return value, 0
        for ancestor in self.lineage(value.type):
            type = ancestor.type
            if (isinstance(type, v.Instance) and _is_same(type.type, wanted)) or (
                isinstance(type, v.Opaque) and type.name == wanted
            ):
                return v.substitute(type, self.ev.generics.bindings(value)), ancestor.distance
        return None

    def is_subtype(self, value: Value, type: Value) -> bool:
        value, type = v.concrete(value), v.concrete(type)
        if isinstance(value, v.Instance) and isinstance(type, (v.Instance, v.Opaque)):
            wanted = type.type if isinstance(type, v.Instance) else type.name
            return self.view(value, wanted) is not None
        return (
            isinstance(value, v.Opaque) and isinstance(type, v.Opaque) and value.name == type.name
        )

    def narrow(self, value: Value, tested: Value, *, passed: bool) -> Value:
        listed = tested.items if isinstance(tested, v.Items) else (tested,)
        types = [o for each in listed for o in v.options(self.ev.generics.instance_of(each))]
        options = v.options(value)
        fitting = [each for each in options if any(self.is_subtype(each, t) for t in types)]
        if not passed:
            return v.union(each for each in options if each not in fitting)
        narrowed = v.union(fitting or [self._as_subtype(value, each) for each in types])
        is_known = isinstance(narrowed, (v.Instance, v.Union, v.Variable))
        return narrowed if is_known or isinstance(value, v.Union) or value is UNKNOWN else value

    def also(self, narrowed: Value, original: Value) -> Value:
        """What turns out to have an unrelated interface still has its own type too."""
        kind = narrowed.type.data.kind if isinstance(narrowed, v.Instance) else ""
        if kind != "trait" and kind not in _CONTRACTS:
            return narrowed
        known = v.concrete(original)
        is_standard = isinstance(known, v.Instance) and not known.type.file.path
        if is_standard or isinstance(known, v.Union) or self.is_subtype(narrowed, known):
            return narrowed
        return v.union([narrowed, known])

    def joined(self, value: Value) -> Value:
        """The nearest ancestor in the project that alternatives have in common, if there is one."""
        first, *others = v.options(value)
        first = v.concrete(first)
        if not others or not isinstance(first, v.Instance):
            return value
        for type, *_ in self.lineage(first.type):
            is_ours = isinstance(type, v.Instance) and type.type.file.path
            if is_ours and all(self.is_subtype(each, type) for each in others):
                return v.substitute(type, self.ev.generics.bindings(first))
        return value

    def _as_subtype(self, value: Value, type: Value) -> Value:
        """An `Option[A]` that is a `Some` is a `Some[A]`."""
        value = v.concrete(value)
        if not (isinstance(value, v.Instance) and isinstance(type, v.Instance)) or type.arguments:
            return type
        own = v.Instance(type.type, self.ev.generics.parameters(type.type))
        seen = self.view(own, value.type) if value.arguments and own.arguments else None
        if seen is None:
            return type
        found: dict[str, Value] = {}
        self.ev.generics.unify(seen[0], value, found)
        return v.substitute(own, {each.name: UNKNOWN for each in v.variables(own)} | found)

    def refine(self, declared: Value, assigned: Value) -> Value:
        """A declared type, made more exact by what was assigned."""
        refined = []
        for option in v.options(assigned):
            above = [each for each in v.options(declared) if self.is_subtype(option, each)]
            if not above:
                return declared if declared is not UNKNOWN else assigned
            actual, wanted = v.concrete(option), v.concrete(above[0])
            is_more_exact = isinstance(actual, v.Instance) and bool(actual.type.file.path)
            is_same = (
                isinstance(wanted, v.Instance)
                and isinstance(actual, v.Instance)
                and wanted.type is actual.type
            )
            refined.append(option if is_more_exact and not is_same else above[0])
        return v.union(refined)


def is_foreign(type: Value) -> bool:
    return not type.type.file.path if isinstance(type, v.Instance) else isinstance(type, v.Opaque)


def is_contract(ancestor: Ancestor) -> bool:
    return isinstance(ancestor.type, v.Instance) and ancestor.type.type.data.kind in _CONTRACTS


def _is_same(type: Definition, other: Definition | str) -> bool:
    """The preludes of one family may each declare a standard type, as `int` or as `Int`."""
    if type is other or isinstance(other, str) or type.file is other.file:
        return type is other
    return (
        not type.file.path
        and not other.file.path
        and type.data.name.lower() == other.data.name.lower()
    )


def _merged(lines: list[list[Ancestor]]) -> list[Ancestor]:
    """C3: every type comes before its bases, and bases keep their order where they can."""
    if len(lines) <= 1:
        return lines[0] if lines else []
    order: list[Ancestor] = []
    pending = [[(each.identity, each) for each in line] for line in lines]
    while (pending := [line for line in pending if line]) and len(order) < _MOST_ANCESTORS:
        later = {identity for line in pending for identity, _ in line[1:]}
        chosen, ancestor = next(
            (line[0] for line in pending if line[0][0] not in later), pending[0][0]
        )
        order.append(ancestor)
        pending = [[each for each in line if each[0] != chosen] for line in pending]
    return order
