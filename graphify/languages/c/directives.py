"""Remove the preprocessor's directives, but for includes and the heads of macros.

All branches of a conditional stay if they can follow one another, and otherwise only one.
"""

import re
from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import Any, NamedTuple

from graphify.languages.c.buffer import Buffer
from graphify.syntax.repairs import Pass, Rewrite, Step, first_of

# `#ifdef DEBUG` or `#ifdef APP_NO_LOGS`, whose `#else` is what most builds compile.
_UNUSUAL = (
    rb"#\s*if(?:def|\s+defined)?[\s(]+(?:\w+_)?(?:DEBUG|NO|DISABLED?)(?:_\w+)?[\s)]*(?:$|/[/*])"
)
_ALIAS = rb"(?m)^[ \t]*(?:using +(\w+) *=[^;{}]+|(?:using +\w[\w:]*::|typedef [^;{}()]+[ *])(\w+));"
_LOOK_BACK = 400  # bytes, which may be mostly comments
_KEPT = rb"""#\s*(?:(?:include|import)\s*["<][^">\n]+[">]|define\s+\w+\([^()]*\))"""

_Span = tuple[int, int]


class _Directive(NamedTuple):
    start: int
    end: int
    word: bytes  # such as `ifdef`
    line: bytes


class _File(NamedTuple):
    text: Buffer
    never: bytes  # matches a directive whose branch this language never takes
    kept: list[_Span]  # includes and macros so far, which stay even in a branch that is dropped


_DirectiveRule = Callable[[_File, _Directive], bool]  # has it dealt with this one?
_BranchRule = Callable[[_File, list[_Directive]], None]  # given those from `#if` to `#endif`


def directives(*, undefined: bytes) -> Pass[Any]:
    """`undefined` matches the macros that a language never has, as C never has `__cplusplus`."""
    false = rb"0\b|false\b|(?:defined[\s(]*)?(?:%b|_*DOXYGEN\w*)\b" % undefined
    never = rb"#\s*(?:el)?if(?:def)?[\s(]+(?:%b)[\s)]*(?:$|/[/*]|&&)" % false

    def run(steps: Sequence[Step[Any]], text: Buffer) -> None:
        on_directive, *on_conditional = (step.rule for step in steps)
        file, open_ones = _File(text, never, []), list[list[_Directive]]()
        for start, end in text.directives:
            line = bytes(text.source[start:end])
            word = re.match(rb"#\s*(\w*)", line)[1]  # type: ignore[index]
            on_directive(file, directive := _Directive(start, end, word, line))
            if word.startswith(b"if"):
                open_ones.append([directive])
            elif open_ones and word.startswith((b"el", b"endif")):
                open_ones[-1].append(directive)
                if word == b"endif":
                    conditional = open_ones.pop()
                    for rule in on_conditional:
                        rule(file, conditional)

    return Pass(run, (Pass(first_of, _ON_DIRECTIVE), *_ON_CONDITIONAL))


def _include(file: _File, directive: _Directive) -> bool:
    return directive.word in (b"include", b"import") and _keep_head(file, directive)


def _define_in_list(file: _File, directive: _Directive) -> bool:
    """The grammars take no `#define` among cases of an enum, initialisers or arguments."""
    if directive.word != b"define":
        return False
    before = _code_before(file.text, directive.start)
    if before.endswith(b"{"):
        is_in_list = re.search(rb"(?:=\s*|\benum\b[\w\s:]*)\{\Z", before) is not None
    else:
        is_in_list = before.endswith((b",", b"("))
    return is_in_list and _blank(file, directive)


def _define(file: _File, directive: _Directive) -> bool:
    return directive.word == b"define" and _keep_head(file, directive)


def _other(file: _File, directive: _Directive) -> bool:
    return directive.word not in (b"include", b"import", b"define") and _blank(file, directive)


def _blank(file: _File, directive: _Directive) -> bool:
    file.text.blank(directive.start, directive.end)
    return True


def _keep_head(file: _File, directive: _Directive) -> bool:
    """Keep an include, or the head of a macro with parameters. Bodies only trouble a parser."""
    start, end, _, line = directive
    head = re.match(_KEPT, line)
    kept = start + head.end() if head else start
    file.text.blank(kept, end)
    if head:
        if head[0].endswith(b")") and line[head.end() : head.end() + 1].strip(b"\n"):
            file.text.put_directive(kept, b"0")  # or the next line would pass for its body
            kept += 1
        elif b"\n" not in head[0]:  # nothing may follow an include, not even a space
            kept = start + len(line.partition(b"\n")[0])
            file.text.put_directive(start, head[0].rjust(kept - start))
        file.kept.append((start, kept))
    return True


