"""What one file shows of wrapped functions, as in `const save = debounce(() => …)`.

Syntax cannot tell that from `const timer = setTimeout(() => …)`. So both stay data, with the same
id and fingerprint, and the resolver decides by the flags `WRAPS` and `INVOKED` that are found here.
"""

from bisect import bisect_left
from typing import NamedTuple

from tree_sitter import Node

from graphify.extract.drafts import Draft
from graphify.extract.lowering.calls import arguments_of
from graphify.extract.lowering.lowerer import Lowerer
from graphify.extract.matches import Match, unwrapped
from graphify.extract.scopes import LexicalScope
from graphify.model import expressions as ex
from graphify.model.facts import FUNCTION, INVOKED, WRAPS


class _Call(NamedTuple):
    start: int
    match: Match
    is_bare: bool  # is it `name(…)`, and not `owner.name(…)`?


class Wrappers:
    def __init__(self, lowerer: Lowerer) -> None:
        self._lowerer, self._scopes, self._matches = lowerer, lowerer.scopes, lowerer.matches
        self._is_enabled = bool(lowerer.policy.calls.wrappers)
        self._calls: dict[str, list[_Call]] | None = None

    # Data.

    def initial_call(self, site: Match, name: Node) -> Node | None:
        """The call whose whole result a name is bound to."""
        if not self._is_enabled or "op" in site.properties:
            return None
        if name != site.part("name") and name != site.part("target"):
            return None
        call = self._call_at(site.part("value"))
        return call.node if call is not None else None

    def holds_function(self, node: Node | None) -> bool:
        """Is a function written in the arguments of a call, or of the calls that it is made of?"""
        pending = [node]
        while pending:
            if (call := self._call_at(pending.pop())) is None:
                continue
            arguments = arguments_of(self._lowerer, call)[0]
            if any(self._is_function(each) for each in arguments):
                return True
            callee = call.parts["callee"][0]
            member = self._matches.of("expr", callee)
            pending += [*arguments, callee, member.part("object") if member else None]
        return False

    def is_invoked(self, name: str) -> bool:
        """Does the file call the name with data? JavaScript: not `stop()`, nor `use(s => s.a)`."""
        for call in self._calls_of(name):
            arguments = arguments_of(self._lowerer, call.match)[0]
            if arguments and not any(self._is_function(each) for each in arguments):
                return True
        return False

    # Parameters.

    def parameter_flags(self, function: Draft, name: str) -> int:
        """`WRAPS` if all that it returns runs the parameter. `INVOKED` if it is run otherwise."""
        if not self._is_enabled or not function.returns or not name:
            return 0
        own, calls = function.scope, self._calls_of(name)
        first = bisect_left(calls, own.body_start, key=_start)
        last = bisect_left(calls, own.end, key=_start)
        scopes = [self._scopes.scope_at(each.start) for each in calls[first:last] if each.is_bare]
        callers = [each for each in scopes if _binder_of(each, name) is own]
        if all(self._runs(each, name, callers) for each in function.returns):
            return WRAPS
        returned = self._returned_by(function) if callers else []
        for caller in callers:
            if caller.nearest(FUNCTION) is own or any(_is_in(caller, each) for each in returned):
                return INVOKED
        return 0

    def _runs(self, returned: Node, name: str, callers: list[LexicalScope]) -> bool:
        """Is a value the parameter itself, or a function that calls it?"""
        node = self._bare(returned)
        if node.end_byte - node.start_byte == len(name) and self._scopes.source.text(node) == name:
            bound = self._lowerer.names.bindings(name, node.start_byte, ex.AS_VALUE) or []
            return len(bound) == 1 and bound[0].site is None and not bound[0].is_assignment
        inner = self._definition_at(node) if callers else None
        if inner is None or inner.is_literal:
            return False
        # JavaScript: in `pick => Page => props => pick(props)`, passing a `Page` runs no `pick`.
        later = self._returned_by(inner)
        return any(_is_in(c, inner) and not any(_is_in(c, x) for x in later) for c in callers)

    def _returned_by(self, function: Draft) -> list[Draft]:
        found = [self._definition_at(self._bare(each)) for each in function.returns]
        return [each for each in found if each is not None]

    def _definition_at(self, node: Node) -> Draft | None:
        """One that is written there, or that a local name means."""
        written = self._matches.of("expr", node)
        if written is None or written.form != "name":
            return self._scopes.drafts.get(node.id)
        name = self._scopes.source.text(node)
        value = self._lowerer.names.local(name, node.start_byte, ex.AS_VALUE) or ex.UNKNOWN
        found = self._lowerer.arena.expressions[value]
        return self._scopes.definitions[found.definition] if type(found) is ex.Defined else None

    # Syntax.

    def _bare(self, node: Node) -> Node:
        """Without parentheses and casts."""
        while (match := self._matches.of("expr", node)) and match.form in ("inner", "cast"):
            inner = match.part("value") if match.form == "cast" else unwrapped(match, node)
            if inner is None:
                break
            node = inner
        return node

    def _call_at(self, node: Node | None) -> Match | None:
        """React's `memo(Row)` is one too, though it is lowered as its argument."""
        if node is None:
            return None
        for each in node, self._bare(node):
            match = self._matches.of("expr", each)
            if match is not None and match.form in ("call", "inner") and "callee" in match.parts:
                return match
        return None

    def _is_function(self, node: Node) -> bool:
        draft = self._scopes.drafts.get(self._bare(node).id)
        return draft is not None and draft.scope.kind == FUNCTION

    def _calls_of(self, name: str) -> list[_Call]:
        """In source order."""
        if self._calls is None:
            self._calls = {}
            for call in self._matches.by_node["expr"].values():
                if call.form == "call" and (callee := call.part("callee")) is not None:
                    called, is_bare = self._called(callee)
                    found = _Call(call.node.start_byte, call, is_bare)
                    self._calls.setdefault(called, []).append(found)
            for calls in self._calls.values():
                calls.sort(key=_start)
        return self._calls.get(name, [])

    def _called(self, callee: Node) -> tuple[str, bool]:
        """JavaScript: `run.apply(this, args)` calls `run`."""
        written, text = self._matches.of("expr", callee), self._scopes.source.text
        if written is not None and written.form == "name":
            return text(callee), True
        if written is None or written.form != "member" or "object" not in written.parts:
            return "", False
        name = self._scopes.source.name_in(written)
        if self._lowerer.policy.calls.function_members.get(name) == "call":
            owner = written.parts["object"][0]
            if (named := self._matches.of("expr", owner)) is not None and named.form == "name":
                return text(owner), True
        return name, False


def _start(call: _Call) -> int:
    return call.start


def _binder_of(scope: LexicalScope, name: str) -> LexicalScope | None:
    return next((each for each in scope.ancestors() if name in each.locals), None)


def _is_in(scope: LexicalScope, definition: Draft) -> bool:
    return any(each is definition.scope for each in scope.ancestors())
