"""Load a grammar and its queries, and run them over a tree.

Each pattern has a head capture that says what the node is (`@expr.call`), part captures
(`@callee`) and properties (`#set!`). docs/queries.md lists them all.
"""

import importlib
import os
import re
from functools import cache
from typing import Final

import tree_sitter
from tree_sitter import Node, Parser, Query, QueryCursor, QueryError

from graphify.model.language import Syntax
from graphify.system.resources import resource

Parts = dict[str, list[Node]]
Properties = dict[str, str | None]

# Heads that give a node its one meaning, and heads of which a node may have any number.
_BY_NODE: Final = frozenset({"expr", "pattern", "condition", "definition", "argument", "text"})
_LISTED: Final = frozenset(
    (
        "assignment base binding branch entry expectation export field guard import inert"
        " lexer parameter prefix public return scope type_parameter unread use yield"
    ).split()
)
# Listed matches that agree on their head and on this part are one, so later patterns can amend.
_AMENDED_BY: Final = {
    "binding": ("target", "name"),
    "assignment": ("target", "name"),
    "parameter": ("target", "name"),
    "type_parameter": ("name",),
    "import": ("name", "path", "module"),
    "field": ("name",),
    "base": (),
}
_LISTS: Final = frozenset({"item", "operand", "piece", "only", "hidden", "bound", "brackets"})
_NOISE = re.compile(r'"(?:[^"\\]|\\.)*"|;[^\n]*')
_CAPTURE = re.compile(r"@([a-z_.]+)")
_ONLY_NODE_TYPES = re.compile(
    r"\(?\s*\[?((?:\s*\(\w+\))+)\s*\]?\s*@(?:expr|pattern|argument|text)[\w.]*(?:\s*\(#set![^()]*\))*\s*\)?"
)


MAX_DEPTH: Final = 5000


class TooDeep(Exception):
    """The message is the reason for skipping the file."""


class Match:
    __slots__ = ("form", "node", "parts", "pattern", "properties")

    def __init__(
        self, form: str, node: Node, parts: Parts, properties: Properties, pattern: int
    ) -> None:
        self.form = form
        self.node = node
        self.parts = parts
        self.properties = properties
        self.pattern = pattern

    def part(self, name: str) -> Node | None:
        return self.parts[name][0] if name in self.parts else None

    def amended_by(self, later: "Match") -> "Match":
        """Two matches of one node as one: the later pattern wins, and lists add up."""
        parts = self.parts | later.parts
        for name in self.parts.keys() & later.parts.keys() & _LISTS:
            nodes = {node.id: node for node in self.parts[name] + later.parts[name]}
            written = [node for node in nodes.values() if not node.is_extra]  # `(_)` takes comments
            parts[name] = sorted(written or nodes.values(), key=lambda node: node.start_byte)
        properties = self.properties | later.properties
        return Match(later.form or self.form, self.node, parts, properties, later.pattern)


class Matches:
    """Everything that the queries found in one tree."""

    def __init__(self, by_type: dict[str, dict[int, Match]]) -> None:
        self.by_type = by_type
        self.by_node: dict[str, dict[int, Match]] = {head: {} for head in _BY_NODE}
        self.listed: dict[str, list[Match]] = {head: [] for head in _LISTED}

    def meaning(self, head: str, node: Node) -> Match | None:
        return self.by_node[head].get(node.id) or self.by_type[head].get(node.kind_id)

    def clear(self) -> None:
        for table in self.by_node.values():
            table.clear()
        self.listed.clear()


