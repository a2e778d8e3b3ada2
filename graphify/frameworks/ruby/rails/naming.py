"""Rails's conventions for names, and the classes and methods that a name leads to."""

import re
from collections.abc import Iterable

from graphify.model import expressions as ex
from graphify.model import facts
from graphify.model.expressions import AS_CALLEE, AS_TYPE
from graphify.resolve.db.views import PROJECT, Definition, File
from graphify.resolve.frameworks.code import Expr
from graphify.resolve.frameworks.names import type_of
from graphify.resolve.heuristics.by_subtypes import may_reach
from graphify.resolve.infer.context import Context
from graphify.resolve.infer.hierarchy.open_types import canonical
from graphify.resolve.types import values as v
from graphify.resolve.types.operations import functions_in, known, options
from graphify.resolve.types.values import Value

# How a plural may end, and its singular. Only a class of that name shows which is right.
_ENDINGS = [
    each.split("/")
    for each in """people/person children/child men/man mice/mouse ies/y s/ es/ ves/f ves/fe zzes/z
    ices/ex ices/ix ses/sis a/um a/on i/us /""".split()
]


def singulars(plural: str) -> list[str]:
    return [plural.removesuffix(end) + other for end, other in _ENDINGS if plural.endswith(end)]


def underscored(name: str) -> str:
    """`Admin.APIKey` gives `admin/api_key`."""
    words = re.sub(r"(?<=[a-z\d])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])", "_", name)
    return words.replace("::", "/").replace(".", "/").lower()


def class_named(cx: Context, file: File, name: str, within: str = "") -> Definition | None:
    """By `Admin::Key` or `admin/key`, in the type of a qualified name or in those around it."""
    around = [] if name.startswith("::") or not within else within.split(".")
    written = [each for each in re.split("::|/", name) if each]
    path = ["".join(word[:1].upper() + word[1:] for word in each.split("_")) for each in written]
    for end in range(len(around), -1, -1) if path else ():
        whole = [*around[:end], *path]
        if found := _constant(cx, file, whole) or _in_its_file(cx, file, whole):
            return found
    return None


def _constant(cx: Context, file: File, path: list[str]) -> Definition | None:
    found: Value | None = v.Namespace(())
    for name in path:
        found = known(cx.own_member(found, name, AS_TYPE, file)) if found else None
    cls = type_of(found) if found else None
    return cls if cls is not None and cls.origin is PROJECT else None


def _in_its_file(cx: Context, file: File, path: list[str]) -> Definition | None:
    """An application may have `api_key` mean `APIKey`."""
    wanted = underscored(".".join(path))
    for other in cx.project.named(f"{wanted.rpartition('/')[2]}.rb"):
        is_there = f"/{other}".endswith(f"/{wanted}.rb") and may_reach(file.path, other)
        for scope in cx.project.file(other).scopes(facts.TYPE) if is_there else []:
            if underscored(scope.definition().qualified_name) == wanted:
                return canonical(cx, scope.definition())
    return None


def library_class(cx: Context, file: File, module: str, name: str) -> Value:
    """The class object of one that is declared."""
    return cx.member(cx.member(v.Namespace(()), module, AS_TYPE, file), name, AS_TYPE, file)


def symbols_named(cx: Context, owner: Value, name: str, file: File) -> list[Definition]:
    """The project's methods, or the fields of its accessors, that `owner.name` may mean."""
    found: list[Definition] = []
    for each in options(cx.member(owner, name, AS_CALLEE, file)):
        found += each.targets[:1] if isinstance(each, v.Generated) else ()
        for method in functions_in(each)[-1:]:
            found.append(cx.dialect(file).overridden_symbol(method) or method.definition)
    return [each for each in found if each.origin is PROJECT]


def literals(arguments: Iterable[Expr]) -> list[tuple[str, Expr]]:
    """The strings and symbols that are written out, also in a conditional or a local variable."""
    found = []
    for each in arguments:
        written = each.written()
        if isinstance(written, ex.Either):
            found += literals(map(each.beside, written.options))
        elif isinstance(written, ex.Inferred):
            found += literals([each.beside(written.value)])
        elif isinstance(written, ex.Builtin) and written.text:
            found.append((written.text, each))
    return found


def is_symbol(argument: Expr) -> bool:
    written = argument.written()
    return isinstance(written, ex.Builtin) and written.name == "Symbol"
