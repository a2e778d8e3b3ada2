"""Julia."""

import re

from graphify.languages.manifests import folder_of, joined, load, nearest
from graphify.model.language import (
    InFile,
    Language,
    Location,
    Outside,
    Parse,
    Policy,
    Prepared,
    Request,
    Syntax,
    Tree,
)

_JOINED = rb'include\(joinpath\((?:@__DIR__|dirname\(@__FILE__\))?((?:[, ]*"[^"$\n]*")+)\)\)'


def _prepare(source: bytes, parse: Parse) -> Prepared:
    """Spell `include(joinpath(@__DIR__, "a", "b.jl"))` as one path."""

    def included(match: re.Match[bytes]) -> bytes:
        return b'include("%s")' % b"/".join(re.findall(rb'"(.*?)"', match[1]))

    return Prepared(re.sub(_JOINED, included, source))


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
        limits="a call leads to every method that could apply; operators, callable objects, methods"
        " added to `Base`, and what `@eval` defines",
        comments=("#",),
        manifests=r"Project\.toml",
        prepare=_prepare,
        locate=_locate,
        package_of=lambda name: name.partition(".")[0],
        policy=Policy(
            implicit_receiver=True,
            outer_members=False,
            assignment_declares=True,
            types_are_values=True,
            textual_inclusion=True,
            names_are_modules=True,
            merges_clauses=True,
            dispatches=True,
            type_operators={"Union": "either", "Type": "class", "Any": "unknown"},
        ),
    )
]
