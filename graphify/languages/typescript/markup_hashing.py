"""What counts as code in a component, for fingerprints. A change here makes stored notes stale."""

import re

from msgspec.structs import replace

from graphify.languages import quotes
from graphify.languages.javascript import hashing as javascript
from graphify.model.hashing import BLOCK_COMMENT, DOUBLE_QUOTED, SINGLE_QUOTED

_CSS_COMMENT = BLOCK_COMMENT + rb"|(?<=\s)//.*"


def _markup_literal(text: bytes) -> bytes:
    """A style sheet less its layout, where `a .b` is not `a.b`; or an attribute, or a string."""
    if not text.startswith(b"<style"):
        name, equals, value = text.partition(b"=") if text[:1].isalpha() else (b"", b"", text)
        return name + equals + quotes.either_quote(value)
    pieces = re.split(
        rb"(%b|%b|url\([^()]*\))|%b" % (DOUBLE_QUOTED, SINGLE_QUOTED, _CSS_COMMENT), text
    )
    strings = [quotes.either_quote(each) for each in pieces[1::2] if each]
    sheet = b"".join(b"\0" if at % 2 else each for at, each in enumerate(pieces) if each)
    sheet = re.sub(rb" ?([{};,>~!]) ?|([:(]) | (\))", rb"\1\2\3", b" ".join(sheet.split()))
    return b"\0".join([sheet.replace(b";}", b"}"), *strings])


HASHING = replace(
    javascript.HASHING,
    comment=rb"<!--(?s:.*?)(?:-->|\Z)|/(?=>)",  # `<br/>` is `<br>`
    # White space is kept in a `<pre>` and in a plain attribute, such as a title.
    string=rb"<(?P<tag>style|pre)(?=[\s>])(?s:.*?)(?:</(?P=tag)\s*>|\Z)"
    rb"""|(?<![\w:@#.-])(?!v-|class=|style=)[A-Za-z][\w-]*+=(?:"[^"{]*+"|'[^'{]*+')|['"]"""
    rb"|\}\{(?![#:/@])",  # `{a}{b}` is not `{a} {b}`
    literal=lambda text: b'"' if text == b"'" else _markup_literal(text),
    has_prefixes=False,
)
