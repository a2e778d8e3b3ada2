"""Lua: multiple assignment, tables that become classes, and which variables and keys are data."""

import re
from collections.abc import Iterator
from functools import partial
from typing import Final

from tree_sitter import Node

from graphify.extract.binder import Binder
from graphify.extract.dialects.base import Dialect
from graphify.extract.drafts import Draft
from graphify.extract.lowering.lowerer import Lowerer
from graphify.extract.matches import Match, Matches, children_of
from graphify.extract.scope_tree import ScopeTree
from graphify.extract.scopes import Binding, LexicalScope
from graphify.model import expressions as ex
from graphify.model import facts

_MOST_KEYS: Final = 200  # of a table and those in it; more are content, such as translations
_CONSTRUCTOR: Final = re.compile(rb"(?i)new|create")
_CODE: Final = facts.IS_FUNCTION | facts.IS_TYPE


class Lua(Dialect):
    def rewrite_matches(self, matches: Matches) -> None:
        """In `a, b.c = x, y`, give each name the one of the `@values` in the same position."""
        for role in "binding", "assignment", "field":
            for match in matches.listed[role]:
                values, name = match.part("values"), match.part("name")
                if values and name and "value" not in match.parts and values.prev_named_sibling:
                    left = values.prev_named_sibling.children
                    position = sum(n.type == "," and n.end_byte <= name.start_byte for n in left)
                    if value := children_of(values)[position : position + 1]:
                        match.parts = match.parts | {"value": value}
        classes: set[bytes | None] = set()
        for function in matches.by_node["definition"].values():
            matches.listed["field"] += _fields_made_by(function)
            owner, name = function.part("owner"), function.part("name")
            if owner is not None and name is not None and not (name.text or b"").startswith(b"__"):
                classes.add(owner.text)
        for match in matches.listed["field"]:
            # After `setmetatable(o, mt)`, where `mt` has no methods, `o` is of the type around it.
            metatable = match.part("owner")
            if metatable and metatable.start_byte > match.node.end_byte:
                if metatable.text not in classes:
                    match.parts = {k: nodes for k, nodes in match.parts.items() if k != "owner"}

    def add_implied_definitions(self, scopes: ScopeTree) -> None:
        """After `B = A:extend()` and `function B:f()`, `B` is an object whose base is its value."""
        listed, text = scopes.matches.listed, scopes.source.text
        members = [match for match in listed["field"] if scopes.draft_of(match.part("value"))]
        members += [draft.match for draft in scopes.drafts.values()]
        owners = {text(owner) for match in members if (owner := match.part("owner"))}
        for match in (*listed["binding"], *listed["assignment"]):
            name, value = match.part("name"), match.part("value")
            if name and value and text(name) in owners and not scopes.draft_of(value):
                table = Match("object", name, {}, {"literal": None, "named_by_binding": None}, 0)
                scopes.drafts[name.id] = Draft(table, "", scopes.file.end)
                match.parts = match.parts | {"value": [name]}
                listed["base"].append(Match("", value, {"of": [name]}, {"relation": ""}, 0))

    def bind_assignment(self, binder: Binder, match: Match, name: str, binding: Binding) -> bool:
        """In a function, `score = 1` defines a global unless a local is in sight."""
        node, scopes = match.parts["name"][0], binder.scopes
        here = scopes.scope_at(node.start_byte)
        if binding.flags & _CODE or here.nearest(facts.FUNCTION) is None:
            return False
        is_local = any(name in each.locals for each in here.ancestors())
        if is_local or match.node.type != "assignment_statement":  # not `setmetatable(a, b)`
            return False
        binder.bind_global(name, binding, match, node)
        return True

    def finish_binding(self, binder: Binder) -> None:
        scopes = binder.scopes
        for scope, owner, position in list(scopes.attachments):
            if scope.parent is scopes.file:
                _declare_fields(scopes, scope)
            elif isinstance(owner, Node):
                _settle_fields(binder, scope, owner, position)
        _settle_locals(binder)
        for scope in scopes.emitted:
            for key, bindings in scope.members.items():
                for each in bindings:
                    _settle_key(binder, key, each)

    def literals_with_symbols(self, scopes: ScopeTree) -> set[LexicalScope]:
        """Those with methods, the one that a module returns, and those that its data holds."""
        found = super().literals_with_symbols(scopes)
        holders = [*found, scopes.file, *(each for each, _, _ in scopes.attachments)]
        values = [match.part("value") for match in scopes.matches.listed["export"]]
        tables = [draft.scope for each in values if (draft := scopes.draft_of(each))]
        tables += [table for each in holders for table in _tables_in(scopes, each)]
        for table in tables:
            if table.kind == facts.TYPE and table.nearest(facts.FUNCTION) is None:
                found.update(_unless_content(scopes, table))
        return found


