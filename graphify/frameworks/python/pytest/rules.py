"""A test calls the fixtures that it asks for, and its parameters hold what they give."""

from graphify.frameworks.python.pytest.collection import (
    is_conftest,
    is_named_as_test,
    is_test_class,
    is_test_file,
    settings_for,
)
from graphify.frameworks.python.pytest.fixtures import (
    fixture_decorator,
    fixture_named,
    is_true,
    plugins_of,
    visible,
)
from graphify.frameworks.python.pytest.injection import injected
from graphify.model import expressions as ex
from graphify.model import facts
from graphify.resolve.db.views import Definition, Scope
from graphify.resolve.frameworks.code import (
    Call,
    Expr,
    as_decorator,
    decorators_of,
    members_of,
    own_ancestors,
)
from graphify.resolve.frameworks.names import declared_bases, declared_instance
from graphify.resolve.frameworks.rules import Rules
from graphify.resolve.frameworks.site import Site
from graphify.resolve.infer.context import Context
from graphify.resolve.infer.members.operators import apply_operator
from graphify.resolve.types.values import UNKNOWN, Value

RULES = Rules()

_GET = "pytest.FixtureRequest.getfixturevalue"
_TEST_CASE = "unittest.TestCase"
_NO_REQUEST = facts.OPTIONAL | facts.VARIADIC | facts.KEYWORDS
_PATCHES = {"unittest.mock.patch": 1, "unittest.mock.patch.object": 2}  # the place of `new`
_SETUPS = frozenset(
    f"{verb}_{level}"
    for verb in ("setup", "teardown")
    for level in ("module", "function", "class", "method")
)


@RULES.parameter()
def _parameter(cx: Context, function: Definition, position: int) -> Value | None:
    if not function.name or not 0 <= position < len(function.parameters):
        return None
    name = function.parameters[position].name
    if name not in _requests(cx, function):
        return None
    if (fixture := fixture_named(cx, function.scope, name)) is not None:
        return _value(cx, fixture)
    return _request(cx, function) if name == "request" else None


def _request(cx: Context, function: Definition) -> Value:
    """Its `param` is one of the fixture's `params`."""
    made = fixture_decorator(cx, function)
    params = made.option("params").value() if made else UNKNOWN
    param = apply_operator(cx, "element", params, function.file)
    return declared_instance(cx, function.file, "pytest", "FixtureRequest", param)


def _value(cx: Context, fixture: Definition) -> Value:
    return injected(cx, fixture, cx.return_type(fixture))


def _requests(cx: Context, function: Definition) -> tuple[str, ...]:
    """Those of its parameters that pytest fills with fixtures."""
    none: tuple[str, ...] = ()
    return cx.memo.get(("requests", function), none, _find_requests, cx, function)


def _find_requests(cx: Context, function: Definition) -> tuple[str, ...]:
    names = [each.name for each in function.parameters if not each.flags & _NO_REQUEST]
    if function.decorators and fixture_decorator(cx, function):
        return tuple(names)
    if not _may_be_test(cx, function) or _is_in_test_case(cx, function):
        return ()
    marks = _marks(cx, function)
    names = names[sum(map(_passes_mock, marks)) :]
    for mark in marks:
        if "pytest.MarkGenerator.parametrize" in mark.names():
            given = _parametrized(mark)
            names = [] if given is None else [each for each in names if each not in given]
    return tuple(names)


def _may_be_test(cx: Context, function: Definition) -> bool:
    if not is_named_as_test(cx, function) or not is_test_file(cx, function.file):
        return False
    owner = function.parent
    return owner.kind != facts.TYPE or _is_collected(cx, owner.definition())


def _is_collected(cx: Context, cls: Definition) -> bool:
    """By itself, or as the base of a test class beside it. A fake's `test_connection` is not."""
    if is_test_class(cx, cls) or _TEST_CASE in declared_bases(cx, cls):
        return True
    classes = [each.definition() for each in cls.file.scopes(facts.TYPE)]
    return any(is_test_class(cx, each) and cls in own_ancestors(cx, each) for each in classes)


def _is_in_test_case(cx: Context, method: Definition) -> bool:
    owner = method.parent
    is_method = owner.kind == facts.TYPE
    return is_method and _TEST_CASE in declared_bases(cx, owner.definition())


