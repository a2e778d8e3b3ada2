"""The types that a PHP docblock gives: `@param Box $box`."""

import re
from collections.abc import Iterator

from graphify.languages.php.policy import MIXIN, SEE

_TAG = (
    r"@(?:psalm-|phpstan-)?(?:template-(?=extends|implements))?"
    r"(param|return|var|template|extends|implements|property|method|mixin|see)[\w-]*[ \t]+([^\n]*)"
)
_KEYED = (
    "array|iterable|Traversable|Iterator|IteratorAggregate|ArrayAccess|ArrayIterator|ArrayObject"
    "|Generator"
)
# From the notation of PHPStan and Psalm to the one that the extractor reads.
_REWRITES = (
    (r"\$this\b", "static"),
    (r"\barray-key\b", "mixed"),
    (r"\bclass-string\b", "class"),
    (r"\b(?:non-empty-)?(?:list|array)\b(?!\\)", "array"),
    (r"\barray\{((?:\d+:|[^{}:])*)\}", r"[\1]"),
    (r"\bGenerator<([^<>,]*,[^<>,]*),[^<>]*>", r"Generator<\1>"),
    (rf"\\?\b({_KEYED})<(?:[\w|\\ -]+(?:<[^<>]*>)?,)?", r"\1<"),
    (r"\\?\b(?:callable|Closure)(\([^()]*\)):", r"\1 =>"),
    (r"\\?\b(?:callable|Closure)(\([^()]*\))", r"\1 => mixed"),
    (r"\$\w+", ""),
)


def documented_types(comment: str) -> dict[str, str]:
    return dict(_declarations(comment)) if "/*" in comment and "@" in comment else {}


def _declarations(comment: str) -> Iterator[tuple[str, str]]:
    for tag, line in re.findall(_TAG, comment):
        if tag == "var":  # the variable may come first
            line = re.sub(r"^(\$\w+)\s+([\w\\|\[\]]+)", r"\2 \1", line)
        type, rest = _split_type(line[:1000].removeprefix("static " * (tag == "method")))
        variable = re.match(r"\s*[&.]*(\$\w+)", rest)
        if tag == "template":
            bound = re.match(r"\s*(?:of|as)\s+(.*)", rest)
            yield f"template {type}", _split_type(bound[1])[0] if bound else ""
        elif tag in ("extends", "implements"):
            yield f"base {type}", type
        elif tag == "mixin":
            yield f"member {MIXIN}", type
        elif tag == "see":
            if re.fullmatch(r"\\[\w\\]+", type):
                yield f"member {SEE}", type
        elif tag == "method" and (name := re.match(r"\s*(\w+)\(", rest)):
            yield f"member {name[1]}", f"() => {type}"
        elif tag == "return" or (tag == "var" and not variable):
            yield "return" if tag == "return" else "", type
        elif variable:
            yield f"member {variable[1]}" if tag == "property" else variable[1], type
            if tag == "var":
                yield f"variable {variable[1]}", type


def _split_type(text: str) -> tuple[str, str]:
    """The type at the start of a tag, and what follows it."""
    depth, end = 0, len(text)
    for mark in re.finditer(r"[<({\[]|[>)}\]]|(?<![|:\s])\s(?!\s*\|)|\*/", text):
        depth += (mark[0] in "<({[") - (mark[0] in ">)}]")
        if depth <= 0 and mark[0] not in ">)}]":
            end = mark.start()
            break
    type = text[:end]
    for pattern, replacement in _REWRITES:
        type = re.sub(pattern, replacement, type)
    return type, text[end:]
