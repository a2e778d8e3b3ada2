"""Types with several definitions: C#'s `partial class`, TypeScript's merged interfaces."""

from graphify.model import facts
from graphify.resolve.db.views import PRELUDE, PROJECT, Definition, File
from graphify.resolve.infer.context import Context
from graphify.resolve.infer.hierarchy.generics import generic_instance
from graphify.resolve.types import values as v
from graphify.resolve.types.values import Value


def definitions_of(cx: Context, cls: Definition) -> tuple[Definition, ...]:
    """All the definitions of a type. The first stands for it."""
    if not cls.flags & facts.OPEN:
        return (cls,)
    file = cls.file
    if (found := cx.dialect(file).definitions_of(cx, cls)) is not None:
        return found
    if cls.origin is PROJECT and file.policy.modules.merges_namespaces:
        return definitions_in_project(cx, cls)
    key = "open", file, cls.qualified_name, len(cls.type_parameters)
    return cx.memo.get(key, (cls,), _in_file, cls)


def canonical(cx: Context, cls: Definition) -> Definition:
    return definitions_of(cx, cls)[0] if cls.flags & facts.OPEN else cls


def type_value(cx: Context, cls: Definition) -> Value:
    """What naming a type gives: the class object, or a singleton's instance."""
    if (special := cx.dialect(cls.file).type_value(cx, cls)) is not None:
        return special
    first = canonical(cx, cls)
    return generic_instance(cx, first) if cls.kind == "object" else v.ClassObject(v.Instance(first))


def definitions_in_project(cx: Context, cls: Definition) -> tuple[Definition, ...]:
    file, arity = cls.file, 0 if cls.origin is PRELUDE else len(cls.type_parameters)
    projects = cx.boundaries.own_projects(file)
    key = "open", file.family, file.home, cls.qualified_name, arity, projects
    return cx.memo.get(key, (cls,), _in_project, cx, cls, arity)


def _in_project(cx: Context, cls: Definition, arity: int) -> tuple[Definition, ...]:
    wanted = cls.name.lower().replace("_", "")

    def is_named_otherwise(path: str) -> bool:
        return path.rpartition("/")[2].rpartition(".")[0].lower().replace("_", "") != wanted

    boundaries, file = cx.boundaries, cls.file
    paths = boundaries.compiled_with(cx.exports.reopening(file, cls.qualified_name), file)
    paths.sort(key=lambda path: (is_named_otherwise(path), path.count("/")))
    # A part that several projects compile is the one that all of them can see.
    paths.sort(key=lambda path: -len(boundaries.projects(path, file)))
    found = [each for path in paths for each in parts_in(cx.project.file(path), cls)]
    return tuple([each for each in found if len(each.type_parameters) == arity])


def _in_file(cls: Definition) -> tuple[Definition, ...]:
    arity = len(cls.type_parameters)
    return tuple([each for each in parts_in(cls.file, cls) if len(each.type_parameters) == arity])


def parts_in(file: File, cls: Definition) -> list[Definition]:
    """A file's open types of the same qualified name."""
    return [
        each
        for each in file.definitions_named(cls.name)
        if each.qualified_name == cls.qualified_name and each.flags & facts.OPEN
    ]
