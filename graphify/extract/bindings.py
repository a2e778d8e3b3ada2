"""Enter every name that a file binds into its scope: definitions, parameters and variables."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial

from tree_sitter import Node

from graphify.extract.documented import Documented
from graphify.extract.drafts import Draft, Outline, arity_in, flags_in, inner, items
from graphify.extract.expressions import Builder
from graphify.extract.grammar import Match, Matches
from graphify.extract.scopes import BLOCK, Local, OpenScope, reaching
from graphify.extract.text import Source
from graphify.model import expressions as ex
from graphify.model import facts
from graphify.model.expressions import NULL, UNKNOWN
from graphify.model.facts import ATTACHMENT, FILE, FUNCTION, IS_VARIABLE, NAMESPACE, TYPE
from graphify.model.language import Language

Later = Callable[[], int]  # an expression that cannot be built until every name is entered
HOISTED = -1
_DEEPEST_PATTERN = 40
_MOST_COMPLETIONS = 4


class Binder:
    def __init__(
        self, matches: Matches, outline: Outline, builder: Builder, source: Source, of: Language
    ) -> None:
        self._matches, self._outline, self._source = matches, outline, source
        self._builder, self._arena = builder, builder.arena
        self._language, self._policy = of, of.policy
        self.exports: dict[str, list[Local]] = {}
        self.locals: list[Local] = []

    def bind_all(self) -> None:
        listed = self._matches.listed
        for match in _in_order(listed["type_parameter"]):
            self._type_parameter(match)
        for match in _in_order(listed["parameter"]):
            self._parameter(self._unpacked(match) if "is_pattern" in match.properties else match)
        for draft in self._outline.definitions:
            self._definition(draft)
            if types := self.documented(draft.binder or draft.match.node):
                Documented(draft, self._builder, self._source, self._outline.file).declare(types)
        for match in listed["binding"]:
            (self._documented_aliases if match.form == "documented" else self._binding)(match)
        for match in _in_order(listed["assignment"]):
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
        comment = self._source.comment_above(node.start_point[0]) if read else ""
        return read(comment) if read and comment else {}

    def _definition(self, draft: Draft) -> None:
        scope, properties = draft.scope.parent, draft.match.properties
        assert scope is not None
        implicit = "" if draft.parameters else properties.get("parameter") or ""
        for position, name in enumerate(implicit.split()):
            received = partial(self._implicit_parameter, draft, name, position)
            self.enter(draft.scope, name, Local(received, IS_VARIABLE, HOISTED, 0))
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
            self.enter(scope, facts.CONSTRUCTOR, local)
            owner = scope.draft.name if scope.draft and scope.kind == TYPE else scope.path[-1:]
            if owner in (draft.name, (draft.name,)):
                return
        if "own_name" in properties:  # a named function expression is known only inside itself
            scope, local = draft.scope, Local(value, flags, HOISTED, 0)
        key = (properties.get("key") or "{}").replace("{}", draft.name)
        self.enter(scope, key + arity_in(draft.match), local)
        if draft.flags & facts.EXTENSION and "lift" in properties:
            lifted = Local(value, flags | facts.LIFTED, HOISTED, 0)
            self.enter(scope.nearest(NAMESPACE, FILE) or scope, draft.name, lifted)
        if "export" in properties and scope.kind == FILE:
            self.export(self._source.key(draft.name), value, flags)
        if self._policy.runs_in_order and draft.is_type and scope.kind == TYPE:
            scope.locals.setdefault(draft.name, []).insert(0, Local(value, flags, HOISTED, 0))

    def _enter_roles(self, draft: Draft, scope: OpenScope) -> None:
        """What a definition is to the resolver, whatever its name."""
        if "companion" in draft.match.properties:
            value = partial(self._arena.add, ex.Defined(draft.index))
            self.enter(scope, facts.COMPANION, Local(value, IS_VARIABLE, HOISTED, 0))
        if "converts" in draft.match.properties:
            value = partial(self._arena.add, ex.Defined(draft.index, as_function=True))
            self.enter(scope, facts.CONVERSION, Local(value, facts.IS_FUNCTION, HOISTED, 0))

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
            self.enter(self._outline.scope_at(match.node.start_byte), name, local)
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
        declared = Local(partial(self._parameter_type, match, draft, name), 0, HOISTED, 0).value
        position = len(draft.parameters)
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
        for bound, part in self._destructure(match, value):
            local = Local(part, entry, match.node.end_byte, draft.scope.end)
            local.declared = local if written and plain else None
            if draft.is_type:  # of a primary constructor
                draft.scope.locals.setdefault(key(bound), []).append(local)
                if self._policy.implicit_receiver and "field" not in properties:
                    self.enter(draft.scope, bound, local)
            else:
                self.enter(draft.scope, bound, local)
        if "field" in properties and (owner := draft.scope.nearest(TYPE, ATTACHMENT)):
            self.enter(owner, name or str(position), Local(value, entry, HOISTED, 0))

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
            self.enter(draft.scope, name, Local(value, IS_VARIABLE, HOISTED, 0))

    def _parameter_type(self, match: Match, draft: Draft, name: str) -> int:
        written = self._builder.type(match.part("type"))
        if name and (text := self.documented(draft.binder or draft.match.node).get(name)):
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
        for name, part in self._destructure(match, shared.value):
            if declared is None:
                yield name, partial(_then, part, arena.inferred), flags
            else:
                yield name, part, flags | facts.DECLARED

    def _destructure(self, match: Match, value: Later) -> Iterator[tuple[str, Later]]:
        if (target := match.part("target")) is not None:
            yield from self._pattern(target, value, 0)
        elif name := self._source.name_in(match):
            yield name, value

    def _pattern(self, node: Node | None, value: Later, depth: int) -> Iterator[tuple[str, Later]]:
        match = self._matches.meaning("pattern", node) if node else None
        if node is None or match is None or depth > _DEEPEST_PATTERN:
            return
        if match.form == "name":
            yield self._source.name_in(match) or self._source.spelling(node), value
            return
        for child, part in self._parts_of(match, node, value):
            yield from self._pattern(child, part, depth + 1)
        if match.form == "field" and "value" not in match.parts:
            name = self._source.name_in(match) or self._source.spelling(node)
            yield name, partial(self._field_of, value, name)

    def _parts_of(self, match: Match, node: Node, value: Later) -> list[tuple[Node | None, Later]]:
        arena, build = self._arena, self._builder.build
        if match.form == "inner":
            if operators := match.properties.get("op"):
                value = partial(_then, value, partial(arena.operation, operators))
            elif "sequence" in match.properties:
                value = partial(_then, value, partial(arena.builtin, self._policy.sequence))
            return [(inner(match, node), value)]
        if match.form == "field":
            name = self._source.name_in(match)
            return [(match.part("value"), partial(self._field_of, value, name))]
        if match.form == "typed":
            return [(match.part("value"), partial(self._typed_part, match, value))]
        case = match.part("type")
        children = match.parts.get("item") or items(match.part("items") or node)
        children = [child for child in children if child != case]
        if match.form == "each" or (len(children) == 1 and "single" in match.properties):
            return [(child, value) for child in children]
        if match.form not in ("tuple", "case"):
            return []

        def part(position: int) -> int:
            if match.form == "tuple":
                return arena.item(value(), position)
            return arena.add(ex.Payload(value(), build(case, ex.AS_CALLEE), position))

        positions = _after_commas(node) if "holes" in match.properties else range(len(children))
        return [(child, partial(part, at)) for child, at in zip(children, positions, strict=True)]

    def _typed_part(self, match: Match, value: Later) -> int:
        type = self._builder.type(match.part("type"))
        if "narrows" in match.properties and type and value() > NULL:
            return self._arena.add(ex.Narrowed(value(), type, passed=True))
        return self._arena.typed(type) or value()

    def _field_of(self, value: Later, name: str) -> int:
        owner, key = value(), self._source.key(name)
        whole = self._arena.expressions[owner]
        if isinstance(whole, ex.Payload) and not whole.name:  # a named part of a case
            return self._arena.add(ex.Payload(whole.value, whole.constructor, whole.position, key))
        return self._arena.add(ex.Member(owner, key, ex.AS_VALUE)) if owner > NULL else UNKNOWN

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
                value = partial(_then, type, self._arena.typed)
                end = self._outline.certain_until(node.start_byte)
                local = Local(value, IS_VARIABLE | facts.LOCAL, node.end_byte, end)
                scope = self._outline.scope_at(node.start_byte)
                self.enter(scope, key.removeprefix("variable "), local)


def _after_commas(node: Node) -> Iterator[int]:
    """The positions of a list's items, where some may be left out, as in `[, second]`."""
    commas = 0
    for child in node.children:
        if child.is_named and not child.is_extra:
            yield commas
        commas += child.type == ","


def _then(first: Later, second: Callable[[int], int]) -> int:
    return second(first())


def _in_order(matches: list[Match]) -> list[Match]:
    return sorted(matches, key=lambda match: (match.part("name") or match.node).start_byte)
