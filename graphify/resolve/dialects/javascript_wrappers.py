"""JavaScript: wrapped and lazy components, stores, and what other modules show of a wrapper."""

from typing import Final

from graphify.model import expressions as ex
from graphify.model.facts import ALIAS, ASYNC, FUNCTION, IS_IMPORT
from graphify.resolve.db.views import Definition, File
from graphify.resolve.infer.context import AS_VARIABLE, Context
from graphify.resolve.infer.wrappers import (
    function_at,
    function_in,
    is_capitalised,
    wrapping_in,
    wrapping_of,
)
from graphify.resolve.types import values as v
from graphify.resolve.types.calls import Evidence, Wrapping

_ELEMENT: Final = "JSX.Element"  # see queries/javascript/jsx.scm
_DEFAULT: Final = "default"


def is_tag(call: ex.Call, name: str) -> bool:
    """A template's tag has no arguments, and one of JSX has only its props."""
    is_bare = not call.arguments or _is_jsx(call)
    return is_bare and call.style == ex.CALL and name[:1].isupper()


def _is_jsx(call: ex.Call) -> bool:
    return call.labels == (ex.SPREAD,) and call.arguments == (ex.UNKNOWN,)


def _is_string(written: ex.Expression) -> bool:
    return type(written) is ex.Builtin and written.name == "string"


def refined(cx: Context, file: File, call: ex.Call, found: Wrapping | None) -> Wrapping | None:
    is_certain = found is not None and found.needs is Evidence.NONE
    if call.arguments and (loader := _function_written(file, call.arguments[0])) is not None:
        if _is_loaded(file, loader.returned()):  # `lazy(() => import("./Page"))`
            # A string may name another export than the default: `lazyNamed(…, "Legend")`.
            picks = any(_is_string(file.expression(each)) for each in call.arguments)
            loaded = None if picks else _as_component(_loaded(cx, file, loader.returned()))
            return loaded or (found if is_certain else None)
    if is_certain:
        return found
    if not any(_may_be_component(file, each) for each in call.arguments):
        if earlier := _earlier_call(file, call):  # styled(Button).attrs({ … })`color: red`
            if (styled := _as_component(wrapping_of(cx, file, earlier))) is not None:
                return styled
    if found is None:
        return None
    if not found.target.is_symbol and not _is_component(found.target):
        # `withErrorBoundary(Page, error => report(error))`
        if (first := _as_component(function_at(cx, file, call.arguments[0]))) is not None:
            return first
    return None if _describes_state(found.target) else found


def _describes_state(function: Definition) -> bool:
    """`create(set => ({ … }))` makes a store, and calling its hook runs no such function."""
    if function.scope.kind != FUNCTION or function.flags & ASYNC:
        return False
    returned = function.file.expression(_unwrapped(function.file, function.returned()))
    if type(returned) is not ex.Defined:
        return False
    return function.file.definition(returned.definition).kind == "object"


def is_used_as_function(cx: Context, data: Definition, function: Definition) -> bool:
    """`data` is what an unknown wrapper makes of `function`."""
    name = data.name
    if is_capitalised(name) and _returns_element(function):
        return True
    if name.startswith("use") and name[3:4].isupper():
        return False  # the hook of a store, or of shared state
    callers = [cx.project.file(path) for path in cx.exports.calling(data.file, name)]
    return any(_imports(cx, each, data) for each in callers if each is not data.file)


def _imports(cx: Context, file: File, data: Definition) -> bool:
    """Is it this data that a file imports by its name, or else can reach through a module?"""
    if any(each.flags & (IS_IMPORT | ALIAS) for each in file.top.entries(data.name)):
        return cx.name(file, ex.Name(data.name, file.top.index, AS_VARIABLE)) == v.Variable(data)
    modules = [cx.evaluate(file, index) for index in file.modules()]
    found = [cx.own_member(m, data.name, AS_VARIABLE, file) for m in modules if type(m) is v.Module]
    return v.Variable(data) in found


# Components.


