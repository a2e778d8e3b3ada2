"""Spell a string literal so that a choice of quotes that changes nothing does not show."""

import re

_ESCAPED_QUOTE = rb"""\\(['"])|(\\.)"""
_LITERAL = rb'''(?s)([A-Za-z]{0,2})("""|\'\'\'|"|')((?:\\.|(?!\2)[^\\])*+)\2\s*'''
_PLAIN = {  # in double quotes, what holds neither an escape sequence nor an interpolation
    "php": rb'"((?:[^"\\$]|\\["\\]|\$(?![A-Za-z_{\x80-\xff])(?<!\{\$))*+)"',
    "ruby": rb'"((?:[^"\\#]|\\["\\]|#(?![{$@]))*+)"',
}


def either_quote(literal: bytes) -> bytes:
    """Python, JavaScript, Lua and Dart, in which one literal may be `'a' "b"`."""
    pieces, at = [], 0
    while found := re.compile(_LITERAL).match(literal, at):
        prefix = bytes(sorted(found[1].lower().replace(b"u", b"")))
        text = found[3] if b"r" in prefix else re.sub(_ESCAPED_QUOTE, rb"\1\2", found[3])
        pieces += [prefix, b'"', text, b'"\0']
        at = found.end()
    return b"".join([*pieces, literal[at:]])


def php(literal: bytes) -> bytes:
    """`"a"` is `'a'`, but `"$a"` is not `'$a'`."""
    return _if_plain(literal, _PLAIN["php"])


def ruby(literal: bytes) -> bytes:
    """`"a"` is `'a'`, but `"#{a}"` is not `'#{a}'`."""
    return _if_plain(literal, _PLAIN["ruby"])


def powershell(literal: bytes) -> bytes:
    """`"a"` is `'a'`, but `"$a"` is not `'$a'`."""
    plain = re.fullmatch(rb""""([^"'$`\x04]*)\"""", literal)
    return b"'%b'" % plain[1] if plain else literal


def _if_plain(literal: bytes, in_double_quotes: bytes) -> bytes:
    if found := re.fullmatch(rb"(?s)'((?:[^'\\]|\\.)*+)'", literal):
        return b"'%b'" % re.sub(rb"\\(['\\])", rb"\1", found[1])
    if (found := re.fullmatch(in_double_quotes, literal)) and b"\4" not in literal:
        return b"'%b'" % re.sub(rb'\\(["\\])', rb"\1", found[1])
    return literal
