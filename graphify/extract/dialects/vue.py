"""Vue: `v-model="size"` writes `size`."""

import re
from typing import Final

from graphify.extract.binder import Binder
from graphify.extract.dialects.javascript import JavaScript, mark_two_way_bindings
from graphify.model import facts

_BEFORE_MODEL: Final = re.compile(rb"""(?:\sv-model[\w:.-]*|\.sync)=["']\Z""")


class Vue(JavaScript):
    def finish_binding(self, binder: Binder) -> None:
        super().finish_binding(binder)
        mark_two_way_bindings(binder, _BEFORE_MODEL)
        matches = binder.scopes.matches
        for binding in binder.bindings:  # `const most = exports.most`, which `prepare` has written
            value = binding.site[0].part("value") if binding.site else None
            member = matches.by_node["expr"].get(value.id) if value else None
            if member is not None and "no_read" in member.properties:
                binding.flags |= facts.ALIAS


DIALECT = Vue
