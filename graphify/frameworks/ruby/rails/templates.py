"""Which template a name means, and which a call of `render` renders."""

from typing import NamedTuple

from graphify.frameworks.ruby.rails.naming import class_named, literals, singulars, underscored
from graphify.languages.paths import folder_of, folders_above, joined
from graphify.model.language import Tree
from graphify.resolve.db.views import PROJECT, Definition, File
from graphify.resolve.frameworks.code import Call, Expr
from graphify.resolve.frameworks.names import type_of
from graphify.resolve.infer.context import Context
from graphify.resolve.infer.hierarchy.ancestors import mro
from graphify.resolve.infer.members.operators import apply_operator
from graphify.resolve.types import values as v
from graphify.resolve.types.operations import options
from graphify.resolve.types.values import UNKNOWN, Value

IN_CONTROLLER = "AbstractController.Base.render"
IN_VIEW = "ActionView.Base.render"
_VIEWS = "app/views"


class Rendered(NamedTuple):
    path: str
    written: Expr  # its name, or the object that it is for
    record: Value = UNKNOWN  # that object, or an element of it
    is_sure: bool = True


def name_of(path: str) -> str:
    """`boats/_row` for app/views/boats/_row.html.erb, and "" for what is no view."""
    _, found, name = f"/{path}".rpartition(f"/{_VIEWS}/")
    folder, _, last = name.rpartition("/")
    return joined(folder, last.partition(".")[0]) if found and path.endswith(".erb") else ""


def _named_below(tree: Tree, folder: str) -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    for path in tree.below(folder, "erb"):
        found.setdefault(name_of(path), []).append(path)
    return found


def _views(cx: Context, file: File) -> list[dict[str, list[str]]]:
    """Those of the file's own application or engine, and then of any around it."""
    folders = [joined(each, _VIEWS) for each in folders_above(file.path)]
    return [
        cx.project.cached(_named_below, each) for each in folders if cx.project.has_folder(each)
    ]


def templates(cx: Context, file: File, name: str, prefixes: list[str]) -> list[str]:
    """In each format. A name with no folder is in the first of `prefixes` that has it."""
    folder, _, last = name.rpartition("/")
    last = last.partition(".")[0]
    for prefix in [folder.strip("/")] if "/" in name else prefixes:
        for views in _views(cx, file):
            if found := views.get(joined(prefix, last)):
                return found
    return []


def views_in(cx: Context, file: File, folder: str) -> dict[str, list[str]]:
    """By the last part of their names."""
    own = next(iter(_views(cx, file)), {})
    return {name.rpartition("/")[2]: own[name] for name in own if folder_of(name) == folder}


def path_of(cls: Definition) -> str:
    """`admin/boats` for `Admin::BoatsController`."""
    return underscored(cls.qualified_name.removesuffix("Controller"))


def prefixes_of(cx: Context, cls: Definition) -> list[str]:
    """The folders of a controller and of its superclasses, down to `ApplicationController`."""
    above = [each.cls for each in mro(cx, cls) if each.cls and each.cls.kind == "class"]
    return [
        path_of(each) for each in above if "." not in each.qualified_name or each.origin is PROJECT
    ]


def _format(path: str) -> str:
    """The `html` of show.html.erb and of show.html+phone.erb."""
    endings = path.rpartition("/")[2].partition(".")[2]
    return endings.partition("+")[0].removesuffix("erb").strip(".")


def rendered_by(call: Call) -> list[Rendered]:
    cx, file, names = call.cx, call.file, call.names()
    in_view = IN_VIEW in names
    if not in_view and IN_CONTROLLER not in names:
        return []
    owner, own = None if in_view else type_of(call.receiver()), name_of(file.path)
    prefixes = prefixes_of(cx, owner) if owner else [folder_of(own), "application"]
    first = call.argument(0)
    partials = [call.option("partial"), call.option("spacer_template")]
    partials += [first, call.option("layout")] if in_view else []
    whole = [call.option("action"), call.option("template")] + ([] if in_view else [first])
    wanted = [(as_partial(name), written) for name, written in literals(partials)]
    wanted += literals(whole)
    if not in_view:
        wanted += [(as_layout(name), each) for name, each in literals([call.option("layout")])]
    found = [
        Rendered(path, written)
        for name, written in wanted
        for path in _in_format(templates(cx, file, name, prefixes), call)
    ]
    if (subject := object_of(call)) is not None:
        for record in options(element_of(cx, file, subject.value())):
            is_sure = record is not UNKNOWN
            likely = record if is_sure else _by_name_alone(subject)
            paths = _in_format(_partials_of(cx, file, likely, prefixes[0]), call)
            found += [Rendered(path, subject, record, is_sure) for path in paths]
    return found


def _by_name_alone(subject: Expr) -> Value:
    """Whatever `pier` is, `render pier.boats` may well render boats."""
    last = "".join([each.name.lstrip("@") for each in subject.file.path_of(subject.index)[-1:]])
    classes = (class_named(subject.cx, subject.file, each) for each in singulars(last))
    return next((v.Instance(each) for each in classes if each is not None), UNKNOWN)


def object_of(call: Call) -> Expr | None:
    """The `@boats` of `render @boats`. Nothing is evaluated to find it."""
    subject = call.argument(0, "partial")
    return subject if subject and not literals([subject]) else None


def element_of(cx: Context, file: File, value: Value) -> Value:
    """Of a collection, or else the value itself."""
    if isinstance(value, v.Instance) and value.type.origin is PROJECT:
        return value
    element = apply_operator(cx, "element", value, file)
    return value if element is UNKNOWN else element


def as_layout(name: str) -> str:
    return name if name.startswith("layouts/") else f"layouts/{name}"


def as_partial(name: str) -> str:
    folder, slash, last = name.rpartition("/")
    return f"{folder}{slash}_{last}"


def _in_format(paths: list[str], call: Call) -> list[str]:
    """A view's partial has its format, if it can. An action may answer in any."""
    asked = [text for text, _ in call.option("formats").strings()]
    if not asked and name_of(call.file.path):
        asked = [_format(call.file.path)]
    return [each for each in paths if _format(each) in asked] or paths


def _partials_of(cx: Context, file: File, record: Value, prefix: str) -> list[str]:
    """A `Boat` has `boats/_boat`, and under `admin/` it has `admin/boats/_boat`."""
    cls = type_of(record)
    if cls is None or cls.origin is not PROJECT or type(record) is v.ClassObject:
        return []
    singular = underscored(cls.qualified_name)
    last = f"/_{singular.rpartition('/')[2]}"
    for wanted in joined(folder_of(prefix), singular), singular:
        for views in _views(cx, file):
            for name, paths in views.items():
                if name.endswith(last) and wanted in singulars(folder_of(name)):
                    return paths
    return []
