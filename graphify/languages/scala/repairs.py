"""Repair Scala that its grammar cannot parse."""

import re
from collections.abc import Iterator
from typing import Any

from graphify.syntax.edits import Edit, Edited, Parse, Repair
from graphify.syntax.patterns import SLASH_COMMENT, outside
from graphify.syntax.rewriting import damage

GRAMMAR = "tree_sitter_scala"
# The expressions that a placeholder reaches through, to the function that it is a parameter of.
_OPERATIONS = frozenset(
    "field_expression call_expression infix_expression postfix_expression prefix_expression"
    " generic_function instance_expression match_expression".split()
)
_WRAPPERS = frozenset(("arguments", "parenthesized_expression", "ascription_expression"))
_LONGEST_REACH = 20
_NEW_KEYWORDS = (
    rb"(?<![\w`$])(as|derives|end|enum|erased|export|extension|given|infix|inline|opaque|open|then"
    rb"|transparent|using)(?![\w`])"
)


def prepare(source: bytes, parse: Parse) -> Edited:
    plain = Edited.of(source).sub("⇒".encode(), b"=>").sub("←".encode(), b"<-")
    text, root = _with_old_names(plain, parse)
    return text.apply(_written_out(text.source, root))


def _with_old_names(text: Edited, parse: Parse) -> tuple[Edited, Any]:
    """Scala 2 may use Scala 3's keywords as names. Quote each one for which that helps."""
    root = parse(GRAMMAR, text.source)
    words = set(re.findall(_NEW_KEYWORDS, text.source)) if root.has_error else set()
    for word in sorted(words):
        found = re.finditer(_NEW_KEYWORDS, text.source)
        quoted = text.apply((*m.span(), b"`%s`" % word) for m in found if m[0] == word)
        if root.has_error and damage(retried := parse(GRAMMAR, quoted.source)) < damage(root):
            text, root = quoted, retried
    return text, root


def _written_out(source: bytes, root: Any) -> list[Edit]:
    """The functions that placeholders stand for: `_.size` is `(($1) => $1.size)`."""
    functions: dict[tuple[int, int], list[Any]] = {}
    for placeholder in _underscores(source, root):
        if (body := _function_around(placeholder)) is not None:
            functions.setdefault(body.byte_range, []).append(placeholder)
    edits: list[Edit] = []
    for (start, end), placeholders in functions.items():
        names = [b"$%d" % at for at in range(1, len(placeholders) + 1)]
        edits += [(start, start, b"((%s) => " % b", ".join(names)), (end, end, b")")]
        edits += [(p.start_byte, p.end_byte, n) for p, n in zip(placeholders, names, strict=True)]
    return edits


def _underscores(source: bytes, root: Any) -> Iterator[Any]:
    for found in re.finditer(rb"(?<![\w.])_(?!\w|\s*=>)", source):
        node = root.named_descendant_for_byte_range(*found.span())
        if node.type == "wildcard":
            yield node


def _function_around(placeholder: Any) -> Any:
    """The smallest whole expression that is more than the placeholder itself, or None."""
    node, body = placeholder, None
    for _ in range(_LONGEST_REACH):
        node = node.parent
        if node is None or node.type == "parameter":  # which would show in a signature
            return None
        if node.type in _OPERATIONS:
            body = node
        elif body is not None or node.type not in _WRAPPERS:
            return body
    return None


REPAIRS = outside(
    rb'(?s:""".*?(?:"""+|\Z))|"(?:\\.|[^"\\\n])*+"?',
    # An indented argument ends where the next statement begins, and so `prepare` closes it there.
    Repair(
        "a placeholder before an indented argument",
        example=b"val a = all.map:\n  _.flatMap: b =>\n    load(b)\nval c = 1",
        pattern=rb"((?:\s|%s)++)(\)++(?=[\w@]|\s*+\Z))?" % SLASH_COMMENT,
        replacement=rb"\2\1",
    ),
)
