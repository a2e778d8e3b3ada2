"""What a fixture hands over. FastAPI's dependencies work in the same way."""

from graphify.model import expressions as ex
from graphify.resolve.db.views import Definition
from graphify.resolve.infer.context import Context
from graphify.resolve.infer.members.operators import apply_operator
from graphify.resolve.types.operations import library_name
from graphify.resolve.types.values import Value

_GENERATORS = frozenset(
    "AsyncGenerator AsyncIterable AsyncIterator Generator Iterable Iterator".split()
)


def injected(cx: Context, provider: Definition, result: Value) -> Value:
    """What a function hands over, given its result: a generator gives what it yields."""
    if provider.type:
        yields = library_name(result) in _GENERATORS
    else:  # not `return iter(rows)`
        returned = provider.file.expression(provider.returned())
        yields = isinstance(returned, ex.Builtin) and returned.name in _GENERATORS
    return apply_operator(cx, "element", result, provider.file) if yields else result
