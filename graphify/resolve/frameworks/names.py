"""The declared names that rules match, such as `django.dispatch.Signal.send`."""

from graphify.resolve.db.views import Definition, File
from graphify.resolve.infer.context import Context
from graphify.resolve.infer.hierarchy.ancestors import mro
from graphify.resolve.types import values as v
from graphify.resolve.types.calls import Callee
from graphify.resolve.types.operations import concrete, functions_in, options, without_class
from graphify.resolve.types.values import Value

Names = tuple[str, ...]


def declared_name(definition: Definition) -> str:
    """The whole name of what a framework declares, and "" for anything else."""
    file = definition.file
    if not file.framework:
        return ""
    return (
        f"{file.module}.{definition.qualified_name}" if file.module else definition.qualified_name
    )


def declared_instance(cx: Context, file: File, module: str, name: str, *arguments: Value) -> Value:
    """Of a type that a module declares, whether or not it exports it."""
    declarations = cx.project.frameworks.declared(file.family).modules[module]
    return v.Instance(declarations.definitions_named(name)[0], arguments)


def type_of(value: Value) -> Definition | None:
    """The type of an instance, or the one that a class object is."""
    owner = value.type if type(value) is v.Super else concrete(without_class(concrete(value)))
    return owner.type if type(owner) is v.Instance else None


def declared_bases(cx: Context, cls: Definition) -> Names:
    """Of a type and its ancestors, nearest first."""
    none: Names = ()
    return cx.memo.get(("declared bases", cls), none, _declared_bases, cx, cls)


def _declared_bases(cx: Context, cls: Definition) -> Names:
    above = [each.cls for each in mro(cx, cls) if each.cls is not None]
    return tuple([declared_name(each) for each in above if each.file.framework])


def is_a(cx: Context, value: Value, name: str) -> bool:
    """Is it an instance of a declared type or of a subtype, or the class object of one?"""
    cls = type_of(value)
    return cls is not None and name in declared_bases(cx, cls)


def names_of_value(cx: Context, value: Value) -> Names:
    """Those of a function, or of a type and its ancestors."""
    found: list[str] = []
    for each in options(value):
        if type(each) is v.ClassObject and (cls := type_of(each)) is not None:
            found += declared_bases(cx, cls)
        elif type(each) is v.Generated and each.name:
            found += _with_wildcard(each.name)
        for function in functions_in(each)[:1]:
            found += _with_wildcard(declared_name(function.definition))
    return tuple(found)


def names_of_callee(cx: Context, callee: Callee) -> Names:
    value = callee.value
    if callee.constructs is not None:
        cls = type_of(callee.constructs)
        return () if cls is None else declared_bases(cx, cls)
    if type(value) is v.Function:
        return _with_wildcard(declared_name(value.definition))
    return _with_wildcard(value.name) if type(value) is v.Generated else ()


def _with_wildcard(name: str) -> Names:
    """A rule for `QuerySet.*` holds for every function that `QuerySet` declares."""
    return (name, name.rpartition(".")[0] + ".*") if name else ()
