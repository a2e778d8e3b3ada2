"""Emit definitions: which are symbols of the graph, and their ids, signatures and types."""

from collections import Counter
from operator import call
from typing import Final

from msgspec.structs import replace

from graphify.extract.binder import Binder
from graphify.extract.comments import summary
from graphify.extract.drafts import Draft
from graphify.extract.matches import Match
from graphify.extract.scopes import LexicalScope
from graphify.extract.signatures import Signatures
from graphify.extract.wrappers import Wrappers
from graphify.model import expressions as ex
from graphify.model import facts
from graphify.model.expressions import NULL, UNKNOWN
from graphify.model.facts import ATTACHMENT, FUNCTION, NAMESPACE, PROTOTYPE, SETTER, SYMBOL, TYPE

_LONGEST_QUALIFIER: Final = 1000
_ACCESSOR: Final = facts.GETTER | SETTER


class DefinitionEmitter:
    def __init__(self, binder: Binder, signatures: Signatures) -> None:
        self._lowerer, self._arena = binder.lowerer, binder.lowerer.arena
        self._exports, self._signatures = binder.exports, signatures
        scopes, self._modifiers = binder.scopes, binder.modifiers
        self._source, self._policy, self._dialect = scopes.source, scopes.policy, scopes.dialect
        self._drafts = scopes.definitions
        self.wrappers = Wrappers(binder.lowerer)
        self._qualified_names: dict[LexicalScope, tuple[str, str]] = {}
        self._symbols: dict[LexicalScope, int] = {}
        self._results: dict[Draft, int] = {}  # what is returned, in spite of a declared type
        self._mark_symbols()
        if not self._policy.modules.textual_inclusion:
            self._mark_lone_prototypes()

    def symbol_around(self, scope: LexicalScope) -> int:
        """The definition that code in a scope is attributed to, or -1 for the file."""
        if scope not in self._symbols:
            drafts = (found for s in scope.ancestors() if (found := s.draft or s.header_of))
            self._symbols[scope] = next((each.index for each in drafts if each.flags & SYMBOL), -1)
        return self._symbols[scope]

    def emit_all(self) -> list[facts.Definition]:
        types = [self._declared_type(draft) for draft in self._drafts]
        returns = [
            self._returned(draft, type) for draft, type in zip(self._drafts, types, strict=True)
        ]
        parameters = [self._parameters(draft) for draft in self._drafts]
        ids = self._ids(parameters)
        return [
            self._definition(*row)
            for row in zip(self._drafts, ids, types, returns, parameters, strict=True)
        ]

    def _parameters(self, draft: Draft) -> tuple[facts.Parameter, ...]:
        found: list[facts.Parameter] = list(map(call, draft.parameters))
        for at, each in enumerate(found):
            if flags := self.wrappers.parameter_flags(draft, each.name):
                found[at] = replace(each, flags=each.flags | flags)
        return tuple(found)

    def _mark_symbols(self) -> None:
        with_members = {
            self.qualified(draft.scope.parent)[0]
            for draft in self._drafts
            if draft.name and not draft.is_literal
        }
        for draft in self._drafts:
            is_symbol = bool(draft.name) and draft.kind != "lambda"
            if draft.is_literal:  # an object with no methods is only data
                is_symbol = is_symbol and self.qualified(draft.scope)[0] in with_members
            if is_symbol and not ("no_symbol" in draft.match.properties or draft.flags & PROTOTYPE):
                draft.flags |= SYMBOL

    def _mark_lone_prototypes(self) -> None:
        """With no body here, the first signature is the symbol. TypeScript: `heat(): void`."""
        named = {
            (d.scope.parent, d.name) for d in self._drafts if d.flags & SYMBOL and not d.is_type
        }
        for draft in self._drafts:
            if (
                draft.flags & PROTOTYPE
                and draft.name
                and (draft.scope.parent, draft.name) not in named
                and "no_symbol" not in draft.match.properties
            ):
                named.add((draft.scope.parent, draft.name))
                draft.flags |= SYMBOL

    def qualified(self, scope: LexicalScope | None) -> tuple[str, str]:
        """A scope's dotted name, and the same without the package that its file declares."""
        if scope is None:
            return "", ""
        if scope not in self._qualified_names:
            outer = scope.parent
            while outer and outer.draft and "no_qualifier" in outer.draft.match.properties:
                outer = outer.parent
            full, short = self.qualified(outer)
            draft = scope.draft
            if scope.kind == NAMESPACE:
                name = draft.name if draft else scope.path[-1]
                full = ".".join(scope.path)
                is_package = draft is not None and "to_end_of_file" in draft.match.properties
                short = "" if is_package else _join(short, scope.path[-1] if name else "")
            elif draft is None or draft.match.properties.get("lookup_key") != facts.PACKAGE_OBJECT:
                own = draft.name if draft and not draft.flags & facts.WHOLE_FILE else ""
                name = ".".join(scope.path) if scope.kind == ATTACHMENT else own
                full, short = _join(full, name), _join(short, name)
            self._qualified_names[scope] = full[-_LONGEST_QUALIFIER:], short[-_LONGEST_QUALIFIER:]
        return self._qualified_names[scope]

    def _ids(self, parameters: list[tuple[facts.Parameter, ...]]) -> list[str]:
        """Qualified names. Only a clash adds parameter types, as in `heat(int)`, or else `#2`."""
        policy = self._policy
        names = [self.qualified(draft.scope)[1] for draft in self._drafts]
        pairs = list(zip(names, self._drafts, strict=True))
        apart = 0 if policy.calls.overloads_properties else _ACCESSOR
        symbols = Counter(name for name, d in pairs if d.flags & (SYMBOL | apart) == SYMBOL)
        types = {name for name, draft in pairs if draft.is_type}
        seen: Counter[str] = Counter()
        accessors: dict[tuple[str, int, str], tuple[str, Draft]] = {}
        ids = []
        for draft, name, own in zip(self._drafts, names, parameters, strict=True):
            is_function = draft.scope.kind == FUNCTION
            accessor = self._accessor_key(draft, name)
            if not draft.flags & SYMBOL:
                name += "<>"
            elif accessor in accessors and (draft.flags | accessors[accessor][1].flags) & SETTER:
                ids.append(accessors[accessor][0])  # a getter and its setter are one property
                continue
            elif draft.flags & apart and policy.calls.overloads:
                # Kotlin: `val size get() = 1` leaves the id of `fun size()` as it is.
                name += "#property" if symbols[name] else ""
            elif (is_function and policy.calls.merges_clauses) or draft.flags & facts.OPEN:
                # All clauses share one id. Julia: `Oven(size) = …` beside `struct Oven` gets `()`.
                ids.append(f"{name}()" if is_function and name in types else name)
                continue
            elif is_function and policy.calls.overloads and symbols[name] > 1:
                spellings = [self._dialect.parameter_in_id(each) for each in own]
                if draft.receiver is not None and draft.flags & facts.EXTENSION:
                    spellings.insert(0, self._source.type_spelling(draft.receiver))
                name += f"({','.join(spellings)})"
            seen[name] += 1
            ids.append(name if seen[name] == 1 else f"{name}#{seen[name]}")
            if accessor is not None:
                accessors[accessor] = ids[-1], draft
        return ids

    def _accessor_key(self, draft: Draft, name: str) -> tuple[str, int, str] | None:
        if not draft.flags & SYMBOL or not draft.flags & _ACCESSOR:
            return None
        receiver = self._source.text(draft.receiver) if draft.receiver else ""
        return name, draft.flags & facts.STATIC, receiver

    def _declared_type(self, draft: Draft) -> int:
        written, node = self._lowerer.type(draft.match.part("type")), draft.statement
        if draft.scope.kind == FUNCTION:
            if text := self._source.comments.types_for(node).get("return"):
                return self._lowerer.type_from_text(text, node, draft.scope.start) or written
        return written

    def _returned(self, draft: Draft, declared: int) -> int:
        """The value that the resolver infers a return type from, where none is declared."""
        lowerer, arena, policy = self._lowerer, self._arena, self._policy
        values = [lowerer.value(node) for node in draft.returns]
        yields = [lowerer.value(node) for node in draft.yields]
        self._take_context_from_literal(draft)
        self._expect_results(draft, declared, values, yields)
        if draft.is_literal and draft.context > NULL:
            self._expect_fields(draft)
        returned, yielded = arena.union(values), arena.union(yields)
        if declared or not (
            policy.calls.infers_returns
            or draft.match.form == "lambda"
            or "infers_return" in draft.match.properties
        ):
            self._results[draft] = returned
            return UNKNOWN
        if draft.yields:
            return (
                arena.builtin(policy.types.generator_type, yielded)
                if policy.types.generator_type
                else UNKNOWN
            )
        if draft.flags & facts.ASYNC and policy.types.future_type:
            return arena.builtin(policy.types.future_type, arena.operation("await", returned))
        return returned

    def _expect_results(
        self, draft: Draft, declared: int, returns: list[int], yields: list[int]
    ) -> None:
        lowerer, arena = self._lowerer, self._arena
        is_async = draft.flags & facts.ASYNC and self._policy.types.future_type
        for operator, values in ("await" if is_async else "", returns), ("element", yields):
            for value in filter(lowerer.takes_context, values):
                expected = arena.typed(declared)
                if draft.context and expected <= NULL:
                    # JavaScript: in `a => b => c`, the outer function's type gives the inner one's.
                    expected = arena.add(ex.Call(draft.context, ()))
                lowerer.expect(value, arena.operation(operator, expected))

    def _expect_fields(self, literal: Draft) -> None:
        """TypeScript: the type of `{ doors: [{ size: 1 }] }` gives the inner literal's."""
        lowerer, arena = self._lowerer, self._arena
        for key, bindings in literal.scope.members.items():
            site = bindings[0].site
            if site and lowerer.takes_context(value := lowerer.lower(site[0].part("value"))):
                lowerer.expect(value, arena.add(ex.Member(literal.context, key, ex.AS_VALUE)))

    def _contextual_type(self, draft: Draft) -> int:
        """A method may get one from the method that it overrides."""
        parent = draft.scope.parent
        owner = parent.draft if parent and parent.kind == TYPE else None
        if owner and "inherits_types" in draft.match.properties:
            base = self._arena.add(ex.Super(owner.scope.index, False))
            return self._arena.add(ex.Member(base, self._source.key(draft.name), ex.AS_CALLEE))
        return draft.context

    def _take_context_from_literal(self, draft: Draft) -> None:
        parent = draft.scope.parent
        owner = parent.draft if parent and parent.kind == TYPE else None
        if not draft.context and owner and owner.context > NULL and draft.name:
            draft.context = self._arena.add(ex.Member(owner.context, draft.name, ex.AS_VALUE))

    def _flags(self, draft: Draft) -> int:
        flags = draft.flags | (facts.RECEIVER if draft.has_receiver_parameter else 0)
        parent = draft.scope.parent
        assert parent is not None
        position = (draft.name_node or draft.match.node).start_byte
        flags |= self._modifiers.of(position, parent, draft.name)
        is_private = self.is_private(draft.name, draft.index, draft.match, flags, parent)
        return flags | facts.PRIVATE if is_private else flags

    def is_private(
        self, name: str, index: int, match: Match, flags: int, parent: LexicalScope
    ) -> bool:
        """Apart from being marked so."""
        policy = self._policy
        is_variant = parent.draft is not None and parent.draft.kind == "variant"
        if (parent.skip_blocks().kind == FUNCTION and not is_variant) or flags & facts.INTERNAL:
            return True
        if policy.names.is_private is not None and policy.names.is_private(name):
            return True
        is_marked = "public" in match.properties or "export" in match.properties
        if policy.names.private_by_default and not is_marked:
            return True
        needs_export = policy.modules.explicit_exports and parent.kind == facts.FILE
        return needs_export and not self._is_exported(name, index)

    def _is_exported(self, name: str, index: int) -> bool:
        if name in self._exports or facts.WHOLE_MODULE in self._exports:
            return True
        for binding in self._exports.get(self._policy.modules.default_export, ()):
            value = self._arena.expressions[binding.value()]
            if value == ex.Defined(index) or getattr(value, "name", None) == name:
                return True
        return False

    def _definition(
        self,
        draft: Draft,
        id: str,
        type: int,
        returns: int,
        parameters: tuple[facts.Parameter, ...],
    ) -> facts.Definition:
        node, parent = draft.match.node, draft.scope.parent
        assert parent is not None
        type, returns = self._dialect.result(self._arena, draft, type, returns)
        body = draft.match.part("body") or node
        row, column = max(node.end_point, body.end_point)
        signature, masked = "", 0
        if draft.flags & SYMBOL:
            signature, masked = self._signatures.of(draft.match, draft.statement, draft.name_node)
        line = (draft.name_node or node).start_point[0] + 1
        return facts.Definition(
            id=id,
            name=draft.name,
            qualified_name=self.qualified(draft.scope)[0],
            kind=draft.kind,
            flags=self._flags(draft),
            scope=draft.scope.index,
            container=self.symbol_around(parent),
            line=line,
            end_line=max(line, row + (column > 0)),
            signature=signature,
            doc=self._summary(draft) if draft.flags & SYMBOL else "",
            type=type,
            parameters=parameters,
            type_parameters=_type_parameters(draft),
            receiver=self._lowerer.type(draft.receiver),
            returns=returns,
            context=self._contextual_type(draft),
            masked=masked,
            initial=self._results.get(draft, UNKNOWN),
        )

    def _summary(self, draft: Draft) -> str:
        match, first, comments = draft.match, draft.statement, self._source.comments
        if (docstring := match.part("doc")) is not None:
            documentation = comments.as_written(*docstring.byte_range)
        else:
            top = min(first.start_point[0], (match.part("extent") or first).start_point[0])
            documentation = comments.above(top)
        return documentation and summary(documentation)


def _type_parameters(draft: Draft) -> tuple[int, ...]:
    """An object literal is generic in the type variables around it, which its members may use."""
    if not draft.is_literal:
        return tuple(map(call, draft.type_parameters))
    owners = [each.draft for each in draft.scope.ancestors()]
    return tuple(each() for owner in owners if owner for each in owner.type_parameters)


def _join(outer: str, name: str) -> str:
    return f"{outer}.{name}" if outer and name else outer or name
