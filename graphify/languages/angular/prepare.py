"""No pinned grammar reads Angular, so the parser gets nothing, and the dialect scans the text."""

from graphify.syntax.edits import Edited, Parse
from graphify.syntax.repairs import Rewrite, Steps


def _only_lines(text: Edited, parse: Parse) -> Edited:
    return text.apply([(0, len(text.source), b"\n" * text.source.count(b"\n"))])


PREPARE: Steps = (Rewrite("markup", example=b"<p>{{ name() }}</p>", rule=_only_lines),)
