"""Take values apart, join them, and fill in their type variables."""

from collections.abc import Iterable, Mapping
from typing import Final

from graphify.resolve.db.views import PRELUDE, PROJECT, File
from graphify.resolve.types.values import (
    EXTERNAL,
    NULL,
    SELF,
    UNKNOWN,
    ClassObject,
    ExternalInstance,
    Function,
    Instance,
    Module,
    Overloads,
    Signature,
    Tuple,
    TypeVar,
    Union,
    Value,
)

_MOST_OPTIONS: Final = 8
_MOST_DECLARED_OPTIONS: Final = 40
_LARGEST: Final = 60  # parts of one value; recursion could otherwise double it at every step


def options(value: Value) -> tuple[Value, ...]:
    return value.options if type(value) is Union else (value,)


def functions_in(value: Value | None) -> tuple[Function, ...]:
    return value.functions if type(value) is Overloads else ()


def concrete(value: Value) -> Value:
    """A type variable's bound, or else the value."""
    while type(value) is TypeVar:
        value = value.bound
    return value


def without_class(value: Value) -> Value:
    """An instance of a class object, or else the value."""
    return value.of if type(value) is ClassObject else value


def known(member: Value | None) -> Value | None:
    """A member that was found, rather than one that a library's type may have."""
    return None if member is EXTERNAL else member


def bound_receiver(function: Function) -> Value:
    return dict(function.bindings).get(SELF, UNKNOWN)


def is_project_instance(value: Value) -> bool:
    return type(value) is Instance and value.type.origin is PROJECT


def is_library_instance(value: Value) -> bool:
    """Of a type that the prelude declares, or that nothing does."""
    if type(value) is Instance:
        return value.type.origin is PRELUDE
    return type(value) is ExternalInstance


def library_name(value: Value) -> str:
    """The name of a standard or external type, or else ""."""
    if type(value) is Instance:
        return value.type.name if value.type.origin is PRELUDE else ""
    return value.name if type(value) is ExternalInstance else ""


def is_named_instance(value: Value) -> bool:
    return type(value) is Instance or (type(value) is ExternalInstance and bool(value.name))


def files_of(value: Value) -> list[File]:
    """The files that define a value, or its type."""
    files = []
    for option in map(without_class, options(value)):
        if isinstance(option, Module):
            files.append(option.scope.file)
        elif isinstance(option, Instance):
            files.append(option.type.file)
        else:
            files += [each.definition.file for each in functions_in(option)]
    return files


def union(values: Iterable[Value]) -> Value:
    """What is known of some alternatives. Null and unknown ones drop out."""
    found: list[Value] = []
    rest = UNKNOWN
    for value in values:
        if value is NULL:
            rest = NULL
        elif value is not UNKNOWN:
            found += [option for option in options(value) if option not in found]
    if len(found) > 1:  # an empty container adds nothing to a filled one
        filled = {each.type for each in found if type(each) is Instance and not _is_empty(each)}
        found = [
            e for e in found if not (type(e) is Instance and e.type in filled and _is_empty(e))
        ]
    if len(found) > _MOST_OPTIONS and not _is_declared_union(found):
        return UNKNOWN
    return Union(tuple(found)) if len(found) > 1 else found[0] if found else rest


def _is_declared_union(found: list[Value]) -> bool:
    """TypeScript: `type Action = Open | Close | …`, which a test of its tag narrows again."""
    return len(found) <= _MOST_DECLARED_OPTIONS and all(
        type(each) is Instance and each.type.file.policy.types.has_wide_unions
        for each in map(without_class, found)
    )


def _is_empty(instance: Instance) -> bool:
    return all(each is UNKNOWN for each in instance.arguments)


def _parts(value: Value) -> tuple[Value, ...]:
    if type(value) is Instance or type(value) is ExternalInstance:
        return value.arguments
    if type(value) is ClassObject:
        return (value.of,)
    if type(value) is TypeVar:
        return (value.bound,)
    if type(value) is Signature:
        return (*value.parameters, value.result, value.receiver)
    if type(value) is Tuple:
        return value.items
    if type(value) is Overloads:
        return tuple([bound for _, bound in value.functions[0].bindings])
    return value.options if type(value) is Union else ()


def bounded(value: Value) -> Value:
    """The value, without its arguments if it has grown too large."""
    parts = list(_parts(value))
    for part in parts:
        parts += _parts(part)
        if len(parts) > _LARGEST:
            return Instance(value.type) if isinstance(value, Instance) else UNKNOWN
    return value


def type_variables(value: Value) -> list[TypeVar]:
    found, pending = [], [value]
    while pending:
        value = pending.pop()
        if type(value) is TypeVar:
            found.append(value)
        pending += _parts(value)
    return found


def substitute(value: Value, bindings: Mapping[str, Value]) -> Value:
    if type(value) is Instance:
        if not value.arguments:
            return value
        return Instance(value.type, _each(value.arguments, bindings))
    if type(value) is TypeVar:
        if value.name in bindings:
            return bindings[value.name]
        return TypeVar(value.name, substitute(value.bound, bindings))
    if type(value) is Overloads:
        return Overloads(tuple([_rebound(each, bindings) for each in value.functions]))
    if type(value) is ClassObject:
        of = substitute(value.of, bindings)
        return UNKNOWN if of is UNKNOWN else ClassObject(of)
    if type(value) is Union:
        return union(_each(value.options, bindings))
    if type(value) is ExternalInstance:
        return ExternalInstance(value.name, _each(value.arguments, bindings))
    if type(value) is Tuple:
        return Tuple(_each(value.items, bindings))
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
