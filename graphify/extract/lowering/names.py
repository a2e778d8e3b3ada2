"""Resolve a name at a position, as far as this file alone can.

A local variable becomes the expression that reaches it. Any other name stays a `Name`, tied to the
scope where the resolver must start to look.
"""

from collections.abc import Callable
from itertools import takewhile

from tree_sitter import Node

from graphify.extract.lowering.arena import Arena
from graphify.extract.scope_tree import ScopeTree
from graphify.extract.scopes import BLOCK, Binding, LexicalScope, reaching
from graphify.model import expressions as ex
from graphify.model import facts
from graphify.model.expressions import AS_ANY, AS_CALLEE, AS_TYPE, UNKNOWN
from graphify.model.facts import ATTACHMENT, FUNCTION, IS_VARIABLE, TYPE


class Names:
    def __init__(self, scopes: ScopeTree, arena: Arena, lower_type: Callable[[Node], int]) -> None:
        self.arena = arena
        self._scope_at, self._source = scopes.scope_at, scopes.source
        self._policy = policy = scopes.policy
        self._dialect = scopes.dialect
        self._lower_type = lower_type
        self._tracks_static_context = (
            policy.names.implicit_receiver and policy.members.separate_statics
        )
        self._lookup_scopes: dict[LexicalScope, int] = {}
        # A file that defines its own `Optional` does not mean the operator.
        own_types = {draft.name for draft in scopes.definitions if draft.is_type}
        self.type_operators = {
            k: v for k, v in policy.types.type_operators.items() if k not in own_types
        }
        self.narrowed: set[str] = set()  # the last name of each subject of a type test
        # What is being lowered: the header of a type, which does not see the type's members, or
        # the path of an import, which does not see the name that it binds.
        self.header_of: LexicalScope | None = None
        self.importing: str | None = None

    def lookup(self, name: str, position: int, want: int) -> int:
        return self.meaning(self.bindings(name, position, want), name, position, want)

    def meaning(self, found: list[Binding] | None, name: str, position: int, want: int) -> int:
        """The expression for a name, given its `bindings`."""
        if found is not None:
            return self._joined(found, name, position, want)
        scope = self.lookup_scope(position)
        static = self._tracks_static_context and (self.self_scope(position) or (0, False))[1]
        value = self.arena.add(ex.Name(name, scope, want, self.importing, static))
        if name in self.narrowed:
            return self.narrow(value, name, position)
        return self._dialect.free_name(self, value, name, position, want)

    def local(self, name: str, position: int, want: int) -> int | None:
        """The value of a local name, or None if the name is left to the resolver."""
        found = self.bindings(name, position, want)
        return None if found is None else self._joined(found, name, position, want)

    def bindings(self, name: str, position: int, want: int) -> list[Binding] | None:
        """Those that reach a use, or None if the name is left to the resolver."""
        if name == self.importing:
            return None
        policy = self._policy
        scope: LexicalScope | None = self._scope_at(position)
        in_closure = hides_variables = False
        while scope is not None:
            kind = scope.kind
            if name in scope.locals:
                bindings = scope.locals[name]
                is_declarative = kind != FUNCTION and kind != BLOCK  # a file, namespace or type
                if want != ex.AS_VALUE or is_declarative:
                    bindings = self._candidates(bindings, want, is_declarative, in_closure)
                if hides_variables:
                    bindings = [each for each in bindings if not each.flags & IS_VARIABLE]
                is_member = is_declarative and not _are_local(bindings)
                if found := reaching(bindings, position, from_closure=in_closure and not is_member):
                    return found
                # Python: a name that a function assigns anywhere is local throughout it.
                if (
                    policy.variables.assignment_declares
                    and not policy.variables.closures_assign_outer
                ):
                    if bindings and kind == FUNCTION and position >= scope.body_start:
                        return []
            if kind == FUNCTION:
                in_closure = in_closure or position >= scope.body_start
            elif kind == TYPE and policy.names.implicit_receiver and name in scope.members:
                is_visible = scope is not self.header_of and not _is_literal(scope)
                if is_visible and self._shadow_locals(scope.members[name], want):
                    return None
            if scope.draft is not None and "no_capture" in scope.draft.match.properties:
                hides_variables = True
            scope = scope.parent
        return None

    def _shadow_locals(self, members: list[Binding], want: int) -> bool:
        """Do a local class's members shadow the variables of the function around it?"""
        if want == AS_CALLEE or self._policy.names.functions_are_values:
            return True
        return not all(each.flags & facts.IS_FUNCTION for each in members)

    def _candidates(
        self, bindings: list[Binding], want: int, is_declarative: bool, in_closure: bool
    ) -> list[Binding]:
        """Those of a scope's bindings that are in the wanted namespace, and resolved here."""
        if is_declarative and in_closure and not _are_local(bindings):
            # Python: by the time that a function runs, only the module's final names count.
            return list(takewhile(lambda each: each.start < 0, bindings))
        if is_declarative and bindings[0].flags & facts.PROTOTYPE:
            return []  # overloads are for the resolver to gather
        policy = self._policy
        if (want == AS_TYPE and not policy.names.types_are_values) or (
            want == AS_CALLEE and policy.names.separate_callees
        ):
            return [each for each in bindings if not each.flags & IS_VARIABLE]
        return bindings

    def _joined(self, found: list[Binding], name: str, position: int, want: int) -> int:
        """The union of the bindings that reach a use, narrowed by the type tests since."""
        arena = self.arena
        if not found:
            return UNKNOWN
        if len(found) == 1:
            value = found[0].value()
        else:
            value = arena.union(binding.value() for binding in found)
        if found[0].flags & facts.IS_IMPORT:  # only its use says which namespace is meant
            path = arena.expressions[value]
            if isinstance(path, ex.Member) and path.want == AS_ANY:
                value = arena.add(ex.Member(path.object, path.name, want))
        if name in self.narrowed:
            since = max((each.start for each in found if each.start <= position), default=-1)
            return self.narrow(value, name, position, since)
        return value

    def narrow(self, value: int, subject: str, position: int, since: int = -1) -> int:
        """Apply the type tests that guard a position, and came after the value was bound."""
        for scope in reversed(list(self._scope_at(position).ancestors())):
            for each in scope.narrowings.get(subject, ()):
                if since <= each.start <= position < each.end:
                    tested = self._dialect.tested_type(self.arena, each.test)
                    tested = tested or self._lower_type(each.test.parts["type"][0])
                    value = self.arena.add(ex.Narrowed(value, tested, each.passed))
        return value

    def lookup_scope(self, position: int) -> int:
        """The innermost scope at a position in which the resolver might find a name."""
        scope, header_of = self._scope_at(position), self.header_of
        if header_of and header_of.parent and any(s is header_of for s in scope.ancestors()):
            scope = header_of.parent
        if scope not in self._lookup_scopes:
            found = next(each for each in scope.ancestors() if self._has_names(each))
            self._lookup_scopes[scope] = found.index
        return self._lookup_scopes[scope]

    def _has_names(self, scope: LexicalScope) -> bool:
        if scope.kind == BLOCK:
            return False
        if scope.kind in (TYPE, ATTACHMENT):
            shows_members = self._policy.names.implicit_receiver and not _is_literal(scope)
            return shows_members or bool(scope.glob_imports)
        if scope.kind == FUNCTION and scope.draft is not None:
            return bool(scope.glob_imports) or self._has_implicit_receiver(scope)
        return True

    def _has_implicit_receiver(self, scope: LexicalScope) -> bool:
        """Has this function a `this` of its own? Kotlin: `fun Oven.heat()`, or `apply { … }`."""
        draft = scope.draft
        if draft is None or not self._policy.names.implicit_receiver:
            return False
        if draft.kind == "lambda" and self._policy.calls.lambda_receivers:
            return True
        return bool(draft.flags & facts.EXTENSION) and not draft.has_receiver_parameter

    def self_scope(self, position: int) -> tuple[int, bool] | None:
        """The scope that supplies `self` at a position, and whether `self` is the type itself."""
        static = self._policy.names.self_is_class_in_body
        for scope in self._scope_at(position).ancestors():
            draft, parent = scope.draft, scope.parent
            if scope.kind == FUNCTION and draft is not None and parent is not None:
                properties = draft.match.properties
                rebinds = "rebinds_self" in properties and "keeps_self" not in properties
                is_member = parent.kind in (TYPE, ATTACHMENT)
                if self._has_implicit_receiver(scope) or (rebinds and not is_member):
                    return scope.index, False
                if is_member and (rebinds or draft.match.form != "lambda"):
                    return parent.index, bool(draft.flags & facts.STATIC)
                static = static or bool(draft.flags & facts.STATIC)
                static = static and "instance" not in properties
            elif scope.kind in (TYPE, ATTACHMENT) and draft is not None:
                if "instance" in draft.match.properties:
                    return scope.index, False
                if not draft.is_literal:
                    return scope.index, static
        return None

    def labelled_self_scope(self, position: int, label: str) -> tuple[int, bool] | None:
        """Kotlin: `this@Oven` is that of the enclosing type, extension or lambda of that name."""
        scopes = self._scope_at(position).ancestors()
        named = (s for s in scopes if s.draft and label in (s.draft.name, s.draft.label))
        return next(((s.index, False) for s in named), None)

    def self_type(self, position: int) -> int:
        scope = self._scope_at(position).nearest(TYPE, ATTACHMENT)
        while scope and scope.parent and _is_literal(scope):
            scope = scope.parent.nearest(TYPE, ATTACHMENT)
        if scope is None:
            return self._dialect.top_level_self_type(self.arena)
        return self.arena.add(ex.This(scope.index, True))

    def path(self, names: list[str], position: int, want: int, qualifier: int | None = None) -> int:
        """A dotted name. An empty first part stands for the global namespace."""
        value = qualifier
        for count, name in enumerate(names, 1):
            wanted, key = want if count == len(names) else AS_TYPE, self._source.key(name)
            if value is not None:
                value = self.arena.add(ex.Member(value, key, wanted))
            elif key:
                value = self.lookup(key, position, wanted)
            else:
                value = self.arena.add(ex.Root())
        return UNKNOWN if value is None else value


def _are_local(bindings: list[Binding]) -> bool:
    """Lua: `local x` at the top of a file is no member of it."""
    return bool(bindings and bindings[-1].flags & facts.LOCAL)


def _is_literal(scope: LexicalScope) -> bool:
    """The initialisers of an object literal do not see its fields."""
    return scope.draft is not None and scope.draft.is_literal
