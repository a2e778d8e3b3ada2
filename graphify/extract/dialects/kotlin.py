"""Kotlin: companion objects, smart casts of `this`, and the `invoke` convention."""

from functools import partial

from graphify.extract.binder import Binder
from graphify.extract.dialects.base import Dialect
from graphify.extract.drafts import Draft
from graphify.extract.lowering.names import Names
from graphify.extract.scopes import SELF, Binding, LexicalScope
from graphify.model import expressions as ex
from graphify.model import facts


class Kotlin(Dialect):
    def bind_reserved_names(self, binder: Binder, draft: Draft, scope: LexicalScope) -> None:
        """`Oven.make()` finds `make` in `companion object Factory`, whatever its name."""
        if "companion" in draft.match.properties:
            value = partial(binder.lowerer.arena.add, ex.Defined(draft.index))
            binder.bind(scope, facts.COMPANION, Binding(value, facts.IS_VARIABLE))

    def free_name(self, names: Names, value: int, name: str, position: int, want: int) -> int:
        if SELF in names.narrowed and want != ex.AS_TYPE:
            if (member := _member_of_smart_cast(names, name, position, want)) is not None:
                if want == ex.AS_CALLEE:
                    return names.arena.add(ex.Shadowed(value, member))
                return names.arena.union([member, value])
        # `heat()` calls a local `val heat` if that can be invoked, and otherwise a function.
        if want == ex.AS_CALLEE:
            if (variable := names.local(name, position, ex.AS_VALUE)) is not None:
                return names.arena.add(ex.Shadowed(value, variable))
        return value


def _member_of_smart_cast(names: Names, name: str, position: int, want: int) -> int | None:
    """In `if (this is Oven) heat()`, the bare name may be a member of `Oven`."""
    receiver = names.self_scope(position)
    if receiver is None or names.local(name, position, ex.AS_VALUE) is not None:
        return None
    plain = names.arena.add(ex.This(*receiver))
    narrowed = names.narrow(plain, SELF, position)
    if narrowed == plain:
        return None
    return names.arena.add(ex.Member(narrowed, name, want, names.lookup_scope(position)))


DIALECT = Kotlin
