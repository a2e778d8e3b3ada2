"""Find the lines of a file with syntax errors that error recovery may have misparsed."""

from typing import NamedTuple

from tree_sitter import Node

from graphify.extract.parsing import parse_source
from graphify.model.language import Language

_BLANKS = b" " * 10 + b"\n" + b" " * 245  # every byte but a newline becomes a space


class Damage(NamedTuple):
    lines: set[int]  # in or near an error, or inside a multi-line string, perhaps unterminated
    code: bytes  # the text, with comments at the start or end of a line blanked


def damage_in(data: bytes, language: Language, variant: str) -> Damage:
    text, _, root = parse_source(data, language, variant)
    lines, comments, end = _near_errors(root), set(), -1
    for number, line in enumerate(text.source.split(b"\n"), 1):
        start, end = end + 1, end + 1 + len(line)
        edges = end - len(line.lstrip()), start + len(line.rstrip()) - 1
        for at in edges if line.strip() else ():
            token = root.descendant_for_byte_range(at, at + 1) or root
            if comment := _comment_at(token):
                comments.add((comment.start_byte, comment.end_byte))
            elif token.start_byte < start:
                lines.add(number)
    code = bytearray(data)
    for span in comments:
        start, end = text.original_span(*span)
        code[start:end] = data[start:end].translate(_BLANKS)
    return Damage(lines, bytes(code))


def _comment_at(token: Node) -> Node | None:
    node = token if token.is_extra else token.parent or token
    return node if node.is_extra and "comment" in node.type else None  # not an error, or a heredoc


def _near_errors(root: Node) -> set[int]:
    """With a line before and after each error, which recovery may have misparsed too."""
    lines: set[int] = set()
    pending = [root]
    while pending:
        node = pending.pop()
        broken = [child for child in node.children if child.has_error]
        if node.is_error or not broken:  # an ERROR node, or a MISSING token
            lines.update(range(node.start_point[0], node.end_point[0] + 3))
        else:
            pending += broken
    return lines
