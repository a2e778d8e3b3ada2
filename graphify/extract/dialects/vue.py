"""Vue: `v-model="size"` writes `size`, and `<Oven size="1">` the prop of that name."""

import re
from collections.abc import Iterator
from typing import Final

from graphify.extract.binder import Binder
from graphify.extract.dialects.javascript import JavaScript, mark_two_way_bindings
from graphify.extract.lowering.lowerer import Lowerer
from graphify.model import expressions as ex
from graphify.model import facts

_BEFORE_MODEL: Final = re.compile(rb"""(?:\sv-model[\w:.-]*|\.sync)=["']\Z""")
_TAG: Final = re.compile(rb"<([A-Za-z][\w.-]*+)")
_ATTRIBUTE: Final = re.compile(
    rb"""\s++([^\s=<>/"']++)(?:\s*+=\s*+(?:"[^"]*+"|'[^']*+'|[^\s>]++))?"""
)
_PROP: Final = re.compile(rb"(?::|v-bind:|v-model:|(?!v-))([A-Za-z_][\w-]*+)(?:\.[\w.]*+)?")


class Vue(JavaScript):
    def finish_binding(self, binder: Binder) -> None:
        super().finish_binding(binder)
        mark_two_way_bindings(binder, _BEFORE_MODEL)
        matches = binder.scopes.matches
        for binding in binder.bindings:  # `const most = exports.most`, which `prepare` has written
            value = binding.site[0].part("value") if binding.site else None
            member = matches.by_node["expr"].get(value.id) if value else None
            if member is not None and "no_read" in member.properties:
                binding.flags |= facts.ALIAS

    def finish_lowering(self, lowerer: Lowerer) -> None:
        """`prepare` has written a tag as `(Oven());`. Its attributes are only in the original."""
        super().finish_lowering(lowerer)
        calls: dict[tuple[int, bytes], tuple[int, int]] = {}
        for match in lowerer.matches.listed["use"]:
            node = match.node.named_child(0) if match.node.named_child_count else None
            if node is not None and node.id in lowerer.calls:
                name = (node.text or b"").removeprefix(b"exports[")
                calls[node.start_point[0], _folded(name)] = lowerer.calls[node.id], node.start_byte
        if not calls:
            return
        for row, tag, line, prop in _attributes(lowerer.source.edited.original):
            call, position = calls.get((row, _folded(tag)), (ex.UNKNOWN, 0))
            if isinstance(lowerer.arena.expressions[call], ex.Call):
                props = lowerer.arena.add(ex.Expected(call, 0))
                lowerer.accesses.uses.append((facts.SETS_BY_LITERAL, props, line, position, prop))


def _folded(name: bytes) -> bytes:
    """The same for `<my-oven>` and `MyOven()`."""
    return name.translate(None, b"-.'()]").lower()


def _attributes(markup: bytes) -> Iterator[tuple[int, bytes, int, str]]:
    """For each attribute that may set a prop: its tag's row and name, its line, and the prop."""
    row = counted = at = 0
    while tag := _TAG.search(markup, at):
        row += markup.count(b"\n", counted, tag.start())
        tag_row, counted, at = row, tag.start(), tag.end()
        while attribute := _ATTRIBUTE.match(markup, at):
            row += markup.count(b"\n", counted, attribute.start(1))
            counted, at, name = attribute.start(1), attribute.end(), attribute[1]
            if name.partition(b".")[0] == b"v-model":
                name = b"modelValue"
            if prop := _PROP.fullmatch(name):
                first, *others = prop[1].decode().split("-")
                camel = first + "".join([each[:1].upper() + each[1:] for each in others])
                yield tag_row, tag[1], row + 1, camel


DIALECT = Vue