def _fields_made_by(function: Match) -> Iterator[Match]:
    """In `function Oven.new() local o = { a = 1 }; o.b = 2; return o end`, both are `Oven`'s."""
    name, body = function.part("name"), function.part("body")
    if "owner" not in function.parts or name is None or body is None:
        return
    statements = children_of(body) if _CONSTRUCTOR.match(name.text or b"") else []
    if not statements or statements[-1].type != "return_statement":
        return
    result = _first_in(_first_in(statements[-1]))
    metatable: dict[str, list[Node]] = {}
    if result is not None and (call := result.child_by_field_name("arguments")) is not None:
        result = _first_in(call)  # `setmetatable(o, Oven)`
        metatable = {"owner": children_of(call)[1:]} if len(children_of(call)) == 2 else {}
    if result is None or result.type != "identifier":
        return
    for statement in statements:
        for node, key, value in _keys_set_by(statement, result):
            if value.type != "function_definition" and key.type == "identifier":
                parts = {"name": [key], "value": [value]} | metatable
                yield Match("", node, parts, {}, function.pattern)


def _keys_set_by(statement: Node, table: Node) -> Iterator[tuple[Node, Node, Node]]:
    """Each with its node and its value, but for tables that would be named after the key."""
    assignment = _first_in(statement) if statement.type == "variable_declaration" else statement
    if assignment is None or assignment.type != "assignment_statement":
        return
    target, value = _first_in(_first_in(assignment)), _first_in(assignment.named_children[-1])
    if target is None or value is None:
        return
    if target.type == "dot_index_expression" and target.children[0].text == table.text != b"self":
        if value.type != "table_constructor" or not value.named_child_count:
            yield assignment, target.children[-1], value
    elif target.text == table.text and value.type == "table_constructor":
        for field in children_of(value):
            if field.child_count > 2 and field.children[1].type == "=":
                yield field, field.children[0], field.children[-1]


def _first_in(node: Node | None) -> Node | None:
    return next(iter(children_of(node)), None) if node is not None else None


def _declare_fields(scopes: ScopeTree, attachment: LexicalScope) -> None:
    """After `local M = {}`, the file's first `M.size = 1` declares the field."""
    name, file = ".".join(attachment.path), scopes.file
    made = (file.locals.get(name) or file.members.get(name) or [])[:1]
    table = scopes.draft_of(made[0].site[0].part("value")) if made and made[0].site else None
    if table is None or not table.is_literal or table.flags & facts.OPEN:
        return
    for key, bindings in attachment.members.items():
        site = bindings[0].site
        if site and scopes.scope_at(site[1].start_byte) is file and key not in table.scope.members:
            if not any(each.flags & facts.IS_FUNCTION for each in bindings):
                bindings[0].flags &= ~facts.ASSIGNED


