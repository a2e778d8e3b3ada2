"""The project's types, as far as flow needs them: which member a name means on a value."""

from typing import Final

from graphify.model import flow
from graphify.model.facts import CONSTRUCTOR

_KIND: Final = flow.METHOD | flow.STATIC | flow.SYMBOL
_NO_MEMBERS: Final[list["Member"]] = []


class Member:
    def __init__(
        self, owner: "Type", name: str, flags: int, id: str, node: int, is_test: bool
    ) -> None:
        self.is_test = is_test  # a test may add one to any type
        self.owner = owner
        self.name = name
        self.flags = flags
        self.id = id
        self.node = node  # a field's
        self.line: list[Member] = []  # see `overridden`

    def overridden(self) -> list["Member"]:
        """Itself, and then the members that it overrides."""
        if self.flags & flow.DESCRIBED:  # the graph has no `overrides` edge for it
            return [self]
        if not self.line:
            order, self.line = self.owner.order, [self]
            for type in order[order.index(self.owner) + 1 :] if self.owner in order else []:
                alike = [
                    x for x in type.members.get(self.name, ()) if not (x.flags ^ self.flags) & _KIND
                ]
                self.line += alike[:1]
        return self.line


class Type:
    def __init__(self, id: str, is_test: bool) -> None:
        self.id = id
        self.is_test = is_test
        self.flags = 0
        self.order: list[Type] = [self]  # its MRO
        self.extended: list[Type] = []  # Ruby: `extend Finders` lends its methods to the class
        self.members: dict[str, list[Member]] = {}
        self.subtypes: list[Type] = []  # however distant. A test's are not those of other code.


class Types:
    def __init__(self) -> None:
        self.by_id: dict[str, Type] = {}
        self.methods: dict[str, Member] = {}  # by id
        self.by_name: dict[str, list[Member]] = {}  # the members that are symbols
        self._found: dict[tuple[int, str, str], list[Member]] = {}
        self._overrides: dict[str, list[Member]] = {}

    def add_member(self, member: Member) -> None:
        member.owner.members.setdefault(member.name, []).append(member)
        if member.flags & flow.SYMBOL:
            self.by_name.setdefault(member.name, []).append(member)
        if not member.flags & flow.FIELD:
            self.methods.setdefault(member.id, member)

    def finish(self) -> None:
        for type in self.by_id.values():
            for ancestor in type.order + type.extended:
                if ancestor is not type and (ancestor.is_test or not type.is_test):
                    ancestor.subtypes.append(type)

    def members(self, kind: int, id: str, name: str) -> list[Member]:
        """What `value.name` may mean, for a value of some kind."""
        key = kind, id, name
        found = self._found.get(key)
        if found is None:
            type = self.by_id.get(id)
            found = self._found[key] = _NO_MEMBERS if type is None else _find(kind, type, name)
        return found

    def constructor(self, id: str) -> Member | None:
        found = self.members(flow.INSTANCE, id, CONSTRUCTOR)
        return found[0] if found else None

    def constructors_below(self, id: str) -> list[Member]:
        type = self.by_id.get(id)
        subtypes = [] if type is None else type.subtypes
        return [x for each in subtypes for x in each.members.get(CONSTRUCTOR, _NO_MEMBERS)]

    def root(self, id: str) -> str:
        """The type's ancestor that has the most subtypes."""
        type = self.by_id.get(id)
        return id if type is None else max([(len(x.subtypes), x.id) for x in type.order])[1]

    def overrides(self, id: str) -> list[Member]:
        found = self._overrides.get(id)
        if found is None:
            method = self.methods.get(id)
            found = self._overrides[id] = [] if method is None else _below(method)
        return found

    def is_subtype(self, id: str, ancestor: str) -> bool:
        type = self.by_id.get(id)
        return id == ancestor or (type is not None and self.by_id.get(ancestor) in type.order)


def _find(kind: int, type: Type, name: str) -> list[Member]:
    if kind == flow.SUPER:
        return _after(type, name)
    if len(name) > 2 and name.endswith("*"):
        types = type.order + (type.subtypes if kind == flow.SUBTYPE else [])
        names = {x for each in types for x in each.members if x.startswith(name[:-1])}
        return [member for each in sorted(names) for member in _find(kind, type, each)]
    is_static = kind != flow.INSTANCE and kind != flow.SUBTYPE
    found = _inherited(type, name, is_static)
    if kind != flow.SUBTYPE and kind != flow.SUBCLASS:
        return found
    if found and found[0].flags & (flow.METHOD | flow.SEALED):  # a call of it covers its overrides
        return found
    is_missing, found = not found, list(found)
    for subtype in type.subtypes:
        # In a mixin, `self.save()` is the `save` of each class that uses it, or of their bases.
        if is_missing or name in subtype.members:
            theirs = _inherited(subtype, name, is_static or type in subtype.extended)
            found += [each for each in theirs if each not in found]
    return found


def _inherited(type: Type, name: str, is_static: bool) -> list[Member]:
    found: list[Member] = []
    is_hidden = False
    for ancestor in type.order + type.extended if is_static else type.order:
        members = ancestor.members.get(name)
        if members is None:
            continue
        if not found and len(members) == 1 and not ancestor.flags & flow.SEPARATE:  # as most are
            found, is_hidden = [members[0]], not members[0].flags & flow.ASSIGNED
            continue
        is_separate, side = ancestor.flags & flow.SEPARATE, is_static and ancestor in type.order
        own = [m for m in members if not is_separate or bool(m.flags & flow.STATIC) == side]
        found += [each for each in own if not is_hidden or each.flags & flow.ASSIGNED]
        is_hidden = is_hidden or any(not each.flags & flow.ASSIGNED for each in own)
    return found


def _after(type: Type, name: str) -> list[Member]:
    found: list[Member] = []
    for subtype in [type, *type.subtypes]:
        order = subtype.order
        for ancestor in order[order.index(type) + 1 :] if type in order else []:
            if name in ancestor.members:
                found += [each for each in ancestor.members[name] if each not in found]
                break
    return found


def _below(method: Member) -> list[Member]:
    return [
        each
        for subtype in method.owner.subtypes
        for each in subtype.members.get(method.name, _NO_MEMBERS)
        if not each.flags & flow.FIELD
    ]
