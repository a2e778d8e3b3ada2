"""Repair Scala that its grammar cannot parse."""

from graphify.syntax.patterns import SLASH_COMMENT, outside
from graphify.syntax.repairs import Repair

REPAIRS = outside(
    rb'(?s:""".*?(?:"""+|\Z))|"(?:\\.|[^"\\\n])*+"?',
    # An indented argument ends where the next statement begins, so `PREPARE` put its `)` there.
    Repair(
        "a placeholder before an indented argument",
        example=b"val a = all.map:\n  _.flatMap: b =>\n    load(b)\nval c = 1",
        pattern=rb"((?:\s|%s)++)(\)++(?=[\w@]|\s*+\Z))?" % SLASH_COMMENT,
        replacement=rb"\2\1",
    ),
)
