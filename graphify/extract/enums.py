"""Enums whose members are known by their bare names too, as in C, Julia and Verilog."""

from functools import partial

from graphify.extract.binder import Binder
from graphify.extract.drafts import Draft
from graphify.extract.scopes import Binding, LexicalScope
from graphify.model import expressions as ex
from graphify.model import facts


def share_members(binder: Binder, enum: Draft, around: LexicalScope) -> None:
    """After `enum Heat { LOW }`, `LOW` is `Heat.LOW`. With no such name, it belongs outside."""
    arena, members = binder.lowerer.arena, enum.scope.members
    owner = arena.add(ex.Defined(enum.index))
    for name, bindings in members.items():
        member = partial(arena.add, ex.Member(owner, name, ex.AS_VALUE))
        alias = Binding(member, facts.IS_VARIABLE | facts.ALIAS, bindings[0].start)
        binder.bind(around, name, alias if enum.name else bindings[0])
    if not enum.name:
        members.clear()


def share_all_members(binder: Binder) -> None:
    """Each enum's, with the scope directly around it."""
    for draft in binder.scopes.definitions:
        if draft.kind == "enum" and draft.scope.parent is not None:
            share_members(binder, draft, draft.scope.parent)
