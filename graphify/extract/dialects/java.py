"""Java: anonymous classes. Kotlin and Scala have them too, so their dialects derive from this."""

from graphify.extract.dialects.base import Dialect
from graphify.extract.scope_tree import ScopeTree
from graphify.extract.scopes import LexicalScope
from graphify.model import facts


class Java(Dialect):
    def literals_with_symbols(self, scopes: ScopeTree) -> set[LexicalScope]:
        """The fields of an anonymous class are symbols, as its methods are."""
        return {d.scope for d in scopes.definitions if d.is_type and not d.flags & facts.SYMBOL}


DIALECT = Java
