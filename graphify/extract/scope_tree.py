"""Nest a file's definitions and blocks into a tree of scopes, which as yet bind no names."""

from typing import TYPE_CHECKING

from tree_sitter import Node

from graphify.extract.drafts import Draft, flags_in
from graphify.extract.matches import Match, Matches, children_of, unwrapped
from graphify.extract.scopes import BLOCK, LexicalScope, Nesting, Region
from graphify.extract.source import Source, segments
from graphify.model import facts
from graphify.model.policy import Policy

if TYPE_CHECKING:
    from graphify.extract.dialects.base import Dialect


class ScopeTree:
    def __init__(
        self, matches: Matches, source: Source, policy: Policy, dialect: "Dialect"
    ) -> None:
        self.matches, self.source, self.policy, self.dialect = matches, source, policy, dialect
        end = len(source.data) + 1
        self.file = LexicalScope(facts.FILE, 0, end)
        self.drafts = {  # by `Node.id`
            key: self._draft(match, end)
            for key, match in matches.by_node["definition"].items()
            if match.form not in ("", "none")
        }
        dialect.add_implied_definitions(self)
        self._name_by_bindings()
        self._class_headers = {
            match.node.start_byte
            for match in matches.listed["scope"]
            if "class_header" in match.properties
        }
        blocks = [_block(match) for match in matches.listed["scope"]]
        written = [draft.scope for draft in self.drafts.values()]
        # A block that is a definition, or its body, would only repeat that scope.
        spans = {(start, each.end) for each in written for start in (each.start, each.body_start)}
        written += [block for block in blocks if (block.start, block.end) not in spans]
        nesting = Nesting(self.file, written)
        self._written = written
        self.scope_at = nesting.at
        self.emitted = [self.file]  # all but the blocks, in the order of the facts
        self.definitions: list[Draft] = []
        # Each with the type that it extends, as a node or a path, and where to look that up.
        self.attachments: list[tuple[LexicalScope, Node | list[str], int]] = []
        self._implied: dict[tuple[int, int, str], LexicalScope] = {}  # by parent, kind and name
        for scope, parent in nesting.with_parents:
            self._nest(scope, parent)
        branches = (Region(m.node.start_byte, m.node.end_byte) for m in matches.listed["branch"])
        self._branch_at = Nesting(Region(0, end), branches).at

    def break_cycles(self) -> None:
        for scope in *self._written, *self.emitted:
            scope.locals, scope.members, scope.bases, scope.glob_imports = {}, {}, [], []
            scope.draft = scope.header_of = scope.target = None
        self.drafts.clear()
        self.definitions.clear()

    def dominated_until(self, position: int) -> int:
        """How far the code after a position can only be reached through it."""
        return min(self._branch_at(position).end, self.scope_at(position).end)

    def enclosing(self, node: Node, *kinds: int) -> LexicalScope | None:
        """The nearest scope of these kinds around a node, and never one that the node opens."""
        scope = self.scope_at(node.start_byte).nearest(*kinds)
        while (
            scope and scope.parent and scope.start == node.start_byte and scope.end <= node.end_byte
        ):
            scope = scope.parent.nearest(*kinds)
        return scope

    def draft_of(self, node: Node | None) -> Draft | None:
        """The definition that an expression is, inside any parentheses."""
        while node is not None and node.id not in self.drafts:
            match = self.matches.of("expr", node)
            node = unwrapped(match, node) if match and _is_wrapper(match, node) else None
        return self.drafts[node.id] if node is not None else None

    def declared_name(self, node: Node | None) -> Node | None:
        """The name in a declarator, or in a pattern that binds just one. C: the `f` of `(*f)`."""
        while node is not None and (match := self.matches.of("pattern", node)):
            if match.form == "name":
                return match.part("name") or node
            node = unwrapped(match, node) if _is_wrapper(match, node) else None
        return None

    def attachment(
        self, parent: LexicalScope, owner: Node | list[str], position: int
    ) -> LexicalScope:
        """The scope of members that are defined outside their type. C++: `void Oven::heat() {}`."""
        written = ".".join(owner) if isinstance(owner, list) else self.source.text(owner)
        key = id(parent), facts.ATTACHMENT, written
        if key not in self._implied:
            scope = self._implied[key] = self._new_scope(facts.ATTACHMENT, parent)
            scope.path = _type_path(written)
            self.attachments.append((scope, owner, position))
        return self._implied[key]

    def collect_results(self) -> None:
        """Give each function the values that it returns and yields."""
        for role in "return", "yield":
            for match in self.matches.listed[role]:
                scope = None if match.form else self.enclosing(match.node, facts.FUNCTION)
                if scope is not None and scope.draft is not None:
                    results = scope.draft.returns if role == "return" else scope.draft.yields
                    results.append(match.part("value") or match.node)

    def collect_public_names(self) -> None:
        """Python: `__all__ = ["Oven"]`."""
        for match in self.matches.listed["public"]:
            scope = self.scope_at(match.node.start_byte).skip_blocks()
            scope.public = scope.public or []
            scope.public.append(self.source.key(self.source.spelling(match.node)))

    def _draft(self, match: Match, file_end: int) -> Draft:
        draft = Draft(match, self.source.name_in(match), file_end)
        if (target := match.part("target")) and (name := self.declared_name(target)):
            draft.name, draft.name_node = self.source.spelling(name), name
        if (label := match.part("label")) is not None:
            draft.label = self.source.spelling(label).rstrip("@")
        if "qualified" in match.properties:
            *owner, draft.name = segments(draft.name)
            if any(owner):
                draft.owner = owner
        return draft

    def _name_by_bindings(self) -> None:
        """JavaScript: in `const f = () => {}` and `A.f = function () {}`, the function is `f`."""
        if not any("named_by_binding" in each.match.properties for each in self.drafts.values()):
            return
        for role in "field", "export", "binding", "assignment":
            # In `A.f = A.g = function () {}` it is `g`, and `f` is a field that holds it.
            for match in self.matches.listed[role][:: -1 if role == "field" else 1]:
                draft = self.draft_of(match.part("value"))
                if draft and not draft.named_by and "named_by_binding" in draft.match.properties:
                    self._name_by_binding(draft, match)

    def _name_by_binding(self, draft: Draft, binding: Match) -> None:
        node = self.declared_name(binding.part("target"))
        name = self.source.spelling(node) if node else self.source.name_in(binding)
        keeps_name = "keeps_name" in binding.properties and (draft.name or draft.is_literal)
        if not name or keeps_name or "op" in binding.properties:
            return
        draft.name, draft.name_node = name, node or binding.part("name")
        draft.named_by = binding.node
        draft.flags |= flags_in(binding)
        if not draft.is_literal:
            draft.owner = binding.part("owner")

    def _new_scope(self, kind: int, parent: LexicalScope) -> LexicalScope:
        """One that no node opens."""
        scope = LexicalScope(kind, parent.start, parent.end)
        self._emit(scope, parent)
        return scope

    def _emit(self, scope: LexicalScope, parent: LexicalScope) -> None:
        scope.parent, scope.index = parent, len(self.emitted)
        self.emitted.append(scope)

    def _implied_namespaces(self, parent: LexicalScope, names: list[str]) -> LexicalScope:
        """C#: `namespace A.B` implies `A`. Returns the innermost."""
        for name in names:
            key = id(parent), facts.NAMESPACE, name
            if key not in self._implied:
                self._implied[key] = self._new_scope(facts.NAMESPACE, parent)
                self._implied[key].path = (*_namespace_path(parent), name)
            parent = self._implied[key]
        return parent

    def _nest(self, scope: LexicalScope, parent: LexicalScope) -> None:
        draft = scope.draft
        if draft is None:
            if scope.start in self._class_headers and parent.kind == facts.TYPE and parent.parent:
                scope.locals, scope.header_of, parent = parent.locals, parent.draft, parent.parent
            scope.parent, scope.index = parent, parent.index
            return
        if scope.kind == facts.NAMESPACE:
            self._nest_namespace(draft, parent)
            return
        if "file_scope" in draft.match.properties:
            parent = self.file
        if "dotted" in draft.match.properties:
            *prefix, draft.name = segments(draft.name)
            parent = self._implied_namespaces(parent, prefix)
        if scope.kind != facts.ATTACHMENT:
            if draft.owner is not None:
                parent = self.attachment(parent, draft.owner, scope.start)
            self._add_definition(draft, parent)
        elif isinstance(draft.owner, Node):
            scope.path = _type_path(draft.name or self.source.text(draft.owner))
            self.attachments.append((scope, draft.owner, draft.owner.start_byte))
        self._emit(scope, parent)

    def _add_definition(self, draft: Draft, parent: LexicalScope) -> None:
        draft.index = len(self.definitions)
        self.definitions.append(draft)
        if draft.kind == "constructor" and parent.draft is not None:
            draft.name = draft.name or parent.draft.name
        if draft.kind == "lambda" and draft.name:
            draft.kind = "function"
        if draft.kind == "function" and parent.kind in (facts.TYPE, facts.ATTACHMENT):
            draft.kind = "method"
        if parent.draft is not None and parent.kind == facts.ATTACHMENT:
            draft.flags |= parent.draft.flags & facts.STATIC

    def _nest_namespace(self, draft: Draft, parent: LexicalScope) -> None:
        ends_previous = "ends_previous" in draft.match.properties
        if ends_previous and parent.draft and parent.kind == facts.NAMESPACE:
            parent = self.file
        names = segments(draft.name) if draft.name else []
        if self.policy.modules.parent_namespaces or not self.policy.modules.merges_namespaces:
            parent, names = self._implied_namespaces(parent, names[:-1]), names[-1:]
        draft.scope.path = (*_namespace_path(parent), *names)
        self._emit(draft.scope, parent)


def _is_wrapper(match: Match, node: Node) -> bool:
    return match.form == "inner" or (
        "unwrap_single" in match.properties and len(children_of(node)) == 1
    )


def _block(match: Match) -> LexicalScope:
    until = match.part("until")
    end = until.start_byte if until else match.node.end_byte
    return LexicalScope(BLOCK, match.node.start_byte, end)


def _namespace_path(scope: LexicalScope) -> tuple[str, ...]:
    names: list[str] = []
    for outer in scope.ancestors():
        if outer.kind == facts.NAMESPACE:
            return (*outer.path, *reversed(names))
        if outer.kind == facts.TYPE and outer.draft:
            names.append(outer.draft.name)
    return tuple(reversed(names))


def _type_path(written: str) -> tuple[str, ...]:
    """Rust: `&mut kitchen::Oven<T>` gives kitchen and Oven."""
    names = (name.strip("*&()[] \n").rpartition(" ")[2] for name in segments(written[:200]))
    return tuple(name for name in names if name)
