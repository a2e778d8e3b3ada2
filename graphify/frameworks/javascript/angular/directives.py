"""Which classes a template's names mean: its component, its pipes, and an element's directives."""

from typing import NamedTuple

from graphify.discover.roles import role_of
from graphify.languages.angular import names
from graphify.languages.angular.selectors import selectors_in
from graphify.languages.paths import folder_of, joined, nearest
from graphify.model import expressions as ex
from graphify.model import facts
from graphify.resolve.db.views import PROJECT, Definition, File, Scope
from graphify.resolve.frameworks.code import Expr, decorator, members_of
from graphify.resolve.frameworks.search import calls_in_project
from graphify.resolve.infer.context import Context
from graphify.resolve.infer.hierarchy.ancestors import mro
from graphify.resolve.types import values as v

CORE = "@angular/core."
DIRECTIVES = CORE + "Component", CORE + "Directive"
INPUT, OUTPUT = "input", "output"

_MODULE = CORE + "NgModule"
_MOST_IMPORTED = 1000
# The functions that make a port: its direction, and the position of their options.
_PORTS = {
    CORE + "input": (INPUT, 1),
    CORE + "input.required": (INPUT, 0),
    CORE + "model": (INPUT, 1),
    CORE + "model.required": (INPUT, 0),
    CORE + "output": (OUTPUT, 0),
    "@angular/core/rxjs-interop.outputFromObservable": (OUTPUT, 1),
}


class Match(NamedTuple):
    cls: Definition
    is_sure: bool


def options_of(cx: Context, cls: Definition, *kinds: str) -> Expr:
    found = decorator(cx, cls, *kinds)
    return found.argument(0) if found else Expr(cx, cls.file, ex.UNKNOWN)


def _registered(cx: Context, file: File, key: str) -> list[tuple[Definition, str]]:
    found = []
    for path in cx.exports.binding(file, (), key):
        other = cx.project.file(path)
        for entry in other.exported(key):
            pair = other.expression(entry.value)
            cls, text = map(other.expression, pair.items if isinstance(pair, ex.Tuple) else (0, 0))
            if isinstance(cls, ex.Defined) and isinstance(text, ex.Builtin):
                found.append((other.definition(cls.definition), text.text))
    return found


def components_of(cx: Context, scope: Scope) -> list[Definition]:
    """Those whose template stands in a scope: a class's, or a file's."""
    if scope.kind == facts.TYPE:
        return [scope.definition()]
    path = scope.file.path
    found = _registered(cx, scope.file, names.BY_TEMPLATE + path.rpartition("/")[2])
    return [cls for cls, url in found if joined(folder_of(cls.file.path), url) == path]


def pipes_named(cx: Context, scope: Scope, name: str) -> list[Match]:
    return _in_scope(cx, scope, _registered(cx, scope.file, names.BY_PIPE + name))


def directives_on(cx: Context, scope: Scope, described: str) -> list[Match]:
    none: list[Match] = []
    return cx.memo.get(("directives on", scope, described), none, _matching, cx, scope, described)


def _matching(cx: Context, scope: Scope, described: str) -> list[Match]:
    words = described.split()
    found = [
        (cls, text)
        for word in words
        for cls, text in _registered(cx, scope.file, names.BY_SELECTOR + word)
        if any(each.matches(frozenset(words)) for each in selectors_in(text))
    ]
    return _in_scope(cx, scope, list(dict.fromkeys(found)))


def _in_scope(cx: Context, scope: Scope, found: list[tuple[Definition, str]]) -> list[Match]:
    """Those that the component imports. Where that is not known, the nearest of each name."""
    if not found:
        return []
    path = scope.file.path
    seen = [_seen_by(cx, each) for each in components_of(cx, scope)]
    matches = [Match(cls, True) for cls, _ in found if any(cls in each.classes for each in seen)]
    if seen and all(each.is_complete for each in seen):
        return matches
    settled = {name for cls, name in found if Match(cls, True) in matches}
    for name in dict.fromkeys(name for _, name in found if name not in settled):
        rivals = [
            cls
            for cls, own in found
            if own == name and (cls.file.path == path or role_of(cls.file.path, b"") != "test")
        ]
        closest = nearest([each.file.path for each in rivals], path)
        matches += [Match(cls, len(closest) == 1) for cls in rivals if cls.file.path in closest]
    return matches


class _Seen(NamedTuple):
    classes: frozenset[Definition]
    is_complete: bool


