"""Expressions and types, as small language-neutral nodes.

A file's expressions stand in one list and refer to each other by index, so equal ones are shared.
They hold no local variable and no position: extraction replaces each use of a local by the
expression that reaches it. A type is an expression too; `InstanceOf` makes a value of it.

The fields in `FOR_FLOW` are for value flow, which reads them only in the file that it is about.
"""

from typing import Final

from msgspec import Struct

# The first two entries of every list.
UNKNOWN: Final = 0
NULL: Final = 1

# What a name is wanted as. Many languages keep types, variables and functions apart.
AS_VALUE: Final = 0
AS_TYPE: Final = 1
AS_CALLEE: Final = 2
AS_ANY: Final = 3  # an import, which passes on whatever its user wants

# How a call is written.
CALL: Final = 0
CONSTRUCT: Final = 1
MAYBE_CALL: Final = 2  # no parentheses: a call only if the name turns out to be a function
INITIALISE: Final = 3  # of a field, which may run its type's constructor, or of a base
IMPLICIT: Final = 4  # of the method behind an operator, `with` or a loop

SPREAD: Final = "*"  # the label of an argument that stands for any number of them
BY_REFERENCE: Final = "&"  # ... of one that is marked as passed by reference
TRAILING: Final = "{"  # ... of a block after the parentheses, which is the last argument

ALL_ARGUMENTS: Final = -2  # as a parameter's position: JavaScript's `arguments`

FOR_FLOW: Final = frozenset({"entries", "holds", "key", "variable"})

# The fields that hold the indexes of other expressions.
OPERAND_FIELDS: Final = frozenset(
    (
        "arguments base bound call callee constructor contents declared default entries holds"
        " items object operand options parameters receiver result type type_arguments value"
    ).split()
)


class _Node(Struct, frozen=True, gc=False, array_like=True, tag_field="form"):
    pass


class Unknown(_Node, frozen=True, tag=0):
    pass


class Null(_Node, frozen=True, tag=1):
    """No object at all. It drops out of unions."""


class Name(_Node, frozen=True, tag=2):
    name: str
    scope: int
    want: int
    importing: str | None = None  # the name that this import binds; "" for a wildcard
    static: bool = False  # is `self` here the type itself?


class Usage(Struct, frozen=True, gc=False, array_like=True):
    """How a receiver is used."""

    name: str  # its last name
    counts: tuple[int, int]  # of the call's unnamed arguments, and of all of them or -1
    near: tuple[str, ...] = ()  # what else is called on the same variable or field
    far: tuple[str, ...] = ()  # ... and on others of its name in the file


class Member(_Node, frozen=True, tag=3):
    object: int
    name: str
    want: int
    scope: int = 0  # where extension methods are looked up
    usage: Usage | None = None  # where a method may be guessed


class Call(_Node, frozen=True, tag=4):
    callee: int
    arguments: tuple[int, ...]
    style: int = CALL
    labels: tuple[str, ...] = ()  # one for each argument, or none at all
    type_arguments: tuple[int, ...] = ()


class This(_Node, frozen=True, tag=5):
    """`self` or `this`, of the type that a scope defines or extends."""

    scope: int
    static: bool


class Super(_Node, frozen=True, tag=6):
    scope: int
    static: bool


class Defined(_Node, frozen=True, tag=7):
    definition: int
    as_function: bool = False  # a type stands for its primary constructor


class ContextualParameter(_Node, frozen=True, tag=8):
    """A parameter. If it has no declared type, its function's context may supply one."""

    definition: int
    position: int  # or -1 for all of them, as a tuple if they are several
    default: int = UNKNOWN  # what its name means if the function turns out to take none


class Expected(_Node, frozen=True, tag=9):
    """A value of the type that a call expects for one argument."""

    call: int
    position: int
    result: int = UNKNOWN  # what is expected of the call itself, which may settle its variables


class Module(_Node, frozen=True, tag=10):
    specifier: str
    scope: int


class Root(_Node, frozen=True, tag=11):
    """The outermost namespace."""