def _as_component(found: Wrapping | None) -> Wrapping | None:
    if found is None or not _is_component(found.target):
        return None
    return Wrapping(found.target, Evidence.TAG)


def _is_component(target: Definition) -> bool:
    return is_capitalised(target.name) or target.name == _DEFAULT or _returns_element(target)


def _returns_element(function: Definition) -> bool:
    file = function.file
    pending = [function.returned()] if function.scope.kind == FUNCTION else []
    for index in pending:
        written = file.expression(_unwrapped(file, index))
        if type(written) is ex.Either:
            pending += written.options
        elif _is_element(written):
            return True
    return False


def _is_element(written: ex.Expression) -> bool:
    if type(written) is ex.Call:
        return _is_jsx(written)
    return type(written) is ex.Builtin and written.name == _ELEMENT


def _may_be_component(file: File, index: int) -> bool:
    """In `withFallback(Spinner)(Page)`, a `Page` that is not found does not make it `Spinner`."""
    written = file.expression(index)
    if isinstance(written, (ex.Name, ex.Member)):
        return is_capitalised(written.name)
    if type(written) is ex.Defined:
        return _is_component(file.definition(written.definition))
    return type(written) is not ex.Builtin


def _earlier_call(file: File, call: ex.Call) -> int:
    """The `a(b)` of `a(b)(c)` or of `a(b).d(c)`."""
    callee = file.expression(call.callee)
    index = callee.object if type(callee) is ex.Member else call.callee
    return index if type(file.expression(index)) is ex.Call else ex.UNKNOWN


# Lazy loading.


def _function_written(file: File, index: int) -> Definition | None:
    written = file.expression(index)
    found = file.definition(written.definition) if type(written) is ex.Defined else None
    return found if found is not None and found.scope.kind == FUNCTION else None


def _unwrapped(file: File, index: int) -> int:
    """Without the variables, promises and `await`s around a value."""
    while True:
        written = file.expression(index)
        if type(written) is ex.Inferred:
            index = written.value
        elif type(written) is ex.Operation and written.operator == "await":
            index = written.operand
        elif type(written) is ex.Builtin and written.name == "Promise" and written.contents:
            index = written.contents[0]
        else:
            return index


def _default_key(file: File, index: int) -> int:
    """The `a` of `{ default: a }`."""
    written = file.expression(index)
    if type(written) is not ex.Defined:
        return ex.UNKNOWN
    entries = file.definition(written.definition).scope.entries(_DEFAULT)
    return _unwrapped(file, entries[0].value) if entries else ex.UNKNOWN


def _is_loaded(file: File, index: int) -> bool:
    """Does a value come of `import(…)`?"""
    while True:
        index = _unwrapped(file, index)
        written = file.expression(index)
        if type(written) is ex.Call:
            index = written.callee
        elif type(written) is ex.Member:
            index = written.object
        elif not (index := _default_key(file, index)):
            return type(written) is ex.Module


def _loaded(cx: Context, file: File, index: int) -> Wrapping | None:
    """A module's default export, or what `.then(module => …)` takes in place of it."""
    index = _unwrapped(file, index)
    written = file.expression(index)
    if type(written) is ex.Module:
        return _export(cx, file, cx.evaluate(file, index), _DEFAULT)
    callee = file.expression(written.callee) if type(written) is ex.Call else None
    if type(written) is ex.Call and type(callee) is ex.Member and written.arguments:
        if callee.name == "catch":
            return _loaded(cx, file, callee.object)
        if callee.name == "then" and (pick := _function_written(file, written.arguments[0])):
            return _loaded(cx, file, pick.returned())
    index = _default_key(file, index) or index
    written = file.expression(index)
    if type(written) is ex.Member:
        return _export(cx, file, cx.evaluate(file, written.object), written.name)
    return function_at(cx, file, index)


def _export(cx: Context, file: File, module: v.Value, name: str) -> Wrapping | None:
    if type(module) is not v.Module:
        return None
    wrapped = wrapping_in(cx, cx.member(module, name, AS_VARIABLE, file))
    return wrapped or function_in(cx, cx.member(module, name, ex.AS_VALUE, file))
