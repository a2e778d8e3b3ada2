"""JavaScript and TypeScript: declaration merging, exported namespaces and computed members."""

from functools import partial
from typing import Final

from tree_sitter import Node

from graphify.extract.binder import Binder
from graphify.extract.dialects.base import Dialect
from graphify.extract.drafts import Draft
from graphify.extract.lowering.arena import Arena
from graphify.extract.lowering.lowerer import Lowerer
from graphify.extract.scopes import LexicalScope
from graphify.extract.source import Source
from graphify.model import expressions as ex
from graphify.model import facts

_AS_LETTERS: Final = str.maketrans(".$", "__")


class JavaScript(Dialect):
    def __init__(self) -> None:
        self._classes: dict[tuple[LexicalScope | None, str], Draft] | None = None

    def merge_declaration(self, lowerer: Lowerer, draft: Draft) -> bool:
        """Beside `class Oven {}`, `interface Oven { heat(): void }` only adds members to it."""
        if draft.kind != "interface":
            return False
        if self._classes is None:
            drafts = lowerer.scopes.definitions
            self._classes = {(d.scope.parent, d.name): d for d in drafts if d.kind == "class"}
        merged = self._classes.get((draft.scope.parent, draft.name))
        if merged is not None:
            merged.scope.bases.append(partial(_interface_as_base, lowerer.arena, draft, merged))
        return merged is not None

    def finish_binding(self, binder: Binder) -> None:
        for scope in binder.scopes.emitted:
            if scope.kind == facts.NAMESPACE and scope.path and scope.draft:
                if "export" in scope.draft.match.properties:
                    _export_namespace(binder, scope)

    def computed_member_name(self, source: Source, key: Node) -> str:
        """`this[kClose]` finds the method `[kClose]() {}`. A single letter is a loop's index."""
        text = source.text(key)
        return f"[{text}]" if len(text) > 1 and text.translate(_AS_LETTERS).isidentifier() else ""


def _interface_as_base(arena: Arena, interface: Draft, merged: Draft) -> facts.Base:
    type = arena.add(ex.Defined(interface.index))
    if variables := tuple([each() for each in merged.type_parameters]):
        type = arena.add(ex.Generic(type, variables))
    return facts.Base(type, "", 0, interface.match.node.start_point[0] + 1)


def _export_namespace(binder: Binder, scope: LexicalScope) -> None:
    """`export namespace A.B {}` exports `A`. Inside another namespace, it is only a member."""
    while scope.parent and scope.parent.kind == facts.NAMESPACE:
        if scope.parent.draft:
            return
        scope = scope.parent
    value = partial(binder.lowerer.arena.add, ex.Namespace(scope.index))
    binder.export(scope.path[-1], value, facts.IS_TYPE)


DIALECT = JavaScript
