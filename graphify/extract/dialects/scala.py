"""Scala: uniform access, companions, implicit conversions and curried parameter lists."""

from functools import partial

from graphify.extract.binder import Binder
from graphify.extract.dialects.java import Java
from graphify.extract.drafts import Draft
from graphify.extract.lowering.arena import Arena
from graphify.extract.lowering.lowerer import Lowerer
from graphify.extract.matches import Match
from graphify.extract.scopes import Binding, LexicalScope, Thunk
from graphify.model import expressions as ex
from graphify.model import facts


class Scala(Java):
    def __init__(self) -> None:
        # By definition, and then by the `Node.id` of each list after its first: parameter types.
        self._curried: dict[int, dict[int, list[Thunk]]] = {}

    def take_parameter(self, draft: Draft, parameter: Match, type: Thunk) -> bool:
        """In `def fold(zero: A)(step: F)`, `step` is no parameter of `fold`, but of its result."""
        if (later_list := parameter.part("curried")) is None:
            return False
        self._curried.setdefault(draft.index, {}).setdefault(later_list.id, []).append(type)
        return True

    def result(self, arena: Arena, draft: Draft, type: int, returns: int) -> tuple[int, int]:
        """Given one list of arguments, a curried method returns a function of the next."""
        if draft.index not in self._curried:
            return type, returns
        result = type or arena.type_of(returns)
        for parameters in reversed(self._curried[draft.index].values()):
            result = arena.add(ex.FunctionType(tuple([each() for each in parameters]), result))
        return (result, returns) if type else (ex.UNKNOWN, arena.typed(result))

    def bind_reserved_names(self, binder: Binder, draft: Draft, scope: LexicalScope) -> None:
        """`implicit class Rich(oven: Oven)` lends its methods to an `Oven`, whatever its name."""
        if "implicit_conversion" in draft.match.properties:
            value = partial(binder.lowerer.arena.add, ex.Defined(draft.index, as_function=True))
            binder.bind(scope, facts.CONVERSION, Binding(value, facts.IS_FUNCTION))

    def binding_flags(self, draft: Draft, flags: int) -> int:
        """`class Oven` is only a type, and its companion `object Oven` only a value."""
        if draft.kind == "object":
            return (flags & ~facts.IS_TYPE) | facts.IS_VARIABLE | facts.DECLARED
        return flags | facts.TYPE_ONLY if draft.is_type else flags

    def qualifier_want(self) -> int:
        """Paths lead through values: `kitchen.Oven` may be a type member of a `val kitchen`."""
        return ex.AS_VALUE

    def bare_callee_want(self) -> int:
        """Uniform access: `size` may be a `val` or a `def`, and both share one namespace."""
        return ex.AS_VALUE

    def is_local_function(self, lowerer: Lowerer, value: int) -> bool:
        """A nested `def size`, or a name from an `import oven.size` inside the method."""
        return isinstance(lowerer.arena.expressions[value], (ex.Defined, ex.Member))

    def import_path(
        self, lowerer: Lowerer, match: Match, imported: int, written: list[str]
    ) -> list[str]:
        """The grammar has no node for `a.b.c`, so `@path` is only the `c`.

        Inside a definition, an import mostly starts from a value, and so names no package.
        """
        if lowerer.scopes.scope_at(match.node.start_byte).kind not in (facts.FILE, facts.NAMESPACE):
            return []
        return [each.name for each in ex.path_of(lowerer.arena.expressions, imported)]


DIALECT = Scala
