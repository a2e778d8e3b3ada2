"""Repair Lua that its grammar cannot parse."""

import re

from graphify.model.source import Edited, Parse, Repair


def prepare(source: bytes, parse: Parse) -> Edited:
    """Give a table to each annotated class that has none, on the blank line below it."""
    if b"@class" not in source:
        return Edited.of(source)
    end = source.rfind(b"\nreturn") % (len(source) + 1)  # no statement may follow this one
    return Edited.of(source).apply(
        (comment.end(), comment.end(), b"local _ = {}")
        for comment in re.finditer(rb"(?m)(?:^---.*\n)+", source[: end + 1])
        if b"@class" in comment[0] and source.startswith(b"\n", comment.end())
    )


REPAIRS: tuple[Repair, ...] = ()
