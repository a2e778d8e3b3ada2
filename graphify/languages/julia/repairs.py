"""Repair Julia that its grammar cannot parse."""

from graphify.syntax.repairs import Repair

REPAIRS = (
    Repair(
        "`public` as a name",
        example=b"public = f()",
        pattern=rb"(?m)^([ \t]*+)(?=public *+[=.\[(])",
        replacement=rb"\1_",
    ),
    Repair(
        "`@main` with no parentheses around it",
        example=b"function @main(args)\n    f()\nend",
        pattern=rb"(?<=function )@(?=main\()",
        replacement=b"",
    ),
)
