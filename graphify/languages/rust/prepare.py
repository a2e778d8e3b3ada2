"""Let the grammar see the code inside Rust's macro calls, which it takes for mere tokens.

Arguments that are expressions move out, as in `name!()(arguments)`, and a macro that wraps items
is taken away from around them. Nothing is expanded here, and every line keeps its number.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import groupby, pairwise
from typing import Any, NamedTuple

from graphify.syntax.edits import Edit, Edited, Parse
from graphify.syntax.repairs import Pass, Rewrite, Step, Steps

Node = Any  # tree_sitter.Node, which is not imported until a file is parsed

_CALL = rb"!(?<=\w!)\s*[(\[{]"
_ITEM = (
    rb"(?:\s|//.*|#\[.*\]|pub\b(?:\([^)]*\))?)*+"
    rb"(?:fn|mod|use|impl|struct|enum|trait|type|static|const|extern|async fn|unsafe (?:fn|impl))\b"
)
# Macros whose arguments look like code, but are not evaluated: `stringify!(open())`.
QUOTING = frozenset(
    b"quote quote_spanned parse_quote parse_quote_spanned stringify cfg concat env include_str "
    b"include_bytes".split()
)
_MATCHING = frozenset({b"matches", b"assert_matches", b"debug_assert_matches"})
_SEPARATORS = frozenset({"=>", ":", ";"})
_MARKS = frozenset({"=>", "=", ",", ";"})
_NOT_CODE = ("type", "return_type", "pattern", "trait")
_LARGEST = 500_000  # bytes of one macro's arguments
_DEEPEST = 10  # macros within macros


class _Macro(NamedTuple):
    """One call of a macro."""

    source: bytes
    parse: Parse
    start: int
    name: bytes
    tokens: Node  # its arguments, with their brackets

    def wraps_items(self) -> bool:
        start, end = self.tokens.byte_range
        return self.name.startswith(b"cfg_") or bool(re.match(_ITEM, self.source[start + 1 : end]))

    def unwrapped(self) -> list[Edit]:
        start, end = self.tokens.byte_range
        return [(self.start, start + 1, b""), (end - 1, end, b"")]

    def as_call(self, opening: bytes = b"", closing: bytes = b"") -> list[Edit]:
        """`name!(…)` becomes `name!()(…)`, with these texts around the arguments."""
        start, end = self.tokens.byte_range
        # A statement in braces needs no semicolon, but the call that it becomes does.
        is_continued = re.match(rb"\s*[.,;)}\]?]", self.source[end : end + 80])
        is_statement = self.source[start] == ord("{") and not is_continued
        closing += b");" if is_statement else b")"
        return [(start, start + 1, b"()(" + opening), (end - 1, end, closing)]


# One way to read a macro's arguments as code: the edits, or None if it does not apply.
_Reading = Callable[[_Macro], list[Edit] | None]
_Readings = Sequence[Step[_Reading]]


def _expose_arguments(readings: _Readings, text: Edited, parse: Parse) -> Edited:
    if not re.search(_CALL, text.source):
        return text
    return text.apply(_exposures(readings, text.source, parse("rust", text.source), parse, 0))


def _exposures(
    readings: _Readings, source: bytes, root: Node, parse: Parse, depth: int
) -> Iterator[Edit]:
    done = 0
    for found in re.finditer(_CALL, source) if depth < _DEEPEST else ():
        if found.start() < done:
            continue
        call = root.descendant_for_byte_range(found.start(), found.end())
        if call.type == "macro_invocation" and not call.has_error and _is_code(call):
            yield from _rewritten(readings, source, call, parse, depth)
            done = call.end_byte


def _is_code(call: Node) -> bool:
    """A macro may also stand for a type or a pattern."""
    around = call.parent
    if around.type.endswith(("_type", "_pattern", "type_arguments", "field_declaration_list")):
        return False
    return all(around.child_by_field_name(field) != call for field in _NOT_CODE)


def _rewritten(
    readings: _Readings, source: bytes, call: Node, parse: Parse, depth: int
) -> Iterator[Edit]:
    """The first reading of a macro's arguments that the grammar accepts."""
    first, tokens = call.start_byte, call.children[-1]
    name = call.children[0].text.rpartition(b":")[2]
    if name not in QUOTING and 2 < tokens.end_byte - tokens.start_byte < _LARGEST:
        around = b"mod m{" if _is_among_items(tokens) else b"fn f(){"
        written = Edited.of(b"%b%b}" % (around, source[first : call.end_byte]))
        offset = first - len(around)
        macro = _Macro(source, parse, first, name, tokens)
        for edits in filter(None, (each.rule(macro) for each in readings)):
            trial = written.apply(
                (start - offset, end - offset, text + b"\n" * source.count(b"\n", start, end))
                for start, end, text in edits
            )
            if not (root := parse("rust", trial.source)).has_error:
                trial = trial.apply(_exposures(readings, trial.source, root, parse, depth + 1))
                for start, end, *replaced in trial.changes():
                    yield replaced[0] + offset, replaced[1] + offset, trial.source[start:end]
                return


