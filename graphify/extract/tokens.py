"""Tokenise a file as it was written, for hashing. `OPEN` and `CLOSE` marks bracket each inner node.

Invariant: every byte of the original counts, unless it is known to be a comment or layout. The
tree is of the edited text, so whatever lies between its unedited leaves is read by a plain lexer.
"""

import re
from bisect import bisect_right
from typing import Final, NamedTuple

from tree_sitter import Node

from graphify.model.hashing import Rules
from graphify.syntax.edits import Edited

OPEN: Final = b"\1"
CLOSE: Final = b"\2"
END_OF_DIRECTIVE: Final = b"\n"
TUPLE: Final = b"()"
_MOST_PREAMBLES: Final = 16
_MISSING: Final = b"\6"  # a token that error recovery inserted
_QUOTED: Final = b"\5"  # so that `"a"` is not `a`
_HOLE: Final = b"\4"  # an interpolation's place in its string

# Kinds of token.
SYNTAX: Final = 0
WORD: Final = 1  # a name or a number
STRING: Final = 2
MARK: Final = 3  # `OPEN` or `CLOSE`
DIRECTIVE: Final = 4  # the `#` that begins one

TUPLES: Final = frozenset({"expression_list", "pattern_list", "tuple", "tuple_pattern"})
# Brackets that formatters add and remove, by node type, or by the parent's type and the node's.
# Python: `from a import (b)`. JavaScript: `(x) => x`. Rust: `|x| { x }`.
_OPTIONAL: Final = {
    **dict.fromkeys(("import_from_statement", "tuple", "tuple_pattern", "with_clause"), "()"),
    "arrow_function formal_parameters": "()",
    "closure_expression block": "{}",
    "match_arm block": "{}",
}
_LITERAL = re.compile(
    r"(?!concatenated|chained|\w*(?:array|type|interpolation|modifier)$)"
    r"\w*(?:string|heredoc|sigil|regex_literal|format_spec|rune_|char(?:acter|list)?(?:_lit|$))"
)
_INTERPOLATION = re.compile(r"\w*(?:interpolation|interpolated_expression|substitution)$")
_PIECE: Final = rb"[\w\x80-\xff]+|\+\+|--|&&|\|\||##|->|::|[<>=!]=|\S"
_NAME = re.compile(rb"\w+")
_WORDS = re.compile(rb"\S+")
_SPACE = re.compile(rb"[ \t]+\S")
_CLOSER = re.compile(rb"(?:\s|//.*)*+[)\]}]")


class Token(NamedTuple):
    start: int  # in the original
    end: int
    text: bytes
    kind: int = SYNTAX
    is_unparsed: bool = False  # found by the plain lexer, not in the tree


def tokens(text: Edited, root: Node, rules: Rules, skipped: set[int]) -> list[Token]:
    """`skipped` has the ids of nodes that are documentation."""
    return _Tokeniser(text, rules, skipped).read(root)


def marked(start: int, end: int, parts: list[Node | Token]) -> list[Node | Token]:
    return [Token(start, end, OPEN, MARK), *parts, Token(end, end, CLOSE, MARK)]


def is_comment(node: Node) -> bool:
    return node.type.endswith("comment")


def optional_in(node: Node) -> tuple[str, ...]:
    """The punctuation of a node that says nothing which the tree's shape does not."""
    kind = node.type
    if kind.startswith("parenthesized"):
        return "(", ")"
    if kind == "union_type" and node.children[0].type == "|":  # TypeScript: `| A | B`
        return ("|",)
    if kind in ("block", "formal_parameters") and node.parent is not None:
        kind = f"{node.parent.type} {kind}"
    return tuple(_OPTIONAL.get(kind, ""))


