"""Repair Lua that its grammar cannot parse."""

import re

from graphify.syntax.patterns import blank
from graphify.syntax.repairs import Repair

# In Lua 5.5, `global` is a keyword only where a declaration follows.
_GLOBAL = rb"(?:(?m:^)|(?<=[;)])|(?<=\bdo)|(?<=\bend)|(?<=\bthen|\belse))[ \t]*+global"
_ATTRIBUTE = rb"[ \t]*+<[ \t]*+(?:const|close)[ \t]*+>"
_NAMES = rb"\w++(?:%b)?(?:[ \t]*+,\s*+\w++(?:%b)?)*+" % (_ATTRIBUTE, _ATTRIBUTE)
_NO_KEYWORD = rb"(?!(?:and|do|else|elseif|end|function|in|or|then|until)\b)"


def _declaration(found: re.Match[bytes]) -> bytes:
    """`global a, b` only declares, and `global a <const> = 1` also assigns."""
    if found["assigns"] is None:
        return blank(found[0])
    return blank(found["head"]) + re.sub(_ATTRIBUTE, b"", found[0][len(found["head"]) :])


REPAIRS = (
    Repair(
        "a global function",
        example=b"global function f() end",
        pattern=_GLOBAL + rb"[ \t]++(?=function[ \t]+\w)",
        replacement=b"",
    ),
    Repair(
        "global variables",
        example=b"global a, b\nglobal c <const> = f()\nglobal<const> d\nglobal<const> *\nglobal *",
        pattern=rb"(?P<head>%b(?:%b[ \t]*+|[ \t]++))(?:\*(?=[ \t]*+(?:\n|;|--))|%b%b)"
        rb"(?=(?P<assigns>\s*+=)?)" % (_GLOBAL, _ATTRIBUTE, _NO_KEYWORD, _NAMES),
        replacement=_declaration,
    ),
    Repair(
        "an attribute for several locals",
        example=b"local <const> a, b = f()",
        pattern=rb"\blocal" + _ATTRIBUTE,
        replacement=b"local ",
    ),
    Repair(
        "a name for the extra arguments",
        example=b"function f(a, ...rest) end",
        pattern=rb"\.\.\.[ \t]*+(?=[A-Za-z_]\w*+\s*+\))",
        replacement=b"",
    ),
)
