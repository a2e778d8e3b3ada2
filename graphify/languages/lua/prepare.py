"""Edit every Lua file before it is parsed."""

import re

from graphify.syntax.edits import Edited, Parse
from graphify.syntax.repairs import Rewrite, Steps


def _class_tables(text: Edited, parse: Parse) -> Edited:
    """Give a table to each annotated class that has none, on the blank line below it."""
    source = text.source
    if b"@class" not in source:
        return text
    end = source.rfind(b"\nreturn") % (len(source) + 1)  # no statement may follow this one
    return text.apply(
        (comment.end(), comment.end(), b"local _ = {}")
        for comment in re.finditer(rb"(?m)(?:^---.*\n)+", source[: end + 1])
        if b"@class" in comment[0] and source.startswith(b"\n", comment.end())
    )


PREPARE: Steps = (
    Rewrite(
        "a class that only an annotation declares",
        example=b"---@class Options\n---@field log Log\n\nreturn {}",
        rule=_class_tables,
        is_silent=True,
    ),
)
