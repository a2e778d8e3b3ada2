"""Repair Python that its grammar cannot parse."""

import re

from graphify.syntax.patterns import BRACKETS, PARENTHESES, QUOTED, TRIPLE_QUOTED, blank, outside
from graphify.syntax.repairs import Repair

_NOT_CODE = rb"\#.*|%s|%s" % (TRIPLE_QUOTED, QUOTED)
_GROUP = rb"%s|%s|%s" % (_NOT_CODE, BRACKETS, PARENTHESES)


def _without_defaults(found: re.Match[bytes]) -> bytes:
    default = rb"(=(?:%s|[^,])*+)|%s" % (_GROUP, _GROUP)
    kept = re.sub(default, lambda each: blank(each[0]) if each[1] else each[0], found[2][1:-1])
    return b"%s[%s]" % (found[1], kept)


REPAIRS = outside(
    _NOT_CODE,
    Repair(
        "a type parameter's default",
        example=b"class Box[T: Item = Item, *Ts = *tuple[int, ...], **P = [int, str]]: ...",
        pattern=rb"\b((?:def|class|type) +[\w\x80-\xff]+ *)(%s)" % BRACKETS,
        replacement=_without_defaults,
    ),
    Repair(
        "a lazy import",
        example=b"lazy import json\nlazy from a import b",
        pattern=rb"\blazy +(?=import\b|from +[\w.]+ +import\b)",
        replacement=b"",
    ),
    Repair(
        "unpacking in a dictionary comprehension",
        example=b"merged = {**each for each in tables}",
        pattern=rb"(\{\s*)\*\*(?=(?:[\w.]|%s|%s)++\s+(?:async|for)\b)" % (PARENTHESES, BRACKETS),
        replacement=rb"\1(): ",
    ),
)
