"""Enter names into their scopes, and bind a file's variables, fields and exports."""

from collections.abc import Iterator, Mapping
from functools import partial

from tree_sitter import Node

from graphify.extract.drafts import Outline, flags_in
from graphify.extract.expressions import Builder
from graphify.extract.grammar import Match, Matches, in_order
from graphify.extract.patterns import Patterns
from graphify.extract.scopes import BLOCK, HOISTED, Later, Local, OpenScope, reaching, then
from graphify.extract.text import Source
from graphify.model import expressions as ex
from graphify.model import facts
from graphify.model.expressions import NULL, UNKNOWN
from graphify.model.facts import ATTACHMENT, FILE, FUNCTION, IS_VARIABLE, NAMESPACE, TYPE
from graphify.model.language import Language

_MOST_COMPLETIONS = 4


class Binder:
    def __init__(
        self, matches: Matches, outline: Outline, builder: Builder, source: Source, of: Language
    ) -> None:
        self._matches, self._outline, self._source = matches, outline, source
        self._builder, self._arena = builder, builder.arena
        self._language, self._policy = of, of.policy
        self.patterns = Patterns(matches, builder, source, of.policy)
        self.exports: dict[str, list[Local]] = {}
        self.locals: list[Local] = []

    def bind_all(self) -> None:
        listed = self._matches.listed
        for match in listed["binding"]:
            (self._documented_aliases if match.form == "documented" else self._binding)(match)
        for match in in_order(listed["assignment"]):
            self._assignment(match)
        for match in listed["field"]:
            self._field(match)
        for match in listed["export"]:
            self._export(match)

    def enter(self, scope: OpenScope, name: str, local: Local) -> None:
        """Bind a name: as a variable in a function or block, and elsewhere as a member."""
        key = self._source.key(name)
        self.locals.append(local)
        is_shared = scope.kind not in (FUNCTION, BLOCK) and not local.flags & facts.LOCAL
        if scope.draft is not None and scope.kind in (NAMESPACE, ATTACHMENT):
            local.flags |= scope.draft.flags & (facts.INTERNAL | facts.STATIC)
        if is_shared:
            members = scope.members.setdefault(key, [])
            if local.flags & facts.IS_TYPE and local.end >= scope.end:
                members[:] = [each for each in members if not each.flags & facts.IS_IMPORT]
            members.append(local)
        if scope.kind == TYPE and self._policy.lexical_members:
            if local.flags & facts.STATIC or not local.flags & IS_VARIABLE:
                local.start = HOISTED
                scope.locals.setdefault(key, []).append(local)
        elif not is_shared or (self._policy.runs_in_order and local.start >= 0):
            bindings = scope.locals.setdefault(key, [])
            bindings.append(local)
            if len(bindings) > 1 and bindings[-2].start > local.start:
                bindings.sort(key=lambda each: each.start)

    def export(self, name: str, value: Later, flags: int) -> None:
        self.exports.setdefault(name, []).append(Local(value, flags, HOISTED, 0))

    def documented(self, node: Node) -> Mapping[str, str]:
        read = self._language.documented_types
        if read is None:
            return {}
        comment = self._source.comment_beside(node) or self._source.comment_above(
            node.start_point[0]
        )
        return read(comment) if comment else {}

    def documented_inline(self, node: Node) -> str:
        """The type that a comment just before a node gives it."""
        read = self._language.documented_types
        comment = self._source.comment_beside(node) if read else ""
        return read(comment).get("", "") if read and comment else ""

    def _value_of(self, match: Match, scope: OpenScope) -> tuple[Later, Later | None]:
        """What a binding gives its target: the value, and the declared type if there is one."""
        arena, builder, node = self._arena, self._builder, match.part("value")
        types = self.documented(match.node)
        text = (types.get(self._source.name_in(match)) or types.get("")) if types else None

        def assigned() -> int:
            if "instance" in match.properties:
                return arena.typed(builder.names.own_type(match.node.start_byte))
            if "as_type" in match.properties:
                return builder.type(node)
            value = builder.value(node)
            if operators := match.properties.get("op"):
                return arena.operation(operators, value)
            return value

        def declared() -> int:
            written = builder.type(match.part("type"))
            if text:
                written = builder.written_type(text, match.node, match.node.start_byte) or written
            builder.expect(assigned(), arena.typed(written))
            return arena.typed(written)

        return assigned, declared if text or "type" in match.parts else None

    def _variables(self, match: Match, scope: OpenScope) -> Iterator[tuple[str, Later, int]]:
        """Each name that a binding binds, with its value and flags."""
        assigned, declared = self._value_of(match, scope)
        arena, flags = self._arena, IS_VARIABLE | flags_in(match)
        draft = self._outline.draft_of(match.part("value"))
        if draft is not None and draft.is_bound and not draft.is_literal:
            flags ^= IS_VARIABLE | (facts.IS_TYPE if draft.is_type else facts.IS_FUNCTION)
            if declared is not None:
                self.locals.append(Local(declared, 0, HOISTED, 0))
                declared = None
        narrows = self._policy.assignment_narrows and scope.kind in (FUNCTION, BLOCK)

        def whole() -> int:
            type, value = declared() if declared else UNKNOWN, assigned()
            if type and narrows and value > NULL:
                return arena.add(ex.Assigned(type, value))
            return type or value

        shared = Local(whole, flags, HOISTED, 0)
        self.locals.append(shared)
        for name, part in self.patterns.destructure(match, shared.value):
            if declared is None:
                yield name, partial(then, part, arena.inferred), flags
            else:
                yield name, part, flags | facts.DECLARED

    def _binding(self, match: Match) -> None:
        node, properties = match.node, match.properties
        within = match.part("within")
        anchor = within or match.part("target") or match.part("name") or node
        scope = self._outline.scope_at(anchor.start_byte)
        while scope.parent and scope.draft and not within and scope.start >= anchor.start_byte:
            scope = scope.parent
        if "hoist" in properties:
            scope = scope.kept()
        value = match.part("value")
        start = (
            within.start_byte if within else max(anchor.end_byte, value.end_byte if value else 0)
        )
        if "early" in properties:
            start = HOISTED
        elif "recursive" in properties:
            start = anchor.end_byte
        for name, part, flags in self._variables(match, scope):
            local = Local(part, flags, start, self._outline.certain_until(anchor.start_byte))
            if within is not None:
                local.end = within.end_byte
            local.declared = local if flags & facts.DECLARED else None
            self.enter(scope, name, local)
            if "export" in properties and scope.kind == FILE:
                self.export(self._source.key(name), local.value, flags)

    def _assignment(self, match: Match) -> None:
        anchor = match.part("target") or match.part("name") or match.node
        here = self._outline.scope_at(anchor.start_byte)
        value = match.part("value")
        start = max(anchor.end_byte, value.end_byte if value else 0)
        end = self._outline.certain_until(anchor.start_byte)
        for name, part, flags in self._variables(match, here):
            if "completes" in match.properties:
                self._complete(here, name, Local(part, flags, start, 0))
                continue
            scope, earlier = self._assigned_scope(here, self._source.key(name))
            if earlier is not None and earlier.flags & facts.IS_TYPE and earlier.start == start:
                continue  # this very statement declares a type variable
            flags |= earlier.flags & facts.LOCAL if earlier else 0
            declared = earlier.declared if earlier and self._policy.types_last else None
            if declared is not None and not flags & facts.DECLARED:
                if not self._policy.assignment_narrows:
                    continue
                part = partial(self._reassigned, declared, part)
            local = Local(part, flags, start, end)
            local.assigned = True
            is_lasting = flags & facts.DECLARED and "transient" not in match.properties
            local.declared = local if is_lasting else declared
            self.enter(scope, name, local)

    def _complete(self, here: OpenScope, name: str, local: Local) -> None:
        """Say more of a variable that began empty, without hiding what is known of it."""
        for scope in here.outwards():
            if found := reaching(scope.locals.get(name, []), local.start, from_closure=False):
                if found[0].flags & facts.OPEN and len(found) < _MOST_COMPLETIONS:
                    self.enter(scope, name, local)
                return

    def _reassigned(self, declared: Local, value: Later) -> int:
        type = declared.value()
        if isinstance(first := self._arena.expressions[type], ex.Assigned):
            type = first.declared
        return self._arena.add(ex.Assigned(type, value())) if value() > NULL else type

    def _assigned_scope(self, here: OpenScope, key: str) -> tuple[OpenScope, Local | None]:
        """The scope of the variable that an assignment sets, and its latest binding."""
        policy = self._policy
        for scope in here.outwards():
            if bindings := scope.locals.get(key):
                return scope, bindings[-1]
            if scope.kind == FILE and not policy.assignment_declares:
                return scope, scope.members[key][-1] if key in scope.members else None
            is_closure = scope.draft is not None and scope.draft.match.form == "lambda"
            is_limit = scope.kind != BLOCK and not (is_closure and policy.assignment_reaches_out)
            if policy.assignment_declares and is_limit:
                break
        return here.kept(), None

    def _field(self, match: Match) -> None:
        """`self.x = value`, or `Owner.x = value`."""
        position = match.node.start_byte
        here = self._outline.scope_at(position)
        static = 0
        if (owner := match.part("owner")) is not None:
            scope = self._outline.attachment(here, owner, position)
        elif (own := self._owner_of_field(match)) is not None:
            scope, static = self._outline.scopes[own[0]], facts.STATIC if own[1] else 0
        else:
            scope = OpenScope(TYPE, 0, 0)  # of some other object: only its value matters
        for name, part, flags in self._variables(match, scope):
            local = Local(part, flags | static, HOISTED, 0)
            self.locals.append(local)
            scope.members.setdefault(self._source.key(name), []).append(local)

    def _owner_of_field(self, match: Match) -> tuple[int, bool] | None:
        written = match.part("object")
        if written is None:
            return self._builder.names.own(match.node.start_byte)
        name = self._source.key(self._source.text(written))
        for scope in self._outline.scope_at(written.start_byte).outwards():
            if bindings := scope.locals.get(name):
                is_receiver = scope.draft and scope.draft.has_receiver and bindings[0].start < 0
                own = self._arena.expressions[bindings[0].value()] if is_receiver else None
                return (own.scope, own.static) if isinstance(own, ex.Own) else None
        return None

    def _export(self, match: Match) -> None:
        is_whole = "whole" in match.properties
        name = facts.WHOLE_MODULE if is_whole else self._source.key(self._source.name_in(match))
        node = match.part("value")
        written = self._matches.meaning("expr", node) if node else None
        # A bare name passes on its type and its value alike.
        want = ex.AS_ANY if written and written.form == "name" and not is_whole else ex.AS_VALUE
        self.export(name, partial(self._builder.build, node, want), facts.IS_IMPORT)

    def _documented_aliases(self, match: Match) -> None:
        node, read = match.node, self._language.documented_types
        for key, text in (read(self._source.text(node)) if read else {}).items():
            if key.startswith("type "):
                value = partial(self._builder.written_type, text, node, node.start_byte)
                local = Local(value, facts.IS_TYPE | facts.TYPE_ONLY, HOISTED, 0)
                self.enter(self._outline.file, key.removeprefix("type "), local)
                self.export(key.removeprefix("type "), local.value, local.flags)
            elif key.startswith("variable "):
                type = partial(self._builder.written_type, text, node, node.start_byte)
                value = partial(then, type, self._arena.typed)
                end = self._outline.certain_until(node.start_byte)
                local = Local(value, IS_VARIABLE | facts.LOCAL, node.end_byte, end)
                scope = self._outline.scope_at(node.start_byte)
                self.enter(scope, key.removeprefix("variable "), local)
