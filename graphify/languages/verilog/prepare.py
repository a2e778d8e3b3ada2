"""Edit every Verilog and SystemVerilog file before it is parsed. No macro is expanded."""

import re
from collections.abc import Iterator, Sequence

from graphify.syntax.edits import Edited, Parse
from graphify.syntax.repairs import Editor, Pass, Repair, Rewrite, Step, Steps, damage, in_order

GRAMMAR = "tree_sitter_systemverilog"
_DIRECTIVES = (
    rb"begin_keywords|celldefine|default_nettype|define|else|elsif|end_keywords|endcelldefine|endif"
    rb"|ifdef|ifndef|include|line|nounconnected_drive|pragma|resetall|timescale|unconnected_drive"
    rb"|undef|undefineall"
)
_CONDITIONAL = rb"(?m)`(?:(?:ifn?def|elsif)[ \t]+\w+|else\b|endif\b)"
_MACRO_CALL = rb"`\w+[ \t]*\([^`;]*"  # and whatever follows, up to the next statement


def _if_macros_do_damage(steps: Sequence[Step[Editor]], text: Edited, parse: Parse) -> Edited:
    """The grammar takes a macro or an `ifdef` as a statement, but not within one.

    So respell the macros. If errors remain, try without the conditionals. If that does not mend
    them all, drop code: by each of the last resorts that lessens the damage.
    """
    if b"`" not in text.source or not parse(GRAMMAR, text.source).has_error:
        return text
    respell, unconditional, *last_resorts = (step.rule for step in steps)
    best = respell(text, parse)
    least = damage(parse(GRAMMAR, best.source))
    if least and not parse(GRAMMAR, (flat := unconditional(best, parse)).source).has_error:
        return flat
    for drop in last_resorts:
        if least and (shorter := drop(text, parse)) is not text:
            respelled = respell(shorter, parse)
            if (left := damage(parse(GRAMMAR, respelled.source))) < least:
                text, best, least = shorter, respelled, left
    return best


def _implications(text: Edited, parse: Parse) -> Edited:
    return text.apply((*each.span(), b"||") for each in _in_macro_calls(rb"\|[-=]>", text))


def _delays(text: Edited, parse: Parse) -> Edited:
    delays = _in_macro_calls(rb"([,(|&]\s*)?##(?:\w+|\[[^\]\n]*\])", text)
    return text.apply((*delay.span(), delay[1] or b"&&") for delay in delays)


def _in_macro_calls(pattern: bytes, text: Edited) -> Iterator[re.Match[bytes]]:
    for call in re.finditer(_MACRO_CALL, text.source):
        yield from re.compile(pattern).finditer(text.source, *call.span())


def _default_branches(text: Edited, parse: Parse) -> Edited:
    """Keep only the branches that are taken when no macro is defined."""
    source, edits, start = text.source, [], 0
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
    return text.apply(edits)


def _without_macro_blocks(text: Edited, parse: Parse) -> Edited:
    """Drop what stands between a macro that opens a construct and one that closes it."""
    source, edits, start = text.source, [], None
    for mark in re.finditer(rb"(?im)^[ \t]*`\w+_(?:(begin)|end)\b", source):
        if mark[1]:
            start = mark.start()
        elif start is not None:
            edits.append((start, mark.end(), b"\n" * source.count(b"\n", start, mark.end())))
            start = None
    return text.apply(edits)


_RESPELL = (
    Repair(
        "a macro as the width of a number",
        example=b"module m; assign a = `WIDTH'd0; endmodule",
        pattern=rb"`\w+(?=')",
        replacement=b"1",
    ),
    Repair(
        "a macro for further events",
        example=b"module m; always @(posedge clk `OR_RESET) q <= d; endmodule",
        pattern=rb"(edge +\w+) +`\w+(?= *\))",
        replacement=rb"\1",
    ),
    Repair(
        "a macro on a line of its own",
        example=b"module m (\n  `POWER_PINS\n  input clk\n);\nendmodule",
        pattern=rb"(?m)^([ \t]*)`(?!(?:%s)\b)\w+[ \t]*$" % _DIRECTIVES,
        replacement=rb"\1",
    ),
    Repair(
        "a macro as a name",
        example=b"module m; `CELL cell0 (.clk(clk)); endmodule",
        pattern=rb"`(?!(?:%s)\b)(\w+)\b(?![ \t]*\()" % _DIRECTIVES,
        replacement=rb"_\1",
    ),
    # The grammar takes only expressions for a macro's arguments, and assertions pass more.
    Rewrite(
        "an implication as a macro's argument",
        example=b"module m;\n  `ASSERT(Holds, request |-> grant)\nendmodule",
        rule=_implications,
    ),
    Rewrite(
        "a cycle delay in a macro's argument",
        example=b"module m;\n  `ASSERT(Follows, request ##1 grant)\nendmodule",
        rule=_delays,
    ),
)
_UNCONDITIONAL = (
    Repair(
        "a conditional within a statement",
        example=b"module m;\n  assign a = b\n`ifdef FAST\n  | fast(c)\n`endif\n  ;\nendmodule",
        pattern=_CONDITIONAL,
        replacement=b"",
        is_silent=True,
    ),
)
_LAST_RESORTS = (
    Rewrite(
        "branches that each open what is closed only once",
        example=b"`ifdef FAST\nmodule m (a);\n`else\nmodule m (b);\n`endif\nendmodule",
        rule=_default_branches,
    ),
    Rewrite(
        "a construct that macros open and close",
        example=b"module m;\n  `COVER_BEGIN(a)\n    bins low = {0};\n  `COVER_END\nendmodule",
        rule=_without_macro_blocks,
    ),
)
PREPARE: Steps = (
    Repair(
        "an instance's parameter with no parentheses",
        example=b"module m; fifo #8 queue (.clk(clk)); endmodule",
        pattern=rb"(?<=\w )#(\d+)(?= \w+ ?\(\s*\.)",
        replacement=rb"#(\1)",
    ),
    Pass(
        _if_macros_do_damage,
        (Pass(in_order, _RESPELL), Pass(in_order, _UNCONDITIONAL), *_LAST_RESORTS),
    ),
)
