"""Repair PHP that its grammar cannot parse."""

from graphify.syntax.patterns import SLASH_COMMENT, blanked, outside
from graphify.syntax.repairs import Repair

_NOT_CODE = (
    rb"%s|\#(?!\[).*" % SLASH_COMMENT
    + rb"""|(?s:"(?:\\.|[^"\\])*+"?|'(?:\\.|[^'\\])*+'?|\?>.*?(?:<\?|\Z)"""
    + rb"""|<<<["']?(?P<end>\w++).*?(?:\n[ \t]*+(?P=end)\b|\Z))"""
)
_VISIBILITY = rb"(?:public|protected|private)"

REPAIRS = outside(
    _NOT_CODE,
    Repair(
        "asymmetric visibility of a promoted property",
        example=b"<?php class A { function __construct(public private(set) int $size) {} }",
        pattern=rb"\b(%s)(?: +%s)?\(set\)" % (_VISIBILITY, _VISIBILITY),
        replacement=rb"\1",
    ),
    Repair(
        "a final promoted property",
        example=b"<?php class A { function __construct(final int $a, final public int $b) {} }",
        pattern=rb"([(,]\s*+)(?:final(?: +(%s))?|(%s) +final)\b" % (_VISIBILITY, _VISIBILITY),
        replacement=lambda found: found[1] + (found[2] or found[3] or b"public"),
    ),
    Repair(
        "`clone` with properties",
        example=b"<?php $b = clone($a, ['size' => measure()]);",
        pattern=rb"(?<![\w$\\:])(?<!->)(?<!function )clone(?=\s*\((?:[^(),]|\([^()]*\))*+,)",
        replacement=rb"\\clone",
    ),
    Repair(
        "`exit` with a named argument",
        example=b"<?php exit(status: 1);",
        pattern=rb"\bexit\((status:)",
        replacement=blanked,
    ),
    Repair(
        "a cast to `void`",
        example=b"<?php (void) save();",
        pattern=rb"(\(void\))",
        replacement=blanked,
    ),
)
