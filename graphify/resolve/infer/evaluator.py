"""Work out what an expression is: lazily, once, and in the same way for every language.

This only ties the parts together, by sending each method of `Context` to the one that has it.
"""

from collections.abc import Callable
from typing import Final

from graphify.model import expressions as ex
from graphify.resolve.db.reader import Reader
from graphify.resolve.db.views import Definition, File, Scope
from graphify.resolve.infer.calls.extensions import find_extension
from graphify.resolve.infer.calls.instantiate import result_of
from graphify.resolve.infer.context import Accept, Context
from graphify.resolve.infer.dialect import Dialect
from graphify.resolve.infer.expressions import RULES
from graphify.resolve.infer.hierarchy.generics import instance_of
from graphify.resolve.infer.hierarchy.owners import owners_of
from graphify.resolve.infer.members.access import member, own_member
from graphify.resolve.infer.members.signatures import expected_signature, return_type
from graphify.resolve.infer.names.lookup import resolve_name
from graphify.resolve.infer.names.namespaces import namespace_member
from graphify.resolve.infer.names.scopes import ScopeWalk
from graphify.resolve.infer.overlay import Overlay
from graphify.resolve.types import values as v
from graphify.resolve.types.values import NULL, UNKNOWN, Value

_NO_ARGUMENTS: Final = ex.Call(ex.UNKNOWN, ())


class Evaluator(Context):
    def __init__(
        self, reader: Reader, dialect_of: Callable[[str], Dialect], overlay: Overlay
    ) -> None:
        super().__init__(reader, overlay)
        self._dialect_of = dialect_of
        self._dialects: dict[str, Dialect] = {}  # by language

    def dialect(self, file: File) -> Dialect:
        found = self._dialects.get(file.language_name)
        if found is None:
            found = self._dialects[file.language_name] = self._dialect_of(file.language_name)
        return found

    def evaluate(self, file: File, index: int) -> Value:
        if index <= ex.NULL:
            return NULL if index else UNKNOWN
        written = file.expression(index)
        return self.memo.get(
            file.serial + index, UNKNOWN, RULES[type(written)], self, file, written
        )

    def typed(self, file: File, index: int) -> Value:
        return instance_of(self, self.evaluate(file, index))

    def this(self, scope: Scope, *, static: bool) -> Value:
        value = owners_of(self, scope)
        if type(value) is v.Instance:
            value = self.dialect(scope.file).this_type(value)
        return v.ClassObject(value) if static and value is not UNKNOWN else value

    def name(self, file: File, name: ex.Name) -> Value:
        return resolve_name(self, file, name)

    def walk_scopes(self, file: File, name: ex.Name, accept: Accept | None) -> Value | None:
        return ScopeWalk(self, file, name, accept).run()

    def namespace_member(
        self, path: tuple[str, ...], name: str, want: int, file: File, *, nested: bool = True
    ) -> Value | None:
        return namespace_member(self, path, name, want, file, nested)

    def member(self, owner: Value, name: str, want: int, file: File, scope: int = 0) -> Value:
        return member(self, owner, name, want, file, scope)

    def own_member(self, owner: Value, name: str, want: int, file: File) -> Value | None:
        return own_member(self, owner, name, want, file)

    def extension(self, owner: Value, name: str, want: int, file: File, scope: int) -> Value | None:
        return find_extension(self, owner, name, want, file, scope, None)

    def return_type(self, function: Definition) -> Value:
        return return_type(self, function)

    def result(self, function: v.Function, file: File) -> Value:
        return result_of(self, function, file, _NO_ARGUMENTS)

    def expected_signature(self, function: Definition) -> v.Signature | None:
        return expected_signature(self, function)
