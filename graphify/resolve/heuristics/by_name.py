"""Guess the method that a call means from its name. Needs `Index.METHODS`.

A guess is made only when one method stands out, and only while the memo is guessing, so that it
and all that follows from it is AMBIGUOUS.
"""

from typing import Final

from graphify.model import expressions as ex
from graphify.model.facts import STATIC, TYPE
from graphify.resolve.db.views import Definition, File
from graphify.resolve.heuristics.by_subtypes import Method, has_subtypes, topmost
from graphify.resolve.infer.context import Context
from graphify.resolve.infer.hierarchy.ancestors import is_subtype
from graphify.resolve.infer.hierarchy.owners import owner_of
from graphify.resolve.types import values as v
from graphify.resolve.types.values import Value

_MOST_FILES: Final = 24


def methods_named(cx: Context, name: str, file: File) -> list[Method]:
    """All of the project's, unless they are too many to choose from."""
    none: list[Method] = []
    return cx.memo.get(("methods named", file.family, name), none, _methods_named, cx, name, file)


def _methods_named(cx: Context, name: str, file: File) -> list[Method]:
    paths = cx.exports.with_method(file, name)
    if len(paths) > _MOST_FILES or not name.rstrip("?!").isidentifier():
        return []
    found = []
    for path in paths:
        for method in cx.project.file(path).definitions_named(name):
            owner = owner_of(cx, method.parent)
            if method.kind == "method" and isinstance(owner, v.Instance):
                found.append((method, owner))
    return found


def guess_on_self(cx: Context, own: v.Instance, name: ex.Name, file: File) -> Value:
    """A method of a distant subtype, or of whatever else a mixin is mixed in with."""
    found = [] if is_standard(cx, name.name, file) else methods_named(cx, name.name, file)
    found = [each for each in found if bool(each[0].flags & STATIC) == name.static]
    below = [each for each in found if is_subtype(cx, each[1], own)]
    if below or name.static:
        return topmost(cx, below)
    if not own.type.name:  # RSpec: the `describe` blocks of a file lend each other their helpers
        return topmost(cx, [e for e in found if e[0].file is file and not e[1].type.name])
    is_mixin = own.type.kind == "module"
    return topmost(cx, [each for each in found if is_mixin and each[1].type.name])


def is_standard(cx: Context, name: str, file: File) -> bool:
    """Is this a method of the standard library, of a framework, or of a base class in use?"""
    none: dict[str, list[Definition]] = {}
    holders = cx.memo.get(("standard", file.language_name), none, _standard_types, cx, file)
    return any(
        "." not in each.qualified_name or each.file.framework or has_subtypes(cx, each)
        for each in holders.get(name, ())
    )


def _standard_types(cx: Context, file: File) -> dict[str, list[Definition]]:
    """The libraries' types, by the names of their members."""
    holders: dict[str, list[Definition]] = {}
    guesses = cx.dialect(file).guesses()  # elsewhere, a framework's names would only hide flow
    for library in library_files(cx, file):
        for scope in library.scopes(TYPE) if guesses or not library.framework else []:
            for name in scope.names():
                holders.setdefault(name, []).append(scope.definition())
    return holders


def library_files(cx: Context, file: File) -> list[File]:
    """The prelude, and the declarations of frameworks that no import names."""
    prelude = cx.project.prelude(file.language)
    declared = cx.project.frameworks.declared(file.family).namespaces.get((), [])
    return [prelude, *declared] if prelude is not None else declared
