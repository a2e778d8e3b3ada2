"""Turn one source file into facts.

Invariant: facts depend only on the file's text, its language and its grammar. No other file is
read, so extraction can run in parallel, and editing one file leaves other cached facts valid.
"""

import sys
from functools import partial
from operator import call

from tree_sitter import Node

from graphify.extract.bindings import Binder
from graphify.extract.declarations import Declarer
from graphify.extract.definitions import Finisher
from graphify.extract.drafts import Outline, flags_in, items
from graphify.extract.expressions import Builder, Use
from graphify.extract.grammar import Match, Matches, check_depth, queries_for
from graphify.extract.guards import add_narrowings
from graphify.extract.imports import Importer
from graphify.extract.lexer import Lexer
from graphify.extract.parsing import parse_source
from graphify.extract.postfix import nest_runs
from graphify.extract.scopes import HOISTED, Branch, Local, Nesting, OpenScope
from graphify.extract.signatures import Signatures
from graphify.extract.swallowed import SwallowedCalls
from graphify.extract.text import Source, summary
from graphify.model import expressions as ex
from graphify.model import facts
from graphify.model.facts import ATTACHMENT, FUNCTION, TYPE, Facts
from graphify.model.language import Language

_RECURSION_LIMIT = 5000  # enough for the deepest expression that the builder follows


def extract(data: bytes, language: Language, variant: str = "") -> Facts:
    sys.setrecursionlimit(max(sys.getrecursionlimit(), _RECURSION_LIMIT))
    lines = data.count(b"\n")
    text, syntax, root = parse_source(data, language, variant)
    check_depth(root)
    reader = _Reader(queries_for(syntax).run(root), Source(text, language), language)
    found = reader.finish(lines, root)
    reader.dismantle()
    return found