def _settle_fields(binder: Binder, attachment: LexicalScope, owner: Node, position: int) -> None:
    """In a function, `M.size = 1` is a field of the file's `M`, but `t.size` of a local is none."""
    scopes, root = binder.scopes, owner
    while (table := root.child_by_field_name("table")) is not None:
        root = table
    name = scopes.source.text(root) if root.type == "identifier" else "self"
    local = binder.lowerer.names.bindings(name, position, ex.AS_VALUE)
    is_outer = local is None or any(each in scopes.file.locals.get(name, ()) for each in local)
    has_methods = any(each[0].flags & facts.IS_FUNCTION for each in attachment.members.values())
    for key, bindings in list(attachment.members.items()):
        if any(each.flags & facts.IS_FUNCTION for each in bindings):
            continue
        if is_outer and name != "self" and all(each.flags & facts.IS_VARIABLE for each in bindings):
            fields = scopes.attachment(scopes.file, owner, position).members
            fields.setdefault(key, []).extend(attachment.members.pop(key))
        elif not has_methods:
            for each in bindings:
                each.site = None


def _settle_locals(binder: Binder) -> None:
    """Not data: `local heat` before `function heat()`, and the import `local heat = oven.heat`."""
    scopes = binder.scopes
    values = [match.part("value") for match in scopes.matches.listed["export"]]
    returned = {scopes.source.text(each) for each in values if each and not each.child_count}
    for name, bindings in scopes.file.locals.items():
        is_function = any(each.flags & facts.IS_FUNCTION for each in bindings)
        for each in bindings:
            if each.site is None:
                continue
            if len(bindings) == 1 and _last_name(scopes, each.site[0].part("value")) == name:
                each.flags |= facts.ALIAS
            elif is_function or name == "_":
                binder.lowerer.accesses.exclude(each.site[1])
                each.site = None
            elif name not in returned:
                each.flags |= facts.PRIVATE


def _settle_key(binder: Binder, key: str, binding: Binding) -> None:
    """`M.size = size` only exports the file's `size`, and `__index` is the language's own."""
    if binding.site is None:
        return
    (match, name), lowerer = binding.site, binder.lowerer
    value, scopes = match.part("value"), binder.scopes
    is_same = value is not None and not value.child_count and scopes.source.text(value) == key
    local = lowerer.names.bindings(key, name.start_byte, ex.AS_VALUE) if is_same else None
    if local and local[0] in scopes.file.locals.get(key, ()):
        binding.site = None
        lowerer.pending.append(partial(_share_symbol, binding, local[0]))
    elif key.startswith("__") and binding.flags & facts.IS_VARIABLE:
        binding.site = None
    elif match.node.type == "field" and binding.flags & facts.ASSIGNED:
        # `setmetatable({ size = 1 }, Oven)`
        lowerer.pending.append(partial(_write_key, lowerer, key, name, match.part("owner")))
    if binding.site is None or binding.flags & _CODE:  # its target is no write
        if name.parent is not None and name.parent.type.endswith("index_expression"):
            lowerer.accesses.seen.add(name.parent.id)


def _write_key(lowerer: Lowerer, key: str, name: Node, owner: Node | None) -> int:
    this = lowerer.names.self_scope(name.start_byte)
    table = lowerer.arena.add(ex.This(*this)) if this and not owner else lowerer.lower(owner)
    field = lowerer.arena.add(ex.Member(table, key, ex.AS_VALUE))
    lowerer.accesses.add(facts.WRITES, field, name)
    return field


def _share_symbol(exported: Binding, local: Binding) -> int:
    exported.symbol = local.symbol
    return ex.UNKNOWN


def _last_name(scopes: ScopeTree, value: Node | None) -> str:
    if value is not None and value.type == "dot_index_expression":
        value = value.child_by_field_name("field")
    return scopes.source.text(value) if value is not None and value.type == "identifier" else ""


def _tables_in(scopes: ScopeTree, holder: LexicalScope) -> Iterator[LexicalScope]:
    for bindings in (*holder.members.values(), *holder.locals.values()):
        for each in bindings:
            if each.site and (draft := scopes.draft_of(each.site[0].part("value"))):
                if draft.is_literal:
                    yield draft.scope


def _unless_content(scopes: ScopeTree, table: LexicalScope) -> list[LexicalScope]:
    """A table and those in it, or none if they have too many keys."""
    found, keys = [table], 0
    for each in found:
        keys += len(each.members)
        if keys > _MOST_KEYS:
            return []
        found += _tables_in(scopes, each)
    return found


DIALECT = Lua
