"""C, and what C++ and Objective-C share with it: enumerators, `extern` and `#define`."""

import re
from itertools import accumulate
from typing import Final

from graphify.extract.binder import Binder
from graphify.extract.data import summary_above
from graphify.extract.dialects.base import Dialect
from graphify.extract.drafts import Draft
from graphify.extract.enums import share_members
from graphify.extract.lexer import Lexer
from graphify.extract.lowering.lowerer import Lowerer
from graphify.extract.scope_tree import ScopeTree
from graphify.extract.scopes import BLOCK, LexicalScope
from graphify.languages.c.constants import Directive, directives_in
from graphify.model import expressions as ex
from graphify.model import facts
from graphify.model.expressions import UNKNOWN

# What stands for `extern`, and was blanked: `UV_EXTERN`, `FOUNDATION_EXPORT`, `extern "C"`.
_EXTERN: Final = re.compile(rb'(?:EXTERN(?:_C)?|EXPORT|IMPORT|API(?:_DATA)?)\b|extern "C" +\w')
_LOOK_BACK: Final = 200  # bytes
_ONLY_MACRO: Final = "#"  # begins a second key, since `#ifdef DEBUG` means no variable
_MACRO_FLAGS: Final = facts.INTERNAL | facts.PRIVATE


class CFamily(Dialect):
    def finish_binding(self, binder: Binder) -> None:
        scopes = binder.scopes
        for draft in scopes.definitions:
            if draft.kind == "enum" and (around := self._enumerators_scope(draft)) is not None:
                share_members(binder, draft, around)
        _hoist_externs(scopes)
        for scope in scopes.emitted:
            if scope.kind in (facts.FILE, facts.NAMESPACE):
                _mark_externs(scopes, scope)

    def _enumerators_scope(self, enum: Draft) -> LexicalScope | None:
        """Where an enum's members are known by their bare names. A struct is no scope in C."""
        return enum.scope.nearest(BLOCK, facts.FUNCTION, facts.FILE)

    def unparsed_data(self, text: bytes, lexer: Lexer) -> list[list[tuple[str, int, int]]]:
        ranges: dict[str, list[tuple[str, int, int]]] = {}
        for each in directives_in(text, lexer.code(text)):
            if each.name:
                ranges.setdefault(each.name, []).append((each.name, each.start, each.end))
        return list(ranges.values())

    def amend_facts(self, lowerer: Lowerer, lexer: Lexer, found: facts.Facts) -> None:
        _add_macro_constants(lowerer, lexer, found)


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


def _add_macro_constants(lowerer: Lowerer, lexer: Lexer, found: facts.Facts) -> None:
    """They follow all other definitions. A name's definitions in one file are one symbol."""
    scopes, arena = lowerer.scopes, lowerer.arena
    taken, constants = {each.id for each in found.definitions}, dict[str, int]()
    line_starts = [0, *accumulate(len(line) + 1 for line in scopes.source.data.split(b"\n"))]
    references: dict[facts.Reference, None] = {}
    text = scopes.source.edited.original
    for directive in directives_in(text, lexer.code(text)):
        name = directive.name
        if name and name not in constants:
            constants[name] = len(found.definitions)
            _define(directive, f"{name}#constant" if name in taken else name, scopes, found)
        source = constants[name] if name else _symbol_at(scopes, line_starts[directive.row])
        for word, line in directive.names():
            key = word if name else _ONLY_MACRO + word
            value = arena.add(ex.Name(key, scopes.file.index, ex.AS_VALUE))
            references[facts.Reference(facts.READS, value, line, source, "")] = None
    found.references.extend(references)


def _symbol_at(scopes: ScopeTree, position: int) -> int:
    drafts = [each.draft for each in scopes.scope_at(position).ancestors()]
    return next((each.index for each in drafts if each and each.flags & facts.SYMBOL), -1)


def _define(macro: Directive, id: str, scopes: ScopeTree, found: facts.Facts) -> None:
    name, index, names = macro.name, len(found.definitions), found.scopes[0].names
    definition = facts.Definition(
        id=id,
        name=name,
        qualified_name=name,
        kind="constant",
        flags=facts.SYMBOL | _MACRO_FLAGS,
        scope=len(found.scopes),
        container=-1,
        line=macro.row + 1,
        end_line=macro.row + 1 + macro.body.count(b"\n"),
        signature=f"#define {name}",
        doc=summary_above(scopes.source.comments, macro.row),
    )
    found.definitions.append(definition)
    found.scopes.append(facts.Scope(facts.DATA, 0, index, (name,), UNKNOWN, {}, (), (), None))
    for key in name, _ONLY_MACRO + name:
        names[key] = (
            *names.get(key, ()),
            facts.Entry(UNKNOWN, facts.IS_VARIABLE | _MACRO_FLAGS, index),
        )


DIALECT = CFamily
