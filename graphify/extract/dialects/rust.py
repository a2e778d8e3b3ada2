"""Rust: infer a variable's type from later use, as in `let mut v = Vec::new(); v.push(oven);`."""

from typing import Final

from graphify.extract.binder import Binder
from graphify.extract.dialects.base import Dialect
from graphify.extract.matches import Match
from graphify.extract.scopes import Binding, reaching
from graphify.model import facts

_MOST_REFINEMENTS: Final = 4


class Rust(Dialect):
    def bind_assignment(self, binder: Binder, match: Match, name: str, binding: Binding) -> bool:
        """One that `refines` adds a binding to an `open` variable, and kills no earlier one."""
        if "refines" not in match.properties:
            return False
        binding.end = 0
        position = (match.part("name") or match.node).start_byte
        for scope in binder.scopes.scope_at(position).ancestors():
            if found := reaching(scope.locals.get(name, []), binding.start, from_closure=False):
                if found[0].flags & facts.OPEN and len(found) < _MOST_REFINEMENTS:
                    binder.bind(scope, name, binding)
                break
        return True


DIALECT = Rust
