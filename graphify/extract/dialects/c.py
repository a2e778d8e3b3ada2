"""C, and what C++ and Objective-C share with it: enumerators, `extern` and `#define`."""

import re
from functools import partial
from typing import Final

from graphify.extract.binder import Binder
from graphify.extract.dialects.base import Dialect
from graphify.extract.dialects.c_macros import add_macro_constants
from graphify.extract.drafts import Draft
from graphify.extract.lexer import Lexer
from graphify.extract.lowering.lowerer import Lowerer
from graphify.extract.scope_tree import ScopeTree
from graphify.extract.scopes import BLOCK, Binding, LexicalScope
from graphify.model import expressions as ex
from graphify.model import facts

# What stands for `extern`, and was blanked: `UV_EXTERN`, `FOUNDATION_EXPORT`, `extern "C"`.
_EXTERN: Final = re.compile(rb'(?:EXTERN(?:_C)?|EXPORT|IMPORT|API(?:_DATA)?)\b|extern "C" +\w')
_LOOK_BACK: Final = 200  # bytes


class CFamily(Dialect):
    def finish_binding(self, binder: Binder) -> None:
        scopes = binder.scopes
        for draft in scopes.definitions:
            if draft.kind == "enum" and (around := self.enumerators_scope(draft)) is not None:
                _share_enumerators(binder, draft, around)
        _hoist_externs(scopes)
        for scope in scopes.emitted:
            if scope.kind in (facts.FILE, facts.NAMESPACE):
                _mark_externs(scopes, scope)

    def enumerators_scope(self, enum: Draft) -> LexicalScope | None:
        """Where an enum's members are known by their bare names. A struct is no scope in C."""
        return enum.scope.nearest(BLOCK, facts.FUNCTION, facts.FILE)

    def amend_facts(self, lowerer: Lowerer, lexer: Lexer, found: facts.Facts) -> None:
        add_macro_constants(lowerer, lexer, found)


def _share_enumerators(binder: Binder, enum: Draft, around: LexicalScope) -> None:
    """After `enum Heat { LOW }`, `LOW` is `Heat.LOW`. With no such name, it belongs outside."""
    arena, members = binder.lowerer.arena, enum.scope.members
    owner = arena.add(ex.Defined(enum.index))
    for name, bindings in members.items():
        member = partial(arena.add, ex.Member(owner, name, ex.AS_VALUE))
        alias = Binding(member, facts.IS_VARIABLE | facts.ALIAS, bindings[0].start)
        binder.bind(around, name, alias if enum.name else bindings[0])
    if not enum.name:
        members.clear()


def _hoist_externs(scopes: ScopeTree) -> None:
    """In a function, `extern int size;` declares no local."""
    for match in scopes.matches.listed["binding"]:
        if "prototype" in match.properties and (name := scopes.declared_name(match.part("target"))):
            key = scopes.source.spelling(name)
            if bindings := scopes.scope_at(name.start_byte).locals.pop(key, None):
                scopes.file.members.setdefault(key, []).extend(bindings)


def _mark_externs(scopes: ScopeTree, scope: LexicalScope) -> None:
    """`API int size;` is only a declaration."""
    for bindings in scope.members.values():
        for each in bindings:
            if each.site is None or each.flags & facts.INTERNAL or "value" in each.site[0].parts:
                continue
            match, name = each.site
            row, end = name.start_point
            line = scopes.source.comments.lines[row : row + 1]
            if "type" in match.parts and line and _EXTERN.search(line[0], end - _LOOK_BACK, end):
                each.flags |= facts.PROTOTYPE


DIALECT = CFamily
