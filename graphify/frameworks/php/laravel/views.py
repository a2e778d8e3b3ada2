"""Who renders and includes a view, and the types of the variables that they pass it."""

import re

from graphify.frameworks.php.laravel import RENDERERS
from graphify.frameworks.php.laravel.common import (
    RULES,
    called,
    classes_in,
    constructor,
    field,
    methods,
)
from graphify.model import expressions as ex
from graphify.model import facts
from graphify.resolve.db.views import Definition, File
from graphify.resolve.frameworks.code import Call, Expr
from graphify.resolve.frameworks.names import declared_bases
from graphify.resolve.frameworks.search import calls_in_project
from graphify.resolve.frameworks.site import Site
from graphify.resolve.infer.context import AS_VARIABLE, Context
from graphify.resolve.infer.members.operators import apply_operator
from graphify.resolve.types import values as v
from graphify.resolve.types.operations import known, union
from graphify.resolve.types.values import UNKNOWN, Value

_VIEW, _TAG, _TAG_CODE, _CUSTOM = "view", "blade tag", "blade tag's code", "blade directive"
_DIRECTIVE = "Illuminate.View.Directive"
_COMPONENT, _MAILABLE = "Illuminate.View.Component", "Illuminate.Mail.Mailable"
_CONTENT, _FACTORY = "Illuminate.Mail.Mailables.Content", "Illuminate.Contracts.View.Factory"
# The position of the view's name, which the data follows.
_POSITIONS = {
    "view": 0,
    _CONTENT: 0,
    f"{_COMPONENT}.view": 0,
    f"{_DIRECTIVE}.includeComponent": 0,
    f"{_DIRECTIVE}.includeEach": 0,
    f"{_DIRECTIVE}.includeTag": 0,
    f"{_DIRECTIVE}.includeView": 1,
    f"{_DIRECTIVE}.includeWhen": 2,
    f"{_FACTORY}.first": 0,
    f"{_FACTORY}.make": 0,
    **{f"{_MAILABLE}.{each}": 0 for each in ("markdown", "text", "view")},
    "Illuminate.Contracts.Mail.Mailer.send": 0,
    "Illuminate.Contracts.Routing.ResponseFactory.view": 0,
    "Illuminate.Foundation.Testing.TestCase.view": 0,
    "Illuminate.Notifications.Messages.MailMessage.markdown": 0,
    "Illuminate.Notifications.Messages.MailMessage.view": 0,
    "Illuminate.Routing.Router.view": 1,
}
_PATH = re.compile(r"(?:(.*?)(?:[Rr]esources/)?(?<![^/])[Vv]iews/)?(.+?)(\.blade)?\.php")

_Rendering = tuple[Call, Definition | None]  # with the symbol that it stands in


def _names_of(path: str) -> list[str]:
    """`boats.show`, and `harbour::boats.show` if it lies in a package of that name."""
    found = _PATH.fullmatch(path)
    if found is None or not (found[3] or "resources/views/" in path):
        return []
    name = found[2].replace("/", ".")
    if published := re.fullmatch(r"vendor\.([^.]+)\.(.+)", name):
        return [name, f"{published[1]}::{published[2]}"]
    folders = [each for each in (found[1] or "").lower().split("/") if each not in ("", "src")]
    return [name, *(f"{each}::{name}" for each in folders[-1:])]


def _tags_of(views: list[str]) -> list[str]:
    """`<x-card>` is components/card, or else index or card in a folder of that name."""
    found = []
    for package, mark, name in [each.rpartition("::") for each in views]:
        if name.startswith("components."):
            parts = name.split(".")[1:]
            is_main = len(parts) > 1 and parts[-1] in ("index", parts[-2])
            found += [package + mark + ".".join(x) for x in [parts, *[parts[:-1]] * is_main]]
    return found


def _position(call: Call) -> int | None:
    return next((_POSITIONS[each] for each in call.names() if each in _POSITIONS), None)


def _naming(call: Call, position: int) -> list[Expr]:
    """The arguments that name views."""
    labelled = [call.option(each) for each in ("view", "html", "markdown", "text")]
    empty = [call.argument(3)] if called(call) == "includeeach" else []
    return [call.argument(position), *labelled, *empty]


@RULES.file()
def _provide(site: Site) -> None:
    names = _names_of(site.file.path)
    for name in names:
        site.provide(_VIEW, name, [site.file.path])
    for tag in _tags_of(names):
        site.provide(_TAG, tag, [site.file.path])


