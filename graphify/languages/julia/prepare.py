"""Edit every Julia file before it is parsed."""

import re
from collections.abc import Iterator

from tree_sitter import Node

from graphify.syntax.edits import Edit, Edited, Parse

_JOINED = rb'include\(joinpath\((?:@__DIR__|dirname\(@__FILE__\))?((?:[, ]*"[^"$\n]*")+)\)\)'
_RELATIVE_IMPORT = rb"import \.+(\w[\w.]*)[:.]([\w!,\s]+)"


def prepare(source: bytes, parse: Parse) -> Edited:
    """Spell `include(joinpath(@__DIR__, "a", "b.jl"))` as one path."""

    def included(match: re.Match[bytes]) -> bytes:
        return b'include("%s")' % b"/".join(re.findall(rb'"(.*?)"', match[1]))

    text = Edited.of(source).sub(_JOINED, included)
    if re.search(rb"\bimport \.", source):
        return text.apply(_extensions(parse("julia", text.source)))
    return text


def _extensions(root: Node) -> Iterator[Edit]:
    """After `import ..Shapes: area`, spell a method of `area` as one of `Shapes.area`."""
    blocks = [root]
    while blocks:
        owners: dict[bytes, bytes] = {}
        for node in blocks.pop().named_children:
            if node.type in ("module_definition", "block"):
                blocks.append(node)
            elif node.type == "import_statement":
                if found := re.fullmatch(_RELATIVE_IMPORT, node.text or b""):
                    owners |= dict.fromkeys(re.findall(rb"[^\s,]+", found[2]), found[1] + b".")
            elif node.type in ("function_definition", "assignment"):
                head = re.match(rb"(?:function\s+)?([\w!]+)\(", node.text or b"")
                if head and head[1] in owners:
                    at = node.start_byte + head.start(1)
                    yield at, at, owners[head[1]]