class _Reader:
    """First enters every name, then builds the expressions, which may use any of them."""

    def __init__(self, matches: Matches, source: Source, language: Language) -> None:
        self._matches, self._source, self._policy = matches, source, language.policy
        self._lexer = Lexer(matches, language)
        nest_runs(matches)
        self._outline = outline = Outline(matches, source, self._policy)
        self._builder = builder = Builder(matches, outline, source, language)
        self._binder = binder = Binder(matches, outline, builder, source, language)
        Importer(matches, outline, builder, binder, source, language).bind_all()
        Declarer(matches, outline, builder, binder, source, self._policy).bind_all()
        binder.bind_all()
        self._bind_namespaces()
        self._note_parts()
        builder.names.narrowed = add_narrowings(matches, outline, source)

    def dismantle(self) -> None:
        """The parts hold each other, and freeing them by hand is far quicker than a collection."""
        self._outline.dismantle()
        self._binder.locals.clear()
        self._matches.clear()

    def _bind_namespaces(self) -> None:
        if self._policy.merges_namespaces:
            return
        for scope in self._outline.scopes:
            if scope.kind == facts.NAMESPACE and scope.parent and scope.path:
                value = partial(self._builder.arena.add, ex.Namespace(scope.index))
                self._binder.enter(
                    scope.parent, scope.path[-1], Local(value, facts.IS_TYPE, HOISTED, 0)
                )
                if scope.draft and "export" in scope.draft.match.properties:
                    self._export_namespace(scope)

    def _export_namespace(self, scope: OpenScope) -> None:
        """`export namespace A.B` exports `A`. One inside another is only a member of that."""
        while scope.parent and scope.parent.kind == facts.NAMESPACE:
            if scope.parent.draft:
                return
            scope = scope.parent
        value = partial(self._builder.arena.add, ex.Namespace(scope.index))
        self._binder.export(scope.path[-1], value, facts.IS_TYPE)

    def _note_parts(self) -> None:
        """Hand returns, bases and lists of public names to the scopes that they stand in."""
        listed, scope_at = self._matches.listed, self._outline.scope_at
        for head in "return", "yield":
            for match in listed[head]:
                if match.form == "block":
                    self._note_block(match)
                    continue
                value = match.part("value") or match.node
                scope = self._around(match.node, FUNCTION)
                if scope is not None and scope.draft is not None:
                    (scope.draft.returns if head == "return" else scope.draft.yields).append(value)
        for match in sorted(listed["base"], key=_order_of_base):
            if (owner := match.part("owner")) is not None:
                scope = self._outline.attachment(
                    scope_at(owner.start_byte), owner, owner.start_byte
                )
            elif (named := match.part("of")) is not None and named.id in self._outline.drafts:
                scope = self._outline.drafts[named.id].scope
            else:
                scope = self._around(match.node, TYPE, ATTACHMENT)
            if scope is not None:
                scope.bases.append(partial(self._base, match, scope))
        for match in listed["public"]:
            scope = scope_at(match.node.start_byte).kept()
            name = self._source.name_in(match) or self._source.spelling(match.node)
            scope.public = scope.public or []
            scope.public.append(self._source.key(name))
        for scope, owner_of, position in self._outline.attachments:
            scope.target = partial(self._target, scope, owner_of, position)

    def _note_block(self, match: Match) -> None:
        """A function that yields to a block has a last parameter, whose type the values give."""
        scopes = self._outline.scope_at(match.node.start_byte).outwards()
        draft = next((s.draft for s in scopes if s.draft and s.draft.match.form != "lambda"), None)
        if draft is None or draft.scope.kind != FUNCTION:
            return

        def block() -> facts.Parameter:
            arena, given = self._builder.arena, items(match.parts["arguments"][0])
            types = tuple(arena.type_of(arena.inferred(self._builder.build(n))) for n in given)
            type = arena.add(ex.FunctionType(types, ex.UNKNOWN))
            return facts.Parameter("", type, facts.OPTIONAL, "", "")

        draft.parameters.append(block)

    def _around(self, node: Node, *kinds: int) -> OpenScope | None:
        scope = self._outline.scope_at(node.start_byte).nearest(*kinds)
        while (
            scope and scope.parent and scope.start == node.start_byte and scope.end <= node.end_byte
        ):
            scope = scope.parent.nearest(*kinds)
        return scope

    def _base(self, match: Match, scope: OpenScope) -> facts.Base:
        builder = self._builder
        builder.names.outside = None if "inside" in match.properties else scope
        before = len(builder.uses)
        type = builder.type(match.part("type") or match.node)
        builder.names.outside = None
        named = builder.arena.expressions[type]
        head = named.base if isinstance(named, ex.Generic) else type
        builder.uses[before:] = [use for use in builder.uses[before:] if use[1] != head]
        relation = match.properties.get("relation", "inherits") or ""
        return facts.Base(type, relation, flags_in(match), match.node.start_point[0] + 1)

    def _target(self, scope: OpenScope, owner: Node | list[str], position: int) -> int:
        builder, names = self._builder, self._builder.names
        before = len(builder.uses)
        names.outside = scope
        if isinstance(owner, list):
            target = names.path(owner, position, ex.AS_TYPE)
        else:
            target = builder.type(owner)
        names.outside = None
        del builder.uses[before:]
        return target

    def _expect(self, match: Match) -> None:
        builder, arena = self._builder, self._builder.arena
        element = arena.operation("index", builder.build(match.part("container")))
        written = arena.typed(builder.type(match.part("type")))
        context = written or arena.either([element, builder.build(match.part("like"))])
        builder.expect(builder.build(match.node), context)

    def finish(self, lines: int, root: Node) -> Facts:
        builder, listed = self._builder, self._matches.listed
        found = self._matches.by_node["expr"].values()
        standalone = [each.node for each in found if each.form in ("call", "new", "module")]
        for node in sorted(standalone, key=lambda each: (each.end_byte, -each.start_byte)):
            builder.build(node)
        for local in self._binder.locals:
            local.value()
        for match in listed["use"]:
            builder.value(match.node, ex.AS_TYPE if match.form == "type" else ex.AS_VALUE)
        for match in listed["expectation"]:
            self._expect(match)
        source = self._source
        signatures = Signatures(self._matches, source, self._lexer)
        finisher = Finisher(self._outline, builder, self._binder, source, signatures, self._policy)
        exports = _entries(self._binder.exports)
        scopes = [_scope(scope) for scope in self._outline.scopes]
        definitions = finisher.finish()
        documented = next((m.node for m in listed["entry"] if m.form == "doc"), None)
        return Facts(
            scopes=scopes,
            definitions=definitions,
            expressions=builder.arena.expressions,
            references=self._references(finisher, root),
            exports=exports,
            doc=summary(source.with_following_lines(documented)) if documented else "",
            lines=lines,
            is_entry=any(not match.form for match in listed["entry"]),
            has_errors=root.has_error,
        )

    def _references(self, finisher: Finisher, root: Node) -> list[facts.Reference]:
        scope_at, node_around = self._outline.scope_at, finisher.node_around
        swallowed = SwallowedCalls(self._matches, self._source, self._lexer, root)
        uses = self._live_uses() + swallowed.uses(self._builder.uses, self._builder.arena)
        references = [
            facts.Reference(role, expression, line, node_around(scope_at(position)), name)
            for role, expression, line, position, name in uses
        ]
        return list(dict.fromkeys(references))

    def _live_uses(self) -> list[Use]:
        """Leave out what only looks like a call, in a pattern or a signature."""
        marked = self._matches.listed["inert"]
        if not marked:
            return self._builder.uses
        marked.sort(key=lambda match: match.pattern)
        is_inert = {(each.node.start_byte, each.node.end_byte): not each.form for each in marked}
        regions = {Branch(*span): inert for span, inert in is_inert.items()}
        region_at = Nesting(Branch(0, self._outline.file.end), regions).at
        uses = []
        for role, expression, line, position, name in self._builder.uses:
            call = self._builder.arena.expressions[expression]
            if role != facts.CALLS or not regions.get(region_at(position)):
                uses.append((role, expression, line, position, name))
            elif isinstance(call, ex.Call) and call.style == ex.CONSTRUCT:
                uses.append((facts.USES_TYPE, call.callee, line, position, ""))
        return uses


def _scope(scope: OpenScope) -> facts.Scope:
    return facts.Scope(
        kind=scope.kind,
        parent=scope.parent.index if scope.parent else -1,
        definition=scope.draft.index if scope.draft else -1,
        path=scope.path,
        target=scope.target() if scope.target else ex.UNKNOWN,
        names=_entries(scope.members) if scope.members else {},
        openings=tuple(map(call, scope.openings)),
        bases=tuple(map(call, scope.bases)),
        public=None if scope.public is None else tuple(scope.public),
    )


def _entries(members: dict[str, list[Local]]) -> dict[str, tuple[facts.Entry, ...]]:
    return {
        name: tuple({facts.Entry(each.value(), each.flags): None for each in bindings})
        for name, bindings in members.items()
    }


def _order_of_base(match: Match) -> tuple[int, int]:
    node = match.node
    if "backwards" in match.properties and node.parent is not None:
        return node.parent.start_byte, -node.start_byte
    return node.start_byte, 0
