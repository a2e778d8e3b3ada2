"""Objective-C: a property's other names, and message sends in code that was not parsed."""

import re
from functools import partial
from typing import Final

from graphify.extract.binder import Binder
from graphify.extract.dialects.c import CFamily
from graphify.extract.lowering.lowerer import Lowerer
from graphify.extract.matches import Match, Matches
from graphify.extract.scopes import Binding, LexicalScope
from graphify.model import expressions as ex
from graphify.model import facts

_SETTER: Final = re.compile(r"set([A-Z]\w*):")
_TOKEN: Final = re.compile(rb"[\[\](){}?:,]|\w+:?|[^\s\w]")
_WORD: Final = re.compile(rb"\w")
_END_OF_OPERAND: Final = re.compile(rb"[\w\])]\Z")


class _Bracket:
    def __init__(self, opener: bytes) -> None:
        self.opener = opener
        self.words: list[tuple[int, bytes]] = []  # that may be parts of a selector, with offsets
        self.open_ternaries = 0  # each `?` whose `:` is yet to come


class ObjectiveC(CFamily):
    def rewrite_matches(self, matches: Matches) -> None:
        """`oven.size = 1` sends `setSize:`."""
        for match in matches.listed["implicit"]:
            name = match.part("name") if match.properties.get("prefix") == "set" else None
            if name is not None:
                word = (name.text or b"").decode(errors="replace")
                match.parts = {"object": match.parts["object"]}
                match.properties = {"name": f"set{word[:1].upper()}{word[1:]}:"}

    def finish_binding(self, binder: Binder) -> None:
        super().finish_binding(binder)
        lowerer = binder.lowerer
        for scope in binder.scopes.emitted:
            if scope.kind in (facts.TYPE, facts.ATTACHMENT):
                _tie_to_properties(lowerer, scope)
        for match in binder.scopes.matches.by_node["expr"].values():
            if match.form == "call" and "piece" in match.parts:
                if setter := _SETTER.fullmatch(lowerer.source.name_in(match)):
                    lowerer.pending.append(partial(_note_setter, lowerer, match, setter[1]))

    def unparsed_calls(self, code: bytes) -> list[tuple[int, bytes]]:
        """`[oven heat:food for:minutes]` calls `heat:for:`."""
        calls, stack, previous = [], [_Bracket(b"")], b""
        for found in _TOKEN.finditer(code) if b"[" in code else ():
            token, bracket = found[0], stack[-1]
            if token in (b"[", b"(", b"{"):
                stack.append(_Bracket(token))
            elif token in (b"]", b")", b"}") and bracket.opener:
                if stack.pop().opener == b"[" and bracket.words:
                    calls.append(_selector(bracket.words))
            elif token == b"?":
                bracket.open_ternaries += 1
            elif token.endswith(b":") and bracket.open_ternaries:
                bracket.open_ternaries -= 1
            elif _WORD.match(token) and (token.endswith(b":") or _END_OF_OPERAND.search(previous)):
                bracket.words.append((found.start(), token))
            previous = token
        return calls


def _tie_to_properties(lowerer: Lowerer, scope: LexicalScope) -> None:
    """`_on`, `getter=isOn` and `@synthesize on = _lit` all stand for the property `on`."""
    arena, others = lowerer.arena, []
    for key, bindings in scope.members.items():
        for each in bindings:
            if each.site is None or each.flags & facts.ASSIGNED:
                continue
            match, name = each.site
            if "no_symbol" in match.properties:
                target = lowerer.source.spelling(match.part("value") or name)
                others.append(((match.properties.get("prefix") or "") + key, target))
            elif scope.kind == facts.ATTACHMENT and _is_property(match):
                each.flags |= facts.ASSIGNED  # an extension may only declare it again
        bindings[:] = [b for b in bindings if not b.site or "no_symbol" not in b.site[0].properties]
    for key, target in others:
        member = ex.Member(arena.add(ex.This(scope.index, False)), target, ex.AS_VALUE)
        alias = Binding(partial(arena.add, member), facts.IS_VARIABLE | facts.ALIAS)
        scope.members.setdefault(key, []).append(alias)


def _is_property(match: Match) -> bool:
    declaration = match.node.parent
    return declaration is not None and declaration.type == "property_declaration"


def _note_setter(lowerer: Lowerer, call: Match, word: str) -> int:
    """`[oven setSize:1]` writes `size`, and `[oven setURL:url]` writes `URL`."""
    receiver = lowerer.lower(call.part("object"))
    if receiver > ex.NULL:
        name = word if word[1:2].isupper() else word[0].lower() + word[1:]
        lowerer.accesses.add(facts.SETS_BY_LITERAL, receiver, call.parts["piece"][0], name)
    return receiver


def _selector(words: list[tuple[int, bytes]]) -> tuple[int, bytes]:
    """The words that end in a colon, or else the last one, as in `[oven heat]`."""
    parts = [each for each in words if each[1].endswith(b":")] or words[-1:]
    return parts[0][0], b"".join(part for _, part in parts)


DIALECT = ObjectiveC
