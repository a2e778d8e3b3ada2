"""Repair Ruby that its grammar cannot parse."""

import re

from graphify.syntax.patterns import QUOTED, outside
from graphify.syntax.repairs import Repair

_HEREDOC = rb"""(?s:<<[~-]?["']?(?P<end>[A-Z_]\w*+).*?(?:\n[ \t]*+(?P=end)\b|\Z))"""
_NOT_CODE = rb"\#.*|%s|%s" % (_HEREDOC, QUOTED)


def _operator_first(found: re.Match[bytes]) -> bytes:
    return b" " + found[2] + found[1] if found[2] else found[0]


REPAIRS = outside(
    _NOT_CODE,
    Repair(
        "a logical operator at the start of a line",
        example=b"if ready?\n  && open?\n  || forced?\n  run\nend",
        pattern=rb"((?:(?:\#.*)?\n[ \t]*+)++)(&&|\|\|)?",
        replacement=_operator_first,
    ),
    Repair(
        "an endless method that calls without parentheses",
        example=b'def greet(name) = puts "Hello", name',
        pattern=rb"(\bdef [\w.]++[?!]?(?:\([^()\n]*\))? += *[\w.:@]++[?!]?) +"
        rb"(?!(?:if|unless|rescue|do|and|or|in)\b)(?=[\w\"':@])"
        rb"((?:%s|[^#\n])++)(?<!,)" % QUOTED,
        replacement=rb"\1(\2)",
    ),
)
