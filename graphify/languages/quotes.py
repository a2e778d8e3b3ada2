"""Normalise the quotes of a string literal, so that a formatter leaves its fingerprint alone."""

import re

_ESCAPED_QUOTE = rb"""\\(['"])|(\\.)"""
_LITERAL = rb'''(?s)([A-Za-z]{0,2})("""|\'\'\'|"|')((?:\\.|(?!\2)[^\\])*+)\2\s*'''


def either_quote(literal: bytes) -> bytes:
    """For a language in which both quotes mean the same. One literal may be `'a' "b"`."""
    pieces, at = [], 0
    while found := re.compile(_LITERAL).match(literal, at):
        prefix = bytes(sorted(found[1].lower().replace(b"u", b"")))
        text = found[3] if b"r" in prefix else re.sub(_ESCAPED_QUOTE, rb"\1\2", found[3])
        pieces += [prefix, b'"', text, b'"\0']
        at = found.end()
    return b"".join([*pieces, literal[at:]])


def single_quoted(literal: bytes, plain: bytes) -> bytes:
    """For a language in which double quotes interpolate. `plain` matches those that do not."""
    if found := re.fullmatch(rb"(?s)'((?:[^'\\]|\\.)*+)'", literal):
        return b"'%b'" % re.sub(rb"\\(['\\])", rb"\1", found[1])
    if (found := re.fullmatch(plain, literal)) and b"\4" not in literal:
        return b"'%b'" % re.sub(rb'\\(["\\])', rb"\1", found[1])
    return literal
