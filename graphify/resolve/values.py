"""What an expression can turn out to be, and how type variables are filled in."""

from collections.abc import Iterable, Mapping
from typing import Final

from msgspec import Struct

from graphify.resolve.project import Definition, File

SELF: Final = "<self>"  # the type variable that stands for a member's receiver
_MOST_OPTIONS: Final = 8
_LARGEST: Final = 60  # parts of one value; recursion could otherwise double it at every step


class Value(Struct, frozen=True, gc=False):
    pass


Bindings = tuple[tuple[str, Value], ...]


class Unknown(Value, frozen=True):
    pass


class Null(Value, frozen=True):
    pass


class Foreign(Value, frozen=True):
    """A module, type or function outside the repository."""

    name: str
    assumed: bool = False  # nothing says so, but nothing here declares it either


class Opaque(Value, frozen=True):
    """An instance of a foreign type."""

    name: str
    arguments: tuple[Value, ...] = ()


class Instance(Value, frozen=True):
    type: Definition
    arguments: tuple[Value, ...] = ()


class Meta(Value, frozen=True):
    """A type itself, given by a value of it."""

    of: Value


class Variable(Value, frozen=True):
    name: str
    bound: Value


class Function(Value, frozen=True):
    definition: Definition
    bindings: Bindings = ()
    unbound: bool = False  # taken from its type, so that the first argument is the receiver


class Functions(Value, frozen=True):
    """The overloads, prototypes and platform variants of one name."""

    functions: tuple[Function, ...]


class Signature(Value, frozen=True):
    """Some function of a known type."""

    parameters: tuple[Value, ...]
    result: Value
    receiver: Value


class Items(Value, frozen=True):
    items: tuple[Value, ...]


class Union(Value, frozen=True):
    options: tuple[Value, ...]


class Above(Value, frozen=True):
    """`super`: the receiver, seen past the type's own members."""

    type: Instance
    static: bool


class Module(Value, frozen=True):
    file: File
    scope: int = 0


class Folder(Value, frozen=True):
    path: str


class Namespace(Value, frozen=True):
    path: tuple[str, ...]


UNKNOWN: Final[Value] = Unknown()
NULL: Final[Value] = Null()
EXTERNAL: Final[Value] = Foreign("")


def options(value: Value) -> tuple[Value, ...]:
    return value.options if type(value) is Union else (value,)


def union(values: Iterable[Value]) -> Value:
    """What is known of some alternatives. Null and unknown ones drop out."""
    known: list[Value] = []
    rest = UNKNOWN
    for value in values:
        if value is NULL:
            rest = NULL
        elif value is not UNKNOWN:
            known += [option for option in options(value) if option not in known]
    if len(known) > 1:  # an empty container adds nothing to a filled one
        filled = {each.type for each in known if type(each) is Instance and not _is_empty(each)}
        known = [
            e for e in known if not (type(e) is Instance and e.type in filled and _is_empty(e))
        ]
    if len(known) > _MOST_OPTIONS:
        return UNKNOWN
    return Union(tuple(known)) if len(known) > 1 else known[0] if known else rest


def _is_empty(instance: Instance) -> bool:
    return all(each is UNKNOWN for each in instance.arguments)


def concrete(value: Value) -> Value:
    """A type variable's bound, or else the value."""
    while type(value) is Variable:
        value = value.bound
    return value


def _parts(value: Value) -> tuple[Value, ...]:
    if type(value) is Instance or type(value) is Opaque:
        return value.arguments
    if type(value) is Meta:
        return (value.of,)
    if type(value) is Variable:
        return (value.bound,)
    if type(value) is Signature:
        return (*value.parameters, value.result, value.receiver)
    if type(value) is Items:
        return value.items
    if type(value) is Functions:
        return tuple([bound for _, bound in value.functions[0].bindings])
    return value.options if type(value) is Union else ()


def bounded(value: Value) -> Value:
    """The value, without its arguments if it has grown out of all proportion."""
    parts = list(_parts(value))
    for part in parts:
        parts += _parts(part)
        if len(parts) > _LARGEST:
            return Instance(value.type) if isinstance(value, Instance) else UNKNOWN
    return value


def variables(value: Value) -> list[Variable]:
    found, pending = [], [value]
    while pending:
        value = pending.pop()
        if type(value) is Variable:
            found.append(value)
        pending += _parts(value)
    return found


def substitute(value: Value, bindings: Mapping[str, Value]) -> Value:
    if type(value) is Instance:
        if not value.arguments:
            return value
        return Instance(value.type, _each(value.arguments, bindings))
    if type(value) is Variable:
        if value.name in bindings:
            return bindings[value.name]
        return Variable(value.name, substitute(value.bound, bindings))
    if type(value) is Functions:
        return Functions(tuple([_rebound(each, bindings) for each in value.functions]))
    if type(value) is Meta:
        of = substitute(value.of, bindings)
        return UNKNOWN if of is UNKNOWN else Meta(of)
    if type(value) is Union:
        return union(_each(value.options, bindings))
    if type(value) is Opaque:
        return Opaque(value.name, _each(value.arguments, bindings))
    if type(value) is Items:
        return Items(_each(value.items, bindings))
    if type(value) is Signature:
        result, receiver = _each((value.result, value.receiver), bindings)
        return Signature(_each(value.parameters, bindings), result, receiver)
    return value


def _each(values: tuple[Value, ...], bindings: Mapping[str, Value]) -> tuple[Value, ...]:
    return tuple([substitute(value, bindings) for value in values])


def _rebound(function: Function, bindings: Mapping[str, Value]) -> Function:
    if function.bindings:
        own = tuple([(name, substitute(value, bindings)) for name, value in function.bindings])
    else:
        own = tuple(bindings.items())
    return Function(function.definition, own, function.unbound)
