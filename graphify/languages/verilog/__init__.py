"""Verilog and SystemVerilog. One grammar reads both."""

import re

from msgspec.structs import replace

from graphify.languages.verilog.hashing import HASHING
from graphify.languages.verilog.modules import locate
from graphify.languages.verilog.policy import POLICY
from graphify.languages.verilog.prepare import GRAMMAR, PREPARE
from graphify.languages.verilog.repairs import REPAIRS
from graphify.model.language import Language, Syntax

SYSTEMVERILOG = Language(
    name="systemverilog",
    family="verilog",
    extensions=(".sv", ".svh"),
    syntax=Syntax(GRAMMAR, ("verilog/verilog.scm",)),
    supports="all of Verilog; interfaces, programs, packages and their imports, classes, queues,"
    " UVM's `type_id::create`",
    limits="what macros expand to; overrides in UVM's factory; `checker`s",
    prelude="verilog/prelude.sv",
    prepare=PREPARE,
    repairs=REPAIRS,
    locate=locate,
    package_of=lambda name: name if name.endswith("h") else name.partition(".")[0],
    policy=POLICY,
    hashing=HASHING,
)

VERILOG = replace(
    SYSTEMVERILOG,
    name="verilog",
    extensions=(".v", ".vh"),
    # Coq and V have files of this extension too.
    recognises={
        ".v": lambda text: bool(re.search(rb"(?m)\bend(?:module|primitive)\b|^\s*`[a-z]", text))
    },
    supports="module instances in any generate branch, includes, tasks, functions, macros;"
    " signals, ports, parameters and their connections by name",
    limits="what macros expand to; a signal that is connected by position, or to a library's"
    " module, counts as read; names that SystemVerilog reserves, such as `logic`",
)

LANGUAGES = [VERILOG, SYSTEMVERILOG]
