"""Repair C# that its grammar cannot parse."""

from graphify.languages.csharp.conditions import without_directives
from graphify.syntax.edits import Edited, Parse

_CONDITIONAL_ACCESS = rb"\?(?=\.[A-Za-z_@]|\[[^\],])"


def prepare(source: bytes, parse: Parse) -> Edited:
    """`a?.b` has the type of `a.b`, and the grammar nests it in a way that no query can follow."""
    return without_directives(source).sub(_CONDITIONAL_ACCESS, b" ")