@RULES.subtype(_COMPONENT)
def _provide_class(site: Site, cls: Definition) -> None:
    name = cls.qualified_name.partition("View.Components.")[2]
    tag = re.sub(r"(?<=[^.])(?=[A-Z])", "-", name).lower()
    site.provide(_TAG, tag, [cls])
    site.provide(_TAG_CODE, tag, constructor(site.cx, cls) + methods(site.cx, cls, "render"))


@RULES.call(*_POSITIONS)
def _render(site: Site, call: Call) -> None:
    for named in _naming(call, _position(call) or 0):
        values = [value for _, value in named.pairs()]  # `['html' => 'mail.a', 'text' => 'mail.b']`
        for name, written in [found for each in [named, *values] for found in each.strings()]:
            if called(call) == "includetag":
                site.consume(_TAG, name, "references")
                site.consume(_TAG_CODE, name)
            else:
                key = name.replace("/", ".")
                site.at(written).consume(_VIEW, key, "references", takes_nearest=True)


@RULES.call(f"{_FACTORY}.composer")
def _composer(site: Site, call: Call) -> None:
    for cls in classes_in(call.argument(1)):
        site.entry_point("listener", methods(site.cx, cls, "compose"))
    for name, written in call.argument(0).strings():
        site.at(written).consume(_VIEW, name, "references", takes_nearest=True)


@RULES.call("Illuminate.View.Compilers.BladeCompiler.*")
def _define_directive(site: Site, call: Call) -> None:
    defining = [x if x.is_symbol else site.source for x in call.argument(1).functions()]
    site.provide(_CUSTOM, call.argument(0).text(), defining)


@RULES.call(f"{_DIRECTIVE}.customDirective")
def _use_directive(site: Site, call: Call) -> None:
    site.consume(_CUSTOM, call.argument(0).text(), "references")


@RULES.name()
def _variable(cx: Context, file: File, name: ex.Name) -> Value | None:
    if not name.name.startswith("$") or not file.path.endswith(".blade.php"):
        return None
    return UNKNOWN if name.want == AS_VARIABLE else _passed(cx, file, name.name[1:])


def _passed(cx: Context, view: File, name: str) -> Value:
    return cx.memo.get(("view's variable", view, name), UNKNOWN, _from_all, cx, view, name)


def _from_all(cx: Context, view: File, name: str) -> Value:
    none: dict[str, list[_Rendering]] = {}
    table = cx.memo.get("laravel renderings", none, _renderings, cx, view)
    names, root = _names_of(view.path), view.path.rpartition("resources/views/")[0]
    found = []
    for key in names + [f"<{tag}>" for tag in _tags_of(names)]:
        for call, source in table.get(key, []):
            if "::" in key or call.file.path.startswith(root):
                position = cx.memo.probe(_position, call)[0]
                if position is not None and key.strip("<>") in _texts(_naming(call, position)):
                    found.append(_from_one(call, position, source, name))
    return union(found)


def _renderings(cx: Context, file: File) -> dict[str, list[_Rendering]]:
    """By spelling alone: a value may depend on this very table."""
    found: dict[str, list[_Rendering]] = {}
    for spelling in RENDERERS:
        for call, source in calls_in_project(cx, file, spelling):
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
    merged = [call for each in arrays if (call := each.call()) and called(call) == "array_merge"]
    arrays = arrays + [each for call in merged for each in call.positional()]
    return [value for each in arrays for key, value in each.pairs() if key.text().lower() == name]


def _chained(rendering: Call, name: str) -> list[Expr]:
    """`view('boat')->with('boat', $boat)`."""
    found, file = [], rendering.file
    for index, _ in file.calls_named("with"):
        step = call = Expr(rendering.cx, file, index).call()
        while step is not None and step.written != rendering.written:
            step = step.object().call()
        if step is not None and call is not None:
            is_named = call.argument(0).text().lower() == name
            found += [call.argument(1)] if is_named else _under([call.argument(0)], name)
    return found


def _public(cx: Context, method: Definition | None, name: str) -> Value:
    """A component's or a mailable's view sees its public properties, and a component's methods."""
    if method is None or method.parent.kind != facts.TYPE:
        return UNKNOWN
    cls = method.parent.definition()
    bases, stored = declared_bases(cx, cls), field(cx, cls, name)
    if stored and not stored.flags & facts.PRIVATE and {_COMPONENT, _MAILABLE} & set(bases):
        return known(cx.own_member(v.Instance(cls), f"${name}", ex.AS_VALUE, cls.file)) or UNKNOWN
    found = methods(cx, cls, name) if _COMPONENT in bases else []
    return v.Overloads((v.Function(found[0]),)) if found else UNKNOWN