def _cfg_if(macro: _Macro) -> list[Edit] | None:
    """Keep the items of every branch, and drop the rest."""
    if macro.name != b"cfg_if":
        return None
    edits = macro.unwrapped()
    for token in macro.tokens.children[1:-1]:
        start, end = token.byte_range
        is_branch = macro.source[start] == ord("{")
        edits += (
            [(start, start + 1, b""), (end - 1, end, b"")] if is_branch else [(start, end, b"")]
        )
    return edits


def _items(macro: _Macro) -> list[Edit] | None:
    """Less the `ref` in `lazy_static! { static ref ALL: List = load(); }`."""
    if macro.name == b"cfg_if" or not macro.wraps_items():
        return None
    spans = (token.byte_range for token in macro.tokens.children[1:-1])
    refs = [(start, end, b"") for start, end in spans if macro.source[start:end] == b"ref"]
    return macro.unwrapped() + refs


def _match(macro: _Macro) -> list[Edit] | None:
    """`matches!(a, B)` becomes `matches!()(match a { B => () })`."""
    if macro.name not in _MATCHING or _is_among_items(macro.tokens):
        return None
    commas = [each.start_byte for each in macro.tokens.children if each.type == ","]
    if not commas:
        return None
    end = commas[1] if len(commas) > 1 else macro.tokens.end_byte - 1
    return [*macro.as_call(b"match "), (commas[0], commas[0] + 1, b"{"), (end, end, b"=>()}")]


def _as_expression(reading: _Reading) -> _Reading:
    """The reading, but only for a macro that stands in code and takes no pattern."""
    return lambda macro: (
        None if macro.name in _MATCHING or _is_among_items(macro.tokens) else reading(macro)
    )


def _array(macro: _Macro) -> list[Edit] | None:
    return macro.as_call(b"[", b"]") if macro.name == b"vec" else None


def _arguments(macro: _Macro) -> list[Edit] | None:
    return None if macro.name == b"vec" else macro.as_call()


def _block(macro: _Macro) -> list[Edit]:
    return macro.as_call(b"{", b"}")


def _pairs(macro: _Macro) -> list[Edit]:
    """Turn `key => value` and `key = %value` into plain arguments."""
    edits, previous = macro.as_call(), "("
    for token in macro.tokens.children:
        if token.type in _SEPARATORS:
            edits.append((token.start_byte, token.end_byte, b","))
        elif token.type in ("%", "?") and previous in ("(", ",", "="):
            edits.append((token.start_byte, token.end_byte, b""))
        previous = token.type
    return edits


def _fragments(macro: _Macro) -> list[Edit] | None:
    """Keep whatever parts are code as arguments, and drop the macro's own syntax."""
    if not (spans := list(_code_within(macro.source, macro.tokens, macro.parse, 0))):
        return None
    (start, _, opening), (_, end, closing) = macro.as_call()
    gaps = [(before[1], after[0], b",") for before, after in pairwise(spans)]
    return [(start, spans[0][0], opening), *gaps, (spans[-1][1], end, closing)]


def _code_within(
    source: bytes, tokens: Node, parse: Parse, depth: int
) -> Iterator[tuple[int, int]]:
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
                    yield from _code_within(source, block, parse, depth + 1)


def _is_among_items(tokens: Node) -> bool:
    """No expression may stand in an `impl`, a trait or a module."""
    around = tokens.parent.parent
    return around is not None and around.type == "declaration_list"


# Tried in order, until the grammar accepts one.
_READINGS: tuple[Rewrite[_Reading], ...] = (
    Rewrite(
        "the branches of `cfg_if!`",
        example=b"cfg_if! { if #[cfg(unix)] { fn open() {} } else { fn close() {} } }",
        rule=_cfg_if,
        is_silent=True,
    ),
    Rewrite(
        "a macro around items",
        example=b"impl A { cfg_io! { fn open() {} } }\nlazy_static! { static ref B: C = load(); }",
        rule=_items,
        is_silent=True,
    ),
    Rewrite(
        "a macro that takes a pattern",
        example=b"fn f() { matches!(load(), Some(a) if a.is_open()); }",
        rule=_match,
        is_silent=True,
    ),
    Rewrite(
        "the elements of `vec!`",
        example=b"fn f() { let all = vec![load(); 3]; }",
        rule=_as_expression(_array),
        is_silent=True,
    ),
    Rewrite(
        "expressions as a macro's arguments",
        example=b"fn f() { check!(|each: Item| each.is_open(), load()); }",
        rule=_as_expression(_arguments),
        is_silent=True,
    ),
    Rewrite(
        "statements as a macro's arguments",
        example=b"fn f() { scope! { let a = load(); a.open(); } }",
        rule=_as_expression(_block),
        is_silent=True,
    ),
    Rewrite(
        "keys and values as a macro's arguments",
        example=b'fn f() { info!(target: name(), size = %load(), "done"); }',
        rule=_as_expression(_pairs),
        is_silent=True,
    ),
    Rewrite(
        "code amid a macro's own syntax",
        example=b"fn f() { select! { a = load() => { a.open() } else => stop() } }",
        rule=_as_expression(_fragments),
        is_silent=True,
    ),
)
PREPARE: Steps = (Pass(_expose_arguments, _READINGS),)
