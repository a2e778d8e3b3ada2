"""Dart: a bare name is looked up lexically, and only then as an inherited member of `this`."""

from graphify.model import expressions as ex
from graphify.resolve.db.views import File, Scope
from graphify.resolve.infer.context import Accept, Context
from graphify.resolve.infer.dialect import Dialect
from graphify.resolve.infer.names.entries import meaning
from graphify.resolve.infer.names.lookup import on_this
from graphify.resolve.infer.names.scopes import ScopeWalk
from graphify.resolve.types.values import Value


class _LexicalWalk(ScopeWalk):
    def in_body(self, scope: Scope) -> Value | None:
        """What the body itself declares. `Point.origin()` does not declare a bare `origin`."""
        file, name = self.file, self.name
        entries = [
            (file, entry)
            for entry in scope.entries(name.name)
            if (defined := file.defined_by(entry)) is None or defined.kind != "constructor"
        ]
        return self.accepted(meaning(self.cx, entries, name.want, file, is_member=True))


class Dart(Dialect):
    def lookup(self, cx: Context, file: File, name: ex.Name, accept: Accept | None) -> Value | None:
        return _LexicalWalk(cx, file, name, accept).run()

    def refine_name(
        self, cx: Context, file: File, name: ex.Name, found: Value | None
    ) -> Value | None:
        return found or on_this(cx, file, name)


DIALECT = Dart
