"""Repair Objective-C that its grammar cannot parse."""

from graphify.languages.c.repairs import C_AND_OBJC, SHARED
from graphify.syntax.repairs import Repair

REPAIRS = (
    *SHARED,
    *C_AND_OBJC,
    Repair(
        "a macro that passes for a keyword, with no semicolon",
        example=b"void f() {\n  @weakify(self)\n  g();\n}",
        pattern=rb"@(?:weak|strong|unsafe)ify\([\w, ]*+\)(?! *;)",
        replacement=b"",
    ),
)
