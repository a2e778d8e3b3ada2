"""JavaScript: CommonJS, the keys of literals, JSX, Vue's props, merged declarations and enums."""

import re
from collections.abc import Iterator
from functools import partial
from typing import Final

from tree_sitter import Node

from graphify.extract.binder import Binder
from graphify.extract.dialects import javascript_shapes as shapes
from graphify.extract.dialects.base import Dialect
from graphify.extract.drafts import Draft
from graphify.extract.lowering.arena import Arena
from graphify.extract.lowering.lowerer import Lowerer
from graphify.extract.matches import Match, Matches, children_of, unwrapped
from graphify.extract.scope_tree import ScopeTree
from graphify.extract.scopes import Binding, LexicalScope
from graphify.extract.source import Source
from graphify.model import expressions as ex
from graphify.model import facts

_AS_LETTERS: Final = str.maketrans(".$", "__")
_EXPORTS: Final = "exports."  # begins the key of such a variable, which no bare name may find
_LONGEST_DIRECTIVE: Final = 80  # bytes
_MOST_KEYS: Final = 500  # of a literal and those in it. With more, it is a table of data.
_RETURN_THEIR_ARGUMENT: Final = ("Object.freeze", "Object.seal", "reactive", "$state")


class JavaScript(Dialect):
    def __init__(self) -> None:
        self._classes: dict[tuple[LexicalScope | None, str], Draft] | None = None
        self._props: dict[int, Node] | None = None  # by the `Node.id` of their component
        self._patterns: dict[Match, int] = {}  # by the test of a member

    def rewrite_matches(self, matches: Matches) -> None:
        shapes.rewrite_member_tests(matches)

    def parameter_match(self, matches: Matches, parameter: Match) -> Match:
        """Vue: in `{ props: { size: Number }, setup(props) {} }`, the literal is the type."""
        if self._props is None:
            literals = matches.by_node["definition"].values()
            nodes = [each.node for each in literals if each.properties.get("exposes") == "props"]
            self._props = {x.parent.parent.id: x for x in nodes if x.parent and x.parent.parent}
        method = parameter.part("of") if self._props and "type" not in parameter.parts else None
        props = self._props.get(method.parent.id) if method and method.parent else None
        if method is not None and props is not None and parameter.node.prev_named_sibling is None:
            name = method.child_by_field_name("name")
            if name is not None and name.text == b"setup":
                parameter.parts = {**parameter.parts, "type": [props]}
        return parameter

    def merge_declaration(self, lowerer: Lowerer, draft: Draft) -> bool:
        """Beside `class Oven {}`, `interface Oven { heat(): void }` only adds members to it."""
        if draft.kind != "interface":
            return False
        if self._classes is None:
            drafts = lowerer.scopes.definitions
            self._classes = {(d.scope.parent, d.name): d for d in drafts if d.kind == "class"}
        merged = self._classes.get((draft.scope.parent, draft.name))
        if merged is not None:
            merged.scope.bases.append(partial(_interface_as_base, lowerer.arena, draft, merged))
        return merged is not None

    def finish_binding(self, binder: Binder) -> None:
        for scope in binder.scopes.emitted:
            if scope.kind == facts.NAMESPACE and scope.path and scope.draft:
                if "export" in scope.draft.match.properties:
                    _export_namespace(binder, scope)
        for draft in binder.scopes.definitions:
            if draft.kind == "enum":  # `enum Mode { Off, Idle = Off }`
                draft.scope.locals.update(draft.scope.members)
            elif draft.is_literal:
                _finish_literal(binder, draft)
        _mark_required_names(binder)
        _define_exported_values(binder)
        for match in binder.scopes.matches.by_node["argument"].values():
            if "name" in match.parts:
                binder.lowerer.pending.append(partial(_set_attribute, binder.lowerer, match))
        _mark_held_literals(binder)
        shapes.follow_named_conditions(binder)
        shapes.declare_tags(binder)
        shapes.declare_listed_keys(binder)

    def tested_type(self, arena: Arena, test: Match) -> int:
        if "name" in test.parts and test not in self._patterns:
            self._patterns[test] = shapes.tested_pattern(arena, test)
        return self._patterns.get(test, ex.UNKNOWN)

    def literal_context(self, arena: Arena, literal: Draft, context: int) -> int:
        return shapes.chosen_by_tags(arena, literal, context)

    def finish_lowering(self, lowerer: Lowerer) -> None:
        """`{ get size() { … } }` supplies a field, as `{ size: 1 }` does."""
        for draft in lowerer.scopes.definitions:
            if draft.flags & (facts.GETTER | facts.SETTER) and draft.name_node is not None:
                literal = draft.scope.parent.draft if draft.scope.parent else None
                if literal and literal.context > ex.NULL and not literal.types_variable:
                    role = facts.SETS_BY_LITERAL
                    lowerer.accesses.add(role, literal.context, draft.name_node, draft.name)

    def literals_with_symbols(self, scopes: ScopeTree) -> set[LexicalScope]:
        """Those that code elsewhere can name a key of: `ROLES.admin`, or `props.size` in Vue."""
        found: set[LexicalScope] = set()
        for scope in scopes.emitted:
            draft = scope.draft
            if draft is None or not draft.is_literal:
                is_named = draft is None or bool(draft.name) or scope.kind == facts.ATTACHMENT
                if is_named and not _functions_around(scope):
                    for literal in _literals_in(scopes, scope):
                        found.update(_unless_a_table(scopes, literal))
            elif "exposes" in draft.match.properties:
                # Vue: `data() { return { size: 1 } }`, but not in a test's callback.
                if all(each.name for each in _functions_around(scope)):
                    found.update(_unless_a_table(scopes, scope))
            elif "named_by_binding" not in draft.match.properties and _is_shared_type(scope):
                found.add(scope)
        return found

    def data_name(self, key: str) -> str:
        return key.removeprefix(_EXPORTS)

    def computed_member_name(self, source: Source, key: Node) -> str:
        """`this[kClose]` finds the method `[kClose]() {}`. A single letter is a loop's index."""
        text = source.text(key)
        return f"[{text}]" if len(text) > 1 and text.translate(_AS_LETTERS).isidentifier() else ""


