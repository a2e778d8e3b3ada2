"""What an expression can turn out to be.

A type is stood for by a value of it: `Instance(Store)` is both a Store and the type of a parameter
that takes one. The class itself, as in `Store.open()`, is `ClassObject(Instance(Store))`.
"""

from typing import Final

from msgspec import Struct

from graphify.resolve.db.views import Definition, File, Scope

SELF: Final = "<self>"  # the type variable that stands for a member's receiver


class Value(Struct, frozen=True, gc=False):
    pass


Bindings = tuple[tuple[str, Value], ...]  # of type variables


class Unknown(Value, frozen=True):
    pass


class Null(Value, frozen=True):
    pass


class External(Value, frozen=True):
    """A module, type or function outside the repository."""

    name: str
    assumed: bool = False  # no import says so, but nothing here declares it either
    is_module: bool = False


class ExternalInstance(Value, frozen=True):
    name: str  # of its type
    arguments: tuple[Value, ...] = ()


class Instance(Value, frozen=True):
    type: Definition
    arguments: tuple[Value, ...] = ()


class ClassObject(Value, frozen=True):
    of: Value


class TypeVar(Value, frozen=True):
    name: str
    bound: Value


class Function(Value, frozen=True):
    definition: Definition
    bindings: Bindings = ()
    unbound: bool = False  # taken from its type, so that the first argument is the receiver


class Overloads(Value, frozen=True):
    """The functions of one name: overloads, prototypes and platform variants. Often just one."""

    functions: tuple[Function, ...]


class Variable(Value, frozen=True):
    """Data or a property, as opposed to its value. Only a search `AS_VARIABLE` gives one."""

    definition: Definition | None  # none if it is no symbol
    exported: tuple[File, int] | None = None  # JavaScript: the call in `export default wrap(f)`


class Generated(Value, frozen=True):
    """A member that a framework makes. Lombok: `getSize()` reads the field `size`."""

    targets: tuple[Definition, ...]  # what a use of it reaches
    result: Value  # of calling it, or of reading data
    relation: str = "calls"  # of the edges to the targets
    is_data: bool = False  # Eloquent: `$boat->crew` runs the method `crew()`
    name: str = ""  # a declared function whose rules also hold for a call of this
    parameters: tuple[Value, ...] | None = None  # a value of each one's type, if they are known
    overload: Value | None = None  # what a call with another number of arguments runs
    forwards: bool = False  # does it pass its arguments on to its last target, as they are?
    setters: tuple[Definition, ...] | None = None  # what a write reaches, if not the targets


class Signature(Value, frozen=True):
    """Some function of a known type."""

    parameters: tuple[Value, ...]
    result: Value
    receiver: Value


class Tuple(Value, frozen=True):
    items: tuple[Value, ...]


class Union(Value, frozen=True):
    options: tuple[Value, ...]


class Super(Value, frozen=True):
    """The receiver, seen past its type's own members."""

    type: Instance
    static: bool


class Module(Value, frozen=True):
    """A file, or a namespace that stays within one."""

    scope: Scope


class Folder(Value, frozen=True):
    """A package with no file of its own."""

    path: str


class Namespace(Value, frozen=True):
    """One that many files add to."""

    path: tuple[str, ...]


UNKNOWN: Final[Value] = Unknown()
NULL: Final[Value] = Null()
EXTERNAL: Final[Value] = External("")  # something of which only a library knows
