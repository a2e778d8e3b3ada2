"""Turn a single-file component into one script, in which every line keeps its number.

Its scripts and expressions are kept, and the markup around them is replaced so that they become
statements: a tag is a call, and a loop a loop.
"""

from collections.abc import Callable, Iterable, Iterator

from msgspec.structs import replace
from tree_sitter import Node

from graphify.languages.javascript import JAVASCRIPT, WITH_JSX, WITHOUT_JSX
from graphify.languages.javascript.repairs import TYPESCRIPT_REPAIRS
from graphify.languages.typescript.component_hashing import HASHING
from graphify.model.language import Language, Policy, Syntax
from graphify.syntax.edits import Edit, Edited, Parse, Repair

Step = Node | bytes  # a node still to visit, or text to write where the last one ended
Piece = bytes | slice  # new text, or a stretch of the component to keep


class Script:
    def __init__(self, source: bytes, parse: Parse) -> None:
        self.source = source
        self.code = b""  # of its script elements
        self._parse = parse
        self._pieces: list[Piece] = []
        self._row = 0
        self._variant = "jsx"

    def text(self, node: Node | None) -> bytes:
        return self.source[node.start_byte : node.end_byte] if node else b""

    def write(self, pieces: list[Piece], row: int = 0) -> None:
        self._pieces += [b"\n" * (row - self._row), *pieces]
        self._row = max(row, self._row) + self._joined(pieces).count(b"\n")

    def attempt(self, pieces: list[Piece], row: int, closer: bytes = b"") -> bool:
        """Write a statement, or the start of one, unless it would derail the parser."""
        is_sound = not self._parse("typescript", self._joined(pieces) + closer).has_error
        if is_sound:
            self.write([b";", *pieces], row)
        return is_sound

    def expression(self, piece: Piece, row: int) -> None:
        self.attempt([b"(", piece, b");"], row)

    def call(self, callee: bytes, written: Node | None, row: int) -> None:
        self.attempt([b"(", self.within(written, callee), b"());"], row)

    def block(self, head: list[Piece], row: int, body: Iterable[Step]) -> list[Step]:
        """Open a block, or a plain one if its head is unsound, and return the steps to its end."""
        if not self.attempt([*head, b"{"], row, b"}"):
            self.write([b";{"])
        return [*body, b"}"]

    def within(self, node: Node | None, part: bytes) -> Piece:
        """Where a node last spells some text, or else that text as new."""
        at = self.source.rfind(part, *node.byte_range) if node else -1
        return part if at < 0 else slice(at, at + len(part))

    def note_scripts(self, root: Node) -> None:
        for element in children(root, "script_element"):
            self.code += self.text(child(element, "raw_text"))
            if self.attributes(element).get(b"lang") in (b"ts", b"typescript"):
                self._variant = ""

    def copy_script(self, element: Node) -> None:
        kind = self.attributes(element).get(b"type", b"module")
        if (code := child(element, "raw_text")) and (kind == b"module" or b"script" in kind):
            self.write([b";", kept(code)], code.start_point[0])

    def attributes(self, element: Node) -> dict[bytes, bytes]:
        return {
            self.text(each.child(0)): self.text(value_of(each))
            for each in children(tag_of(element), "attribute")
        }

    def walk(
        self, root: Node, visit: Callable[[Node], Iterable[Step]], last: bytes = b""
    ) -> Edited:
        pending: list[Step] = [last, root]
        while pending:
            step = pending.pop()
            if isinstance(step, bytes):
                self.write([step])
            else:
                pending += reversed(list(visit(step)))
        return replace(Edited.of(self.source).apply(self._edits()), variant=self._variant)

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


def _in_script(repair: Repair) -> Repair:
    lang = (repair.extension or ".ts")[1:].encode()
    example = b'<script lang="%s">%s</script>' % (lang, repair.example)
    return replace(repair, example=example, extension="")


def component_language(
    name: str,
    prepare: Callable[[bytes, Parse], Edited],
    *,
    supports: str,
    limits: str,
    policy: Policy,
    version_1_prepare: Callable[[bytes, Parse], Edited] | None = None,
) -> Language:
    def with_markup(syntax: Syntax) -> Syntax:
        return Syntax(syntax.grammar, (*syntax.queries, f"{name}/markup.scm"))

    return replace(
        JAVASCRIPT,
        name=name,
        extensions=(f".{name}",),
        interpreters=(),
        syntax=with_markup(WITHOUT_JSX),
        variants={"jsx": with_markup(WITH_JSX)},
        prepare=prepare,
        version_1_prepare=version_1_prepare,
        repairs=tuple(map(_in_script, TYPESCRIPT_REPAIRS)),
        supports=supports,
        limits=limits,
        policy=policy,
        hashing=HASHING,
    )
