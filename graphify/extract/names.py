"""What a name means at a position, as far as this file can tell.

A local variable becomes the expression that reaches it. Any other name stays a `Name`, tied to the
scope where the resolver must start to look.
"""

from collections.abc import Callable
from itertools import takewhile

from tree_sitter import Node

from graphify.extract.arena import Arena
from graphify.extract.drafts import Outline
from graphify.extract.scopes import BLOCK, OWN, Local, OpenScope, reaching
from graphify.model import expressions as ex
from graphify.model import facts
from graphify.model.expressions import AS_ANY, AS_CALLEE, AS_TYPE, UNKNOWN
from graphify.model.facts import ATTACHMENT, FUNCTION, IS_VARIABLE, TYPE
from graphify.model.language import Policy


class Names:
    def __init__(
        self, outline: Outline, arena: Arena, policy: Policy, build_type: Callable[[Node], int]
    ) -> None:
        self._scope_at = outline.scope_at
        self._arena = arena
        self._policy = policy
        self._build_type = build_type
        self._knows_statics = policy.implicit_receiver and policy.separate_statics
        self._starts: dict[OpenScope, int] = {}
        own_types = {draft.name for draft in outline.definitions if draft.is_type}
        self.type_operators = {k: v for k, v in policy.type_operators.items() if k not in own_types}
        self.narrowed: set[str] = set()  # the last names of everything that a test narrows
        self.outside: OpenScope | None = None  # the type whose header is being read
        self.importing: str | None = None

    def lookup(self, name: str, position: int, want: int) -> int:
        value = self.local(name, position, want) if name != self.importing else None
        if value is None:
            start = self.start(position)
            static = self._knows_statics and (self.own(position) or (0, False))[1]
            value = self._arena.add(ex.Name(name, start, want, self.importing, static))
            if name in self.narrowed:
                return self.narrow(value, name, position, -1)
            if OWN in self.narrowed and want != AS_TYPE and self._policy.narrows_receiver:
                if (member := self._of_narrowed_self(name, position, want)) is not None:
                    if want == AS_CALLEE:
                        return self._arena.add(ex.Hidden(value, member))
                    return self._arena.either([member, value])
            if want == AS_CALLEE and self._policy.calls_variables:
                variable = self.local(name, position, ex.AS_VALUE)
                return value if variable is None else self._arena.add(ex.Hidden(value, variable))
        return value

    def _of_narrowed_self(self, name: str, position: int, want: int) -> int | None:
        own = self.own(position)
        if own is None or self.local(name, position, ex.AS_VALUE) is not None:
            return None
        plain = self._arena.add(ex.Own(*own))
        narrowed = self.narrow(plain, OWN, position, -1)
        member = ex.Member(narrowed, name, want, self.start(position))
        return None if narrowed == plain else self._arena.add(member)

    def local(self, name: str, position: int, want: int) -> int | None:
        policy = self._policy
        scope: OpenScope | None = self._scope_at(position)
        in_closure = is_closed = False
        while scope is not None:
            kind = scope.kind
            if name in scope.locals:
                bindings = scope.locals[name]
                if want != ex.AS_VALUE or (kind != FUNCTION and kind != BLOCK):
                    bindings = self._fitting(scope, bindings, want, in_closure)
                if is_closed:
                    bindings = [each for each in bindings if not each.flags & IS_VARIABLE]
                is_shared = kind != FUNCTION and kind != BLOCK and not _are_local(bindings)
                if found := reaching(bindings, position, from_closure=in_closure and not is_shared):
                    return self._join(found, name, position, want)
                is_unbound = policy.assignment_declares and not policy.assignment_reaches_out
                if bindings and is_unbound and kind == FUNCTION and position >= scope.body_start:
                    return UNKNOWN
            if kind == FUNCTION:
                in_closure = in_closure or position >= scope.body_start
            elif kind == TYPE and policy.implicit_receiver and name in scope.members:
                is_in_sight = scope is not self.outside and not _is_literal(scope)
                if is_in_sight and self._hides(scope.members[name], want):
                    return None
            if scope.draft is not None and "closed" in scope.draft.match.properties:
                is_closed = True
            scope = scope.parent
        return None

    def _hides(self, members: list[Local], want: int) -> bool:
        """Do members hide the variables of a function around their type?"""
        if want == AS_CALLEE or self._policy.functions_are_values:
            return True
        return not all(each.flags & facts.IS_FUNCTION for each in members)

    def _fitting(
        self, scope: OpenScope, bindings: list[Local], want: int, in_closure: bool
    ) -> list[Local]:
        if scope.kind not in (FUNCTION, BLOCK) and in_closure and not _are_local(bindings):
            # By the time that a function runs, a shared scope's final names count, not its flow.
            return list(takewhile(lambda each: each.start < 0, bindings))
        if bindings[0].flags & facts.PROTOTYPE and scope.kind != FUNCTION and scope.kind != BLOCK:
            return []  # overloads are for the resolver to gather
        policy = self._policy
        if (want == AS_TYPE and not policy.types_are_values) or (
            want == AS_CALLEE and policy.separate_callees
        ):
            return [each for each in bindings if not each.flags & IS_VARIABLE]
        return bindings

    def _join(self, found: list[Local], name: str, position: int, want: int) -> int:
        arena = self._arena
        if len(found) == 1:
            value = found[0].value()
        else:
            value = arena.either(binding.value() for binding in found)
        if found[0].flags & facts.IS_IMPORT:
            path = arena.expressions[value]
            if isinstance(path, ex.Member) and path.want == AS_ANY:
                value = arena.add(ex.Member(path.object, path.name, want))
        if name in self.narrowed:
            since = max((each.start for each in found if each.start <= position), default=-1)
            return self.narrow(value, name, position, since)
        return value

    def narrow(self, value: int, written: str, position: int, since: int) -> int:
        """Apply the type tests that guard a position and came after the value was bound."""
        for scope in reversed(list(self._scope_at(position).outwards())):
            for test in scope.narrowings.get(written, ()):
                if since <= test.start <= position < test.end:
                    tested = self._build_type(test.type)
                    value = self._arena.add(ex.Narrowed(value, tested, test.passed))
        return value

    def start(self, position: int) -> int:
        """The innermost scope at a position in which the resolver might find a name."""
        scope = self._scope_at(position)
        outside = self.outside
        if outside and outside.parent and any(each is outside for each in scope.outwards()):
            scope = outside.parent
        if scope not in self._starts:
            self._starts[scope] = next(s for s in scope.outwards() if self._has_names(s)).index
        return self._starts[scope]

    def _has_names(self, scope: OpenScope) -> bool:
        if scope.kind == BLOCK:
            return False
        if scope.kind in (TYPE, ATTACHMENT):
            return (self._policy.implicit_receiver and not _is_literal(scope)) or bool(
                scope.openings
            )
        if scope.kind == FUNCTION and scope.draft is not None:
            return bool(scope.openings) or self._has_receiver(scope)
        return True

    def _has_receiver(self, scope: OpenScope) -> bool:
        """Is this a function that brings a `this` of its own?"""
        draft = scope.draft
        if draft is None or not self._policy.implicit_receiver:
            return False
        is_lambda = draft.kind == "lambda" and self._policy.lambda_receivers
        return is_lambda or bool(draft.flags & facts.EXTENSION and not draft.has_receiver)

    def own(self, position: int) -> tuple[int, bool] | None:
        """The scope that supplies `self` at a position, and whether that is the type itself."""
        static = self._policy.static_body
        for scope in self._scope_at(position).outwards():
            draft, around = scope.draft, scope.parent
            if scope.kind == FUNCTION and draft is not None and around is not None:
                properties = draft.match.properties
                rebinds = "rebinds_self" in properties and "keeps_self" not in properties
                is_member = around.kind in (TYPE, ATTACHMENT)
                if self._has_receiver(scope) or (rebinds and not is_member):
                    return scope.index, False
                if is_member and (rebinds or draft.match.form != "lambda"):
                    return around.index, bool(draft.flags & facts.STATIC)
                static = static or bool(draft.flags & facts.STATIC)
                static = static and "instance" not in draft.match.properties
            elif scope.kind in (TYPE, ATTACHMENT):
                is_implied = draft is None
                if draft is not None and "instance" in draft.match.properties:
                    return scope.index, False
                if not is_implied and not (draft and draft.is_literal):
                    return scope.index, static
        return None

    def labelled(self, position: int, label: str) -> tuple[int, bool] | None:
        """Like `own`, for the type, extension or lambda of this name around a position."""
        scopes = self._scope_at(position).outwards()
        named = (s for s in scopes if s.draft and label in (s.draft.name, s.draft.label))
        return next(((s.index, False) for s in named), None)

    def own_type(self, position: int) -> int:
        scope = self._scope_at(position).nearest(TYPE, ATTACHMENT)
        while scope and scope.parent and scope.draft and scope.draft.is_literal:
            scope = scope.parent.nearest(TYPE, ATTACHMENT)
        if scope is None:
            return self._arena.add(ex.Namespace(0)) if self._policy.files_are_types else UNKNOWN
        return self._arena.add(ex.Own(scope.index, True))

    def path(self, names: list[str], position: int, want: int, root: int | None = None) -> int:
        """A dotted name. An empty first part stands for the outermost namespace."""
        value = root
        for count, name in enumerate(names, 1):
            wanted = want if count == len(names) else AS_TYPE
            if self._policy.ignores_case:
                name = name.lower()
            if value is not None:
                value = self._arena.add(ex.Member(value, name, wanted))
            elif name:
                value = self.lookup(name, position, wanted)
            else:
                value = self._arena.add(ex.Root())
        return UNKNOWN if value is None else value


def _are_local(bindings: list[Local]) -> bool:
    return bool(bindings and bindings[-1].flags & facts.LOCAL)


def _is_literal(scope: OpenScope) -> bool:
    """The fields of an object literal are out of sight of the code that fills them."""
    return scope.draft is not None and scope.draft.is_literal
