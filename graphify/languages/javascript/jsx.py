"""Find the ampersands in JSX's text and attributes, which the grammar takes for entities."""

import re
from functools import lru_cache

from graphify.syntax.patterns import PARENTHESES, QUOTED, SLASH_COMMENT

_BEFORE_A_VALUE = rb"(?:[(\[,=:?;&|]|=>|\b(?:return|default|yield|await)\b)"
_GAP = rb"(?:\s|%s)*+" % SLASH_COMMENT
_REGEX = rb"/(?![/*>])(?:\\.|\[(?:\\.|[^\]\\\n])*+\]?|[^/\\\n])++/?"
# `<T,>(a: T) => a` and the type `<T>(a: T) => T` are no elements.
_GENERIC = rb"const |\w++\s*(?:[,=]|extends\s)|\w++>%s\s*(?:=>|:)" % PARENTHESES
_ELEMENT = rb"<(?=[A-Za-z_$>])(?!%s)" % _GENERIC
# What matters in each state. A group that is named after a state enters it.
_TOKENS = {
    "code": rb"(?:%s|(?<=\{))%s(?:(?P<tag>%s)|%s)" % (_BEFORE_A_VALUE, _GAP, _ELEMENT, _REGEX)
    + rb"|%s|%s|(?P<template>`)|(?P<code>\{)|(?P<end>\})" % (SLASH_COMMENT, QUOTED),
    "template": rb"\\.|(?P<code>\$\{)|(?P<end>`)",
    "tag": rb"""%s|(?P<words>"[^"]*+"|'[^']*+')|(?P<code>\{)|(?P<types><)|(?P<end>/>)|(?P<text>>)"""
    % SLASH_COMMENT,
    "types": rb"=>|(?P<types><)|(?P<end>>)",
    "text": rb"(?P<words>[^<{]++)|(?P<code>\{)|(?P<end></[^<>]*+>)|(?P<tag><)",
}


@lru_cache(maxsize=1)  # a repair asks once for each ampersand
def literal_ampersands(source: bytes) -> frozenset[int]:
    """Only those of elements that are closed: `<Box>value` may be a cast."""
    scanners = {state: re.compile(pattern) for state, pattern in _TOKENS.items()}
    found: list[int] = []
    stack: list[tuple[str, list[int]]] = [("code", [])]
    at = 0
    while token := scanners[stack[-1][0]].search(source, at):
        at = token.end()
        if token.lastgroup == "words":
            stack[-1][1].extend(
                token.start() + each.start() for each in re.finditer(b"&", token[0])
            )
        elif token.lastgroup == "end":
            found += stack.pop()[1] if len(stack) > 1 else ()
        elif token.lastgroup == "text":
            stack[-1] = "text", stack[-1][1]
        elif token.lastgroup:
            stack.append((token.lastgroup, []))
    return frozenset(found)
