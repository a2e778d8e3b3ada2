"""The text of one file: names as the parser saw them, and documentation as it was written."""

import re
from bisect import bisect_right
from itertools import accumulate

from tree_sitter import Node

from graphify.extract.grammar import Match
from graphify.model.language import Language
from graphify.syntax.edits import Edited

MASK = '"…"'  # in place of a string's value

_LONGEST_NAME = 200
_LONGEST_LINE = 200  # of a signature or a summary
_LONGEST_COMMENT = 300  # lines

_SEPARATOR = re.compile(r"\s*(?:::|\.|\\)\s*")
_BRACKETED = re.compile(r"<[^<>]*>|\[[^\[\]]*\]")
_QUALIFIERS = re.compile(r"\w+\s*(?:::|\.|\\)\s*|\b(?:const|struct|final|mut)\b|[\s*&]")
_ARGUMENT_STRING = re.compile(r'(?<=[(,={])"(?:[^"\\]|\\.?)*"?')
_ANNOTATIONS = (b"@", b"#[", b"[", b"template")
_QUOTES = re.compile(r"""^[A-Za-z~]{0,2}(?:\"\"\"|'''|["'])|(?:\"\"\"|'''|["'])$""")
_MARKERS = re.compile(r"^\s*(?:/[/*]+[!<]?|\*+/?|<?#+[=>]?|--+(?:\[\[)?)|(?:\*+/|#>|=#|\]\])\s*$")
_TAG = re.compile(r"</?\w+[^<>]*>")
# A name that documentation marks up: `<see cref="T:Name"/>` or `{@link Name}`.
_MENTION = re.compile(r'<\w+ (?:cref|name|langword)="(?:\w:)?([^"]*)" ?/>|\{@\w+ #?([^{}]*)\}')
_INLINE = re.compile(rb"(/\*\*(?:[^*]|\*(?!/))*\*/)\s*(?:\w+\s+)?")
_SIGNATURE_TAG = re.compile(r"@(?:param|returns?|type)\b")
_SENTENCE_END = re.compile(r"(?<=[a-z0-9)`'\"]{2}[.!?])\s")


