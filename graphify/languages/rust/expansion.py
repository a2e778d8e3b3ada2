"""Expand the project's own `macro_rules!`, where that can add to the facts."""

import re
from collections.abc import Sequence
from functools import cached_property
from typing import Final

from graphify.languages.rust.definitions import definitions_in
from graphify.languages.rust.prepare import QUOTING
from graphify.languages.rust.rules import apply, rules_of
from graphify.languages.rust.token_trees import CLOSERS, Group, Tree, flattened, read_group
from graphify.model.facts import Stop
from graphify.model.macros import Lookup
from graphify.syntax.expansions import (
    MOST_STEPS_A_USE,
    Budget,
    Expansion,
    OutOfBounds,
    Stopped,
    Token,
    is_word,
)

_BANG: Final = re.compile(rb"!(?<=\w!)\s*+(?=[(\[{])")
_PATH: Final = re.compile(rb"(?<![\w$#])(?:::)?(?:(\w++)::(?:\w++::)*+)?(?:r#)?(\w++)\Z")
_NEXT: Final = re.compile(rb"\s*+(.?)")
_LOOK_BACK: Final = 200  # bytes
_MOST_SEARCHED: Final = 100  # macros, to tell whether one of them adds anything
_BEFORE_STATEMENT: Final = (b"", b";", b"{", b"}", b"]")


def expand(source: bytes, lookup: Lookup) -> tuple[list[Expansion], list[Stop]]:
    return _Expander(source, lookup).run() if _BANG.search(source) else ([], [])


