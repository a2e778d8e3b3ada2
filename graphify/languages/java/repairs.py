"""Repair Java that its grammar cannot parse."""

import re

from graphify.syntax.patterns import (
    PARENTHESES,
    QUOTED,
    SLASH_COMMENT,
    TRIPLE_QUOTED,
    blanked,
    outside,
    within,
)
from graphify.syntax.repairs import Repair

_NOT_CODE = rb"%s|%s|%s" % (SLASH_COMMENT, TRIPLE_QUOTED, QUOTED)
_GAP = rb"(?:\s|%s)*+" % SLASH_COMMENT
_TYPE = rb"(?:final\s+)?[\w.]++(?:<[\w\s.,?<>\[\]]{0,200}>)?(?:\[\])*+"
_PATTERN = rb"%s\s*+(?:%s|\w++)" % (_TYPE, PARENTHESES)
_TEST = rb"\b(?:instanceof|case)\s+%s(?:\s*,\s*%s)*+" % (_PATTERN, _PATTERN)
_UNNAMED = rb"%s\s*+(?:%s|_\b)" % (_TYPE, PARENTHESES)


def _late_call(found: re.Match[bytes]) -> bytes:
    return found[1] + b"$" + found[2] if found[2] else found[0]


REPAIRS = outside(
    _NOT_CODE,
    Repair(
        "a module import",
        example=b"import module java.base;\nclass A {}",
        pattern=rb"\b(import\s+module\s+[\w.]+\s*;)",
        replacement=blanked,
    ),
    # `super(size)` becomes `$super(size)`, a method call that the queries recognise.
    Repair(
        "statements before `super(...)` or `this(...)`",
        example=b"class A extends B { A(int size) { check(size); super(size); } }",
        pattern=rb"([;}]%s(?:\w+\.)?)(?:(super|this)(?=\s*\())?" % _GAP,
        replacement=_late_call,
    ),
    Repair(
        "a record pattern with a qualified name",
        example=b"class A { boolean f() { return a instanceof Shape.Box(Shape.Size(int x)); } }",
        pattern=_TEST,
        replacement=within(rb"(\.\w++)(?=\s*\()", rb"\1<?>"),
    ),
    Repair(
        "`final` in a pattern",
        example=b"class A { void f() { switch (a) { case final Box box -> open(box); } } }",
        pattern=_TEST,
        replacement=within(rb"\bfinal\b", b""),
    ),
    Repair(
        "several patterns in one `case`",
        example=b"class A { void f() { switch (a) { case Box _, Bag(_) -> open(); } } }",
        pattern=rb"\bcase(\s+)(%s(?:\s*,\s*%s)++)" % (_UNNAMED, _UNNAMED),
        replacement=rb"case\1$Any(\2)",
    ),
    Repair(
        "an annotation on variable arguments",
        example=b"class A { void f(String @Nullable ... names) {} }",
        pattern=rb"(@\w++(?:\.\w++)*+)(?=\s*\.\.\.)",
        replacement=blanked,
    ),
)
