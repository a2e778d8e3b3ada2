"""What a name in a view means: a local, a helper, or an instance variable of its controller."""

from typing import NamedTuple

from graphify.frameworks.ruby.rails import RENDERING
from graphify.frameworks.ruby.rails.deliveries import is_mailer, value_in_mailer
from graphify.frameworks.ruby.rails.naming import (
    class_named,
    library_class,
    literals,
    symbols_named,
    underscored,
)
from graphify.frameworks.ruby.rails.templates import (
    IN_VIEW,
    Rendered,
    as_partial,
    element_of,
    name_of,
    object_of,
    prefixes_of,
    rendered_by,
    templates,
)
from graphify.languages.paths import folder_of
from graphify.languages.ruby.libraries import set_by
from graphify.model import expressions as ex
from graphify.model import facts
from graphify.model.expressions import AS_CALLEE, AS_VALUE
from graphify.resolve.db.views import PROJECT, Definition, File
from graphify.resolve.frameworks.code import Call, Expr
from graphify.resolve.frameworks.names import is_a, type_of
from graphify.resolve.frameworks.rules import Lookup, Rules
from graphify.resolve.frameworks.search import calls_in_project
from graphify.resolve.frameworks.site import Site
from graphify.resolve.heuristics.by_name import methods_named
from graphify.resolve.heuristics.by_subtypes import may_reach
from graphify.resolve.infer.context import AS_VARIABLE, Context
from graphify.resolve.infer.hierarchy.ancestors import is_subtype, mro
from graphify.resolve.infer.hierarchy.generics import instance_of
from graphify.resolve.infer.hierarchy.owners import member_scopes
from graphify.resolve.types import values as v
from graphify.resolve.types.operations import (
    concrete,
    functions_in,
    known,
    options,
    union,
    without_class,
)
from graphify.resolve.types.provenance import Reason
from graphify.resolve.types.values import EXTERNAL, NULL, UNKNOWN, Value

RULES = Rules()

_HELPERS = "/app/helpers/"
_NAMING = "partial", "template", "action", "layout"  # the options that name a template
_MOST_RENDERERS = 32  # of one template that are asked for what they pass

_Render = tuple[Call, Definition | None]  # with the symbol that it stands in


class _Action(NamedTuple):
    controller: Definition
    name: str  # "" for any


@RULES.name()
def _name(cx: Context, file: File, name: ex.Name) -> Value | None:
    is_view = bool(name_of(file.path))
    if is_view and name.name.startswith("@"):
        return _instance_variable(cx, file, name)
    if name.want != AS_CALLEE or not (is_view or _HELPERS in f"/{file.path}"):
        return None
    # All the rest depends on who renders what, so `render` is never a local.
    local = _local(cx, file, name.name) if is_view and name.name != "render" else None
    view = instance_of(cx, library_class(cx, file, "ActionView", "Base"))
    return local or known(cx.own_member(view, name.name, AS_CALLEE, file))


@RULES.member("ActionView.Base")
def _view_member(lookup: Lookup) -> Value | None:
    """Also `helpers.pennant`, in a controller."""
    cls = type_of(lookup.owner)
    is_view = cls is not None and cls.origin is not PROJECT and lookup.want == AS_CALLEE
    is_open = is_view and lookup.name != "render"
    return _helper(lookup.cx, lookup.file, lookup.name) if is_open else None


@RULES.call("ActionView.FormBuilder.text_field")
def _field(site: Site, call: Call) -> None:
    """`form.text_field :name` reads its record's `name`."""
    form = call.receiver()
    for record in form.arguments if isinstance(form, v.Instance) else ():
        for each in symbols_named(site.cx, record, call.argument(0).text(), site.file):
            site.link([each], "reads" if each.scope.kind == facts.DATA else "calls")


@RULES.call(IN_VIEW)
def _render_chosen(site: Site, call: Call) -> None:
    """`render @banner`, where actions say `@banner = "sale"` or `@banner = {partial: "sale"}`."""
    cx, named = site.cx, call.argument(0, "partial").written()
    if isinstance(named, ex.Name) and name_of(site.file.path):
        for action in _actions(cx, site.file):
            given = [each.origin() for each in _assignments(cx, action, named.name)[0]]
            for name, _ in literals([*given, *[each.option("partial") for each in given]]):
                prefixes = prefixes_of(cx, action.controller)
                site.render(templates(cx, site.file, as_partial(name), prefixes))


# Who renders a template.


