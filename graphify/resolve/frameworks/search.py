"""Look through the whole project, for the rules that give a type from what other files say."""

from graphify.model import expressions as ex
from graphify.model import facts
from graphify.resolve.db.views import Definition, File
from graphify.resolve.frameworks.code import Call, members_of
from graphify.resolve.infer.context import Context


def calls_in_project(cx: Context, file: File, name: str) -> list[tuple[Call, Definition | None]]:
    """Those that are written with one of `Framework.indexed_calls`, each with the symbol around it.

    They are found by spelling, so check their `names`. Keep the outcome in `cx.memo`.
    """
    found = []
    for path in cx.exports.with_indexed_call(file, name):
        other = cx.project.file(path)
        for index, source in other.calls_named(name):
            if isinstance(written := other.expression(index), ex.Call):
                found.append((Call(cx, other, written), source))
    return found


def fields_named(cx: Context, file: File, name: str) -> list[Definition]:
    """Needs `Framework.indexed_fields`. Only the files that have a sign are searched."""
    files = [cx.project.file(path) for path in cx.exports.with_indexed_field(file, name)]
    types = [scope for other in files for scope in other.scopes(facts.TYPE)]
    members = [each for scope in types for each in members_of(scope)]
    return [each for each in members if each.kind == "field" and each.name == name]


def types_named(cx: Context, file: File, name: str) -> list[Definition]:
    """Needs `Framework.indexes_types`."""
    files = [cx.project.file(path) for path in cx.exports.with_indexed_type(file, name)]
    named = [each for other in files for each in other.definitions_named(name)]
    return [each for each in named if each.scope.kind == facts.TYPE]
