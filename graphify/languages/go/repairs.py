"""Repair Go that its grammar cannot parse."""

from graphify.syntax.patterns import (
    BRACES,
    BRACKETS,
    PARENTHESES,
    QUOTED,
    SLASH_COMMENT,
    blanked,
    outside,
)
from graphify.syntax.repairs import Repair

_NOT_CODE = rb"%s|%s|`[^`]*+`?" % (SLASH_COMMENT, QUOTED)
_TYPE = (
    rb"(?:[*\s]|(?:map)?%s|<-\s*chan\b|chan\b(?:<-)?)*+" % BRACKETS
    + rb"(?:(?:struct|interface)\s*%s" % BRACES
    + rb"|func\s*%s(?:[\w\s.*\[\]]|%s|\{\})*+" % (PARENTHESES, PARENTHESES)
    + rb"|[^\W\d]\w*+(?:\.\w++)?(?:\[[A-Za-z_*\[][\w\s.,*\[\]]{0,200}\])?)"
)

REPAIRS = outside(
    _NOT_CODE,
    # `(new)(count())` is an ordinary call. `new(size int)` declares a method, and is left alone.
    Repair(
        "`new` of an expression",
        example=b"package p\nvar size = new(count() + 1)",
        pattern=rb"(?<![\w.])(?<!func )(?<!\) )(new|make)(?=\((?!%s\s*[,)]|\w+ \w|\)))" % _TYPE,
        replacement=rb"(\1)",
    ),
    Repair(
        "a generic method",
        example=b"package p\nfunc (l *List[T]) Map[U any](f func(T) U) {}",
        pattern=rb"(?m)^func *\([^()]*\) *\w+(%s)(?=\()" % BRACKETS,
        replacement=blanked,
    ),
)
