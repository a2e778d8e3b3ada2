"""Repair Kotlin that its grammar cannot parse."""

import re
from collections.abc import Iterator
from typing import Any

from graphify.languages.rewriting import Edit, damage, edited
from graphify.model.language import Parse, Prepared
from graphify.model.source import Repair

GRAMMAR = "tree_sitter_kotlin"
_TYPE_ARGUMENTS = rb"\w(<)[\w\s.,?*<>]{1,200}(>)\s*[({]"
_ANNOTATION = rb'(?m)^[ \t]*(?:@[\w.:]+(?:\((?:[^()"]|"[^"\n]*"|\([^()]*\))*\))?\s+)+'
# Words that are keywords only before a declaration, and what shows that one is a name.
_MODIFIERS = (
    rb"abstract|actual|annotation|companion|const|crossinline|data|enum|expect|external|final"
    rb"|infix|inline|inner|internal|lateinit|noinline|open|operator|override|private|protected"
    rb"|public|sealed|tailrec|value|vararg|constructor(?! *\()"
)
_AFTER_A_NAME = rb" *(?:[-+*/.,:;=?!()\[\]{}]|&&|\|\|)"
_NOT_CODE = (
    rb'(?s:""".*?(?:"""+|\Z)|/\*.*?(?:\*/|\Z))|//.*'
    rb'|"(?:\\.|\$\{[^{}\n]*+\}|[^"\\\n])*+"|`.*?`|\'\\?.\''
)
# Syntax that the grammar rejects, and what it reads in its place. `None` blanks the first group.
_REJECTED: tuple[tuple[bytes, Any], ...] = (
    (rb"\bdynamic\b(?!`)", rb"`dynamic`"),
    (rb"(?<![\w`$@.])(%s)(?=%s)" % (_MODIFIERS, _AFTER_A_NAME), rb"`\1`"),
    (rb"(?m)^([ \t]*)([gs]et)(?= *(?:[-+.\[?]|=[^=]|\([^()]*,))", rb"\1`\2`"),
    (rb"(?m)^([ \t]*)get(?=\([^)])", rb"\1`get`"),
    (rb"(\bfun ?\(\w+)(?=[,)])", rb"\1: `$Told`"),
    (rb"(\bfun ?\([^()]*, *\w+)(?=\))", rb"\1: `$Told`"),
    (rb"(;[ \t]*(?:private|internal|protected) set)\b(?!\()", None),
    (rb"\b(suspend) *\{", None),
    (rb"(?m)^[ \t]*((?:@[\w.]+(?:\([^()]*\))?\s+){1,8})[gs]et\b", None),
    (rb'\$\$+(?=")', rb""),
    (rb"(?<== )\[\]", rb"[0]"),
    (rb"(\bset\([^()]*\)): Unit", rb"\1"),
    (rb"(\bclass \w+(?:<[^\n]*>)?)(\s*\n)[ \t]*((?:@\w+ |\w+ )*constructor\()", rb"\1 \3\2"),
    (rb"(?m)^[ \t]*(context\([^()]*\))(?=\s+[@a-z])", None),
    (rb"(?m)(?:^|\{)[ \t]*(?:!?is [\w.<>*, ]+?|else)( if\b.*?)->", None),
    (rb"\}(\s++)(catch *\([^()\n]*\) *\{)", rb"} \2\1"),
    # A member must end with a newline or a semicolon, even before its class's closing brace.
    (rb"(%s)|(?<![\s;{])(?<!->) *(?=\})" % _NOT_CODE, lambda found: found[1] or b";" + found[0]),
)


def prepare(source: bytes, parse: Parse) -> Prepared:
    root = parse(GRAMMAR, source)
    if root.has_error:
        source, root = _simplified(source, root, parse)
    return Prepared(edited(source, [*_generic_calls(source, root), *_annotations(source, root)]))


def _blank(text: bytes) -> bytes:
    return re.sub(rb"[^\n]", b" ", text)


def _simplified(source: bytes, root: Any, parse: Parse) -> tuple[bytes, Any]:
    """The least damaged reading. One error may hide another, so each change builds on the last."""
    readings = [(damage(root), source, root)]
    for pattern, replacement in _REJECTED:
        if replacement is None:
            found = re.finditer(pattern, source)
            simpler = edited(source, [(*each.span(1), _blank(each[1])) for each in found])
        else:
            simpler = re.sub(pattern, replacement, source)
        if simpler != source:
            source, root = simpler, parse(GRAMMAR, simpler)
            readings.append((damage(root), source, root))
            if not root.has_error:
                break
    return min(readings, key=lambda each: each[0])[1:]


def _generic_calls(source: bytes, root: Any) -> Iterator[Edit]:
    """The grammar may read `f<T>(x)` as two comparisons, but not `f<T?>(x)`."""
    for found in re.finditer(_TYPE_ARGUMENTS, source):
        around = root.descendant_for_byte_range(*found.span(1)).parent
        if around and around.type == "binary_expression":
            if found[0].count(b"<") == found[0].count(b">"):
                yield found.start(2), found.start(2), b"?"


def _annotations(source: bytes, root: Any) -> Iterator[Edit]:
    """Annotations with arguments can turn the declaration after them into an expression."""
    for found in re.finditer(_ANNOTATION, source):
        start = found.start() + found[0].index(b"@")
        node = root.descendant_for_byte_range(start, found.end())
        if node.type in ("annotated_expression", "ERROR"):
            yield *found.span(), _blank(found[0])


REPAIRS: tuple[Repair, ...] = ()