class _Tokeniser:
    def __init__(self, text: Edited, rules: Rules, skipped: set[int]) -> None:
        self._text, self._data = text, text.original
        self._rules, self._skipped = rules, skipped
        self._is_edited = text.source != text.original
        self._starts = [run[0] for run in text.runs]
        self._lexer = re.compile(
            rb"(?P<comment>%b)|(?P<string>%b)|\\\n|(?P<piece>%b)"
            % (rules.comment, rules.string, _PIECE)
        )
        comments = re.finditer(rules.preamble, self._data) if rules.preamble else ()
        self._preambles = [each.span() for each in comments if each[1]][:_MOST_PREAMBLES]
        self._is_literal: dict[str, bool] = {}
        self._tokens: list[Token] = []
        self._done = 0

    def read(self, root: Node) -> list[Token]:
        pending: list[Node | Token] = [root]
        while pending:
            item = pending.pop()
            if isinstance(item, Token):
                self._add(item)
            else:
                pending += reversed(self._parts(item))
        self._lex_up_to(len(self._data))
        return self._tokens

    def _add(self, token: Token) -> None:
        """A token with no text only consumes its range."""
        if token.text != CLOSE:
            self._lex_up_to(token.start)
        if token.kind != MARK:
            self._done = max(self._done, token.end)
        if token.text:
            self._tokens.append(token)

    def _parts(self, node: Node) -> list[Node | Token]:
        kind, rules = node.type, self._rules
        if node.id in self._skipped or kind == "line_continuation":
            return self._skip(node)
        if rules.is_documentation and rules.is_documentation(node):
            return self._skip(node)
        if is_comment(node):
            return self._comment(node)
        if kind in rules.unparsed:
            return []
        if kind not in self._is_literal:
            self._is_literal[kind] = kind in rules.verbatim or bool(_LITERAL.match(kind))
        if self._is_literal[kind] and node.is_named:
            return self._literal(node)
        return self._inner_node(node) if node.child_count else self._leaf(node)

    def _inner_node(self, node: Node) -> list[Node | Token]:
        kind, children, optional = node.type, node.children, optional_in(node)
        start, end = self._span(node)
        parts: list[Node | Token] = []
        has_comma, previous = False, ""
        for child in children:
            type = child.type
            has_comma = has_comma or type == ","
            is_optional = type in optional or type in (",", ";")
            if child.is_missing:  # so that deleting a required `;` is a change
                parts.append(Token(max(start, self._span(child)[0] - 1), start, _MISSING))
            elif is_optional and not self._is_significant(child, node, previous):
                parts += self._skip(child)
            else:
                parts.append(child)
            if kind in self._rules.spaced and child.end_byte < node.end_byte:
                parts += self._space_after(child)
            previous = previous if child.is_extra else type
        if kind in TUPLES and (has_comma or not node.named_child_count):
            parts.append(Token(max(end - 1, start), start, TUPLE))  # Python: `a,` is not `a`
        return parts if len(children) == 1 else marked(start, end, parts)

    def _is_significant(self, punctuation: Node, node: Node, previous: str) -> bool:
        """Is a separator significant? JavaScript: `[a, , b]`, `for (; a;)`. Also within errors."""
        type, around, needs = punctuation.type, node.type, self._rules.needs_punctuation
        if needs and needs(node):
            return True
        if type == "," and previous in (",", "(", "[", "<"):
            return True
        if around != "ERROR" and f"{around} {type}" not in self._rules.separators:
            return False
        return type == ";" or not self._is_trailing(self._span(punctuation)[1])

    def _space_after(self, node: Node) -> list[Token]:
        """In JSX, white space is text unless it holds a line break."""
        start, end = self._span(node)
        at = start + len(self._data[start:end].rstrip()) if not node.child_count else end
        return [Token(at, at, b" ")] if _SPACE.match(self._data, at) else []

    def _is_trailing(self, position: int) -> bool:
        return _CLOSER.match(self._data, position) is not None

    def _leaf(self, node: Node) -> list[Node | Token]:
        start, end = self._span(node)
        # Kotlin: a repair quotes `value` only if the file has an error, which may be elsewhere.
        is_respelled = start >= self._done and _NAME.fullmatch(self._data, start, end)
        if not self._is_unedited(node) and not is_respelled:
            return []
        if node.type == "regex_flags":
            return [Token(start, end, bytes(sorted(self._data[start:end])))]
        is_named = node.is_named  # split at white space, which JSX text may hold
        return [_piece(each, is_named, False) for each in _WORDS.finditer(self._data, start, end)]

    def _literal(self, node: Node) -> list[Node | Token]:
        """One token, and then the code that it interpolates."""
        if not self._is_unedited(node):
            return []
        first, last = self._span(node)
        pieces: list[bytes] = []
        parts: list[Node | Token] = []
        done, pending = first, node.children[::-1]
        while pending:
            child = pending.pop()
            if child.id in self._skipped:
                return self._skip(node)
            if is_comment(child) or _INTERPOLATION.match(child.type):
                start, end = self._span(child)
                pieces += [self._data[done:start], b"" if is_comment(child) else _HOLE]
                parts += [Token(done, start, b""), child]
                done = end
            else:
                pending += reversed(child.children)
        text = self._normalised(b"".join([*pieces, self._data[done:last]]))
        parts = [Token(first, first, text, STRING), *parts, Token(done, last, b"")]
        return marked(first, last, parts)

    def _normalised(self, literal: bytes) -> bytes:
        spell = self._rules.literal
        return _QUOTED + (spell(literal) if spell else literal)

    def _comment(self, node: Node) -> list[Node | Token]:
        if not self._is_unedited(node):
            return []
        start, end = self._span(node)
        return [Token(start, end, self._pragmas(start, end))]

    def _pragmas(self, start: int, end: int) -> bytes:
        """What of a comment is code. Go: `//go:embed`, or the C above `import "C"`."""
        comment, pattern = self._data[start:end], self._rules.pragma
        is_code = any(first <= start < last for first, last in self._preambles)
        if is_code or (not start and comment.startswith(b"#!")):
            return b" ".join(comment.split())
        found = re.findall(pattern, comment) if pattern else []
        return b" ".join(word for each in found for word in each.split() if word != b"*")

    def _skip(self, node: Node) -> list[Node | Token]:
        if not self._is_unedited(node):
            return []
        start, end = self._span(node)
        return [Token(start, end, b"")]

    def _lex_up_to(self, end: int) -> None:
        """Lex the original text that no leaf covered."""
        start, data, rules = self._done, self._data, self._rules
        if start >= end:
            return
        self._done = end
        if data[start:end].isspace():
            return
        directive = 0  # where the one being read ends
        for found in self._lexer.finditer(data, start, end):
            at, past = found.span()
            if directive and at >= directive:
                self._tokens.append(_end_of_directive(directive))
                directive = 0
            if found["comment"]:
                token = Token(at, past, self._pragmas(at, past), SYNTAX, True)
            elif found["string"]:
                token = Token(at, past, self._normalised(found[0]), STRING, True)
            else:
                token = _piece(found, True, True)
                if not directive and rules.preprocessor:
                    line = re.compile(rules.preprocessor).match(data, at, end)
                    if line:
                        directive, token = line.end(), Token(at, past, found[0], DIRECTIVE, True)
                is_optional = found[0] == b";" and not rules.has_semicolons
                if (
                    is_optional
                    or not found["piece"]
                    or (found[0] == b"," and self._is_trailing(past))
                ):
                    continue
            if token.text:
                self._tokens.append(token)
        if directive:
            self._tokens.append(_end_of_directive(directive))

    def _span(self, node: Node) -> tuple[int, int]:
        if self._is_edited:
            return self._text.original_span(node.start_byte, node.end_byte)
        return node.start_byte, node.end_byte

    def _is_unedited(self, node: Node) -> bool:
        """Are its first and last bytes untouched by edits?"""
        start, end = node.start_byte, node.end_byte
        return start < end and (
            not self._is_edited or (self._is_kept(start) and self._is_kept(end - 1))
        )

    def _is_kept(self, position: int) -> bool:
        index = bisect_right(self._starts, position) - 1
        return index >= 0 and position - self._starts[index] < self._text.runs[index][2]


def _piece(found: re.Match[bytes], is_named: bool, is_unparsed: bool) -> Token:
    text = found[0]
    is_word = is_named and (text[:1].isalnum() or text[0] == ord("_") or text[0] > 127)
    text = text.lower() if text[:1].isdigit() else text  # `0xFF` is `0xff`
    text = _QUOTED + text if text in (OPEN, CLOSE) else text
    return Token(found.start(), found.end(), text, WORD if is_word else SYNTAX, is_unparsed)


def _end_of_directive(position: int) -> Token:
    return Token(position - 1, position, END_OF_DIRECTIVE, SYNTAX, True)
