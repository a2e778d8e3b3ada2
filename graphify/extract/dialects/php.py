"""PHP: globals, `define`, properties with hooks, and the keys and elements of arrays."""

import re
from collections.abc import Iterator
from functools import partial
from typing import Final

from tree_sitter import Node

from graphify.extract.binder import Binder
from graphify.extract.dialects.base import Dialect
from graphify.extract.drafts import Draft
from graphify.extract.lowering.lowerer import MOST_ITEMS, Lowerer
from graphify.extract.matches import Match, Matches, children_of
from graphify.extract.scopes import Binding, LexicalScope
from graphify.languages.php.policy import PROPERTY_TESTS
from graphify.model import expressions as ex
from graphify.model import facts

_MODIFIERS: Final[dict[bytes, tuple[str, ...]]] = {
    b"static": ("static",),
    b"protected": ("private",),
    b"private": ("private", "nonvirtual"),
}
_OUTERMOST: Final = (facts.FILE, facts.NAMESPACE)
# `'App\Boat'`, or `'App\Log@write'`.
_CLASS_NAME: Final = re.compile(
    rb"""['"]\\*+([A-Z]\w{0,60}+(?:\\{1,2}[A-Z]\w{0,60}+){1,12}+(?:@\w++)?)['"]"""
)
# A name that leads a phrase: `'boats:moor {name}'`, `'boats:moor 7 --now'` or `'crew as hands'`.
_LEADING_NAME: Final = re.compile(
    rb"""['"]\s*+([a-z][A-Za-z_.-]{0,40}+(?::[a-z][a-z\d-]{0,40}+){0,4}+)"""
    rb"""\s++(?:(?:\w++ ){0,4}(?:\{|--)|as \w++['"])"""
)


class Php(Dialect):
    def __init__(self) -> None:
        self._globals: set[tuple[LexicalScope, str]] = set()  # by the function that declares each
        self._tests: dict[int, str] = {}  # see `PROPERTY_TESTS`; by the position of the property

    def rewrite_matches(self, matches: Matches) -> None:
        listed, definitions = matches.listed, matches.by_node["definition"]
        hooked = {key for key, each in definitions.items() if "getter" in each.properties}
        listed["binding"] = [each for each in listed["binding"] if each.node.id not in hooked]
        for match in listed["binding"] + listed["parameter"]:
            match.properties = match.properties | dict.fromkeys(_modifiers_of(match.node))
        for match in listed["write"]:
            match.node = _variable_of(matches, match.node)
        calls = []
        for match in listed["implicit"]:
            method = match.properties.get("name") or ""
            if method not in PROPERTY_TESTS:
                calls.append(match)
            elif (name := match.node.child_by_field_name("name")) is not None:
                self._tests[name.start_byte] = method
        listed["implicit"] = calls

    def bind_reserved_names(self, binder: Binder, draft: Draft, scope: LexicalScope) -> None:
        if draft.flags & facts.GETTER:  # so that it overrides a property, and not a method
            draft.scope.path = (binder.scopes.source.key(f"${draft.name}"),)

    def bind_assignment(self, binder: Binder, match: Match, name: str, binding: Binding) -> bool:
        """`define("MOST", 1)` sets a global anywhere, and so does `$db = …` after `global $db`."""
        scopes, lowerer = binder.scopes, binder.lowerer
        node, key = match.part("name"), scopes.source.key(name)
        function = scopes.scope_at(match.node.start_byte).skip_blocks()
        if node is None:
            return False
        if match.node.type == "global_declaration":
            if function.kind not in _OUTERMOST:
                self._globals.add((function, key))
                variable = ex.Member(lowerer.arena.add(ex.Root()), key, ex.AS_VALUE)
                flags = facts.IS_VARIABLE | facts.ALIAS
                binder.bind(function, name, Binding(partial(lowerer.arena.add, variable), flags))
            return True
        if "constant" not in match.properties and (function, key) not in self._globals:
            return False
        binder.bind_global(name, binding, match, node)
        return True

    def finish_binding(self, binder: Binder) -> None:
        """A variable outside any function is a global, whatever the namespace."""
        file = binder.scopes.file
        for scope in binder.scopes.emitted:
            for key, bindings in scope.locals.items() if scope.kind in _OUTERMOST else ():
                if key.startswith("$") and any(map(_defines_symbol, bindings)):
                    file.members.setdefault(key, []).extend(bindings)

    def data_name(self, key: str) -> str:
        return key.lstrip("$:")

    def spelled_items(self, lowerer: Lowerer, nodes: list[Node], items: list[int]) -> list[int]:
        """The pairs of `['boat' => $boat]`, and of `compact('boat')`, which is the same."""
        arena = lowerer.arena
        if nodes and nodes[0].type == "argument":
            return [_compacted(lowerer, each) for each in nodes]
        if len(items) > MOST_ITEMS and not any(map(arena.may_flow, items)):
            return []  # a table of translations
        keys = [_key_of(each) for each in nodes]
        if not any(keys):
            return []
        return [
            arena.add(ex.Tuple((lowerer.lower(key), item))) if key else item
            for key, item in zip(keys, items, strict=True)
        ]

    def other_text(self, data: bytes, start: int, end: int) -> str:
        """A class's name, or else a leading name and a space, which tells it from a whole one."""
        if found := _CLASS_NAME.fullmatch(data, start, end):
            return found[1].decode().replace("\\\\", "\\")
        found = _LEADING_NAME.match(data, start, end)
        return f"{found[1].decode()} " if found else ""

    def finish_lowering(self, lowerer: Lowerer) -> None:
        uses = lowerer.accesses.uses
        for at, (role, expression, line, position, _) in enumerate(uses):
            if position in self._tests:
                uses[at] = role, expression, line, position, self._tests[position]


def _key_of(element: Node) -> Node | None:
    parts = children_of(element) if element.named_child_count > 1 else []
    return parts[0] if len(parts) == 2 else None


def _compacted(lowerer: Lowerer, argument: Node) -> int:
    name = lowerer.lower(argument.named_child(0)) if argument.named_child_count else ex.UNKNOWN
    written = lowerer.arena.expressions[name]
    if not isinstance(written, ex.Builtin) or not written.text:
        return name
    key = lowerer.source.key(f"${written.text}")
    value = lowerer.names.lookup(key, argument.start_byte, ex.AS_VALUE)
    return lowerer.arena.add(ex.Tuple((name, value)))


def _modifiers_of(declaration: Node) -> Iterator[str]:
    """As properties. A query would take quadratic time for `private $a, $b, …`."""
    node = declaration.child(0) if declaration.child_count else None
    while node is not None and node.type.endswith(("_modifier", "attribute_list")):
        yield from _MODIFIERS.get((node.text or b"").lower(), ())
        node = node.next_sibling


def _variable_of(matches: Matches, target: Node) -> Node:
    """`$this->rows[1][2] = $cell` changes the array in `$this->rows`."""
    while target.type == "subscript_expression":
        match = matches.of("expr", target)
        if match is not None and match.form == "member":  # `$GLOBALS['db']`
            break
        target = target.children[0]
    return target


def _defines_symbol(binding: Binding) -> bool:
    return binding.site is not None and "no_symbol" not in binding.site[0].properties


DIALECT = Php
