"""Zig. A file is a struct, and a generic type is a function that returns one."""

import re

from graphify.languages.manifests import folder_of, folders_above, joined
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
from graphify.syntax.edits import Repair

_BUILD = "build.zig"
_ROOT_FILE = r'\.(?:root_)?source_file\s*=[^"\n]{0,200}"([^"]+)"'

_REPAIRS = (
    Repair(
        "a container with no members",
        example=b"const A = struct {};\nconst B = union(enum) {\n    // none yet\n};",
        pattern=rb"(\b(?:struct|enum|opaque|union) *+(?:\((?:[^()\n]|\([^()\n]*+\))*+\) *+)?\{)"
        rb"(?=(?:\s|//.*+)*+\})",
        replacement=rb"\1_",
    ),
    Repair(
        "clobbers as a struct",
        example=b'fn f() void { asm volatile ("" ::: .{ .memory = true }); }',
        pattern=rb"(?<=:)\s*+\.\{(?:\s*+\.[\w@\"]++ = true,?)*+\s*+\}(?=\s*+\))",
        replacement=lambda found: b'""' + b"\n" * found[0].count(b"\n"),
    ),
)


def _locate(request: Request, tree: Tree) -> Location:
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


LANGUAGES = [
    Language(
        name="zig",
        family="zig",
        extensions=(".zig",),
        syntax=Syntax("tree_sitter_zig", ("zig/definitions.scm", "zig/expressions.scm")),
        prelude="zig/prelude.zig",
        comments=("///",),
        manifests=r"build\.zig",
        repairs=_REPAIRS,
        locate=_locate,
        supports="`@import` of files and of build.zig's modules, files as structs, `@This()`, "
        "`usingnamespace`; pointers, optionals and error unions; payloads; generic containers",
        limits="nothing is run at compile time, so `anytype`, `@field` and computed types stay "
        "unknown; calls through function pointers",
        policy=Policy(
            lexical_members=True,
            files_are_types=True,
            receiver_by_count=True,
            types_are_values=True,
            private_by_default=True,
            sequence="Slice",
            operators={"index": (("item",),), "child": (("Child",),), "row": (("get",),)},
        ),
    )
]