def _seen_by(cx: Context, component: Definition) -> _Seen:
    none = _Seen(frozenset(), False)
    return cx.memo.get(("seen by", component), none, _probed_scope, cx, component)


def _probed_scope(cx: Context, component: Definition) -> _Seen:
    return cx.memo.probe(_compilation_scope, cx, component)[0]


def _compilation_scope(cx: Context, component: Definition) -> _Seen:
    """What it imports, or else what its module declares and imports."""
    pending = [options_of(cx, component, *DIRECTIVES).option("imports")]
    if not pending[0]:
        modules = _declaring_modules(cx, component)
        pending = [each.option(key) for each in modules for key in ("declarations", "imports")]
    classes, is_complete = {component}, bool(pending)
    while pending:
        listed, is_whole = _classes_in(pending.pop())
        is_complete = is_complete and is_whole
        for cls in listed:
            if cls not in classes:
                classes.add(cls)
                pending.append(options_of(cx, cls, _MODULE).option("exports"))
    return _Seen(frozenset(classes), is_complete)


def _declaring_modules(cx: Context, component: Definition) -> list[Expr]:
    """The options of each."""
    none: dict[Definition, list[Expr]] = {}
    return cx.memo.get("declarers", none, _declarers, cx, component.file).get(component, [])


def _declarers(cx: Context, file: File) -> dict[Definition, list[Expr]]:
    found: dict[Definition, list[Expr]] = {}
    for call, _ in calls_in_project(cx, file, "NgModule"):
        if _MODULE in call.names() and role_of(call.file.path, b"") != "test":
            for cls in _classes_in(call.argument(0).option("declarations"))[0]:
                found.setdefault(cls, []).append(call.argument(0))
    return found


def _classes_in(listed: Expr) -> tuple[list[Definition], bool]:
    """The project's, through nested and spread lists, and whether those are sure to be all."""
    found, is_whole, pending = [], True, listed.items()
    for _ in range(_MOST_IMPORTED):
        if not pending:
            break
        item = pending.pop()
        written, call = item.written(), item.call()
        if cls := item.named_type():
            found += [cls] if cls.origin is PROJECT else []
        elif isinstance(written, ex.Operation):  # `...SHARED`
            pending.append(item.beside(written.operand))
        elif call is not None and call.object():  # `RouterModule.forChild(routes)`
            pending.append(call.object())
        elif [each.index for each in item.items()] != [item.index]:
            pending += item.items()
        elif type(item.value()) is not v.External:
            is_whole = False
    return found, is_whole and not pending


def port(cx: Context, cls: Definition, direction: str, name: str) -> Definition | None:
    """The member that is the input or output of a name, which may be an alias."""
    none: dict[tuple[str, str], Definition] = {}
    return cx.memo.get(("ports", cls), none, _ports, cx, cls).get((direction, name))


def _ports(cx: Context, cls: Definition) -> dict[tuple[str, str], Definition]:
    found: dict[tuple[str, str], Definition] = {}
    members: dict[str, Definition] = {}
    for each in reversed(project_classes(cx, cls)):
        for member in members_of(each.scope):
            members[member.name] = member
            found.update(dict.fromkeys(_own_ports(cx, member), member))
        for direction in INPUT, OUTPUT:  # `inputs: ["size: width"]`
            for item in options_of(cx, each, *DIRECTIVES).option(direction + "s").items():
                own, _, alias = (item.text() or item.option("name").text()).partition(":")
                if own in members:
                    found[direction, alias.strip() or _alias(item.option("alias")) or own] = (
                        members[own]
                    )
    return found


def _own_ports(cx: Context, member: Definition) -> list[tuple[str, str]]:
    for direction in INPUT, OUTPUT:
        if marked := decorator(cx, member, CORE + direction.title()):
            return [(direction, _alias(marked.argument(0)) or member.name)]
    made = Expr(cx, member.file, member.initial()).call()
    for function in made.names() if made else ():
        if made and function in _PORTS:
            direction, position = _PORTS[function]
            name = _alias(made.argument(position)) or member.name
            is_model = function.startswith(CORE + "model")
            return [(direction, name), *[(OUTPUT, name + "Change")] * is_model]
    return []


def _alias(options: Expr) -> str:
    return options.text() or options.option("alias").text()


def project_classes(cx: Context, cls: Definition) -> list[Definition]:
    """A class and its ancestors, nearest first."""
    above = [each.cls for each in mro(cx, cls) if not each.is_interface]
    return [each for each in above if each is not None and each.origin is PROJECT]
