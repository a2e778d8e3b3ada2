"""Edit every Svelte file before it is parsed."""

import re
from collections.abc import Iterable

from tree_sitter import Node

from graphify.languages.typescript.components import (
    Piece,
    Script,
    Step,
    child,
    children,
    kept,
    tag_of,
)
from graphify.syntax.edits import Edited, Parse

_RUN = (b"use:", b"transition:", b"in:", b"out:", b"animate:")  # directives that call a function
_RUNES = {b"bindable", b"derived", b"effect", b"host", b"inspect", b"props", b"state"}


class Component:
    def __init__(self, source: bytes, parse: Parse) -> None:
        self._script = Script(source, parse)
        self._root = parse("tree_sitter_svelte", source.replace(b"{@attach", b"{       "))
        self._script.note_scripts(self._root)
        self._top = {each.id for each in self._root.named_children}

    def prepared(self) -> Edited:
        return self._script.walk(self._root, self._visit, self._stores())

    def _stores(self) -> bytes:
        """Declare each `$store` as the value of its store."""
        names = set(re.findall(rb"(?<![\w$])\$([a-zA-Z]\w*)\??\.", self._script.source)) - _RUNES
        names &= set(re.findall(rb"(?<![\w$])\w+", self._script.code))
        return b"".join(b';const $%s = %s["[current]"]' % (name, name) for name in sorted(names))

    def _visit(self, node: Node) -> Iterable[Step]:
        script, row = self._script, node.start_point[0]
        match node.type:
            case "script_element":
                if node.id in self._top:
                    script.copy_script(node)
            case "svelte_raw_text":
                value = re.sub(rb"^\s*(?:\.\.\.|@attach)", b"", script.text(node))
                script.expression(script.within(node, value), row)
            case "const_tag":
                script.attempt([b"const ", kept(child(node, "svelte_raw_text")), b";"], row)
            case "attribute":
                self._directive(node)
                return node.named_children
            case "element":
                return self._element(node)
            case "each_statement" | "snippet_statement" | "await_statement":
                return script.block(
                    self._head(node.named_children[0]), row, node.named_children[1:]
                )
            case "then_block" | "catch_block":
                return script.block(
                    self._head(node.named_children[0]), row, node.named_children[1:]
                )
            case "else_block" if node.parent and node.parent.type == "each_statement":
                return [b"};{", *node.named_children]  # the loop's names end here
            case "if_statement" | "else_if_block" | "else_block":
                return [b";{", *node.named_children, b"}"]
            case _:
                return node.named_children
        return ()

    def _directive(self, attribute: Node) -> None:
        name = self._script.text(attribute.child(0))
        if name.startswith(_RUN):
            function = name.partition(b":")[2].partition(b"|")[0]
            self._script.call(function, attribute.child(0), attribute.start_point[0])

    def _element(self, element: Node) -> list[Step]:
        script, tag = self._script, tag_of(element)
        name = script.text(child(tag, "tag_name"))
        if name == b"svelte:self":
            name = b"exports.default"
        attributes = {
            script.text(each.child(0)): script.text(child(each, "expression"))[1:-1].strip()
            for each in children(tag, "attribute")
        }
        if name == b"svelte:component":
            name = attributes.get(b"this", b"")
            name = name if re.fullmatch(rb"[A-Z][\w.]*", name) else b""
        if name[:1].isupper() or b"." in name:
            script.call(name, child(tag, "tag_name"), element.start_point[0])
        given = [value or key[4:] for key, value in attributes.items() if key.startswith(b"let:")]
        body = element.named_children[1:]
        return [
            *filter(None, [tag]),
            b";{",
            *(b"let %s;" % name for each in given for name in re.findall(rb"[A-Za-z_]\w*", each)),
            *body,
            b"}",
        ]

    def _head(self, start: Node) -> list[Piece]:
        """The start of a block, as the head of a statement that binds the same names."""
        script = self._script
        first, second, *_ = *children(start, "svelte_raw_text"), None, None
        if start.type == "each_start":
            names = re.sub(rb"(?s)\s\(.*", b"", script.text(second)) or b"_"  # without the key
            return [b"for (const [%s] of [[..." % names, kept(first), b"]])"]
        if start.type == "snippet_start":
            return [b"function ", kept(child(start, "snippet_name")), b"(", kept(first), b")"]
        if start.type == "await_start":
            promise, *bound = re.split(rb"\s(?:then|catch)\b", script.text(first), maxsplit=1)
            head = b"for (const %s of [await (" % (b"".join(bound).strip() or b"_")
            return [head, script.within(first, promise), b")])"]
        return [b"(", kept(first), b") =>"]
