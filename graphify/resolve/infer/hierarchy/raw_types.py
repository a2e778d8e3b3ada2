"""A framework's generic type that is written without its arguments takes those of its value.

PHP has no syntax for them: `function boats(): HasMany { return $this->hasMany(Boat::class); }`.
"""

from graphify.resolve.db.views import File
from graphify.resolve.infer.context import Context
from graphify.resolve.infer.hierarchy.ancestors import upcast
from graphify.resolve.types import values as v
from graphify.resolve.types.operations import concrete, options, union
from graphify.resolve.types.provenance import Reason
from graphify.resolve.types.values import Value


def has_raw_type(declared: Value) -> bool:
    return any(map(_is_raw, options(declared)))


def _is_raw(value: Value) -> bool:
    if type(value) is not v.Instance or value.arguments:
        return False
    return bool(value.type.file.framework and value.type.type_parameters)


def completed(cx: Context, declared: Value, file: File, given: int) -> Value:
    """`given` is the expression that has the declared type."""
    actual, provenance = cx.memo.probe(cx.evaluate, file, given)
    found = union([_completed(cx, each, actual) for each in options(declared)])
    if found != declared:
        cx.memo.rest_on(provenance)
        cx.note(Reason.ASSIGNMENT)
    return found


def _completed(cx: Context, declared: Value, actual: Value) -> Value:
    if not isinstance(declared, v.Instance) or not _is_raw(declared):
        return declared
    instances = [concrete(each) for each in options(actual)]
    fitting = [x for x in instances if isinstance(x, v.Instance) and upcast(cx, x, declared)]
    return union(fitting) if fitting else declared
