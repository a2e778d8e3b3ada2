"""All that one part of the evaluator may ask of the parts above it.

Evaluation is recursive: a name may lead to a member, and a member to a call. Each such step goes
through this interface, so that the modules' own imports form no cycle. See `evaluator.py`.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import TYPE_CHECKING, Final

from graphify.model import expressions as ex
from graphify.resolve.db.boundaries import Boundaries
from graphify.resolve.db.exports import Exports
from graphify.resolve.db.memo import Memo
from graphify.resolve.db.project import Project
from graphify.resolve.db.reader import Reader
from graphify.resolve.db.views import Definition, File, Scope
from graphify.resolve.infer.overlay import Overlay
from graphify.resolve.types import values as v
from graphify.resolve.types.provenance import Provenance, Reason
from graphify.resolve.types.values import Value

if TYPE_CHECKING:
    from graphify.resolve.infer.dialect import Dialect

AS_EXTENSION: Final = 4  # further values of `want`, beside those of model/expressions.py
AS_VARIABLE: Final = 5  # like AS_VALUE, but data or a property gives itself, not what it holds

# What to take of a name's meaning; None to look further out.
Accept = Callable[[Value], Value | None]

_ALONE: Final = {reason: frozenset([reason]) for reason in Reason}


class Context(ABC):
    """Wherever a `file` is passed, it is the one whose code asks."""

    def __init__(self, reader: Reader, overlay: Overlay) -> None:
        self.overlay = overlay
        self.memo = Memo()
        self.project = Project(reader, self.memo)
        self.exports = Exports(reader, self.memo.reads)
        self.boundaries = Boundaries(self.project, self.memo)

    def note(self, reason: Reason) -> None:
        """Say that the answer in hand rests on more than declarations."""
        self.memo.rest_on(_ALONE[reason])

    @property
    def provenance(self) -> Provenance:
        return self.memo.provenance

    @abstractmethod
    def dialect(self, file: File) -> "Dialect": ...

    @abstractmethod
    def evaluate(self, file: File, index: int) -> Value:
        """What one of a file's expressions is."""

    @abstractmethod
    def typed(self, file: File, index: int) -> Value:
        """A value of the type that an expression names."""

    @abstractmethod
    def name(self, file: File, name: ex.Name) -> Value:
        """What a bare name is. One that nothing declares is external."""

    @abstractmethod
    def walk_scopes(self, file: File, name: ex.Name, accept: Accept | None) -> Value | None:
        """The usual search for a name, which `Dialect.lookup` may replace."""

    @abstractmethod
    def namespace_member(
        self, path: tuple[str, ...], name: str, want: int, file: File, *, nested: bool = True
    ) -> Value | None:
        """A name in a shared namespace. With `nested`, that may be another namespace."""

    @abstractmethod
    def member(self, owner: Value, name: str, want: int, file: File, scope: int = 0) -> Value:
        """`owner.name` as code would get it: its own, a delegate's or an extension."""

    @abstractmethod
    def own_member(self, owner: Value, name: str, want: int, file: File) -> Value | None:
        """Declared or inherited. EXTERNAL if only a library's type could have it."""

    @abstractmethod
    def extension(self, owner: Value, name: str, want: int, file: File, scope: int) -> Value | None:
        """The nearest extension in scope whose receiver the owner may be."""

    @abstractmethod
    def return_type(self, function: Definition) -> Value:
        """In terms of the function's type variables."""

    @abstractmethod
    def result(self, function: v.Function, file: File) -> Value:
        """What calling a function with no arguments gives."""

    @abstractmethod
    def expected_signature(self, function: Definition) -> v.Signature | None:
        """The type that a lambda's context asks it to have."""

    @abstractmethod
    def this(self, scope: Scope, *, static: bool) -> Value:
        """What `this` or `self` is in a scope."""
