"""What Nuxt finds in a project's folders: components, exports, and what plugins provide."""

import re
from fnmatch import fnmatchcase

from graphify.frameworks.javascript.nuxt.layers import (
    Layer,
    default_options,
    sources_below,
    stem_of,
    words_of,
)
from graphify.languages.paths import folder_of, joined
from graphify.model.expressions import AS_VALUE
from graphify.resolve.db.views import File
from graphify.resolve.infer.context import Context
from graphify.resolve.infer.members.operators import apply_operator
from graphify.resolve.types import values as v
from graphify.resolve.types.operations import functions_in, known, union
from graphify.resolve.types.values import EXTERNAL, Value

_Components = dict[str, list[str]]  # by name, in lower case and with no separators
_NOT_SCANNED = re.compile(r"\.(?:d\.[cm]?ts|(?:spec|test|stories)\.\w+)$")


def component(
    cx: Context, layers: tuple[Layer, ...], name: str, want: int, file: File
) -> Value | None:
    modules = [v.Module(cx.project.file(each).top) for each in component_files(cx, layers, name)]
    return union([cx.member(each, "default", want, file) for each in modules]) if modules else None


def component_files(cx: Context, layers: tuple[Layer, ...], name: str) -> list[str]:
    """A `.client` file and its `.server` twin are both meant."""
    if not layers:
        return []
    none: _Components = {}
    found = cx.memo.get(("Nuxt's components", layers[0].root), none, _components, cx, layers)
    key = "".join(words_of(name))
    return found.get(key) or found.get(key.removeprefix("lazy"), [])


def _components(cx: Context, layers: tuple[Layer, ...]) -> _Components:
    found: _Components = {}
    for layer in layers:
        seen: set[str] = set()
        folders = cx.memo.probe(_component_folders, layer)[0]
        for folder, prefix, has_path in sorted(folders, key=lambda each: -each[0].count("/")):
            own: _Components = {}
            for path in sources_below(cx, folder):
                if path not in seen and not _NOT_SCANNED.search(path):
                    seen.add(path)
                    name = _component_name(path[len(folder) :], prefix, has_path)
                    own.setdefault(name, []).append(path)
            for name, paths in own.items():
                twins = [each for each in paths if folder_of(each) == folder_of(paths[0])]
                found.setdefault(name, twins)
    return found


def _component_folders(layer: Layer) -> list[tuple[str, str, bool]]:
    """Each with its prefix, and with whether the folders inside it are part of a name."""
    # In `export default { components: { dirs } }`, which reads like a Vue component, the section's
    # keys are extracted as those of the whole.
    listed = layer.setting("components", "dirs") or layer.setting("dirs")
    listed = listed or layer.setting("components")
    if layer.is_off("components") or (layer.is_version_2 and not listed):
        return []
    found = []
    for each in listed:
        if written := each.text() or each.key_of_literal("path").text():
            prefix, has_path = each.key_of_literal("prefix"), each.key_of_literal("pathPrefix")
            folder = layer.path(written, layer.source)
            found.append((folder, prefix.text(), has_path.text() != "false"))
    usual = "components/islands", "components/global", "components"
    return found or [(joined(layer.source, each), "", True) for each in usual]


def _component_name(path: str, prefix: str, has_path: bool) -> str:
    """`dock/Sign.vue` and `dock/DockSign.vue` are both `docksign`."""
    folders = [each for each in path.split("/")[:-1] if not each.startswith("(")]
    before = words_of("/".join([prefix, *folders]) if has_path else prefix)
    own = words_of(stem_of(path))
    if own == ["index"]:
        own = [] if has_path else words_of("".join(folders[-1:]))
    start = next(at for at in range(len(before) + 1) if before[at:] == own[: len(before) - at])
    return "".join(before[:start] + own)


