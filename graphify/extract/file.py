"""Turn one source file into facts.

Invariant: facts depend only on the file's text, its language, and the macros that it looks up. No
other file is read, so extraction can run in parallel, and editing one file leaves the cached facts
of others valid, unless they borrowed a macro from it.
"""

import sys
from collections.abc import Sequence
from functools import partial
from operator import call
from typing import Final, NamedTuple

from msgspec.structs import replace
from tree_sitter import Node

from graphify.extract.bases import bind_bases
from graphify.extract.binder import Binder
from graphify.extract.comments import summary
from graphify.extract.data import DataSymbols, Site
from graphify.extract.declarations import Declarations
from graphify.extract.decorators import attach_decorators
from graphify.extract.definitions import DefinitionEmitter
from graphify.extract.dialects import dialect_for
from graphify.extract.folding import folded
from graphify.extract.grammar import check_depth, queries_for
from graphify.extract.imports import Imports
from graphify.extract.lexer import Lexer
from graphify.extract.lowering.calls import lower_decorator, lower_implicit
from graphify.extract.lowering.forms import FORMS
from graphify.extract.lowering.lowerer import Lowerer
from graphify.extract.macros.bodies import add_body_calls, scopes_before
from graphify.extract.macros.grafting import Graft
from graphify.extract.macros.uses import Span, expanded_text, function_spans, without_bodies
from graphify.extract.matches import Match, in_source_order
from graphify.extract.narrowing import record_narrowings
from graphify.extract.parsing import Parsed, parse_source
from graphify.extract.references import references_in
from graphify.extract.scope_tree import ScopeTree
from graphify.extract.scopes import Binding, LexicalScope
from graphify.extract.signatures import Signatures
from graphify.extract.source import Source
from graphify.extract.stores import stores_in
from graphify.extract.variables import Variables
from graphify.model import expressions as ex
from graphify.model import facts
from graphify.model.facts import Facts
from graphify.model.language import Language
from graphify.model.macros import Lookup
from graphify.syntax.soft_breaks import SOFT_BREAK, file_lines

_RECURSION_LIMIT: Final = 5000  # enough for the deepest expression that is lowered


def extract(
    data: bytes, language: Language, variant: str = "", lookup: Lookup | None = None
) -> Facts:
    """`variant` names another grammar of the language, such as "tsx". Without a `lookup` of other
    files' macros, only the file's own are expanded."""
    sys.setrecursionlimit(max(sys.getrecursionlimit(), _RECURSION_LIMIT))
    parse = partial(parse_source, language=language, variant=variant)
    parsed, macros = parse(data), language.macros() if language.macros else None
    check_depth(parsed[2])
    if macros is None:
        plain = _extract(parsed, language).facts
        return folded(plain, file_lines(data)) if SOFT_BREAK in data else plain
    bodies, (uses, stops) = list(macros.bodies(data)), macros.expand(data, lookup or _lends_nothing)
    found, scopes, functions = _extract(parsed, language, [e.line for e in bodies], bool(uses))
    add_body_calls(
        found,
        list(zip(bodies, scopes, strict=True)),
        lambda text: parse(text)[2],
        lambda text: _extract(parse(text), language).facts,
    )
    if uses:
        data = without_bodies(data, functions, uses)
        if expanded := expanded_text(data, parsed[2], uses, parse, stops):
            made = _extract(expanded.parsed, language).facts
            Graft(found, made, expanded.origins, macros.key).run(expanded.uses)
    return replace(found, stops=tuple(sorted(stops, key=lambda each: each.line)))


def _lends_nothing(name: bytes) -> tuple[bytes, ...]:
    return ()


class _Extracted(NamedTuple):
    facts: Facts
    scopes: list[int]
    functions: list[Span]


def _extract(
    parsed: Parsed, language: Language, lines: Sequence[int] = (), with_functions: bool = False
) -> _Extracted:
    """Macros need to know the scopes at some lines, and where the functions are written."""
    text, syntax, root = parsed
    matches, source = queries_for(syntax).run(root, text.source), Source(text, language)
    dialect = dialect_for(language)
    dialect.rewrite_matches(matches)
    scopes = ScopeTree(matches, source, language.policy, dialect)
    binder = Binder(Lowerer(scopes, FORMS))
    # Every name is bound before any expression is lowered, since a use may precede its binding.
    _bind_names(binder, language)
    lexer = Lexer(matches, language)
    signatures = Signatures(matches, source, lexer)
    emitter = DefinitionEmitter(binder, signatures)
    members = DataSymbols(binder, emitter, signatures)
    _lower_expressions(binder)
    marks = in_source_order(matches.listed["decorator"])
    decorators = [(each, lower_decorator(binder.lowerer, each)) for each in marks]
    found = _emit(binder, emitter, members, lexer, root, text.original.count(b"\n"))
    if decorators:
        names = [(each.name_node, each.index) for each in scopes.definitions if each.name_node]
        names += [(each.name, each.definition) for each in members.sites]
        attach_decorators(decorators, names, found.definitions, signatures)
    around = scopes_before(binder.lowerer, lines) if lines else []
    functions = function_spans(scopes) if with_functions else []
    # These objects form cycles. Breaking them by hand is far quicker than a garbage collection.
    scopes.break_cycles()
    binder.bindings.clear()
    binder.lowerer.pending.clear()
    matches.clear()
    return _Extracted(found, around, functions)


