"""Repair Swift that its grammar cannot parse."""

import re

from graphify.model.source import Edited, Parse, Repair

GRAMMAR = "tree_sitter_swift"
_SPECIALISED = rb"(?<=\w)<[A-Z\[(][\w.,<>\[\]():?& ]{0,200}>(?=\.\w)"
_IN_THE_WAY = rb"""(?mx)
    (?P<kept> //.* | /\*(?s:.*?)(?:\*/|\Z) | "(?:[^"\\\n]|\\.)*"? )
    | \#(?:if|elseif|else|endif)\b [^\n/]*  # among the cases of a switch
    | (?<![\w.`]) (?:try[?!]?|await) [ ]+ (?=[\w(\[$])  # in `if let x = try? y {`
    | (?<=[ (]) @_\w+ [ ]  # a parameter's second attribute
"""


def prepare(source: bytes, parse: Parse) -> Edited:
    """Drop what says nothing about calls, and can make the grammar lose a whole type."""
    text = Edited.of(source).sub(_IN_THE_WAY, lambda match: match["kept"] or b"")
    return _unspecialised(text, parse) if re.search(_SPECIALISED, text.source) else text


def _unspecialised(text: Edited, parse: Parse) -> Edited:
    """The grammar reads `Box<T>.make()` as two comparisons, so the arguments have to go."""
    root = parse(GRAMMAR, text.source)

    def settled(match: re.Match[bytes]) -> bytes:
        around = root.named_descendant_for_byte_range(match.start(), match.start() + 1)
        return b"" if around.type in ("comparison_expression", "ERROR") else match[0]

    return text.sub(_SPECIALISED, settled)


REPAIRS: tuple[Repair, ...] = ()
