"""Definitions while they are being read, and the tree of scopes that they make."""

from collections.abc import Callable
from typing import Final

from tree_sitter import Node

from graphify.extract.grammar import Match, Matches
from graphify.extract.scopes import BLOCK, Branch, Nesting, OpenScope
from graphify.extract.text import Source, segments
from graphify.model import facts
from graphify.model.expressions import UNKNOWN
from graphify.model.graph import TYPE_KINDS
from graphify.model.language import Policy

_FLAGS: Final = {
    name: getattr(facts, name.upper())
    for name in (
        "static private internal prototype extension getter async open distinct"
        " everywhere reexport include prepend variadic keywords optional local abstract required"
        " reference nominal"
    ).split()
}
_SCOPE_KINDS: Final = {
    "namespace": facts.NAMESPACE,
    "attachment": facts.ATTACHMENT,
} | dict.fromkeys(TYPE_KINDS, facts.TYPE)


def flags_in(match: Match) -> int:
    flags = 0
    for name in match.properties:
        flags |= _FLAGS.get(name, 0)
    return flags


def arity_in(match: Match) -> str:
    """What sets the key of `Box<A, B>` apart from those of `Box<A>` and `Box`."""
    listed = match.part("arity")
    return f"`{1 + sum(child.type == ',' for child in listed.children)}" if listed else ""


class Draft:
    def __init__(self, match: Match, name: str, file_end: int) -> None:
        self.match = match
        self.kind = match.form
        self.name = name
        self.name_node = match.part("name") or match.part("piece")
        self.label = ""  # by which code in a lambda may name it
        self.is_bound = False  # a binding names it, and enters it in its scope
        self.flags = flags_in(match)
        self.owner: Node | list[str] | None = match.part("owner")
        self.index = -1  # among the definitions; namespaces and attachments have none
        self.parameters: list[Callable[[], facts.Parameter]] = []
        self.later_lists: dict[int, list[Callable[[], int]]] = {}  # types of curried parameters
        self.type_parameters: list[Callable[[], int]] = []
        self.receiver: Node | None = match.part("receiver")
        self.returns: list[Node] = list(match.parts.get("value", ()))
        self.yields: list[Node] = []
        self.context: int = UNKNOWN
        self.binder: Node | None = None  # the statement that names it
        self.has_receiver = False

        extent, body = match.part("extent") or match.node, match.part("body")
        end = max(extent.end_byte, match.node.end_byte, body.end_byte if body else 0)
        start = min(extent.start_byte, match.node.start_byte)
        kind = _SCOPE_KINDS.get(self.kind, facts.FUNCTION)
        self.scope = OpenScope(kind, start, file_end if "rest" in match.properties else end, self)
        if body is not None:
            self.scope.body_start = body.start_byte
        elif kind == facts.FUNCTION and not self.returns and "ends_with" not in match.properties:
            self.flags |= facts.ABSTRACT

    @property
    def is_type(self) -> bool:
        return self.scope.kind == facts.TYPE

    @property
    def is_literal(self) -> bool:
        """An object literal, which is no `self` for the code in its fields."""
        return "literal" in self.match.properties


