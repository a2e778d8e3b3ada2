"""Edit every Julia file before it is parsed."""

import re
from collections.abc import Iterator

from tree_sitter import Node

from graphify.syntax.edits import Edit, Edited, Parse
from graphify.syntax.repairs import Repair, Rewrite, Steps

_JOINED = rb'include\(joinpath\((?:@__DIR__|dirname\(@__FILE__\))?((?:[, ]*"[^"$\n]*")+)\)\)'
_RELATIVE_IMPORT = rb"import \.+(\w[\w.]*)[:.]([\w!,\s]+)"


def _as_one_path(found: re.Match[bytes]) -> bytes:
    return b'include("%s")' % b"/".join(re.findall(rb'"(.*?)"', found[1]))


def _qualify_methods(text: Edited, parse: Parse) -> Edited:
    if not re.search(rb"\bimport \.", text.source):
        return text
    return text.apply(_extensions(parse("julia", text.source)))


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


PREPARE: Steps = (
    Repair(
        "an included path that is joined from parts",
        example=b'include(joinpath(@__DIR__, "shapes", "box.jl"))',
        pattern=_JOINED,
        replacement=_as_one_path,
        is_silent=True,
    ),
    Rewrite(
        "a method of an imported function",
        example=b"import ..Shapes: area\narea(box::Box) = 1",
        rule=_qualify_methods,
        is_silent=True,
    ),
)
