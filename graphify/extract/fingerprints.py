"""Fingerprint the code of each symbol in a file, as it was written.

Invariant: comments, documentation, layout, a harmless choice of separators or quotes, and a
symbol's own name leave its fingerprint alone, and so does any edit within a symbol nested in it.
Of a type's fields and variants, only their names and their order count.
Notes store fingerprints, so a change to what is hashed makes them stale.
"""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from hashlib import blake2b
from itertools import chain, islice, pairwise
from typing import Final, NamedTuple
from zlib import crc32

from tree_sitter import Node

from graphify.extract.data_extents import Extent, extents
from graphify.extract.dialects import dialect_for
from graphify.extract.drafts import Draft
from graphify.extract.file import data_sites
from graphify.extract.grammar import queries_for
from graphify.extract.lexer import Lexer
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
    TUPLE,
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
_PART: Final = "\0"  # begins the id of a span that is only part of a data symbol
_MOST_SHARED: Final = 200  # shingles of one declaration that each of its names takes
_COMMONPLACE: Final = frozenset(b"0 1 true false null nil none undefined self this super".split())
_LONGEST_PREFIX: Final = 200  # tokens, nodes or bytes of indentation
_LONGEST_USE: Final = 5000  # tokens of a macro's use, which each symbol that it makes takes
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
    data: tuple[bytes, ...] = ()  # the fields or variants that it declares, whose order counts


def fingerprints(
    data: bytes, language: Language, variant: str, ids: Sequence[str]
) -> dict[str, Fingerprint]:
    """By id, with "" for the file. `ids` has one for each definition: "" if it is no symbol."""
    return ParsedFile(data, language, variant).fingerprints(ids)


class ParsedFile:
    """One file, of which any choice of symbols can be fingerprinted."""

    def __init__(self, data: bytes, language: Language, variant: str) -> None:
        self.text, syntax, self.root = parse_source(data, language, variant)
        matches, dialect = (
            queries_for(syntax).run(self.root, self.text.source),
            dialect_for(language),
        )
        dialect.rewrite_matches(matches)
        self._language, self._rules = language, language.hashing
        self._scopes = ScopeTree(matches, Source(self.text, language), language.policy, dialect)
        self.drafts = self._scopes.definitions  # the definitions after these are data
        self._tokens: dict[frozenset[int], list[Token]] = {}
        self._extents: list[Extent] | None = None
        self._by_line: list[list[Token]] | None = None

    def symbols(self, ids: Sequence[str]) -> list[tuple[str, Draft]]:
        return [(id, draft) for id, draft in zip(ids, self.drafts, strict=False) if id]

    def documentation(self, ids: Sequence[str]) -> set[int]:
        """The ids of the nodes that document the file and these symbols."""
        entries = self._scopes.matches.listed["entry"]
        found = {each.node.id for each in entries if each.form == "doc"}
        return found | {n.id for _, d in self.symbols(ids) for n in d.match.parts.get("doc", ())}

    def fingerprints(self, ids: Sequence[str]) -> dict[str, Fingerprint]:
        """A definition whose id is "" is only code of what holds it."""
        skipped = self.documentation(ids)
        if (key := frozenset(skipped)) not in self._tokens:
            self._tokens[key] = tokens(self.text, self.root, self._rules, skipped)
        found = self._tokens[key]
        spans = [self._span(id, draft) for id, draft in self.symbols(ids)]
        if self._rules.has_prefixes:
            spans = _with_prefixes(spans, found, self.text.original, self._rules)
        if not any(ids[len(self.drafts) :]):
            return by_symbol(found, spans)
        if self._extents is None:
            self._extents = extents(data_sites(self._scopes, self._language), self._scopes)
        data = [each for each in self._extents if any(ids[each.definition : each.definition + 1])]
        spans += self._unparsed_spans(ids, len({each.definition for each in self._extents}))
        code = _assign(found, spans + self._data_spans([e for e in data if not e.is_borrowed]))
        if borrowed := self._data_spans([each for each in data if each.is_borrowed]):
            code = _assign(found, borrowed) | code
        prints = {id: each.fingerprint() for id, each in code.items()}
        parts: dict[str, list[Fingerprint]] = {}
        for each in data:
            own, shared = prints[_own_id(each)], prints[_shared_id(each)]
            parts.setdefault(ids[each.definition], []).append(_of_data(own, shared, each.position))
        prints = {id: each for id, each in prints.items() if not id.startswith(_PART)}
        return prints | {id: _joined(each) for id, each in parts.items()}

    def of_lines(self, name: str, first: int, last: int) -> Fingerprint:
        """For a symbol that a macro makes: the code of the use that makes it."""
        if self._by_line is None:
            starts = [0, *(each.end() for each in re.finditer(rb"\n", self.text.original))]
            self._by_line = [[] for _ in starts]
            for token in tokens(self.text, self.root, self._rules, set()):
                if token.kind != MARK:
                    self._by_line[bisect_right(starts, token.start) - 1].append(token)
        code, span = _SymbolTokens(name.encode()), Span(0, 0, "", name.encode())
        for token in islice(chain.from_iterable(self._by_line[first - 1 : last]), _LONGEST_USE):
            code.add(token, span)
        return code.fingerprint()

    def _span(self, id: str, draft: Draft) -> Span:
        node = outermost(draft.statement, self._rules.wrappers)
        start, end = self._range(node, draft.scope.start, draft.scope.end)
        body = draft.match.part("body") or draft.match.part("value")
        position = body.start_byte if body else _header_end(draft, self.text)
        name, position = draft.name.encode(), self.text.original_span(position, position)[0]
        return Span(start, end, id, name, position, (name,) if draft.kind == "variant" else ())

    def _unparsed_spans(self, ids: Sequence[str], parsed_data: int) -> list[Span]:
        """C: the constants of `#define`, which follow all other definitions."""
        lexer = Lexer(self._scopes.matches, self._language)
        symbols = self._scopes.dialect.unparsed_data(self.text.original, lexer)
        return [
            Span(start, end, id, name.encode(), start)
            for id, ranges in zip(ids[len(self.drafts) + parsed_data :], symbols, strict=False)
            for name, start, end in ranges
            if id
        ]

    def _data_spans(self, data: list[Extent]) -> list[Span]:
        """Those of each name, and then those of the declarations, which are around them."""
        spans = []
        declared: dict[str, list[Extent]] = {}
        for each in data:
            declared.setdefault(_shared_id(each), []).append(each)
            body = self.text.original_span(*each.name.byte_range)[1]
            for node in each.own:
                start, end = self.text.original_span(*node.byte_range)
                spans.append(Span(start, end, _own_id(each), self._name(each), body))
        for id, names in declared.items():
            node = outermost(names[0].declaration, self._rules.wrappers)
            start, end = self._range(node, names[0].start, node.end_byte)
            body = self.text.original_span(*names[-1].name.byte_range)[1]
            spans.append(Span(start, end, id, b"", body, tuple(map(self._name, names))))
        return spans

    def _name(self, data: Extent) -> bytes:
        """The token that names it. PHP: the `size` of `$size`."""
        node = data.name
        while node.named_child_count:
            node = node.named_children[-1]
        start, end = self.text.original_span(*node.byte_range)
        return self.text.original[start:end]

    def _range(self, node: Node, start: int, end: int) -> tuple[int, int]:
        """The original text of a node and of a range, with the attributes before the node."""
        text, rules = self.text, self._rules
        start, end = min(node.start_byte, start), max(node.end_byte, end)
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
        line = re.compile(rules.preprocessor).match(text.original, start)
        if rules.preprocessor and line:
            end = max(end, line.end())  # C: a `#define`, whose body the parser never sees
        return start, end


