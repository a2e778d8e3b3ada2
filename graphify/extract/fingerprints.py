"""Fingerprint the code of each symbol in a file, as it was written.

Invariant: comments, documentation, layout, a harmless choice of separators or quotes, and a
symbol's own name leave its fingerprint alone, and so does any edit within a symbol nested in it.
Notes store fingerprints, so a change to what is hashed makes them stale.
"""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from hashlib import blake2b
from itertools import pairwise
from typing import Final, NamedTuple
from zlib import crc32

from tree_sitter import Node

from graphify.extract.dialects import dialect_for
from graphify.extract.drafts import Draft
from graphify.extract.grammar import queries_for
from graphify.extract.parsing import parse_source
from graphify.extract.scope_tree import ScopeTree
from graphify.extract.source import Source
from graphify.extract.tokens import (
    CLOSE,
    DIRECTIVE,
    END_OF_DIRECTIVE,
    MARK,
    OPEN,
    STRING,
    WORD,
    Token,
    is_comment,
    tokens,
)
from graphify.model.hashing import Rules
from graphify.model.language import Language
from graphify.syntax.edits import Edited

_BRACKETS: Final = {b"(": b")", b"[": b"]", b"{": b"}"}
_OWN_NAME: Final = b"\3"
_COMMONPLACE: Final = frozenset(b"0 1 true false null nil none undefined self this super".split())
_LONGEST_PREFIX: Final = 200  # tokens, nodes or bytes of indentation
_STATEMENT_BREAK = re.compile(rb";|\n[ \t]*\n")
_INDENT = re.compile(rb"\n[ \t]*\Z")


class Fingerprint(NamedTuple):
    digest: bytes  # equal for the same code
    shingles: frozenset[int]  # checksums of each pair of adjacent tokens, and of member names
    # The names and literals in its body but not its signature. With few, a match proves little.
    words: frozenset[int] = frozenset()
    guard: int = 0  # a checksum of the `#if`s around it, which are no part of its digest

    def likeness(self, other: "Fingerprint") -> float:
        """The Dice coefficient of the shingles: from 0, for nothing in common, to 1."""
        total = len(self.shingles) + len(other.shingles)
        return 2 * len(self.shingles & other.shingles) / total if total else 1.0


class Span(NamedTuple):
    """A symbol's place in the original text."""

    start: int
    end: int
    id: str
    name: bytes = b""
    body: int = 0  # where its signature ends


class Parsed(NamedTuple):
    text: Edited
    root: Node
    symbols: list[tuple[str, Draft]]  # with their ids
    documentation: set[int]  # the ids of nodes


def fingerprints(
    data: bytes, language: Language, variant: str, ids: Sequence[str]
) -> dict[str, Fingerprint]:
    """By id, with "" for the file. `ids` has one for each definition: "" if it is no symbol."""
    file, rules = parsed(data, language, variant, ids), language.hashing
    found = tokens(file.text, file.root, rules, file.documentation)
    spans = [_span(id, draft, file.text, rules) for id, draft in file.symbols]
    return by_symbol(
        found, _with_prefixes(spans, found, data, rules) if rules.has_prefixes else spans
    )


def parsed(data: bytes, language: Language, variant: str, ids: Sequence[str]) -> Parsed:
    text, syntax, root = parse_source(data, language, variant)
    matches, dialect = queries_for(syntax).run(root), dialect_for(language)
    dialect.rewrite_matches(matches)
    scopes = ScopeTree(matches, Source(text, language), language.policy, dialect)
    drafts = [(id, draft) for id, draft in zip(ids, scopes.definitions, strict=False) if id]
    documentation = {each.node.id for each in matches.listed["entry"] if each.form == "doc"}
    documentation |= {node.id for _, d in drafts for node in d.match.parts.get("doc", ())}
    return Parsed(text, root, drafts, documentation)


