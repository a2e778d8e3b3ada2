"""Load a tree-sitter grammar and its queries, and run them.

Invariant: every pattern is checked against the schema as it is loaded, so a mistake in a query
raises `InvalidQuery`, and never just loses facts.
"""

import importlib
import os
import re
from functools import cache
from typing import Final

import tree_sitter
from tree_sitter import Node, Parser, Query, QueryCursor, QueryError

from graphify.extract.matches import NAMING_FORMS, Match, Matches, Properties, merged
from graphify.model.language import Syntax
from graphify.syntax.schema import CAPTURES, EXCLUSIVE_ROLES
from graphify.syntax.schema.checking import InvalidQuery, checked_patterns, did_you_mean
from graphify.syntax.schema.reading import Pattern, read_patterns
from graphify.system.resources import resource

MAX_DEPTH: Final = 5000

# Listed matches merge if they have the same node, and the same node for the first of these parts
# that they have. So `int a, b` gives two bindings, and a later pattern can add `static` to each.
_MERGE_KEYS: Final = {
    "binding": ("target", "name"),
    "assignment": ("target", "name"),
    "parameter": ("target", "name"),
    "type_parameter": ("name",),
    "import": ("name", "path", "module"),
    "field": ("name",),
    "base": (),
    "implicit": ("object",),
}
_STRING_OR_COMMENT: Final = re.compile(r'"(?:[^"\\]|\\.)*"|;[^\n]*')
_ONLY_NODE_TYPES: Final = re.compile(
    r"\(?\s*\[?((?:\s*\(\w+\))+)\s*\]?\s*@(?:expr|pattern|argument|text)[\w.]*(?:\s*\(#set![^()]*\))*\s*\)?"
)
_PLACE: Final = re.compile(r" (?:at|in pattern at) row (\d+)(?:, column \d+)?")

_Overlapping = dict[tuple[str, int], list[Match]]  # the matches that share a role and a node


class TooDeep(Exception):
    """The message is the reason for skipping the file."""


class Queries:
    """A language's query files, compiled as one query."""

    def __init__(self, syntax: Syntax, only: str = "") -> None:
        """`only` names one of its rare files, which are compiled apart, and when first needed."""
        language, self._syntax = _language(syntax.grammar), syntax
        files = {name: read_query_file(name) for name in ([only] if only else query_files(syntax))}
        try:
            self.query = Query(language, "\n".join(files.values()))
        except QueryError as error:
            raise _located(str(error), files, language) from None
        self.patterns = [each for name in files for each in checked_patterns(name, files[name])]
        self._no_node = parse(syntax.grammar, b"")  # a match by type belongs to no single node
        self._main_captures: list[list[tuple[str, str, str, Properties]]] = []  # by pattern
        self._by_type: dict[str, dict[int, Match]] = {role: {} for role in EXCLUSIVE_ROLES}
        self._name_captures: dict[int, str] = {}  # of the patterns that fill `Matches.names`
        for index, pattern in enumerate(self.patterns):
            self._add_pattern(language, index, pattern)

    def _add_pattern(self, language: tree_sitter.Language, index: int, pattern: Pattern) -> None:
        properties = self.query.pattern_settings(index)
        main = []
        for capture in pattern.captures:
            if capture in CAPTURES:
                role, _, form = capture.partition(".")
                main.append((capture, role, form, properties))
        self._main_captures.append(main)
        # Most nodes are leaves. Looking up a leaf's type on demand is faster than matching them
        # all. Calls and names must still be found, since they count even if nothing asks for them.
        _, role, form, _ = main[0]
        plain = _ONLY_NODE_TYPES.fullmatch(_STRING_OR_COMMENT.sub(_emptied, pattern.text))
        if plain and "(_)" not in plain[1] and form not in ("call", "new"):
            for name in re.findall(r"\w+", plain[1]):
                kind = language.id_for_node_kind(name, True) or 0
                self._by_type[role][kind] = Match(form, self._no_node, {}, properties, index)
            if role == "expr" and form in NAMING_FORMS:
                self._name_captures[index] = main[0][0]
            else:
                self.query.disable_pattern(index)

    def run(self, root: Node, source: bytes) -> Matches:
        found = Matches(self._by_type)
        overlapping: _Overlapping = {}
        self._collect(root, found, overlapping, 0)
        for name, words in self._syntax.rare:
            if any(word in source for word in words):
                queries_for(self._syntax, name)._collect(
                    root, found, overlapping, len(self.patterns)
                )
        for (role, key), matches in overlapping.items():
            found.by_node[role][key] = _merged(matches, drop_other_forms=role != "definition")
        for role, keys in _MERGE_KEYS.items():
            found.listed[role] = _merged_by_key(found.listed[role], keys)
        return found

    def _collect(self, root: Node, found: Matches, overlapping: _Overlapping, before: int) -> None:
        """Its patterns count as coming after some others."""
        by_node, listed, main_captures = found.by_node, found.listed, self._main_captures
        for pattern, parts in QueryCursor(self.query).matches(root):
            if (name_capture := self._name_captures.get(pattern)) is not None:
                found.names += parts[name_capture]
                continue
            for capture, role, form, properties in main_captures[pattern]:
                for node in parts.get(capture, ()):
                    match = Match(form, node, parts, properties, before + pattern)
                    table = by_node.get(role)
                    if table is None:
                        listed[role].append(match)
                    elif (first := table.setdefault(node.id, match)) is not match:
                        overlapping.setdefault((role, node.id), [first]).append(match)