class _Expander:
    def __init__(self, source: bytes, lookup: Lookup) -> None:
        self._source, self._lookup, self._own = source, lookup, definitions_in(source)
        self._budget = Budget()
        self._position = 0  # of the use at hand

    def run(self) -> tuple[list[Expansion], list[Stop]]:
        code, definitions = self._own.code, self._own.all[::-1]
        expansions: list[Expansion] = []
        stops: list[Stop] = []
        line, counted, done = 1, 0, 0
        for bang in _BANG.finditer(code):
            while definitions and definitions[-1].start < bang.start():
                done = max(done, definitions.pop().end)
            if bang.start() < done or not (path := self._path_before(bang.start())):
                continue
            name, start = path[2], path.start()
            line, counted = line + code.count(b"\n", counted, start), start
            self._position = start
            self._budget.begin_use()
            try:
                texts = self._worth_expanding(path[1] or b"", name)
                if not texts and name not in QUOTING:
                    continue
                first = line + code.count(b"\n", start, bang.end())
                arguments, end = self._read_arguments(bang.end(), first)
                if arguments is not None and texts:
                    trees = self._expand(texts, arguments, 0)
                    before = code[max(0, start - _LOOK_BACK) : start].rstrip()[-1:]
                    after = _NEXT.match(code, end)
                    trees = _placed(trees, before, arguments, after[1] if after else b"")
                    tokens = list(flattened(trees))
                    self._budget.keep(tokens)
                    expansions.append(
                        Expansion(name, start, end, line, arguments.closing.line, tokens)
                    )
                done = end
            except Stopped as why:
                if name not in QUOTING:
                    stops.append(Stop(line, name.decode(), str(why), isinstance(why, OutOfBounds)))
        return expansions, stops

    def _path_before(self, position: int) -> re.Match[bytes] | None:
        code, start = self._own.code, max(0, position - _LOOK_BACK)
        return _PATH.search(code, max(start, code.rfind(b" ", start, position)), position)

    def _read_arguments(self, start: int, line: int) -> tuple[Group | None, int]:
        self._budget.spend(1)
        group, end, count = read_group(
            self._source, self._own.code, start, line, MOST_STEPS_A_USE, keeps_docs=True
        )
        self._budget.spend(count)
        return group, end

    @cached_property
    def _imports(self) -> dict[bytes, set[bytes]]:
        return self._own.imports()

    def _definitions(self, qualifier: bytes, name: bytes) -> tuple[set[bytes], bool]:
        """The texts that a name may have here, and whether they stand in this file."""
        if qualifier:
            return set(self._lookup(qualifier + b"::" + name)), False
        if own := self._own.named(name):
            self._budget.spend(len(own))
            if texts := self._own.reaching(name, self._position):
                return texts, True
        # `use log::info;` may bring a library's macro, but `use shop::log;` a module.
        found = [self._lookup(path) for path in sorted(self._imports.get(name, ()))]
        return {text for each in found for text in each} or set(self._lookup(name)), False

    def _worth_expanding(self, qualifier: bytes, name: bytes) -> set[bytes]:
        """A macro's texts, if it adds anything, or one that it leads to does."""
        texts, is_own = self._definitions(qualifier, name)
        seen, pending = set(texts), [(text, is_own) for text in sorted(texts)]
        while pending:
            text, is_own = pending.pop()
            rules = rules_of(text)
            if rules.adds or (rules.has_bare_calls and not is_own) or len(seen) > _MOST_SEARCHED:
                return texts
            for used in sorted(rules.macros):
                more, is_own = self._definitions(*used.rpartition(b"::")[::2])
                if more & texts:
                    return texts  # it is recursive, and the bound that it meets is to be told
                pending += [(each, is_own) for each in sorted(more - seen)]
                seen |= more
        return set()

    def _expand(self, texts: set[bytes], arguments: Group, depth: int) -> list[Tree]:
        if len(texts) > 1:
            raise Stopped("it has several definitions in reach")
        self._budget.spend(1, depth)
        return self._expanded(apply(rules_of(*texts).rules, arguments, self._budget), depth + 1, 0)

    def _expanded(self, trees: Sequence[Tree], depth: int, level: int) -> list[Tree]:
        """`depth` counts macros, and `level` the brackets within the last of them."""
        done: list[Tree] = []
        self._budget.spend(len(trees), depth + level // 2)
        for at, tree in enumerate(trees):
            if isinstance(tree, Token):
                done.append(tree)
                continue
            texts = [each.text for each in done[-3:]]
            is_use = len(texts) > 1 and texts[-1] == b"!" and is_word(texts[-2])
            if (is_use and texts[-2] in QUOTING) or texts[:2] == [b"macro_rules", b"!"]:
                done.append(self._counted(tree))
                continue
            if is_use and tree.text in CLOSERS:
                start = len(done) - 2
                while start > 1 and done[start - 1].text == b"::" and is_word(done[start - 2].text):
                    start -= 2
                qualifier = done[start].text if start < len(done) - 2 else b""
                if len(found := self._worth_expanding(qualifier, texts[-2])) == 1:
                    del done[start - (start > 0 and done[start - 1].text == b"::") :]
                    before = CLOSERS.get(done[-1].text, done[-1].text) if done else b""
                    after = trees[at + 1].text if at + 1 < len(trees) else b""
                    done += _placed(
                        self._expand(found, tree, depth + level // 2), before, tree, after
                    )
                    continue
            done.append(tree._replace(trees=self._expanded(tree.trees, depth, level + 1)))
        return done

    def _counted(self, tree: Group) -> Group:
        """A group may be shared many times over, so even one that stays as it is has a price."""
        for _ in flattened([tree]):
            self._budget.spend(1)
        return tree


def _placed(trees: list[Tree], before: bytes, arguments: Group, after: bytes) -> list[Tree]:
    """Statements and items stand as they are. An expression needs brackets to stay in one piece."""
    if before in _BEFORE_STATEMENT:
        if after in (b"", b";", b"}"):
            return trees
        if arguments.text == b"{" and after not in (b".", b"?"):
            return [*trees, Token(b";")]
    if len(trees) == 1:
        return trees
    return [Group(Token(b"("), trees, Token(b")"))]
