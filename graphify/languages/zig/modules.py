"""Which file a Zig `@import` names."""

import re

from graphify.languages.paths import folder_of, folders_above, joined
from graphify.model.language import InFile, Location, Outside, Request, Tree

_BUILD = "build.zig"
_ROOT_FILE = r'\.(?:root_)?source_file\s*=[^"\n]{0,200}"([^"]+)"'


def locate(request: Request, tree: Tree) -> Location:
    name = request.specifier
    if name.endswith((".zig", ".zon")):
        path = joined(folder_of(request.importer), name)
        return InFile(path) if tree.has(path) else None
    if name == "root":  # whichever file the compiler was started on
        return None
    for folder in folders_above(request.importer):
        root = tree.cached(_modules, folder).get(name)
        if root and tree.has(root):
            return InFile(root)
    # With no build script, modules are named on the command line, usually after their files.
    beside = joined(folder_of(request.importer), f"{name}.zig")
    is_module = name not in ("std", "builtin") and beside != request.importer and tree.has(beside)
    return InFile(beside) if is_module and not tree.named(_BUILD) else Outside()


def _modules(tree: Tree, folder: str) -> dict[str, str]:
    """The root file of each module that a build script names in one of the usual ways."""
    script = re.sub(r"(?m)^[ \t]*//.*", "", tree.manifest(joined(folder, _BUILD)) or "")
    variables: dict[str, str] = {}
    modules: dict[str, str] = {}
    for statement in script.split(";"):
        if root := re.search(_ROOT_FILE, statement):
            path = joined(folder, root[1])
            if made := re.search(r"(?:const|var) (\w+) = \w+\.(?:add|create)Module\(", statement):
                variables[made[1]] = path
            if named := re.search(
                r'\.add(?:Module|Import|AnonymousImport)\(\s*"([^"]+)"', statement
            ):
                modules[named[1]] = path
        for name, variable in re.findall(
            r'"([^"\n]+)",\s*(?:\.module\s*=\s*)?(\w+)\s*[,)}]', statement
        ):
            if variable in variables:
                modules[name] = variables[variable]
    return modules