def data_sites(scopes: ScopeTree, language: Language) -> list[Site]:
    """The sites of a file's data symbols, for fingerprints. This binds the names in `scopes`."""
    binder = Binder(Lowerer(scopes, FORMS))
    _bind_names(binder, language)
    signatures = Signatures(scopes.matches, scopes.source, Lexer(scopes.matches, language))
    return DataSymbols(binder, DefinitionEmitter(binder, signatures), signatures).sites


def _bind_names(binder: Binder, language: Language) -> None:
    scopes = binder.scopes
    Imports(binder, language).bind_all()
    declarations = Declarations(binder)
    declarations.bind_all()
    Variables(binder).bind_all()
    declarations.bind_namespaces()
    scopes.dialect.finish_binding(binder)
    scopes.collect_results()
    scopes.collect_public_names()
    bind_bases(binder.lowerer)
    binder.lowerer.names.narrowed = record_narrowings(scopes)


def _lower_expressions(binder: Binder) -> None:
    """Lower all that may refer to something. Anything else is lowered only as a part of those."""
    lowerer, matches = binder.lowerer, binder.scopes.matches
    for match in matches.listed["contextual"]:
        if "type" in match.parts:  # TypeScript: in `f({} satisfies Oven)`, it outranks f's
            _give_contextual_type(lowerer, match)
    expressions = matches.by_node["expr"].values()
    calls = [each.node for each in expressions if each.form in ("call", "new", "module")]
    # Innermost first, so that a long chain such as `a().b().c()` needs no deep recursion.
    for node in sorted(calls, key=lambda each: (each.end_byte, -each.start_byte)):
        lowerer.lower(node)
    for binding in binder.bindings:
        binding.value()
    for thunk in lowerer.pending:
        thunk()
    for match in matches.listed["use"]:
        if match.form != "none":
            lowerer.value(match.node, ex.AS_TYPE if match.form == "type" else ex.AS_VALUE)
    for match in matches.listed["contextual"]:
        if "type" not in match.parts:
            _give_contextual_type(lowerer, match)
    for match in matches.listed["implicit"]:
        lower_implicit(lowerer, match)


def _give_contextual_type(lowerer: Lowerer, match: Match) -> None:
    arena = lowerer.arena
    element = arena.operation("index", lowerer.lower(match.part("container")))
    declared = arena.typed(lowerer.type(match.part("type")))
    context = declared or arena.union([element, lowerer.lower(match.part("same_as"))])
    lowerer.expect(lowerer.lower(match.node), context)


def _emit(
    binder: Binder, emitter: DefinitionEmitter, data: DataSymbols, lexer: Lexer, root: Node,
    lines: int,
) -> Facts:  # fmt: skip
    matches, source = binder.scopes.matches, binder.scopes.source
    exports = _entries(binder.exports)
    scopes = [_scope(scope) for scope in binder.scopes.emitted]
    definitions = emitter.emit_all()
    # Last, since a name that nothing else has lowered as a type or a callee is a value.
    for node in binder.lowerer.accesses.unseen():
        binder.lowerer.lower(node)
    binder.scopes.dialect.finish_lowering(binder.lowerer)
    data.emit(definitions, scopes)
    docstring = next((each.node for each in matches.listed["entry"] if each.form == "doc"), None)
    found = Facts(
        scopes=scopes,
        definitions=definitions,
        expressions=binder.lowerer.arena.expressions,
        references=references_in(binder.lowerer, data, lexer, root),
        exports=exports,
        doc=summary(source.comments.starting_at(docstring)) if docstring else "",
        lines=lines,
        is_entry=any(not match.form for match in matches.listed["entry"]),
        has_errors=root.has_error,
        stores=stores_in(binder.lowerer, definitions),
        strings=list(dict.fromkeys(binder.lowerer.strings)),
    )
    binder.scopes.dialect.amend_facts(binder.lowerer, lexer, found)
    return found


def _scope(scope: LexicalScope) -> facts.Scope:
    return facts.Scope(
        kind=scope.kind,
        parent=scope.parent.index if scope.parent else -1,
        definition=scope.draft.index if scope.draft else -1,
        path=scope.path,
        target=scope.target() if scope.target else ex.UNKNOWN,
        names=_entries(scope.members) if scope.members else {},
        globs=tuple(map(call, scope.glob_imports)),
        bases=tuple(map(call, scope.bases)),
        public=None if scope.public is None else tuple(scope.public),
    )


def _entries(members: dict[str, list[Binding]]) -> dict[str, tuple[facts.Entry, ...]]:
    return {
        name: tuple({facts.Entry(each.value(), each.flags, each.symbol): None for each in bindings})
        for name, bindings in members.items()
    }
