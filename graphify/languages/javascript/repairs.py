"""Repair JavaScript that its grammar cannot parse."""

import re

from graphify.languages.javascript.jsx import literal_ampersands
from graphify.syntax.patterns import QUOTED, SLASH_COMMENT, blanked, outside
from graphify.syntax.repairs import Repair


def _plain_ampersand(found: re.Match[bytes]) -> bytes:
    return b"+" if found.start() in literal_ampersands(found.string) else b"&"


# A template literal is not skipped: it may hold code, and no repair here could end one.
NOT_CODE = rb"%s|%s" % (SLASH_COMMENT, QUOTED)
_MODIFIER = rb"(?:public|protected|private|static|abstract|override|declare|readonly)"

REPAIRS = (
    Repair(
        "a bare `&` in JSX",
        example=b'const a = <a href="?b=1&c=2">Q&A</a>',
        pattern=rb"&(?!\#?\w+;)",
        replacement=_plain_ampersand,
        extension=".tsx",
    ),
    *outside(
        NOT_CODE,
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
