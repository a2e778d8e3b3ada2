"""Emit a file's references: each call, import and mention, with the symbol that contains it."""

from tree_sitter import Node

from graphify.extract.definitions import DefinitionEmitter
from graphify.extract.lexer import Lexer
from graphify.extract.lowering.lowerer import Lowerer, Use
from graphify.extract.scopes import Nesting, Region
from graphify.extract.unparsed_calls import UnparsedCalls
from graphify.model import expressions as ex
from graphify.model import facts


def references_in(
    lowerer: Lowerer, definitions: DefinitionEmitter, lexer: Lexer, root: Node
) -> list[facts.Reference]:
    scope_at, symbol_around = lowerer.scopes.scope_at, definitions.symbol_around
    uses = _evaluated_uses(lowerer) + UnparsedCalls(lowerer, lexer, root).uses()
    references = [
        facts.Reference(role, expression, line, symbol_around(scope_at(position)), name)
        for role, expression, line, position, name in uses
    ]
    return list(dict.fromkeys(references))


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
