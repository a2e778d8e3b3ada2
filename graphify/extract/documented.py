"""What a definition's comment declares beside its signature: type variables, bases and members."""

from collections.abc import Mapping
from functools import partial

from graphify.extract.drafts import Draft
from graphify.extract.expressions import Builder
from graphify.extract.scopes import Local, OpenScope
from graphify.extract.text import Source
from graphify.model import expressions as ex
from graphify.model import facts


class Documented:
    def __init__(self, draft: Draft, builder: Builder, source: Source, file: OpenScope) -> None:
        self._draft, self._builder, self._source, self._file = draft, builder, source, file
        self._node = draft.match.node

    def declare(self, types: Mapping[str, str]) -> None:
        scope = self._draft.scope
        for key, text in types.items():
            what, _, name = key.partition(" ")
            if what == "template":
                self._template(name, text)
            elif what == "base" and self._draft.is_type:
                scope.bases.append(partial(self._base, text))
            elif what == "member" and self._draft.is_type:
                self._add(scope, name, Local(partial(self._value, text), _DECLARED, -1, 0))
            elif what == "alias":
                defined = partial(self._builder.arena.add, ex.Defined(self._draft.index))
                self._add(self._file, name, Local(defined, facts.IS_TYPE, -1, 0))

    def _add(self, scope: OpenScope, name: str, local: Local) -> None:
        scope.members.setdefault(self._source.key(name), []).append(local)

    def _type(self, text: str) -> int:
        return self._builder.written_type(text, self._node, self._draft.scope.start)

    def _value(self, text: str) -> int:
        return self._builder.arena.typed(self._type(text))

    def _base(self, text: str) -> facts.Base:
        return facts.Base(self._type(text), "", 0, self._node.start_point[0] + 1)

    def _template(self, name: str, bound: str) -> None:
        add = self._builder.arena.add
        local = Local(lambda: add(ex.TypeVariable(name, self._type(bound))), facts.IS_TYPE, -1, 0)
        local.meanwhile(add(ex.TypeVariable(name, ex.UNKNOWN)))
        self._draft.type_parameters.append(local.value)
        self._draft.scope.locals.setdefault(self._source.key(name), []).insert(0, local)


_DECLARED = facts.IS_VARIABLE | facts.DECLARED
