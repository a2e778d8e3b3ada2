"""Names that need no import, a page's layout and middleware, and the files that Nuxt runs."""

from graphify.frameworks.javascript.nuxt.layers import (
    Layer,
    default_options,
    layers_of,
    sources_below,
    stem_of,
    words_of,
)
from graphify.frameworks.javascript.nuxt.scanning import (
    component,
    component_files,
    exported,
    provided,
)
from graphify.languages.paths import folder_of, joined
from graphify.model import expressions as ex
from graphify.model import facts
from graphify.resolve.db.views import File
from graphify.resolve.frameworks.code import Call, Expr
from graphify.resolve.frameworks.exports import exported_code
from graphify.resolve.frameworks.rules import Lookup, Rules
from graphify.resolve.frameworks.site import Site
from graphify.resolve.infer.context import Context
from graphify.resolve.infer.names.declared import declared_module
from graphify.resolve.types.values import Value

RULES = Rules()

# A template may call these, and a tag is extracted as a call too.
_TEMPLATE_GLOBALS = frozenset("Array BigInt Boolean Date Error Number Object RegExp String".split())
_FOLDERS = {"layout": "layouts", "middleware": "middleware"}  # by the option that names a file
_IN_SOURCE = {
    "app.vue": "handler",
    "error.vue": "handler",
    "layouts": "handler",
    "middleware": "handler",
    "pages": "handler",
    "plugins": "lifecycle method",
}
_IN_SERVER = {
    "api": "handler",
    "middleware": "handler",
    "plugins": "lifecycle method",
    "routes": "handler",
    "tasks": "job",
}


@RULES.name()
def _auto_import(cx: Context, file: File, name: ex.Name) -> Value | None:
    layers = layers_of(cx, file)
    if not layers:
        return None
    if _is_in_template(file, name):
        find = component if _may_be_tag(name) else provided
        if found := find(cx, layers, name.name, name.want, file):
            return found
    if layers[0].is_off("imports", "autoImport"):
        return None
    own = None if layers[0].is_version_2 else declared_module(cx, "#imports", file)
    found = exported(cx, layers, name.name, name.want, file)
    return found or (own and cx.own_member(own, name.name, name.want, file))


def _is_in_template(file: File, name: ex.Name) -> bool:
    """Only the scope of a template has a glob import, of the component's members."""
    scope = file.scope(name.scope)
    return file.language_name == "vue" and scope is not file.top and bool(scope.globs)


def _may_be_tag(name: ex.Name) -> bool:
    is_called = name.want == ex.AS_CALLEE and name.name not in _TEMPLATE_GLOBALS
    return is_called and name.name[:1].isupper()


@RULES.member("#imports.NuxtApp")
def _from_plugin(lookup: Lookup) -> Value | None:
    layers = layers_of(lookup.cx, lookup.file)
    return provided(lookup.cx, layers, lookup.name, lookup.want, lookup.file)


@RULES.member("#imports")
def _explicit_import(lookup: Lookup) -> Value | None:
    layers = layers_of(lookup.cx, lookup.file) if lookup.found is None else ()
    return exported(lookup.cx, layers, lookup.name, lookup.want, lookup.file) if layers else None


@RULES.member("#components")
def _imported_component(lookup: Lookup) -> Value | None:
    layers = layers_of(lookup.cx, lookup.file)
    return component(lookup.cx, layers, lookup.name, lookup.want, lookup.file)


@RULES.call("#imports.resolveComponent")
def _resolved_component(site: Site, call: Call) -> None:
    for name, _ in call.argument(0).strings():
        site.link(component_files(site.cx, layers_of(site.cx, site.file), name))


@RULES.file()
def _component_imports(site: Site) -> None:
    """`import { Sign } from "#components"` imports that component's file."""
    cx, file = site.cx, site.file
    for reference in site.subject.references:
        name = file.expression(reference.expression) if reference.role == facts.IMPORTS else None
        if isinstance(name, ex.Member):
            module = file.expression(name.object)
            if isinstance(module, ex.Module) and module.specifier == "#components":
                paths = component_files(cx, layers_of(cx, file), name.name)
                site.of(reference).link(paths, "imports")


@RULES.call("#imports.definePageMeta")
def _page_meta(site: Site, call: Call) -> None:
    for option, folder in _FOLDERS.items():
        _link_named(site, call.argument(0).key_of_literal(option), folder)


@RULES.call("#imports.setPageLayout")
def _set_layout(site: Site, call: Call) -> None:
    _link_named(site, call.argument(0), "layouts")


def _link_named(site: Site, names: Expr, folder: str) -> None:
    layers = layers_of(site.cx, site.file)
    for name, written in names.strings():
        found = [path for each in layers for path in _named(site.cx, each, folder, name)]
        for path in found[:1]:
            site.at(written.origin()).link(
                exported_code(site.cx, site.cx.project.file(path), "default")
            )


def _named(cx: Context, layer: Layer, folder: str, name: str) -> list[str]:
    """`layouts/desk/wide.vue`, `desk/DeskWide.vue` and `desk-wide/index.vue` are `desk-wide`."""
    folder, found = joined(layer.source, folder), []
    for path in sources_below(cx, folder):
        before, own = words_of(folder_of(path)[len(folder) :]), words_of(stem_of(path))
        own = [] if own == ["index"] and before else own
        if words_of(name) == (own if own[: len(before)] == before else before + own):
            found.append(path)
    return found


@RULES.file()
def _run_by_nuxt(site: Site) -> None:
    cx, file = site.cx, site.file
    for layer in layers_of(cx, file):
        kind = _kind_of(file.path, layer.server, _IN_SERVER)
        if kind := kind or _kind_of(file.path, layer.source, _IN_SOURCE):
            site.entry_point(kind, exported_code(cx, file, "default"))
            if file.language_name == "vue" and (page := default_options(cx, file)):
                _page_options(site, page)
            return


def _kind_of(path: str, folder: str, kinds: dict[str, str]) -> str:
    prefix = folder and folder + "/"
    return kinds.get(path[len(prefix) :].partition("/")[0], "") if path.startswith(prefix) else ""


def _page_options(site: Site, page: Expr) -> None:
    """Nuxt 2: `export default { layout: "admin" }`."""
    for hook in "asyncData", "fetch", "head", "validate":
        site.entry_point("lifecycle method", page.key_of_literal(hook).functions())
    literal = page.written()
    if isinstance(literal, ex.Defined):
        site = site.at(site.subject.line_of(page.file.definition(literal.definition)))
        for option, folder in _FOLDERS.items():
            _link_named(site, page.key_of_literal(option), folder)
