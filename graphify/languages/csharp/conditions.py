"""Make every branch of a C# `#if` readable. The grammar itself skips all but the first.

Branches that are whole statements or members are all kept. Of rival fragments, and of rival
`using` directives, only the one that holds when no symbol is defined is kept.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import groupby, pairwise

from graphify.syntax.edits import Edit, Edited, Parse
from graphify.syntax.repairs import Pass, Rewrite, Step

_DIRECTIVE = rb"[ \t]*#[ \t]*(if|elif|else|endif)\b([^/]*)"
_NOT_CODE = rb"""//[^\n]*|/\*.*?\*/|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|^[ \t]*#[^\n]*"""
_ONLY_USINGS = rb"(?:(?:global\s+)?using\s[^;(]*;\s*)+"
_CONTEXT = 30  # lines searched for the code before a conditional
_REDUCTIONS = (
    (rb"!0|\(1\)", b"1"),
    (rb"!1|\(0\)", b"0"),
    (rb"(?<!!)1&&1", b"1"),
    (rb"(?<!!)[01]&&[01]", b"0"),
    (rb"(?<![!&])0\|\|0(?!&)", b"0"),
    (rb"(?<![!&])[01]\|\|[01](?!&)", b"1"),
)

_Directives = list[tuple[int, bytes]]  # the row and condition of each, from `#if` to `#endif`
_Rule = Callable[[list[bytes], _Directives], None]  # empties some of the file's lines


def _each_conditional(steps: Sequence[Step[_Rule]], text: Edited, parse: Parse) -> Edited:
    """From the innermost outwards."""
    if not re.search(rb"#[ \t]*if", text.source):
        return text
    lines = text.source.split(b"\n")
    open_ones: list[_Directives] = []
    for row, line in enumerate(lines):
        if b"#" not in line or not (found := re.match(_DIRECTIVE, line)):
            continue
        if found[1] == b"if":
            open_ones.append([])
        if open_ones:
            open_ones[-1].append((row, found[2] if found[1].endswith(b"if") else b"true"))
            if found[1] == b"endif":
                directives = open_ones.pop()
                for step in steps:
                    step.rule(lines, directives)
    return text.apply(_emptied(text.source.split(b"\n"), lines))


def _emptied(written: list[bytes], kept: list[bytes]) -> Iterator[Edit]:
    """One edit for each run of lines that are now empty."""
    start = 0
    for is_empty, rows in groupby(zip(written, kept, strict=True), lambda row: not row[1]):
        lengths = [len(line) + 1 for line, _ in rows]
        if is_empty:
            yield start, start + sum(lengths) - 1, b"\n" * (len(lengths) - 1)
        start += sum(lengths)


def _drop_directives(lines: list[bytes], directives: _Directives) -> None:
    for row, _ in directives:
        lines[row] = b""


def _drop_rival_usings(lines: list[bytes], directives: _Directives) -> None:
    branches = _branches(lines, directives) if len(directives) > 2 else []
    if len(branches) > 1 and all(re.fullmatch(_ONLY_USINGS, code) for code in branches):
        _keep_default(lines, directives)


def _drop_rival_fragments(lines: list[bytes], directives: _Directives) -> None:
    if len(directives) > 2:
        first = directives[0][0]
        starts_statement = _code(lines[max(0, first - _CONTEXT) : first])[-1:] in b";{}:]"
        if not (starts_statement and all(map(_is_whole, _branches(lines, directives)))):
            _keep_default(lines, directives)


def _keep_default(lines: list[bytes], directives: _Directives) -> None:
    """Empty all branches but the one that holds when no symbol is defined, or else the first."""
    spans = list(pairwise(row for row, _ in directives))
    holding = (at for at, (_, condition) in enumerate(directives[:-1]) if _holds(condition))
    del spans[next(holding, 0)]
    for start, end in spans:
        lines[start:end] = [b""] * (end - start)


def _branches(lines: list[bytes], directives: _Directives) -> list[bytes]:
    """The code of each branch that has any."""
    spans = pairwise(row for row, _ in directives)
    return [code for start, end in spans if (code := _code(lines[start:end]))]


def _code(lines: list[bytes]) -> bytes:
    return re.sub(_NOT_CODE, b"", b"\n".join(lines), flags=re.DOTALL | re.MULTILINE).strip()


def _is_whole(code: bytes) -> bool:
    is_balanced = code.count(b"{") == code.count(b"}") and code.count(b"(") == code.count(b")")
    return is_balanced and code.endswith((b";", b"}")) and not re.match(rb"[{}]|else\b", code)


def _holds(condition: bytes) -> bool:
    """Is a condition true when no symbol is defined?"""
    text = re.sub(rb"\w+", lambda word: b"1" if word[0] == b"true" else b"0", condition[:500])
    text, earlier = b"".join(text.split()), b""
    while text != earlier:
        earlier = text
        for pattern, value in _REDUCTIONS:
            if (text := re.sub(pattern, value, text)) != earlier:
                break
    return text == b"1"


CONDITIONALS = Pass(
    _each_conditional,
    (
        Rewrite(
            "the directives of a conditional",
            example=b"class A {\n#if NET\n  void F() {}\n#else\n  void G() {}\n#endif\n}",
            rule=_drop_directives,
            is_silent=True,
        ),
        Rewrite(
            "rival `using` directives",
            example=b"#if NET\nusing New;\n#else\nusing Old;\n#endif\nclass A {}",
            rule=_drop_rival_usings,
            is_silent=True,
        ),
        Rewrite(
            "rival fragments of one declaration",
            example=b"#if NET\nclass A : B {\n#else\nclass A {\n#endif\n}",
            rule=_drop_rival_fragments,
        ),
    ),
)
