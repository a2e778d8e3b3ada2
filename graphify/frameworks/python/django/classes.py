"""What a class's body sets, which is how Django is told most things."""

from graphify.model import expressions as ex
from graphify.model import facts
from graphify.resolve.db.views import PROJECT, Definition, File
from graphify.resolve.frameworks.code import Expr, members_of, own_ancestors
from graphify.resolve.frameworks.names import declared_bases, declared_instance, type_of
from graphify.resolve.infer.context import Context
from graphify.resolve.types import values as v
from graphify.resolve.types.operations import functions_in


def derives(cx: Context, cls: Definition | None, *names: str) -> bool:
    return cls is not None and any(each in names for each in declared_bases(cx, cls))


def _set_in_body(cls: Definition, name: str) -> facts.Entry | None:
    entries = [each for each in cls.scope.entries(name) if not each.flags & facts.ASSIGNED]
    return entries[-1] if entries else None


def field_named(cx: Context, cls: Definition, name: str) -> Definition | None:
    """One that a body sets, and not one that only `self.name = …` makes."""
    for each in own_ancestors(cx, cls):
        if (entry := _set_in_body(each, name)) is not None:
            found = each.file.definition(entry.symbol) if entry.symbol >= 0 else None
            return found if found and found.scope.kind == facts.DATA else None
    return None


def own_fields(cls: Definition) -> list[Definition]:
    members = [each for each in members_of(cls.scope) if each.scope.kind == facts.DATA]
    return [each for each in members if not each.flags & facts.ASSIGNED]


def own_methods(cls: Definition) -> list[Definition]:
    return [each for each in members_of(cls.scope) if each.scope.kind == facts.FUNCTION]


def given(cx: Context, field: Definition) -> Expr:
    """What the body sets a field to, whatever methods assign later."""
    entry = _set_in_body(field.parent.definition(), field.name)
    is_plain = entry is not None and not entry.flags & facts.DECLARED
    return Expr(cx, field.file, entry.value if entry and is_plain else field.initial())


def fields_exported_as(cx: Context, file: File, key: str) -> list[Definition]:
    """Those whose values queries/python/django.scm registers under a key."""
    values = {each.value for each in file.exported(key)}
    fields = [x for scope in file.scopes(facts.TYPE) for x in own_fields(scope.definition())]
    origins = [(each, given(cx, each).origin()) for each in fields]
    return [each for each, origin in origins if origin.file is file and origin.index in values]


def attribute(cx: Context, cls: Definition, name: str) -> Expr:
    field = field_named(cx, cls, name)
    return given(cx, field) if field else Expr(cx, cls.file, ex.UNKNOWN)


def meta_of(cx: Context, cls: Definition, *, inherited: bool = True) -> Definition | None:
    for each in own_ancestors(cx, cls) if inherited else [cls]:
        if (entry := _set_in_body(each, "Meta")) is not None:
            return each.file.defined_by(entry)
    return None


def method_named(cx: Context, cls: Definition, name: str, file: File) -> list[Definition]:
    """The project's own, if the class has or inherits one."""
    found = functions_in(cx.own_member(v.Instance(cls), name, ex.AS_CALLEE, file))
    return [each.definition for each in found[-1:] if each.definition.origin is PROJECT]


def declared_type(cx: Context, file: File, name: str) -> Definition:
    """By its declared name."""
    module, _, last = name.rpartition(".")
    found = type_of(declared_instance(cx, file, module, last))
    assert found is not None
    return found
