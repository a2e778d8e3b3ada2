"""Find the doc comment of a declaration, and read its first sentence and its types."""

import re
from collections.abc import Mapping
from typing import Final

from tree_sitter import Node

from graphify.model.language import Language
from graphify.syntax.edits import Edited

_LONGEST_LINE: Final = 200  # of a signature or a summary
_LONGEST_COMMENT: Final = 300  # lines

# What may stand between a comment and its declaration: `@Override`, `#[test]`, `[Fact]`.
_ANNOTATIONS: Final = (b"@", b"#[", b"[", b"template")
_QUOTES: Final = re.compile(r"""^[A-Za-z~]{0,2}(?:\"\"\"|'''|["'])|(?:\"\"\"|'''|["'])$""")
_MARKERS: Final = re.compile(
    r"^\s*(?:/[/*]+[!<]?|\*+/?|<?#+[=>]?|--+(?:\[\[)?)|(?:\*+/|#>|=#|\]\])\s*$"
)
_XML_TAG: Final = re.compile(r"</?\w+[^<>]*>")
# C#: `<see cref="T:Name"/>`. Java: `{@link Name}`.
_CROSS_REFERENCE: Final = re.compile(
    r'<\w+ (?:cref|name|langword)="(?:\w:)?([^"]*)" ?/>|\{@\w+ #?([^{}]*)\}'
)
_INLINE: Final = re.compile(rb"(/\*\*(?:[^*]|\*(?!/))*\*/)\s*(?:\w+\s+)?")
_SIGNATURE_TAG: Final = re.compile(r"@(?:param|returns?|type)\b")
_SENTENCE_END: Final = re.compile(r"(?<=[a-z0-9)`'\"]{2}[.!?])\s")


class Comments:
    def __init__(self, edited: Edited, language: Language) -> None:
        self._edited = edited
        self._markers = tuple(marker.encode() for marker in language.comments)
        self._parse_types = language.documented_types
        self.lines = edited.original.split(b"\n")

    def as_written(self, start: int, end: int) -> str:
        """The original text for a range of the edited one."""
        first, last = self._edited.original_span(start, end)
        return self._edited.original[first:last].decode(errors="replace")

    def starting_at(self, node: Node) -> str:
        """A docstring, or a line comment together with those directly below it."""
        last = node
        for _ in range(_LONGEST_COMMENT if node.is_extra else 0):
            after = last.next_sibling
            if not (after and after.is_extra and after.start_point[0] == last.start_point[0] + 1):
                break
            last = after
        return self.as_written(node.start_byte, last.end_byte)

    def above(self, row: int) -> str:
        """The comment that ends just above a row, past any annotations.

        A block with `@param`, `@return` or `@type` counts across blank lines too.
        """
        lines = self.lines
        if row > len(lines):  # in text that an edit appended
            return ""
        comment = self._ending_at(row)
        if comment or not row or lines[row - 1].strip():
            return comment
        while row and not lines[row - 1].strip():
            row -= 1
        if not row or not lines[row - 1].rstrip().endswith(b"*/"):
            return ""
        comment = self._ending_at(row)
        return comment if _SIGNATURE_TAG.search(comment) else ""

    def types_in(self, comment: str) -> Mapping[str, str]:
        """See `Language.documented_types` for the keys."""
        parse = self._parse_types
        return parse(comment) if parse is not None and comment else {}

    def types_for(self, node: Node) -> Mapping[str, str]:
        """Those in the comment beside or above a declaration."""
        if self._parse_types is None:
            return {}
        return self.types_in(self._inline(node) or self.above(node.start_point[0]))

    def inline_type(self, node: Node) -> str:
        """JavaScript: `function heat(/** @type {Oven} */ oven)`."""
        return self.types_in(self._inline(node)).get("", "") if self._parse_types else ""

    def _inline(self, node: Node) -> str:
        """A block comment on the same line, with at most a keyword between it and the node."""
        data, end = self._edited.source, node.start_byte
        start = data.rfind(b"/**", end - min(node.start_point[1], _LONGEST_LINE), end)
        found = _INLINE.fullmatch(data, start, end) if start >= 0 else None
        return found[1].decode(errors="replace") if found else ""

    def _ending_at(self, row: int) -> str:
        lines, first = self.lines, max(0, row - _LONGEST_COMMENT)
        while row > first and lines[row - 1].lstrip().startswith(_ANNOTATIONS):
            row -= 1
        end = row
        if (last := lines[row - 1].strip()).startswith(b"*") and b"*/" not in last:
            return ""  # C: `*p = 0`, the last line of a macro, is code
        while row > first and (line := lines[row - 1].lstrip()).startswith(self._markers):
            row -= 1
            if line.startswith(b"/*"):
                break
        return b"\n".join(lines[row:end]).decode(errors="replace") if row < end else ""


def summary(documentation: str) -> str:
    """The first sentence of a comment or docstring."""
    words: list[str] = []
    for raw in _QUOTES.sub("", documentation[:2000].strip()).split("\n"):
        line = _MARKERS.sub("", raw).strip()
        if "<" in line or "{@" in line:
            line = _XML_TAG.sub("", _CROSS_REFERENCE.sub(r"\1\2", line)).strip()
        if line.startswith(("@", ":param", "\\param")) and not line.startswith("@brief"):
            break
        if any(map(str.isalnum, line)):
            words += line.removeprefix("@brief").split()
        elif words:
            break
    return truncated(_SENTENCE_END.split(" ".join(words), maxsplit=1)[0])


def truncated(text: str) -> str:
    return text if len(text) <= _LONGEST_LINE else text[: _LONGEST_LINE - 1] + "…"