def _interface_as_base(arena: Arena, interface: Draft, merged: Draft) -> facts.Base:
    type = arena.add(ex.Defined(interface.index))
    if variables := tuple([each() for each in merged.type_parameters]):
        type = arena.add(ex.Generic(type, variables))
    return facts.Base(type, "", 0, interface.match.node.start_point[0] + 1)


def _export_namespace(binder: Binder, scope: LexicalScope) -> None:
    """`export namespace A.B {}` exports `A`. Inside another namespace, it is only a member."""
    while scope.parent and scope.parent.kind == facts.NAMESPACE:
        if scope.parent.draft:
            return
        scope = scope.parent
    value = partial(binder.lowerer.arena.add, ex.Namespace(scope.index))
    binder.export(scope.path[-1], value, facts.IS_TYPE)


def mark_two_way_bindings(binder: Binder, before: re.Pattern[bytes]) -> None:
    """In a component's markup, an expression is written if it follows such a directive."""
    edited = binder.scopes.source.edited
    for match in binder.scopes.matches.listed["use"]:
        start = edited.original_span(match.node.start_byte + 1, match.node.end_byte - 1)[0]
        if before.search(edited.original, max(0, start - _LONGEST_DIRECTIVE), start):
            binder.lowerer.accesses.mark_written(match.node)


# Literals.


def _finish_literal(binder: Binder, literal: Draft) -> None:
    exposes = literal.match.properties.get("exposes")
    for bindings in literal.scope.members.values():
        for at, binding in enumerate(bindings):
            if binding.site is None:
                continue
            function = binder.scopes.draft_of(binding.site[0].part("value"))
            if function is not None and function.flags & facts.GETTER:
                binding.flags |= facts.GETTER  # Vue: `computed: { size: () => 1 }`
                binding.symbol = function.index
            elif exposes == "values":
                _pass_on(binder, literal, binding, binding.site[0])
            elif exposes == "props" and not binding.flags & facts.DECLARED:
                bindings[at] = Binding(lambda: ex.UNKNOWN, binding.flags | facts.DECLARED)
                bindings[at].site = binding.site


