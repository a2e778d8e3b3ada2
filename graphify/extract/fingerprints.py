"""Fingerprint the code of each symbol in a file.

Invariant: comments, documentation, layout, separators, the style of quotes and a symbol's own name
leave its fingerprint alone, and so does any edit within a symbol that it holds.
"""

import re
from collections.abc import Sequence
from hashlib import blake2b
from itertools import pairwise
from typing import NamedTuple
from zlib import crc32

from tree_sitter import Node

from graphify.extract.drafts import Draft, Outline
from graphify.extract.grammar import queries_for
from graphify.extract.parsing import parse_source
from graphify.extract.text import Source
from graphify.model.language import Language

_SEPARATORS = frozenset({b",", b";", b""})
_QUOTES = b"\"'"
_BRACKETS = {b"(": b")", b"[": b"]", b"{": b"}"}
# What formatters add to a node and take from it, by its type or by its parent's and its own.
# The tree's shape already says what is grouped.
_OPTIONAL = {
    **dict.fromkeys(("import_from_statement", "tuple", "tuple_pattern", "with_clause"), "()"),
    "arrow_function formal_parameters": "()",
    "closure_expression block": "{}",
    "match_arm block": "{}",
}
_NUMBERS = frozenset({"float", "integer", "number"})
_IN_STRINGS = frozenset({"'", '"', "escape_sequence", "string_fragment"})
_ESCAPE = re.compile(rb"""\\(['"])|(\\.)""")
_TUPLES = frozenset({"expression_list", "pattern_list", "tuple", "tuple_pattern"})
_OPEN, _CLOSE, _OWN_NAME = b"\1", b"\2", b"\3"


class Fingerprint(NamedTuple):
    digest: bytes  # equal for the same code
    shingles: frozenset[int]  # of neighbouring tokens and of its members' names

    def likeness(self, other: "Fingerprint") -> float:
        """From 0, for nothing in common, to 1."""
        total = len(self.shingles) + len(other.shingles)
        return 2 * len(self.shingles & other.shingles) / total if total else 1.0


class _Span(NamedTuple):
    start: int
    end: int
    id: str


def fingerprints(
    data: bytes, language: Language, dialect: str, ids: Sequence[str]
) -> dict[str, Fingerprint]:
    """By id, with "" for the file. `ids` has one for each definition: "" if it is no symbol."""
    text, syntax, root = parse_source(data, language, dialect)
    data = text.source
    matches = queries_for(syntax).run(root)
    outline = Outline(matches, Source(text, language), language.policy)
    drafts = [(id, draft) for id, draft in zip(ids, outline.definitions, strict=False) if id]
    documentation = {each.node.id for each in matches.listed["entry"] if each.form == "doc"}
    documentation |= {node.id for _, d in drafts for node in d.match.parts.get("doc", ())}
    walk = _Walk(data, {id: draft.name.encode() for id, draft in drafts}, documentation)
    walk.run(root, [_span(id, draft) for id, draft in drafts])
    return {id: _fingerprint(tokens, walk.members[id]) for id, tokens in walk.tokens.items()}


def _span(id: str, draft: Draft) -> _Span:
    """With what only wraps it: decorators, `export`, or the statement that names it."""
    node = draft.binder or draft.match.node
    while (around := node.parent) is not None and node in (
        around.child_by_field_name("definition"),
        around.child_by_field_name("declaration"),
    ):
        node = around
    return _Span(min(node.start_byte, draft.scope.start), max(node.end_byte, draft.scope.end), id)


def _fingerprint(tokens: list[bytes], members: list[bytes]) -> Fingerprint:
    words = [token for token in tokens if token not in (_OPEN, _CLOSE)]
    shingles = frozenset([*(crc32(a + b" " + b) for a, b in pairwise(words)), *map(crc32, members)])
    return Fingerprint(blake2b(b"\0".join(tokens), digest_size=16).digest(), shingles)


