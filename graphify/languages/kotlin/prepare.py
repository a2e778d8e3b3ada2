"""Edit every Kotlin file before it is parsed."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any

from graphify.languages.kotlin.repairs import REPAIRS, VERSION_1_REPAIRS
from graphify.syntax.edits import Edit, Edited, Parse
from graphify.syntax.patterns import blank
from graphify.syntax.repairs import Editor, Pass, Rewrite, Step, Steps, repaired

GRAMMAR = "tree_sitter_kotlin"
_TYPE_ARGUMENTS = rb"\w(<)[\w\s.,?*<>]{1,200}(>)\s*[({]"
_ANNOTATION = rb'(?m)^[ \t]*(?:@[\w.:]+(?:\((?:[^()"]|"[^"\n]*"|\([^()]*\))*\))?\s+)+'
_DECLARATION = re.compile(rb"(?:[a-z]+ +){0,6}(?:class|interface|object|fun|val|var) +[\w`<]")

_Finder = Callable[[bytes, Any], Iterator[Edit]]  # takes a source and the root of its tree


def _while_damaged(steps: Sequence[Step[Editor]], text: Edited, parse: Parse) -> Edited:
    return repaired(text, steps, GRAMMAR, parse)[0]


def _on_one_tree(steps: Sequence[Step[_Finder]], text: Edited, parse: Parse) -> Edited:
    root = parse(GRAMMAR, text.source)
    return text.apply(edit for step in steps for edit in step.rule(text.source, root))


def _generic_calls(source: bytes, root: Any) -> Iterator[Edit]:
    """The grammar may read `f<T>(x)` as two comparisons, but not `f<T?>(x)`."""
    for found in re.finditer(_TYPE_ARGUMENTS, source):
        around = root.descendant_for_byte_range(*found.span(1)).parent
        if around and around.type == "binary_expression":
            if found[0].count(b"<") == found[0].count(b">"):
                yield found.start(2), found.start(2), b"?"


def _annotations(keeps: bool, source: bytes, root: Any) -> Iterator[Edit]:
    """Annotations can be read as an expression, with or without the declaration after them.

    A modifier before them prevents that, and no query asks for `tailrec`.
    """
    for found in re.finditer(_ANNOTATION, source):
        start = found.start() + found[0].index(b"@")
        node = root.descendant_for_byte_range(start, found.end())
        first = root.descendant_for_byte_range(start, start + 1).parent
        holder = first.parent.type if first and first.parent else ""
        if keeps and holder == "annotated_expression" and _DECLARATION.match(source, found.end()):
            yield start, start, b"tailrec "
        elif node.type in ("annotated_expression", "ERROR"):
            yield *found.span(), blank(found[0])


def _misreadings(*, keeps_annotations: bool) -> Step[Editor]:
    steps: tuple[Step[_Finder], ...] = (
        Rewrite(
            "a call with type arguments",
            example=b"val box = make<Box>(size)",
            rule=_generic_calls,
            is_silent=True,
        ),
        Rewrite(
            "annotations with arguments before a declaration",
            example=b"@Target(CLASS)\n@Retention(SOURCE)\nannotation class Marker",
            rule=partial(_annotations, keeps_annotations),
            is_silent=True,
        ),
    )
    return Pass(_on_one_tree, steps)


# Repairs come first here, since a misreading can only be told in a tree without errors.
PREPARE: Steps = (Pass(_while_damaged, REPAIRS), _misreadings(keeps_annotations=True))
VERSION_1_PREPARE: Steps = (
    Pass(_while_damaged, VERSION_1_REPAIRS),
    _misreadings(keeps_annotations=False),
)
