"""Repair Zig that its grammar cannot parse."""

from graphify.syntax.repairs import Repair

REPAIRS = (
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
