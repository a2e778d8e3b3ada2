"""Edit every TypeScript file before it is parsed."""

import re
from collections.abc import Iterator

from graphify.syntax.edits import Edit, Edited, Parse
from graphify.syntax.patterns import blank
from graphify.syntax.repairs import Repair, Rewrite, Steps, damage

_LONGEST_TYPE = 10_000  # bytes
_VARIANCE = rb"(?m)(<\s*|,\s*|^[ \t]+)(?:in out|in|out)(?= [A-Z]\w*(?: extends| =|[,>]))"
_GENERIC_SIGNATURE = rb"<(?:\n|[A-Z].{0,500}?(?:>\(|<\n))"


def _separate_signatures(text: Edited, parse: Parse) -> Edited:
    """Only if that lessens the errors, since a line of an expression may also start with `<`."""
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


PREPARE: Steps = (
    Repair(
        "`export type *`",
        example=b'export type * from "./shapes";',
        pattern=rb"(?m)^export type \*",
        replacement=b"export      *",
    ),
    Repair(
        "a variance annotation",
        example=b"interface Pipe<in A, out B> {}",
        pattern=_VARIANCE,
        replacement=rb"\1",
    ),
    Rewrite(
        "type arguments of an imported type",
        example=b'declare const box: import("./shapes").Box<string>;',
        rule=lambda text, _: text.apply(_imported_arguments(text.source)),
    ),
    Rewrite(
        "a generic call signature after a member with no semicolon",
        example=b"interface Make {\n  (): Box\n  <T>(item: T): Box\n}",
        rule=_separate_signatures,
    ),
)