def _index(cx: Context, file: File) -> dict[str, list[_Render]]:
    """Calls by the last part of each name that they spell, and under "" those of an object."""
    found: dict[str, list[_Render]] = {}
    for method in RENDERING:
        for call, source in calls_in_project(cx, file, method):
            names = literals([call.argument(0), *map(call.option, _NAMING)])
            keys = {
                text.rpartition("/")[2].partition(".")[0].removeprefix("_") for text, _ in names
            }
            for key in keys or ([""] if object_of(call) else []):
                found.setdefault(key, []).append((call, source))
    return found


def _renders(cx: Context, view: File, *, of_objects: bool) -> list[tuple[_Render, Rendered]]:
    none: list[tuple[_Render, Rendered]] = []
    return cx.memo.get(("renders", view, of_objects), none, _find_renders, cx, view, of_objects)


def _find_renders(cx: Context, view: File, of_objects: bool) -> list[tuple[_Render, Rendered]]:
    none: dict[str, list[_Render]] = {}
    index = cx.memo.get("rails renders", none, _index, cx, view)
    key = "" if of_objects else _own_name(view)
    found = []
    for render in index.get(key, []):
        if may_reach(view.path, render[0].file.path):
            rendered, provenance = cx.memo.probe(rendered_by, render[0])
            for each in rendered:
                if each.path == view.path and each.is_sure:
                    cx.memo.rest_on(provenance)
                    found.append((render, each))
    return found[:_MOST_RENDERERS]


def _own_name(view: File) -> str:
    return name_of(view.path).rpartition("/")[2].removeprefix("_")


def _actions(cx: Context, view: File) -> list[_Action]:
    """Those from which a view is reached, through any partials."""
    none: list[_Action] = []
    return cx.memo.get(("actions", view), none, _find_actions, cx, view)


def _find_actions(cx: Context, view: File) -> list[_Action]:
    found: list[_Action] = []
    views = [view]
    for each in views:  # it grows
        renders = [render for render, _ in _renders(cx, each, of_objects=False)]
        folder, _, last = name_of(each.path).rpartition("/")
        if folder == "layouts" and not last.startswith("_"):
            folder, last = last, "_"
        if not renders or not last.startswith("_"):
            owner = class_named(cx, view, f"{folder}_controller") or class_named(cx, view, folder)
            if owner is not None and is_a(cx, v.Instance(owner), "AbstractController.Base"):
                found.append(_Action(owner, "" if last.startswith("_") else last))
        for call, source in renders:
            if name_of(call.file.path):
                views += [call.file] if call.file not in views else []
            elif source is not None and (owner := type_of(call.receiver())) is not None:
                is_controller = is_a(cx, v.Instance(owner), "AbstractController.Base")
                found += [_Action(owner, source.name)] if is_controller else []
    return list(dict.fromkeys(found))


# Locals.


def _local(cx: Context, view: File, name: str) -> Value | None:
    """What those who render a view pass. One of unknown type still hides a helper."""
    given = [
        value
        for (call, _), rendered in _renders(cx, view, of_objects=False)
        if (value := _passed(call, rendered, name, _own_name(view))) is not None
    ]
    is_partial = name_of(view.path).rpartition("/")[2].startswith("_")
    if is_partial and name == _own_name(view):
        given += [rendered.record for _, rendered in _renders(cx, view, of_objects=True)]
    if not given:
        return None
    passed = [(concrete(x), cls) for value in given for x in options(value) if (cls := type_of(x))]
    # Whoever passes a boat or a pier as `boat` has first tested which it is.
    named = [each for each, cls in passed if underscored(cls.name) == name]
    found = union(named or [each for each, _ in passed])
    return EXTERNAL if found is UNKNOWN else found


def _passed(call: Call, rendered: Rendered, name: str, own_name: str) -> Value | None:
    is_short = bool(call.positional()) and rendered.written.index == call.argument(0).index
    if is_short and name in call.written.labels and name_of(call.file.path):
        return call.option(name).value()  # `render "row", boat: boat`
    for key, value in call.option("locals").pairs():
        if key.text() == name:
            return value.value()
    if is_short or name != (call.option("as").text() or own_name):
        return None
    if "collection" in call.written.labels:
        return element_of(call.cx, call.file, call.option("collection").value())
    return call.option("object").value() if "object" in call.written.labels else None


# Instance variables.


