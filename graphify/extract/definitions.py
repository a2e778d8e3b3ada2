"""Finish the definitions: which are symbols of the graph, their ids, signatures and types."""

from collections import Counter
from operator import call

from graphify.extract.bindings import Binder
from graphify.extract.drafts import Draft, Outline
from graphify.extract.expressions import Builder
from graphify.extract.scopes import OpenScope
from graphify.extract.signatures import Signatures
from graphify.extract.text import Source, summary
from graphify.model import expressions as ex
from graphify.model import facts
from graphify.model.expressions import NULL, UNKNOWN
from graphify.model.facts import ATTACHMENT, FUNCTION, NAMESPACE, NODE, PROTOTYPE, TYPE
from graphify.model.language import Policy

_LONGEST_QUALIFIER = 1000


class Finisher:
    def __init__(
        self,
        outline: Outline,
        builder: Builder,
        binder: Binder,
        source: Source,
        signatures: Signatures,
        policy: Policy,
    ) -> None:
        self._signatures = signatures
        self._outline, self._builder, self._binder = outline, builder, binder
        self._source, self._policy, self._arena = source, policy, builder.arena
        self._drafts = outline.definitions
        self._qualifiers: dict[OpenScope, tuple[str, str]] = {}
        self._nodes: dict[OpenScope, int] = {}
        self._mark_nodes()

    def node_around(self, scope: OpenScope) -> int:
        """The definition that code in a scope is attributed to, or -1 for the file."""
        if scope not in self._nodes:
            drafts = (found for each in scope.outwards() if (found := each.draft or each.heads))
            self._nodes[scope] = next((each.index for each in drafts if each.flags & NODE), -1)
        return self._nodes[scope]

    def finish(self) -> list[facts.Definition]:
        types = [self._declared_type(draft) for draft in self._drafts]
        returns = [
            self._returned(draft, type) for draft, type in zip(self._drafts, types, strict=True)
        ]
        parameters = [tuple(map(call, draft.parameters)) for draft in self._drafts]
        ids = self._ids(parameters)
        return [
            self._definition(*row)
            for row in zip(self._drafts, ids, types, returns, parameters, strict=True)
        ]

    def _mark_nodes(self) -> None:
        with_members = {
            self._qualified(draft.scope.parent)[0]
            for draft in self._drafts
            if draft.name and not draft.is_literal
        }
        for draft in self._drafts:
            is_symbol = bool(draft.name) and draft.kind not in ("variant", "lambda")
            if draft.is_literal:  # mere data is no symbol
                is_symbol = is_symbol and self._qualified(draft.scope)[0] in with_members
            if is_symbol and "hidden" not in draft.match.properties and not draft.flags & PROTOTYPE:
                draft.flags |= NODE
        if not self._policy.textual_inclusion:  # with no body here, the first signature stands in
            named = {
                (d.scope.parent, d.name) for d in self._drafts if d.flags & NODE and not d.is_type
            }
            for draft in self._drafts:
                if (
                    draft.flags & PROTOTYPE
                    and draft.name
                    and (draft.scope.parent, draft.name) not in named
                    and "hidden" not in draft.match.properties
                ):
                    named.add((draft.scope.parent, draft.name))
                    draft.flags |= NODE

    def _qualified(self, scope: OpenScope | None) -> tuple[str, str]:
        """A scope's dotted name, and the same without the package that its file declares."""
        if scope is None:
            return "", ""
        if scope not in self._qualifiers:
            full, short = self._qualified(scope.parent)
            draft = scope.draft
            if scope.kind == NAMESPACE:
                name = draft.name if draft else scope.path[-1]
                full = ".".join(scope.path)
                is_package = draft is not None and "rest" in draft.match.properties
                short = "" if is_package else _join(short, scope.path[-1] if name else "")
            elif draft is None or draft.match.properties.get("key") != facts.PACKAGE_OBJECT:
                own = draft.name if draft else ""
                name = ".".join(scope.path) if scope.kind == ATTACHMENT else own
                full, short = _join(full, name), _join(short, name)
            self._qualifiers[scope] = full[-_LONGEST_QUALIFIER:], short[-_LONGEST_QUALIFIER:]
        return self._qualifiers[scope]

    def _ids(self, parameters: list[tuple[facts.Parameter, ...]]) -> list[str]:
        """Names, told apart by a signature or a number only where they have to be."""
        policy = self._policy
        names = [self._qualified(draft.scope)[1] for draft in self._drafts]
        nodes = Counter(name for name, d in zip(names, self._drafts, strict=True) if d.flags & NODE)
        types = {name for name, d in zip(names, self._drafts, strict=True) if d.is_type}
        seen: Counter[str] = Counter()
        ids = []
        for draft, name, own in zip(self._drafts, names, parameters, strict=True):
            is_function = draft.scope.kind == FUNCTION
            if not draft.flags & NODE:
                name += "<>"
            elif (is_function and policy.merges_clauses) or draft.flags & facts.OPEN:
                ids.append(f"{name}()" if is_function and name in types else name)
                continue
            elif is_function and policy.overloads and nodes[name] > 1:
                labelled = policy.labelled_arguments
                types_of = [f"{p.label}:" * labelled + p.spelling for p in own]
                if draft.receiver is not None and draft.flags & facts.EXTENSION:
                    types_of.insert(0, self._source.type_spelling(draft.receiver))
                name += f"({','.join(types_of)})"
            seen[name] += 1
            ids.append(name if seen[name] == 1 else f"{name}#{seen[name]}")
        return ids

    def _declared_type(self, draft: Draft) -> int:
        written = self._builder.type(draft.match.part("type"))
        node = draft.binder or draft.match.node
        if draft.scope.kind == FUNCTION and (text := self._binder.documented(node).get("return")):
            return self._builder.written_type(text, node, draft.scope.start) or written
        return written

    def _returned(self, draft: Draft, declared: int) -> int:
        builder, arena, policy = self._builder, self._arena, self._policy
        values = [builder.value(node) for node in draft.returns]
        for value in values:
            builder.expect(value, arena.typed(declared))
            if draft.context and type(arena.expressions[value]) is ex.Defined:  # as in a => b => c
                builder.expect(value, arena.add(ex.Call(draft.context, ())))
        returned = arena.either(values)
        yielded = arena.either([builder.value(node) for node in draft.yields])
        if declared or not (
            policy.infers_returns
            or draft.match.form == "lambda"
            or "infers" in draft.match.properties
        ):
            return UNKNOWN
        if draft.yields:
            return arena.builtin(policy.generator, yielded) if policy.generator else UNKNOWN
        if draft.flags & facts.ASYNC and policy.future:
            return arena.builtin(policy.future, arena.operation("await", returned))
        return returned

    def _context(self, draft: Draft) -> int:
        """An object literal passes its expected type on to its methods."""
        around = draft.scope.parent
        holder = around.draft if around and around.kind == TYPE else None
        if holder and "inherits_types" in draft.match.properties:
            above = self._arena.add(ex.Super(holder.scope.index, False))
            return self._arena.add(ex.Member(above, self._source.key(draft.name), ex.AS_CALLEE))
        if not draft.context and holder and holder.context > NULL and draft.name:
            draft.context = self._arena.add(ex.Member(holder.context, draft.name, ex.AS_VALUE))
        return draft.context

    def _flags(self, draft: Draft) -> int:
        policy, properties = self._policy, draft.match.properties
        flags = draft.flags | (facts.RECEIVER if draft.has_receiver else 0)
        around = draft.scope.parent
        assert around is not None
        is_private = (
            around.kept().kind == FUNCTION
            or bool(flags & facts.INTERNAL)
            or (policy.is_private is not None and policy.is_private(draft.name))
        )
        if policy.private_by_default and not properties.keys() & {"public", "export"}:
            is_private = True
        if policy.explicit_exports and around.kind == facts.FILE:
            is_private = is_private or not self._is_exported(draft)
        return flags | facts.PRIVATE if is_private else flags

    def _is_exported(self, draft: Draft) -> bool:
        exports = self._binder.exports
        if draft.name in exports or facts.WHOLE_MODULE in exports:
            return True
        for local in exports.get(self._policy.default_export, ()):
            value = self._arena.expressions[local.value()]
            if value == ex.Defined(draft.index) or getattr(value, "name", None) == draft.name:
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
        node, around = draft.match.node, draft.scope.parent
        assert around is not None
        if draft.later_lists:
            type, returns = self._curried(draft, type, returns)
        body = draft.match.part("body") or node
        row, column = max(node.end_point, body.end_point)
        signature, masked = self._signatures.of(draft) if draft.flags & NODE else ("", 0)
        line = (draft.name_node or node).start_point[0] + 1
        return facts.Definition(
            id=id,
            name=draft.name,
            qualified_name=self._qualified(draft.scope)[0],
            kind=draft.kind,
            flags=self._flags(draft),
            scope=draft.scope.index,
            container=self.node_around(around),
            line=line,
            end_line=max(line, row + (column > 0)),
            signature=signature,
            doc=self._documentation(draft) if draft.flags & NODE else "",
            type=type,
            parameters=parameters,
            type_parameters=self._type_parameters(draft),
            receiver=self._builder.type(draft.receiver),
            returns=returns,
            context=self._context(draft),
            masked=masked,
        )

    def _curried(self, draft: Draft, type: int, returns: int) -> tuple[int, int]:
        """Given its first list of arguments, a function returns a function of the next."""
        result = type or self._arena.type_of(returns)
        for parameters in reversed(draft.later_lists.values()):
            result = self._arena.add(ex.FunctionType(tuple(each() for each in parameters), result))
        return (result, returns) if type else (UNKNOWN, self._arena.typed(result))

    @staticmethod
    def _type_parameters(draft: Draft) -> tuple[int, ...]:
        """An object literal is generic in the variables around it, which its members may use."""
        if not draft.is_literal:
            return tuple(map(call, draft.type_parameters))
        holders = [each.draft for each in draft.scope.outwards()]
        return tuple(each() for holder in holders if holder for each in holder.type_parameters)

    def _documentation(self, draft: Draft) -> str:
        match, first = draft.match, draft.binder or draft.match.node
        if (written := match.part("doc")) is not None:
            documentation = self._source.written(*written.byte_range)
        else:
            top = min(first.start_point[0], (match.part("extent") or first).start_point[0])
            documentation = self._source.comment_above(top)
        return documentation and summary(documentation)


def _join(outer: str, name: str) -> str:
    return f"{outer}.{name}" if outer and name else outer or name
