"""Bind variables, assignments, fields and exports."""

from collections.abc import Iterator
from functools import partial

from tree_sitter import Node

from graphify.extract.binder import Binder
from graphify.extract.doc_types import bind_standalone_comment
from graphify.extract.drafts import flags_in
from graphify.extract.matches import Match, in_source_order, unwrapped
from graphify.extract.patterns import destructure
from graphify.extract.scopes import BLOCK, HOISTED, Binding, LexicalScope, Thunk, compose
from graphify.model import expressions as ex
from graphify.model import facts
from graphify.model.expressions import UNKNOWN
from graphify.model.facts import FILE, IS_VARIABLE, TYPE


class Variables:
    def __init__(self, binder: Binder) -> None:
        self._binder, self._lowerer, self._arena = binder, binder.lowerer, binder.lowerer.arena
        self._scopes = scopes = binder.scopes
        self._source, self._policy, self._dialect = scopes.source, scopes.policy, scopes.dialect
        self._globals: set[tuple[LexicalScope, str]] = set()  # by function and key

    def bind_all(self) -> None:
        listed = self._scopes.matches.listed
        for match in listed["binding"]:
            if match.form == "doc_comment":
                bind_standalone_comment(self._binder, match.node)
            else:
                self._declaration(match)
        for match in listed["global"]:
            function = self._scopes.scope_at(match.node.start_byte).skip_blocks()
            self._globals.add((function, self._source.key(self._source.text(match.node))))
            self._lowerer.accesses.exclude(match.node)
        for match in in_source_order(listed["assignment"]):
            self._assignment(match)
        for match in listed["field"]:
            self._field(match)
        for match in listed["export"]:
            self._export(match)

    def _value_and_type(self, match: Match) -> tuple[Thunk, Thunk | None]:
        """The value that is assigned, and a value of the declared type, if there is one."""
        arena, lowerer, node = self._arena, self._lowerer, match.part("value")
        types = self._source.comments.types_for(match.node)
        doc_type = (types.get(self._source.name_in(match)) or types.get("")) if types else None

        def assigned() -> int:
            if "instance" in match.properties:
                return arena.typed(lowerer.names.self_type(match.node.start_byte))
            if "as_type" in match.properties:
                return lowerer.type(node)
            value = lowerer.value(node)
            if operators := match.properties.get("op"):
                return arena.operation(operators, value)
            return value

        def declared() -> int:
            type = lowerer.type(match.part("type"))
            if doc_type:
                type = lowerer.type_from_text(doc_type, match.node, match.node.start_byte) or type
            lowerer.expect(assigned(), arena.typed(type))
            return arena.typed(type)

        return assigned, declared if doc_type or "type" in match.parts else None

    def _bound_names(
        self, match: Match, scope: LexicalScope
    ) -> Iterator[tuple[str, Node, Thunk, int]]:
        """Each name that a match binds, with its node, value and flags."""
        assigned, declared = self._value_and_type(match)
        arena, flags = self._arena, IS_VARIABLE | flags_in(match)
        draft = self._scopes.draft_of(match.part("value"))
        if draft is not None and draft.named_by is not None and not draft.is_literal:
            # JavaScript: `const f: Handler = () => {}` binds a function, not a variable.
            flags ^= IS_VARIABLE | (facts.IS_TYPE if draft.is_type else facts.IS_FUNCTION)
            if declared is not None:
                self._binder.bindings.append(Binding(declared, 0))
                declared = None

        if scope.kind != BLOCK and self._is_alias(match):
            flags |= facts.ALIAS

        def whole_value() -> int:
            type, value = declared() if declared else UNKNOWN, assigned()
            if not type:
                return value
            return arena.holding(self._dialect.initialised(arena, scope, type, value), value)

        whole = Binding(whole_value, flags)
        self._binder.bindings.append(whole)
        for name, node, part in destructure(self._lowerer, match, whole.value):
            if declared is None:
                inferred = partial(self._inferred, name, scope)
                yield name, node, partial(compose, part, inferred), flags
            else:
                yield name, node, part, flags | facts.DECLARED

    def _inferred(self, name: str, scope: LexicalScope, value: int) -> int:
        """A new container keeps its variable's name, for what `ovens.append(oven)` puts in it."""
        expressions, flow = self._arena.expressions, self._policy.flow
        made = expressions[value]
        if isinstance(made, ex.Call):
            named = expressions[made.callee]
            is_container = isinstance(named, (ex.Name, ex.Member)) and named.name in flow.containers
        else:
            is_container = isinstance(made, ex.Builtin) and bool(made.contents)
        if is_container and flow.carries != "nothing":
            return self._arena.add(ex.Inferred(value, f"{name} {scope.index}"))
        if scope.kind == FILE and isinstance(made, ex.Call):  # rules tell such objects apart
            return self._arena.add(ex.Inferred(value, name=self._source.key(name)))
        return self._arena.inferred(value)

    def _is_alias(self, match: Match) -> bool:
        """JavaScript: `const Oven = require("./a").Oven`."""
        node = match.part("value")
        while node is not None and (written := self._scopes.matches.of("expr", node)):
            if written.form == "module":
                return True
            if written.form == "inner":
                node = unwrapped(written, node)
            else:
                node = written.part("object") if written.form == "member" else None
        return False

    def _declaration(self, match: Match) -> None:
        properties, within, value = match.properties, match.part("within"), match.part("value")
        anchor = within or match.part("target") or match.part("name") or match.node
        scope = self._scopes.scope_at(anchor.start_byte)
        # A definition that starts with the name, such as a getter, is not the name's scope.
        while scope.parent and scope.draft and not within and scope.start >= anchor.start_byte:
            scope = scope.parent
        if "hoist" in properties:
            scope = scope.skip_blocks()
        if "whole_scope" in properties:
            start = HOISTED
        elif within is not None:
            start = within.start_byte
        else:
            start = max(anchor.end_byte, value.end_byte if value else 0)
        end = within.end_byte if within else self._scopes.dominated_until(anchor.start_byte)
        for name, node, part, flags in self._bound_names(match, scope):
            binding = Binding(part, flags, start, end)
            binding.declaration = binding if flags & facts.DECLARED else None
            binding.site = match, node
            if within is None or node != match.node:  # C#: no node spells a setter's `value`
                self._lowerer.accesses.exclude(node)
            self._binder.bind(scope, name, binding)
            if value is not None and scope.kind != TYPE and not flags & facts.DECLARED:
                if (draft := self._scopes.drafts.get(value.id)) is not None:
                    draft.types_variable = True
            if "export" in properties and scope.kind == FILE:
                self._binder.export_binding(self._source.key(name), binding)

    def _assignment(self, match: Match) -> None:
        anchor = match.part("target") or match.part("name") or match.node
        here = self._scopes.scope_at(anchor.start_byte)
        value = match.part("value")
        start = max(anchor.end_byte, value.end_byte if value else 0)
        end = self._scopes.dominated_until(anchor.start_byte)
        for name, node, part, flags in self._bound_names(match, here):
            binding = Binding(part, flags, start, end)
            if self._dialect.bind_assignment(self._binder, match, name, binding):
                continue
            scope, earlier = self._assigned_variable(here, self._source.key(name))
            if scope.kind in (facts.FUNCTION, BLOCK):
                self._lowerer.accesses.exclude(node)
            else:
                self._lowerer.accesses.mark_written(node)
            if earlier is not None and earlier.flags & facts.IS_TYPE and earlier.start == start:
                earlier.site = match, node
                continue  # Python: `T = TypeVar("T")` is already bound, as a type parameter
            declaration = (
                earlier.declaration
                if earlier and self._policy.variables.keeps_declared_type
                else None
            )
            if declaration is not None and not flags & facts.DECLARED:
                narrowed = self._dialect.reassigned(self._arena, declaration, part)
                if narrowed is None:
                    continue
                binding = Binding(narrowed, flags, start, end)
            binding.flags |= earlier.flags & facts.LOCAL if earlier else 0
            binding.is_assignment = True
            if scope is here.skip_blocks():  # not JavaScript's `function f() { size = 1 }`
                binding.site = match, node
            declares = flags & facts.DECLARED and "temporary_type" not in match.properties
            binding.declaration = binding if declares else declaration
            self._binder.bind(scope, name, binding)

    def _assigned_variable(
        self, here: LexicalScope, key: str
    ) -> tuple[LexicalScope, Binding | None]:
        """The scope of the variable that an assignment sets, and its latest binding."""
        policy = self._policy
        if self._globals and (here.skip_blocks(), key) in self._globals:
            modules = (s for s in here.ancestors() if s.draft and s.draft.kind == "module")
            module = next(modules, self._scopes.file)
            return module, module.members[key][0] if key in module.members else None
        for scope in here.ancestors():
            if bindings := scope.locals.get(key):
                return scope, bindings[-1]
            if scope.kind == FILE and not policy.variables.assignment_declares:
                return scope, scope.members[key][-1] if key in scope.members else None
            is_closure = scope.draft is not None and scope.draft.match.form == "lambda"
            is_limit = scope.kind != BLOCK and not (
                is_closure and policy.variables.closures_assign_outer
            )
            if policy.variables.assignment_declares and is_limit:
                break
        return here.skip_blocks(), None

    def _field(self, match: Match) -> None:
        """`self.x = value`, or `Owner.x = value`."""
        position = match.node.start_byte
        static = 0
        if (owner := match.part("owner")) is not None:
            scope = self._scopes.attachment(self._scopes.scope_at(position), owner, position)
        elif (receiver := self._receiver_of_field(match)) is not None:
            scope, static = self._scopes.emitted[receiver[0]], facts.STATIC if receiver[1] else 0
        else:  # a field of some other object is dropped, but its value may refer to things
            scope = LexicalScope(TYPE, 0, 0)
        for name, node, part, flags in self._bound_names(match, scope):
            binding = Binding(part, flags | static | facts.ASSIGNED)
            binding.site = match, node
            self._binder.bindings.append(binding)
            scope.members.setdefault(self._source.key(name), []).append(binding)

    def _receiver_of_field(self, match: Match) -> tuple[int, bool] | None:
        """Like `Names.self_scope`. Python: `x` in `x.size = 1` must be a receiver parameter."""
        written = match.part("object")
        if written is None:
            return self._lowerer.names.self_scope(match.node.start_byte)
        name = self._source.key(self._source.text(written))
        for scope in self._scopes.scope_at(written.start_byte).ancestors():
            if bindings := scope.locals.get(name):
                draft = scope.draft
                is_receiver = draft and draft.has_receiver_parameter and bindings[0].start < 0
                value = self._arena.expressions[bindings[0].value()] if is_receiver else None
                return (value.scope, value.static) if isinstance(value, ex.This) else None
        return None

    def _export(self, match: Match) -> None:
        is_whole = "whole_module" in match.properties
        key = facts.WHOLE_MODULE if is_whole else self._source.key(self._source.name_in(match))
        node = match.part("value")
        written = self._scopes.matches.of("expr", node) if node else None
        # TypeScript: `export { Oven }` exports both the type and the value of that name.
        want = ex.AS_ANY if written and written.form == "name" and not is_whole else ex.AS_VALUE
        self._binder.export(key, partial(self._exported, node, want), facts.IS_IMPORT)

    def _exported(self, node: Node | None, want: int) -> int:
        value = self._lowerer.lower(node, want)
        if node is not None and want == ex.AS_ANY:
            self._lowerer.accesses.add(facts.EXPORTS_NAME, value, node)
        return value
