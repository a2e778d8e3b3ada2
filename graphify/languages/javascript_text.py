"""Repair TypeScript that its grammar cannot parse."""

import re
from collections.abc import Iterator

from graphify.languages.rewriting import Edit, damage, edited
from graphify.model.language import Parse, Prepared
from graphify.model.source import Repair

_LONGEST_TYPE = 10_000  # bytes
_VARIANCE = rb"(?m)(<\s*|,\s*|^[ \t]+)(?:in out|in|out)(?= [A-Z]\w*(?: extends| =|[,>]))"
_GENERIC_SIGNATURE = rb"<(?:\n|[A-Z].{0,500}?(?:>\(|<\n))"


def prepare(source: bytes, parse: Parse) -> Prepared:
    """Work around valid TypeScript that the grammar rejects."""
    source = re.sub(rb"(?m)^export type \*", b"export      *", source)
    source = re.sub(_VARIANCE, rb"\1", source)
    if b"import(" in source:
        source = _without_imported_arguments(source)
    if re.search(rb"\n[ \t]+" + _GENERIC_SIGNATURE, source):
        parted = edited(source, _missing_semicolons(source))
        if parted != source and (before := damage(parse("typescript", source))):
            source = parted if damage(parse("typescript", parted)) < before else source
    return Prepared(source)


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


def _without_imported_arguments(source: bytes) -> bytes:
    """`import("x").Box<T>` becomes `import("x").Box`."""
    text = bytearray(source)
    for match in re.finditer(rb"import\([^()\n]*\)(?:\.[\w$]+)+(?=<)", source):
        start, depth = match.end(), 0
        if text[start] != source[start]:
            continue  # inside the arguments of another
        for bracket in re.compile(rb"<|(?<!=)>").finditer(source, start, start + _LONGEST_TYPE):
            depth += 1 if bracket[0] == b"<" else -1
            if not depth:
                text[start : bracket.end()] = re.sub(rb"[^\n]", b" ", text[start : bracket.end()])
                break
    return bytes(text)


REPAIRS: tuple[Repair, ...] = ()
TYPESCRIPT_REPAIRS = REPAIRS