class _Walk:
    """Hands each token to the innermost symbol around it, with marks for the tree's shape."""

    def __init__(self, data: bytes, names: dict[str, bytes], skipped: set[int]) -> None:
        self._data, self._names, self._skipped = data, names, skipped
        self.tokens: dict[str, list[bytes]] = {id: [] for id in ["", *names]}
        self.members: dict[str, list[bytes]] = {id: [] for id in self.tokens}

    def run(self, root: Node, spans: list[_Span]) -> None:
        waiting = sorted(spans, key=lambda span: (-span.start, span.end))
        around = [_Span(0, len(self._data) + 2, "")]
        pending: list[Node | tuple[int, bytes] | str] = [root]
        while pending:
            item = pending.pop()
            if isinstance(item, str):
                self.tokens[item].append(_CLOSE)
                continue
            position = item[0] if isinstance(item, tuple) else item.start_byte
            while around[-1].end <= position:
                around.pop()
            while waiting and waiting[-1].start <= position:
                if (span := waiting.pop()).end > position:
                    self.members[around[-1].id].append(self._names[span.id])
                    around.append(span)
            id = around[-1].id
            if isinstance(item, tuple):
                self.tokens[id].append(_OWN_NAME if item[1] == self._names.get(id) else item[1])
                continue
            parts = self._parts(item)
            if len(parts) > 1:
                # A node that reaches beyond a symbol is not its own, though they start together.
                id = next(each.id for each in reversed(around) if item.end_byte <= each.end)
                self.tokens[id].append(_OPEN)
                pending.append(id)
            pending += reversed(parts)
        for tokens in self.tokens.values():
            _drop_needless_marks(tokens)

    def _parts(self, node: Node) -> list[Node | tuple[int, bytes]]:
        """A node's children that count, and the text between them that no child covers."""
        kind = node.type
        if kind.startswith("string") and node.child_count:
            if all(child.type in _IN_STRINGS for child in node.children):
                text = _ESCAPE.sub(rb"\1\2", self._data[node.start_byte : node.end_byte])
                return [(node.start_byte, text)] if (text := text.strip(_QUOTES)) else []
        if not node.child_count:
            text = self._data[node.start_byte : node.end_byte]
            text = text.lower() if kind in _NUMBERS else text
            text = bytes(sorted(text)) if kind == "regex_flags" else text
            text = text.strip(_QUOTES) if node.is_named else text.strip().strip(_QUOTES)
            is_separator = text in _SEPARATORS and not node.is_named
            return [] if is_separator or not text else [(node.start_byte, text)]
        parts: list[Node | tuple[int, bytes]] = []
        position, optional = node.start_byte, _optional_in(node)
        for child in [*node.children, None]:
            start = child.start_byte if child else node.end_byte
            if text := self._data[position:start].strip().strip(b"\\").strip(_QUOTES):
                parts.append((position, text))
            if child is not None:
                position = child.end_byte
                if self._counts(child) and child.type not in optional:
                    parts.append(child)
        if kind in _TUPLES and (not parts or any(each.type == "," for each in node.children)):
            parts.append((max(node.end_byte - 1, node.start_byte), b"()"))  # `a,` is not `a`
        return parts

    def _counts(self, node: Node) -> bool:
        is_comment = (node.is_extra and not node.is_error) or node.type.endswith("comment")
        return not is_comment and node.id not in self._skipped


def _optional_in(node: Node) -> tuple[str, ...]:
    kind = node.type
    if kind.startswith("parenthesized"):
        return "(", ")"
    if kind == "union_type" and node.children[0].type == "|":
        return ("|",)
    if kind in ("block", "formal_parameters") and node.parent is not None:
        kind = f"{node.parent.type} {kind}"
    return tuple(_OPTIONAL.get(kind, ""))


def _drop_needless_marks(tokens: list[bytes]) -> None:
    """Marks around one part or none say nothing, and come and go with separators and members.

    Nor do those around a pair of brackets, where a parser may have two readings of one text.
    """
    kept: list[bytes] = []
    opened: list[list[int]] = [[0, 0, 0]]  # where each open mark is in both lists, and its parts
    for at, token in enumerate(tokens):
        if token == _OPEN:
            opened.append([len(kept), 0, at])
            kept.append(token)
        elif token != _CLOSE:
            opened[-1][1] += 1
            kept.append(token)
        else:
            start, parts, first = opened.pop()
            opened[-1][1] += parts > 0
            if parts > 1 and _BRACKETS.get(tokens[first + 1]) != tokens[at - 1]:
                kept.append(token)
            else:
                del kept[start]
    tokens[:] = kept
