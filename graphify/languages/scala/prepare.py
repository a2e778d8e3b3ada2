"""Edit every Scala file before it is parsed."""

import re
from collections.abc import Iterator
from typing import Any

from graphify.syntax.edits import Edit, Edited, Parse
from graphify.syntax.repairs import Repair, Rewrite, Steps, damage

GRAMMAR = "tree_sitter_scala"
# The expressions that a placeholder's function extends over: all of `_.size + 1`.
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


def _quote_new_keywords(text: Edited, parse: Parse) -> Edited:
    """Scala 2 may use Scala 3's keywords as names. Quote each one for which that helps."""
    root = parse(GRAMMAR, text.source)
    words = set(re.findall(_NEW_KEYWORDS, text.source)) if root.has_error else set()
    for word in sorted(words):
        found = re.finditer(_NEW_KEYWORDS, text.source)
        quoted = text.apply((*m.span(), b"`%s`" % word) for m in found if m[0] == word)
        if root.has_error and damage(retried := parse(GRAMMAR, quoted.source)) < damage(root):
            text, root = quoted, retried
    return text


def _expand_placeholders(text: Edited, parse: Parse) -> Edited:
    """Write out the function that a placeholder stands for: `_.size` is `(($1) => $1.size)`."""
    functions: dict[tuple[int, int], list[Any]] = {}
    for placeholder in _underscores(text.source, parse(GRAMMAR, text.source)):
        if (body := _function_around(placeholder)) is not None:
            functions.setdefault(body.byte_range, []).append(placeholder)
    edits: list[Edit] = []
    for (start, end), placeholders in functions.items():
        names = [b"$%d" % at for at in range(1, len(placeholders) + 1)]
        edits += [(start, start, b"((%s) => " % b", ".join(names)), (end, end, b")")]
        edits += [(p.start_byte, p.end_byte, n) for p, n in zip(placeholders, names, strict=True)]
    return text.apply(edits)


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


PREPARE: Steps = (
    Repair(
        "a Unicode arrow in a function type",
        example="def f(run: Box ⇒ Int) = run(box)".encode(),
        pattern="⇒".encode(),
        replacement=b"=>",
        is_silent=True,
    ),
    Repair(
        "a Unicode arrow in a `for`",
        example="val sizes = for (each ← all) yield each.size".encode(),
        pattern="←".encode(),
        replacement=b"<-",
        is_silent=True,
    ),
    Rewrite(
        "a keyword of Scala 3 as a name",
        example=b"def f(using: Int) = using + 1",
        rule=_quote_new_keywords,
    ),
    Rewrite(
        "a placeholder for a parameter",
        example=b"val sizes = all.map(_.size)",
        rule=_expand_placeholders,
        is_silent=True,
    ),
)
