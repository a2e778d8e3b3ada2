"""One definition of a macro, taken apart: whether expanding it can add anything, and its body."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Final, NamedTuple

from graphify.languages.c.defines import UNDEFINED, defines_in, tokens_of
from graphify.languages.c.macro_uses import KEYWORDS, STATEMENTS
from graphify.model.macros import Body
from graphify.syntax.expansions import PLACEHOLDER, Token, is_word

_REST: Final = b"__VA_ARGS__"
_LONGEST_BODY: Final = 20_000  # bytes, of one that is parsed by itself
_CALL_OR_MESSAGE: Final = re.compile(rb"[\w>][ \t]*\(|\[")
# `((type)(size))` is a cast, but `((run)(size))` a call.
_NAMES_TYPE: Final = re.compile(rb"(?i)_*(?:t|ty|\w*type|\w+_t)_*")
# These read a body with one letter for each token: see `_letter`.
_PASTES: Final = re.compile(r"(?<!,)#")
_CALLS_PARAMETER: Final = re.compile(r"p(?:\)?(?:\.w)*|<[^;(]{0,20}>)\(|np|\[\(?p\)?[wp]|\[wp")
_PICKS_NAME: Final = re.compile(r"w\([^;()]*\)\(")  # `PICK(__VA_ARGS__, log2, log1)(__VA_ARGS__)`
_DEFINES: Final = re.compile(r"(?:[wk]|p(?!\*))(?:\.w)*(?:<[^;(]{0,20}>)?\**[wpk]|[wk][^;{]*\{")
_CALLS: Final = re.compile(r"w\(")


class Template(NamedTuple):
    parameters: tuple[bytes, ...] | None
    is_variadic: bool
    tokens: list[Token]
    names: frozenset[bytes]  # those in its body that may be macros
    adds: bool  # does it define something, paste a name or call a parameter?


@lru_cache(maxsize=4096)
def template_of(text: bytes) -> Template:
    tokens = [token for token, _ in tokens_of(text, 0, len(text), 0)]
    parameters, is_variadic, tokens = _split(tokens) if text[:1] == b"(" else (None, False, tokens)
    own = set(parameters or ())
    shape = "".join(_letter(each.text, own) for each in tokens)
    for cast in re.finditer(r"\((p)\)\(", shape):
        if _NAMES_TYPE.fullmatch(tokens[cast.start(1)].text):
            shape = f"{shape[: cast.start(1)]}_{shape[cast.end(1) :]}"
    if parameters is None:  # `#define UNLOCK unlock();` is no symbol, so its users make the call
        is_code = ";" in shape or "{" in shape or (shape[:1] in "ks" and "_(" not in shape)
        adds = is_code and bool(_CALLS.search(shape) or (_DEFINES.match(shape) and ";" in shape))
    else:
        adds = bool(
            _DEFINES.match(shape) or _CALLS_PARAMETER.search(shape) or _PICKS_NAME.search(shape)
        )
    adds = adds or shape.count("}") > shape.count("{")  # it may close what another has opened
    names = frozenset(each.text for each in tokens if is_word(each.text)) - own
    return Template(parameters, is_variadic, tokens, names, adds or bool(_PASTES.search(shape)))


def _split(tokens: list[Token]) -> tuple[tuple[bytes, ...], bool, list[Token]]:
    """The parameters, whether the last takes any number of arguments, and the body."""
    end = next((at for at, each in enumerate(tokens) if each.text == b")"), len(tokens))
    head = [each.text for each in tokens[:end]]
    names = [each for each in head if is_word(each)]
    is_variadic = head[-1:] == [b"..."]
    if is_variadic and not is_word(head[-2]):  # GNU's `rest...` has a name
        names.append(_REST)
    return tuple(names), is_variadic, tokens[end + 1 :]


def _letter(text: bytes, parameters: set[bytes]) -> str:
    """A parameter, `new`, a statement's keyword, another keyword, a word, or punctuation."""
    if text in parameters:
        return "p"
    if is_word(text) and not text.startswith((b"__attribute", b"__declspec")):
        is_statement = text in STATEMENTS
        return "n" if text == b"new" else "s" if is_statement else "k" if text in KEYWORDS else "w"
    if text in (b".", b"->", b"::"):
        return "."
    return "#" if text == b"##" else text.decode() if text in b"(){}[<>,;*" else "_"


def bodies(source: bytes) -> Iterator[Body]:
    """Those that may hold a call, each as a function."""
    found = defines_in(source)
    line, counted = 1, 0
    for define, name in sorted((d, name) for name, all in found.by_name.items() for d in all):
        is_function = source.startswith(b"(", define.start)
        if define.end - define.start > _LONGEST_BODY or found.text(define) == UNDEFINED:
            continue
        if _CALL_OR_MESSAGE.search(found.text(define)):
            line, counted = line + source.count(b"\n", counted, define.start), define.start
            tokens = [each for each, _ in tokens_of(source, define.start, define.end, line)]
            parameters, _, tokens = _split(tokens) if is_function else ((), False, tokens)
            yield Body(name, line, _as_function(_with_placeholders(tokens, set(parameters))))


def _with_placeholders(tokens: list[Token], parameters: set[bytes]) -> list[Token]:
    kept: list[Token] = []
    previous = b""
    for token in tokens:
        if previous == b"#":
            if kept[-2:-1] and kept[-2].text == b'""':
                kept.pop()
            kept[-1] = Token(b'""')
        elif previous == b"##" and kept and kept[-1].text != b",":
            kept[-1] = Token(PLACEHOLDER)
        elif token.text != b"##":
            kept.append(Token(PLACEHOLDER) if token.text in parameters else token)
        previous = token.text
    return kept


def _as_function(tokens: list[Token]) -> list[Token]:
    """`#define BEGIN(a) { lock(a);` leaves it to another macro to close its block."""
    depth = lowest = 0
    for token in tokens:
        depth += (token.text == b"{") - (token.text == b"}")
        lowest = min(lowest, depth)
    head = [b"void", PLACEHOLDER, b"(", b")", *[b"{"] * (1 - lowest)]
    return [*map(Token, head), *tokens, Token(b";"), *[Token(b"}")] * (1 + depth - lowest)]
