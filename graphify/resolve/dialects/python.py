"""Python: descriptors, and classes that are generic by their bases."""

from graphify.model import expressions as ex
from graphify.model.facts import ASSIGNED, DECLARED, Reference
from graphify.resolve.db.views import Definition, File
from graphify.resolve.dialects import python_attributes
from graphify.resolve.infer.context import Context
from graphify.resolve.infer.dialect import Dialect
from graphify.resolve.types.operations import type_variables
from graphify.resolve.types.values import Value


class Python(Dialect):
    def accessors(
        self, cx: Context, file: File, reference: Reference, targets: list[Definition]
    ) -> list[Definition] | None:
        return python_attributes.accessors(cx, file, reference, targets)

    def is_cached(self, getter: Definition) -> bool:
        return python_attributes.is_cached(getter)

    def may_be_descriptor(self, field: Definition) -> bool:
        """After `owner = ForeignKey(User)` in a class's body, `self.owner` is a User."""
        return field.kind == "field" and not field.flags & (ASSIGNED | DECLARED)

    def implied_type_parameters(self, cx: Context, cls: Definition) -> tuple[Value, ...]:
        if not cls.scope.bases():
            return ()
        return cx.memo.get(("type parameters", cls), (), _variables_of_bases, cx, cls)


def _variables_of_bases(cx: Context, cls: Definition) -> tuple[Value, ...]:
    """In `class Cache(Base[V], Generic[K, V])`, the last base sets the order."""
    found: dict[str, Value] = {}
    for base in reversed(cls.scope.bases()):
        written = cls.file.expression(base.type)
        for argument in written.arguments if isinstance(written, ex.Generic) else ():
            for variable in reversed(type_variables(cx.typed(cls.file, argument))):
                found.setdefault(variable.name, variable)
    return tuple(found.values())


DIALECT = Python
