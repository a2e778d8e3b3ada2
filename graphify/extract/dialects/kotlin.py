"""Kotlin: companion objects, accessors, templates, destructuring, smart casts and `invoke`."""

import re
from functools import partial
from typing import Final

from tree_sitter import Node

from graphify.extract.binder import Binder
from graphify.extract.dialects.java import Java
from graphify.extract.drafts import Draft
from graphify.extract.lowering.lowerer import Lowerer
from graphify.extract.lowering.names import Names
from graphify.extract.matches import Match, Matches, children_of
from graphify.extract.scopes import SELF, Binding, LexicalScope
from graphify.model import expressions as ex
from graphify.model import facts

_NAME: Final = re.compile(r"(?!\d)\w+")
_POSTFIX: Final = ("navigation_expression", "call_expression", "index_expression")


class Kotlin(Java):
    def __init__(self) -> None:
        self._destructurings: list[Node] = []

    def rewrite_matches(self, matches: Matches) -> None:
        listed, definitions = matches.listed, matches.by_node["definition"]
        getters = {key for key, each in definitions.items() if "getter" in each.properties}
        listed["binding"] = [each for each in listed["binding"] if each.node.id not in getters]
        for match in matches.by_node["expr"].values():
            if "in_string" in match.properties:
                _name_template(match)
        for match in listed["write"]:
            match.node = _whole_operand(match.node)
        for match in listed["implicit"]:
            if match.properties.get("prefix") == "unary":
                match.parts = match.parts | {"object": [_whole_operand(match.parts["object"][0])]}
        targets = [each.part("target") for each in listed["binding"] + listed["parameter"]]
        self._destructurings = [each for each in targets if each is not None]

    def bind_reserved_names(self, binder: Binder, draft: Draft, scope: LexicalScope) -> None:
        """`Oven.make()` finds `make` in `companion object Factory`, whatever its name."""
        if "companion" in draft.match.properties:
            value = partial(binder.lowerer.arena.add, ex.Defined(draft.index))
            binder.bind(scope, facts.COMPANION, Binding(value, facts.IS_VARIABLE))

    def free_name(self, names: Names, value: int, name: str, position: int, want: int) -> int:
        if SELF in names.narrowed and want != ex.AS_TYPE:
            if (member := _member_of_smart_cast(names, name, position, want)) is not None:
                if want == ex.AS_CALLEE:
                    return names.arena.add(ex.Shadowed(value, member))
                return names.arena.union([member, value])
        # `heat()` calls a local `val heat` if that can be invoked, and otherwise a function.
        if want == ex.AS_CALLEE:
            found = names.bindings(name, position, ex.AS_VALUE)
            if found is not None and not any(each.symbol >= 0 for each in found):
                variable = names.meaning(found, name, position, ex.AS_VALUE)
                return names.arena.add(ex.Shadowed(value, variable))
        return value

    def finish_lowering(self, lowerer: Lowerer) -> None:
        self._add_components(lowerer)
        # A bare `size = 1` cannot mean a `val`, though `size += 1` can.
        targets = [each.node for each in lowerer.matches.listed["write"]]
        plain = {n.start_byte for n in targets if n.next_sibling and n.next_sibling.type == "="}
        uses = lowerer.accesses.uses
        for at, (role, expression, line, position, _) in enumerate(uses):
            if role == facts.WRITES and position in plain:
                uses[at] = role, expression, line, position, "="

    def _add_components(self, lowerer: Lowerer) -> None:
        """`val (x, y) = point` runs `component1()` and `component2()`."""
        arena = lowerer.arena
        for target in self._destructurings:
            names = [each.named_children[0] for each in children_of(target) if each.named_children]
            whole = _destructured(lowerer, names)
            scope = lowerer.names.lookup_scope(target.start_byte)
            for number, name in enumerate(names, 1):
                if whole and lowerer.source.text(name) != "_":
                    method = ex.Member(whole, f"component{number}", ex.AS_CALLEE, scope)
                    call = arena.add(ex.Call(arena.add(method), (), ex.IMPLICIT))
                    lowerer.use(facts.CALLS, call, name, method.name)


def _name_template(match: Match) -> None:
    """`"$size cm"` reads `size`. The rest is text, which must not reach the facts."""
    found = _NAME.match((match.node.text or b"").decode(errors="replace"))
    match.form = "name" if found else "unknown"
    match.properties = {"name": found[0] if found else ""}


def _whole_operand(operand: Node) -> Node:
    """The grammar reads `-oven.size` as `(-oven).size`, though the operand is all of that."""
    unary = operand.parent
    if unary is None or unary.type != "unary_expression" or unary.start_byte == operand.start_byte:
        return operand
    whole = unary
    while (outer := whole.parent) is not None and outer.type in _POSTFIX:
        if outer.start_byte != unary.start_byte:
            break
        whole = outer
    return operand if whole is unary else whole


def _destructured(lowerer: Lowerer, names: list[Node]) -> int:
    """The value of which some variables are the parts."""
    expressions = lowerer.arena.expressions
    for name in names:
        bindings = lowerer.scopes.scope_at(name.start_byte).locals.get(
            lowerer.source.text(name), []
        )
        own = next((each for each in bindings if each.start >= name.end_byte), None)
        part = expressions[own.value() if own else ex.UNKNOWN]
        part = expressions[part.value] if isinstance(part, ex.Inferred) else part
        if isinstance(part, ex.Item):
            return part.value
    return ex.UNKNOWN


def _member_of_smart_cast(names: Names, name: str, position: int, want: int) -> int | None:
    """In `if (this is Oven) heat()`, the bare name may be a member of `Oven`."""
    receiver = names.self_scope(position)
    if receiver is None or names.local(name, position, ex.AS_VALUE) is not None:
        return None
    plain = names.arena.add(ex.This(*receiver))
    narrowed = names.narrow(plain, SELF, position)
    if narrowed == plain:
        return None
    return names.arena.add(ex.Member(narrowed, name, want, names.lookup_scope(position)))


DIALECT = Kotlin
