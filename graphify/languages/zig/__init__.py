"""Zig. A file is a struct, and a generic type is a function that returns one."""

from graphify.languages.zig.hashing import HASHING
from graphify.languages.zig.modules import locate
from graphify.languages.zig.policy import POLICY
from graphify.languages.zig.repairs import REPAIRS
from graphify.model.language import Language, Manifest, Syntax

LANGUAGES = [
    Language(
        name="zig",
        family="zig",
        extensions=(".zig",),
        syntax=Syntax("tree_sitter_zig", ("zig/definitions.scm", "zig/expressions.scm")),
        prelude="zig/prelude.zig",
        comments=("///",),
        manifests=(Manifest(r"build\.zig"),),
        repairs=REPAIRS,
        locate=locate,
        supports="`@import` of files and of build.zig's modules, files as structs, `@This()`, "
        "`usingnamespace`; pointers, optionals and error unions; payloads; generic containers; "
        "fields, constants, and `.name` where the expected type is known",
        limits="nothing is run at compile time, so `anytype`, `@field` and computed types stay "
        "unknown; calls through function pointers; the members of error sets",
        policy=POLICY,
        hashing=HASHING,
    )
]