class Source:
    def __init__(self, edited: Edited, language: Language) -> None:
        self.edited = edited
        self.data = data = edited.source
        self._ascii = data.decode() if data.isascii() else None
        self._comments = tuple(marker.encode() for marker in language.comments)
        self.changes = list(edited.changes())
        self._lines = edited.original.split(b"\n")
        self._line_ends: list[int] = []
        self._folds = language.policy.ignores_case

    def text(self, node: Node) -> str:
        if self._ascii is not None:
            return self._ascii[node.start_byte : node.end_byte]
        return self.data[node.start_byte : node.end_byte].decode(errors="replace")

    def written(self, start: int, end: int) -> str:
        """What a stretch of the parsed text stands for."""
        first, last = self.edited.original_span(start, end)
        return self.edited.original[first:last].decode(errors="replace")

    def row_at(self, position: int) -> int:
        """Of a position in the original."""
        self._line_ends = self._line_ends or list(accumulate(len(line) + 1 for line in self._lines))
        return bisect_right(self._line_ends, position)

    def spelling(self, node: Node) -> str:
        """A name as it is shown: on one line, and without the quotes of a string."""
        text = self._ascii[node.start_byte : node.end_byte] if self._ascii else self.text(node)
        if text.isidentifier() and len(text) <= _LONGEST_NAME:
            return text
        quotes = "" if text.startswith('@"') else "\"'`"  # there, they are part of the name
        words = text[:_LONGEST_NAME].strip(quotes).split()
        is_phrase = text[:1] in "\"'`" or all(word.isidentifier() for word in words)
        return (" " if is_phrase else "").join(words)

    def key(self, name: str) -> str:
        """A name as it is looked up."""
        return name.lower() if self._folds else name

    def name_in(self, match: Match) -> str:
        """The name that a match captures, assembles from pieces or sets, or else ""."""
        if nodes := match.parts.get("name"):
            name = self.spelling(nodes[0])
        elif nodes := match.parts.get("piece"):
            suffix = match.properties.get("suffix") or ""
            name = "".join(self.spelling(node) + suffix for node in nodes)
        else:
            return match.properties.get("name") or ""
        if properties := match.properties:
            return (properties.get("prefix") or "") + trimmed(name, match)
        return name

    def type_spelling(self, node: Node) -> str:
        text = _QUALIFIERS.sub("", self.text(node)[:_LONGEST_NAME]).lstrip(":")
        # It may become part of an id, and hold an annotation: Java's `List<@Pattern("…") String>`.
        return _ARGUMENT_STRING.sub(MASK, text) if "(" in text else text

    def with_following_lines(self, node: Node) -> str:
        """A node's text. A line comment goes on through those right below it."""
        last = node
        for _ in range(_LONGEST_COMMENT if node.is_extra else 0):
            after = last.next_sibling
            if not (after and after.is_extra and after.start_point[0] == last.start_point[0] + 1):
                break
            last = after
        return self.written(node.start_byte, last.end_byte)

    def comment_beside(self, node: Node) -> str:
        """A block comment on the same line, with at most a keyword between it and the node."""
        end = node.start_byte
        start = self.data.rfind(b"/**", end - min(node.start_point[1], _LONGEST_LINE), end)
        found = _INLINE.fullmatch(self.data, start, end) if start >= 0 else None
        return found[1].decode(errors="replace") if found else ""

    def comment_above(self, row: int) -> str:
        """The comment that ends just above a row, past any annotations.

        A block with tags about a signature belongs to it across blank lines too.
        """
        if row > len(self._lines):  # in text that an edit appended
            return ""
        above = self._comment_ending_at(row)
        if above or not row or self._lines[row - 1].strip():
            return above
        while row and not self._lines[row - 1].strip():
            row -= 1
        if not row or not self._lines[row - 1].rstrip().endswith(b"*/"):
            return ""
        above = self._comment_ending_at(row)
        return above if _SIGNATURE_TAG.search(above) else ""

    def _comment_ending_at(self, row: int) -> str:
        lines, first = self._lines, max(0, row - _LONGEST_COMMENT)
        while row > first and lines[row - 1].lstrip().startswith(_ANNOTATIONS):
            row -= 1
        end = row
        if (last := lines[row - 1].strip()).startswith(b"*") and b"*/" not in last:
            return ""  # code, such as the `*p = 0` that ends a C macro
        while row > first and (line := lines[row - 1].lstrip()).startswith(self._comments):
            row -= 1
            if line.startswith(b"/*"):
                break
        return b"\n".join(lines[row:end]).decode(errors="replace") if row < end else ""


def trimmed(name: str, match: Match) -> str:
    mark = match.properties.get("trim") or ""
    return name.removeprefix(mark).removesuffix(mark)


def segments(path: str) -> list[str]:
    """`a::Box<T>::get` gives a, Box and get. A leading separator gives an empty first one."""
    head, keyword, operator = path.partition("::operator")
    while (shorter := _BRACKETED.sub("", head)) != head:
        head = shorter
    parts = _SEPARATOR.split(head.strip())
    return [*parts, f"operator{operator}"] if keyword else parts


def summary(documentation: str) -> str:
    """The first sentence of a comment or docstring."""
    words: list[str] = []
    for raw in _QUOTES.sub("", documentation[:2000].strip()).split("\n"):
        line = _MARKERS.sub("", raw).strip()
        if "<" in line or "{@" in line:
            line = _TAG.sub("", _MENTION.sub(r"\1\2", line)).strip()
        if line.startswith(("@", ":param", "\\param")) and not line.startswith("@brief"):
            break
        if any(map(str.isalnum, line)):
            words += line.removeprefix("@brief").split()
        elif words:
            break
    return cut(_SENTENCE_END.split(" ".join(words), maxsplit=1)[0])


def cut(text: str) -> str:
    return text if len(text) <= _LONGEST_LINE else text[: _LONGEST_LINE - 1] + "…"
