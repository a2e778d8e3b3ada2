"""Repair TypeScript that its grammar cannot parse."""

import re
from collections.abc import Iterator

from graphify.languages.rewriting import blank, damage
from graphify.model.source import Edit, Edited, Parse, Repair

_LONGEST_TYPE = 10_000  # bytes
_VARIANCE = rb"(?m)(<\s*|,\s*|^[ \t]+)(?:in out|in|out)(?= [A-Z]\w*(?: extends| =|[,>]))"
_GENERIC_SIGNATURE = rb"<(?:\n|[A-Z].{0,500}?(?:>\(|<\n))"


def prepare(source: bytes, parse: Parse) -> Edited:
    """Work around valid TypeScript that the grammar rejects."""
    text = Edited.of(source).sub(rb"(?m)^export type \*", b"export      *").sub(_VARIANCE, rb"\1")
    text = text.apply(_imported_arguments(text.source))
    if re.search(rb"\n[ \t]+" + _GENERIC_SIGNATURE, text.source):
        parted = text.apply(_missing_semicolons(text.source))
        if parted is not text and (before := damage(parse("typescript", text.source))):
            return parted if damage(parse("typescript", parted.source)) < before else text
    return text


def _missing_semicolons(source: bytes) -> Iterator[Edit]:
    """Without one, a generic call signature runs into the member above it."""
    ends_member, signature = re.compile(rb"[\w\])}\"']|(?<!=)>"), re.compile(_GENERIC_SIGNATURE)
    for gap in re.finditer(rb"(?:\s+|//.*|/\*(?s:.*?)(?:\*/|\Z))++", source):
        start, end = gap.span()
        if (
            signature.match(source, end)
            and b"\n" in gap[0]
            and ends_member.match(source, start - 1)
        ):
            yield start, start, b";"


def _imported_arguments(source: bytes) -> Iterator[Edit]:
    """`import("x").Box<T>` becomes `import("x").Box`."""
    end = 0
    for match in re.finditer(rb"import\([^()\n]*\)(?:\.[\w$]+)+(?=<)", source):
        start, depth = match.end(), 0
        if start < end:
            continue  # inside the arguments of another
        for bracket in re.compile(rb"<|(?<!=)>").finditer(source, start, start + _LONGEST_TYPE):
            depth += 1 if bracket[0] == b"<" else -1
            if not depth:
                end = bracket.end()
                yield start, end, blank(source[start:end])
                break


REPAIRS: tuple[Repair, ...] = ()
TYPESCRIPT_REPAIRS = REPAIRS
