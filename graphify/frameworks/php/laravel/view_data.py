"""The types of a view's variables, from all that pass it data."""

from fnmatch import fnmatchcase
from itertools import islice

from graphify.frameworks.php.laravel import RENDERERS
from graphify.frameworks.php.laravel.common import (
    RULES,
    called,
    classes_in,
    field,
    is_parameter,
    is_template,
    is_test,
    methods,
    returned,
)
from graphify.frameworks.php.laravel.views import (
    COMPONENT,
    FACTORY,
    MAILABLE,
    names_of,
    naming,
    position_of,
    tags_of,
)
from graphify.model import expressions as ex
from graphify.model import facts
from graphify.resolve.db.views import Definition, File
from graphify.resolve.frameworks.code import Call, Expr
from graphify.resolve.frameworks.names import declared_bases
from graphify.resolve.frameworks.search import calls_in_project
from graphify.resolve.infer.context import AS_VARIABLE, Context
from graphify.resolve.infer.members.operators import apply_operator
from graphify.resolve.types import values as v
from graphify.resolve.types.operations import known, union
from graphify.resolve.types.values import UNKNOWN, Value

_MOST_ARRAYS = 16

_Rendering = tuple[Call, Definition | None]  # with the symbol that it stands in


@RULES.name()
def _variable(cx: Context, file: File, name: ex.Name) -> Value | None:
    if not name.name.startswith("$") or not is_template(file):
        return None
    return UNKNOWN if name.want == AS_VARIABLE else _passed(cx, file, name.name[1:])


def _passed(cx: Context, view: File, name: str) -> Value:
    return cx.memo.get(("view's variable", view, name), UNKNOWN, _from_all, cx, view, name)


def _from_all(cx: Context, view: File, name: str) -> Value:
    none: dict[str, list[_Rendering]] = {}
    table = cx.memo.get("laravel renderings", none, _renderings, cx, view)
    names, root = names_of(view.path), view.path.rpartition("resources/views/")[0]
    found = []
    for key in names + [f"<{tag}>" for tag in tags_of(names)]:
        for call, source in table.get(key, []):
            if "::" in key or call.file.path.startswith(root):
                position = cx.memo.probe(position_of, call)[0]
                if position is not None and key.strip("<>") in _texts(naming(call, position)):
                    found.append(_from_one(call, position, source, name))
    for call in _composed(cx, view, names) + _factory_calls(cx, view, "share"):
        if call.file.path.startswith(root):
            found += [each.value() for each in _given_by(call, name)]
    return union(found)


def _factory_calls(cx: Context, file: File, name: str) -> list[Call]:
    calls = [call for call, _ in calls_in_project(cx, file, name) if not is_test(call.file)]
    return [each for each in calls if f"{FACTORY}.{name}" in cx.memo.probe(each.names)[0]]


def _composed(cx: Context, file: File, views: list[str]) -> list[Call]:
    """The `$view->with(…)` of each composer that is registered for one of some views."""
    found = []
    for call in _factory_calls(cx, file, "composer"):
        patterns, given = call.argument(0).strings(), call.argument(1)
        if any(fnmatchcase(view, pattern) for view in views for pattern, _ in patterns):
            in_classes = [x for cls in classes_in(given) for x in methods(cx, cls, "compose")]
            for composer in given.functions() or in_classes:
                found += [x for x in _withs(cx, composer.file) if _is_on_parameter(x, composer)]
    return found


def _is_on_parameter(call: Call, function: Definition) -> bool:
    while (inner := call.object().call()) is not None:
        call = inner
    return is_parameter(call.object(), function, 0)


def _renderings(cx: Context, file: File) -> dict[str, list[_Rendering]]:
    """By spelling alone: a value may depend on this very table."""
    found: dict[str, list[_Rendering]] = {}
    for spelling in RENDERERS:
        for call, source in calls_in_project(cx, file, spelling):
            if is_test(call.file):
                continue
            for text in _texts(call.positional()[:3] + [x for _, x in call.labelled()]):
                key = f"<{text}>" if spelling == "includeTag" else text
                found.setdefault(key, []).append((call, source))
    return found


def _texts(arguments: list[Expr]) -> list[str]:
    found, pending = [], list(arguments)
    for each in pending:
        written = each.written()
        if isinstance(written, ex.Inferred):
            pending.append(each.beside(written.value))
        elif isinstance(written, ex.Either):
            pending += map(each.beside, written.options)
        elif isinstance(written, ex.Builtin) and written.text:
            found.append(written.text.replace("/", "."))
    return found


def _from_one(call: Call, position: int, source: Definition | None, name: str) -> Value:
    cx, how = call.cx, called(call)
    if how == "includeeach":
        items = call.argument(1).value() if call.argument(2).text().lower() == name else UNKNOWN
        return apply_operator(cx, "element", items, call.file)
    data = [call.argument(position + 1, "data"), call.option("with")]
    inherits = how in ("includeview", "includewhen")
    given = _chained(call, name) or _under(data, name)
    if given := given or (_under([call.argument(0)], name) if inherits else []):
        return union([each.value() for each in given])
    return _passed(cx, call.file, name) if inherits else _public(cx, source, name)


def _under(arrays: list[Expr], name: str) -> list[Expr]:
    """An array may be merged from others, or be what a function returns."""
    found, pending = [], list(arrays)
    for each in islice(pending, _MOST_ARRAYS):
        found += [value for key, value in each.pairs() if key.text().lower() == name]
        if (call := each.call()) is None:
            continue
        if called(call) == "array_merge":
            pending += call.positional()
        else:
            callee = Expr(call.cx, call.file, call.written.callee)
            pending += [returned(call.cx, function) for function in callee.functions()]
    return found


def _given_by(call: Call, name: str) -> list[Expr]:
    """By `with('boat', $boat)`, or by `with(['boat' => $boat])`."""
    key = call.argument(0)
    return [call.argument(1)] if key.text().lower() == name else _under([key], name)


def _withs(cx: Context, file: File) -> list[Call]:
    none: list[Call] = []
    return cx.memo.get(("calls of with", file), none, _find_withs, cx, file)


def _find_withs(cx: Context, file: File) -> list[Call]:
    calls = [Expr(cx, file, index).call() for index, _ in file.calls_named("with")]
    return [each for each in calls if each is not None]


def _chained(rendering: Call, name: str) -> list[Expr]:
    """`view('boat')->with('boat', $boat)`."""
    found = []
    for call in _withs(rendering.cx, rendering.file):
        step = call.object().call()
        while step is not None and step.written != rendering.written:
            step = step.object().call()
        found += _given_by(call, name) if step else []
    return found


def _public(cx: Context, method: Definition | None, name: str) -> Value:
    """A component's or a mailable's view sees its public properties, and a component's methods."""
    if method is None or method.parent.kind != facts.TYPE:
        return UNKNOWN
    cls = method.parent.definition()
    bases, stored = declared_bases(cx, cls), field(cx, cls, name)
    if stored and not stored.flags & facts.PRIVATE and {COMPONENT, MAILABLE} & set(bases):
        return known(cx.own_member(v.Instance(cls), f"${name}", ex.AS_VALUE, cls.file)) or UNKNOWN
    found = methods(cx, cls, name) if COMPONENT in bases else []
    return v.Overloads((v.Function(found[0]),)) if found else UNKNOWN
