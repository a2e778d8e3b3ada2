"""Next.js calls some exports of the files that have certain places and names."""

from graphify.languages.javascript.packages import dependency
from graphify.languages.paths import folders_above, joined
from graphify.resolve.db.views import File
from graphify.resolve.frameworks.exports import exported_code
from graphify.resolve.frameworks.rules import Rules
from graphify.resolve.frameworks.site import Site
from graphify.resolve.infer.context import Context

RULES = Rules()

_CONFIGS = [f"next.config.{extension}" for extension in ("js", "mjs", "ts", "mts", "cjs")]
_METHODS = "GET HEAD POST PUT PATCH DELETE OPTIONS".split()
_SPECIAL_FILES = frozenset(
    "apple-icon default error forbidden global-error global-not-found icon layout loading manifest"
    " not-found opengraph-image page robots sitemap template twitter-image unauthorized".split()
)
_HOOKS = (
    "generateImageMetadata generateMetadata generateSitemaps generateStaticParams generateViewport"
    " getServerSideProps getStaticPaths getStaticProps onRequestError register reportWebVitals"
).split()


@RULES.file()
def _run_by_next(site: Site) -> None:
    cx, file = site.cx, site.file
    handlers = _handlers(_place_of(cx, file))
    if handlers is not None:
        for kind, names in ("handler", handlers), ("lifecycle method", _HOOKS):
            site.entry_point(kind, [x for name in names for x in exported_code(cx, file, name)])


def _handlers(place: list[str]) -> list[str] | None:
    """The exports that answer a request. None if Next.js does not load the file."""
    if place == ["middleware"] or place == ["proxy"]:
        return ["default", *place]
    if place == ["instrumentation"]:
        return []
    if len(place) < 2:
        return None
    if place[0] == "app" and not any(each.startswith("_") for each in place):
        if place[-1] == "route":
            return _METHODS
        return ["default"] if place[-1] in _SPECIAL_FILES else None
    return ["default"] if place[0] == "pages" else None


def _place_of(cx: Context, file: File) -> list[str]:
    """A file's path within its project or that project's `src`, with no extension."""
    root = _root_of(cx, file)
    if root is None:
        return []
    return file.path[len(root) :].lstrip("/").removeprefix("src/").rpartition(".")[0].split("/")


def _root_of(cx: Context, file: File) -> str | None:
    project = cx.project
    for folder in folders_above(file.path):
        if any(project.has(joined(folder, name)) for name in _CONFIGS):
            return folder
        if project.manifest(joined(folder, "package.json")):
            return folder if dependency(project, folder, "next") else None
    is_imported = any(module.partition("/")[0] == "next" for module, _ in file.imports())
    return "" if is_imported else None