def exported(
    cx: Context, layers: tuple[Layer, ...], name: str, want: int, file: File
) -> Value | None:
    """The server and the rest of the application each have their own."""
    is_server = any(file.path.startswith(each.server + "/") for each in layers)
    none: Value | None = None
    key = "Nuxt's import", layers[0].root, is_server, name, want
    return cx.memo.get(key, none, _exported, cx, layers, is_server, name, want)


def _exported(
    cx: Context, layers: tuple[Layer, ...], is_server: bool, name: str, want: int
) -> Value | None:
    none: list[tuple[str, str]] = []
    key = "Nuxt's imports", layers[0].root, is_server
    for path, default_name in cx.memo.get(key, none, _imported_files, cx, layers, is_server):
        other = cx.project.file(path)
        is_default = default_name == name.lower() and bool(other.exported("default"))
        for each in (name, "default") if is_default else (name,):
            found = cx.own_member(v.Module(other.top), each, want, other)
            if found is not None and found is not EXTERNAL:
                return found
    return None


def provided(
    cx: Context, layers: tuple[Layer, ...], name: str, want: int, file: File
) -> Value | None:
    """`$tide`, after a plugin has returned `{ provide: { tide } }`."""
    for layer in layers if name.startswith("$") else ():
        for path in _matching(cx, joined(layer.source, "plugins")):
            plugin = default_options(cx, cx.project.file(path))
            setups = (
                plugin.functions() or plugin.key_of_literal("setup").functions() if plugin else []
            )
            for setup in setups:
                result = apply_operator(cx, "await", cx.return_type(setup), file)
                offered = cx.member(result, "provide", AS_VALUE, file)
                if found := known(cx.own_member(offered, name[1:], want, file)):
                    return _under_another_name(cx, found, file)
    return None


def _under_another_name(cx: Context, value: Value, file: File) -> Value:
    """Else a call of `$tide` would count as one of a variable, which may hold any function."""
    for function in functions_in(value)[-1:]:
        return v.Generated((function.definition,), cx.result(function, file))
    return value


def _imported_files(
    cx: Context, layers: tuple[Layer, ...], is_server: bool
) -> list[tuple[str, str]]:
    """Each with the name of its default export, in lower case."""
    found = {}
    for layer in layers:
        for pattern in cx.memo.probe(_import_patterns, layer, is_server)[0]:
            for path in _matching(cx, pattern):
                name = stem_of(path)
                name = folder_of(path).rpartition("/")[2] if name == "index" else name
                found[path] = "".join(words_of(name))
    return list(found.items())


def _import_patterns(layer: Layer, is_server: bool) -> list[str]:
    if layer.is_version_2 and not layer.uses("@nuxt/bridge"):
        return []
    shared = [joined(layer.root, "shared", each) for each in ("utils", "types")]
    if is_server:
        added = [each.text() for each in layer.setting("nitro", "imports", "dirs")]
        own = [layer.path(each, layer.root) for each in added if each]
        return [joined(layer.server, "utils/**"), *own, *shared]
    if layer.is_off("imports", "scan"):
        return []
    added = [each.text() for each in layer.setting("imports", "dirs")]
    own = [layer.path(each, layer.source) for each in ("composables", "utils", *added) if each]
    if layer.uses("@pinia/nuxt"):
        stores = [each.text() for each in layer.setting("pinia", "storesDirs")] or ["stores"]
        own += [layer.path(x, base) for x in stores if x for base in (layer.source, layer.root)]
    return own + shared


def _matching(cx: Context, pattern: str) -> list[str]:
    """The scripts that a glob such as `composables/**` names, or those that a folder has."""
    pattern = re.sub(r"\{[^{}]*\}", "*", pattern)
    fixed, star, rest = pattern.partition("*")
    folder = folder_of(fixed) if star else fixed
    paths = [x for x in sources_below(cx, folder) if not x.endswith(".vue")]
    if rest.startswith("*"):
        return paths
    globs = pattern, f"{pattern}/*", f"{pattern}/*/index.*"
    return [
        path
        for path in paths
        if any(path.count("/") == each.count("/") and fnmatchcase(path, each) for each in globs)
    ]
