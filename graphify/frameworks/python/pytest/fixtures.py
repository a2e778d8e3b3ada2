"""Which fixture a name means: that of the class, the module, a `conftest.py` or a plugin."""

from typing import NamedTuple

from graphify.frameworks.python.pytest.collection import is_conftest, is_test_file, settings_for
from graphify.languages.paths import folder_of, folders_from, joined
from graphify.model import facts
from graphify.model.expressions import AS_VALUE
from graphify.resolve.db.views import PROJECT, Definition, File, Scope
from graphify.resolve.frameworks.code import Call, Expr, decorator, own_ancestors
from graphify.resolve.infer.context import Context
from graphify.resolve.infer.names.modules import is_public, locate
from graphify.resolve.types import values as v
from graphify.resolve.types.operations import functions_in


class Fixture(NamedTuple):
    name: str
    function: Definition
    is_automatic: bool


_Fixtures = tuple[Fixture, ...]
_NONE: _Fixtures = ()


def fixture_decorator(cx: Context, function: Definition) -> Call | None:
    return decorator(cx, function, "pytest.fixture", "pytest_asyncio.fixture")


def fixture_named(cx: Context, asker: Scope, name: str) -> Definition | None:
    """`asker` is a function's own scope, or a file's.

    A fixture that asks for its own name gets the one that it overrides.
    """
    is_function = asker.kind == facts.FUNCTION
    around = (asker.parent or asker) if is_function else asker
    found = list(dict.fromkeys(e.function for e in visible(cx, around) if e.name == name))
    if is_function and asker.definition() in found:
        found = found[found.index(asker.definition()) + 1 :]
    return found[0] if found else None


def visible(cx: Context, scope: Scope) -> _Fixtures:
    """The nearest first."""
    return cx.memo.get(("visible fixtures", scope), _NONE, _visible, cx, scope)


def _visible(cx: Context, scope: Scope) -> _Fixtures:
    if scope.parent is not None:
        classes = own_ancestors(cx, scope.definition()) if scope.kind == facts.TYPE else []
        own = [each for cls in classes for each in _held(cx, cls.scope)]
        return (*own, *visible(cx, scope.parent))
    file = scope.file
    found = _from_file(cx, file)
    if not is_conftest(file) and not is_test_file(cx, file):
        # A module of fixtures may lie anywhere. It sees what the conftest that loads it does.
        conftests = [cx.project.file(each) for each in cx.project.named("conftest.py")]
        hosts = [each for each in conftests if _loads(cx, each, file)]
        found += visible(cx, hosts[0].top) if len(hosts) == 1 else ()
    return found


def _from_file(cx: Context, file: File) -> _Fixtures:
    paths = [joined(each, "conftest.py") for each in folders_from(folder_of(file.path))]
    files = [file, *(cx.project.file(each) for each in paths if cx.project.has(each))]
    modules = dict.fromkeys([*files, *(plugin for f in files for plugin in plugins_of(cx, f))])
    return tuple([each for module in modules for each in _held(cx, module.top)])


def _loads(cx: Context, conftest: File, module: File) -> bool:
    held = _held(cx, conftest.top)
    return module in plugins_of(cx, conftest) or any(e.function.file is module for e in held)


def plugins_of(cx: Context, file: File) -> list[File]:
    """Those that its `pytest_plugins` lists, and theirs, and those of the settings."""
    found = [file]
    for each in found:
        names = [
            name
            for entry in each.top.entries("pytest_plugins")
            for name, _ in Expr(cx, each, entry.value).strings()
        ]
        for name in names + list(settings_for(cx, file).plugins if each is file else ()):
            module = locate(cx, name, each.top)
            if type(module) is v.Module and module.scope.file not in found:
                found += [module.scope.file] if module.scope.file.origin is PROJECT else []
    return found[1:]


def _held(cx: Context, scope: Scope) -> _Fixtures:
    """Those that a class or module defines or imports."""
    return cx.memo.get(("fixtures", scope), _NONE, _probed, cx, scope)


def _probed(cx: Context, scope: Scope) -> _Fixtures:
    """How its other names were resolved does not make a fixture less certain."""
    return cx.memo.probe(_fixtures, cx, scope)[0]


def _fixtures(cx: Context, scope: Scope) -> _Fixtures:
    found = []
    for name, function in _functions(cx, scope, set()).items():
        if (made := fixture_decorator(cx, function)) is not None:
            is_automatic = is_true(made.option("autouse"))
            found.append(Fixture(made.option("name").text() or name, function, is_automatic))
    return tuple(found)


def _functions(cx: Context, scope: Scope, seen: set[Scope]) -> dict[str, Definition]:
    """By the name that each has in the scope."""
    file = scope.file
    found: dict[str, Definition] = {}
    seen.add(scope)
    for glob in scope.globs:
        module = cx.evaluate(file, glob.source)
        if type(module) is v.Module and module.scope not in seen:
            offered = _functions(cx, module.scope, seen).items()
            found |= {name: each for name, each in offered if is_public(cx, module, name, file)}
    for name in scope.names(facts.IS_IMPORT) if scope is file.top else ():
        for each in functions_in(cx.member(v.Module(scope), name, AS_VALUE, file))[-1:]:
            found[name] = each.definition
    for name in scope.names(facts.IS_FUNCTION):
        if (function := file.defined_by(scope.entries(name)[-1])) is not None:
            found[name] = function
    return found


def is_true(option: Expr) -> bool:
    return option.text() == "True"
