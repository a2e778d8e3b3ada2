"""Angular: what a class's decorator holds in strings: its template, host bindings and selector.

Angular's compiler too takes a decorator only if its file imports it from `@angular/core`.
"""

import re
from collections import ChainMap
from functools import partial
from typing import Final

from tree_sitter import Node

from graphify.extract.binder import Binder
from graphify.extract.dialects.angular_expressions import Expressions
from graphify.extract.dialects.angular_templates import Template
from graphify.extract.drafts import Draft
from graphify.extract.lowering.lowerer import Lowerer
from graphify.languages.angular import names
from graphify.languages.angular.selectors import selectors_in
from graphify.model import expressions as ex
from graphify.model import facts

_CORE: Final = "@angular/core"
_STRINGS: Final = ("string", "template_string")
_LONGEST_NAME: Final = 1000


def read_components(binder: Binder) -> None:
    if _CORE.encode() in binder.scopes.source.data:
        for match in binder.scopes.matches.listed["decorator"]:
            call, holder = match.parts["value"][0], match.parts["of"][0]
            cls = binder.scopes.drafts.get((holder.child_by_field_name("declaration") or holder).id)
            if cls is not None and cls.kind == "class":
                binder.lowerer.pending.append(partial(_read, binder, call, cls))


def _read(binder: Binder, call: Node, cls: Draft) -> int:
    lowerer = binder.lowerer
    value = lowerer.lower(call)
    kind, arguments = _name_in_core(lowerer, value), call.child_by_field_name("arguments")
    if arguments is None or kind not in ("Component", "Directive", "Pipe"):
        return value
    for key, node in _pairs(lowerer, arguments.named_children):
        text = lowerer.source.text(node)[1:-1][:_LONGEST_NAME] if node.type in _STRINGS else ""
        if key == "template":
            Template(_code(lowerer, node, cls), lowerer.arena).lower()
        elif key == "host":
            _lower_host(lowerer, node, cls)
        elif key == "selector":
            for word in sorted({each.key() for each in selectors_in(text)}):
                _register(binder, names.BY_SELECTOR + word, cls, text)
        elif key == "templateUrl" and text:
            _register(binder, names.BY_TEMPLATE + text.rpartition("/")[2], cls, text)
        elif key == "name" and kind == "Pipe" and text:
            _register(binder, names.BY_PIPE + text, cls, text)
    return value


def _name_in_core(lowerer: Lowerer, call: int) -> str:
    written = lowerer.arena.expressions[call]
    callee = _imported(lowerer, written.callee) if isinstance(written, ex.Call) else written
    if not isinstance(callee, ex.Member):
        return ""
    module = _imported(lowerer, callee.object)
    return callee.name if isinstance(module, ex.Module) and module.specifier == _CORE else ""


def _imported(lowerer: Lowerer, index: int) -> ex.Expression:
    written = lowerer.arena.expressions[index]
    bound = lowerer.scopes.file.members.get(written.name) if isinstance(written, ex.Name) else None
    return lowerer.arena.expressions[bound[0].value()] if bound else written


def _pairs(lowerer: Lowerer, literals: list[Node]) -> list[tuple[str, Node]]:
    found = []
    for pair in [each for literal in literals for each in literal.named_children]:
        key, value = pair.child_by_field_name("key"), pair.child_by_field_name("value")
        if key is not None and value is not None:
            found.append((lowerer.source.spelling(key), value))
    return found


def _register(binder: Binder, key: str, cls: Draft, text: str) -> None:
    arena = binder.lowerer.arena
    pair = ex.Tuple((arena.add(ex.Defined(cls.index)), arena.add(ex.Builtin("string", text=text))))
    binder.export(key, partial(arena.add, pair), 0)


def _lower_host(lowerer: Lowerer, literal: Node, cls: Draft) -> None:
    for key, node in _pairs(lowerer, [literal]):
        if key.startswith(("(", "[")):
            code = _code(lowerer, node, cls)
            code.start(0, len(code.text), ChainMap({"$event": ex.UNKNOWN}))
            if key.startswith("(") and code.peek(1) == "(":
                code.note(facts.MAY_READ, code.free_name(f"{names.HOST_LISTENER} {code.peek()}"), 0)
            code.statements()


def _code(lowerer: Lowerer, strings: Node, cls: Draft) -> Expressions:
    this, position = lowerer.arena.add(ex.This(cls.scope.index, False)), cls.match.node.end_byte - 1
    text, line = _contents(lowerer, strings), strings.start_point[0] + 1
    return Expressions(lowerer, text, line, position, cls.scope.index, this)


def _contents(lowerer: Lowerer, strings: Node) -> str:
    """Of a literal, or of several that are added up, with every line in its place."""
    pieces: list[str] = []
    pending, row = [strings], strings.start_point[0]
    while pending:
        node = pending.pop()
        if node.type == "binary_expression" or node.type in _STRINGS:
            pending += node.named_children[::-1]
        elif node.type in ("string_fragment", "escape_sequence"):
            text = lowerer.source.text(node)
            if node.type == "escape_sequence":
                text = text[1] if re.fullmatch(r"\\\W", text) else " "
            pieces += ["\n" * (node.start_point[0] - row), text]
            row = node.end_point[0]
    return "".join(pieces)