def _marks(cx: Context, test: Definition) -> list[Call]:
    """Its decorators, and those of its classes, and each `pytestmark` around it."""
    found = decorators_of(cx, test)
    scopes = [test.file.top]
    for scope in test.parent.outwards():
        for cls in own_ancestors(cx, scope.definition()) if scope.kind == facts.TYPE else []:
            found += decorators_of(cx, cls)
            scopes.append(cls.scope)
    for scope in scopes:
        for entry in scope.entries("pytestmark"):
            listed = Expr(cx, scope.file, entry.value).items()
            found += [as_decorator(cx, each.file, each.index) for each in listed]
    return found


def _passes_mock(mark: Call) -> bool:
    """`@patch("shop.mail.send")` fills a leading parameter, unless it is given the stand-in."""
    return any(not mark.argument(_PATCHES[e], "new") for e in mark.names() if e in _PATCHES)


def _parametrized(mark: Call) -> list[str] | None:
    """The parameters that get the mark's own values. None if they cannot be read."""
    indirect = mark.argument(2, "indirect")
    if is_true(indirect):
        return []
    texts = [each.text() for each in mark.argument(0, "argnames").items()]
    passed_on = [text for text, _ in indirect.strings()]
    names = [name.strip() for text in texts for name in text.split(",")]
    return [each for each in names if each not in passed_on] if all(texts) else None


def _asked_at_run_time(call: Call, asker: Scope) -> list[Definition]:
    found = [fixture_named(call.cx, asker, e) for e, _ in call.argument(0, "argname").strings()]
    return [each for each in found if each is not None]


@RULES.result(_GET)
def _value_by_name(call: Call) -> Value | None:
    request, asker = call.object().origin().written(), call.file.top
    if isinstance(request, ex.ContextualParameter):
        asker = call.file.definition(request.definition).scope
    found = _asked_at_run_time(call, asker)
    return _value(call.cx, found[0]) if len(found) == 1 else None


@RULES.call(_GET)
def _request_by_name(site: Site, call: Call) -> None:
    around = site.symbol()
    site.link(_asked_at_run_time(call, around.scope if around else site.file.top))


@RULES.decorator("pytest.fixture", "pytest_asyncio.fixture")
def _fixture(site: Site, decorator: Call, fixture: Definition) -> None:
    _link(site, fixture, list(_requests(site.cx, fixture)))


def _link(site: Site, asker: Definition, names: list[str]) -> None:
    found = [fixture_named(site.cx, asker.scope, name) for name in names]
    site.in_symbol(asker).link([each for each in found if each is not None])


@RULES.file()
def _collect(site: Site) -> None:
    cx, file = site.cx, site.file
    if is_conftest(file):
        for module in file, *plugins_of(cx, file):
            functions = [e for e in members_of(module.top) if e.scope.kind == facts.FUNCTION]
            site.entry_point("listener", [e for e in functions if e.name.startswith("pytest_")])
    if not is_test_file(cx, file):
        return
    _mark(site, file.top)
    for _, each in site.subject.symbol_definitions():
        if is_test_class(cx, each) and _TEST_CASE not in declared_bases(cx, each):
            for cls in own_ancestors(cx, each):
                _mark(site, cls.scope)
        elif _may_be_test(cx, each) and not fixture_decorator(cx, each):
            _link(site, each, [*_requests(cx, each), *_used_without_parameter(cx, each)])


def _mark(site: Site, scope: Scope) -> None:
    for each in members_of(scope):
        if is_named_as_test(site.cx, each) and not fixture_decorator(site.cx, each):
            site.entry_point("test", [each])
        elif each.name in _SETUPS:
            site.entry_point("lifecycle method", [each])
        elif each.name == "pytest_generate_tests":
            site.entry_point("listener", [each])


def _used_without_parameter(cx: Context, test: Definition) -> list[str]:
    marks = [e for e in _marks(cx, test) if "pytest.MarkGenerator.usefixtures" in e.names()]
    named = [each.text() for mark in marks for each in mark.positional()]
    automatic = [each.name for each in visible(cx, test.parent) if each.is_automatic]
    return [*named, *automatic, *settings_for(cx, test.file).used]
