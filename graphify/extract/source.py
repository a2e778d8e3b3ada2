"""The text of one file's nodes and names, as the parser saw them."""

import re
from typing import Final

from tree_sitter import Node

from graphify.extract.comments import Comments
from graphify.extract.matches import Match
from graphify.model.language import Language
from graphify.syntax.edits import Edited

MASK: Final = '"…"'  # in place of a string's value
LONGEST_PATH: Final = 500  # characters of a qualified name or a module specifier
_LONGEST_NAME: Final = 200

_SEPARATOR: Final = re.compile(r"\s*(?:::|\.|\\)\s*")
_TYPE_ARGUMENTS: Final = re.compile(r"<[^<>]*>|\[[^\[\]]*\]")
_QUALIFIERS: Final = re.compile(r"\w+\s*(?:::|\.|\\)\s*|\b(?:const|struct|final|mut)\b|[\s*&]")
_STRING_ARGUMENT: Final = re.compile(r'(?<=[(,={])"(?:[^"\\]|\\.?)*"?')


class Source:
    def __init__(self, edited: Edited, language: Language) -> None:
        self.edited = edited
        self.data = data = edited.source
        self.changes = list(edited.changes())
        self.comments = Comments(edited, language)
        self._ascii = data.decode() if data.isascii() else None  # where bytes index characters
        self._ignores_case = language.policy.names.ignores_case

    def text(self, node: Node) -> str:
        if self._ascii is not None:
            return self._ascii[node.start_byte : node.end_byte]
        return self.data[node.start_byte : node.end_byte].decode(errors="replace")

    def spelling(self, node: Node) -> str:
        """A name as it is shown: on one line, and without the quotes of a string."""
        text = self._ascii[node.start_byte : node.end_byte] if self._ascii else self.text(node)
        if text.isidentifier() and len(text) <= _LONGEST_NAME:
            return text
        quotes = "" if text.startswith('@"') else "\"'`"  # Zig: `@"type"` keeps its quotes
        words = text[:_LONGEST_NAME].strip(quotes).split()
        is_phrase = text[:1] in "\"'`" or all(word.isidentifier() for word in words)
        return (" " if is_phrase else "").join(words)

    def key(self, name: str) -> str:
        """A name as it is looked up."""
        return name.lower() if self._ignores_case else name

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

    def specifier(self, match: Match, module: Node) -> str:
        """A module's name or path, as `Language.locate` is given it."""
        written = self.text(module)[:LONGEST_PATH].strip("\"'`")
        return (match.properties.get("scheme") or "") + written

    def type_spelling(self, node: Node) -> str:
        """A type as it appears in an overload's id. C++: `const geo::Box&` gives `Box`."""
        text = _QUALIFIERS.sub("", self.text(node)[:_LONGEST_NAME]).lstrip(":")
        # No string may reach an id. Java: `List<@Pattern("secret") String>`.
        return _STRING_ARGUMENT.sub(MASK, text) if "(" in text else text


def trimmed(name: str, match: Match) -> str:
    mark = match.properties.get("trim") or ""
    return name.removeprefix(mark).removesuffix(mark)


def segments(path: str) -> list[str]:
    """`a::Box<T>::get` gives a, Box and get. A leading separator gives an empty first one."""
    head, keyword, operator = path.partition("::operator")  # C++: `Box::operator[]`
    while (shorter := _TYPE_ARGUMENTS.sub("", head)) != head:
        head = shorter
    parts = _SEPARATOR.split(head.strip())
    return [*parts, f"operator{operator}"] if keyword else parts
