"""Bind what definitions declare: their own names, their parameters and their type parameters."""

from functools import partial

from graphify.extract.binder import Binder
from graphify.extract.doc_types import bind_definition_comment
from graphify.extract.drafts import Draft, arity_suffix, flags_in
from graphify.extract.lowering.calls import lower_decorator
from graphify.extract.matches import Match, in_source_order
from graphify.extract.patterns import destructure
from graphify.extract.scopes import HOISTED, Binding, Thunk
from graphify.model import expressions as ex
from graphify.model import facts
from graphify.model.expressions import NULL, UNKNOWN
from graphify.model.facts import ATTACHMENT, FILE, IS_VARIABLE, NAMESPACE, TYPE
from graphify.model.modifiers import PASSING


class Declarations:
    def __init__(self, binder: Binder) -> None:
        self._binder, self._lowerer, self._arena = binder, binder.lowerer, binder.lowerer.arena
        self._scopes = scopes = binder.scopes
        self._source, self._policy, self._dialect = scopes.source, scopes.policy, scopes.dialect
        self._marks: dict[int, list[Match]] = {}  # decorators, by the node that they are `@of`
        for match in in_source_order(scopes.matches.listed["decorator"]):
            self._marks.setdefault(match.parts["of"][0].id, []).append(match)

    def bind_all(self) -> None:
        matches = self._scopes.matches
        for match in in_source_order(matches.listed["type_parameter"]):
            self._type_parameter(match)
        for match in in_source_order(matches.listed["parameter"]):
            self._parameter(self._dialect.parameter_match(matches, match))
        for draft in self._scopes.definitions:
            if self._dialect.merge_declaration(self._lowerer, draft):
                continue
            self._implicit_parameters(draft)
            self._definition(draft)
            if types := self._source.comments.types_for(draft.statement):
                bind_definition_comment(self._lowerer, draft, types)

    def bind_namespaces(self) -> None:
        """Where files do not share namespaces, each is a name of its parent. Rust: `mod a {}`."""
        if self._policy.modules.merges_namespaces:
            return
        for scope in self._scopes.emitted:
            if scope.kind == NAMESPACE and scope.parent and scope.path:
                value = partial(self._arena.add, ex.Namespace(scope.index))
                self._binder.bind(scope.parent, scope.path[-1], Binding(value, facts.IS_TYPE))

    def _definition(self, draft: Draft) -> None:
        scope, properties = draft.scope.parent, draft.match.properties
        assert scope is not None
        has_name = draft.name or "lookup_key" in properties
        if not has_name or draft.named_by is not None or "unbound" in properties:
            return
        value = partial(self._arena.add, ex.Defined(draft.index))
        self._dialect.bind_reserved_names(self._binder, draft, scope)
        flags = self._dialect.binding_flags(draft, _binding_flags(draft))
        if "hoist" in properties:
            scope = scope.nearest(NAMESPACE, FILE) or scope
        start = HOISTED
        if self._policy.variables.binds_in_order and scope.kind != ATTACHMENT:
            start = draft.scope.end
        binding = Binding(value, flags, start, self._kills_until(draft))
        if draft.flags & (facts.GETTER | facts.SETTER) or draft.kind == "variant":
            binding.symbol = draft.index
        elif scope.draft is not None and scope.draft.is_literal and draft.name_node is not None:
            binding.site = draft.match, draft.name_node  # JavaScript: a key too, in `{ heat() {} }`
        if flags & facts.LOCAL:
            binding.start, binding.end = draft.scope.start, scope.end
        if draft.kind == "constructor" and "named_constructor" not in properties:
            self._binder.bind(scope, facts.CONSTRUCTOR, binding)
            owner = scope.draft.name if scope.draft and scope.kind == TYPE else scope.path[-1:]
            if owner in (draft.name, (draft.name,)):  # Java: `Oven() {}` does not hide the type
                return
        if "name_inside_only" in properties:
            scope, binding = draft.scope, Binding(value, flags)
        key = (properties.get("lookup_key") or "{}").replace("{}", draft.name)
        self._binder.bind(scope, key + arity_suffix(draft.match), binding)
        if draft.flags & facts.EXTENSION and "lift" in properties:
            lifted = Binding(value, flags | facts.LIFTED)
            self._binder.bind(scope.nearest(NAMESPACE, FILE) or scope, draft.name, lifted)
        if "export" in properties and scope.kind == FILE:
            self._binder.export(self._source.key(draft.name), value, flags)
        if self._policy.variables.binds_in_order and draft.is_type and scope.kind == TYPE:
            # Python: annotations in a class may name a nested class that is defined further down.
            scope.locals.setdefault(draft.name, []).insert(0, Binding(value, flags))

    def _kills_until(self, draft: Draft) -> int:
        if draft.flags & facts.PROTOTYPE or not self._policy.variables.binds_in_order:
            return 0
        return self._scopes.dominated_until(draft.scope.start - 1)

    def _implicit_parameters(self, draft: Draft) -> None:
        """Kotlin: the `it` of `{ it.heat() }`."""
        names = "" if draft.parameters else draft.match.properties.get("implicit_parameters") or ""
        for position, name in enumerate(names.split()):
            value = partial(self._implicit_parameter, draft, name, position)
            self._binder.bind(draft.scope, name, Binding(value, IS_VARIABLE))

    def _implicit_parameter(self, draft: Draft, name: str, position: int) -> int:
        position = -1 if "tupled" in draft.match.properties else position
        outer = self._lowerer.names.local(name, draft.scope.start - 1, ex.AS_VALUE)
        return self._arena.add(ex.ContextualParameter(draft.index, position, outer or UNKNOWN))

    def _owner_of(self, match: Match) -> Draft | None:
        """The definition that a parameter or type parameter belongs to."""
        if (definition := match.part("of")) is not None:
            return self._scopes.drafts.get(definition.id)
        scope = self._scopes.scope_at(match.node.start_byte)
        while scope.parent and (scope.draft is None or scope.start == match.node.start_byte):
            if scope.draft and scope.end > match.node.end_byte:
                break
            scope = scope.parent
        return scope.draft

    def _type_parameter(self, match: Match) -> None:
        name = self._source.name_in(match) or self._source.spelling(match.node)
        binding = Binding(partial(self._type_variable, match, name), facts.IS_TYPE)
        binding.set_cycle_value(self._arena.add(ex.TypeVariable(name, UNKNOWN)))
        if "standalone" in match.properties:  # Python: `T = TypeVar("T")`
            binding.start = match.node.end_byte
            self._binder.bind(self._scopes.scope_at(match.node.start_byte), name, binding)
        elif (draft := self._owner_of(match)) is not None:
            draft.type_parameters.append(binding.value)
            draft.scope.locals.setdefault(self._source.key(name), []).insert(0, binding)
            if "associated" in match.properties:  # Swift: `associatedtype Element`
                key = name if draft.is_type else facts.CONSTRAINTS
                draft.scope.members.setdefault(key, []).append(binding)

    def _type_variable(self, match: Match, name: str) -> int:
        names, scope = self._lowerer.names, self._scopes.scope_at(match.node.start_byte)
        outer = names.header_of
        # A type's header cannot see its members, which depend on these very variables.
        if scope.kind == TYPE and match.node.start_byte < scope.body_start:
            names.header_of = scope
        bounds = [self._lowerer.type(bound) for bound in match.parts.get("bound", ())]
        default = self._lowerer.type(match.part("value"))
        names.header_of = outer
        return self._arena.add(ex.TypeVariable(name, self._arena.union(bounds), default))

    def _parameter(self, match: Match) -> None:
        draft = self._owner_of(match)
        if draft is None:
            return
        properties, is_typed = match.properties, "type" in match.parts
        name_node = match.part("name") or self._scopes.declared_name(match.part("target"))
        name = self._source.spelling(name_node) if name_node else properties.get("name") or ""
        if self._is_receiver(match, draft):
            self._receiver(match, draft, name)
            return
        position = len(draft.parameters)
        type = partial(self._parameter_type, match, draft, name or f"parameter {position}")
        declared = Binding(type, 0).value  # lowered once
        if not self._dialect.take_parameter(draft, match, declared):
            draft.parameters.append(partial(self._parameter_record, match, draft, name, declared))
        value = partial(self._parameter_value, match, draft, position, declared)
        flags = IS_VARIABLE | (facts.DECLARED if is_typed else 0)
        for bound, node, part in destructure(self._lowerer, match, value):
            self._lowerer.accesses.exclude(node)
            binding = Binding(part, flags, match.node.end_byte, draft.scope.end)
            binding.declaration = binding if is_typed and name_node else None
            if draft.is_type:  # of a primary constructor. Kotlin: `class Oven(size: Int)`
                draft.scope.locals.setdefault(self._source.key(bound), []).append(binding)
                if "field" in properties:  # so that initialisers, too, read the field
                    binding.site = match, node
                    self._binder.bind(draft.scope, bound, binding)
                    return
                if self._policy.names.implicit_receiver:
                    self._binder.bind(draft.scope, bound, binding)
            else:
                self._binder.bind(draft.scope, bound, binding)
        if "field" in properties and (owner := draft.scope.nearest(TYPE, ATTACHMENT)):
            field = Binding(value, flags)
            field.site = match, name_node or match.node
            if draft.kind == "variant":  # Rust: `enum Heat { Low { degrees: u8 } }`
                draft.scope.members[name] = [field]
            else:
                self._binder.bind(owner, name or str(position), field)

    def _parameter_record(
        self, match: Match, draft: Draft, name: str, type: Thunk
    ) -> facts.Parameter:
        source, written = self._source, match.part("type")
        flags = flags_in(match) | (facts.OPTIONAL if "value" in match.parts else 0)
        flags |= self._binder.modifiers.of(match.node.start_byte, draft.scope) & PASSING
        spelling = source.type_spelling(written) if written else ""
        if spelling and flags & facts.VARIADIC and "collection_type" not in match.properties:
            spelling += "..."
        spelling += "&" if flags & facts.REFERENCE else ""
        label = source.spelling(node) if (node := match.part("label")) else name
        decorators = [lower_decorator(self._lowerer, x) for x in self._marks.get(match.node.id, ())]
        return facts.Parameter(
            source.key(name), type(), flags, spelling, source.key(label), tuple(decorators)
        )

    def _is_receiver(self, match: Match, draft: Draft) -> bool:
        if "receiver" in match.properties:
            return True
        return (  # Python: the first plain parameter of a method, whatever its name
            self._policy.names.explicit_receiver
            and draft.kind in ("method", "constructor")
            and not (draft.parameters or draft.has_receiver_parameter or flags_in(match))
            and "no_receiver" not in draft.match.properties
            and draft.named_by is None
        )

    def _receiver(self, match: Match, draft: Draft, name: str) -> None:
        draft.has_receiver_parameter = True
        parent = draft.scope.parent
        assert parent is not None
        if draft.flags & facts.EXTENSION or parent.kind not in (TYPE, ATTACHMENT):
            draft.receiver = match.part("type")
            value = partial(self._extension_receiver, draft)
        else:
            value = partial(
                self._arena.add, ex.This(parent.index, bool(draft.flags & facts.STATIC))
            )
        if name:
            self._binder.bind(draft.scope, name, Binding(value, IS_VARIABLE))

    def _extension_receiver(self, draft: Draft) -> int:
        return self._arena.typed(self._lowerer.type(draft.receiver))

    def _parameter_type(self, match: Match, draft: Draft, name: str) -> int:
        """For a variadic parameter, the type of one argument."""
        node, comments, arena = match.node, self._source.comments, self._arena
        written = self._lowerer.type(match.part("type"))
        if text := comments.inline_type(node) or comments.types_for(draft.statement).get(name, ""):
            return self._lowerer.type_from_text(text, node, node.start_byte) or written
        if "collection_type" in match.properties:  # TypeScript: `...ovens: Oven[]`
            return arena.type_of(arena.operation("element", arena.typed(written)))
        return written

    def _parameter_value(self, match: Match, draft: Draft, position: int, declared: Thunk) -> int:
        """What a parameter holds inside its function."""
        arena, default = self._arena, self._lowerer.value(match.part("value"))
        value = arena.typed(declared())
        parameter = UNKNOWN
        if (arena.follows_values and draft.index >= 0) or (
            not value and _may_have_contextual_type(draft)
        ):
            parameter = arena.add(ex.ContextualParameter(draft.index, position))
        if "variadic" in match.properties:
            return arena.holding(arena.builtin(self._policy.types.sequence_type, value), parameter)
        if "keywords" in match.properties:
            container = match.properties.get("container") or ""
            return arena.holding(arena.builtin(container, UNKNOWN, value), parameter)
        if value:
            given = arena.union([parameter, default]) if arena.may_flow(default) else parameter
            return arena.holding(value, given)
        return arena.inferred(arena.union([parameter, default if default != NULL else UNKNOWN]))


def _binding_flags(draft: Draft) -> int:
    flags = draft.flags | (facts.IS_TYPE if draft.is_type else facts.IS_FUNCTION)
    if draft.kind in ("interface", "type") and not draft.flags & facts.DISTINCT:
        flags |= facts.TYPE_ONLY
    if "named_constructor" in draft.match.properties:
        flags |= facts.STATIC
    return flags


def _may_have_contextual_type(draft: Draft) -> bool:
    if draft.match.form == "lambda" or "inherits_types" in draft.match.properties:
        return True
    parent = draft.scope.parent
    return parent is not None and parent.draft is not None and parent.draft.is_literal
