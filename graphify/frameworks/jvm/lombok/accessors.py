"""The getters, setters and `with` methods that annotations ask for."""

from typing import Final

from graphify.model import facts
from graphify.model.expressions import Builtin
from graphify.resolve.db.views import Definition
from graphify.resolve.frameworks.code import Call, Expr, decorator
from graphify.resolve.infer.context import Context
from graphify.resolve.infer.hierarchy.generics import generic_instance
from graphify.resolve.types import values as v
from graphify.resolve.types.operations import library_name
from graphify.resolve.types.values import Value

Methods = dict[str, list[v.Generated]]  # by name, in terms of their class's type variables

# The annotations that make each kind of accessor. The first one that is written has the say.
GETTERS: Final = "lombok.Getter", "lombok.Data", "lombok.Value"
_SETTERS: Final = "lombok.Setter", "lombok.Data"
_WITHERS: Final = "lombok.With", "lombok.experimental.Wither"
_ACCESSORS: Final = "lombok.experimental.Accessors"


def fields_of(cls: Definition) -> list[Definition]:
    scope = cls.scope
    entries = [each for name in scope.names(facts.IS_VARIABLE) for each in scope.entries(name)]
    return [cls.file.definition(each.symbol) for each in entries if each.symbol >= 0]


def type_of_field(cx: Context, field: Definition) -> Value:
    entries = [each for each in field.parent.entries(field.name) if each.flags & facts.IS_VARIABLE]
    return cx.evaluate(field.file, entries[0].value) if entries else v.UNKNOWN


def capitalised(name: str) -> str:
    return name[:1].upper() + name[1:]


def accessors_of(cx: Context, cls: Definition) -> Methods:
    found: Methods = {}
    for field in fields_of(cls):
        if cls.decorators or field.decorators:
            for name, accessor in _accessors(cx, cls, field):
                found.setdefault(name, []).append(accessor)
    return found


def _accessors(cx: Context, cls: Definition, field: Definition) -> list[tuple[str, v.Generated]]:
    gets, sets, copies = (_is_asked(cx, cls, field, x) for x in (GETTERS, _SETTERS, _WITHERS))
    name = property_name(cx, cls, field) if gets or sets or copies else ""
    if not name:
        return []
    held, stem = type_of_field(cx, field), capitalised(name)
    is_flag = library_name(held) == "boolean"
    if is_flag and name.startswith("is") and name[2:3] and not name[2].islower():
        stem = name[2:]  # `boolean isOpen` has `isOpen()` and `setOpen()`
    getter, setter = ("is" if is_flag else "get") + stem, f"set{stem}"
    if is_true(_setting(cx, cls, field, "fluent")):
        getter = setter = name
    # Code that uses a setter's result compiles only if it is chained, wherever that is configured.
    write = v.Generated((field,), generic_instance(cx, cls), "writes", parameters=(held,))
    read = v.Generated((field,), held, "reads", parameters=())
    made = (gets, getter, read), (sets, setter, write), (copies, f"with{stem}", write)
    return [(method, accessor) for is_made, method, accessor in made if is_made]


def _is_asked(cx: Context, cls: Definition, field: Definition, names: tuple[str, ...]) -> bool:
    """An annotation on the class passes over static fields, and gives way to one on the field."""
    for holder in (field,) if field.flags & facts.STATIC else (field, cls):
        for name in names:
            if (found := decorator(cx, holder, name)) is not None:
                return not _is_switched_off(found)
    return False


def _is_switched_off(annotation: Call) -> bool:
    """`@Getter(AccessLevel.NONE)`"""
    level = annotation.file.path_of(annotation.argument(0, "value").index)
    return bool(level) and level[-1].name == "NONE"


def property_name(cx: Context, cls: Definition, field: Definition) -> str:
    """The field's, less its `@Accessors(prefix = "m")`. A field with no such prefix has none."""
    prefixes = _setting(cx, cls, field, "prefix")
    if prefixes is None:
        return field.name
    for prefix in sorted([each.text() for each in prefixes.items()], reverse=True):
        rest = field.name.removeprefix(prefix)
        if not prefix:
            return field.name
        if rest and rest != field.name and not (prefix[-1].isalpha() and rest[0].islower()):
            return rest[0].lower() + rest[1:]
    return ""


def _setting(cx: Context, cls: Definition, field: Definition, name: str) -> Expr | None:
    """Of the nearest `@Accessors` that has it."""
    around = [each.definition() for each in cls.scope.outwards() if each.kind == facts.TYPE]
    for holder in field, *around:
        if (found := decorator(cx, holder, _ACCESSORS)) is not None and found.option(name):
            return found.option(name)
    return None


def is_true(setting: Expr | None) -> bool:
    written = setting.origin().written() if setting else None
    return isinstance(written, Builtin) and written.text == "true"