class Outline:
    """A file's definitions and scopes, nested."""

    def __init__(self, matches: Matches, source: Source, policy: Policy) -> None:
        self._matches, self._source, self._policy = matches, source, policy
        end = len(source.data) + 1
        self.file = OpenScope(facts.FILE, 0, end)
        self.drafts = {
            key: self._draft(match, end)
            for key, match in matches.by_node["definition"].items()
            if match.form not in ("", "none")
        }
        _pair_values(matches)
        if policy.extensible_values:
            self._imply_objects(end)
        self._name_bound_values()
        self._headers = {
            match.node.start_byte
            for match in matches.listed["scope"]
            if "outside" in match.properties
        }
        blocks = [_block(match) for match in matches.listed["scope"]]
        regions = [draft.scope for draft in self.drafts.values()]
        # A definition, and its body, is a scope already.
        spans = {(start, each.end) for each in regions for start in (each.start, each.body_start)}
        regions += [block for block in blocks if (block.start, block.end) not in spans]
        nesting = Nesting(self.file, regions)
        self._regions = regions
        self.scope_at = nesting.at
        self.scopes = [self.file]  # those that the facts keep
        self.definitions: list[Draft] = []
        self.attachments: list[tuple[OpenScope, Node | list[str], int]] = []
        self._made: dict[tuple[int, int, str], OpenScope] = {}
        for scope, around in nesting.nested:
            self._nest(scope, around)
        branches = (Branch(m.node.start_byte, m.node.end_byte) for m in matches.listed["branch"])
        self._branch_at = Nesting(Branch(0, end), branches).at

    def dismantle(self) -> None:
        for scope in *self._regions, *self.scopes:
            scope.locals, scope.members, scope.bases, scope.openings = {}, {}, [], []
            scope.draft = scope.heads = scope.target = None
        self.drafts.clear()
        self.definitions.clear()

    def certain_until(self, position: int) -> int:
        """How far the code after a position can only be reached through it."""
        return min(self._branch_at(position).end, self.scope_at(position).end)

    def draft_of(self, node: Node | None) -> Draft | None:
        """The definition that an expression is, inside any parentheses."""
        while node is not None and node.id not in self.drafts:
            match = self._matches.meaning("expr", node)
            is_wrapper = match is not None and (
                match.form == "inner" or ("single" in match.properties and len(items(node)) == 1)
            )
            node = inner(match, node) if match and is_wrapper else None
        return self.drafts[node.id] if node is not None else None

    def attachment(self, around: OpenScope, owner: Node | list[str], position: int) -> OpenScope:
        """The scope of members that are written as `Owner.member`."""
        written = ".".join(owner) if isinstance(owner, list) else self._source.text(owner)
        key = id(around), facts.ATTACHMENT, written
        if key not in self._made:
            scope = self._made[key] = self._implied(facts.ATTACHMENT, around)
            scope.path = owner_path(written)
            self.attachments.append((scope, owner, position))
        return self._made[key]

    def _draft(self, match: Match, file_end: int) -> Draft:
        draft = Draft(match, self._source.name_in(match), file_end)
        if (target := match.part("target")) and (name := self.plain_name(target)):
            draft.name, draft.name_node = self._source.spelling(name), name
        if (label := match.part("label")) is not None:
            draft.label = self._source.spelling(label).rstrip("@")
        if "qualified" in match.properties:
            *owner, draft.name = segments(draft.name)
            if any(owner):
                draft.owner = owner
        return draft

    def plain_name(self, node: Node | None) -> Node | None:
        """The one name that a pattern or declarator binds, if it is no more than that."""
        while node is not None and (match := self._matches.meaning("pattern", node)):
            if match.form == "name":
                return match.part("name") or node
            is_single = "single" in match.properties and len(items(node)) == 1
            node = inner(match, node) if match.form == "inner" or is_single else None
        return None

    def _imply_objects(self, file_end: int) -> None:
        """After `B = A:extend()` and `function B:f()`, `B` is an object based on its value."""
        listed, text = self._matches.listed, self._source.text
        named = [match for match in listed["field"] if self.draft_of(match.part("value"))]
        holders = [*named, *(draft.match for draft in self.drafts.values())]
        owners = {text(owner) for match in holders if (owner := match.part("owner"))}
        for match in (*listed["binding"], *listed["assignment"]):
            name, value = match.part("name"), match.part("value")
            if name and value and text(name) in owners and not self.draft_of(value):
                literal = Match("object", name, {}, dict.fromkeys(("literal", "nameable")), 0)
                self.drafts[name.id] = Draft(literal, "", file_end)
                match.parts = match.parts | {"value": [name]}
                listed["base"].append(Match("", value, {"of": [name]}, {"relation": ""}, 0))

    def _name_bound_values(self) -> None:
        """In `const f = () => {}` and `A.f = function () {}`, the function is named `f`."""
        if not any("nameable" in draft.match.properties for draft in self.drafts.values()):
            return
        for head in "field", "export", "binding", "assignment":
            for match in self._matches.listed[head]:
                draft = self.draft_of(match.part("value"))
                if draft is None or draft.is_bound or "nameable" not in draft.match.properties:
                    continue
                node = self.plain_name(match.part("target"))
                name = self._source.spelling(node) if node else self._source.name_in(match)
                is_named = "keeps_name" in match.properties and (draft.name or draft.is_literal)
                if not name or is_named or "op" in match.properties:
                    continue
                draft.name, draft.name_node = name, node or match.part("name")
                draft.is_bound, draft.binder = True, match.node
                draft.flags |= flags_in(match)
                if not draft.is_literal:
                    draft.owner = match.part("owner")

    def _implied(self, kind: int, around: OpenScope) -> OpenScope:
        scope = OpenScope(kind, around.start, around.end)
        self._keep(scope, around)
        return scope

    def _keep(self, scope: OpenScope, around: OpenScope) -> None:
        scope.parent, scope.index = around, len(self.scopes)
        self.scopes.append(scope)

    def _namespace(self, around: OpenScope, names: list[str]) -> OpenScope:
        for name in names:
            key = id(around), facts.NAMESPACE, name
            if key not in self._made:
                self._made[key] = self._implied(facts.NAMESPACE, around)
                self._made[key].path = (*_namespace_path(around), name)
            around = self._made[key]
        return around

    def _nest(self, scope: OpenScope, around: OpenScope) -> None:
        draft = scope.draft
        if draft is None:
            if scope.start in self._headers and around.kind == facts.TYPE and around.parent:
                scope.locals, scope.heads, around = around.locals, around.draft, around.parent
            scope.parent, scope.index = around, around.index
            return
        if scope.kind == facts.NAMESPACE:
            self._nest_namespace(draft, around)
            return
        if "free" in draft.match.properties:
            around = self.file
        if "dotted" in draft.match.properties:
            *prefix, draft.name = segments(draft.name)
            around = self._namespace(around, prefix)
        if scope.kind == facts.ATTACHMENT:
            if isinstance(draft.owner, Node):
                scope.path = owner_path(draft.name or self._source.text(draft.owner))
                self.attachments.append((scope, draft.owner, draft.owner.start_byte))
        else:
            if draft.owner is not None:
                around = self.attachment(around, draft.owner, scope.start)
            draft.index = len(self.definitions)
            self.definitions.append(draft)
            if draft.kind == "constructor" and around.draft is not None:
                draft.name = draft.name or around.draft.name
            if draft.kind == "lambda" and draft.name:
                draft.kind = "function"
            if draft.kind == "function" and around.kind in (facts.TYPE, facts.ATTACHMENT):
                draft.kind = "method"
            if around.draft is not None and around.kind == facts.ATTACHMENT:
                draft.flags |= around.draft.flags & facts.STATIC
        self._keep(scope, around)

    def _nest_namespace(self, draft: Draft, around: OpenScope) -> None:
        previous = around.draft
        if previous and "sibling" in draft.match.properties and around.kind == facts.NAMESPACE:
            around = self.file
        names = segments(draft.name) if draft.name else []
        if self._policy.parent_namespaces or not self._policy.merges_namespaces:
            around, names = self._namespace(around, names[:-1]), names[-1:]
        draft.scope.path = (*_namespace_path(around), *names)
        self._keep(draft.scope, around)