def _drop_dead_branches(file: _File, conditional: list[_Directive]) -> None:
    for opening, closing in pairwise(conditional):
        if re.match(file.never, opening.line):
            file.text.blank(opening.start, closing.start)


def _drop_unusual_aliases(file: _File, conditional: list[_Directive]) -> None:
    """Of two aliases of one name, drop the one under a debugging or opt-out switch."""
    if not re.match(_UNUSUAL, conditional[0].line) or len(live := _live(file, conditional)) != 2:
        return
    usual, unusual = live
    names = set(re.findall(rb"\w+", bytes(file.text.code[slice(*usual)])))
    for alias in list(re.compile(_ALIAS).finditer(file.text.code, *unusual)):
        if bytes(alias[1] or alias[2]) in names:
            file.text.blank(*alias.span())


def _drop_rival_branches(file: _File, conditional: list[_Directive]) -> None:
    live, whole = _live(file, conditional), (conditional[0].start, conditional[-1].end)
    if len(live) > 1 and not _can_follow(file.text, live, *whole):
        for start, end in live[1:]:
            _drop(file, start, end)


def _live(file: _File, conditional: list[_Directive]) -> list[_Span]:
    """The branches that some build takes, with the usual one first."""
    live = [(a.end, b.start) for a, b in pairwise(conditional) if not re.match(file.never, a.line)]
    return live[::-1] if len(live) == 2 and re.match(_UNUSUAL, conditional[0].line) else live


def _can_follow(text: Buffer, branches: list[_Span], start: int, end: int) -> bool:
    """Not if each finishes one function's head, or one `if` that has an `else`."""
    if _code_before(text, start).endswith((b")", b"const")):
        is_body = re.compile(rb"\s*(?:\{|:(?!:))").match(text.code, *branches[0])
        if is_body or re.compile(rb"\s*else\b").match(text.code, end):
            return False
    return all(_stands_alone(text.code[a:b]) for a, b in branches)


def _stands_alone(code: bytearray) -> bool:
    if code.count(b"{") != code.count(b"}") or code.count(b"(") != code.count(b")"):
        return False
    code = code.strip()
    ends_well = not code or code.endswith((b";", b"}", b",", b":", b"@end"))
    last = code.rpartition(b"\n")[2]
    return ends_well or re.match(rb"\s*(?:if\b|[A-Z0-9_]+\b(?:\(.*\))?$)", last) is not None


def _code_before(text: Buffer, position: int) -> bytearray:
    return text.code[max(0, position - _LOOK_BACK) : position].rstrip()


def _drop(file: _File, start: int, end: int) -> None:
    """Blank a branch, but for its includes and macros."""
    for first, last in reversed(file.kept):
        if first < start:
            break
        if last <= end:
            file.text.blank(last, end)
            end = first
    file.text.blank(start, end)


_ON_DIRECTIVE: tuple[Rewrite[_DirectiveRule], ...] = (
    Rewrite(
        "text after an include, or a macro as its path",
        example=b'#include "box.h" /* for\n  lids */ \n#include HEADER(box) \nint a;',
        rule=_include,
    ),
    Rewrite(
        "a macro's definition among the items of a list",
        example=b"enum size {\n  SMALL,\n#define NEXT(a) a + 1\n  LARGE\n};",
        rule=_define_in_list,
    ),
    Rewrite(
        "a macro's body",
        example=b"#define SWAP(a, b) a = b; /* then */ \\\n  b = a +\nint size;",
        rule=_define,
    ),
    Rewrite(
        "a conditional that splits a statement",
        example=b"int size = 1\n#ifdef WIDE\n  + 1\n#endif\n;",
        rule=_other,
    ),
)
_ON_CONDITIONAL: tuple[Rewrite[_BranchRule], ...] = (
    Rewrite(
        "a branch that is never taken",
        example=b"#if 0\nNot code, but prose.\n#endif\nint size;",
        rule=_drop_dead_branches,
    ),
    Rewrite(
        "an alias that a debugging switch changes",
        example=b"#ifdef DEBUG\ntypedef Checked Box;\n#else\ntypedef Plain Box;\n#endif",
        rule=_drop_unusual_aliases,
        is_silent=True,
    ),
    Rewrite(
        "branches that each open what is closed only once",
        example=b"#ifdef WIDE\nvoid f(long a) {\n#else\nvoid f(int a) {\n#endif\n}",
        rule=_drop_rival_branches,
    ),
)
