"""Verilog and SystemVerilog. One grammar reads both."""

import re

from msgspec.structs import replace

from graphify.languages.manifests import folder_of, joined, nearest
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

_GRAMMAR = "tree_sitter_systemverilog"
_DIRECTIVES = (
    rb"begin_keywords|celldefine|default_nettype|define|else|elsif|end_keywords|endcelldefine|endif"
    rb"|ifdef|ifndef|include|line|nounconnected_drive|pragma|resetall|timescale|unconnected_drive"
    rb"|undef|undefineall"
)
_CONDITIONAL = rb"(?m)`(?:(?:ifn?def|elsif)[ \t]+\w+|else\b|endif\b)"


def _prepare(source: bytes, parse: Parse) -> Prepared:
    """The grammar takes a macro or an `ifdef` as a statement, but not within one."""
    source = re.sub(rb"(?<=\w )#(\d+)(?= \w+ ?\(\s*\.)", rb"#(\1)", source)  # a bare parameter
    if b"`" not in source or not parse(_GRAMMAR, source).has_error:
        return Prepared(source)
    plain = re.sub(rb"`\w+(?=')", b"1", source)
    plain = re.sub(rb"(edge +\w+) +`\w+(?= *\))", rb"\1", plain)  # stands for more events, or none
    plain = re.sub(rb"(?m)^([ \t]*)`(?!(?:%s)\b)\w+[ \t]*$" % _DIRECTIVES, rb"\1", plain)
    plain = re.sub(rb"`(?!(?:%s)\b)(\w+)\b(?![ \t]*\()" % _DIRECTIVES, rb"_\1", plain)
    if parse(_GRAMMAR, plain).has_error:
        unconditional = re.sub(_CONDITIONAL, b"", plain)
        if not parse(_GRAMMAR, unconditional).has_error:
            return Prepared(unconditional)
    return Prepared(plain)


def _locate(request: Request, tree: Tree) -> Location:
    """Beside the includer, or else the nearest file that some include path would lead to."""
    path = joined(request.specifier)
    if tree.has(beside := joined(folder_of(request.importer), path)):
        return InFile(beside)
    found = [
        each for each in tree.named(path.rpartition("/")[2]) if f"/{each}".endswith(f"/{path}")
    ]
    closest = nearest(found, request.importer)
    return InFile(closest[0]) if len(closest) == 1 else None if closest else Outside()


SYSTEMVERILOG = Language(
    name="systemverilog",
    family="verilog",
    extensions=(".sv", ".svh"),
    syntax=Syntax(_GRAMMAR, ("verilog/verilog.scm",)),
    supports="all of Verilog; interfaces, programs, packages and their imports, classes, queues,"
    " UVM's `type_id::create`",
    limits="what macros expand to; overrides in UVM's factory; `checker`s",
    prelude="verilog/prelude.sv",
    prepare=_prepare,
    locate=_locate,
    package_of=lambda name: name if name.endswith("h") else name.partition(".")[0],
    policy=Policy(
        any_arity=True,
        implicit_receiver=True,
        merges_namespaces=True,
        textual_inclusion=True,
        scoped_inclusion=True,
        sequence="queue",
        operators={"index": (("pop_front",),)},
        transparent=frozenset({"index"}),
    ),
)

VERILOG = replace(
    SYSTEMVERILOG,
    name="verilog",
    extensions=(".v", ".vh"),
    # Coq and V have files of this extension too.
    recognises={
        ".v": lambda text: bool(re.search(rb"(?m)\bend(?:module|primitive)\b|^\s*`[a-z]", text))
    },
    supports="module instances in any generate branch, includes, tasks, functions, macros",
    limits="what macros expand to; names that SystemVerilog reserves, such as `logic`",
)

LANGUAGES = [VERILOG, SYSTEMVERILOG]
