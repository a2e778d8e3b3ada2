"""What only the source text knows: the names of local variables, and how a name is spelled.

Invariant: a variable is named only if every place that could be meant names the same one.
"""

import re
from typing import Final

from graphify.model import expressions as ex
from graphify.model.language import Language

_ACCESS: Final = r"[?!&]{0,2}\.|\??->|::|(?<=[\w)\]]):(?=\w)"  # the last is Lua's `box:open()`
_TOKEN: Final = rf"(?P<word>[$@]?\w+)|(?P<access>{_ACCESS})|\S"


class _Token:
    def __init__(self, text: str, kind: str, row: int, is_spaced: bool) -> None:
        self.text, self.kind, self.row, self.is_spaced = text, kind, row, is_spaced


class Excerpt:
    """Source that ends with the line in question."""

    def __init__(self, lines: list[str], language: Language) -> None:
        self._ignores_case = language.policy.names.ignores_case
        self._words: dict[str, str] = {}
        self._receivers: dict[str, str] = {}  # by member; "" unless all are one variable
        self._receivers_on_line: dict[str, str] = {}
        commented = [any(mark in line for mark in language.comments) for line in lines]
        edge = [_Token("", "", -1, True)] * 3
        tokens = edge + [each for row, line in enumerate(lines) for each in _tokens(line, row)]
        tokens += edge
        for at, token in enumerate(tokens):
            if token.kind == "word":
                key = self._key(token.text)
                self._words[key] = token.text.lstrip("$@")
                if (receiver := _receiver(tokens, at, commented)) is not None:
                    _agree(self._receivers, key, receiver)
                    if token.row == len(lines) - 1:
                        _agree(self._receivers_on_line, key, receiver)

    def _key(self, name: str) -> str:
        """The first word of a name: Objective-C's `save:force:` is written `save:x force:y`."""
        word = re.search(r"\w+", name)
        return "" if word is None else word[0].lower() if self._ignores_case else word[0]

    def has(self, name: str) -> bool:
        """Is it written here? A query may make up a name for something that has none."""
        return not re.match(r"<\w", name) and (
            not self._key(name) or self._key(name) in self._words
        )

    def spelled(self, name: str) -> str:
        """A name of the facts, as its author wrote it."""
        name = plain(name)
        if not self._ignores_case:
            return name
        return re.sub(r"\w+", lambda word: self._words.get(word[0], word[0]), name)

    def written(self, part: ex.Name | ex.Member) -> str:
        """`store`, or `.save`."""
        name = self.spelled(part.name)
        if isinstance(part, ex.Name):
            return name
        # Where case is ignored, as in PHP, a `$` keeps a field apart from a method.
        return f".{name.lstrip('$') if self._ignores_case else name}"

    def receiver(self, member: str, *, is_on_line: bool) -> str:
        """`x`, for `x.save()`; "" if that is not certain."""
        return (self._receivers_on_line if is_on_line else self._receivers).get(
            self._key(member), ""
        )


def plain(name: str) -> str:
    """Without the marks that keep names apart: C#'s List`1, Rust's `!vec`, a `<tag>`."""
    name = re.sub(r"^<\w+>(?=.)|`\d*", "", name)
    return f"{name[1:]}!" if re.match(r"!\w", name) else name


def _tokens(line: str, row: int) -> list[_Token]:
    return [
        _Token(each[0], each.lastgroup or "", row, line[each.start() - 1 : each.start()].isspace())
        for each in re.finditer(_TOKEN, line)
    ]


def _receiver(tokens: list[_Token], at: int, commented: list[bool]) -> str | None:
    """The variable whose member this word is: "" if it is something else, None if nothing."""
    outer, owner, before, word, after = tokens[at - 3 : at + 2]
    if before.kind == "access":
        if owner.kind != "word" or owner.text[0].isdigit() or outer.kind == "access":
            return ""
        is_apart = before.is_spaced if owner.row == before.row else commented[owner.row]
        return "" if is_apart else owner.text
    if before.kind == "word" and owner.text == "[" and after.text in ("]", ":"):
        return before.text  # Objective-C: `[box open]`
    follows_value = before.row == word.row and (before.kind == "word" or before.text in ')]"')
    # Scala: `items map f`, which is not told from two words of a comment.
    return "" if follows_value and after.text not in ("=", "(", ".", "->") else None


def _agree(receivers: dict[str, str], member: str, receiver: str) -> None:
    if receivers.setdefault(member, receiver) != receiver:
        receivers[member] = ""
