"""Which file a Julia `include`, `using` or `import` names."""

from graphify.languages.formats import load
from graphify.languages.paths import folder_of, joined, nearest
from graphify.model.language import InFile, Location, Outside, Request, Tree


def locate(request: Request, tree: Tree) -> Location:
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
