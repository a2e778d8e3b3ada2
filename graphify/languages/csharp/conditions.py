"""Make every branch of a C# `#if` readable. The grammar itself skips all but the first.

Branches that are whole statements or members are all kept. Of rival fragments, and of rival
`using` directives, only the one that holds when no symbol is defined is kept.
"""

import re
from collections.abc import Iterator
from itertools import groupby, pairwise

from graphify.syntax.edits import Edit, Edited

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


def without_directives(source: bytes) -> Edited:
    if not re.search(rb"#[ \t]*if", source):
        return Edited.of(source)
    lines = source.split(b"\n")
    open_ones: list[_Directives] = []
    for row, line in enumerate(lines):
        if b"#" not in line or not (found := re.match(_DIRECTIVE, line)):
            continue
        if found[1] == b"if":
            open_ones.append([])
        if open_ones:
            open_ones[-1].append((row, found[2] if found[1].endswith(b"if") else b"true"))
            if found[1] == b"endif":
                _settle(lines, open_ones.pop())
    return Edited.of(source).apply(_emptied(source.split(b"\n"), lines))


def _emptied(written: list[bytes], kept: list[bytes]) -> Iterator[Edit]:
    """One edit for each run of lines that are now empty."""
    start = 0
    for is_empty, rows in groupby(zip(written, kept, strict=True), lambda row: not row[1]):
        lengths = [len(line) + 1 for line, _ in rows]
        if is_empty:
            yield start, start + sum(lengths) - 1, b"\n" * (len(lengths) - 1)
        start += sum(lengths)


def _settle(lines: list[bytes], directives: _Directives) -> None:
    spans = list(pairwise(row for row, _ in directives))
    for row, _ in directives:
        lines[row] = b""
    if len(spans) == 1 or _stand_together(lines, spans):
        return
    holding = (at for at, (_, condition) in enumerate(directives[:-1]) if _holds(condition))
    del spans[next(holding, 0)]
    for start, end in spans:
        lines[start:end] = [b""] * (end - start)


def _code(lines: list[bytes]) -> bytes:
    return re.sub(_NOT_CODE, b"", b"\n".join(lines), flags=re.DOTALL | re.MULTILINE).strip()


def _stand_together(lines: list[bytes], spans: list[tuple[int, int]]) -> bool:
    first = spans[0][0]
    before = _code(lines[max(0, first - _CONTEXT) : first])
    branches = [code for start, end in spans if (code := _code(lines[start:end]))]
    if len(branches) > 1 and all(re.fullmatch(_ONLY_USINGS, code) for code in branches):
        return False
    return before[-1:] in b";{}:]" and all(map(_is_whole, branches))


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
