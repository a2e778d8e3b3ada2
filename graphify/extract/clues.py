"""What the code around a call says of a receiver that has no type, for the resolver to guess by."""

from collections.abc import Callable
from typing import Final

from tree_sitter import Node

from graphify.extract.drafts import Outline
from graphify.extract.grammar import Match, Matches
from graphify.extract.scopes import OpenScope
from graphify.extract.text import Source
from graphify.model import expressions as ex
from graphify.model.facts import TYPE

_MOST_PEERS: Final = 16


class ClueFinder:
    def __init__(
        self,
        matches: Matches,
        outline: Outline,
        source: Source,
        last_name: Callable[[Node], tuple[Node, str]],
    ) -> None:
        self._outline = outline
        self._near: dict[tuple[OpenScope, str], set[str]] = {}
        self._far: dict[str, set[str]] = {}
        self._receivers: dict[int, tuple[OpenScope, str]] = {}
        for match in matches.by_node["expr"].values():
            receiver = match.part("object")
            if match.form == "call" and receiver is not None and (name := last_name(receiver)[1]):
                key = self._receivers[receiver.id] = self._home(receiver, name), name
                called = source.name_in(match)
                self._near.setdefault(key, set()).add(called)
                self._far.setdefault(name, set()).add(called)

    def of(self, match: Match, called: str, labels: tuple[str, ...]) -> ex.Clues:
        """`labels` has one for each argument."""
        is_open = match.form != "call" or ex.SPREAD in labels
        given = [each for each in labels if each != ex.TRAILING]
        counts = given.count(""), -1 if is_open else len(given)
        key = self._receivers.get(match.parts["object"][0].id)
        if key is None:
            return ex.Clues("", counts)
        near, far = self._near[key], self._far[key[1]]
        return ex.Clues(key[1], counts, _few(near - {called}), _few(far - near))

    def _home(self, receiver: Node, name: str) -> OpenScope:
        """The scope throughout which a name is likely to mean one thing."""
        for scope in self._outline.scope_at(receiver.start_byte).outwards():
            if scope.kind == TYPE or (name in scope.locals and not receiver.child_count):
                return scope
        return self._outline.file


def _few(names: set[str]) -> tuple[str, ...]:
    return tuple(sorted(names)[:_MOST_PEERS])
