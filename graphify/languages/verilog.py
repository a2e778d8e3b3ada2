"""Verilog and SystemVerilog. One grammar reads both."""

import re

from msgspec.structs import replace

from graphify.languages.manifests import folder_of, joined, nearest
from graphify.languages.rewriting import damage, edited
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
_MACRO_CALL = rb"`\w+[ \t]*\([^`;]*"  # and whatever follows, up to the next statement


def _prepare(source: bytes, parse: Parse) -> Prepared:
    """The grammar takes a macro or an `ifdef` as a statement, but not within one."""
    source = re.sub(rb"(?<=\w )#(\d+)(?= \w+ ?\(\s*\.)", rb"#(\1)", source)  # a bare parameter
    if b"`" not in source or not parse(_GRAMMAR, source).has_error:
        return Prepared(source)
    plain = _plain(source)
    least = damage(parse(_GRAMMAR, plain))
    if least and not parse(_GRAMMAR, unconditional := re.sub(_CONDITIONAL, b"", plain)).has_error:
        return Prepared(unconditional)
    for repair in _default_branches, _without_macro_blocks:
        if least and (repaired := repair(source)) != source:
            if (left := damage(parse(_GRAMMAR, text := _plain(repaired)))) < least:
                source, plain, least = repaired, text, left
    return Prepared(plain)


def _plain(source: bytes) -> bytes:
    plain = re.sub(rb"`\w+(?=')", b"1", source)
    plain = re.sub(rb"(edge +\w+) +`\w+(?= *\))", rb"\1", plain)  # stands for more events, or none
    plain = re.sub(rb"(?m)^([ \t]*)`(?!(?:%s)\b)\w+[ \t]*$" % _DIRECTIVES, rb"\1", plain)
    plain = re.sub(rb"`(?!(?:%s)\b)(\w+)\b(?![ \t]*\()" % _DIRECTIVES, rb"_\1", plain)
    return re.sub(_MACRO_CALL, _without_sequences, plain)


def _without_sequences(call: re.Match[bytes]) -> bytes:
    """The grammar takes only expressions for a macro's arguments, and assertions pass more."""
    text = re.sub(rb"\|[-=]>", b"||", call[0])
    return re.sub(rb"([,(|&]\s*)?##(?:\w+|\[[^\]\n]*\])", lambda delay: delay[1] or b"&&", text)


def _default_branches(source: bytes) -> bytes:
    """As if no macro were defined, for branches that each open what is closed only once."""
    edits, start = [], 0
    nesting: list[tuple[bool, bool]] = []  # is this branch taken, and has any been?
    for directive in re.finditer(_CONDITIONAL, source):
        if not all(is_taken for is_taken, _ in nesting):
            skipped = source[start : directive.start()]
            edits.append((start, directive.start(), b"\n" * skipped.count(b"\n")))
        edits.append((*directive.span(), b""))
        word, start = directive[0].split()[0], directive.end()
        if word.startswith(b"`if"):
            nesting.append((word == b"`ifndef", word == b"`ifndef"))
        elif nesting and word == b"`endif":
            nesting.pop()
        elif nesting:
            is_taken = word == b"`else" and not nesting[-1][1]
            nesting[-1] = is_taken, is_taken or nesting[-1][1]
    return edited(source, edits)


def _without_macro_blocks(source: bytes) -> bytes:
    """What stands between a macro that opens a construct and one that closes it."""
    edits, start = [], None
    for mark in re.finditer(rb"(?im)^[ \t]*`\w+_(?:(begin)|end)\b", source):
        if mark[1]:
            start = mark.start()
        elif start is not None:
            edits.append((start, mark.end(), b"\n" * source.count(b"\n", start, mark.end())))
            start = None
    return edited(source, edits)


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