def _mark_held_literals(binder: Binder) -> None:
    """After `let a = { size: 1 }; a = { size: 2 }`, `a` has a type of its own, whoever takes it."""
    scopes = binder.scopes
    for match in scopes.matches.listed["assignment"]:
        target, value = match.part("target"), match.part("value")
        literal = scopes.drafts.get(value.id) if value else None
        if target is not None and literal is not None and literal.is_literal:
            name = scopes.source.text(target)
            earlier = binder.lowerer.names.bindings(name, target.start_byte, ex.AS_VALUE) or []
            first = earlier[0].site if earlier else None
            held = scopes.draft_of(first[0].part("value")) if first else None
            literal.types_variable = held is not None and held.is_literal and held.types_variable


def _pass_on(binder: Binder, literal: Draft, binding: Binding, key: Match) -> None:
    """`module.exports = { size, most: MOST }` defines nothing. Nor does Vue's `return { size }`."""
    value = key.part("value")
    if value is not None and _is_name(binder.scopes.matches, value):
        if value == key.node or "constant" in key.properties:
            binding.flags |= facts.ALIAS
            if not _functions_around(literal.scope):
                binder.lowerer.accesses.roles[value.id] = facts.EXPORTS_NAME


def _literals_in(scopes: ScopeTree, holder: LexicalScope) -> Iterator[LexicalScope]:
    """The literals that are the values of a scope's variables, and give them their types."""
    for bindings in holder.members.values():
        for binding in bindings:
            if binding.site is None or binding.flags & (facts.DECLARED | facts.ASSIGNED):
                continue
            match, name = binding.site
            is_whole = name in (match.part("name"), match.part("target"))
            if is_whole and "no_symbol" not in match.properties:
                if (literal := _literal_of(scopes, match.part("value"))) is not None:
                    yield literal


def _literal_of(scopes: ScopeTree, node: Node | None) -> LexicalScope | None:
    """It may be inside `Object.freeze(…)`, or before `as const`."""
    while node is not None and (match := scopes.matches.of("expr", node)) is not None:
        callee = match.part("callee")
        if match.form == "inner" or (match.form == "cast" and "type" not in match.parts):
            node = unwrapped(match, node)
        elif callee is not None and scopes.source.spelling(callee) in _RETURN_THEIR_ARGUMENT:
            node = next(
                (x for each in match.parts.get("arguments", ()) for x in children_of(each)), None
            )
        else:
            return None
    draft = scopes.drafts.get(node.id) if node is not None else None
    return draft.scope if draft is not None and draft.is_literal else None


def _unless_a_table(scopes: ScopeTree, literal: LexicalScope) -> list[LexicalScope]:
    """A literal and those in it, or none if they have too many keys, as translations do."""
    found, keys = [literal], 0
    for each in found:
        keys += len(each.members)
        if keys > _MOST_KEYS:
            return []
        found += _literals_in(scopes, each)
    return found


def _functions_around(scope: LexicalScope) -> list[Draft]:
    return [each.draft for each in scope.ancestors() if each.draft and each.kind == facts.FUNCTION]


def _is_shared_type(scope: LexicalScope) -> bool:
    """Is a type literal part of a declaration, or of an outermost function's signature?"""
    drafts = [each.draft for each in scope.ancestors() if each.draft is not None]
    for draft in drafts:
        if draft.kind in ("type", "interface"):
            return True
        if draft.scope.kind == facts.FUNCTION and not draft.flags & facts.PROTOTYPE:
            is_outermost = len(_functions_around(scope)) == 1
            return is_outermost and bool(draft.name) and scope.start < draft.scope.body_start
    return not _functions_around(scope)


def _set_attribute(lowerer: Lowerer, attribute: Match) -> int:
    """JSX: `<Oven size={1} />` is `Oven({ size: 1 })`."""
    arena, name = lowerer.arena, attribute.parts["name"][0]
    call = arena.expressions[lowerer.lower(attribute.node.parent)]
    if not isinstance(call, ex.Call):
        return ex.UNKNOWN
    with_argument = ex.Call(call.callee, (ex.UNKNOWN,), call.style, (), call.type_arguments)
    props, key = arena.add(ex.Expected(arena.add(with_argument), 0)), lowerer.source.text(name)
    lowerer.accesses.add(facts.SETS_BY_LITERAL, props, name, key)
    value = lowerer.lower(attribute.part("value"))
    if arena.may_flow(value):
        place = arena.add(ex.Member(props, key, ex.AS_VALUE))
        lowerer.stores.append(facts.Store(place, value, name.start_point[0] + 1))
        lowerer.expect(value, place)
    return props


