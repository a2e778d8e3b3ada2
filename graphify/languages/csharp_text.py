"""Repair C# that its grammar cannot parse."""

import re

from graphify.languages.csharp_conditions import without_directives
from graphify.model.language import Parse, Prepared
from graphify.model.source import Repair

_CONDITIONAL_ACCESS = rb"\?(?=\.[A-Za-z_@]|\[[^\],])"


def prepare(source: bytes, parse: Parse) -> Prepared:
    """`a?.b` has the type of `a.b`, and the grammar nests it in a way that no query can follow."""
    return Prepared(re.sub(_CONDITIONAL_ACCESS, b" ", without_directives(source)))


REPAIRS: tuple[Repair, ...] = ()
