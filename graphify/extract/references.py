"""Emit a file's references: each call, import and access, with the symbol that contains it."""

from tree_sitter import Node

from graphify.extract.data import DataSymbols
from graphify.extract.drafts import Draft
from graphify.extract.lexer import Lexer
from graphify.extract.lowering.accesses import Use
from graphify.extract.lowering.lowerer import Lowerer
from graphify.extract.scopes import Nesting, Region
from graphify.extract.unparsed_calls import UnparsedCalls
from graphify.model import expressions as ex
from graphify.model import facts


def references_in(
    lowerer: Lowerer, data: DataSymbols, lexer: Lexer, root: Node
) -> list[facts.Reference]:
    _note_literal_keys(lowerer)
    accesses = lowerer.accesses.uses
    read = {(expression, line) for role, expression, line, _, _ in accesses if role == facts.READS}
    uses = [
        use
        for use in _evaluated_uses(lowerer)
        if use[0] != facts.USES_VALUE or (use[1], use[2]) not in read
    ]
    uses += UnparsedCalls(lowerer, lexer, root).uses() + accesses
    references = [
        facts.Reference(role, expression, line, data.symbol_at(position), name)
        for role, expression, line, position, name in uses
    ]
    return list(dict.fromkeys(references))


def _note_literal_keys(lowerer: Lowerer) -> None:
    """TypeScript: `const oven: Oven = { size: 1 }` sets `Oven.size`."""
    for draft in lowerer.scopes.definitions:
        if not draft.is_literal or draft.context <= ex.NULL or _is_held(draft):
            continue
        for key, bindings in draft.scope.members.items():
            if (site := bindings[0].site) and not bindings[0].flags & facts.ASSIGNED:
                lowerer.accesses.add(facts.SETS_BY_LITERAL, draft.context, site[1], key)


def _is_held(literal: Draft) -> bool:
    """TypeScript: in `const a = { size: 1 }; heat(a)`, `a` has a type of its own."""
    draft: Draft | None = literal
    while draft is not None and draft.is_literal:
        if draft.types_variable:
            return True
        draft = draft.scope.parent.draft if draft.scope.parent else None
    return False


def _evaluated_uses(lowerer: Lowerer) -> list[Use]:
    """Drop what only looks like a call. Elixir: `%User{} = user` is a pattern, and uses a type."""
    marked = lowerer.matches.listed["unevaluated"]
    if not marked:
        return lowerer.uses
    marked.sort(key=lambda match: match.pattern)
    spans = {(each.node.start_byte, each.node.end_byte): each.form != "not" for each in marked}
    is_unevaluated = {Region(*span): value for span, value in spans.items()}
    region_at = Nesting(Region(0, lowerer.scopes.file.end), is_unevaluated).at
    uses = []
    for role, expression, line, position, name in lowerer.uses:
        call = lowerer.arena.expressions[expression]
        if role != facts.CALLS or not is_unevaluated.get(region_at(position)):
            uses.append((role, expression, line, position, name))
        elif isinstance(call, ex.Call) and call.style == ex.CONSTRUCT:
            uses.append((facts.USES_TYPE, call.callee, line, position, ""))
    return uses
