"""The container gives what providers bind, and a facade forwards to what the container gives."""

from graphify.frameworks.php.laravel import BINDERS
from graphify.frameworks.php.laravel.common import (
    RULES,
    call_taking,
    called,
    class_named,
    constructor,
    is_test,
    methods,
    returned,
    setting,
    types_in,
    value_of,
    written_member,
)
from graphify.languages.php.policy import MIXIN, SEE
from graphify.model import expressions as ex
from graphify.resolve.db.views import PROJECT, Definition, File
from graphify.resolve.frameworks.code import Call, Expr
from graphify.resolve.frameworks.names import declared_bases, type_of
from graphify.resolve.frameworks.rules import Lookup
from graphify.resolve.frameworks.search import calls_in_project, fields_named
from graphify.resolve.frameworks.site import Site
from graphify.resolve.infer.context import Context
from graphify.resolve.infer.hierarchy.generics import instance_of
from graphify.resolve.types import values as v
from graphify.resolve.types.operations import functions_in, known, options, union
from graphify.resolve.types.values import UNKNOWN, Value

_CONTAINER = "Illuminate.Contracts.Container.Container"
_MAKING = "app", "resolve", *(f"{_CONTAINER}.{each}" for each in ("get", "make", "makeWith"))
_FACADES = "illuminate", "support", "facades"

_Binding = tuple[Expr, Expr, Call | None]  # a key, what is bound to it, and the call that does so


def _key(named: Expr) -> str:
    """A string, or a class of the project. No other value is worked out: it may need a key."""
    written = named.written()
    is_class = isinstance(written, ex.Name | ex.Member) and written.want == ex.AS_TYPE
    text = "" if is_class else named.text()
    classes = types_in(value_of(named)) if is_class or text else []
    return classes[0].symbol_id if classes else text


def _bindings(cx: Context, file: File) -> dict[str, list[_Binding]]:
    """By spelling."""
    listed: list[_Binding] = []
    for name in BINDERS:
        for call, _ in calls_in_project(cx, file, name):
            first, second = call.argument(0, "abstract"), call.argument(1, "concrete")
            listed.append((second, first, call) if name == "alias" else (first, second, call))
    for each in fields_named(cx, file, "bindings") + fields_named(cx, file, "singletons"):
        if "Illuminate.Support.ServiceProvider" in declared_bases(cx, each.parent.definition()):
            listed += [(*pair, None) for pair in Expr(cx, each.file, each.initial()).pairs()]
    found: dict[str, list[_Binding]] = {}
    for binding in listed:
        if not is_test(binding[0].file) and (key := _key(binding[0])):
            found.setdefault(key, []).append(binding)
    return found


def _bound(cx: Context, file: File, key: str) -> Value:
    none: dict[str, list[_Binding]] = {}
    table = cx.memo.probe(cx.memo.get, "laravel bindings", none, _bindings, cx, file)[0]
    found = []
    for _, given, call in table.get(key, []):
        if call is None or f"{_CONTAINER}.*" in call.names():
            if call is not None and called(call) == "instance":
                found.append(given.value())
            elif closures := given.functions():
                found += [cx.return_type(each) for each in closures]
            elif _key(given) != key:
                found.append(_made(given))
    return union(found)


def _made(named: Expr) -> Value:
    """An interface stands beside what is bound to it, since a call names both."""
    cx, key = named.cx, _key(named)
    bound = cx.memo.get(("laravel binding", key), UNKNOWN, _bound, cx, named.file, key)
    return union([instance_of(cx, value_of(named)), bound])


@RULES.result(*_MAKING)
def _make(call: Call) -> Value | None:
    return _made(call.argument(0, "abstract")) if call.written.arguments else None


@RULES.call(*_MAKING)
def _construct(site: Site, call: Call) -> None:
    """Making it runs the constructor of the class that is bound, or else named."""
    made = types_in(_made(call.argument(0, "abstract")))
    site.link([each for cls in made[-1:] for each in constructor(site.cx, cls)])


@RULES.parameter()
def _container_parameter(cx: Context, closure: Definition, position: int) -> Value | None:
    """The `$app` of `singleton(Clock::class, fn ($app) => …)`."""
    call = call_taking(cx, closure) if position == 0 else None
    if call is None or not any(called(call) == each.lower() for each in BINDERS):
        return None
    cls = class_named(cx, call.file, _CONTAINER) if f"{_CONTAINER}.*" in call.names() else None
    return v.Instance(cls) if cls else None


@RULES.member("Illuminate.Support.Facades.Facade")
def _forwarded(lookup: Lookup) -> Value | None:
    cx, facade = lookup.cx, type_of(lookup.owner)
    if lookup.want != ex.AS_CALLEE or facade is None or functions_in(lookup.found):
        return None
    roots = [_made(returned(cx, each)) for each in methods(cx, facade, "getfacadeaccessor")]
    roots += [known(written_member(cx, facade, x, ex.AS_VALUE)) or UNKNOWN for x in (MIXIN, SEE)]
    for root in roots:
        found = [cx.own_member(x, lookup.name, lookup.want, lookup.file) for x in options(root)]
        if functions := [each for each in found if each and functions_in(each)]:
            return union(functions)
    is_lost = facade.origin is PROJECT and known(lookup.found) is None
    return UNKNOWN if is_lost and all(each is UNKNOWN for each in roots) else None


@RULES.name()
def _alias(cx: Context, file: File, name: ex.Name) -> Value | None:
    """A global name for a facade: from config/app.php, or else one of Laravel's."""
    if name.scope != file.top.index or name.want not in (ex.AS_TYPE, ex.AS_ANY):
        return None
    aliases = setting(cx, file, "app", "aliases")
    while (call := aliases.call()) is not None:  # `Facade::defaultAliases()->merge([…])->toArray()`
        aliases = call.argument(0) if called(call) == "merge" else call.object()
    for key, value in aliases.pairs():
        if key.text().lower() == name.name and (cls := value.named_type()):
            return v.ClassObject(v.Instance(cls))
    return cx.namespace_member(_FACADES, name.name, ex.AS_TYPE, file, nested=False)


@RULES.result("Illuminate.Contracts.Auth.Guard.user", "Illuminate.Http.Request.user")
def _user(call: Call) -> Value | None:
    """The model of config/auth.php, or else the one that a new application has."""
    cx = call.cx
    named = setting(cx, call.file, "auth", "providers", "users", "model")
    if from_environment := named.call():
        named = from_environment.argument(1)
    cls = named.named_type() if named else class_named(cx, call.file, "App.Models.User")
    return v.Instance(cls) if cls else None
