"""Repair Lua that its grammar cannot parse."""

import re

from graphify.model.language import (
    Parse,
    Prepared,
)
from graphify.model.source import Repair


def prepare(source: bytes, parse: Parse) -> Prepared:
    """Give a table to each annotated class that has none, on the blank line below it."""
    if b"@class" not in source:
        return Prepared(source)
    end = source.rfind(b"\nreturn") % (len(source) + 1)  # no statement may follow this one

    def with_table(comment: re.Match[bytes]) -> bytes:
        is_bare = b"@class" in comment[0] and source[comment.end() : comment.end() + 1] == b"\n"
        return comment[0] + b"local _ = {}" * is_bare

    return Prepared(
        re.sub(rb"(?m)(?:^---.*\n)+", with_table, source[: end + 1]) + source[end + 1 :]
    )


REPAIRS: tuple[Repair, ...] = ()