def _instance_variable(cx: Context, view: File, name: ex.Name) -> Value | None:
    actions = _actions(cx, view)
    if name.want == AS_VARIABLE:
        controllers = dict.fromkeys([v.Instance(each.controller) for each in actions])
        fields = [known(cx.own_member(each, name.name, AS_VARIABLE, view)) for each in controllers]
        return union([each for each in fields if each is not None])
    found = union([_assigned(cx, each, name.name) for each in actions if name.want == AS_VALUE])
    return UNKNOWN if found is NULL else found


def _assigned(cx: Context, action: _Action, field: str) -> Value:
    given, is_own = _assignments(cx, action, field)
    if is_mailer(cx, action.controller):
        values = [value_in_mailer(each, action.controller, action.name) for each in given]
    else:
        values = [each.value() for each in given]
    found = union(values)
    return found if is_own or not (UNKNOWN in values or isinstance(found, v.Union)) else UNKNOWN


def _assignments(cx: Context, action: _Action, field: str) -> tuple[list[Expr], bool]:
    """The action's, or else those of private methods, such as filters. Else all, with False."""
    above = [each.cls for each in mro(cx, action.controller) if each.cls]
    scopes = [s for each in above if each.origin is PROJECT for s in member_scopes(cx, each)]
    for key in set_by(field, action.name), set_by(field, ""), field:
        found = [
            Expr(cx, scope.file, entry.value)
            for scope in scopes
            for entry in scope.entries(key)
            if not entry.flags & facts.STATIC
        ]
        if found:
            return found, key != field
    return [], False


# Helpers.


def _helper(cx: Context, file: File, name: str) -> Value | None:
    if not cx.exports.with_method(file, name):
        return None
    found = _exposed(cx, file, name) or _in_modules(cx, file, name)
    methods = {each.definition for value in found for each in functions_in(value)[-1:]}
    if len(methods) > 1:  # the last that is loaded wins
        cx.note(Reason.EQUAL_DEFINITIONS)
    return union(found) if found else None


def _in_modules(cx: Context, file: File, name: str) -> list[Value]:
    """A view has every helper of its application, and those that a controller adds."""
    modules = [
        owner
        for method, owner in methods_named(cx, name, file)
        if owner.type.kind == "module" and _is_helper_for(method.file.path, file.path)
    ]
    if not modules:
        added = [a.named_type() for c, _ in _macros(cx, file, "helper") for a in c.positional()]
        added.append(class_named(cx, file, "application_helper"))  # and what that includes
        modules = [v.Instance(each) for each in added if each is not None]
    found = [cx.own_member(each, name, AS_CALLEE, file) for each in dict.fromkeys(modules)]
    return [each for each in found if each is not None and _is_projects(each)]


def _is_helper_for(path: str, asker: str) -> bool:
    root, found, _ = f"/{path}".rpartition(_HELPERS)
    return bool(found) and f"/{folder_of(asker)}/".startswith(f"{root}/")


def _is_projects(method: Value) -> bool:
    functions = functions_in(method)
    return type(method) is v.Generated or any(f.definition.origin is PROJECT for f in functions)


def _macros(cx: Context, file: File, name: str) -> list[_Render]:
    calls = [each for each in calls_in_project(cx, file, name) if each[0].positional()]
    return [
        (call, source)
        for call, source in calls
        if source is not None and source.scope.kind == facts.TYPE
        if f"AbstractController.Macros.{name}" in call.names()
    ]


def _exposed(cx: Context, file: File, name: str) -> list[Value]:
    """The controller's methods that `helper_method` names."""
    none: dict[str, list[Value]] = {}
    exposers = cx.memo.get("rails helper methods", none, _exposers, cx, file).get(name, [])
    exposers = [
        each for each in exposers if (c := type_of(each)) and may_reach(file.path, c.file.path)
    ]
    actions = _actions(cx, file) if exposers and name_of(file.path) else []
    controllers: list[Value] = [v.Instance(each.controller) for each in actions]
    owners = [own for own in controllers if any(is_subtype(cx, own, each) for each in exposers)]
    if not owners and len(exposers) > 1:
        cx.note(Reason.MANY_TARGETS)
    found = [cx.own_member(each, name, AS_CALLEE, file) for each in owners or exposers]
    return [each for each in found if each is not None and _is_projects(each)]


def _exposers(cx: Context, file: File) -> dict[str, list[Value]]:
    found: dict[str, list[Value]] = {}
    for call, _ in _macros(cx, file, "helper_method"):
        given = call.positional()
        names = [name for each in given for name, _ in each.strings()]
        for name in names + [method.name for each in given for method in each.functions()]:
            found.setdefault(name, []).append(concrete(without_class(call.receiver())))
    return found
