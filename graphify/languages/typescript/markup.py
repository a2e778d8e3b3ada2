"""Turn a single-file component into one script, in which every line keeps its number.

Its scripts and expressions are kept, and the markup around them is replaced so that they become
statements: a tag is a call, and a loop a loop.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property
from typing import Any

from msgspec.structs import replace
from tree_sitter import Node

from graphify.syntax.edits import Edit, Edited, Parse
from graphify.syntax.repairs import Pass, Rewrite, Step, Steps

Item = Node | bytes  # a node still to visit, or text to write where the last one ended
Piece = bytes | slice  # new text, or a stretch of the component to keep


class Script:
    """A component, and the script that is being written for it."""

    def __init__(self, source: bytes, root: Node, parse: Parse) -> None:
        self.source, self.root = source, root
        self.sections = {each.id for each in root.named_children}  # its top-level nodes
        scripts = list(children(root, "script_element"))
        self.code = b"".join(self.text(child(each, "raw_text")) for each in scripts)
        langs = {self.attributes(each).get(b"lang") for each in scripts}
        self._variant = "" if langs & {b"ts", b"typescript"} else "jsx"
        self._parse = parse
        self._pieces: list[Piece] = []
        self._row = 0

    def text(self, node: Node | None) -> bytes:
        return self.source[node.start_byte : node.end_byte] if node else b""

    def write(self, pieces: list[Piece], row: int = 0) -> None:
        self._pieces += [b"\n" * (row - self._row), *pieces]
        self._row = max(row, self._row) + self._joined(pieces).count(b"\n")

    def attempt(self, pieces: list[Piece], row: int, closer: bytes = b"") -> bool:
        """Write a statement, or the start of one, unless it has a syntax error."""
        is_valid = not self._parse("typescript", self._joined(pieces) + closer).has_error
        if is_valid:
            self.write([b";", *pieces], row)
        return is_valid

    def expression(self, piece: Piece, row: int) -> None:
        self.attempt([b"(", piece, b");"], row)

    def call(self, callee: bytes, written: Node | None, row: int) -> None:
        self.attempt([b"(", self.within(written, callee), b"());"], row)

    def within(self, node: Node | None, part: bytes) -> Piece:
        """Where a node last spells some text, or else that text as new."""
        at = self.source.rfind(part, *node.byte_range) if node else -1
        return part if at < 0 else slice(at, at + len(part))

    def attributes(self, element: Node) -> dict[bytes, bytes]:
        return {
            self.text(each.child(0)): self.text(value_of(each))
            for each in children(tag_of(element), "attribute")
        }

    def in_place_of(self, text: Edited) -> Edited:
        return replace(text.apply(self._edits()), variant=self._variant)

    def _joined(self, pieces: list[Piece]) -> bytes:
        return b"".join(self.source[each] if isinstance(each, slice) else each for each in pieces)

    def _edits(self) -> Iterator[Edit]:
        """What replaces the markup between kept stretches. One that has moved counts as new."""
        done, between = 0, list[Piece]()
        for piece in self._pieces:
            if isinstance(piece, slice) and done <= piece.start < piece.stop:
                yield done, piece.start, self._joined(between)
                done, between = piece.stop, []
            else:
                between.append(piece)
        yield done, len(self.source), self._joined(between) + b"\n"


class Visit:
    """One node of the markup. Rules write its statements, and may wrap what is inside it."""

    def __init__(self, script: Script, node: Node, kind: str, inside: Iterable[Item] = ()) -> None:
        self.script, self.node, self.kind = script, node, kind
        self.inside = list(inside)

    @property
    def row(self) -> int:
        return self.node.start_point[0]

    @cached_property
    def attributes(self) -> dict[bytes, Node]:
        return {self.script.text(e.child(0)): e for e in children(tag_of(self.node), "attribute")}

    def open_block(self, head: list[Piece], row: int) -> None:
        """Put what is inside in a block, or in a plain one if this head has a syntax error."""
        if not self.script.attempt([*head, b"{"], row, b"}"):
            self.script.write([b";{"])
        self.inside.append(b"}")


Rule = Callable[[Visit], None]
Mask = Callable[[bytes], bytes]  # hides from the markup's grammar what it would misread


def translation(
    grammar: str,
    enter: Callable[[Script, Node], Visit],
    masks: tuple[Step[Mask], ...],
    rules: tuple[Step[Rule], ...],
) -> Steps:
    """Parse the masked markup, and offer each node that `enter` leads to to all rules in order."""

    def run(steps: Sequence[Step[Any]], text: Edited, parse: Parse) -> Edited:
        mask, *on_node = (step.rule for step in steps)
        script = Script(text.source, parse(grammar, mask(text.source)), parse)
        pending: list[Item] = [script.root]
        while pending:
            item = pending.pop()
            if isinstance(item, bytes):
                script.write([item])
                continue
            visit = enter(script, item)
            for rule in on_node:
                rule(visit)
            pending += reversed(visit.inside)
        return script.in_place_of(text)

    return (Pass(run, (Pass(_masked, masks), *rules)),)


def _masked(masks: Sequence[Step[Mask]], source: bytes) -> bytes:
    for mask in masks:
        source = mask.rule(source)
    return source


def at(kinds: str, *rules: Step[Rule]) -> Pass[Rule]:
    """Rules for the nodes of some kinds, which are separated by spaces."""
    wanted = frozenset(kinds.split())

    def run(steps: Sequence[Step[Rule]], visit: Visit) -> None:
        for step in steps if visit.kind in wanted else ():
            step.rule(visit)

    return Pass(run, rules)


def _copy_script(visit: Visit) -> None:
    kind = visit.script.attributes(visit.node).get(b"type", b"module")
    if (code := child(visit.node, "raw_text")) and (kind == b"module" or b"script" in kind):
        visit.script.write([b";", kept(code)], code.start_point[0])


SCRIPT = at(
    "script_element",
    Rewrite("a script", example=b"<script>open()</script>", rule=_copy_script, is_silent=True),
)


def kept(node: Node | None) -> Piece:
    return slice(*node.byte_range) if node else b""


def children(node: Node | None, *types: str) -> Iterator[Node]:
    return (each for each in (node.named_children if node else ()) if each.type in types)


def child(node: Node | None, *types: str) -> Node | None:
    return next(children(node, *types), None)


def tag_of(element: Node) -> Node | None:
    return child(element, "start_tag", "self_closing_tag")


def value_of(attribute: Node) -> Node | None:
    return child(child(attribute, "quoted_attribute_value") or attribute, "attribute_value")
