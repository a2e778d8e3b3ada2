"""Which file an `include` names in Verilog and SystemVerilog."""

from graphify.languages.paths import folder_of, joined, nearest
from graphify.model.language import InFile, Location, Outside, Request, Tree


def locate(request: Request, tree: Tree) -> Location:
    """Beside the includer, or else the nearest file that some include path would lead to."""
    path = joined(request.specifier)
    if tree.has(beside := joined(folder_of(request.importer), path)):
        return InFile(beside)
    found = [
        each for each in tree.named(path.rpartition("/")[2]) if f"/{each}".endswith(f"/{path}")
    ]
    closest = nearest(found, request.importer)
    return InFile(closest[0]) if len(closest) == 1 else None if closest else Outside()
