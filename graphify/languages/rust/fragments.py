"""Where a fragment such as `$size:expr` ends. The code compiles, so it need not be checked."""

from collections.abc import Sequence
from typing import Final

from graphify.languages.rust.token_trees import Group, Tree
from graphify.syntax.expansions import is_word


def _words(text: bytes) -> frozenset[bytes]:
    return frozenset(text.split())


ITEM_KEYWORDS: Final = _words(b"fn struct enum union trait impl mod type use static const extern")
_BEFORE_OPERAND: Final = _words(
    b"- ! * & && .. ..= :: mut ref box move async unsafe const return break yield "
    b"if match while for loop"
)
_BETWEEN_OPERANDS: Final = _words(
    b"+ - * / % & | ^ && || << < > <= >= == != = += -= *= /= %= &= |= ^= <<= >>= . :: .. ..= else"
)
_NO_OPERAND: Final = (ITEM_KEYWORDS - {b"union"}) | _words(b"pub let as in where else _")
_BEFORE_TYPE: Final = _words(b"& && * :: ? mut const dyn impl for unsafe extern")
_AFTER_PATTERN: Final = _words(b", ; : => = if in")
_ANGLES: Final = {b"<": 1, b"<<": 2, b">": -1}
_EXPRESSIONS: Final = _words(b"expr literal path block")
# The kinds of fragment, passed on by another macro, that each kind accepts whole.
_ACCEPTED: Final = {
    b"literal": _words(b"literal expr"),
    b"path": _words(b"path ty"),
    b"meta": _words(b"meta path"),
    b"stmt": _words(b"stmt item"),
}


def end_of(kind: bytes, trees: Sequence[Tree], start: int) -> int | None:
    """None if no fragment of this kind starts there."""
    first = trees[start] if start < len(trees) else None
    passed = first.fragment if isinstance(first, Group) else b""
    if kind == b"vis" and passed != b"vis":
        is_public = _text(trees, start) == b"pub"
        return start + is_public + (is_public and _is_restriction(trees, start + 1))
    if first is None:
        return None
    if kind == b"tt" or (passed and kind != b"expr" and passed in _ACCEPTED.get(kind, (kind,))):
        return start + 1
    text = b"" if passed else first.text
    if kind == b"ident":
        end = start + (is_word(text) and text != b"_")
    elif kind == b"lifetime":
        end = start + _is_lifetime(text)
    elif kind == b"block":
        end = start + (text == b"{")
    elif kind == b"literal":
        at = start + (text == b"-")
        end = at + 1 if _is_literal(_text(trees, at)) else start
    elif kind in (b"ty", b"path"):
        end = _type(trees, start) if kind == b"ty" or is_word(text) or text == b"::" else start
    elif kind == b"expr":
        end = _expression(trees, start)
    elif kind in (b"pat", b"pat_param"):
        stops = _AFTER_PATTERN if kind == b"pat" else _AFTER_PATTERN | {b"|"}
        end = start if text in (b"@", b"#", b"{") else _until(trees, start, stops)
    elif kind == b"meta":
        end = _until(trees, start, _words(b", ; =>")) if is_word(text) else start
    elif kind == b"stmt" and text == b"let":
        end = _until(trees, start, _words(b";"))
    else:
        end = _item(trees, start)
        end = _expression(trees, start) if kind == b"stmt" and end == start else end
    return end if end > start else None


def _text(trees: Sequence[Tree], at: int) -> bytes:
    return trees[at].text if at < len(trees) else b""


def _is_restriction(trees: Sequence[Tree], at: int) -> bool:
    group = trees[at] if _text(trees, at) == b"(" else None
    return isinstance(group, Group) and _text(group.trees, 0) in _words(b"crate super self in")


def _is_lifetime(text: bytes) -> bool:
    return text[:1] == b"'" and text[-1:] != b"'"


def _is_literal(text: bytes) -> bool:
    return text[:1].isdigit() or text[-1:] in (b'"', b"'") or text in (b"true", b"false")


def _until(trees: Sequence[Tree], start: int, stops: frozenset[bytes]) -> int:
    return next((at for at in range(start, len(trees)) if trees[at].text in stops), len(trees))


def _after_angles(trees: Sequence[Tree], start: int) -> int:
    depth = 0
    for at in range(start, len(trees)):
        depth += _ANGLES.get(trees[at].text, 0)
        if depth <= 0:
            return at + 1
    return len(trees)


def _type(trees: Sequence[Tree], at: int) -> int:
    end, is_whole = at, False
    while at < len(trees):
        tree, text = trees[at], trees[at].text
        if text in (b"<", b"<<"):
            is_whole = _text(trees, at - 1) != b"for"
            at = _after_angles(trees, at) - 1
        elif is_whole and text in (b"::", b"+", b"->", b"!"):
            is_whole = False
        elif is_whole:
            if text != b"(" or _text(trees, at - 1) not in _words(b"fn Fn FnMut FnOnce"):
                break
        elif isinstance(tree, Group) and tree.fragment:
            if not (is_whole := tree.fragment in (b"ty", b"path")):
                break
        elif text not in _BEFORE_TYPE and not _is_lifetime(text):
            if not (is_whole := is_word(text) or text in (b"(", b"[", b"!")):
                break
        at += 1
        end = at if is_whole else end
    return end


def _expression(trees: Sequence[Tree], at: int) -> int:
    """Operands and operators take turns, so it ends after the `up` of `up size`."""
    end, is_whole = at, False
    while at < len(trees):
        tree, text = trees[at], trees[at].text
        passed = tree.fragment if isinstance(tree, Group) else b""
        if is_whole:
            if text == b"as":
                at = _type(trees, at + 1) - 1
            elif text in _BETWEEN_OPERANDS or text == b"!":
                is_whole = False
            elif passed not in (b"", b"block") or not (isinstance(tree, Group) or text == b"?"):
                break
        elif text == b"for" or (text == b"let" and _text(trees, at - 1) in (b"if", b"while")):
            at = _until(trees, at, _words(b"in ="))
        elif text == b"|":  # a closure's parameters
            at = _until(trees, at + 1, _words(b"|"))
        elif text == b"->":  # ... and its result
            at = _type(trees, at + 1) - 1
        elif text in (b"<", b"<<"):
            at, is_whole = _after_angles(trees, at) - 1, True
        elif passed:
            if not (is_whole := passed in _EXPRESSIONS or _text(trees, at + 1) == b"::"):
                break
        elif text not in _BEFORE_OPERAND and text != b"||" and not _ends_shift(trees, at):
            is_name = is_word(text) and text not in _NO_OPERAND
            if not (is_whole := is_name or isinstance(tree, Group) or _is_literal(text)):
                break
        at += 1
        end = at if is_whole or text in (b"..", b"return", b"break") else end
    return min(end, len(trees))


def _ends_shift(trees: Sequence[Tree], at: int) -> bool:
    return at > 0 and trees[at - 1].text == trees[at].text == b">"


def _item(trees: Sequence[Tree], start: int) -> int:
    at = start
    while _text(trees, at) == b"#":
        at += 2
    at = end_of(b"vis", trees, at) or at
    while _text(trees, at) in (b"async", b"unsafe"):
        at += 1
    keyword, following = _text(trees, at), _text(trees, at + 1)
    if keyword not in ITEM_KEYWORDS and following != b"!":
        return start
    is_function = following in (b"fn", b"unsafe")
    has_value = keyword in (b"use", b"static", b"const", b"type") and not is_function
    return min(_until(trees, at, _words(b";" if has_value else b"; {")) + 1, len(trees))