class Queries:
    def __init__(self, syntax: Syntax) -> None:
        language = _language(syntax.grammar)
        source = b"\n".join(_read(name) for name in (*syntax.queries, *_text_queries(syntax)))
        try:
            self._query = Query(language, source.decode())
        except QueryError as error:
            row = re.search(r"row (\d+)", str(error))
            line = source.decode().split("\n")[int(row[1])] if row else ""
            raise QueryError(f"{error}: {line}") from None
        self._no_node = parse(syntax.grammar, b"")  # a meaning by type belongs to no one node
        self._heads: list[list[tuple[str, str, str, Properties]]] = []
        self._by_type: dict[str, dict[int, Match]] = {head: {} for head in _BY_NODE}
        for index in range(self._query.pattern_count):
            start = self._query.start_byte_for_pattern(index)
            written = source[start : self._query.end_byte_for_pattern(index)].decode()
            self._add_pattern(language, index, _NOISE.sub(_blank_noise, written).strip())

    def _add_pattern(self, language: tree_sitter.Language, index: int, text: str) -> None:
        properties = self._query.pattern_settings(index)
        heads = []
        for capture in dict.fromkeys(_CAPTURE.findall(text)):
            head, _, form = capture.partition(".")
            if head in _BY_NODE or head in _LISTED:
                heads.append((capture, head, form, properties))
        self._heads.append(heads)
        # Most nodes are leaves. Looking their type up when they are needed beats matching them all.
        plain = _ONLY_NODE_TYPES.fullmatch(text)
        if plain and "(_)" not in plain[1] and heads[0][2] not in ("call", "new"):
            _, head, form, _ = heads[0]
            for name in re.findall(r"\w+", plain[1]):
                kind = language.id_for_node_kind(name, True) or 0
                self._by_type[head][kind] = Match(form, self._no_node, {}, properties, index)
            self._query.disable_pattern(index)

    def run(self, root: Node) -> Matches:
        found = Matches(self._by_type)
        by_node, listed, heads = found.by_node, found.listed, self._heads
        rivals: dict[tuple[str, int], list[Match]] = {}
        for pattern, parts in QueryCursor(self._query).matches(root):
            for capture, head, form, properties in heads[pattern]:
                for node in parts.get(capture, ()):
                    match = Match(form, node, parts, properties, pattern)
                    table = by_node.get(head)
                    if table is None:
                        listed[head].append(match)
                    elif (first := table.setdefault(node.id, match)) is not match:
                        rivals.setdefault((head, node.id), [first]).append(match)
        for (head, key), matches in rivals.items():
            by_node[head][key] = _settle(matches, same_form=head != "definition")
        for head, names in _AMENDED_BY.items():
            listed[head] = _amended(listed[head], names)
        return found


def in_order(matches: list[Match]) -> list[Match]:
    return sorted(matches, key=lambda match: (match.part("name") or match.node).start_byte)


def _settle(matches: list[Match], *, same_form: bool) -> Match:
    matches.sort(key=lambda match: match.pattern)
    if same_form:
        form = next((match.form for match in reversed(matches) if match.form), "")
        matches = [match for match in matches if match.form in (form, "")]
    result = matches[0]
    for match in matches[1:]:
        result = result.amended_by(match)
    return result


def _amended(matches: list[Match], names: tuple[str, ...]) -> list[Match]:
    groups: dict[tuple[int, int], list[Match]] = {}
    for match in matches:
        part = 0
        for name in names:
            if name in match.parts:
                part = match.parts[name][0].id
                break
        groups.setdefault((match.node.id, part), []).append(match)
    return [
        group[0] if len(group) == 1 else _settle(group, same_form=False)
        for group in groups.values()
    ]


def _blank_noise(match: re.Match[str]) -> str:
    return '""' if match[0].startswith('"') else ""


def _text_queries(syntax: Syntax) -> list[str]:
    """A folder's text.scm goes with any of its queries, so that no language can forget it."""
    names = dict.fromkeys(f"{name.partition('/')[0]}/text.scm" for name in syntax.queries)
    return [name for name in names if os.path.exists(resource("queries", name))]


def _read(name: str) -> bytes:
    with open(resource("queries", name), "rb") as file:
        return file.read()


@cache
def _language(grammar: str) -> tree_sitter.Language:
    if grammar.startswith("tree_sitter_"):
        return tree_sitter.Language(importlib.import_module(grammar).language())
    binding = importlib.import_module(f"tree_sitter_language_pack.bindings.{grammar}")
    return tree_sitter.Language(binding.language())


@cache
def _parser(grammar: str) -> Parser:
    return Parser(_language(grammar))


def parse(grammar: str, source: bytes) -> Node:
    return _parser(grammar).parse(source).root_node


def check_depth(root: Node) -> None:
    """Refuse a tree on which queries, whose time is quadratic in depth, would run for minutes."""
    cursor, depth = root.walk(), 0
    while True:
        node = cursor.node
        # Only a subtree with enough nodes can reach the limit, so most are never entered.
        if node and depth + node.descendant_count > MAX_DEPTH and cursor.goto_first_child():
            depth += 1
            if depth > MAX_DEPTH:
                raise TooDeep(f"nested more than {MAX_DEPTH:,} levels deep")
            continue
        while not cursor.goto_next_sibling():
            if not cursor.goto_parent():
                return
            depth -= 1


queries_for = cache(Queries)
