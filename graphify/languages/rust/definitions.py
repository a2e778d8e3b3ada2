"""Find a file's `macro_rules!`, the blocks that they hold in, and the names that it imports."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Final, NamedTuple

from graphify.languages.rust.rules import rules_in, with_placeholders
from graphify.languages.rust.token_trees import Group, code_of, flattened, read_group
from graphify.model.macros import Body, Macro, Outline
from graphify.syntax.expansions import PLACEHOLDER, OutOfBounds, Token

_DEFINITION_OR_BRACE: Final = re.compile(rb"[{}]|macro_rules\s*+!\s*+(?:r#)?(\w++)\s*+(?=[(\[{])")
_MODULE: Final = re.compile(rb"mod(?<!\wmod)\s++(?:r#)?(\w++)")
_MACRO_USE: Final = re.compile(rb"#\[macro_use\b[^;{}]{0,200}?\b(?:mod|crate)\s++(?:r#)?(\w++)")
_IMPORT: Final = re.compile(rb"use(?<!\wuse)\s++(?:::)?(\w++)([\w\s:,{}*#]*+);")
_LAST_SEGMENT: Final = re.compile(rb"\b(\w++)(?:\s++as\s++(\w++))?(?!\s*+::)")
_LOOK_BACK: Final = 2000  # bytes, which may be mostly comments
_LONGEST_BODY: Final = 5000  # tokens, of one that is parsed by itself
OWN_MODULE: Final = "self"  # among an outline's `macro_uses`: `#![macro_use]`


class Definition(NamedTuple):
    name: bytes
    start: int
    end: int
    line: int
    group: Group
    text: bytes
    attributes: bytes
    block: int  # where the innermost one that confines it opens, or -1


class Definitions:
    def __init__(self, source: bytes) -> None:
        self.code = code_of(source)
        self.all: list[Definition] = []
        self._by_name: dict[bytes, list[Definition]] = {}
        self._block_ends: dict[int, int] = {}
        if b"macro_rules" in self.code:
            self._read(source)

    def _read(self, source: bytes) -> None:
        code, blocks, position, line, counted = self.code, [-1], 0, 1, 0
        while found := _DEFINITION_OR_BRACE.search(code, position):
            start, position = found.span()
            if found[0] == b"{":
                blocks.append(start)
            elif found[0] == b"}":
                self._block_ends[blocks.pop() if blocks[1:] else start] = start
            else:
                line, counted = line + code.count(b"\n", counted, position), position
                try:
                    group, end, _ = read_group(source, code, position, line, len(code))
                except OutOfBounds:
                    return
                if group is None:
                    return
                text = b" ".join(each.text for each in flattened([group]))
                block = next(each for each in reversed(blocks) if each < 0 or self._confines(each))
                first = line - code.count(b"\n", found.start(1), position)
                each = Definition(
                    found[1], start, end, first, group, text, self._head(start), block
                )
                self.all.append(each)
                self._by_name.setdefault(each.name, []).append(each)
                position = end

    def _head(self, position: int) -> bytes:
        """What stands between a position and the item or statement before it."""
        text = self.code[max(0, position - _LOOK_BACK) : position]
        return text[max(map(text.rfind, (b";", b"{", b"}"))) + 1 :]

    def _confines(self, block: int) -> bool:
        """Not so the braces of `#[macro_use] mod a {`, `cfg_io! {` or `if #[cfg(unix)] {`."""
        head = self._head(block).strip()
        return b"macro_use" not in head and head != b"else" and not head.endswith((b"!", b")]"))

    def named(self, name: bytes) -> list[Definition]:
        return self._by_name.get(name, [])

    def reaching(self, name: bytes, position: int) -> set[bytes]:
        """The last definition before a position hides the others, unless it is conditional."""
        texts = set()
        for each in reversed(self.named(name)):
            if each.end <= position <= self._block_ends.get(each.block, position):
                texts.add(each.text)
                if not self._is_conditional(each):
                    break
        return texts

    def lent(self) -> Iterator[Definition]:
        for name, all in self._by_name.items():
            last = self.reaching(name, len(self.code))
            yield from (each for each in all if each.block < 0 and each.text in last)

    def _is_conditional(self, definition: Definition) -> bool:
        """By an attribute, or as the first item in the braces of `cfg_if!` and its like."""
        opening = definition.start - len(definition.attributes) - 1
        is_wrapped = self.code[opening : opening + 1] == b"{" and opening != definition.block
        return is_wrapped or b"cfg(" in definition.attributes

    def imports(self) -> dict[bytes, set[bytes]]:
        """For each name that a `use` binds, the first and last segments of its paths."""
        found: dict[bytes, set[bytes]] = {}
        for each in _IMPORT.finditer(self.code):
            is_path = each[2].lstrip().startswith(b"::")
            root, rest = (each[1], each[2]) if is_path else (b"self", each[1] + each[2])
            for name, alias in _LAST_SEGMENT.findall(rest):
                found.setdefault(alias or name, set()).add(root + b"::" + name)
        return found


@lru_cache(maxsize=1)
def definitions_in(source: bytes) -> Definitions:
    return Definitions(source)


def outline(source: bytes) -> Outline:
    found = Definitions(source)
    code, imports = found.code, found.imports() if found.all else {}
    lent = {each.start for each in found.lent()}
    macros = []
    for each in found.all:
        is_exported, is_imported = b"macro_export" in each.attributes, each.name in imports
        if each.start in lent or is_exported or is_imported:
            macros.append(Macro(each.name, each.text, is_exported, is_imported))
    modules = {each.decode() for each in _MODULE.findall(code)}
    uses = {each.decode() for each in _MACRO_USE.findall(code)}
    uses |= {OWN_MODULE} if b"#![macro_use]" in code else set()
    return Outline(tuple(macros), tuple(sorted(modules)), tuple(sorted(uses)))


def bodies(source: bytes) -> Iterator[Body]:
    """That of each rule that may hold a call, as a function."""
    head = [Token(each) for each in (b"fn", PLACEHOLDER, b"(", b")", b"{")]
    for each in definitions_in(source).all if b"macro_rules" in source else ():
        for rule in rules_in(each.group):
            tokens = with_placeholders(rule)
            if len(tokens) <= _LONGEST_BODY and any(t.text in (b"(", b"!", b"{") for t in tokens):
                yield Body(each.name, each.line, [*head, *tokens, Token(b"}")])