# CommonJS.


def _mark_required_names(binder: Binder) -> None:
    """`const { size } = require("./oven")` is an import, and so is `await import("./oven")`."""
    matches, roles = binder.scopes.matches, binder.lowerer.accesses.roles
    for binding in binder.bindings:
        if binding.site is None or binding.flags & facts.ASSIGNED:
            continue
        match, name = binding.site
        value, target = match.part("value"), match.part("target")
        if target is None or value is None or not _is_loaded(matches, value):
            continue
        binding.flags |= facts.ALIAS
        if name == target:
            roles[value.id] = facts.IMPORTS_NAME
            binder.lowerer.pending.append(partial(_import_whole, binder.lowerer, binding, name))
        elif name.parent is not None:
            roles[name.id] = roles[name.parent.id] = facts.IMPORTS_NAME


def _import_whole(lowerer: Lowerer, binding: Binding, name: Node) -> int:
    """`const Oven = require("./oven")` names what `module.exports = Oven` has exported."""
    module = binding.value()
    if isinstance(lowerer.arena.expressions[module], ex.Module):
        whole = lowerer.arena.add(ex.Member(module, facts.WHOLE_MODULE, ex.AS_ANY))
        lowerer.accesses.add(facts.IMPORTS_NAME, whole, name)
    return module


def _define_exported_values(binder: Binder) -> None:
    """`exports.size = 1` makes a variable, but `exports.size = size` only passes one on."""
    scopes, accesses, by_name = binder.scopes, binder.lowerer.accesses, dict[str, list[Match]]()
    for match in scopes.matches.listed["export"]:
        written = scopes.matches.of("expr", match.node)
        value, is_whole = match.parts["value"][0], "whole_module" in match.properties
        if is_whole and _is_name(scopes.matches, value):  # `export = size` too
            accesses.roles[value.id] = facts.EXPORTS_NAME
        if written is None or written.form != "inner":
            continue  # not an assignment
        # TypeScript's output starts with `exports.a = exports.b = void 0`.
        is_placeholder = scopes.source.data.endswith(b"void 0", 0, value.end_byte)
        if not is_placeholder and not is_whole:
            by_name.setdefault(scopes.source.name_in(match), []).append(match)
        if is_placeholder or _is_name(scopes.matches, value):
            accesses.exclude(children_of(match.node)[0])
            accesses.roles[value.id] = facts.EXPORTS_NAME
    for name, matches in by_name.items():
        if all(_is_data(scopes, each.parts["value"][0]) for each in matches):
            for binding, match in zip(binder.exports[name][::-1], matches[::-1], strict=False):
                binding.flags |= facts.IS_VARIABLE | facts.STATIC  # apart from any `const size`
                binding.site = match, match.parts["name"][0]
                scopes.file.members.setdefault(_EXPORTS + name, []).append(binding)


def _is_data(scopes: ScopeTree, value: Node) -> bool:
    draft = scopes.draft_of(value)
    return not _is_name(scopes.matches, value) if draft is None else draft.is_literal


def _is_name(matches: Matches, node: Node) -> bool:
    """A bare name, or one that is taken from a module."""
    match = matches.of("expr", node)
    return match is not None and (match.form == "name" or _is_loaded(matches, node))


def _is_loaded(matches: Matches, node: Node | None) -> bool:
    while node is not None and (match := matches.of("expr", node)) is not None:
        if match.form == "module":
            return "no_edge" not in match.properties and "deferred" not in match.properties
        if match.form == "member":
            node = match.part("object")
        elif match.form == "inner":
            node = unwrapped(match, node)
        else:
            awaited = unwrapped(match, node) if match.properties.get("op") == "await" else None
            inner = matches.of("expr", awaited) if awaited is not None else None
            return inner is not None and inner.form == "module"
    return False


DIALECT = JavaScript
