"""No pinned grammar reads Angular, so the parser gets nothing, and the dialect scans the text."""

from graphify.syntax.repairs import Rewrite, Steps, only_lines

PREPARE: Steps = (Rewrite("markup", example=b"<p>{{ name() }}</p>", rule=only_lines),)
