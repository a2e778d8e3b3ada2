"""Tokens, and what modules provide for them."""

from graphify.discover.roles import role_of
from graphify.languages.paths import nearest
from graphify.model import expressions as ex
from graphify.resolve.db.views import File
from graphify.resolve.frameworks.code import Expr
from graphify.resolve.frameworks.search import calls_in_project
from graphify.resolve.infer.context import Context
from graphify.resolve.infer.hierarchy.generics import instance_of
from graphify.resolve.infer.members.operators import apply_operator
from graphify.resolve.types import values as v
from graphify.resolve.types.operations import union
from graphify.resolve.types.provenance import Reason
from graphify.resolve.types.values import UNKNOWN, Value

COMMON = "@nestjs/common."

_MOST_ALIASES = 4
_MOST_PROVIDERS = 1000


def key_of(token: Expr) -> str:
    """A token, or the name of an event or a queue: a class, a string, or a constant."""
    written = token.origin().written()
    if isinstance(written, ex.Member) and written.name == "name":  # `OrderPaid.name`
        if named := token.origin().beside(written.object).named_type():
            return named.name
    cls = token.named_type()
    return cls.symbol_id if cls else token.text() or token.identity()


def providers_in(module: Expr) -> list[Expr]:
    """Those of its options, through lists that are spread there."""
    found: list[Expr] = []
    pending = module.option("providers").items()
    for _ in range(_MOST_PROVIDERS):
        if not pending:
            break
        item = pending.pop()
        if isinstance(written := item.written(), ex.Operation):
            pending += item.beside(written.operand).items()
        else:
            found.append(item)
    return found


def provided(token: Expr, aliases: int = 0) -> Value:
    """A class stands for itself, as it does to the compiler. Any other token has a provider."""
    cx, value = token.cx, token.value()
    if type(value) is v.ClassObject:
        return instance_of(cx, value)
    none: dict[str, list[Expr]] = {}
    by_key = cx.memo.probe(cx.memo.get, "Nest providers", none, _by_key, cx, token.file)[0]
    found = by_key.get(key_of(token), [])
    closest = nearest([each.file.path for each in found], token.file.path)
    values = {_made(each, aliases): None for each in found if each.file.path in closest}
    if len(values) > 1:
        cx.note(Reason.EQUAL_DEFINITIONS)
    return union(values)


def _by_key(cx: Context, file: File) -> dict[str, list[Expr]]:
    found: dict[str, list[Expr]] = {}
    for call, _ in calls_in_project(cx, file, "Module"):
        if COMMON + "Module" in call.names() and role_of(call.file.path, b"") != "test":
            for each in providers_in(call.argument(0)):
                if key := key_of(each.option("provide")):
                    found.setdefault(key, []).append(each)
    return found


def _made(provider: Expr, aliases: int) -> Value:
    cx = provider.cx
    if cls := provider.option("useClass"):
        return union([instance_of(cx, each.value()) for each in cls.items()])
    if other := provider.option("useExisting"):
        return provided(other, aliases + 1) if aliases < _MOST_ALIASES else UNKNOWN
    if factories := provider.option("useFactory").functions():
        results = [cx.return_type(each) for each in factories]
        return union([apply_operator(cx, "await", each, provider.file) for each in results])
    return provider.option("useValue").value()