def outermost(node: Node, wrappers: frozenset[str] = frozenset()) -> Node:
    """A definition's node with its wrappers: decorators, `export`, the statement that names it."""
    while (around := node.parent) is not None and (
        node
        in (around.child_by_field_name("definition"), around.child_by_field_name("declaration"))
        or (around.type in wrappers and around.end_byte == node.end_byte)
        or f"{around.type} {node.type}" in wrappers
    ):
        node = around
    return node


def _own_id(data: Extent) -> str:
    return f"{_PART}name {data.name.id}"


def _shared_id(data: Extent) -> str:
    return f"{_PART}declaration {data.declaration.id} {data.is_borrowed}"


def _of_data(own: Fingerprint, shared: Fingerprint, position: int) -> Fingerprint:
    digest = _digest([shared.digest, own.digest, b"%d" % position])
    shingles = own.shingles.union(islice(shared.shingles, _MOST_SHARED))
    words = own.words.union(islice(shared.words, _MOST_SHARED))
    return Fingerprint(digest, shingles, words, shared.guard)


def _joined(parts: list[Fingerprint]) -> Fingerprint:
    """Of data that is given a value several times."""
    return Fingerprint(
        _digest([each.digest for each in parts]),
        frozenset(shingle for each in parts for shingle in each.shingles),
        frozenset(word for each in parts for word in each.words),
        parts[0].guard,
    )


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

    def add_member(self, span: Span, *, is_ordered: bool) -> None:
        if span.data:
            self.members += span.data
            self.shape += span.data if is_ordered else ()
        elif not span.id.startswith(_PART):
            self.members.append(span.name)

    def fingerprint(self) -> Fingerprint:
        shape = _without_redundant_marks(self.shape)
        pairs = [crc32(a + b" " + b) for a, b in pairwise(self.tokens)]
        if self.tokens == [_OWN_NAME]:  # an enum's `LOW` has no pair, yet must be like itself
            pairs.append(0)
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
    return {id: each.fingerprint() for id, each in _assign(found, spans).items()}


def _assign(found: Iterable[Token], spans: list[Span]) -> dict[str, _SymbolTokens]:
    """Assign each token to the innermost span around it. Of two equal ones, that is the first."""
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
                code[around[-1].id].add_member(span, is_ordered=bool(around[-1].id))
                code[span.id].guard = conditions.checksums[-1]
                around.append(span)
        if token.kind == MARK:
            # A node that ends after a symbol belongs to its parent, even if both start together.
            opened.append(code[next(s.id for s in reversed(around) if token.end <= s.end)])
            opened[-1].shape.append(OPEN)
        elif token.text == TUPLE and around[-1].id.startswith(_PART) and opened:
            opened[-1].add(token, around[-1])  # Python: it is no part of the `b` that ends `a, b`
        else:
            code[around[-1].id].add(token, around[-1])
            conditions.add(token)
    return code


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
