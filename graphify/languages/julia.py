"""Julia."""

import re
from collections.abc import Iterator

from tree_sitter import Node

from graphify.languages.manifests import folder_of, joined, load, nearest
from graphify.model.language import (
    InFile,
    Language,
    Location,
    Outside,
    Policy,
    Request,
    Syntax,
    Tree,
)
from graphify.syntax.edits import Edit, Edited, Parse, Repair

_JOINED = rb'include\(joinpath\((?:@__DIR__|dirname\(@__FILE__\))?((?:[, ]*"[^"$\n]*")+)\)\)'
_RELATIVE_IMPORT = rb"import \.+(\w[\w.]*)[:.]([\w!,\s]+)"

_REPAIRS = (
    Repair(
        "`public` as a name",
        example=b"public = f()",
        pattern=rb"(?m)^([ \t]*+)(?=public *+[=.\[(])",
        replacement=rb"\1_",
    ),
    Repair(
        "`@main` with no parentheses around it",
        example=b"function @main(args)\n    f()\nend",
        pattern=rb"(?<=function )@(?=main\()",
        replacement=b"",
    ),
)


def _prepare(source: bytes, parse: Parse) -> Edited:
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


def _locate(request: Request, tree: Tree) -> Location:
    if request.specifier.startswith("file:"):
        path = joined(folder_of(request.importer), request.specifier.removeprefix("file:"))
        return InFile(path) if tree.has(path) else None
    name = request.specifier
    mains = [
        path
        for path in tree.named(f"{name}.jl")
        if f"/{path}".endswith(f"/src/{name}.jl")
        and load(tree, joined(folder_of(path), "..", "Project.toml")).get("name") == name
    ]
    return InFile(nearest(mains, request.importer)[0]) if mains else Outside()


LANGUAGES = [
    Language(
        name="julia",
        family="julia",
        extensions=(".jl",),
        interpreters=("julia",),
        syntax=Syntax("julia", ("julia/julia.scm",)),
        supports="`include`, modules and their exports, `using` and `import`, packages of the"
        " repository, methods of one generic function, subtypes, macros, broadcasts and pipes",
        limits="a call leads to every method that could apply, but to one added to `Base` only if"
        " an argument's type is known; operators, callable objects, what `@eval` defines",
        prelude="julia/prelude.jl",
        comments=("#",),
        manifests=r"Project\.toml",
        prepare=_prepare,
        repairs=_REPAIRS,
        locate=_locate,
        package_of=lambda name: name.partition(".")[0],
        policy=Policy(
            implicit_receiver=True,
            closed_modules=True,
            assignment_declares=True,
            types_are_values=True,
            textual_inclusion=True,
            root_name="Main",
            names_are_modules=True,
            merges_clauses=True,
            dispatches=True,
            standard_module="Base",
            sequence="Array",
            operators=dict.fromkeys(("element", "index", "broadcast"), (("element",),)),
            transparent=frozenset({"broadcast"}),
            type_operators={"Union": "either", "Type": "class", "Any": "unknown"},
        ),
    )
]
