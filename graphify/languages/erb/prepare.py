"""Translate a template into one Ruby script: the code of its tags, each on its own line."""

import re

from graphify.syntax.edits import Edit, Edited, Parse
from graphify.syntax.patterns import QUOTED
from graphify.syntax.repairs import Rewrite

_GRAMMAR = "tree_sitter_embedded_template"
_RUNNING = "directive", "output_directive"
_COMMENT_OR_STRING = re.compile(rb"%s|(\#(?!\{).*)" % QUOTED)


def _code_only(text: Edited, parse: Parse) -> Edited:
    source, edits, end = text.source, [], 0
    for tag in parse(_GRAMMAR, source).children:
        for code in tag.named_children if tag.type in _RUNNING else ():
            if code.type == "code":
                edits.append(_hidden(source, end, code.start_byte))
                end = _end_of_code(source, code.start_byte, code.end_byte)
    return text.apply([*edits, _hidden(source, end, len(source))])


def _hidden(source: bytes, start: int, end: int) -> Edit:
    """Whatever stands between two tags ends a statement."""
    return start, end, b"\n" * source.count(b"\n", start, end) or b";"


def _end_of_code(source: bytes, start: int, end: int) -> int:
    """The comment in `<% end # of the list %>` ends with its tag, and not with its line."""
    last_line = max(start, source.rfind(b"\n", start, end))
    found = _COMMENT_OR_STRING.finditer(source, last_line, end)
    return next((each.start() for each in found if each[1]), end)


PREPARE = (Rewrite("markup", b"<p><% if ready # now %>Go<% end %></p>", _code_only),)
