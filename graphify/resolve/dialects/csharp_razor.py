"""C#: the class of a Razor file, whose name and namespace follow from its path."""

import re
from typing import Final

from graphify.languages.csharp.build import project_folder, root_namespace_of
from graphify.languages.csharp.msbuild import Using
from graphify.languages.paths import folder_of, folders_above, joined
from graphify.languages.razor import names
from graphify.model import facts
from graphify.resolve.db.views import PROJECT, Definition, File
from graphify.resolve.infer.context import Context
from graphify.resolve.infer.hierarchy.open_types import definitions_in_project, type_value
from graphify.resolve.infer.names.declared import is_declared_namespace
from graphify.resolve.types.values import Value

Path = tuple[str, ...]

BLAZOR: Final = ("Microsoft", "AspNetCore", "Components")


def is_component(file: File) -> bool:
    return file.path.endswith(".razor")


def implicit_usings(file: File) -> list[Using]:
    if file.language_name != "razor":
        return []
    paths = ["Components"] if is_component(file) else ["Mvc", "Mvc.Rendering"]
    return [Using(f"Microsoft.AspNetCore.{each}", "") for each in paths]


def own_parts(file: File) -> list[Definition]:
    """`prepare` has written one for the file, and one for each `@code`, `@inject` and the like."""
    return file.definitions_named(names.CLASS)


def class_of(file: File) -> Definition | None:
    return next(iter(own_parts(file)), None)


def imports_of(cx: Context, file: File) -> list[File]:
    """The files whose directives hold in this one, nearest first."""
    none: list[File] = []
    return cx.memo.get(("razor imports", file), none, _imports_of, cx, file)


def _imports_of(cx: Context, file: File) -> list[File]:
    name = "_Imports.razor" if is_component(file) else "_ViewImports.cshtml"
    paths = [joined(folder, name) for folder in folders_above(file.path)]
    paths = [each for each in paths if each != file.path and cx.project.has(each)]
    return [cx.project.file(each) for each in cx.boundaries.compiled_with(paths, file)]


def namespace_of(cx: Context, file: File) -> Path:
    none: Path = ()
    return cx.memo.get(("razor namespace", file), none, _namespace_of, cx, file)


def _namespace_of(cx: Context, file: File) -> Path:
    folder = folder_of(file.path)
    for each in file, *imports_of(cx, file):
        if written := _innermost_namespace(each):
            return written + _segments(folder[len(folder_of(each.path)) :])
    if cx.project.has(behind := f"{file.path}.cs"):
        return _innermost_namespace(cx.project.file(behind))
    for project in cx.boundaries.own_projects(file):
        root = root_namespace_of(project, cx.project)
        return _segments(root) + _segments(folder.removeprefix(project_folder(project)))
    return _segments(folder)


def _innermost_namespace(file: File) -> Path:
    return max([each.namespace for each in file.containers()], key=len)


def _segments(path: str) -> Path:
    return tuple([re.sub(r"\W", "_", each) for each in re.split(r"[./]", path) if each])


def _uses_blazor(cx: Context, file: File) -> bool:
    return file.origin is PROJECT and is_declared_namespace(cx, BLAZOR, file)


def components_named(cx: Context, name: str, file: File) -> list[File]:
    """Those that the file can see, in any namespace."""
    if not _uses_blazor(cx, file):
        return []
    paths = cx.project.named(f"{name}.razor")
    return [cx.project.file(each) for each in cx.boundaries.visible(paths, file)] if paths else []


def component_in(cx: Context, path: Path, key: str, file: File) -> Value | None:
    """`Grid<T>` is looked up as "Grid`1", and has a part for each `@typeparam`."""
    name, _, arity = key.partition("`")
    for each in components_named(cx, name, file):
        parts = own_parts(each) if namespace_of(cx, each) == path else []
        if parts and sum(len(part.type_parameters) for part in parts) == int(arity or 0):
            return type_value(cx, parts[0])
    return None


def has_components(cx: Context, path: Path, file: File) -> bool:
    """Is it the namespace of a folder with components, or one around that?"""
    if not _uses_blazor(cx, file):
        return False
    key = "has components", cx.boundaries.own_projects(file), path
    return cx.memo.get(key, False, _has_components, cx, path, file)


def _has_components(cx: Context, path: Path, file: File) -> bool:
    for project in cx.boundaries.reached_projects(file):
        root = _segments(root_namespace_of(project, cx.project))
        if path[: len(root)] == root[: len(path)]:
            folder = joined(project_folder(project), *path[len(root) :])
            if cx.project.has_folder(folder):
                if any(each.endswith(".razor") for each in cx.project.below(folder, "razor")):
                    return True
    return False


def parts_of(cx: Context, cls: Definition) -> tuple[Definition, ...] | None:
    """Of a class that a Razor file is a part of. Any part that is written in C# comes first."""
    if cls.flags & facts.WHOLE_FILE:
        return _parts(cx, cls.file)
    if cls.parent.is_container:
        for each in components_named(cx, cls.name, cls.file):
            if cls in (parts := _parts(cx, each)):
                return parts
    return None


def _parts(cx: Context, file: File) -> tuple[Definition, ...]:
    none: tuple[Definition, ...] = ()
    return cx.memo.get(("razor parts", file), none, _find_parts, cx, file) or tuple(own_parts(file))


def _find_parts(cx: Context, file: File) -> tuple[Definition, ...]:
    """What `_Imports.razor` injects or inherits, each component below it does."""
    imported = [part for each in imports_of(cx, file) for part in own_parts(each)[1:]]
    return (*_code_behind(cx, file), *own_parts(file), *imported)


def _code_behind(cx: Context, file: File) -> tuple[Definition, ...]:
    if not is_component(file):
        return ()
    name = file.path.rpartition("/")[2].removesuffix(".razor")
    qualified = ".".join([*namespace_of(cx, file), name])
    for path in cx.boundaries.compiled_with(cx.exports.reopening(file, qualified), file):
        for each in cx.project.file(path).definitions_named(name):
            if each.qualified_name == qualified and each.flags & facts.OPEN:
                return definitions_in_project(cx, each)
    return ()
