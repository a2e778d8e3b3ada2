"""The `self` of card_component.html.erb is the component in card_component.rb."""

from graphify.frameworks.ruby.rails.naming import underscored
from graphify.languages.paths import folder_of, joined
from graphify.model import expressions as ex
from graphify.model import facts
from graphify.resolve.db.views import Definition, File
from graphify.resolve.frameworks.names import is_a
from graphify.resolve.frameworks.rules import Rules
from graphify.resolve.frameworks.site import Site
from graphify.resolve.infer.context import Context
from graphify.resolve.infer.hierarchy.owners import owner_of
from graphify.resolve.types.operations import known
from graphify.resolve.types.values import Value

RULES = Rules()

_BASE = "ViewComponent.Base"


def _stem(path: str) -> str:
    return joined(folder_of(path), path.rpartition("/")[2].partition(".")[0])


def _is_named_for(cls: Definition, path: str) -> bool:
    return _stem(path).rpartition("/")[2] == underscored(cls.name)


@RULES.subtype(_BASE)
def _template(site: Site, cls: Definition) -> None:
    path = site.file.path
    beside = site.cx.project.below(folder_of(path), "erb") if _is_named_for(cls, path) else []
    site.render([each for each in beside if _stem(each) == _stem(path)])


@RULES.name()
def _member(cx: Context, file: File, name: ex.Name) -> Value | None:
    if not file.path.endswith(".erb") or not cx.project.has(path := f"{_stem(file.path)}.rb"):
        return None
    for scope in cx.project.file(path).scopes(facts.TYPE):
        if _is_named_for(scope.definition(), path) and is_a(cx, own := owner_of(cx, scope), _BASE):
            return known(cx.own_member(own, name.name, name.want, file))
    return None