def outermost(draft: Draft, wrappers: frozenset[str] = frozenset()) -> Node:
    """A definition's node with its wrappers: decorators, `export`, the statement that names it."""
    node = draft.statement
    while (around := node.parent) is not None and (
        node
        in (around.child_by_field_name("definition"), around.child_by_field_name("declaration"))
        or (around.type in wrappers and around.end_byte == node.end_byte)
        or f"{around.type} {node.type}" in wrappers
    ):
        node = around
    return node


def _span(id: str, draft: Draft, text: Edited, rules: Rules) -> Span:
    node = outermost(draft, rules.wrappers)
    start, end = min(node.start_byte, draft.scope.start), max(node.end_byte, draft.scope.end)
    sibling = node.prev_sibling if rules.attribute else None
    for _ in range(_LONGEST_PREFIX):
        if sibling is None:
            break
        if re.compile(rules.attribute).match(text.source, sibling.start_byte, sibling.end_byte):
            start = min(start, sibling.start_byte)
        elif not is_comment(sibling):
            break
        sibling = sibling.prev_sibling
    start, end = text.original_span(start, end)
    if rules.preprocessor and (line := re.compile(rules.preprocessor).match(text.original, start)):
        end = max(end, line.end())  # C: a `#define`, whose body the parser never sees
    body = draft.match.part("body") or draft.match.part("value")
    position = body.start_byte if body else _header_end(draft, text)
    return Span(start, end, id, draft.name.encode(), text.original_span(position, position)[0])


def _header_end(draft: Draft, text: Edited) -> int:
    node, opener = draft.match.node, draft.match.properties.get("signature_end") or "{"
    found = text.source.find(opener.encode(), node.start_byte, node.end_byte)
    return node.end_byte if found < 0 else found


def _with_prefixes(spans: list[Span], found: list[Token], data: bytes, rules: Rules) -> list[Span]:
    """C: in `API int f()`, the macro is part of the function, though an edit blanked it."""
    plain = [each for each in found if each.kind != MARK]
    starts, ends = [each.start for each in plain], sorted(span.end for span in spans)
    extended = []
    for span in spans:
        index, earlier = bisect_left(starts, span.start), bisect_right(ends, span.start)
        before = plain[max(0, index - _LONGEST_PREFIX) : index]
        floor = ends[earlier - 1] if earlier else 0
        extended.append(span._replace(start=_prefix_start(span.start, floor, before, data, rules)))
    return extended


def _prefix_start(start: int, floor: int, before: list[Token], data: bytes, rules: Rules) -> int:
    """Extend a start back over unparsed lines, up to a statement, a directive or an empty line."""
    following, depth, is_same_line = start, 0, True
    for token in reversed(before):
        if not token.is_unparsed or token.start < floor or token.text == END_OF_DIRECTIVE:
            break
        between = re.sub(rules.comment, b"_", data[token.end : following])
        is_same_line = is_same_line and b"\n" not in between
        if not depth and (token.text in (b";", b"{", b"}") or _STATEMENT_BREAK.search(between)):
            break
        depth += (token.text == b")") - (token.text == b"(")
        following = token.start
        starts_line = _INDENT.search(data, max(0, following - _LONGEST_PREFIX), following)
        if not depth and (is_same_line or starts_line or not following):
            start = following
    return start


