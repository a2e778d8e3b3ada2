"""Let the grammar see the code inside Rust's macro calls, which it takes for mere tokens.

Arguments that are expressions move out, as in `name!()(arguments)`, and a macro that wraps items
is taken away from around them. Nothing is expanded, and every line keeps its number.
"""

import re
from collections.abc import Iterator
from itertools import groupby, pairwise
from typing import Any

from graphify.syntax.edits import Edit, Edited, Parse

Node = Any  # tree_sitter.Node, which is not imported until a file is parsed

_CALL = rb"!(?<=\w!)\s*[(\[{]"
_ITEM = (
    rb"(?:\s|//.*|#\[.*\]|pub\b(?:\([^)]*\))?)*+"
    rb"(?:fn|mod|use|impl|struct|enum|trait|type|static|const|extern|async fn|unsafe (?:fn|impl))\b"
)
# Their arguments look like code, but do not run here.
_QUOTING = frozenset(
    b"quote quote_spanned parse_quote parse_quote_spanned stringify cfg concat env include_str "
    b"include_bytes".split()
)
_MATCHING = frozenset({b"matches", b"assert_matches", b"debug_assert_matches"})
_SEPARATORS = frozenset({"=>", ":", ";"})
_MARKS = frozenset({"=>", "=", ",", ";"})
_NOT_CODE = ("type", "return_type", "pattern", "trait")
_LARGEST = 500_000  # bytes of one macro's arguments
_DEEPEST = 10  # macros within macros


def expose_arguments(source: bytes, parse: Parse) -> Edited:
    if not re.search(_CALL, source):
        return Edited.of(source)
    return Edited.of(source).apply(_exposures(source, parse("rust", source), parse, 0))


def _exposures(source: bytes, root: Node, parse: Parse, depth: int) -> Iterator[Edit]:
    done = 0
    for found in re.finditer(_CALL, source) if depth < _DEEPEST else ():
        if found.start() < done:
            continue
        call = root.descendant_for_byte_range(found.start(), found.end())
        if call.type == "macro_invocation" and not call.has_error and _is_code(call):
            yield from _rewritten(source, call, parse, depth)
            done = call.end_byte


def _is_code(call: Node) -> bool:
    """A macro may also stand for a type or a pattern."""
    around = call.parent
    if around.type.endswith(("_type", "_pattern", "type_arguments", "field_declaration_list")):
        return False
    return all(around.child_by_field_name(field) != call for field in _NOT_CODE)


def _rewritten(source: bytes, call: Node, parse: Parse, depth: int) -> Iterator[Edit]:
    """The first reading of a macro's arguments that the grammar accepts."""
    first, tokens = call.start_byte, call.children[-1]
    name = call.children[0].text.rpartition(b":")[2]
    if name not in _QUOTING and 2 < tokens.end_byte - tokens.start_byte < _LARGEST:
        around = b"mod m{" if _is_among_items(tokens) else b"fn f(){"
        written = Edited.of(b"%b%b}" % (around, source[first : call.end_byte]))
        offset = first - len(around)
        for edits in _readings(source, tokens, name, first, parse):
            trial = written.apply(
                (start - offset, end - offset, text + b"\n" * source.count(b"\n", start, end))
                for start, end, text in edits
            )
            if not (root := parse("rust", trial.source)).has_error:
                trial = trial.apply(_exposures(trial.source, root, parse, depth + 1))
                for start, end, *replaced in trial.changes():
                    yield replaced[0] + offset, replaced[1] + offset, trial.source[start:end]
                return


def _readings(
    source: bytes, tokens: Node, name: bytes, first: int, parse: Parse
) -> Iterator[list[Edit]]:
    start, end = tokens.start_byte, tokens.end_byte

    def between(opening: bytes, closing: bytes) -> list[Edit]:
        return [(start, start + 1, opening), (end - 1, end, closing)]

    if name.startswith(b"cfg_") or re.match(_ITEM, source[start + 1 : end]):
        unwrapped = [(first, start + 1, b""), (end - 1, end, b"")]
        yield unwrapped + list(_around_items(source, tokens, name))
    if _is_among_items(tokens):
        return
    # A statement in braces needs no semicolon, but the call that it becomes does.
    is_statement = source[start] == ord("{") and not re.match(
        rb"\s*[.,;)}\]?]", source[end : end + 80]
    )
    closing = b");" if is_statement else b")"
    if name in _MATCHING:
        commas = [each.start_byte for each in tokens.children if each.type == ","]
        if commas:
            pattern_end = commas[1] if len(commas) > 1 else end - 1
            arm = [(commas[0], commas[0] + 1, b"{"), (pattern_end, pattern_end, b"=>()}")]
            yield between(b"()(match ", closing) + arm
        return
    yield between(b"()([", b"]" + closing) if name == b"vec" else between(b"()(", closing)
    yield between(b"()({", b"}" + closing)
    yield between(b"()(", closing) + list(_separators(tokens))
    if spans := list(_legible(source, tokens, parse, 0)):
        gaps = [(before[1], after[0], b",") for before, after in pairwise(spans)]
        yield [(start, spans[0][0], b"()("), *gaps, (spans[-1][1], end, closing)]


def _legible(source: bytes, tokens: Node, parse: Parse, depth: int) -> Iterator[tuple[int, int]]:
    """The code amid a macro's own syntax: blocks, and what follows `=` or `=>`."""

    def is_code(start: int, end: int) -> bool:
        return not parse("rust", b"fn f(){(%b)}" % source[start:end]).has_error

    opener = ""
    for is_mark, group in groupby(tokens.children[1:-1], lambda each: each.type in _MARKS):
        run = [each for each in group if not each.is_extra]
        if is_mark:
            opener = run[-1].type
        elif run and opener in ("=", "=>") and is_code(run[0].start_byte, run[-1].end_byte):
            yield run[0].start_byte, run[-1].end_byte
        elif not any(each.text in (b"enum", b"struct") for each in run):
            for block in (each for each in run if source[each.start_byte] == ord("{")):
                if is_code(block.start_byte, block.end_byte):
                    yield block.start_byte, block.end_byte
                elif depth < _DEEPEST:
                    yield from _legible(source, block, parse, depth + 1)


def _is_among_items(tokens: Node) -> bool:
    """No expression may stand in an `impl`, a trait or a module."""
    around = tokens.parent.parent
    return around is not None and around.type == "declaration_list"


def _around_items(source: bytes, tokens: Node, name: bytes) -> Iterator[Edit]:
    """Drop the `if` and `else` of `cfg_if!`, and the `ref` of `lazy_static!`."""
    for token in tokens.children[1:-1]:
        start, end = token.start_byte, token.end_byte
        if name == b"cfg_if" and source[start] == ord("{"):
            yield from [(start, start + 1, b""), (end - 1, end, b"")]
        elif name == b"cfg_if" or source[start:end] == b"ref":
            yield start, end, b""


def _separators(tokens: Node) -> Iterator[Edit]:
    """Turn `key => value` and `key = %value` into plain arguments."""
    previous = "("
    for token in tokens.children:
        if token.type in _SEPARATORS:
            yield token.start_byte, token.end_byte, b","
        elif token.type in ("%", "?") and previous in ("(", ",", "="):
            yield token.start_byte, token.end_byte, b""
        previous = token.type