def _merged(matches: list[Match], *, drop_other_forms: bool) -> Match:
    """Matches of one node as one. The last pattern that has a form decides it."""
    matches.sort(key=lambda match: match.pattern)
    if drop_other_forms:
        form = next((match.form for match in reversed(matches) if match.form), "")
        matches = [match for match in matches if match.form in (form, "")]
    return merged(matches)


def _merged_by_key(matches: list[Match], keys: tuple[str, ...]) -> list[Match]:
    groups: dict[tuple[int, int], list[Match]] = {}
    for match in matches:
        part = 0
        for name in keys:
            if name in match.parts:
                part = match.parts[name][0].id
                break
        groups.setdefault((match.node.id, part), []).append(match)
    return [
        group[0] if len(group) == 1 else _merged(group, drop_other_forms=False)
        for group in groups.values()
    ]


def _emptied(string_or_comment: re.Match[str]) -> str:
    return '""' if string_or_comment[0].startswith('"') else ""


def query_files(syntax: Syntax) -> list[str]:
    """A folder's modifiers.scm and text.scm go with any of its queries, so none is forgotten."""
    folders = dict.fromkeys(name.partition("/")[0] for name in syntax.queries)
    more = [f"{folder}/{name}" for name in ("modifiers.scm", "text.scm") for folder in folders]
    return [*syntax.queries, *(name for name in more if os.path.exists(resource("queries", name)))]


def read_query_file(name: str) -> str:
    """The text of a query or a prelude, by its path in queries/."""
    try:
        with open(resource("queries", name), encoding="utf-8") as file:
            return file.read()
    except OSError as error:
        raise InvalidQuery(name, 0, f"cannot be read: {error.strerror}") from None
    except UnicodeDecodeError:
        raise InvalidQuery(name, 0, "not UTF-8") from None


def _located(message: str, files: dict[str, str], language: tree_sitter.Language) -> InvalidQuery:
    """Give tree-sitter's error a file and a line: it counts rows through all the files."""
    for name, text in files.items():
        for pattern in read_patterns(text):
            if not pattern.text:
                return InvalidQuery(name, pattern.line, "a bracket is not closed")
    cause = message[0].lower() + _PLACE.sub("", message)[1:]
    word = cause.rpartition(": ")[2]
    if cause.startswith("invalid node type"):
        kinds = range(language.node_kind_count)
        cause += did_you_mean(word, [language.node_kind_for_id(each) or "" for each in kinds])
    elif cause.startswith("invalid field name"):
        fields = range(1, language.field_count + 1)
        cause += did_you_mean(word, [language.field_name_for_id(each) or "" for each in fields])
    place = _PLACE.search(message)  # there is none for an unexpected end of the text
    row = int(place[1]) if place else "\n".join(files.values()).rstrip().count("\n")
    for name, text in files.items():
        if row <= text.count("\n"):
            return InvalidQuery(name, row + 1, cause)
        row -= text.count("\n") + 1
    return InvalidQuery([*files][-1], 0, cause)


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
