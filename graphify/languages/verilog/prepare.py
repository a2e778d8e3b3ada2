"""Edit every Verilog and SystemVerilog file before it is parsed."""

import re
from collections.abc import Iterator

from graphify.syntax.edits import Edit, Edited, Parse
from graphify.syntax.rewriting import damage

GRAMMAR = "tree_sitter_systemverilog"
_DIRECTIVES = (
    rb"begin_keywords|celldefine|default_nettype|define|else|elsif|end_keywords|endcelldefine|endif"
    rb"|ifdef|ifndef|include|line|nounconnected_drive|pragma|resetall|timescale|unconnected_drive"
    rb"|undef|undefineall"
)
_CONDITIONAL = rb"(?m)`(?:(?:ifn?def|elsif)[ \t]+\w+|else\b|endif\b)"
_MACRO_CALL = rb"`\w+[ \t]*\([^`;]*"  # and whatever follows, up to the next statement


def prepare(source: bytes, parse: Parse) -> Edited:
    """The grammar takes a macro or an `ifdef` as a statement, but not within one."""
    text = Edited.of(source).sub(rb"(?<=\w )#(\d+)(?= \w+ ?\(\s*\.)", rb"#(\1)")  # a bare parameter
    if b"`" not in source or not parse(GRAMMAR, text.source).has_error:
        return text
    plain = _plain(text)
    least = damage(parse(GRAMMAR, plain.source))
    if least:
        unconditional = plain.sub(_CONDITIONAL, b"")
        if not parse(GRAMMAR, unconditional.source).has_error:
            return unconditional
    for repair in _default_branches, _without_macro_blocks:
        if least and (repaired := text.apply(repair(text.source))) is not text:
            if (left := damage(parse(GRAMMAR, (simpler := _plain(repaired)).source))) < least:
                text, plain, least = repaired, simpler, left
    return plain


def _plain(text: Edited) -> Edited:
    text = text.sub(rb"`\w+(?=')", b"1")
    text = text.sub(rb"(edge +\w+) +`\w+(?= *\))", rb"\1")  # stands for more events, or none
    text = text.sub(rb"(?m)^([ \t]*)`(?!(?:%s)\b)\w+[ \t]*$" % _DIRECTIVES, rb"\1")
    text = text.sub(rb"`(?!(?:%s)\b)(\w+)\b(?![ \t]*\()" % _DIRECTIVES, rb"_\1")
    # The grammar takes only expressions for a macro's arguments, and assertions pass more.
    text = text.apply((*each.span(), b"||") for each in _in_macro_calls(rb"\|[-=]>", text))
    delays = _in_macro_calls(rb"([,(|&]\s*)?##(?:\w+|\[[^\]\n]*\])", text)
    return text.apply((*delay.span(), delay[1] or b"&&") for delay in delays)


def _in_macro_calls(pattern: bytes, text: Edited) -> Iterator[re.Match[bytes]]:
    for call in re.finditer(_MACRO_CALL, text.source):
        yield from re.compile(pattern).finditer(text.source, *call.span())


def _default_branches(source: bytes) -> list[Edit]:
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
    return edits


def _without_macro_blocks(source: bytes) -> list[Edit]:
    """What stands between a macro that opens a construct and one that closes it."""
    edits, start = [], None
    for mark in re.finditer(rb"(?im)^[ \t]*`\w+_(?:(begin)|end)\b", source):
        if mark[1]:
            start = mark.start()
        elif start is not None:
            edits.append((start, mark.end(), b"\n" * source.count(b"\n", start, mark.end())))
            start = None
    return edits
