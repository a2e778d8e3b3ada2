"""Say what a site calls or uses, given the values that reach it."""

from typing import Final

from graphify.model import flow
from graphify.resolve.flow.solve.rules import Effects
from graphify.resolve.flow.solve.types import Member
from graphify.resolve.flow.solve.values import MANY, Value

MOST_STATED: Final = 4  # unrelated targets of one site; more are only possible
MOST_TARGETS: Final = 32
_MOST_GUESSED: Final = 2


class Targets:
    def __init__(self, effects: Effects) -> None:
        self._effects, self._types = effects, effects.types
        self._guesses: dict[str, list[str]] = {}

    def answer(
        self, index: int, site: flow.Site, node: int, known: list[str]
    ) -> flow.Answer | None:
        kind, _, name, labels, _, receiver = site
        numbers = self._effects.network.nodes[node].values
        if numbers is None or (len(numbers) == 1 and MANY in numbers):
            return self._guess(index, name, labels, known) if receiver == flow.TELLING else None
        values = [self._effects.values.all[each] for each in numbers if each != MANY]
        members: list[Member] = []
        others: set[str] = set()
        for value in values:
            self._add(value, kind, name, members, others)
        if not members and not others:
            return None
        members = self._widened(members)
        covered = self._covered(known)
        ids = sorted({each.id for each in members} | others)
        targets = [(id, "calls") for id in sorted(others - covered)]
        for member in members:
            if member.id not in covered:
                targets += [(member.id, each) for each in _relations(member, kind)]
        is_matching = any(each.kind == flow.MATCHING for each in values)
        if not targets or (len(ids) > MOST_TARGETS and not is_matching):
            return None
        is_hosted = receiver == flow.SELF and not others and all(x.name == name for x in members)
        # Of several, one that has no room for the arguments is the less likely.
        if (len(ids) > 1 or known) and not is_hosted:
            given = {each.name: each.number for each in values}
            targets = [
                (id, said if self._takes(id, labels, given.get(id, 0)) else flow.MAY_CALL)
                for id, said in targets
            ]
        certainty = flow.POSSIBLE
        # Most operators act on numbers and strings, whatever else may reach them.
        is_plain = receiver == flow.PLAIN or (kind == flow.IMPLICIT and not others)
        if not is_plain and (is_hosted or len(ids) <= MOST_STATED):
            is_only = self._has_no_namesake(name, ids)
            if MANY not in numbers:
                certainty = flow.COMPLETE if is_only else flow.STATED
            elif is_only and not others and receiver == flow.TELLING:
                certainty = flow.STATED  # whatever else arrives has no such method of the project
        return flow.Answer(index, tuple(sorted(set(targets))), certainty)

    def _takes(self, id: str, labels: tuple[str, ...], given: int) -> bool:
        function = self._effects.project.functions.get(id)
        if function is None or function.everything != flow.NOTHING:
            return True
        if function.keywords < 0 and [x for x in labels if x and x not in function.labels]:
            return False
        return function.rest >= 0 or given + labels.count("") <= len(function.labels)

    def _covered(self, known: list[str]) -> set[str]:
        """The evaluator's own targets, with their overrides and what they override."""
        types, found = self._types, set(known)
        for id in known:
            found.update([each.id for each in types.overrides(id)])
            if id in types.methods:
                found.update([each.id for each in types.methods[id].overridden()])
        return found

    def leads_to(self, number: int, kind: int, name: str, target: str) -> bool:
        """Is a target of a site due to this one of its values?"""
        members: list[Member] = []
        others: set[str] = set()
        if number != MANY:
            self._add(self._effects.values.all[number], kind, name, members, others)
        return target in others or any(x.id == target for m in members for x in m.overridden())

    def _add(
        self, value: Value, kind: int, name: str, members: list[Member], others: set[str]
    ) -> None:
        if kind == flow.READ or kind == flow.WRITE:
            members += self._accessed(value, name, kind)
        else:
            self._add_called(value, kind == flow.CONSTRUCT, members, others)

    def _guess(
        self, index: int, name: str, labels: tuple[str, ...], known: list[str]
    ) -> flow.Answer | None:
        if name not in self._guesses:
            named = self._types.by_name.get(name, [])
            methods = [x for x in named if x.flags & flow.METHOD and not x.is_test]
            held: set[str] = set()
            for field in [x for x in named if x.flags & flow.FIELD and not x.is_test]:
                for number in self._effects.network.nodes[field.node].values or ():
                    if number != MANY:
                        self._add_called(self._effects.values.all[number], False, methods, held)
            self._guesses[name] = sorted({each.id for each in self._widened(methods)} | held)
        ids = [each for each in self._guesses[name] if self._takes(each, labels, 0)]
        targets = tuple([(id, "calls") for id in ids if id not in known])
        return flow.Answer(index, targets, flow.GUESSED) if 0 < len(ids) <= _MOST_GUESSED else None

    def _accessed(self, value: Value, name: str, kind: int) -> list[Member]:
        members = self._effects.members(value, name)
        unwanted = flow.SETTER if kind == flow.READ else flow.GETTER | flow.METHOD
        return [each for each in members if each.flags & flow.SYMBOL and not each.flags & unwanted]

    def _add_called(
        self, value: Value, constructs: bool, members: list[Member], others: set[str]
    ) -> None:
        types, kind = self._types, value.kind
        if kind == flow.FUNCTION or kind == flow.VIRTUAL:
            method = types.methods.get(value.name)
            if method is not None and method.flags & flow.SYMBOL:
                members.append(method)
            elif method is None and _is_symbol(value.name):
                others.add(value.name)
        elif kind == flow.MATCHING:
            members += [each for each in self._effects.matching(value) if each.flags & flow.SYMBOL]
        elif kind == flow.CLASS or kind == flow.SUBCLASS:
            constructor, type = types.constructor(value.name), types.by_id.get(value.name)
            if not constructs or type is None:
                return
            if constructor is not None and constructor.flags & flow.SYMBOL:
                others.add(constructor.id)
            elif type.flags & flow.SYMBOL:
                others.add(type.id)
        else:
            found = self._effects.members(value, self._effects.call_operator)
            members += [each for each in found if each.flags & flow.SYMBOL]

    def _widened(self, members: list[Member]) -> list[Member]:
        """Overrides of one member give way to it, as in a call through a declared type."""
        if len(members) < 2:
            return members
        families: dict[str, list[Member]] = {}
        for member in sorted(set(members), key=_id_of):
            roots = member.overridden()
            families.setdefault(roots[-1].id, []).append(member)
        return [_common(each) for each in families.values()]

    def _has_no_namesake(self, name: str, ids: list[str]) -> bool:
        for member in self._types.by_name.get(name, ()):
            if not member.is_test and not [x for x in member.overridden() if x.id in ids]:
                return False
        return True


def _id_of(member: Member) -> tuple[str, str, int]:
    return member.id, member.owner.id, member.flags


def _is_symbol(id: str) -> bool:
    """See `DefinitionEmitter._ids`."""
    return not id.rstrip("#0123456789").endswith("<>")


def _common(family: list[Member]) -> Member:
    """The nearest member that all of these are or override."""
    lines = [{each.id for each in member.overridden()} for member in family[1:]]
    return next(x for x in family[0].overridden() if all(x.id in line for line in lines))


def _relations(member: Member, kind: int) -> list[str]:
    if (kind != flow.READ and kind != flow.WRITE) or member.flags & flow.DESCRIBED:
        return ["calls"]
    if member.flags & flow.METHOD:
        return ["references"]
    access = "reads" if kind == flow.READ else "writes"
    if member.flags & flow.FIELD:
        return [access]
    return [access, flow.MAY_CALL if member.flags & flow.CACHED else "calls"]
