"""What a mixin or a base class leaves to the types that take it in."""

from typing import Final

from graphify.discover.roles import role_of
from graphify.model import expressions as ex
from graphify.model.facts import ATTACHMENT, TYPE
from graphify.resolve import keys
from graphify.resolve import values as v
from graphify.resolve.part import Part
from graphify.resolve.project import Definition, File
from graphify.resolve.values import SELF, UNKNOWN, Value

_MOST_FILES: Final = 64
_MOST_GENERATIONS: Final = 3

Heir = tuple[Definition, bool]  # and whether the type itself takes the members, not its instances


def may_reach(origin: str, path: str) -> bool:
    """What only tests define is no target for a call in the code that they test."""
    return role_of(path, b"") != "test" or role_of(origin, b"") == "test"


class Heirs(Part):
    def on_self(self, name: ex.Name, origin: File) -> Value:
        """A bare call of a method that the type around it lacks."""
        own = self._around(name, origin)
        if not isinstance(own, v.Instance) or not self.ev.guesses.candidates(name.name, origin):
            return UNKNOWN
        agreed = self.left_to(own, name, static=name.static)
        if agreed is UNKNOWN and self.memo.guessing:
            return self.ev.guesses.on_self(own, name, origin)
        return agreed

    def reachable(self, found: v.Functions, name: ex.Name, origin: File) -> Value | None:
        """Ruby: a top-level `def render` is Object's, so a library's base class comes before it."""
        if any(each.definition.file is origin for each in found.functions):
            return found
        own = self._around(name, origin)
        if isinstance(own, v.Instance) and own.type.data.name:
            receiver = v.Meta(own) if name.static else own
            member = self.ev.members.find(receiver, name.name, name.want, origin)
            if isinstance(member, v.Functions):
                return found
            if member is v.EXTERNAL and not self.memo.guessing:
                return None
        kept = [f for f in found.functions if may_reach(origin.path, f.definition.file.path)]
        return v.Functions(tuple(kept)) if kept else None

    def _around(self, name: ex.Name, origin: File) -> Value:
        index = name.scope
        while index > 0 and origin.scopes[index].kind != TYPE:
            index = origin.scopes[index].parent
        return self.ev.hierarchy.own(origin, index)

    def left_to(
        self, own: Value, named: ex.Name | ex.Member, *, static: bool, above: bool = False
    ) -> Value:
        """The method that a type's heirs agree on, or what they keep in a field."""
        if not isinstance(own, v.Instance) or named.want == ex.AS_TYPE:
            return UNKNOWN
        if own.type.data.kind != "module" and (above or named.want != ex.AS_CALLEE):
            return UNKNOWN
        found = self._members(own.type, named.name, named.want, static=static, above=above)
        ours = [each for each in found if each is not v.EXTERNAL]
        self.memo.inferred = self.memo.inferred or bool(ours)
        if named.want != ex.AS_CALLEE:
            return UNKNOWN if UNKNOWN in ours else v.union(ours)
        if len(ours) < len(found) and not self.memo.guessing:
            return UNKNOWN  # one record overrides `save`, but the others have their library's
        methods = [each.functions[0].definition for each in ours if isinstance(each, v.Functions)]
        owners = [self.ev.hierarchy.own(each.file, each.scope.parent) for each in methods]
        pairs = zip(methods, owners, strict=True)
        return self.ev.guesses.only([(m, o) for m, o in pairs if isinstance(o, v.Instance)])

    def _members(
        self, type: Definition, name: str, want: int, *, static: bool, above: bool
    ) -> list[Value]:
        """What each heir has of a name; for `super`, what it has beyond the type."""
        found: list[Value] = []
        generation = [(type, static)]
        for _ in range(_MOST_GENERATIONS):
            heirs = [(h, ours or theirs) for t, ours in generation for h, theirs in self._of(t)]
            generation = []
            for heir, on_type in list(dict.fromkeys(heirs))[:_MOST_FILES]:
                member = self._member(heir, type if above else None, name, want, on_type)
                if member is None or (member is v.EXTERNAL and self._of(heir)):
                    generation.append((heir, on_type))
                else:
                    found.append(member)
        return found

    def _member(
        self, heir: Definition, past: Definition | None, name: str, want: int, static: bool
    ) -> Value | None:
        members, own = self.ev.members, v.Instance(heir)
        if past is None:
            return members.find(v.Meta(own) if static else own, name, want, heir.file)
        is_beyond = False
        for each in self.ev.hierarchy.lineage(heir):
            if is_beyond and (static or not each.static):
                on_type = static and not each.static
                found = members.declared_by(each.type, name, want, on_type, heir.file)[0]
                if found is not None:
                    return v.substitute(found, {SELF: own})
            is_beyond = is_beyond or (isinstance(each.type, v.Instance) and each.type.type is past)
        return None

    def has_any(self, type: Definition) -> bool:
        return self.memo.get(("has heirs", type), False, self._has_any, type)

    def _has_any(self, type: Definition) -> bool:
        return bool(self._among(self._naming(type)[:_MOST_FILES], type))

    def _of(self, type: Definition) -> list[Heir]:
        none: list[Heir] = []
        return self.memo.get(("heirs", type), none, self._few, type)

    def _few(self, type: Definition) -> list[Heir]:
        paths = self._naming(type)
        return self._among(paths, type) if len(paths) <= _MOST_FILES else []

    def _naming(self, type: Definition) -> list[str]:
        """The files that write down a base of this type's name."""
        key = keys.heir_key(type.file.language.family, type.data.name)
        paths = self.project.exporters(key) if type.data.name else ()
        return [each for each in paths if may_reach(type.file.path, each)]

    def _among(self, paths: list[str], type: Definition) -> list[Heir]:
        hierarchy = self.ev.hierarchy
        self.memo.reads.add(keys.ALL_NAMES)
        heirs: list[Heir] = []
        for file in map(self.project.file, paths):
            for index, scope in enumerate(file.scopes):
                is_named = scope.kind == TYPE and file.facts.definitions[scope.definition].name
                own = (
                    hierarchy.own(file, index) if is_named or scope.kind == ATTACHMENT else UNKNOWN
                )
                if isinstance(own, v.Instance) and scope.bases:
                    heirs += [
                        (own.type, each.static)
                        for each in hierarchy.lineage(own.type)
                        if each.distance == 1
                        and isinstance(each.type, v.Instance)
                        and each.type.type is type
                    ]
        return heirs
