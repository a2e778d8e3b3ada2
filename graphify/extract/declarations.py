"""Bind what definitions declare: their own names, their parameters and their type variables."""

from collections.abc import Mapping
from functools import partial

from tree_sitter import Node

from graphify.extract.bindings import Binder
from graphify.extract.documented import Documented
from graphify.extract.drafts import Draft, Outline, arity_in, flags_in, inner
from graphify.extract.expressions import Builder
from graphify.extract.grammar import Match, Matches, in_order
from graphify.extract.scopes import HOISTED, Later, Local, OpenScope
from graphify.extract.text import Source
from graphify.model import expressions as ex
from graphify.model import facts
from graphify.model.expressions import NULL, UNKNOWN
from graphify.model.facts import ATTACHMENT, FILE, IS_VARIABLE, NAMESPACE, TYPE
from graphify.model.language import Policy


class Declarer:
    def __init__(
        self,
        matches: Matches,
        outline: Outline,
        builder: Builder,
        binder: Binder,
        source: Source,
        policy: Policy,
    ) -> None:
        self._matches, self._outline, self._source = matches, outline, source
        self._builder, self._arena = builder, builder.arena
        self._binder, self._policy = binder, policy

    def bind_all(self) -> None:
        listed = self._matches.listed
        for match in in_order(listed["type_parameter"]):
            self._type_parameter(match)
        for match in in_order(listed["parameter"]):
            self._parameter(self._unpacked(match) if "is_pattern" in match.properties else match)
        definitions = self._outline.definitions
        classes = {(d.scope.parent, d.name): d for d in definitions if d.kind == "class"}
        for draft in definitions:
            extended = classes.get((draft.scope.parent, draft.name))
            if extended is not None and "adds_to_class" in draft.match.properties:
                extended.scope.bases.append(partial(self._added_members, draft, extended))
                continue
            self._definition(draft)
            if types := self._documentation(draft):
                Documented(draft, self._builder, self._source, self._outline.file).declare(types)

    def _added_members(self, draft: Draft, extended: Draft) -> facts.Base:
        type = self._arena.add(ex.Defined(draft.index))
        if variables := tuple([each() for each in extended.type_parameters]):
            type = self._arena.add(ex.Generic(type, variables))
        return facts.Base(type, "", 0, draft.match.node.start_point[0] + 1)

    def _definition(self, draft: Draft) -> None:
        scope, properties = draft.scope.parent, draft.match.properties
        assert scope is not None
        implicit = "" if draft.parameters else properties.get("parameter") or ""
        for position, name in enumerate(implicit.split()):
            received = partial(self._implicit_parameter, draft, name, position)
            self._binder.enter(draft.scope, name, Local(received, IS_VARIABLE, HOISTED, 0))
        if not (draft.name or "key" in properties) or draft.is_bound or "unbound" in properties:
            return
        value = partial(self._arena.add, ex.Defined(draft.index))
        self._enter_roles(draft, scope)
        flags = draft.flags | (facts.IS_TYPE if draft.is_type else facts.IS_FUNCTION)
        if draft.kind in ("interface", "type") and not draft.flags & facts.DISTINCT:
            flags |= facts.TYPE_ONLY
        if draft.is_type and self._policy.companions == "beside":
            is_object = draft.kind == "object"
            flags ^= facts.IS_TYPE | IS_VARIABLE | facts.DECLARED if is_object else 0
            flags |= 0 if is_object else facts.TYPE_ONLY
        if "named" in properties:
            flags |= facts.STATIC
        if "hoist" in properties:
            scope = scope.nearest(NAMESPACE, FILE) or scope
        start = HOISTED
        if self._policy.runs_in_order and scope.kind != ATTACHMENT:
            start = draft.scope.end
        local = Local(value, flags, start, self._certain_until(draft))
        if flags & facts.LOCAL:
            local.start, local.end = draft.scope.start, scope.end
        if draft.kind == "constructor" and "named" not in properties:
            self._binder.enter(scope, facts.CONSTRUCTOR, local)
            owner = scope.draft.name if scope.draft and scope.kind == TYPE else scope.path[-1:]
            if owner in (draft.name, (draft.name,)):
                return
        if "own_name" in properties:  # a named function expression is known only inside itself
            scope, local = draft.scope, Local(value, flags, HOISTED, 0)
        key = (properties.get("key") or "{}").replace("{}", draft.name)
        self._binder.enter(scope, key + arity_in(draft.match), local)
        if draft.flags & facts.EXTENSION and "lift" in properties:
            lifted = Local(value, flags | facts.LIFTED, HOISTED, 0)
            self._binder.enter(scope.nearest(NAMESPACE, FILE) or scope, draft.name, lifted)
        if "export" in properties and scope.kind == FILE:
            self._binder.export(self._source.key(draft.name), value, flags)
        if self._policy.runs_in_order and draft.is_type and scope.kind == TYPE:
            scope.locals.setdefault(draft.name, []).insert(0, Local(value, flags, HOISTED, 0))

    def _enter_roles(self, draft: Draft, scope: OpenScope) -> None:
        """What a definition is to the resolver, whatever its name."""
        if "companion" in draft.match.properties:
            value = partial(self._arena.add, ex.Defined(draft.index))
            self._binder.enter(scope, facts.COMPANION, Local(value, IS_VARIABLE, HOISTED, 0))
        if "converts" in draft.match.properties:
            value = partial(self._arena.add, ex.Defined(draft.index, as_function=True))
            self._binder.enter(scope, facts.CONVERSION, Local(value, facts.IS_FUNCTION, HOISTED, 0))

    def _implicit_parameter(self, draft: Draft, name: str, position: int) -> int:
        position = -1 if "gathers" in draft.match.properties else position
        outer = self._builder.names.local(name, draft.scope.start - 1, ex.AS_VALUE)
        return self._arena.add(ex.Received(draft.index, position, outer or UNKNOWN))

    def _certain_until(self, draft: Draft) -> int:
        if draft.flags & facts.PROTOTYPE or not self._policy.runs_in_order:
            return 0
        return self._outline.certain_until(draft.scope.start - 1)

    def _draft_around(self, match: Match) -> Draft | None:
        if (named := match.part("of")) is not None:
            return self._outline.drafts.get(named.id)
        scope = self._outline.scope_at(match.node.start_byte)
        while scope.parent and (scope.draft is None or scope.start == match.node.start_byte):
            if scope.draft and scope.end > match.node.end_byte:
                break
            scope = scope.parent
        return scope.draft

    def _type_parameter(self, match: Match) -> None:
        name = self._source.name_in(match) or self._source.spelling(match.node)

        def variable() -> int:
            # A type's header cannot see its members, which depend on these very variables.
            names, scope = self._builder.names, self._outline.scope_at(match.node.start_byte)
            outer = names.outside
            if scope.kind == TYPE and match.node.start_byte < scope.body_start:
                names.outside = scope
            bounds = [self._builder.type(bound) for bound in match.parts.get("bound", ())]
            default = self._builder.type(match.part("value"))
            names.outside = outer
            return self._arena.add(ex.TypeVariable(name, self._arena.either(bounds), default))

        local = Local(variable, facts.IS_TYPE, HOISTED, 0)
        local.meanwhile(self._arena.add(ex.TypeVariable(name, UNKNOWN)))
        if "free" in match.properties:  # declared by itself, for any later signature to use
            local.start = match.node.end_byte
            self._binder.enter(self._outline.scope_at(match.node.start_byte), name, local)
        elif (draft := self._draft_around(match)) is not None:
            draft.type_parameters.append(local.value)
            draft.scope.locals.setdefault(self._source.key(name), []).insert(0, local)
            if "member" in match.properties:
                key = name if draft.is_type else facts.CONSTRAINTS
                draft.scope.members.setdefault(key, []).append(local)

    def _parameter(self, match: Match) -> None:
        draft = self._draft_around(match)
        if draft is None:
            return
        flags, properties, written = flags_in(match), match.properties, match.part("type")
        target = match.part("target")
        plain = match.part("name") or self._outline.plain_name(target)
        name = self._source.spelling(plain) if plain else properties.get("name") or ""
        if self._is_receiver(match, draft):
            self._receiver(match, draft, name)
            return
        if "value" in match.parts:
            flags |= facts.OPTIONAL
        position = len(draft.parameters)
        type = partial(self._parameter_type, match, draft, name or f"parameter {position}")
        declared = Local(type, 0, HOISTED, 0).value
        spelling = self._source.type_spelling(written) if written else ""
        if spelling and flags & facts.VARIADIC and "collected" not in properties:
            spelling += "..."
        spelling += "&" if flags & facts.REFERENCE else ""
        label = self._source.spelling(node) if (node := match.part("label")) else name
        key = self._source.key
        if (later := match.part("later")) is not None:
            draft.later_lists.setdefault(later.id, []).append(declared)
        else:
            draft.parameters.append(
                lambda: facts.Parameter(key(name), declared(), flags, spelling, key(label))
            )
        value = partial(self._parameter_value, match, draft, position, declared)
        entry = IS_VARIABLE | (facts.DECLARED if written else 0)
        for bound, part in self._binder.patterns.destructure(match, value):
            local = Local(part, entry, match.node.end_byte, draft.scope.end)
            local.declared = local if written and plain else None
            if draft.is_type:  # of a primary constructor
                draft.scope.locals.setdefault(key(bound), []).append(local)
                if self._policy.implicit_receiver and "field" not in properties:
                    self._binder.enter(draft.scope, bound, local)
            else:
                self._binder.enter(draft.scope, bound, local)
        if "field" in properties and (owner := draft.scope.nearest(TYPE, ATTACHMENT)):
            self._binder.enter(owner, name or str(position), Local(value, entry, HOISTED, 0))

    def _documentation(self, draft: Draft) -> Mapping[str, str]:
        return self._binder.documented(draft.binder or draft.match.node)

    def _unpacked(self, parameter: Match) -> Match:
        """A parameter whose type and flags are those of the patterns around its name."""
        parts, properties = {"target": [parameter.node]}, dict(parameter.properties)
        node: Node | None = parameter.node
        while node is not None and (match := self._matches.meaning("pattern", node)):
            properties |= match.properties
            if match.form == "typed":
                parts["type"] = match.parts["type"]
            node = inner(match, node) if match.form == "inner" else match.part("value")
        return Match(parameter.form, parameter.node, parts, properties, parameter.pattern)

    def _is_receiver(self, match: Match, draft: Draft) -> bool:
        if "receiver" in match.properties:
            return True
        return (
            self._policy.explicit_receiver
            and draft.kind in ("method", "constructor")
            and not (draft.parameters or draft.has_receiver or flags_in(match))
            and "no_receiver" not in draft.match.properties
            and not draft.is_bound
        )

    def _receiver(self, match: Match, draft: Draft, name: str) -> None:
        draft.has_receiver = True
        around = draft.scope.parent
        assert around is not None
        if draft.flags & facts.EXTENSION or around.kind not in (TYPE, ATTACHMENT):
            draft.receiver = match.part("type")
            value: Later = lambda: self._arena.typed(self._builder.type(draft.receiver))  # noqa: E731
        else:
            own = ex.Own(around.index, bool(draft.flags & facts.STATIC))
            value = partial(self._arena.add, own)
        if name:
            self._binder.enter(draft.scope, name, Local(value, IS_VARIABLE, HOISTED, 0))

    def _parameter_type(self, match: Match, draft: Draft, name: str) -> int:
        written = self._builder.type(match.part("type"))
        text = self._binder.documented_inline(match.node)
        if text := text or (self._documentation(draft).get(name, "")):
            return self._builder.written_type(text, match.node, match.node.start_byte) or written
        if "collected" in match.properties:  # the type of all the arguments, not of each
            return self._arena.type_of(self._arena.operation("element", self._arena.typed(written)))
        return written

    def _parameter_value(self, match: Match, draft: Draft, position: int, declared: Later) -> int:
        arena, default = self._arena, self._builder.value(match.part("value"))
        value = arena.typed(declared())
        if "variadic" in match.properties:
            return arena.builtin(self._policy.sequence, value)
        if "keywords" in match.properties:
            return arena.builtin(match.properties.get("container") or "", UNKNOWN, value)
        if value:
            return value
        around = draft.scope.parent
        is_told = draft.match.form == "lambda" or "inherits_types" in draft.match.properties
        if is_told or (around and around.draft and around.draft.is_literal):
            value = arena.add(ex.Received(draft.index, position))
        return arena.inferred(arena.either([value, default if default != NULL else UNKNOWN]))
