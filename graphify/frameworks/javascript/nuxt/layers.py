"""A Nuxt project and its layers: their folders, and what their configuration says."""

import re

from graphify.languages.javascript.nuxt import CONFIGS, config_in, root_of
from graphify.languages.javascript.packages import dependency
from graphify.languages.paths import folder_of, folders_above, joined
from graphify.model import facts
from graphify.resolve.db.views import File
from graphify.resolve.frameworks.code import Expr
from graphify.resolve.infer.context import Context

_MOST_LAYERS = 32
_IN_SOURCE = "components composables layouts middleware pages plugins utils".split()


class Layer:
    """A project is its own first layer."""

    def __init__(self, cx: Context, root: str) -> None:
        self._cx, self.root = cx, root
        path = config_in(cx.project, root)
        self._config = default_options(cx, cx.project.file(path)) if path else None
        wanted = dependency(cx.project, root, "nuxt")
        self.is_version_2 = bool(wanted and re.match(r"\D*[12]\.", wanted[1]))
        self.source = self._folder("srcDir") or self._usual_source()
        usual = joined(self.source, "server")
        usual = usual if cx.project.has_folder(usual) else joined(root, "server")
        self.server = self._folder("serverDir") or usual

    def setting(self, *keys: str) -> list[Expr]:
        """The items of an option, such as `imports`, `dirs`."""
        found = self._config
        for key in keys:
            found = found.key_of_literal(key) if found else None
        return found.items() if found else []

    def is_off(self, *keys: str) -> bool:
        return [each.text() for each in self.setting(*keys)] == ["false"]

    def uses(self, module: str) -> bool:
        listed = [each.text() for item in self.setting("modules") for each in item.items()]
        return module in listed or dependency(self._cx.project, self.root, module) is not None

    def path(self, written: str, base: str) -> str:
        """Of a folder that the configuration names, with an alias or relative to `base`."""
        head, _, rest = written.partition("/")
        if head in ("~", "@", "~~", "@@"):
            return joined(self.source if len(head) == 1 else self.root, rest)
        return joined(base, written)

    def _folder(self, key: str) -> str:
        texts = [each.text() for each in self.setting(key)]
        return joined(self.root, texts[0]) if texts and texts[0] else ""

    def _usual_source(self) -> str:
        """Nuxt 4 has its sources in `app`, where earlier ones keep only a few settings."""
        app, project = joined(self.root, "app"), self._cx.project
        is_used = any(project.has_folder(joined(app, each)) for each in _IN_SOURCE)
        is_chosen = self.setting("srcDir") or self.is_version_2
        return app if (is_used or project.has(f"{app}/app.vue")) and not is_chosen else self.root


def default_options(cx: Context, file: File) -> Expr | None:
    """The literal of `export default { … }`, or of `export default define({ … })`."""
    for entry in (file.exported("default") or file.exported(facts.WHOLE_MODULE))[:1]:
        written = Expr(cx, file, entry.value)
        call = written.call()
        return call.argument(0) if call else written
    return None


def layers_of(cx: Context, file: File) -> tuple[Layer, ...]:
    """Those of the application that a file is part of. Each overrides those after it."""
    root = cx.project.cached(root_of, folder_of(file.path))
    if root is None or file.path.rpartition("/")[2] in CONFIGS:
        return ()
    none: tuple[Layer, ...] = ()
    return cx.memo.get(("Nuxt's layers", root), none, _probed_application, cx, root)


def _probed_application(cx: Context, root: str) -> tuple[Layer, ...]:
    return cx.memo.probe(_application, cx, root)[0]


def _application(cx: Context, root: str) -> tuple[Layer, ...]:
    """That of the outermost project which has this one as a layer."""
    above = [each for each in folders_above(root) if config_in(cx.project, each)]
    for outer in reversed(above):
        layers = _with_layers(cx, outer)
        if any(each.root == root for each in layers):
            return layers
    return _with_layers(cx, root)


def _with_layers(cx: Context, root: str) -> tuple[Layer, ...]:
    projects = sorted({folder_of(path) for name in CONFIGS for path in cx.project.named(name)})
    found = [Layer(cx, root)]
    for layer in found:
        local = [each for each in projects[::-1] if folder_of(each) == joined(layer.root, "layers")]
        extended = [layer.path(each.text(), layer.root) for each in layer.setting("extends")]
        for each in local + extended:
            is_new = all(each != other.root for other in found)
            if each in projects and is_new and len(found) < _MOST_LAYERS:
                found.append(Layer(cx, each))
    return tuple(found)


def sources_below(cx: Context, folder: str) -> list[str]:
    languages = "vue", "typescript", "javascript"
    return [path for each in languages for path in cx.project.below(folder, each)]


def stem_of(path: str) -> str:
    """A file's name without its extension, and without a suffix such as `.client`."""
    name = path.rpartition("/")[2].rpartition(".")[0]
    return re.sub(r"(?:\.(?:client|server|global|island))+$", "", name)


def words_of(name: str) -> list[str]:
    """In lower case, and the same for `base/TideGauge` and `base-tide-gauge`."""
    parts = re.split(r"[-_./]|(?<=[a-z0-9])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])", name)
    return [each.lower() for each in parts if each]
