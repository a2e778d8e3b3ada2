"""Translate an Astro component into TSX.

Markup may stand inside an expression, so there it becomes a list of the code that it holds:
`{all.map((a) => <li><Box size={a} /></li>)}` is `[all.map((a) => [<Box size={a} />,])];`.
"""

import re
from collections.abc import Sequence
from itertools import pairwise

from tree_sitter import Node

from graphify.languages.typescript.markup import Piece, Script, child, children, kept, tag_of
from graphify.syntax.edits import Edited, Parse
from graphify.syntax.repairs import Rewrite, Steps

_ELEMENTS = ("element", "script_element", "style_element")
_COMPONENT = rb"[A-Z][\w$]*|[\w$]+(?:\.[\w$]+)+"
_COMMENT = rb"(?s)(?<!\S)<!--.*?(?:-->|\Z)"
_SOURCE = rb"\.\.?/[\w./@-]+"

# Where a node stands: in the page's markup, in markup inside an expression, or in an expression.
_PAGE, _NESTED, _CODE = range(3)

_Item = tuple[Node | bytes, int]  # a node and where it stands, or new text and its row


def _translate(text: Edited, parse: Parse) -> Edited:
    script = Script(text.source, parse("astro", text.source), parse)
    pending: list[_Item] = [(script.root, _PAGE)]
    while pending:
        item, where = pending.pop()
        if isinstance(item, bytes):
            script.write([item], where)
        else:
            pending += reversed(_visit(script, item, where))
    return script.in_place_of(text)


def _visit(script: Script, node: Node, place: int) -> Sequence[_Item]:
    """Write a node's own code, and give what is left of it."""
    row, end = node.start_point[0], b";" if place == _PAGE else b","
    last = node.end_point[0]  # closers go there, where no `// comment` can hide them
    if node.type == "frontmatter":
        return [*[(each, place) for each in node.named_children], (b";", last)]
    if node.type == "frontmatter_js_block":
        script.write([kept(node)], row)
    elif node.type == "permissible_text":
        at = node.start_byte
        for comment in re.compile(_COMMENT).finditer(script.source, at, node.end_byte):
            script.write([slice(at, comment.start()), b"\n" * comment[0].count(b"\n")], row)
            at = comment.end()
        script.write([slice(at, node.end_byte)], row)
    elif node.type == "html_interpolation" and place == _CODE:  # a block's braces, or an object's
        script.write([b"{"], row)
        return [*_expression(script, node), (b"}", last)]
    elif node.type == "html_interpolation":
        script.write([b"["], row)
        return [*_expression(script, node), (b"]" + end, last)]
    elif node.type in ("start_tag", "self_closing_tag"):
        _tag(script, node, end)
    elif node.type == "script_element":
        _script(script, node, place != _PAGE)
    elif node.type != "element" or b"is:raw" not in script.attributes(node):
        return [(each, place) for each in node.named_children]
    return []


def _expression(script: Script, node: Node) -> list[_Item]:
    parts = [x for x in node.named_children if not _is_blank(script, x)]
    items: list[_Item] = []
    for before, part in pairwise([node, *parts]):
        if part.type in _ELEMENTS:  # Astro lets elements follow one another with no fragment
            opener = b"+[" if before.type in _ELEMENTS else b"["
            items += [(opener, 0), (part, _NESTED), (b"]", 0)]
        else:
            items.append((part, _CODE))
    return items


def _is_blank(script: Script, node: Node) -> bool:
    is_text = node.type in ("permissible_text", "comment")
    return is_text and not re.sub(_COMMENT, b"", script.text(node)).strip()


def _tag(script: Script, tag: Node, end: bytes) -> None:
    """Any other than a component's is written as `<a>`, which is only there for its attributes."""
    name = child(tag, "tag_name")
    is_component = re.fullmatch(_COMPONENT, script.text(name)) is not None
    written = [(x, _attribute(script, x, is_component)) for x in children(tag, "attribute")]
    if is_component or any(pieces for _, pieces in written):
        script.write([b"<", kept(name) if is_component else b"a"], tag.start_point[0])
        for attribute, pieces in written:
            script.write(pieces, attribute.start_point[0])
        script.write([b"/>", end])


def _attribute(script: Script, attribute: Node, is_prop: bool) -> list[Piece]:
    name = child(attribute, "attribute_name")
    code = child(child(attribute, "attribute_interpolation"), "attribute_js_expr")
    code = code or child(attribute, "attribute_backtick_string")
    written = script.text(code).strip()
    if written.startswith(b"..."):
        return [b" {", kept(code), b"}"]
    key = script.text(name) or written  # `{size}` is `size={size}`
    is_prop = is_prop and re.fullmatch(rb"[A-Za-z_][\w$]*", key) is not None
    if code is None:
        return [b" ", kept(name)] if is_prop else []
    label = (kept(name) or key) if is_prop else b"a-a"
    gap = b"\n" * (code.start_point[0] - attribute.start_point[0])
    return [b" ", label, b"={", gap, kept(code), b"}"]


def _script(script: Script, node: Node, is_nested: bool) -> None:
    """It is a module of its own, so its names are kept in a block."""
    attributes, code, tag = script.attributes(node), child(node, "raw_text"), tag_of(node)
    if tag is not None:
        _tag(script, tag, b"," if is_nested else b";")
    if re.fullmatch(_SOURCE, source := attributes.get(b"src", b"")):
        statement = b'import("%b"),' if is_nested else b'import "%b";'
        script.write([statement % source], node.start_point[0])
    kind = attributes.get(b"type", b"module")
    if code is None or not (kind == b"module" or b"script" in kind):
        return
    if is_nested:
        script.write([b"() => {", kept(code), b"},"], code.start_point[0])
    elif not script.attempt([b"{", kept(code), b"}"], code.start_point[0]):
        script.write([kept(code)], code.start_point[0])  # for the repairs, or as an error


PREPARE: Steps = (
    Rewrite("markup", example=b"---\nopen()\n---\n<Box size={1}><br>{a}</Box>", rule=_translate),
)
