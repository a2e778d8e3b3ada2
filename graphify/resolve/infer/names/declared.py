"""Names that a framework declares. They count only where the repository has none of its own."""

from graphify.resolve.db.views import File
from graphify.resolve.infer.context import Context
from graphify.resolve.infer.names.entries import meaning
from graphify.resolve.infer.names.includes import shared_entries
from graphify.resolve.types import values as v
from graphify.resolve.types.values import Value


def declared_module(cx: Context, specifier: str, file: File) -> Value | None:
    if not file.has_frameworks:
        return None
    modules = cx.project.frameworks.declared(file.family).modules
    # JavaScript: `node:events`, and the `require:events` that the queries make of `require(…)`.
    found = modules.get(specifier) or modules.get(specifier.rpartition(":")[2])
    return v.Module(found.top) if found else None


def declared_submodule(cx: Context, package: str, name: str, file: File) -> Value | None:
    """Python: `models`, in `from django.db import models`."""
    if not file.has_frameworks or file.language.submodule is None:
        return None
    specifier = f"{package}.{name}"
    if (found := declared_module(cx, specifier, file)) is not None:
        return found
    is_package = specifier in cx.project.frameworks.declared(file.family).packages
    return v.External(specifier, is_module=True) if is_package else None


def declared_in_namespace(
    cx: Context, path: tuple[str, ...], name: str, want: int, file: File
) -> Value | None:
    if not file.has_frameworks:
        return None
    files = cx.project.frameworks.declared(file.family).namespaces.get(path, [])
    entries = [entry for each in files for entry in shared_entries(each, path, name)]
    return meaning(cx, entries, want, file)


def is_declared_extension(cx: Context, name: str, file: File) -> bool:
    return file.has_frameworks and name in cx.project.frameworks.declared(file.family).extensions


def is_declared_namespace(cx: Context, path: tuple[str, ...], file: File) -> bool:
    return file.has_frameworks and path in cx.project.frameworks.declared(file.family).namespaces


def is_library_namespace(cx: Context, path: tuple[str, ...], file: File) -> bool:
    """Is it one that only a framework opens?"""
    is_declared = bool(path) and is_declared_namespace(cx, path, file)
    return is_declared and not cx.exports.has_namespace(file, path)
