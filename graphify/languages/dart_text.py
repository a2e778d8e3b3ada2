"""Repair Dart that its grammar cannot parse."""

import re
from typing import Any

from graphify.model.source import Edited, Parse, Repair

# What the grammar lacks: the mark of an abstract field, and of an element that may be null.
_UNREAD = rb"(?<=\n  )abstract |(?<=\[)\?(?=\w)|(?<=[, ] )\?(?=\w+(?:\.\w+)*[,\]}])"
_GENERIC_CALL = rb"(?<=\w)<[A-Za-z_][\w.,<>? ]{0,200}>(?=\()"


def prepare(source: bytes, parse: Parse) -> Edited:
    """The grammar reads `f<T>(x)` as two comparisons, but cannot mistake `f<T?>(x)`."""
    text = Edited.of(source).sub(_UNREAD, b"")
    if not re.search(_GENERIC_CALL + rb"(?!\(\))", text.source):
        return text
    root: Any = parse("dart", text.source)

    def settled(match: re.Match[bytes]) -> bytes:
        opener = root.named_descendant_for_byte_range(match.start(), match.start() + 1)
        if opener.type != "relational_operator":
            return match[0]
        return match[0][:-1].removesuffix(b"?").replace(b"void", b"Null") + b"?>"

    return text.sub(_GENERIC_CALL, settled)


REPAIRS: tuple[Repair, ...] = ()
