"""Edit every Vue file before it is parsed."""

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
    value_of,
)
from graphify.syntax.edits import Edited, Parse

_MUSTACHE = rb"\{\{((?:(?!</|\}\}).){0,2000})\}\}"
# A `<`, `>` or `&` that is mere text, at which the HTML grammar drops the rest of that text.
_STRAY = (
    rb"(?s)(<(script|style)\b.*?(?:</\2>|\Z)|<!--.*?(?:-->|\Z)"
    rb"""|<[!/A-Za-z](?:=\s*"[^"]*+"?|=\s*'[^']*+'?|[^>])*+>?)|[<>&]"""
)
_DIRECTIVES = (b":", b".", b"@", b"#", b"v-")
_NATIVE = frozenset(
    b"""a abbr address area article aside audio b base bdi bdo blockquote body br button canvas
    caption circle cite code col colgroup component data datalist dd defs del desc details dfn
    dialog div dl dt ellipse em embed fieldset figcaption figure filter footer form g h1 h2 h3 h4 h5
    h6 head header hgroup hr html i iframe image img input ins kbd label legend li line link main
    map mark marker mask menu meta meter nav noscript object ol optgroup option output p path
    pattern picture polygon polyline pre progress q rect rp rt ruby s samp search section select
    slot small source span stop strong sub summary sup svg switch symbol table tbody td template
    text textarea tfoot th thead time title tr track tspan u ul use var video view wbr""".split()
)


class Component:
    def __init__(self, source: bytes, parse: Parse, *, masks_text: bool = True) -> None:
        self._script = Script(source, parse)
        # The HTML grammar would take the `<` of `{{ a < b }}` for a tag.
        masked = re.sub(_MUSTACHE, lambda m: re.sub(rb"[<>&]", b"_", m[0]), source, flags=re.S)
        masked = re.sub(rb"(</?[A-Z]\w*)\.", rb"\1-", masked)  # ... and end `<Form.Input>` early
        if masks_text:
            masked = re.sub(_STRAY, lambda match: match[1] or b"_", masked)
        self._root = parse("html", masked)
        self._script.note_scripts(self._root)

    def prepared(self) -> Edited:
        return self._script.walk(self._root, self._visit)

    def _visit(self, node: Node) -> Iterable[Step]:
        script = self._script
        if node == self._root:
            for each in node.named_children:
                yield from self._section(each)
        elif node.type == "element":
            yield from self._element(node)
        elif node.type == "text":
            text = script.text(node)
            for match in re.finditer(_MUSTACHE, text, flags=re.S):
                start, end = (node.start_byte + at for at in match.span(1))
                row = node.start_point[0] + text.count(b"\n", 0, match.start())
                script.expression(slice(start, end), row)
        elif node.type == "script_element":
            script.copy_script(node)
        elif node.type == "ERROR":
            yield from node.named_children

    def _section(self, node: Node) -> list[Step]:
        script = self._script
        if node.type == "script_element":
            return [node]
        is_template = script.text(child(tag_of(node), "tag_name")) == b"template"
        if not is_template or script.attributes(node).get(b"lang", b"html") != b"html":
            return []
        return [b";(() => { with (exports) {", self._hiding(), *node.named_children, b"}});"]

    def _hiding(self) -> bytes:
        """Without `setup`, a template has an imported function only if the options pass it on."""
        script = self._script
        if any(b"setup" in script.attributes(e) for e in children(self._root, "script_element")):
            return b""
        imported = b",".join(re.findall(rb"\bimport\s*\{([\w\s,$]*)\}", script.code))
        names = re.findall(rb"(?<![\w$])([a-z]\w*)\s*(?:,|$)", imported)
        return b"".join(b"const %s = exports.%s;" % (name, name) for name in names)

    def _element(self, element: Node) -> list[Step]:
        script, tag = self._script, tag_of(element)
        attributes = {
            script.text(each.child(0)): value_of(each) for each in children(tag, "attribute")
        }
        if b"v-pre" in attributes:
            return []
        row, steps = element.start_point[0], list[Step](element.named_children)
        if callee := self._component(script.text(child(tag, "tag_name"))):
            script.call(callee, child(tag, "tag_name"), row)
        loop = re.fullmatch(
            rb"(?s)\s*(.*?)\s+(?:in|of)\s+(.*)", script.text(attributes.get(b"v-for"))
        )
        if loop:
            names = loop[1].strip(b"()").replace(b"\n", b" ")
            items = script.within(attributes[b"v-for"], loop[2].replace(b"\n", b" "))
            head: list[Piece] = [b"for (const [%s] of [[..." % names, items, b"]])"]
            # The loop opens before every other expression of its tag.
            first = next(v for name, v in attributes.items() if v and name.startswith(_DIRECTIVES))
            steps = script.block(head, first.start_point[0], steps)
        slot = b""
        for name, value in attributes.items():
            if callee := self._run_by(name, script.text(value)):
                script.call(callee, value, (value or element).start_point[0])
            if value is None or name == b"v-for":
                continue
            if name.startswith((b"#", b"v-slot", b"slot-scope")):
                slot = script.text(value).replace(b"\n", b" ")
            elif name.startswith((b"@", b"v-on:")):  # a handler may be several statements
                handler, at = kept(value), value.start_point[0]
                if not script.attempt([b"(", handler, b");"], at):
                    script.attempt([handler, b";"], at)
            elif name.startswith((b":", b".", b"v-")):
                script.expression(kept(value), value.start_point[0])
        return script.block([b"(%s) =>" % slot], 0, steps) if slot else steps

    def _run_by(self, attribute: bytes, value: bytes) -> bytes:
        """The component that `:is` names outright, or the script's own directive."""
        if attribute in (b":is", b"v-bind:is"):
            return value if re.fullmatch(rb"[A-Z]\w*", value) else b""
        directive = re.match(rb"v(?:-\w+)+", attribute)
        name = _camel(directive[0]) if directive else b""
        return name if name and re.search(rb"\b%s\b" % name, self._script.code) else b""

    def _component(self, tag: bytes) -> bytes:
        """The name by which the script knows a tag's component."""
        if tag in _NATIVE:
            return b""
        if b"-" in tag and re.search(rb"['\"]%s['\"]\s*:" % re.escape(tag), self._script.code):
            return b"exports['%s']" % tag
        camel = _camel(tag)
        pascal = camel[:1].upper() + camel[1:]
        is_camel = pascal not in self._script.code and camel in self._script.code
        return camel if is_camel else pascal


def _camel(name: bytes) -> bytes:
    return re.sub(rb"-(\w)", lambda match: match[1].upper(), name)