class InstanceOf(_Node, frozen=True, tag=12):
    """A value of a type."""

    type: int
    holds: int = UNKNOWN  # the parameter or value that was declared or cast to it


class TypeOf(_Node, frozen=True, tag=13):
    value: int


class Generic(_Node, frozen=True, tag=14):
    base: int
    arguments: tuple[int, ...]


class TypeVariable(_Node, frozen=True, tag=15):
    name: str
    bound: int
    default: int = UNKNOWN


class FunctionType(_Node, frozen=True, tag=16):
    parameters: tuple[int, ...]
    result: int
    receiver: int = UNKNOWN


class Builtin(_Node, frozen=True, tag=17):
    """A value of a standard type, with a value of each of its type arguments."""

    name: str
    contents: tuple[int, ...] = ()
    entries: tuple[int, ...] = ()  # a mapping's pairs, or the items of a long sequence
    key: int = 0  # the checksum of a literal that is used as a key
    text: str = ""  # of a string or symbol that reads like a name: see extract/lowering/strings.py
    items: tuple[int, ...] = ()  # in order, if any of them has a text, or is a pair whose key has


class Either(_Node, frozen=True, tag=18):
    options: tuple[int, ...]


class Tuple(_Node, frozen=True, tag=19):
    items: tuple[int, ...]


class Item(_Node, frozen=True, tag=20):
    """A part of a destructured value. Position -1 - n stands for the index `[n]`."""

    value: int
    position: int


class Payload(_Node, frozen=True, tag=21):
    """What a pattern such as `Some(x)` or `Point { x }` takes out of a value."""

    value: int
    constructor: int
    position: int
    name: str = ""


class Operation(_Node, frozen=True, tag=22):
    """`await`, indexing, iteration and the like. The policy says what each one means."""

    operator: str
    operand: int
    arguments: tuple[int, ...] = ()


class Narrowed(_Node, frozen=True, tag=23):
    """A value that passed, or failed, a type test."""

    value: int
    type: int
    passed: bool


class Assigned(_Node, frozen=True, tag=24):
    """A variable with a declared type that was given a value, perhaps of a more exact type."""

    declared: int
    value: int


class Inferred(_Node, frozen=True, tag=25):
    """The value of a variable with no declared type."""

    value: int
    variable: str = ""  # tells apart containers that start out alike, as two `[]` do
    name: str = ""  # of a file's own variable that holds a call's result: `app = Flask()`


class Namespace(_Node, frozen=True, tag=26):
    """A namespace that this file opens, in a language that keeps them within a file."""

    scope: int


class Shadowed(_Node, frozen=True, tag=27):
    """A called name, and a variable or nearer member that hides it if that can be called."""

    callee: int
    value: int


Expression = (
    Unknown | Null | Name | Member | Call | This | Super | Defined | ContextualParameter | Expected
    | Module | Root | InstanceOf | TypeOf | Generic | TypeVariable | FunctionType | Builtin | Either
    | Tuple | Item | Payload | Operation | Narrowed | Assigned | Inferred | Namespace | Shadowed
)  # fmt: skip


def path_of(expressions: list[Expression], index: int) -> list[Name | Member]:
    """The names that lead to an expression, from left to right."""
    path: list[Name | Member] = []
    while isinstance(step := expressions[index], Member | Call):
        path += [step] if isinstance(step, Member) else []
        index = step.object if isinstance(step, Member) else step.callee
    return [step, *path[::-1]] if isinstance(step, Name) else path[::-1]


def operand_of(written: Expression) -> int | None:
    """The one expression that this is made from, and that a reader would name it by."""
    if isinstance(written, Call | Shadowed):
        return written.callee
    if isinstance(written, Inferred | Narrowed | Item | Payload):
        return written.value
    if isinstance(written, Assigned):
        return written.declared
    if isinstance(written, InstanceOf):
        return written.type
    if isinstance(written, Generic):
        return written.base
    return written.operand if isinstance(written, Operation) else None