def _block(match: Match) -> OpenScope:
    until = match.part("until")
    end = until.start_byte if until else match.node.end_byte
    return OpenScope(BLOCK, match.node.start_byte, end)


def _pair_values(matches: Matches) -> None:
    """In `a, b.c = x, y`, give each name the one of the `@values` that stands in its place."""
    for head in "binding", "assignment", "field":
        for match in matches.listed[head]:
            values, name = match.part("values"), match.part("name")
            if values and name and "value" not in match.parts and values.prev_named_sibling:
                marks = values.prev_named_sibling.children
                place = sum(each.type == "," and each.end_byte <= name.start_byte for each in marks)
                if value := items(values)[place : place + 1]:
                    match.parts = match.parts | {"value": value}


def _namespace_path(scope: OpenScope) -> tuple[str, ...]:
    names: list[str] = []
    for outer in scope.outwards():
        if outer.kind == facts.NAMESPACE:
            return (*outer.path, *reversed(names))
        if outer.kind == facts.TYPE and outer.draft:
            names.append(outer.draft.name)
    return tuple(reversed(names))


def owner_path(written: str) -> tuple[str, ...]:
    names = (name.strip("*&()[] \n").rpartition(" ")[2] for name in segments(written[:200]))
    return tuple(name for name in names if name)


def items(node: Node) -> list[Node]:
    return [child for child in node.named_children if not child.is_extra]


def inner(match: Match, node: Node) -> Node | None:
    """What a wrapper stands for: its `@value`, or else its first or last child."""
    if nodes := match.parts.get("value"):
        return nodes[0]
    children = items(node)
    return children[-1 if "last" in match.properties else 0] if children else None
