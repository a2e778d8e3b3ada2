"""Edit every C# file before it is parsed."""

from graphify.languages.csharp.conditions import CONDITIONALS
from graphify.syntax.repairs import Repair, Steps

# `a?.b` has the type of `a.b`, and the grammar nests it in a way that no query can follow.
NULL_CONDITIONAL = Repair(
    "null-conditional access",
    example=b"class A { void F(Box box) { box?.Lid.Open(); } }",
    pattern=rb"\?(?=\.[A-Za-z_@]|\[[^\],])",
    replacement=b" ",
    is_silent=True,
)

PREPARE: Steps = (CONDITIONALS, NULL_CONDITIONAL)
