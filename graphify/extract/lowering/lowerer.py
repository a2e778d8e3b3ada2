"""Lower a node by the function for its `@expr.FORM`, and log what the result refers to."""

from collections.abc import Callable
from typing import Final

from tree_sitter import Node

from graphify.extract.drafts import Draft
from graphify.extract.lowering.accesses import Accesses, Use
from graphify.extract.lowering.arena import Arena
from graphify.extract.lowering.names import Names
from graphify.extract.lowering.type_text import TypeTextParser
from graphify.extract.matches import Match
from graphify.extract.scope_tree import ScopeTree
from graphify.extract.scopes import Thunk
from graphify.model import expressions as ex
from graphify.model import facts
from graphify.model.expressions import AS_TYPE, AS_VALUE, NULL, UNKNOWN
from graphify.model.flow import checksum

MOST_ITEMS: Final = 16  # of a tuple, a collection or a list of type arguments
_DEEPEST: Final = 150  # chains of calls are lowered innermost first, so only true nesting counts
_MOST_NESTED_CALLS: Final = 5  # through which an expected type reaches a lambda
_REFERRING: Final = frozenset({ex.Name, ex.Member, ex.Defined})

# What the leftmost name of a path is a member of, if anything. Rust: `a`, for `b` in `a::{b::c}`.
Qualifier = int | None
# Its `int` is `want`: the namespace in which a name is looked up, such as `AS_TYPE`.
Form = Callable[["Lowerer", Match, Node, int, Qualifier], int]
_Steps = tuple[tuple[int, int], ...]  # each a call and a position in it, outermost first


class Lowerer:
    def __init__(self, scopes: ScopeTree, forms: dict[str, Form]) -> None:
        self.scopes, self.matches, self.source = scopes, scopes.matches, scopes.source
        self.policy, self.dialect = scopes.policy, scopes.dialect
        self.arena = Arena(scopes.policy.flow.carries != "nothing")
        self.names = Names(scopes, self.arena, self.type)
        self.uses: list[Use] = []
        self.strings: list[tuple[int, int]] = []  # see `Facts.strings`
        self.keeps_text = True  # not in a long table, which is data and holds no names
        self.stores: list[facts.Store] = []  # those that a dialect finds
        self.accesses = Accesses(scopes.matches, self.arena, scopes.policy)
        self.pending: list[Thunk] = []  # lowered even if nothing asks, for their references
        self.calls: dict[int, int] = {}  # those lowered so far, by `Node.id`
        # For each call, the lambdas that it is passed, directly or inside other calls.
        self.lambda_arguments: dict[int, list[tuple[Draft, _Steps]]] = {}
        # For each collection, those of its items that take a type from it. TypeScript: `[{ a: 1 }]`
        self.elements: dict[int, list[int]] = {}
        self._forms = forms
        self._by_node, self._by_type = self.matches.by_node["expr"], self.matches.by_type["expr"]
        self._depth = 0

    def lower(self, node: Node | None, want: int = AS_VALUE, qualifier: Qualifier = None) -> int:
        if node is None:
            return UNKNOWN
        key = node.id
        match = self._by_node.get(key)
        if match is None:
            if (draft := self.scopes.drafts.get(key)) is not None and draft.index >= 0:
                return self.arena.add(ex.Defined(draft.index))
            match = self._by_type.get(node.kind_id)
        if match is None or self._depth > _DEEPEST:
            return UNKNOWN
        self.accesses.seen.add(key)
        self._depth += 1
        value = self._forms[match.form](self, match, node, want, qualifier)
        self._depth -= 1
        return value

    def type(self, node: Node | None) -> int:
        return self.lower(node, AS_TYPE)

    def value(self, node: Node | None, want: int = AS_VALUE) -> int:
        """Lower a value that escapes, as an argument does: naming a function there refers to it."""
        value = self.lower(node, want)
        if node is not None and want != AS_TYPE:
            if type(self.arena.expressions[value]) in _REFERRING:
                self.use(facts.USES_VALUE, value, node)
        return value

    def as_key(self, node: Node, value: int) -> int:
        """The value of a key. A literal gets a checksum, so that `a["x"]` is not `a["y"]`."""
        written, match = self.arena.expressions[value], self.matches.of("expr", node)
        if match is None or match.form != "literal" or not isinstance(written, ex.Builtin):
            return value
        key = checksum(self.source.text(node).strip("\"':"))
        return self.arena.add(ex.Builtin(written.name, key=key, text=written.text))

    def type_from_text(self, text: str, node: Node, position: int, *, is_code: bool = False) -> int:
        """Lower a type in a comment or string, as if it were written at a position."""
        parser = TypeTextParser(text, position, self.names, self.arena, self.policy)
        type = parser.parse()
        for mentioned in parser.mentioned:
            self.mention_type(mentioned, node)
            if is_code:
                self.accesses.note(mentioned, AS_TYPE, node, node, parser.locals.get(mentioned))
        return type

    def use(self, role: int, expression: int, node: Node, name: str = "") -> None:
        self.uses.append((role, expression, node.start_point[0] + 1, node.start_byte, name))

    def mention_type(self, named: int, node: Node) -> int:
        if type(self.arena.expressions[named]) in _REFERRING and self.names.importing is None:
            self.use(facts.USES_TYPE, named, node)
        return named

    def takes_context(self, value: int) -> bool:
        """May `expect` do anything with it?"""
        form = type(self.arena.expressions[value])
        is_listed = value in self.lambda_arguments or value in self.elements
        return form is ex.Defined or form is ex.Either or is_listed

    def expect(self, value: int, context: int) -> None:
        """Contextual typing: give a lambda or object literal the type of the value `context`."""
        if context <= NULL:
            return
        expressions = self.arena.expressions
        expression = expressions[value]
        for option in expression.options if isinstance(expression, ex.Either) else (value,):
            defined = expressions[option]
            if not isinstance(defined, ex.Defined):
                for element in self.elements.pop(option, ()):
                    self.expect(element, self.arena.operation("element", context))
                # Java: in `Set<Oven> s = make(x -> …)`, the declared type reaches the lambda.
                for draft, steps in self.lambda_arguments.pop(option, ()):
                    draft.context = context
                    for call, position in steps:
                        draft.context = self.arena.add(ex.Expected(call, position, draft.context))
                    self._note_argument(draft, context, steps)
                continue
            draft = self.scopes.definitions[defined.definition]
            if draft.is_literal and not draft.context:
                draft.context = self.dialect.literal_context(self.arena, draft, context)
            if draft.is_literal or draft.match.form == "lambda":
                draft.context = draft.context or context
                self._note_argument(draft, context, ())

    def _note_argument(self, draft: Draft, context: int, steps: _Steps) -> None:
        """TypeScript: in `create<Oven>()(logged(stored(set => …)))`, `Oven` reaches `set`."""
        argument = self.arena.expressions[context]
        is_passed = self.policy.calls.target_typed_calls and len(steps) < _MOST_NESTED_CALLS
        if is_passed and isinstance(argument, ex.Expected):
            longer = ((argument.call, argument.position), *steps)
            self.lambda_arguments.setdefault(argument.call, []).append((draft, longer))
