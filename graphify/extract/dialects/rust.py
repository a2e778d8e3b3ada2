"""Rust: the names in format strings, and variables whose type only later use reveals.

In `let mut v = Vec::new(); v.push(oven);`, `v` holds ovens.
"""

import re
from functools import partial
from typing import Final

from tree_sitter import Node

from graphify.extract.binder import Binder
from graphify.extract.dialects.base import Dialect
from graphify.extract.lowering.lowerer import Lowerer
from graphify.extract.matches import Match
from graphify.extract.scopes import Binding, reaching
from graphify.model import expressions as ex
from graphify.model import facts

_MOST_REFINEMENTS: Final = 4
# `{{` is a brace, and `\u{AB}` a character. In `{size:>WIDTH$}`, both names are arguments.
_PLACEHOLDER: Final = re.compile(r"\{\{|\\u\{|\{(\w*+)(:[^{}]*+)?\}")
_WIDTH: Final = re.compile(r"(?<![^\W\d])([^\W\d]\w{0,200}+)\$")


class Rust(Dialect):
    def bind_assignment(self, binder: Binder, match: Match, name: str, binding: Binding) -> bool:
        """One that `refines` adds a binding to an `open` variable, and kills no earlier one."""
        if "refines" not in match.properties:
            return False
        binding.end = 0
        position = (match.part("name") or match.node).start_byte
        for scope in binder.scopes.scope_at(position).ancestors():
            if found := reaching(scope.locals.get(name, []), binding.start, from_closure=False):
                if found[0].flags & facts.OPEN and len(found) < _MOST_REFINEMENTS:
                    binder.bind(scope, name, binding)
                break
        return True

    def finish_binding(self, binder: Binder) -> None:
        """Only a macro's first string is its format."""
        strings = [
            each.node for each in binder.scopes.matches.listed["use"] if each.form == "format"
        ]
        firsts = {each.parent: each for each in reversed(strings)}
        for string in firsts.values():
            binder.lowerer.pending.append(partial(_read_placeholders, binder.lowerer, string))


def _read_placeholders(lowerer: Lowerer, string: Node) -> int:
    """`println!("{MOST}")` reads `MOST`, unless an argument has that name."""
    names, position, text = lowerer.names, string.start_byte, lowerer.source.text(string)
    passed: set[str] | None = None
    for line, written in enumerate(text.split("\n"), string.start_point[0] + 1):
        for placeholder in _PLACEHOLDER.finditer(written):
            for name in placeholder[1] or "", *_WIDTH.findall(placeholder[2] or ""):
                if not name.isidentifier():
                    continue
                found = names.bindings(name, position, ex.AS_VALUE)
                if found is not None and not any(each.flags & facts.IS_IMPORT for each in found):
                    continue
                passed = _named_arguments(lowerer, string) if passed is None else passed
                if name not in passed:
                    value = names.meaning(found, name, position, ex.AS_VALUE)
                    lowerer.accesses.uses.append((facts.READS, value, line, position, ""))
    return ex.UNKNOWN


def _named_arguments(lowerer: Lowerer, string: Node) -> set[str]:
    arguments = string.parent.named_children if string.parent else []
    parts = [each.children for each in arguments if each.child_count == 3]
    return {lowerer.source.text(name) for name, sign, _ in parts if sign.type == "="}


DIALECT = Rust
