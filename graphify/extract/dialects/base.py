"""The hooks that shared code calls, in the order of its steps. Each default is neutral."""

from tree_sitter import Node

from graphify.extract.binder import Binder
from graphify.extract.drafts import Draft
from graphify.extract.lexer import Lexer
from graphify.extract.lowering.arena import Arena
from graphify.extract.lowering.lowerer import Lowerer
from graphify.extract.lowering.names import Names
from graphify.extract.matches import Match, Matches
from graphify.extract.scope_tree import ScopeTree
from graphify.extract.scopes import Binding, LexicalScope, Thunk
from graphify.extract.source import Source
from graphify.model import expressions as ex
from graphify.model import facts


class Dialect:
    # Before scopes are nested.

    def rewrite_matches(self, matches: Matches) -> None:
        """Give matches the parts that no query can capture."""

    def add_implied_definitions(self, scopes: ScopeTree) -> None:
        """Add to `scopes.drafts` what is a definition only because of how it is used."""

    # Binding names.

    def parameter_match(self, matches: Matches, parameter: Match) -> Match:
        """The match to read a parameter from."""
        return parameter

    def take_parameter(self, draft: Draft, parameter: Match, type: Thunk) -> bool:
        """Return True to keep a parameter out of the function's list. It is still bound."""
        return False

    def merge_declaration(self, lowerer: Lowerer, draft: Draft) -> bool:
        """Return True after making a definition part of another, so that it binds no name."""
        return False

    def bind_reserved_names(self, binder: Binder, draft: Draft, scope: LexicalScope) -> None:
        """Also bind a definition under a key that the resolver asks for, such as `<companion>`."""

    def binding_flags(self, draft: Draft, flags: int) -> int:
        """The flags with which a definition's name is bound."""
        return flags

    def bind_assignment(self, binder: Binder, match: Match, name: str, binding: Binding) -> bool:
        """Return True after dealing with an assignment, in place of the usual rules."""
        return False

    def initialised(self, arena: Arena, scope: LexicalScope, declared: int, value: int) -> int:
        """What a variable holds that has both a declared type and an initial value."""
        return declared

    def reassigned(self, arena: Arena, declaration: Binding, value: Thunk) -> Thunk | None:
        """What a variable with a declared type holds after an assignment, or None for no change."""
        return None

    def finish_binding(self, binder: Binder) -> None:
        """Runs once every name is bound."""

    def literals_with_symbols(self, scopes: ScopeTree) -> set[LexicalScope]:
        """The literals whose fields are symbols. By default, those that are symbols themselves."""
        return {d.scope for d in scopes.definitions if d.is_literal and d.flags & facts.SYMBOL}

    def data_name(self, key: str) -> str:
        """The name of the field or variable that a key binds. Keys of one name are one symbol."""
        return key

    # Lowering expressions.

    def free_name(self, names: Names, value: int, name: str, position: int, want: int) -> int:
        """The expression for a name that is not local. `value` is its `Name`."""
        return value

    def spelled_items(self, lowerer: Lowerer, nodes: list[Node], items: list[int]) -> list[int]:
        """A collection's items for `Builtin.items`, where their values do not say it all."""
        return []

    def other_text(self, data: bytes, start: int, end: int) -> str:
        """What to keep of a string literal of which `lowering/strings.py` keeps nothing."""
        return ""

    def tested_type(self, arena: Arena, test: Match) -> int:
        """What a `@condition.test` tests for, if that is not simply its `@type`."""
        return ex.UNKNOWN

    def literal_context(self, arena: Arena, literal: Draft, context: int) -> int:
        """A value of the type that a literal has, where one like `context` is expected."""
        return context

    def top_level_self_type(self, arena: Arena) -> int:
        """What `Self` means outside any type."""
        return ex.UNKNOWN

    def qualifier_want(self) -> int:
        """The namespace of the `a` in a type `a.B`, or in an import of `a.*`."""
        return ex.AS_TYPE

    def bare_callee_want(self) -> int:
        """The namespace of a name that `calls_if_function`."""
        return ex.AS_CALLEE

    def is_local_function(self, lowerer: Lowerer, value: int) -> bool:
        """May a name that `calls_if_function` be a call, though it is local and has this value?"""
        return False

    def receiver_usage(self, lowerer: Lowerer, call: Match, method: str) -> ex.Usage | None:
        """What the resolver may guess a method by, if the call's receiver has no known type."""
        return None

    def computed_member_name(self, source: Source, key: Node) -> str:
        """The member that `object[key]` may mean, besides an element."""
        return ""

    def import_path(
        self, lowerer: Lowerer, match: Match, imported: int, written: list[str]
    ) -> list[str]:
        """The pieces of an import's path, from which an outside package is named."""
        return written

    def finish_lowering(self, lowerer: Lowerer) -> None:
        """Runs once every expression is lowered, and may add or amend references."""

    # Emitting facts.

    def result(self, arena: Arena, draft: Draft, type: int, returns: int) -> tuple[int, int]:
        """A definition's declared result type, and the value that its body returns."""
        return type, returns

    def parameter_in_id(self, parameter: facts.Parameter) -> str:
        """How a parameter appears in the id of an overload."""
        return parameter.spelling

    def unparsed_calls(self, code: bytes) -> list[tuple[int, bytes]]:
        """The offset and name of each call in unparsed code that does not look like `name(`."""
        return []

    def unparsed_data(self, text: bytes, lexer: Lexer) -> list[list[tuple[str, int, int]]]:
        """For each symbol that `amend_facts` adds, its name and ranges in the original text."""
        return []

    def amend_facts(self, lowerer: Lowerer, lexer: Lexer, found: facts.Facts) -> None:
        """Add what no node of the tree spells, such as the constants of C's `#define`."""
