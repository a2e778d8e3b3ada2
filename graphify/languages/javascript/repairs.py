"""Repair JavaScript and TypeScript that their grammars cannot parse."""

import re
from collections.abc import Iterator

from graphify.languages.javascript.jsx import literal_ampersands
from graphify.syntax.edits import Edit, Edited, Parse, Repair
from graphify.syntax.patterns import QUOTED, SLASH_COMMENT, blanked, outside, within
from graphify.syntax.rewriting import blank, damage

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


def _plain_ampersand(found: re.Match[bytes]) -> bytes:
    return b"+" if found.start() in literal_ampersands(found.string) else b"&"


# A template is not skipped: it may hold code, and no repair here could end one.
_NOT_CODE = rb"%s|%s" % (SLASH_COMMENT, QUOTED)
_MODIFIER = rb"(?:public|protected|private|static|abstract|override|declare|readonly)"
_IMPORTED = rb"(?:typeof )?\bimport\([^()]*\)[\w$.]*+"

REPAIRS = (
    Repair(
        "a bare `&` in JSX",
        example=b'const a = <a href="?b=1&c=2">Q&A</a>',
        pattern=rb"&(?!\#?\w+;)",
        replacement=_plain_ampersand,
        extension=".tsx",
    ),
    *outside(
        _NOT_CODE,
        Repair(
            "attributes of a re-export",
            example=b'export { default } from "./a.json" with { type: "json" };',
            pattern=rb"""\bfrom\s*["'][^"'\n]*["'][ \t]*((?:with|assert)\s*\{[^{}]*\})""",
            replacement=blanked,
        ),
        Repair(
            "a deferred or source import",
            example=b'import defer * as a from "a";\nimport source b from "b";\nimport.defer("c");',
            pattern=rb"\bimport(\s+defer(?=\s*\*)|\s+source(?=\s+[\w$]+\s+from\b)"
            rb"|\.(?:defer|source)(?=\())",
            replacement=blanked,
        ),
        Repair(
            "`using` in a loop, or with a type",
            example=b"for (using file of files) {}\nawait using lock: Lock = take();",
            pattern=rb"(?<![\w$.])(?:await +)?using(?= +[\w$]+(?: +of\b| *:))",
            replacement=b"const",
        ),
        Repair(
            "`accessor` or `override` after another modifier",
            example=b"abstract class A { static accessor a = 1; abstract override readonly b: B }",
            pattern=rb"\b%s +((?:override +)?accessor|override)(?= +[\w$#\[])" % _MODIFIER,
            replacement=blanked,
        ),
        Repair(
            "a member named like a keyword",
            example=b"interface Paper {\n  title: string\n  abstract?: string\n  in: Journal\n}",
            pattern=rb"(?m)(^[ \t]*+|[{;] )(abstract|accessor|in|instanceof|in[_\d]\w*+)(?=\??:)",
            replacement=rb'\1"\2"',
        ),
    ),
)
TYPESCRIPT_REPAIRS = REPAIRS + outside(
    _NOT_CODE,
    Repair(
        "`export type *` inside a module",
        example=b'declare module "a" {\n  export type * as b from "b";\n}',
        pattern=rb"\bexport\s+(type)\s*\*",
        replacement=blanked,
    ),
    Repair(
        "an imported type as an operand",
        example=b'let a: import("a").A[] = load<typeof import("a")>();',
        pattern=rb"(?<=keyof )%s|%s(?= *\[|\s*>\(\))" % (_IMPORTED, _IMPORTED),
        replacement=rb"NonNullable<\g<0>>",
    ),
    Repair(
        "type arguments of a tagged template",
        example=b"const Box = styled.div<{ wide?: boolean }>`width: ${width()}`;",
        pattern=rb"(?<=[\w)])(<(?:=>|[^<>`$]|<(?:[^<>`$]|<[^<>`$]*+>)*+>)*+>)(?=`)",
        replacement=blanked,
    ),
    Repair(
        "a tuple's label named like a type",
        example=b"type Quote = [symbol: string, number?: number];",
        pattern=rb"\[[^\[\]{}()]*+\]",
        replacement=within(
            rb"([\[,]\s*(?:any|boolean|never|number|object|string|symbol|unknown))(?=\??:)", rb"\1_"
        ),
    ),
)
