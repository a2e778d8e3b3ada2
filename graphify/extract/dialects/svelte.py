"""Svelte: `bind:value={size}` writes `size`, and `$oven` reads the store `oven`."""

import re
from functools import partial
from typing import Final

from tree_sitter import Node

from graphify.extract.binder import Binder
from graphify.extract.dialects.javascript import JavaScript, mark_two_way_bindings
from graphify.extract.lowering.lowerer import Lowerer
from graphify.model import expressions as ex
from graphify.model import facts

_BEFORE_BOUND: Final = re.compile(rb"""\sbind:\w+=["']?\{\Z""")
_STORE: Final = re.compile(r"\$(?!(?:bindable|derived|effect|host|inspect|props|state)$)[a-zA-Z]")


class Svelte(JavaScript):
    def finish_binding(self, binder: Binder) -> None:
        super().finish_binding(binder)
        mark_two_way_bindings(binder, _BEFORE_BOUND)
        scopes, lowerer = binder.scopes, binder.lowerer
        declared = {
            each.site[1].id for each in binder.bindings if each.site and not each.is_assignment
        }
        for node in scopes.matches.names:
            if _STORE.match(scopes.source.text(node)) and node.id not in declared:
                lowerer.pending.append(partial(_read_store, lowerer, node))


def _read_store(lowerer: Lowerer, node: Node) -> int:
    name = lowerer.source.text(node)[1:]
    if lowerer.names.bindings(name, node.start_byte, ex.AS_VALUE) is not None:
        return ex.UNKNOWN
    store = lowerer.names.lookup(name, node.start_byte, ex.AS_VALUE)
    lowerer.accesses.add(lowerer.accesses.roles.get(node.id, facts.READS), store, node)
    return store


DIALECT = Svelte