class _SymbolTokens:
    """The tokens of one symbol, less those of its members."""

    def __init__(self, name: bytes) -> None:
        self.name = name
        self.tokens: list[bytes] = []
        self.shape: list[bytes] = []  # those that the parser saw, with `OPEN` and `CLOSE` marks
        self.is_partial = False  # has it tokens that the parser did not see?
        self.guard = 0
        self.members: list[bytes] = []
        self.in_header: set[bytes] = set()
        self.in_body: set[bytes] = set()

    def add(self, token: Token, span: Span) -> None:
        text = token.text
        self.tokens.append(_OWN_NAME if text == span.name else text)
        if not token.is_unparsed:
            self.shape.append(self.tokens[-1])
        self.is_partial = self.is_partial or token.is_unparsed
        if token.kind in (WORD, STRING) and text != span.name:
            (self.in_header if token.start < span.body else self.in_body).add(text)

    def fingerprint(self) -> Fingerprint:
        shape = _without_redundant_marks(self.shape)
        pairs = [crc32(a + b" " + b) for a, b in pairwise(self.tokens)]
        words = [each for each in self.in_body - self.in_header if each.lower() not in _COMMONPLACE]
        words += [each for each in self.members if each != self.name]  # not a constructor
        return Fingerprint(
            _digest([*shape, *self.tokens] if self.is_partial else shape),
            frozenset([*pairs, *map(crc32, self.members)]),
            frozenset(map(crc32, words)),
            self.guard,
        )


class _PreprocessorConditions:
    """Follows `#if`, `#else` and `#endif` through a file's tokens."""

    def __init__(self) -> None:
        self.checksums = [0]  # the innermost last
        self._line: list[bytes] = []

    def add(self, token: Token) -> None:
        if token.text == END_OF_DIRECTIVE and self._line:
            word, line = b"".join(self._line[1:2]), b" ".join(self._line)
            self._line = []
            if word.startswith(b"if"):
                self.checksums.append(crc32(line, self.checksums[-1]))
            elif word.startswith(b"el") and len(self.checksums) > 1:
                self.checksums[-1] = crc32(line, self.checksums[-1])
            elif word == b"endif" and len(self.checksums) > 1:
                self.checksums.pop()
        elif self._line or token.kind == DIRECTIVE:
            self._line.append(token.text)


def by_symbol(found: Iterable[Token], spans: list[Span]) -> dict[str, Fingerprint]:
    """Assign each token to the innermost symbol around it, and fingerprint each symbol."""
    code = {"": _SymbolTokens(b"")} | {span.id: _SymbolTokens(span.name) for span in spans}
    waiting = sorted(spans, key=lambda span: (-span.start, span.end))
    around = [Span(0, 1 << 40, "")]
    opened: list[_SymbolTokens] = []
    conditions = _PreprocessorConditions()
    for token in found:
        if token.kind == MARK and token.text == CLOSE:
            opened.pop().shape.append(CLOSE)
            continue
        while around[-1].end <= token.start:
            around.pop()
        while waiting and waiting[-1].start <= token.start:
            if (span := waiting.pop()).end > token.start:
                code[around[-1].id].members.append(span.name)
                code[span.id].guard = conditions.checksums[-1]
                around.append(span)
        if token.kind == MARK:
            # A node that ends after a symbol belongs to its parent, even if both start together.
            opened.append(code[next(s.id for s in reversed(around) if token.end <= s.end)])
            opened[-1].shape.append(OPEN)
        else:
            code[around[-1].id].add(token, around[-1])
            conditions.add(token)
    return {id: each.fingerprint() for id, each in code.items()}


def _digest(parts: list[bytes]) -> bytes:
    return blake2b(b"\0".join(parts), digest_size=16).digest()


def _without_redundant_marks(tokens: list[bytes]) -> list[bytes]:
    """Drop the marks of nodes with under two children, which vary with separators and members.

    Also those of a bracketed node, since a grammar may have two parses of the same brackets.
    """
    kept: list[bytes] = []
    opened: list[list[int]] = [[0, 0, 0]]  # per open mark: index in `kept`, children, index here
    for at, token in enumerate(tokens):
        if token == OPEN:
            opened.append([len(kept), 0, at])
            kept.append(token)
        elif token != CLOSE:
            opened[-1][1] += 1
            kept.append(token)
        else:
            start, parts, first = opened.pop()
            opened[-1][1] += parts > 0
            if parts > 1 and _BRACKETS.get(tokens[first + 1]) != tokens[at - 1]:
                kept.append(token)
            else:
                del kept[start]
    return kept
